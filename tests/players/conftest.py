import pytest

from tests.hosting.conftest import no_fault_in_a_nearby_server  # noqa: F401
from tests.hosting.nearby import NearbyServer
from tests.players.devices import Device
from tests.postgresql import database_of


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    database = database_of(request)
    with NearbyServer(tmp_path_factory.mktemp("players"), database) as running:
        yield running


@pytest.fixture
def phone(server):
    return Device(server)
