"""Programs that some tests need."""

import os

import pytest


def need(found, name, how_to_install):
    """A missing program skips its tests, and says so. In CI it fails them."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} was not found: {how_to_install}")
    return found
