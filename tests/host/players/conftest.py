import pytest

from testkit.host.players import Device


@pytest.fixture
def tablet(server):
    return Device(server)


@pytest.fixture
def phone(server):
    return Device(server)


@pytest.fixture
async def ann(tablet):
    return await tablet.player("Ann", character="owl", colour="teal")
