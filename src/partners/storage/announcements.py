"""How a process hears of the changes that other processes store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, func, literal_column, select

from partners.storage.schema import changes
from partners.tables.problems import TableError
from partners.tables.store import Listener

_CHANNEL = "partners"
_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1.0


def announce(connection: Connection, table_id: int, version: int) -> None:
    """Goes out when the transaction commits."""
    if connection.engine.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, f"{table_id} {version}")))


async def listen_to_postgresql(url: URL, listener: Listener) -> None:
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                address, autocommit=True
            ) as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                listener(None, 0)
                async for notice in connection.notifies():
                    table_id, version = notice.payload.split()
                    listener(int(table_id), int(version))
        except psycopg.Error:
            await asyncio.sleep(_RETRY_SECONDS)


async def poll_sqlite(
    read: Callable[[Executable], Awaitable[Sequence[Row[Any]]]], listener: Listener
) -> None:
    """SQLite has one writer at a time, so its rows are numbered in the order of their commits."""
    rowid = literal_column("rowid", changes.c.version.type)
    seen = None
    while True:
        try:
            if seen is None:
                seen = (await read(select(func.max(rowid)).select_from(changes)))[0][0] or 0
                listener(None, 0)
            newer = select(rowid, changes.c.table_id, changes.c.version).where(rowid > seen)
            for number, table_id, version in await read(newer):
                seen = max(seen, number)
                listener(table_id, version)
        except TableError:
            seen = None
        await asyncio.sleep(_POLL_SECONDS)
