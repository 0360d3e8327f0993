from tests.hosting.conftest import no_fault_in_a_nearby_server  # noqa: F401
