"""From stored changes back to a table, or to a finished game."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from partners.rules import Board, Game
from partners.tables.changes import Change
from partners.tables.news import News
from partners.tables.problems import TableError
from partners.tables.room import GameHeader, Room
from partners.tables.table import Table

log = logging.getLogger(__name__)
Rows = Sequence[tuple[int, str]]
_T = TypeVar("_T")
Pay = Callable[[int], None]
"""Told how many changes are about to be replayed, and may refuse by raising."""

# More threads would finish no sooner, and would each take turns from the event loop.
_loading = ThreadPoolExecutor(1, "load")
_looking_back = ThreadPoolExecutor(1, "replay")


async def aside(work: Callable[[], _T], urgent: bool = False) -> _T:
    """Replays without holding up other tables. A table that is loading waits behind no history."""
    thread = _loading if urgent else _looking_back
    return await asyncio.get_running_loop().run_in_executor(thread, work)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        # The error's own text could quote a hand.
        log.error("a stored change cannot be replayed: %s", type(error).__name__)
        raise TableError("table_damaged") from None


def read_change(text: str) -> Change:
    with _reading():
        return Change.parse(text)


def replay(table: Table | None, rows: Rows, news_from: int = 0) -> tuple[Table, list[News]]:
    """The table after `rows`, and their news from version `news_from` on."""
    news: list[News] = []
    with _reading():
        for version, text in rows:
            change = Change.parse(text)
            if table is None and change.room:
                table = Table(change.room, version - 1, host_seen=change.at)
            if table is None or version != table.version + 1:
                raise LookupError
            table = table.after(change, news if version >= news_from else None)
        if table is None:
            raise LookupError
    return table, news


@dataclass(frozen=True, repr=False)
class FinishedGame:
    game: Game
    header: GameHeader
    room: Room
    """As it was at the end."""
    began_at: float

    @property
    def players(self) -> dict[str, str]:
        return {
            seat: player.name or f"{player.bot} bot" for seat, player in self.room.seats.items()
        }


def finished_game(rows: Rows) -> FinishedGame:
    with _reading():
        changes = [Change.parse(text) for _, text in rows]
        room = [change.room for change in changes if change.room][-1]
        if room.game is None:
            raise LookupError
        start = Board.parse(room.game.board, room.settings.edition, room.settings.rules)
        events = [event for change in changes for event in change.events]
        game = Game.replay(start, events, room.game.secret)
        if not game.over:
            raise LookupError
    return FinishedGame(game, room.game, room, changes[0].at)
