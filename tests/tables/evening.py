"""One table on a real database, with the time and the connections in the test's hands."""

from contextlib import contextmanager

import pytest

from partners.rules import IllegalMoveError
from partners.tables import clocks, playing, seating, votes
from partners.tables.hall import open_table
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.settings import Settings
from partners.tables.table import Moment
from partners.tables.tokens import digest
from tests.servers import opening

FOUR = ("red", "yellow", "green", "blue")
ALL_OUT = "r1/y1/g1/b1"
HANDS = {seat: ["2", "3", "5", "6"] for seat in FOUR}


@contextmanager
def refused(reason):
    with pytest.raises((TableError, IllegalMoveError)) as caught:
        yield
    error = caught.value
    assert (error.reason if isinstance(error, TableError) else error.refusal.reason) == reason


class Evening:
    """People are called by the seat that they first took; "host" is the host's own token."""

    def __init__(self, store):
        self.store = store
        self.now = 1000.0
        self.up_since = 0.0
        self.server = "first"
        self.tokens = {}
        self.here = set()

    def moment(self):
        return Moment(self.now, frozenset([self.server]), self.up_since)

    @property
    def table(self):
        return self.live.table

    @property
    def room(self):
        return self.table.room

    @property
    def board(self):
        return str(self.table.position.board)

    async def lobby(self, *people, bots=None, start="host", begins=None, **settings):
        room, self.tokens["host"] = seating.new_room(
            Settings(**settings), bots or {}, start, begins
        )
        address = await open_table(self.store, room, self.now)
        self.live = await LiveTable.load(self.store, self.moment, address)
        for number, seat in enumerate(people):
            await self.sit(seat, by=None if number else "host")
        await self.connect(*people)

    async def game(self, *people, board=ALL_OUT, hands=HANDS, give=False, **settings):
        """Red leads, and bots have the other seats."""
        edition = Settings(**settings).ruleset.edition
        bots = {seat: "easy" for seat in edition.seats if seat not in people}
        begins = opening(edition, board, hands, edition.seats[0], give)
        await self.lobby(*people, bots=bots, start="full", begins=begins, **settings)

    async def sit(self, seat, by=None, key=None, program=False):
        self.tokens[seat] = await self.do(by, seating.sit, seat, seat.capitalize(), key, program)
        return self.tokens[seat]

    def digest(self, person):
        return person and digest(self.tokens[person])

    def visitor(self, person):
        return self.table.visitor(self.digest(person))

    async def do(self, person, action, *arguments):
        return await self.live.act(self.digest(person), lambda e, who: action(e, who, *arguments))

    async def anyone(self, action, *arguments):
        return await self.live.change(lambda edit: action(edit, *arguments))

    async def play(self, person, move, version=None):
        version = self.table.version if version is None else version
        await self.live.play(self.digest(person), version, move)

    async def bots_play(self, *moves):
        for text in moves:
            seat = next(iter(playing.bots_to_move(self.table)))
            move = self.table.position.legal_move(seat, text)
            await self.anyone(playing.play_for_bots, self.table.version, [move])

    async def vote(self, *people, agree=True):
        for person in people:
            await self.do(person, votes.cast, self.room.vote.id, agree)

    @property
    def asked(self):
        return votes.waiting_for(self.table, self.room.vote)

    async def connect(self, *people):
        self.here |= {self.digest(person) for person in people}
        await self.wait(0)

    async def disconnect(self, *people):
        self.here -= {self.digest(person) for person in people}
        await self.wait(0)

    async def wait(self, seconds):
        def tend(edit):
            edit.set_present(self.server, tuple(sorted(self.here)))
            clocks.fire_clocks(edit)

        self.now += seconds
        await self.live.change(tend)

    async def crash_for(self, seconds):
        self.now += seconds
        self.server, self.up_since = "second", self.now
        self.live = await LiveTable.load(self.store, self.moment, self.live.address)

    def clocks(self):
        return clocks.read_clocks(self.table, self.moment())

    async def news(self, person=None):
        return await self.live.history(self.visitor(person))

    async def notices(self):
        return [(n["text"], n["seat"]) for n in await self.news() if n["kind"] == "notice"]

    async def check_what_is_stored(self):
        """Whatever a test did, a process that starts now finds the same table."""
        if not hasattr(self, "live"):
            return
        kept, loaded = (
            self.table,
            (await LiveTable.load(self.store, self.moment, self.live.address)).table,
        )
        for name in (
            "version",
            "room",
            "presence",
            "position",
            "elapsed",
            "turns_by",
            "turn_began",
        ):
            assert getattr(loaded, name) == getattr(kept, name), name
        assert [loaded.fresh_since(seat) for seat in FOUR] == [kept.fresh_since(s) for s in FOUR]
