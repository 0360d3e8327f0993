import pytest

from partners.rules import EDITIONS
from partners.tables import votes
from partners.tables.bookmarks import read_bookmark
from partners.tables.live import LiveTable
from partners.tables.store import Row
from partners.tables.table import Visitor

pytestmark = pytest.mark.anyio


async def play_on(evening):
    view = evening.table.position.view(evening.table.position.to_act[0])
    evening.now += 1
    await evening.play(view.seat, str(view.legal[0]))


async def loaded(evening):
    return await LiveTable.load(evening.store, evening.moment, evening.live.address)


@pytest.mark.parametrize("edition", EDITIONS)
async def test_a_table_loaded_from_its_bookmark_is_the_same_table(evening, edition):
    seats = EDITIONS[edition].seats
    await evening.lobby(*seats, start="full", edition=edition, turn_seconds=60)
    table_id = evening.live.address.id
    while evening.table.position.shuffles < 2:
        assert await evening.store.bookmark(table_id) is None
        await play_on(evening)
    marked = evening.table
    assert read_bookmark(await evening.store.bookmark(table_id)) == marked
    for _ in range(len(seats) + 2):
        assert (await loaded(evening)).table == evening.table
        await play_on(evening)

    live = await loaded(evening)
    news, complete = live.news_after(marked.version, Visitor())
    assert (len(news), complete) == (len(seats) + 2, True)
    assert not live.news_after(marked.version - 1, Visitor())[1]

    await evening.do(seats[0], votes.propose, "give_up")
    await evening.vote(*evening.asked)
    assert await evening.store.bookmark(table_id) is None


@pytest.mark.parametrize("bookmark", ["{", '{"form": ["0"]}'])
async def test_a_bookmark_that_cannot_be_read_is_ignored(evening, bookmark):
    await evening.game("red")
    table, change = evening.table, '{"at":1000,"elapsed":0}'
    row = Row(evening.live.address.id, table.version + 1, 1000, change, bookmark=bookmark)
    await evening.store.append(row)
    evening.live = await loaded(evening)
    assert evening.table.position == table.position
