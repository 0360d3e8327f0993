import pytest

from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore


@pytest.fixture
def open_store():
    """Each call is another process's view of the database."""
    opened = []

    def open_one(url):
        opened.append(SqlStore(open_database(url)))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()
