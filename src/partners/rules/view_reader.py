"""Reads a view that another program sent as JSON, trusting none of it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from partners.rules.board import Board
from partners.rules.editions import Edition
from partners.rules.errors import NotationError, quoted, unknown
from partners.rules.view import Known, Phase, Turn, View

_T = TypeVar("_T")
_PHASES = ("give", "play", "over")
_MOST_DEALS_LEFT = 10_000
"""Far above a short game's limit, because a timed game's estimate may be."""
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object", bool: "a boolean"}


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Memory may be missing, and what follows from the board
    (`legal` and `steps_left`) is worked out afresh."""
    fields = _checked("a view", data, dict)
    name = _optional(fields, "edition", str) or "classic"
    rules = _optional(fields, "rules", list) or []
    board = Board.parse(_required(fields, "board", str), name, rules)
    edition = board.edition
    phase = _required(fields, "phase", str)
    if phase not in _PHASES:
        raise unknown("phase", phase, _PHASES)
    seat, turn = _seat(edition, fields, "seat"), _seat(edition, fields, "turn")
    hand = tuple(map(edition.card_name, _required(fields, "hand", list)))
    gave = _card(edition, fields, "gave")
    time_up = bool(_optional(fields, "time_up", bool))
    deals_left = _number(fields, "deals_left", 1, _MOST_DEALS_LEFT)
    view = View(
        seat=seat,
        phase=cast(Phase, phase),
        turn=turn,
        dealer=_seats(edition, [_required(fields, "dealer", str)])[0],
        deal=_within("deal", _required(fields, "deal", int), 1, edition.deals),
        board=board,
        hand=hand,
        hand_sizes=_hand_sizes(edition, _required(fields, "hand_sizes", dict)),
        played=tuple(_turn(board, entry) for entry in _optional(fields, "played", list) or []),
        gave=gave,
        received=_card(edition, fields, "received"),
        winners=_seats(edition, _optional(fields, "winners", list) or []),
        known=tuple(_known(edition, entry) for entry in _optional(fields, "known", list) or []),
        waiting=_waiting(edition, fields, seat if phase == "give" and not gave else turn),
        time_up=time_up,
        deals_left=1 if time_up else deals_left,
    )
    _check_turn(view)
    _check_cards(view)
    return view


def _checked(what: str, value: object, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise NotationError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _optional(fields: Mapping[str, Any], key: str, kind: type[_T]) -> _T | None:
    value = fields.get(key)
    return None if value is None else _checked(repr(key), value, kind)


def _required(fields: Mapping[str, Any], key: str, kind: type[_T]) -> _T:
    value = _optional(fields, key, kind)
    if value is None:
        raise NotationError(f"{key!r} is missing from the view")
    return value


def _within(what: str, number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise NotationError(f"{what} must be {least} to {most}, not {quoted(number)}")
    return number


def _number(fields: Mapping[str, Any], key: str, least: int, most: int) -> int | None:
    number = _optional(fields, key, int)
    return None if number is None else _within(key, number, least, most)


def _seats(edition: Edition, names: list[str]) -> tuple[str, ...]:
    return tuple(edition.seats[edition.seat_number(name)] for name in names)


def _seat(edition: Edition, fields: Mapping[str, Any], key: str) -> str | None:
    name = _optional(fields, key, str)
    return None if name is None else _seats(edition, [name])[0]


def _card(edition: Edition, fields: Mapping[str, Any], key: str) -> str | None:
    name = _optional(fields, key, str)
    return None if name is None else edition.card_name(name)


def _hand_sizes(edition: Edition, sizes: Mapping[str, Any]) -> tuple[int, ...]:
    return tuple(
        _within(f"the hand size of {seat}", _required(sizes, seat, int), 0, edition.hand_size)
        for seat in edition.seats
    )


def _waiting(edition: Edition, fields: Mapping[str, Any], actor: str | None) -> tuple[str, ...]:
    named = _optional(fields, "waiting", list)
    if named is not None:
        return _seats(edition, named)
    return (actor,) if actor else ()


def _turn(board: Board, entry: object) -> Turn:
    edition = board.edition
    fields = _checked("each entry of 'played'", entry, dict)
    before = _optional(fields, "before", str)
    return Turn(
        _seats(edition, [_required(fields, "seat", str)])[0],
        _card(edition, fields, "card"),
        _number(fields, "deal", 1, edition.deals),
        _optional(fields, "move", str),
        Board.parse(before, edition.name, board.ruleset.rules) if before else None,
        _number(fields, "count", 0, edition.hand_size),
    )


def _known(edition: Edition, entry: object) -> Known:
    fields = _checked("each entry of 'known'", entry, dict)
    return Known(
        _within("deal", _required(fields, "deal", int), 1, edition.deals),
        _card(edition, fields, "gave"),
        _card(edition, fields, "received"),
        tuple(map(edition.card_name, _optional(fields, "put_down", list) or [])),
    )


def _check_turn(view: View) -> None:
    if view.phase == "play" and view.turn is None:
        raise NotationError("'turn' is missing from the view")
    if view.phase != "play" and view.turn is not None:
        raise NotationError(f"'turn' must be null in the phase {view.phase}")
    if view.phase == "give":
        agrees = view.seat is None or (view.seat in view.waiting) == (view.gave is None)
    else:
        agrees = view.waiting == ((view.turn,) if view.turn else ())
    if not agrees:
        raise NotationError("'waiting' does not agree with 'phase', 'turn' and 'gave'")
    if view.phase != "over" and view.board.winning_team is not None:
        raise NotationError("the board is already won, so the phase must be over")


def _check_cards(view: View) -> None:
    edition = view.edition
    _within("the number of cards in the hand", len(view.hand), 0, edition.hand_size)
    if view.seat in view.waiting and not view.hand:
        raise NotationError(f"{view.seat} must act, but has no cards")
    seen = Counter([*view.hand, *(turn.card for turn in view.played if turn.card)])
    for card, count in seen.items():
        if count > edition.copies:
            raise NotationError(f"the view shows {count} of {card}; the deck has {edition.copies}")
