"""What a table needs from storage. Any method may raise `TableError("storage_failed")`."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class Address(NamedTuple):
    id: int
    code: str
    watch_id: str


class Row(NamedTuple):
    table_id: int
    version: int
    at: float
    text: str
    begins_game: str | None = None
    """The key of the game that this change begins."""
    ends_game: str | None = None
    bookmark: str | None = None
    """Replaces the one of the game that is being played."""


Listener = Callable[[int | None, int], None]
"""Hears of a table's id and its new version; or of no id, if some news may have been missed."""


class Store(Protocol):
    failing: bool
    """A write has failed, and none like it has succeeded since."""

    async def open_table(self, code: str, watch_id: str, at: float, text: str) -> Address | None:
        """Stores version 1, or returns None if either name has ever been used."""

    async def find(self, *, code: str | None = None, watch_id: str | None = None) -> Address | None:
        """A table that has not expired."""

    async def append(self, row: Row) -> bool:
        """Stores a change durably, or returns False if the table has that version already."""

    async def latest_game(self, table_id: int) -> list[tuple[int, str]]:
        """The versions and changes since the latest game began, or all if none has."""

    async def bookmark(self, table_id: int) -> str | None:
        """That of the game that is being played, if it has one."""

    async def changes_after(self, table_id: int, version: int, most: int) -> list[tuple[int, str]]:
        """In order. Raises `TableError("no_such_table")` if the table has expired."""

    async def game(self, key: str) -> list[tuple[int, str]] | None:
        """A finished game's changes; an empty list if it is not over; None if there is none."""

    async def heartbeat(self, server: str, now: float, alive_since: float) -> frozenset[str]:
        """Notes that this server is alive, and returns all that are."""

    async def sign_off(self, server: str) -> None:
        """Notes that this server has stopped."""

    async def expire(self, now: float, idle_since: float, finished_since: float | None) -> bool:
        """Removes a few of the tables and games that are too old; False if there were none."""

    async def listen(self, listener: Listener) -> None:
        """Reports changes that other processes store, until cancelled."""
