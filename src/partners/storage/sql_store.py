"""The tables' `Store`, in SQL. Queries run in threads, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy
from sqlalchemy import Connection, Engine, Executable, Select, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from partners.storage.announcements import announce, listen_to_postgresql, poll_sqlite
from partners.storage.database import begin_writing
from partners.storage.schema import changes, games, servers, tables
from partners.tables.problems import TableError
from partners.tables.store import Address, Listener, Row

log = logging.getLogger(__name__)
_T = TypeVar("_T")


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._insert = sqlite.insert if engine.name == "sqlite" else postgresql.insert
        self._readers = ThreadPoolExecutor(4, "read")
        self._writer = ThreadPoolExecutor(1, "write")

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    async def open_table(self, code: str, watch_id: str, at: float, text: str) -> Address | None:
        def write(connection: Connection) -> Address | None:
            new = self._insert(tables).values(
                code=code, watch_id=watch_id, opened_at=at, expired=False
            )
            table_id = connection.scalar(new.on_conflict_do_nothing().returning(tables.c.id))
            if table_id is None:
                return None
            self._append(connection, Row(table_id, 1, at, text))
            return Address(table_id, code, watch_id)

        return await self._write(write)

    async def find(self, *, code: str | None = None, watch_id: str | None = None) -> Address | None:
        named = tables.c.code == code if code else tables.c.watch_id == watch_id
        query = select(tables.c.id, tables.c.code, tables.c.watch_id)
        rows = await self._read(query.where(named, ~tables.c.expired))
        return Address(*rows[0]) if rows else None

    async def append(self, row: Row) -> bool:
        return await self._write(lambda connection: self._append(connection, row))

    async def latest_game(self, table_id: int) -> list[tuple[int, str]]:
        first = select(func.coalesce(func.max(games.c.first_version), 1))
        first_version = first.where(games.c.table_id == table_id).scalar_subquery()
        return await self._changes(_changes_of(table_id).where(changes.c.version >= first_version))

    async def changes_after(self, table_id: int, version: int, most: int) -> list[tuple[int, str]]:
        return await self._changes(
            _changes_of(table_id).where(changes.c.version > version).limit(most)
        )

    async def game(self, key: str) -> list[tuple[int, str]] | None:
        span = select(games.c.table_id, games.c.first_version, games.c.last_version)
        for table_id, first, last in await self._read(span.where(games.c.key == key)):
            if last is None:
                return []
            return await self._changes(
                _changes_of(table_id).where(changes.c.version.between(first, last))
            )
        return None

    async def heartbeat(self, server: str, now: float, alive_since: float) -> frozenset[str]:
        def write(connection: Connection) -> frozenset[str]:
            beat = self._insert(servers).values(name=server, seen_at=now)
            connection.execute(
                beat.on_conflict_do_update(index_elements=["name"], set_={"seen_at": now})
            )
            connection.execute(delete(servers).where(servers.c.seen_at < alive_since))
            return frozenset(connection.scalars(select(servers.c.name)))

        return await self._write(write)

    async def sign_off(self, server: str) -> None:
        gone = delete(servers).where(servers.c.name == server)
        await self._write(lambda connection: connection.execute(gone))

    async def listen(self, listener: Listener) -> None:
        if self._engine.name == "sqlite":
            await poll_sqlite(self._read, listener)
        else:
            await listen_to_postgresql(self._engine.url, listener)

    def _append(self, connection: Connection, row: Row) -> bool:
        values = {"table_id": row.table_id, "version": row.version, "at": row.at, "body": row.text}
        new = self._insert(changes).on_conflict_do_nothing().returning(changes.c.version)
        if connection.scalar(new, values) is None:
            return False
        if row.begins_game:
            game = {"key": row.begins_game, "table_id": row.table_id, "first_version": row.version}
            connection.execute(games.insert(), game)
        if row.ends_game:
            ended = update(games).where(games.c.key == row.ends_game)
            connection.execute(ended.values(last_version=row.version, ended_at=row.at))
        announce(connection, row.table_id, row.version)
        return True

    async def _changes(self, query: Executable) -> list[tuple[int, str]]:
        return [(version, body) for version, body in await self._read(query)]

    async def _read(self, query: Executable) -> Sequence[sqlalchemy.Row[Any]]:
        def read() -> Sequence[sqlalchemy.Row[Any]]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        return await _in_thread(self._readers, read)

    async def _write(self, work: Callable[[Connection], _T]) -> _T:
        def write() -> _T:
            with self._engine.begin() as connection:
                begin_writing(connection)
                return work(connection)

        return await _in_thread(self._writer, write)


def _changes_of(table_id: int) -> Select[Any, Any]:
    query = select(changes.c.version, changes.c.body).where(changes.c.table_id == table_id)
    return query.order_by(changes.c.version)


async def _in_thread(pool: ThreadPoolExecutor, work: Callable[[], _T]) -> _T:
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, work)
    except SQLAlchemyError as error:
        # Only the first line: PostgreSQL's details can quote the row.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        log.error("the database failed: %s", cause)
        raise TableError("storage_failed") from None
