"""Boards, moves and views as text, written well and badly."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from partners.rules import (
    CARDS,
    EDITIONS,
    Board,
    Game,
    IllegalMoveError,
    ImpossibleBoardError,
    NotationError,
    PartnersError,
    choices,
    legal_moves,
    parse_move,
    read_view,
)
from tests.games import dealt, exchanged

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

WORDS = "r0 r3 y1 b14 h1 h2 rh2 ah1 a3 c0 g5 give put down + - & , / 0 3 7 99"
PIECES = [*CARDS, *WORDS.split()]
near_misses = st.lists(st.sampled_from([*PIECES, " ", " ", "İ", "٣", "²"]), max_size=9).map("".join)
texts = st.text(max_size=20) | near_misses
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.floats()
    | st.sampled_from([*PIECES, "red"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
BOARDS = [Board.parse("r0,r3,b14,h2/y1/g5/-"), Board.parse("a3,h1/-/c0,h1/-", "duo")]
GAME = exchanged(dealt("start 5 swap 12 | start/8 2 3 6 | 10 10 2 9 | 3 3 6 6"))
for _move in ("start r0", "start/8 y0", "put down", "put down"):
    GAME = GAME.play(GAME.to_act[0], _move)


@pytest.mark.parametrize(
    "text",
    ["h4,Y3,r0/-/G7,g7/b14", " r0 , y3 , h4 / – / g7,g7 / b 14 ", "r0 y3 h4/-/g7\u00a0g7/b14"],
)
def test_equal_boards_are_equal_text(text):
    assert str(Board.parse(text)) == "r0,y3,h4/-/g7,g7/b14"


def test_pawns_are_listed_from_least_to_most_advanced():
    board = Board.parse("y1,y0,r14/r1,b1/-/-", rules=["start-swap"])
    assert str(board) == "r14,y0,y1/b1,r1/-/-"
    assert eval(repr(board)) == board


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("r1,r2,r3,r4,r5/-/-/-", ImpossibleBoardError, "red has 5 pawns"),
        ("r1/r1/-/-", ImpossibleBoardError, "red and yellow are both on r1"),
        ("-/h2,h2/-/-", ImpossibleBoardError, "yellow has 2 pawns on h2"),
        ("y0/-/-/-", ImpossibleBoardError, "another colour's start field"),
        ("/".join(["h1,h2,h3,h4"] * 4), ImpossibleBoardError, "two teams"),
        ("r15/-/-/-", NotationError, "no place 'r15'"),
        ("h5/-/-/-", NotationError, "no place 'h5'"),
        ("r1 4/-/-/-", NotationError, "no place '4'"),
        ("r1/-/-", NotationError, "has 3"),
        ("r1//-/-", NotationError, "yellow has no list"),
    ],
)
def test_a_bad_board_says_what_is_wrong(text, error, cause):
    with pytest.raises(error, match=cause):
        Board.parse(text)


@pytest.mark.parametrize(
    ("ask", "valid"),
    [
        (lambda: Game.new("mini"), "classic, duo, plus, plus-3v3"),
        (lambda: Game.new(rules=["fast"]), "championship, no-bounce, start-swap, short-split"),
        (lambda: Game.new("duo").view("green"), "red, yellow"),
        (lambda: legal_moves(BOARDS[0], "red", "jump5"), "start, start/8, start/13, 1/14, 2,"),
    ],
)
def test_an_unknown_name_is_refused_with_the_valid_ones(ask, valid):
    with pytest.raises(NotationError, match=f"choose from {valid}"):
        ask()


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("7×1: R3 + 3, r0+4", "7x1 r3+3 r0+4"),
        ("–4 r3−4", "-4 r3-4"),
        ("SWAP y1 & r3", "swap r3&y1"),
        ("2 rh2+2", "2 h2+2"),
        ("Put\u00a0 Down", "put down"),
        ("Give 7X1", "give 7x1"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, text):
    assert str(parse_move(BOARDS[0], "red", typed)) == text


def test_a_lane_space_names_its_colour_where_a_player_has_two():
    assert [str(move) for move in legal_moves(BOARDS[1], "red", "2/-2")].count("2/-2 ch1+2") == 1
    with pytest.raises(NotationError, match="write ah1 or ch1"):
        parse_move(BOARDS[1], "red", "2/-2 h1+2")


@pytest.mark.parametrize("text", ["", "5", "5 r3", "5 r3+", "11 r3+11", "give", "5 r3+5" * 99])
def test_unreadable_text_is_not_an_illegal_move(text):
    with pytest.raises(NotationError) as caught:
        parse_move(BOARDS[0], "red", text)
    assert not isinstance(caught.value, IllegalMoveError)


def test_a_view_needs_no_memory_and_no_list_of_moves():
    full = GAME.view("red").to_json()
    bare = {key: full[key] for key in full.keys() - {"legal", "known", "waiting", "time_up"}}
    bare["played"] = [{"seat": turn["seat"], "card": turn["card"]} for turn in full["played"]]
    assert [move.to_json() for move in read_view(bare).legal] == [
        {"move": "5 r0+5", "card": "5", "board": "r5/y0/-/-"},
        {"move": "9 r0+9", "card": "9", "board": "r9/y0/-/-"},
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": None}, "'hand' is missing"),
        ({"deal": 4}, "deal must be 1 to 3"),
        ({"deal": True}, "must be a whole number"),
        ({"hand": []}, "red must act, but has no cards"),
        ({"hand": ["start"] * 4}, "shows 5 of start"),
        ({"hand": [json.loads("[" * 900 + "]" * 900)]}, "unknown card"),
        ({"turn": None}, "'turn' is missing"),
        ({"waiting": ["yellow"]}, "'waiting' does not agree"),
        ({"phase": "over"}, "'turn' must be null"),
        ({"board": "h1,h2,h3,h4/-/h1,h2,h3,h4/-"}, "already won"),
    ],
)
def test_a_bad_view_says_what_is_wrong(change, cause):
    with pytest.raises(NotationError, match=cause):
        read_view(GAME.view("red").to_json() | change)


@seeded
@given(st.lists(texts, max_size=6).map("/".join), st.sampled_from(list(EDITIONS)))
def test_any_text_is_a_board_or_a_clear_error(text, edition):
    with suppress(PartnersError):
        board = Board.parse(text, edition)
        assert Board.parse(str(board), edition) == board


@seeded
@given(st.sampled_from(BOARDS), st.sampled_from(["", *CARDS]), texts)
def test_any_text_is_a_move_or_a_clear_error(board, card, rest):
    text = f"{card} {rest}"
    with suppress(PartnersError):
        json.dumps(choices(board, "red", text).to_json())
    with suppress(PartnersError):
        GAME.play("red", text)
    with suppress(PartnersError):
        move = parse_move(board, "red", text)
        assert parse_move(board, "red", str(move)) == move


@seeded
@given(st.data(), json_values)
def test_any_json_is_a_view_or_a_clear_error(data, value):
    fields = GAME.view("red").to_json()
    part = data.draw(
        st.sampled_from([fields, fields["played"][0], fields["known"][0], fields["hand_sizes"]])
    )
    part[data.draw(st.sampled_from(list(part)))] = value
    for candidate in (fields, value):
        with suppress(PartnersError):
            view = read_view(candidate)
            assert read_view(view.to_json()) == view
