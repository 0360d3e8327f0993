"""The swap."""

from tests.rules.positions import boards_after


def test_any_two_pawns_on_the_track_change_places():
    assert boards_after("r1/y2/g3/-", "red", "swap") == {"y2/r1/g3/-", "g3/y2/r1/-", "r1/g3/y2/-"}


def test_the_player_needs_no_pawn_in_play():
    assert boards_after("-/y2/-/b3", "red", "swap") == {"-/b3/-/y2"}


def test_a_waiting_pawn_is_not_swapped():
    assert boards_after("r1/-/-/-", "red", "swap") == set()


def test_a_pawn_in_its_lane_is_not_swapped():
    assert boards_after("r1/h1/-/-", "red", "swap") == set()


def test_a_pawn_in_a_stack_is_not_swapped():
    assert boards_after("r1/y2,y2/-/-", "red", "swap") == set()


def test_a_pawn_on_a_start_field_is_not_swapped():
    assert boards_after("r1/y0/-/-", "red", "swap") == set()


def test_a_blockade_does_not_hinder_a_swap():
    assert boards_after("r14/y0,y1/-/-", "red", "swap") == {"y1/y0,r14/-/-"}


def test_two_pawns_of_one_colour_may_be_swapped():
    assert boards_after("-/y1,y2/-/-", "red", "swap") == {"-/y1,y2/-/-"}
