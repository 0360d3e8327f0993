import pytest

from partners.tables import hosting, playing, votes
from tests.tables.evening import FOUR, refused

pytestmark = pytest.mark.anyio


async def test_against_bots_a_move_is_taken_back_at_once_with_theirs(evening):
    await evening.game("red", "green")
    await evening.play("red", "5 r1+5")
    await evening.bots_play("2 y1+2")
    await evening.do("red", votes.propose, "take_back")
    assert evening.board == "r1/y1/g1/b1"
    assert evening.table.position.view("red").hand == ("2", "3", "5", "6")
    assert (await evening.news())[-1]["turns"] == 2


async def test_the_other_team_must_agree_and_bots_wait(evening):
    await evening.game("red", "green", "blue")
    await evening.play("red", "5 r1+5")
    await evening.do("red", votes.propose, "take_back")
    assert evening.asked == ["blue"]
    assert playing.bots_to_move(evening.table) == {}
    with refused("not_a_voter"):
        await evening.vote("green")
    await evening.vote("blue")
    assert evening.board == "r1/y1/g1/b1"


async def test_no_take_back_after_another_person_has_played(evening):
    await evening.game(*FOUR)
    await evening.play("red", "5 r1+5")
    await evening.do("red", votes.propose, "take_back")
    await evening.play("yellow", "5 y1+5")
    assert evening.room.vote is None
    with refused("cannot_take_back"):
        await evening.do("red", votes.propose, "take_back")


async def test_no_take_back_of_a_gift_or_across_a_deal(evening):
    await evening.game("red", board="-/-/-/-", give=True)
    await evening.play("red", "give 2")
    await evening.bots_play("give 2", "give 2", "give 2")
    with refused("cannot_take_back"):
        await evening.do("red", votes.propose, "take_back")
    await evening.play("red", "put down")
    await evening.bots_play("put down", "put down", "put down")
    with refused("cannot_take_back"):
        await evening.do("red", votes.propose, "take_back")


async def test_one_no_ends_a_vote_and_so_do_thirty_seconds(evening):
    await evening.game(*FOUR)
    await evening.do("red", votes.propose, "give_up")
    with refused("vote_open"):
        await evening.do("blue", votes.propose, "give_up")
    await evening.vote("yellow")
    await evening.vote("green", agree=False)
    await evening.do("red", votes.propose, "give_up")
    await evening.wait(29)
    assert evening.asked == ["yellow", "green", "blue"]
    await evening.wait(1)
    assert await evening.notices() == [("vote_refused", "green"), ("vote_lapsed", "red")]
    assert evening.table.playing


async def test_a_vote_counts_those_who_are_connected(evening):
    await evening.game(*FOUR)
    await evening.disconnect("blue")
    await evening.do("red", votes.propose, "give_up")
    await evening.vote("yellow")
    await evening.disconnect("green")
    assert evening.table.position.ending == "given_up"


async def test_dropping_out_is_not_agreeing(evening):
    await evening.game("red", "yellow")
    await evening.do("red", votes.propose, "give_up")
    await evening.disconnect("yellow")
    assert evening.table.playing


async def test_a_bot_stands_in_for_the_absent_until_they_come_back(evening):
    await evening.game(*FOUR)
    with refused("seat_connected"):
        await evening.do("green", votes.propose, "stand_in", "red")
    await evening.disconnect("red")
    await evening.do("green", votes.propose, "stand_in", "red")
    await evening.vote("yellow", "blue")
    await evening.bots_play("2 r1+2")
    assert (await evening.news())[-1]["stand_in"]
    await evening.do("red", playing.come_back)
    assert evening.room.seats["red"].plays_in_person


async def test_a_lost_seat_is_handed_back_and_its_old_token_ends(evening):
    await evening.game(*FOUR)
    with refused("seat_connected"):
        await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.disconnect("red")
    evening.tokens["new phone"] = await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.vote("yellow", "blue")
    with refused("bad_token"):
        evening.visitor("new phone")
    await evening.vote("green")
    assert evening.visitor("new phone").seat == "red"
    assert await evening.notices() == [("seat_handed_over", "red")]
    with refused("bad_token"):
        evening.visitor("red")


async def test_the_partner_must_consent_even_when_away(evening):
    await evening.game(*FOUR)
    await evening.disconnect("red")
    await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.disconnect("green")
    await evening.vote("yellow", "blue")
    assert evening.asked == ["green"]
    await evening.wait(30)
    with refused("partner_away"):
        await evening.anyone(votes.ask_for_seat, "red", "key", None)


async def test_a_seat_is_kept_by_coming_back(evening):
    await evening.game("red", "yellow")
    await evening.disconnect("red")
    await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.connect("red")
    assert evening.room.vote is None
    assert evening.visitor("red").seat == "red"


async def test_an_empty_table_gives_no_seat_away(evening):
    await evening.game("red")
    await evening.disconnect("red")
    for seat in ("red", "yellow"):
        with refused("nobody_to_ask"):
            await evening.anyone(votes.ask_for_seat, seat, "key", "Stranger")


async def test_a_late_guest_takes_a_bots_seat_if_the_table_agrees(evening):
    await evening.game("red")
    with refused("needs_name"):
        await evening.anyone(votes.ask_for_seat, "blue", "key", None)
    evening.tokens["guest"] = await evening.anyone(votes.ask_for_seat, "blue", "key", "Søren")
    await evening.vote("red")
    assert evening.visitor("guest").seat == "blue"
    assert (evening.room.seats["blue"].name, evening.room.seats["blue"].bot) == ("Søren", None)


async def test_a_host_without_a_seat_can_hand_one_back(evening):
    await evening.lobby()
    await evening.sit("red")
    await evening.connect("host")
    evening.tokens["browser"] = await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.vote("host")
    assert evening.visitor("browser").seat == "red"


async def test_a_program_holds_up_no_vote_and_gives_no_seat_away(evening):
    await evening.lobby("red")
    for seat in ("yellow", "green"):
        await evening.sit(seat, program=True)
    await evening.connect("yellow", "green")
    await evening.do("red", hosting.start, "easy")
    await evening.disconnect("red")
    await evening.wait(60)
    assert evening.room.host_seat == "red"
    with refused("nobody_to_ask"):
        await evening.anyone(votes.ask_for_seat, "red", "key", None)
    await evening.connect("red")
    await evening.do("red", votes.propose, "give_up")
    assert evening.table.position.ending == "given_up"
