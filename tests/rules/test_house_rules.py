"""The house rules, alone and together."""

from partners.rules import Ruleset
from tests.rules.positions import board_after, boards_after


def under(rule, board, seat, card):
    return boards_after(board, seat, card, rules=rule.split())


def test_house_rules_are_off_unless_chosen_and_come_in_one_order():
    assert Ruleset.of().rules == ()
    chosen = Ruleset.of(rules=["Short–Split", "championship", "championship"])
    assert chosen.rules == ("championship", "short-split")


def test_championship_forbids_a_lane_move_that_does_not_lock():
    assert under("championship", "h1/-/-/-", "red", "2") == set()
    assert under("championship", "h3/-/-/-", "red", "2") == set()
    assert under("championship", "h3/-/-/-", "red", "3") == set()


def test_championship_allows_locking():
    assert under("championship", "h1,h4/-/-/-", "red", "2") == {"h3,h4/-/-/-"}


def test_championship_allows_a_bounce_out_even_onto_a_stack():
    assert under("championship", "h3/-/-/-", "red", "5") == {"b14/-/-/-"}
    assert under("championship", "h3/b14,b14/-/-", "red", "5") == {"-/b14,b14/-/-"}


def test_championship_lets_a_pawn_from_the_track_stop_anywhere_in_the_lane():
    assert under("championship", "b14/-/-/-", "red", "2") == {"h2/-/-/-"}


def test_championship_holds_for_each_part_of_a_split():
    assert under("championship", "r1,h1/-/-/-", "red", "7x1") == {
        "r8,h1/-/-/-",
        "r5,h4/-/-/-",
        "r1,b14/-/-/-",
    }


def test_no_bounce():
    assert under("no-bounce", "b14/-/-/-", "red", "5") == set()
    assert under("no-bounce", "b13/-/-/-", "red", "5") == {"h4/-/-/-"}


def test_no_bounce_holds_for_each_part_of_a_split():
    assert under("no-bounce", "r1,h3/-/-/-", "red", "7x1") == {"r8,h3/-/-/-", "r7,h4/-/-/-"}


def test_start_swap_frees_a_lone_pawn_on_a_start_field():
    assert under("start-swap", "r5/y0/-/-", "red", "swap") == {"y0/r5/-/-"}
    assert under("start-swap", "r5/y0,y0/-/-", "red", "swap") == set()


def test_a_visitor_on_a_start_field_blocks_nobody():
    assert under("start-swap", "y0/-/-/r13", "blue", "3") == {"y0/-/-/y2"}


def test_a_visitor_steps_off_like_the_owners_pawn():
    assert under("start-swap", "y0/-/-/-", "red", "3") == {"y3/-/-/-"}
    assert under("start-swap", "y0/-/-/-", "red", "-4") == {"r11/-/-/-"}


def test_a_visitor_is_captured_when_the_owner_starts():
    assert under("start-swap", "y0/-/-/-", "yellow", "start") == {"-/y0/-/-"}


def test_a_pawn_swapped_onto_its_own_start_field_blocks():
    after = board_after("y0/g5/-/r13", "red", "swap y0&g5", rules=["start-swap"])
    assert after == "g5/y0/-/r13"
    assert under("start-swap", after, "blue", "3") == set()


def test_short_split_may_leave_steps_when_it_wins():
    board = "h1,h2,h3,h4/-/y13,h2,h3,h4/-"
    assert "h1,h2,h3,h4/-/h1,h2,h3,h4/-" in under("short-split", board, "red", "7x1")


def test_short_split_leaves_none_when_only_one_colour_finishes():
    assert under("short-split", "b13,h2,h3,h4/-/-/-", "red", "7x1") == {"b10,h2,h3,h4/-/-/-"}


def test_house_rules_combine():
    board = "h1,h2,h3,h4/-/y13,h2,h3,h4/-"
    assert under("no-bounce short-split", board, "red", "7x1") == {"h1,h2,h3,h4/-/h1,h2,h3,h4/-"}
    assert under("no-bounce championship", "h3/-/-/-", "red", "5") == set()
