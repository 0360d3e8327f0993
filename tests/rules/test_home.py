"""The home lane, locking and the bounce."""

from tests.rules.positions import board_after, boards_after


def test_a_pawn_in_its_lane_cannot_be_captured():
    assert boards_after("h1/b14/-/-", "yellow", "1/14") == {"h1/r1/-/-", "h1/r14/-/-"}
    assert board_after("h1/r14/-/-", "yellow", "1/14 r14+1") == "h1/h1/-/-"


def test_a_pawn_in_its_lane_cannot_go_back_four():
    assert boards_after("h2/-/-/-", "red", "-4") == set()


def test_pawns_in_the_lane_neither_share_a_space_nor_pass():
    assert board_after("b14,h2/-/-/-", "red", "2 b14+2") == "b14,h2/-/-/-"
    assert board_after("b14,h2/-/-/-", "red", "3 b14+3") == "b13,h2/-/-/-"


def test_a_pawn_on_h1_shuts_the_lane():
    assert boards_after("b12,h1/-/-/-", "red", "3") == {"b12,h4/-/-/-"}


def test_the_last_track_space_can_be_reached_when_the_lane_is_shut():
    assert board_after("b12,h1/-/-/-", "red", "2 b12+2") == "b14,h1/-/-/-"


def test_pawns_lock_from_the_inside_out():
    assert boards_after("h4/-/-/-", "red", "2") == set()
    assert boards_after("h2,h3,h4/-/-/-", "red", "1/14") == set()


def test_a_pawn_with_a_gap_ahead_is_not_locked():
    assert board_after("h2,h4/-/-/-", "red", "1/14 h2+1") == "h3,h4/-/-/-"


def test_a_pawn_bounces_off_the_innermost_space():
    assert boards_after("b14/-/-/-", "red", "6") == {"h2/-/-/-"}


def test_a_pawn_bounces_before_another():
    assert boards_after("b14,h4/-/-/-", "red", "5") == {"h1,h4/-/-/-"}
    assert board_after("b14,h3/-/-/-", "red", "3 b14+3") == "h1,h3/-/-/-"


def test_a_bounce_may_come_out_onto_the_track():
    assert boards_after("h3/-/-/-", "red", "12") == {"b7/-/-/-"}


def test_a_bounce_captures_on_the_track():
    assert boards_after("h3/-/-/b14", "red", "5") == {"b14/-/-/-"}


def test_a_bounce_onto_a_stack_sends_the_pawn_back():
    assert boards_after("h3/-/-/b14,b14", "red", "5") == {"-/-/-/b14,b14"}


def test_a_bounce_may_end_where_it_began():
    assert boards_after("h3/-/-/-", "red", "2") == {"h3/-/-/-"}


def test_a_bounce_may_not_go_onto_or_past_an_own_pawn_in_the_lane():
    # The pawn on h1 can always move here; the one on h3 can reach h2 and no further.
    assert board_after("h1,h3/-/-/-", "red", "3 h3+3") == "h1,h2/-/-/-"
    assert boards_after("h2,h3/-/-/-", "red", "3") == set()
    assert boards_after("h1,h3/-/-/-", "red", "5") == {"b12,h3/-/-/-"}


def test_a_bounce_passes_and_joins_own_pawns_on_the_track():
    assert board_after("b14,h3/-/-/-", "red", "5 h3+5") == "b14,b14/-/-/-"
    assert board_after("b14,h3/-/-/-", "red", "6 h3+6") == "b13,b14/-/-/-"


def test_a_pawn_whose_next_space_is_taken_cannot_move():
    assert boards_after("h1,h2/-/-/-", "red", "2") == {"h1,h4/-/-/-"}
