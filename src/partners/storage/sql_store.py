"""The tables' `Store`, in SQL."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, bindparam, delete, func, select
from sqlalchemy.dialects import sqlite

from partners.storage.announcements import announce, listen_to_postgresql, poll_sqlite
from partners.storage.appending import Appender, append_row
from partners.storage.database import begin_writing
from partners.storage.expiry import expire_some
from partners.storage.schema import changes, games, servers, tables
from partners.storage.workers import Workers
from partners.tables.problems import TableError
from partners.tables.store import Address, Listener, Row

_T = TypeVar("_T")
_NO_TABLE = 0

_CHANGES = (
    select(changes.c.version, changes.c.body)
    .where(changes.c.table_id == bindparam("table"))
    .order_by(changes.c.version)
)
_LATEST_GAME = _CHANGES.where(
    changes.c.version
    >= select(func.coalesce(func.max(games.c.first_version), 1))
    .where(games.c.table_id == bindparam("table"))
    .scalar_subquery()
)
_AFTER = _CHANGES.where(changes.c.version > bindparam("version")).limit(bindparam("most"))
_BOOKMARK = select(games.c.bookmark).where(
    games.c.table_id == bindparam("table"), games.c.last_version.is_(None)
)
_BETWEEN = _CHANGES.where(changes.c.version.between(bindparam("first"), bindparam("last")))


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self.failing = False
        self._engine = engine
        self._insert: Any = sqlite.insert
        if engine.name == "postgresql":
            from sqlalchemy.dialects import postgresql

            self._insert = postgresql.insert
        self._readers = Workers(engine, 4, "read")
        self._writer = Workers(engine, 1, "write")
        self._appender = Appender(self._write_changes)

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
        self._engine.dispose()

    async def open_table(self, code: str, watch_id: str, at: float, text: str) -> Address | None:
        new = self._insert(tables).on_conflict_do_nothing().returning(tables.c.id)
        names = {"code": code, "watch_id": watch_id}

        def write(connection: Connection) -> Address | None:
            values = names | {"opened_at": at, "expired": False, "kept_at": at}
            table_id = connection.scalar(new, values)
            if table_id is None:
                return None
            append_row(connection, Row(table_id, 1, at, text))
            return Address(table_id, code, watch_id)

        return await self._write_changes(write)

    async def find(self, *, code: str | None = None, watch_id: str | None = None) -> Address | None:
        named = tables.c.code == code if code else tables.c.watch_id == watch_id
        query = select(tables.c.id, tables.c.code, tables.c.watch_id)
        rows = await self._read(query.where(named, ~tables.c.expired))
        return Address(*rows[0]) if rows else None

    async def append(self, row: Row) -> bool:
        return await self._appender.append(row)

    async def latest_game(self, table_id: int) -> list[tuple[int, str]]:
        return await self._changes(_LATEST_GAME, table=table_id)

    async def bookmark(self, table_id: int) -> str | None:
        rows = await self._read(_BOOKMARK, table=table_id)
        return rows[0][0] if rows else None

    async def changes_after(self, table_id: int, version: int, most: int) -> list[tuple[int, str]]:
        return await self._changes(_AFTER, table=table_id, version=version, most=most)

    async def game(self, key: str) -> list[tuple[int, str]] | None:
        span = select(games.c.table_id, games.c.first_version, games.c.last_version)
        for table_id, first, last in await self._read(span.where(games.c.key == key)):
            if last is None:
                return []
            return await self._changes(_BETWEEN, table=table_id, first=first, last=last) or None
        return None

    async def heartbeat(self, server: str, now: float, alive_since: float) -> frozenset[str]:
        failing = self.failing

        def write(connection: Connection) -> frozenset[str]:
            _probe(connection, thorough=failing)
            beat = self._insert(servers).values(name=server, seen_at=now)
            connection.execute(
                beat.on_conflict_do_update(index_elements=["name"], set_={"seen_at": now})
            )
            # Two processes that each found the other dead would otherwise deadlock.
            dead = select(servers.c.name).where(servers.c.seen_at < alive_since)
            dead = dead.with_for_update(skip_locked=True)
            connection.execute(delete(servers).where(servers.c.name.in_(dead)))
            announce(connection, [])
            return frozenset(connection.scalars(select(servers.c.name)))

        return await (self._write_changes if failing else self._write)(write)

    async def sign_off(self, server: str) -> None:
        gone = delete(servers).where(servers.c.name == server)
        await self._write(lambda connection: connection.execute(gone).rowcount)

    async def expire(self, now: float, idle_since: float, finished_since: float | None) -> bool:
        return await self._write(
            lambda connection: expire_some(connection, now, idle_since, finished_since)
        )

    async def listen(self, listener: Listener) -> None:
        if self._engine.name == "sqlite":
            await poll_sqlite(self._read, listener)
        else:
            await listen_to_postgresql(self._engine.url, listener)

    async def _changes(self, query: Executable, **values: int) -> list[tuple[int, str]]:
        rows = [(version, body) for version, body in await self._read(query, **values)]
        if rows and not rows[-1][1]:
            raise TableError("no_such_table")
        return rows

    async def _read(self, query: Executable, **values: int) -> Sequence[Sequence[Any]]:
        return await self._readers.run(lambda connection: connection.execute(query, values).all())

    async def _write(self, work: Callable[[Connection], _T], waited: float = 0.0) -> _T:
        def write(connection: Connection) -> _T:
            begin_writing(connection)
            return work(connection)

        try:
            return await self._writer.run(write, waited)
        except TableError:
            self.failing = True
            raise

    async def _write_changes(self, work: Callable[[Connection], _T], waited: float = 0.0) -> _T:
        """Only a write that needs new room can show that a failure is over."""
        result = await self._write(work, waited)
        self.failing = False
        return result


def _probe(connection: Connection, thorough: bool) -> None:
    """Fails if a move would: a heartbeat alone gets by a locked table, or a disk with no room."""
    if thorough:
        first = secrets.randbelow(2**30)
        filler = [
            {"table_id": _NO_TABLE, "version": first + n, "at": 0, "body": secrets.token_hex(700)}
            for n in range(24)
        ]
        connection.execute(changes.insert(), filler)
    connection.execute(delete(changes).where(changes.c.table_id == _NO_TABLE))
