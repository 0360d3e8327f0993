"""Stores many tables' changes in one transaction, so that they share one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import compress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from partners.storage.announcements import announce
from partners.storage.database import begin_writing
from partners.storage.schema import changes, games
from partners.tables.problems import TableError
from partners.tables.store import Row

_MOST_ROWS = 200
"""The announcement of so many fits in one notification."""
_ENOUGH_ROWS = 10
_GATHER_SECONDS = 0.01
"""A commit costs as much CPU as a move, so on a busy server a small one waits for company."""
_UPDATE_GAME = update(games).where(
    games.c.table_id == bindparam("table"), games.c.last_version.is_(None)
)

Write = Callable[[Callable[[Connection], list[bool]], float], Awaitable[list[bool]]]


def append_rows(connection: Connection, rows: Sequence[Row]) -> list[bool]:
    """Whether each was stored. They must be sorted, or two processes could deadlock."""
    stored, new = [True] * len(rows), rows
    if _insert(connection, rows) < len(rows):
        # Another process has taken a version. That is rare, so only now find out which.
        connection.rollback()
        begin_writing(connection)
        stored = [_insert(connection, [row]) == 1 for row in rows]
        new = list(compress(rows, stored))
    _follow_up(connection, new)
    return stored


def append_row(connection: Connection, row: Row) -> bool:
    """As part of a larger transaction."""
    if stored := _insert(connection, [row]) == 1:
        _follow_up(connection, [row])
    return stored


def _insert(connection: Connection, rows: Sequence[Row]) -> int:
    # Plain SQL, as compiling a statement for each size of batch would cost more than running it.
    marks = "(?, ?, ?, ?)" if connection.engine.name == "sqlite" else "(%s, %s, %s, %s)"
    return connection.exec_driver_sql(
        "INSERT INTO changes (table_id, version, at, body) "
        f"VALUES {', '.join([marks] * len(rows))} ON CONFLICT DO NOTHING",
        tuple(value for row in rows for value in row[:4]),
    ).rowcount


def _follow_up(connection: Connection, rows: Sequence[Row]) -> None:
    for row in rows:
        if row.begins_game:
            game = {"key": row.begins_game, "table_id": row.table_id, "first_version": row.version}
            connection.execute(games.insert(), game)
        if row.ends_game:
            end = {"last_version": row.version, "ended_at": row.at, "bookmark": None}
            connection.execute(_UPDATE_GAME, end | {"table": row.table_id})
        elif row.bookmark:
            connection.execute(_UPDATE_GAME, {"bookmark": row.bookmark, "table": row.table_id})
    announce(connection, rows)


def _is_stored(connection: Connection, row: Row) -> bool:
    place = (changes.c.table_id == row.table_id, changes.c.version == row.version)
    return bool(connection.scalar(select(changes.c.body).where(*place)) == row.text)


class _Waiting(NamedTuple):
    row: Row
    since: float
    stored: "asyncio.Future[bool]"


class Appender:
    """Whatever arrives during one commit goes into the next, so a lone change never waits."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, row: Row) -> "asyncio.Future[bool]":
        loop = asyncio.get_running_loop()
        waiting = _Waiting(row, loop.time(), loop.create_future())
        self._waiting.append(waiting)
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return waiting.stored

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_MOST_ROWS], self._waiting[_MOST_ROWS:]
                await self._commit(batch)
                if 1 < len(batch) < _ENOUGH_ROWS:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._task = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        waited = asyncio.get_running_loop().time() - batch[0].since
        batch.sort(key=lambda waiting: waiting.row[:2])
        rows = [waiting.row for waiting in batch]
        attempts = 0

        def work(connection: Connection) -> list[bool]:
            nonlocal attempts
            attempts += 1
            stored = append_rows(connection, rows)
            if attempts == 1:
                return stored
            # The first attempt may have committed just before its connection broke.
            return [
                new or _is_stored(connection, row) for new, row in zip(stored, rows, strict=True)
            ]

        try:
            results = await self._write(work, waited)
        except Exception as error:
            for waiting in batch:
                if not waiting.stored.done():
                    own = TableError(error.reason) if isinstance(error, TableError) else error
                    waiting.stored.set_exception(own)
            return
        for waiting, result in zip(batch, results, strict=True):
            if not waiting.stored.done():
                waiting.stored.set_result(result)
