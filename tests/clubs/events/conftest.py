import pytest

from tests.clocks import HandClock
from tests.hosting.conftest import no_fault_in_a_nearby_server  # noqa: F401
from tests.hosting.nearby import NearbyServer


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with NearbyServer(tmp_path_factory.mktemp("events"), clock=HandClock()) as running:
        yield running
