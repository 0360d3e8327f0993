import pytest

from tests.daily.days import Calendar, Visitor, one_deal_a_day
from tests.hosting.conftest import no_fault_in_a_nearby_server  # noqa: F401
from tests.hosting.nearby import NearbyServer


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    on_postgresql = request.param == "postgresql"
    database = request.getfixturevalue("cluster").new_database() if on_postgresql else None
    folder = tmp_path_factory.mktemp("daily")
    with one_deal_a_day(), NearbyServer(folder, database, date=Calendar()) as running:
        yield running


@pytest.fixture
def today(server):
    server.date.move_on()
    return server.date.move_on()


@pytest.fixture
def anna(server):
    return Visitor(server)


@pytest.fixture
def bo(server):
    return Visitor(server)
