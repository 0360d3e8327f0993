import asyncio
import random
from contextlib import asynccontextmanager

import psycopg
import pytest
from sqlalchemy import event

from partners.storage import announcements, workers
from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from partners.tables.problems import TableError
from partners.tables.store import Row
from tests.storage.cable import cable_to

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def listening(store):
    heard = asyncio.Queue()
    task = asyncio.create_task(store.listen(lambda *news: heard.put_nowait(news)))

    async def until(news):
        async with asyncio.timeout(60):
            while await heard.get() != news:
                pass

    try:
        await until((None, 0))
        yield until
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_a_name_is_used_once(database, open_store):
    store = open_store(database)
    address = await store.open_table("CODE", "WATCH", 1, "first")
    assert await store.open_table("CODE", "OTHER", 1, "again") is None
    assert await store.open_table("OTHER", "WATCH", 1, "again") is None
    assert await store.find(code="CODE") == await store.find(watch_id="WATCH") == address
    assert await store.latest_game(address.id) == [(1, "first")]


async def test_changes_that_come_together_share_a_commit(database):
    engine, commits = open_database(database), []
    event.listen(engine, "commit", commits.append)
    store = SqlStore(engine)
    stored = await asyncio.gather(*(store.append(Row(n, 1, 0, "text")) for n in range(1, 301)))
    store.close()
    assert (all(stored), len(commits)) == (True, 2)


async def test_of_processes_that_race_for_each_version_exactly_one_wins(database, open_store):
    stores = [open_store(database) for _ in range(3)]
    for version in range(1, 11):
        tries = [
            (store, Row(n, version, 0, f"{id(store)}")) for store in stores for n in range(1, 41)
        ]
        random.shuffle(tries)
        stored = await asyncio.gather(*(store.append(row) for store, row in tries))
        won = sorted(row for (_, row), wins in zip(tries, stored, strict=True) if wins)
        assert [row.table_id for row in won] == list(range(1, 41))
        for row in won[:3]:
            assert await stores[0].changes_after(row.table_id, version - 1, 9) == [
                (version, row.text)
            ]


async def test_a_change_that_loses_begins_no_game(database, open_store):
    store = open_store(database)
    table = (await store.open_table("CODE", "WATCH", 1, "first")).id
    rows = [Row(table, 2, 0, key, begins_game=key) for key in ("won", "lost")]
    assert await asyncio.gather(*map(store.append, rows)) == [True, False]
    assert (await store.game("won"), await store.game("lost")) == ([], None)
    await store.append(Row(table, 3, 0, "end", ends_game="won"))
    await store.append(Row(table, 4, 0, "chat"))
    assert await store.game("won") == [(2, "won"), (3, "end")]


async def test_another_process_hears_of_a_change(database, open_store):
    async with listening(open_store(database)) as until:
        await open_store(database).append(Row(7, 3, 0, "text"))
        await until((7, 3))


async def test_connections_that_postgresql_has_ended_are_replaced(postgresql_database, open_store):
    store = open_store(postgresql_database)
    async with listening(store) as until:
        for version, first_use in enumerate(("read", "write"), start=1):
            with psycopg.connect(postgresql_database) as other:
                other.execute(
                    "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )
            await until((None, 0))
            if first_use == "read":
                assert await store.find(code="NONE") is None
            assert await store.append(Row(1, version, 0, "text"))
            await until((1, version))


async def test_a_connection_that_goes_silent_is_given_up(
    postgresql_database, open_store, monkeypatch
):
    async with cable_to(postgresql_database) as cable:
        store = await asyncio.to_thread(open_store, cable.url)
        monkeypatch.setattr(announcements, "SILENCE_SECONDS", 1)
        async with listening(store) as until:
            cable.go_silent()
            with monkeypatch.context() as patch:
                patch.setattr(workers, "PATIENCE_SECONDS", 0.3)
                with pytest.raises(TableError, match="cannot be used"):
                    await store.append(Row(1, 1, 0, "lost"))
            assert store.failing
            await until((None, 0))
        assert await store.append(Row(1, 1, 0, "kept"))
        assert not store.failing


async def test_a_commit_whose_answer_is_lost_still_counts(postgresql_database, open_store):
    async with cable_to(postgresql_database) as cable:
        store = await asyncio.to_thread(open_store, cable.url)
        cable.break_at_commit = True
        assert await store.append(Row(1, 1, 0, "text"))
        assert not cable.break_at_commit
        assert await store.latest_game(1) == [(1, "text")]
