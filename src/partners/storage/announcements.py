"""How a process hears of the changes that other processes store."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, Connection, Executable, text

from partners.storage.workers import interrupt
from partners.tables.problems import TableError
from partners.tables.store import Listener, Row

log = logging.getLogger(__name__)

SILENCE_SECONDS = 8.0
"""Every heartbeat is announced too, so a connection that is silent for this long is lost."""
_POLL_SECONDS = 0.25
_RETRY_SECONDS = 0.5

_LAST_ROW = text("SELECT coalesce(max(rowid), 0) FROM changes")
# As one value, because every row that is fetched interrupts the event loop's thread.
_ROWS_AFTER = text(
    "SELECT max(rowid), group_concat(table_id || ':' || version, ' ') FROM changes"
    " WHERE rowid > :seen"
)


def announce(connection: Connection, rows: Sequence[Row]) -> None:
    """Goes out when the transaction commits."""
    if connection.engine.name == "postgresql":
        news = " ".join(f"{row.table_id}:{row.version}" for row in rows)
        connection.exec_driver_sql("SELECT pg_notify('partners', %s)", (news,))


def _tell(listener: Listener, news: str) -> None:
    for piece in news.split():
        table_id, _, version = piece.partition(":")
        if table_id.isdecimal() and version.isdecimal():
            listener(int(table_id), int(version))


async def listen_to_postgresql(url: URL, listener: Listener) -> None:
    """Listens in a thread, as psycopg cannot use the event loop that Windows has by default."""
    import psycopg

    loop, heard, stopped = asyncio.get_running_loop(), asyncio.Event(), threading.Event()
    address = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
    options: dict[str, Any] = dict(url.query)
    current: psycopg.Connection | None = None

    def deliver(news: str | None) -> None:
        heard.set()
        if news is None:
            listener(None, 0)
        else:
            _tell(listener, news)

    def listen() -> None:
        nonlocal current
        while not stopped.is_set():
            # A RuntimeError says that the loop has closed.
            with (
                suppress(psycopg.Error, RuntimeError),
                psycopg.connect(address, autocommit=True, **options) as connection,
            ):
                current = connection
                if stopped.is_set():
                    return
                connection.execute("LISTEN partners")
                loop.call_soon_threadsafe(deliver, None)
                for notice in connection.notifies():
                    loop.call_soon_threadsafe(deliver, notice.payload)
            stopped.wait(_RETRY_SECONDS)

    threading.Thread(target=listen, name="listen", daemon=True).start()
    try:
        while True:
            heard.clear()
            await asyncio.sleep(SILENCE_SECONDS / 2)
            try:
                async with asyncio.timeout(SILENCE_SECONDS / 2):
                    await heard.wait()
            except TimeoutError:
                log.warning("no news from the database; listening afresh")
                interrupt(current)
    finally:
        stopped.set()
        interrupt(current)


async def poll_sqlite(
    read: Callable[[Executable], Awaitable[Sequence[Sequence[Any]]]], listener: Listener
) -> None:
    """SQLite has one writer at a time, so its rows are numbered in the order of their commits."""
    seen = None
    while True:
        with suppress(TableError):
            if seen is None:
                seen = (await read(_LAST_ROW))[0][0]
                listener(None, 0)
            last, news = (await read(_ROWS_AFTER.bindparams(seen=seen)))[0]
            if last is not None:
                seen = last
                _tell(listener, news)
        await asyncio.sleep(_POLL_SECONDS)
