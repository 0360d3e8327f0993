import logging

import pytest


@pytest.fixture(autouse=True)
def no_fault_in_a_nearby_server(caplog, request):
    yield
    faults = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    if "fault" not in request.node.name:
        assert not faults, [logging.Formatter().format(record) for record in faults]
