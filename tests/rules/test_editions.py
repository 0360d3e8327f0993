"""Plus, plus for two teams of three, and duo."""

import pickle
from collections import Counter

import pytest

from partners.rules import EDITIONS, Game, Reason
from tests.games import exchanged
from tests.rules.positions import board_after, boards_after, refusal

HOME = "h1,h2,h3,h4"


def test_plus_has_three_pairs_sitting_opposite():
    assert EDITIONS["plus"].seats == ("green", "blue", "purple", "red", "orange", "yellow")
    assert EDITIONS["plus"].teams == (("green", "red"), ("blue", "orange"), ("purple", "yellow"))


def test_3v3_has_two_teams_that_alternate():
    assert EDITIONS["plus-3v3"].teams == (("green", "purple", "orange"), ("blue", "red", "yellow"))


@pytest.mark.parametrize(
    ("edition", "copies", "kinds"),
    [
        ("plus", 6, "start2/2 3 -4 jump5 6 7x1 start/8 9 10 swap 12 start/13 1/14"),
        ("plus-3v3", 6, "start2/2 3 -4 jump5 6 7x1 start/8 9 10 swap 12 start/13 1/14"),
        ("duo", 3, "3 7 10 start/1 start/6 start/8 2/-2 swap/9 4x1 jump5"),
    ],
)
def test_decks(edition, copies, kinds):
    assert Counter(EDITIONS[edition].deck) == dict.fromkeys(kinds.split(), copies)
    assert EDITIONS[edition].deals == 3


@pytest.mark.parametrize(
    ("edition", "giver", "receiver"),
    [
        ("classic", "green", "red"),
        ("plus", "orange", "blue"),
        ("plus-3v3", "green", "purple"),
        ("plus-3v3", "yellow", "blue"),
        ("duo", "red", "yellow"),
    ],
)
def test_who_gets_the_exchanged_card(edition, giver, receiver):
    for seed in range(5):
        game = exchanged(Game.new(edition, seed=seed))
        assert game.view(receiver).received == game.view(giver).gave


def test_plus_has_thirteen_spaces_a_quarter():
    assert boards_after("g12/-/-/-/-/-", "green", "3", "plus") == {"b2/-/-/-/-/-"}
    assert boards_after("y13/-/-/-/-/-", "green", "3", "plus") == {"h3/-/-/-/-/-"}


def test_jump5_ignores_blockades():
    assert boards_after("g12/b0/-/-/-/-", "green", "jump5", "plus") == {"b4/b0/-/-/-/-"}


def test_jump5_keeps_the_rules_of_the_lane():
    assert boards_after("y13,h4/-/-/-/-/-", "green", "jump5", "plus") == {"h1,h4/-/-/-/-/-"}
    assert refusal("y13,h1/-/-/-/-/-", "green", "jump5 y13+5", "plus").reason == Reason.LANE_SHUT


def test_start2_starts_two_of_the_teams_pawns_in_any_mix():
    assert boards_after("-/-/-/-/-/-", "green", "start2/2", "plus") == {
        "g0,g0/-/-/-/-/-",
        "g0/-/-/r0/-/-",
        "-/-/-/r0,r0/-/-",
    }
    assert len(boards_after("-/-/-/-/-/-", "green", "start2/2", "plus-3v3")) == 6


def test_start2_starts_one_if_only_one_is_waiting():
    assert boards_after(f"{HOME}/-/-/h2,h3,h4/-/-", "green", "start2/2", "plus") == {
        f"{HOME}/-/-/r0,h2,h3,h4/-/-"
    }


def test_the_two_of_start2_moves_only_the_players_own_pawn():
    board = "g1,h2,h3,h4/-/-/r1,h2,h3,h4/-/-"
    assert boards_after(board, "green", "start2/2", "plus") == {"g3,h2,h3,h4/-/-/r1,h2,h3,h4/-/-"}


def test_a_pawn_captured_by_the_first_start_cannot_be_the_second():
    board = "h2,h3,h4/-/-/g0,h2,h3,h4/-/-"
    assert boards_after(board, "green", "start2/2", "plus", ["start-swap"]) == {
        "g0,h2,h3,h4/-/-/h2,h3,h4/-/-"
    }


def test_in_3v3_a_finished_player_picks_whom_to_help():
    assert boards_after(f"{HOME}/b1/p1/-/o1/-", "green", "3", "plus-3v3") == {
        f"{HOME}/b1/p4/-/o1/-",
        f"{HOME}/b1/p1/-/o4/-",
    }


def test_in_3v3_a_split_stays_with_one_colour():
    assert boards_after(f"{HOME}/-/p1/-/o1/-", "green", "7x1", "plus-3v3") == {
        f"{HOME}/-/p8/-/o1/-",
        f"{HOME}/-/p1/-/o8/-",
    }


def test_in_3v3_a_split_goes_on_with_any_one_team_colour():
    board = "y13,h2,h3,h4/-/p1/-/o1/-"
    assert board_after(board, "green", "7x1 y13+1 p1+6", "plus-3v3") == f"{HOME}/-/p7/-/o1/-"
    assert board_after(board, "green", "7x1 y13+1 o1+6", "plus-3v3") == f"{HOME}/-/p1/-/o7/-"
    assert refusal(board, "green", "7x1 y13+1 p1+3 o1+3", "plus-3v3").reason == Reason.ONE_COLOUR


def test_duo_has_ten_spaces_a_quarter_and_three_in_a_lane():
    assert boards_after("a9/-/-/-", "red", "3", "duo") == {"b2/-/-/-"}
    assert boards_after("d8/-/-/-", "red", "7", "duo") == {"h1/-/-/-"}


def test_in_duo_each_card_serves_either_set():
    assert boards_after("a1/b1/c1/d1", "red", "3", "duo") == {"a4/b1/c1/d1", "a1/b1/c4/d1"}
    assert boards_after("-/-/-/-", "yellow", "start/1", "duo") == {"-/b0/-/-", "-/-/-/d0"}


def test_a_players_two_sets_block_and_capture_each_other():
    assert boards_after("b9/-/c0/-", "red", "3", "duo") == {"b9/-/c3/-"}
    assert board_after("a1/-/a4/-", "red", "3 a1+3", "duo") == "a4/-/-/-"


def test_duos_seven_is_not_shared():
    assert boards_after("a1,b1/-/-/-", "red", "7", "duo") == {"a8,b1/-/-/-", "a1,b8/-/-/-"}


def test_back_two_works_like_back_four():
    assert boards_after("a0/-/-/-", "red", "2/-2", "duo") == {"a2/-/-/-", "d9/-/-/-"}
    assert boards_after("h1/-/-/-", "red", "2/-2", "duo") == {"h3/-/-/-"}


def test_swap_or_nine():
    assert boards_after("a1/b1/-/-", "red", "swap/9", "duo") == {"a10/b1/-/-", "b1/a1/-/-"}


def test_in_duo_a_split_stays_with_one_set_until_it_is_finished():
    assert boards_after("a1/-/c1/-", "red", "4x1", "duo") == {"a5/-/c1/-", "a1/-/c5/-"}
    assert board_after("d10,h2,h3/-/c1/-", "red", "4x1 d10+1 c1+3", "duo") == "h1,h2,h3/-/c4/-"


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_travels_between_processes_without_its_edition(edition):
    game = exchanged(Game.new(edition, seed=1))
    copy = pickle.loads(pickle.dumps(game))
    assert copy == game
    assert copy.edition is game.edition
