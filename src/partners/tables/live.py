"""A table in this process's memory: a cache of the stored one, and the only way to change it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import orjson

from partners.rules import PartnersError
from partners.tables import playing, votes
from partners.tables.bookmarks import read_bookmark, write_bookmark
from partners.tables.changes import Request
from partners.tables.edit import Edit
from partners.tables.news import News
from partners.tables.problems import TableError
from partners.tables.replay import Pay, aside, read_change, replay
from partners.tables.screens import Screens, is_insider
from partners.tables.store import Address, Row, Store
from partners.tables.table import Moment, Table, Visitor

_T = TypeVar("_T")
RECENT_NEWS = 60
_PAGE = 200
_FEW_ROWS = 10
_QUEUE_SECONDS = 1.0

Meet = Callable[[Table], Awaitable[None]]
"""Shown each table that comes from storage, before anything is done with it."""


class _Piece(NamedTuple):
    version: int
    is_chat: bool
    json: orjson.Fragment


class LiveTable:
    def __init__(
        self,
        store: Store,
        moment: Callable[[], Moment],
        address: Address,
        table: Table,
        meet: Meet | None = None,
    ) -> None:
        self.address = address
        self.table = table
        self.moment = moment
        self.screens = Screens(address)
        self.followers: set[Callable[[], None]] = set()
        """Called after every change."""
        self.lost: str | None = None
        """The reason, once the stored table has turned out to be expired or damaged."""
        self._store = store
        self._meet = meet
        self._lock = asyncio.Lock()
        self._recent: deque[_Piece] = deque()
        self._forgotten = 0
        self._refreshes_begun = self._refreshes_done = 0

    @classmethod
    async def load(
        cls, store: Store, moment: Callable[[], Moment], address: Address, meet: Meet | None = None
    ) -> "LiveTable":
        bookmark = await store.bookmark(address.id)
        start = read_bookmark(bookmark) if bookmark else None
        if start:
            rows = await store.changes_after(address.id, start.version, 2**31 - 1)
        else:
            rows = await store.latest_game(address.id)
        recent = rows[-RECENT_NEWS][0] if len(rows) > RECENT_NEWS else 0
        if len(rows) < _FEW_ROWS:
            table, news = replay(start, rows)
        else:
            table, news = await aside(lambda: replay(start, rows, recent), urgent=True)
        if meet:
            await meet(table)
        live = cls(store, moment, address, table, meet)
        live._arrive(table, news)
        live._forgotten = max(live._forgotten, recent - 1, start.version if start else 0)
        return live

    async def change(self, action: Callable[[Edit], _T]) -> _T:
        """Does `action` to the latest version and stores the result, or raises and changes nothing.

        If another process got there first, `action` is done again to what that one stored.
        """
        await self._take_turn()
        try:
            while True:
                edit = Edit(self.table, self.moment())
                try:
                    result = action(edit)
                except PartnersError:
                    if await self._read_on_if_able():
                        continue
                    raise
                votes.settle(edit)
                if await self._write(edit):
                    return result
                if not await self._read_on():
                    raise TableError("table_damaged")
        finally:
            self._lock.release()

    async def act(self, digest: str | None, action: Callable[[Edit, Visitor], _T]) -> _T:
        return await self.change(lambda edit: action(edit, edit.table.visitor(digest)))

    async def play(self, digest: str | None, version: int, move: str) -> None:
        try:
            await self.act(digest, lambda edit, who: playing.play(edit, who, version, move))
        except TableError as error:
            seat = self.table.room.seat_of(digest)
            repeated = error.reason == "out_of_date" and seat is not None
            if not (repeated and await self._was_played(Request(seat or "", version, move))):
                raise

    async def refresh(self, up_to: int | None = None) -> None:
        """Catches up with other processes, unless it has that version already."""
        begun = self._refreshes_begun
        await self._take_turn()
        try:
            # One that began while this one waited has found all that this one would.
            if self._refreshes_done <= begun and (up_to is None or up_to > self.table.version):
                self._refreshes_begun += 1
                await self._read_on()
                self._refreshes_done = self._refreshes_begun
        finally:
            self._lock.release()

    def news_after(self, version: int, visitor: Visitor) -> tuple[list[orjson.Fragment], bool]:
        """The recent news since `version`, and whether that is all of it."""
        pieces = []
        for piece in reversed(self._recent):
            if piece.version <= version:
                break
            if not piece.is_chat or is_insider(visitor):
                pieces.append(piece.json)
        return pieces[::-1], version >= self._forgotten

    async def history(self, visitor: Visitor, pay: Pay | None = None) -> list[News]:
        rows = await self._store.latest_game(self.address.id)
        if pay:
            pay(len(rows))
        _, news = await aside(lambda: replay(None, rows))
        return [piece for piece in news if piece["kind"] != "chat" or is_insider(visitor)]

    async def _take_turn(self) -> None:
        if not self._lock.locked():
            await self._lock.acquire()
            return
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_QUEUE_SECONDS):
                    await self._lock.acquire()
                    return
            # Otherwise each in the queue would wait out the failure of all before it.
            if self._store.failing:
                raise TableError("storage_failed")

    async def _write(self, edit: Edit) -> bool:
        finished = edit.finish()
        if finished is None:
            return True
        change, news = finished
        key = edit.room.game.key if edit.room.game else None
        row = Row(
            self.address.id,
            edit.table.version,
            change.at,
            change.to_text(),
            key if edit.begins_game else None,
            key if edit.ends_game else None,
            write_bookmark(edit.table),
        )
        if not await self._store.append(row):
            return False
        self._arrive(edit.table, news)
        return True

    async def _read_on(self) -> bool:
        """Whether there was anything new."""
        before = self.table
        try:
            while rows := await self._store.changes_after(
                self.address.id, self.table.version, _PAGE
            ):
                table, news = replay(self.table, rows)
                if self._meet:
                    await self._meet(table)
                self._arrive(table, news)
                if len(rows) < _PAGE:
                    break
        except TableError as error:
            if error.reason != "storage_failed":
                self.lost = error.reason
                self._tell_followers()
            raise
        return self.table is not before

    async def _read_on_if_able(self) -> bool:
        with suppress(TableError):
            return await self._read_on()
        return False

    async def _was_played(self, request: Request) -> bool:
        version = request.version
        while rows := await self._store.changes_after(self.address.id, version, _PAGE):
            for _, text in rows:
                stored = read_change(text).request
                # Had it been played, it would be the seat's first move after its version.
                if stored and stored.seat == request.seat:
                    return stored == request
            version = rows[-1][0]
        return False

    def _arrive(self, table: Table, news: list[News]) -> None:
        self.table = table
        for piece in news:
            if piece["kind"] == "game":
                self._recent.clear()
                self._forgotten = 0
            # As a string, because orjson's bytes keep the kilobytes that they were written in.
            text = orjson.Fragment(orjson.dumps(piece).decode())
            self._recent.append(_Piece(piece["version"], piece["kind"] == "chat", text))
        while len(self._recent) > RECENT_NEWS:
            self._forgotten = self._recent.popleft().version
        self._tell_followers()

    def _tell_followers(self) -> None:
        for follower in tuple(self.followers):
            follower()
