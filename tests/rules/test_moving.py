"""The board, the cards, blockades, captures, stacks and going backward."""

from collections import Counter

import pytest

from partners.rules import EDITIONS, Board
from tests.rules.positions import board_after, boards_after

CLASSIC = EDITIONS["classic"]


def test_partners_sit_opposite():
    assert CLASSIC.seats == ("red", "yellow", "green", "blue")
    assert CLASSIC.teams == (("red", "green"), ("yellow", "blue"))


def test_the_deck_has_four_each_of_fourteen_kinds():
    kinds = "2 3 5 6 9 10 12 1/14 start start/8 start/13 -4 7x1 swap"
    assert Counter(CLASSIC.deck) == dict.fromkeys(kinds.split(), 4)


def test_one_step_from_the_start_field_is_the_first_space():
    assert board_after("r0/-/-/-", "red", "1/14 r0+1") == "r1/-/-/-"


def test_a_start_field_is_never_a_step():
    assert board_after("r14/-/-/-", "red", "1/14 r14+1") == "y1/-/-/-"
    assert board_after("-/-/b14/-", "green", "1/14 b14+1") == "-/-/r1/-"


def test_each_colour_turns_into_its_own_lane():
    assert board_after("b14/-/-/-", "red", "1/14 b14+1") == "h1/-/-/-"
    assert board_after("-/r14/-/-", "yellow", "1/14 r14+1") == "-/h1/-/-"
    assert board_after("-/-/y14/-", "green", "1/14 y14+1") == "-/-/h1/-"
    assert board_after("-/-/-/g14", "blue", "1/14 g14+1") == "-/-/-/h1"


def test_the_innermost_space_is_sixty_steps_from_the_start_field():
    board = "r0/-/-/-"
    for _ in range(6):
        (board,) = boards_after(board, "red", "10")
    assert board == "h4/-/-/-"


@pytest.mark.parametrize("steps", [2, 3, 5, 6, 9, 10, 12])
def test_a_number_moves_one_pawn_exactly_that_far(steps):
    assert boards_after("r1,g1/-/-/-", "red", str(steps)) == {
        f"r{1 + steps},g1/-/-/-",
        f"r1,g{1 + steps}/-/-/-",
    }


def test_one_or_fourteen():
    assert boards_after("r3/-/-/-", "red", "1/14") == {"r4/-/-/-", "y3/-/-/-"}


def test_start_only_starts():
    assert boards_after("r3/-/-/-", "red", "start") == {"r0,r3/-/-/-"}
    assert boards_after("r1,r2,r3,r4/-/-/-", "red", "start") == set()


def test_a_start_card_with_a_number_does_either():
    assert boards_after("r1/-/-/-", "red", "start/8") == {"r0,r1/-/-/-", "r9/-/-/-"}
    assert boards_after("r1/-/-/-", "red", "start/13") == {"r0,r1/-/-/-", "r14/-/-/-"}


def test_a_player_moves_no_other_colour():
    assert boards_after("-/y1/g1/b1", "red", "5") == set()


def test_pawns_pass_over_other_pawns():
    assert board_after("r1,r2/r3/r4/r5", "red", "5 r1+5") == "r2,r6/r3/r4/r5"


def test_a_blockade_stops_an_opponent_who_neither_stops_short_nor_rebounds():
    assert boards_after("r12/y0/-/-", "red", "5") == set()


def test_a_blockade_stops_the_partner_too():
    assert boards_after("y12/-/g0/-", "red", "5") == set()


def test_several_pawns_make_a_blockade_too():
    assert boards_after("r12/y0,y0/-/-", "red", "5") == set()


def test_a_blockade_holds_going_backward():
    assert boards_after("y4/y0/-/-", "red", "-4") == set()
    assert boards_after("y5/y0/-/-", "red", "-4") == {"y1/y0/-/-"}


def test_a_blockade_never_stops_its_own_colour():
    assert board_after("r0,r2/-/-/-", "red", "-4 r2-4") == "r0,b12/-/-/-"


def test_a_lone_pawn_is_captured():
    assert boards_after("r1/r6/-/-", "red", "5") == {"r6/-/-/-"}


def test_a_partner_is_captured_like_any_other():
    assert boards_after("r1/-/r6/-", "red", "5") == {"r6/-/-/-"}


def test_a_pawn_going_backward_captures():
    assert boards_after("r6/r2/-/-", "red", "-4") == {"r2/-/-/-"}


def test_pawns_of_one_colour_stack_in_any_number():
    assert board_after("r1,r6,r6,r6/-/-/-", "red", "5 r1+5") == "r6,r6,r6,r6/-/-/-"


@pytest.mark.parametrize("others", ["r6,r6/-/-", "r6,r6,r6/-/-", "-/r6,r6/-"])
def test_a_pawn_that_lands_on_a_stack_is_itself_sent_back(others):
    assert boards_after(f"r1/{others}", "red", "5") == {f"-/{others}"}


def test_a_stack_on_the_track_blocks_nobody():
    assert boards_after("r1/r3,r3/-/-", "red", "5") == {"r6/r3,r3/-/-"}


def test_a_blockade_goes_by_the_pawn_and_not_by_the_player():
    assert board_after("h1,h2,h3,h4/-/g0,g2/-", "red", "-4 g2-4") == "h1,h2,h3,h4/-/g0,y12/-"


def test_a_capture_goes_by_the_pawn_and_not_by_the_player():
    assert board_after("h1,h2,h3,h4/-/g1,g6/-", "red", "5 g1+5") == "h1,h2,h3,h4/-/g6,g6/-"


@pytest.mark.parametrize(
    ("origin", "end"),
    [("r0", "b11"), ("r1", "b11"), ("r2", "b12"), ("r3", "b13"), ("r4", "b14"), ("r5", "r1")],
)
def test_back_four_near_the_start_field(origin, end):
    assert boards_after(f"{origin}/-/-/-", "red", "-4") == {f"{end}/-/-/-"}


def test_a_pawn_that_went_back_enters_home_with_its_next_move():
    (behind,) = boards_after("r4/-/-/-", "red", "-4")
    assert boards_after(behind, "red", "3") == {"h3/-/-/-"}


def test_a_finished_player_plays_the_partners_pawns_and_starts_them():
    assert boards_after("h1,h2,h3,h4/y1/g1/-", "red", "start/8") == {
        "h1,h2,h3,h4/y1/g0,g1/-",
        "h1,h2,h3,h4/y1/g9/-",
    }


def test_a_finished_player_may_swap():
    assert boards_after("h1,h2,h3,h4/y1/g1/-", "red", "swap") == {"h1,h2,h3,h4/g1/y1/-"}


def test_no_move_is_legal_after_a_team_has_won():
    won = "h1,h2,h3,h4/y1/h1,h2,h3,h4/b1"
    assert Board.parse(won).winning_team == 0
    for card in CLASSIC.cards:
        assert boards_after(won, "yellow", card) == set()
