"""One suite for each of the host's ports, which every implementation passes."""

import pytest


@pytest.fixture
def anyio_backend():
    return "asyncio"
