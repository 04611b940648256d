import pytest

from tests.support.wire import Wire


@pytest.fixture
def wire(server):
    with Wire(server.settings.port) as relay:
        yield relay
