import pytest

from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from tests.tables.evening import Evening


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def store(request, tmp_path_factory):
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('tables') / 'partners.db'}"
    else:
        url = request.getfixturevalue("cluster").new_database()
    store = SqlStore(open_database(url))
    yield store
    store.close()


@pytest.fixture
async def evening(store):
    evening = Evening(store)
    yield evening
    await evening.check_what_is_stored()
