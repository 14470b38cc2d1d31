import pytest

from testkit.browser.site import FileServer


@pytest.fixture
def files():
    with FileServer() as started:
        yield started
