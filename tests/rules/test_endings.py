"""Short games and resigning."""

import numpy as np
import pytest

from partners import EDITIONS, Board, Dealt, Game, PartnersError, Resigned, TimeUp, read_view
from tests.games import dealt, played_out, random_play

NO_START = Dealt("blue", (("2", "3", "5", "6"),) * 2 + (("9", "10", "12", "-4"),) * 2)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_short_game_counts_its_deals_down_and_the_fewest_steps_win(edition):
    for game in random_play(Game.new(edition, seed=1, deals=4)):
        view, so_far = game.view(None), sum(isinstance(event, Dealt) for event in game.events)
        assert (view.deals_left, view.time_up) == (5 - so_far, so_far == 4)
    assert (so_far, game.position.ending) == (4, "deals")
    assert game.winners == game.edition.teams[view.steps_left.index(min(view.steps_left))]
    assert Game.replay(game.start, game.events, game.secret, deals=game.deals) == game
    assert next(game.decisions())[0].deals_left == 4


def test_a_short_game_that_ends_level_gets_another_deal():
    game = played_out(Game.replay(Board.parse("-/-/-/-"), [NO_START], deals=1))
    game = game.after(Dealt("blue", (("start",) * 4, *NO_START.hands[1:3], NO_START.hands[0])))
    assert (game.view("red").deals_left, game.view("red").time_up) == (1, True)
    assert played_out(game).winners == ("red", "green")


def test_only_time_that_is_up_gives_another_game_deals_left():
    game = Game.new(seed=1)
    assert game.view("red").deals_left is None
    assert game.after(TimeUp()).view("red").deals_left == 1
    with pytest.raises(PartnersError, match="has no clock"):
        Game.new(deals=3).after(TimeUp())


@pytest.mark.parametrize("deals", [0, 61, -1, 2.0, "6", True])
def test_the_number_of_deals_is_checked(deals):
    with pytest.raises(PartnersError, match="deals must be"):
        Game.new(deals=deals)


def test_any_integer_is_an_integer():
    game = Game.new(seed=np.int64(3), deals=np.uint8(6))
    assert game == Game.new(seed=3, deals=6)
    assert type(game.deals) is type(game.view("red").deals_left) is int


def test_a_view_has_the_score_and_may_be_sent_without_it():
    view = Game.new(seed=1, deals=6, board="r1/-/-/-").view("red")
    sent = view.to_json()
    assert (sent["deals_left"], sent["steps_left"]) == (6, [486, 488])
    assert read_view(sent) == view
    del sent["deals_left"], sent["steps_left"]
    assert (read_view(sent).deals_left, read_view(sent).steps_left) == (None, (486, 488))
    assert read_view(sent | {"time_up": True}).deals_left == 1
    with pytest.raises(PartnersError, match="deals_left must be 1 to"):
        read_view(sent | {"deals_left": 0})


def test_a_team_that_resigns_loses_though_it_leads():
    game = Game.new(board="h4/-/-/-").after(Resigned("Green"))
    assert (game.winners, game.position.ending) == (("yellow", "blue"), "resigned")
    assert (game.events[-1], game.position.resigned) == (Resigned("green"), ("red", "green"))


@pytest.mark.parametrize(
    ("board", "seat", "winners"),
    [
        ("h4/-/p1/-/-/-", "green", ("purple", "yellow")),
        ("-/-/-/-/-/-", "orange", ("purple", "yellow")),
        ("-/-/-/-/-/-", "yellow", ("green", "red")),
    ],
)
def test_of_two_other_teams_the_leader_wins_or_else_the_next_clockwise(board, seat, winners):
    game = dealt(" | ".join(["3 6 9 10"] * 6), board, "plus")
    assert game.after(Resigned(seat)).winners == winners
