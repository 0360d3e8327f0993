"""Processes: several halls on one database, with the time in the test's hands."""

import asyncio
import gc
import threading
import weakref
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from partners.rules import Game
from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from partners.tables import thinking
from partners.tables.attendant import POLLING_SECONDS
from partners.tables.hall import IDLE_SECONDS, Hall
from partners.tables.problems import TableError
from tests.tables.evening import Evening

pytestmark = pytest.mark.anyio


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


class Site(Evening):
    async def connect(self, *people):
        """Here people connect through the halls."""

    @asynccontextmanager
    async def process(self):
        store = SqlStore(open_database(self.database))
        hall = Hall(store, lambda: self.now)
        try:
            async with hall.running():
                yield hall
        finally:
            store.close()

    async def join(self, hall, person):
        attendant = await hall.table(self.live.address.code)
        self.stack.enter_context(attendant.socket(self.digest(person)))
        await attendant.announce()
        return attendant


@pytest.fixture
async def site(database):
    site = Site(SqlStore(open_database(database)))
    site.database = database
    async with AsyncExitStack() as site.stack:
        site.start = lambda: site.stack.enter_async_context(site.process())
        yield site
    site.store.close()


async def test_with_two_processes_each_clock_and_bot_turn_happens_once(site):
    await site.game("red", "green", pace="instant", turn_seconds=5)
    first, second = await site.start(), await site.start()
    here, there = await site.join(first, "red"), await site.join(second, "green")
    await until(lambda: here.live.table.connected == ("red", "green"))
    site.now += 5.5
    here.look(), there.look()
    await until(lambda: here.live.table.position.to_act == ("green",))
    await until(lambda: there.live.table.position.to_act == ("green",))
    assert await site.notices() == [("timed_out", "red")]
    assert [turn.seat for turn in there.live.table.position.played] == ["red", "yellow"]


async def test_a_process_that_has_just_started_is_not_taken_for_dead(site, monkeypatch):
    monkeypatch.setattr("partners.tables.hall.HEARTBEAT_SECONDS", 600)
    await site.game("red", "green")
    here = await site.join(await site.start(), "red")
    there = await site.join(await site.start(), "green")
    version = there.live.table.version
    await until(lambda: here.live.table.version >= version)
    await here.live.play(site.digest("red"), version, "5 r1+5")
    assert (here.live.table.version, here.live.table.connected) == (version + 1, ("red", "green"))


async def test_a_dead_process_has_its_people_marked_away_and_its_bots_taken_over(site):
    await site.game("red", "green", pace="instant")
    # Its name sorts first, so that the bots are its to play.
    site.server = "0"
    await site.store.heartbeat(site.server, site.now, 0)
    site.here = {site.digest("red")}
    await site.wait(0)
    await site.play("red", "5 r1+5")
    hall = await site.start()
    attendant = await site.join(hall, "green")
    assert attendant.live.table.connected == ("red", "green")
    await until(lambda: attendant.live.table.position.to_act == ("green",))
    site.now += 9
    await hall.beat()
    await until(lambda: attendant.live.table.connected == ("green",))


async def test_a_program_that_stops_polling_goes_away_and_its_table_leaves_memory(site):
    await site.game("red", "green")
    hall = await site.start()
    attendant = await hall.table(site.live.address.code)
    await attendant.polled(site.digest("red"))
    assert attendant.live.table.connected == ("red",)
    site.now += POLLING_SECONDS
    attendant.look()
    await until(lambda: not attendant.live.table.connected and not attendant.busy)
    await hall.beat()
    assert len(hall) == 1
    site.now += IDLE_SECONDS
    position, kept = attendant.live.table.position, weakref.ref(attendant.live)
    attendant = None
    await hall.beat()
    await until(lambda: gc.collect() is None or kept() is None)
    assert len(hall) == 0
    assert (await hall.table(site.live.address.code)).live.table.position == position


async def test_a_table_with_a_socket_stays_until_it_expires(site):
    await site.lobby("red")
    hall = await site.start()
    attendant = await site.join(hall, "red")
    site.now += 10 * IDLE_SECONDS
    await hall.beat()
    assert len(hall) == 1
    await site.store.expire(site.now, site.now, None)
    await until(lambda: attendant.live.lost == "no_such_table")
    with pytest.raises(TableError, match="expired"):
        await hall.table(site.live.address.code)


async def test_a_quick_bot_waits_for_no_search_and_a_failing_one_still_moves(monkeypatch):
    searching = threading.Event()

    class Bot:
        def __init__(self, level, think_ms):
            self.level = level

        def choose(self, view):
            if self.level == "expert":
                searching.wait(60)
                raise ZeroDivisionError
            return view.legal[-1]

    monkeypatch.setattr(thinking, "make_bot", Bot)
    thinkers, view = thinking.Thinkers(), Game.new(seed=1).view("red")
    searches = [asyncio.create_task(thinkers.choose("expert", view, 100)) for _ in range(9)]
    await until(lambda: thinkers.queued == 9)
    assert await thinkers.choose("easy", view, 100) == view.legal[-1]
    assert thinkers.queued == 9
    searching.set()
    assert await asyncio.gather(*searches) == [view.legal[0]] * 9
    thinkers.close()
