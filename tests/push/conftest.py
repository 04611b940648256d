import pytest

from tests.support.push_service import PushService
from tests.support.server import Server


@pytest.fixture(scope="package")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="package")
def shared_server(service, tmp_path_factory):
    """In place of the usual one, which may not post to our service."""
    database = f"sqlite:///{tmp_path_factory.mktemp('push')}/tablee.sqlite3"
    with Server(database, push_origins=service.origin) as running:
        yield running
