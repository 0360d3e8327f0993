import json
import random

import orjson
import pytest

from partners.rules import EDITIONS
from partners.tables import company, votes
from partners.tables.screens import Screens, table_json
from partners.tables.table import Visitor

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("edition", EDITIONS)
async def test_what_is_kept_between_messages_is_never_stale(evening, edition):
    seats, chance = EDITIONS[edition].seats, random.Random(1)
    await evening.lobby(*seats, start="full", edition=edition)
    live, lazy = evening.live, Screens(evening.live.address)

    def check(screens):
        table = live.table
        for visitor in (*map(evening.visitor, seats), Visitor(), Visitor("w", watcher=True)):
            state = json.loads(orjson.dumps(screens.state(table, visitor, live.moment)))
            assert state["view"] == json.loads(
                json.dumps(table.position.view(visitor.seat).to_json())
            )
            assert state["table"] == json.loads(
                json.dumps(table_json(table, live.address, visitor))
            )

    for step in range(70):
        seat = live.table.position.to_act[0]
        await evening.play(seat, str(chance.choice(live.table.position.view(seat).legal)))
        check(live.screens)
        if step % 7 == 0:
            check(lazy)
            await evening.do(seat, company.chat, "hello")
            await evening.disconnect(seat)
            check(live.screens)
            await evening.connect(seat)
        if step % 7 == 0 and live.table.turns_by:
            await evening.do(seat, votes.propose, "take_back")
            check(live.screens)
            await evening.vote(*evening.asked)
            check(live.screens)
    await evening.do(seats[0], votes.propose, "give_up")
    await evening.vote(*evening.asked)
    check(live.screens)
