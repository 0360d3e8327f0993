import pytest

from partners.tables import playing
from tests.tables.evening import FOUR

pytestmark = pytest.mark.anyio


def stood_in(evening):
    return [seat for seat, player in evening.room.seats.items() if player.stand_in]


async def test_a_bot_stands_in_when_the_turn_clock_runs_out(evening):
    await evening.game(*FOUR, turn_seconds=20)
    await evening.wait(15)
    await evening.play("red", "2 r1+2")
    await evening.wait(19)
    assert stood_in(evening) == []
    await evening.wait(1)
    assert list(playing.bots_to_move(evening.table)) == stood_in(evening) == ["yellow"]


async def test_coming_back_on_ones_turn_starts_the_clock_afresh(evening):
    await evening.game(*FOUR, turn_seconds=20)
    await evening.wait(20)
    await evening.do("red", playing.come_back)
    assert evening.clocks().turn == 20


async def test_moving_is_coming_back(evening):
    await evening.game(*FOUR, turn_seconds=20)
    await evening.wait(20)
    await evening.play("red", "2 r1+2")
    assert await evening.notices() == [("timed_out", "red"), ("came_back", "red")]


async def test_the_turn_clock_covers_gifts(evening):
    await evening.game(*FOUR, give=True, turn_seconds=20)
    await evening.wait(10)
    await evening.play("red", "give 2")
    await evening.play("blue", "give 2")
    await evening.wait(10)
    assert stood_in(evening) == ["yellow", "green"]
    await evening.bots_play("give 2", "give 2")
    assert evening.clocks().turn == 20


async def test_clocks_stop_while_paused_or_deserted_or_down(evening):
    await evening.game("red", turn_seconds=60, minutes=10)
    await evening.wait(10)
    await evening.do("red", playing.set_paused, True)
    await evening.wait(1000)
    await evening.do("red", playing.set_paused, False)
    await evening.wait(10)
    await evening.disconnect("red")
    await evening.wait(1000)
    await evening.connect("red")
    await evening.crash_for(1000)
    await evening.connect("red")
    assert (evening.clocks().turn, evening.clocks().game) == (40, 580)


async def test_a_timed_game_ends_with_the_deal(evening):
    await evening.game("red", board="r1/-/-/-", minutes=1)
    await evening.wait(60)
    assert evening.table.position.time_up
    await evening.play("red", "2 r1+2")
    await evening.bots_play("put down", "put down", "put down")
    for move in ("3 r3+3", "5 r6+5", "6 r11+6"):
        assert evening.table.playing
        await evening.play("red", move)
    assert (evening.table.position.ending, evening.table.position.winners) == (
        "time",
        ("red", "green"),
    )
