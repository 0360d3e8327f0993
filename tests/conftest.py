import os
import sys

import pytest
from hypothesis import settings

from tests import seeded_server
from tests.postgresql import Cluster
from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
Server.command = (sys.executable, "-P", seeded_server.__file__, "serve")


@pytest.fixture(autouse=True)
def seeded_tables(monkeypatch):
    """For tables in the test's own process."""
    seeded_server.seed(monkeypatch.setattr)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), env={"WARM_UP": "1"}) as running:
        yield running


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def postgresql_database(cluster):
    return cluster.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'partners.db'}"
    return request.getfixturevalue("postgresql_database")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


def pytest_collection_modifyitems(items):
    """Whole games take minutes each, and begun last would leave the other cores idle."""
    items.sort(key=lambda item: item.path.name != "test_whole_games.py")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skip_as_failure((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skip_as_failure((yield))


def _skip_as_failure(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"in CI a skipped test is a failure: {report.longrepr}"
    return report
