import pytest

from tests.hosting.conftest import no_fault_in_a_nearby_server  # noqa: F401
from tests.hosting.nearby import NearbyServer
from tests.players.devices import Device


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    on_postgresql = request.param == "postgresql"
    database = request.getfixturevalue("cluster").new_database() if on_postgresql else None
    with NearbyServer(tmp_path_factory.mktemp("players"), database) as running:
        yield running


@pytest.fixture
def phone(server):
    return Device(server)
