"""The lettered list of what a player can do next."""

from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from partners.cli.narrator import effect
from partners.rules import View, choices

_MOST_SHOWN_AT_ONCE = 6
"""A card with more uses than this gets a list of its own."""

# Letters, because most cards are numbers.
_KEYS = [*ascii_lowercase, *map("".join, product(ascii_lowercase, repeat=2))]


class Entry(NamedTuple):
    move: str
    done: bool
    """If not, `move` is the beginning of a move, and leads to another list."""
    note: str = ""


class Menu(NamedTuple):
    entries: dict[str, Entry]
    remarks: list[str]
    so_far: str


def first_menu(view: View, seat: str) -> Menu:
    if view.phase == "give":
        return _lettered([Entry(str(move), True) for move in view.legal], [])
    entries, remarks = [], []
    for card in dict.fromkeys(view.hand):
        offer = choices(view.board, seat, card)
        if offer.refusal:
            remarks.append(f"{card} cannot be played: {offer.refusal}")
        elif len(offer.options) > _MOST_SHOWN_AT_ONCE:
            entries.append(Entry(card, False))
        else:
            entries += next_menu(view, seat, card).entries.values()
    return _lettered(entries or [Entry(str(view.legal[0]), True)], remarks)


def next_menu(view: View, seat: str, so_far: str) -> Menu:
    """What can follow a card, or the first parts of a move."""
    offer = choices(view.board, seat, so_far)
    entries = [Entry(option.move, option.done, effect(option.part)) for option in offer.options]
    return _lettered(
        entries, [f"Steps left: {offer.steps_left}"] if offer.steps_left else [], so_far
    )


def _lettered(entries: list[Entry], remarks: list[str], so_far: str = "") -> Menu:
    return Menu(dict(zip(_KEYS, entries, strict=False)), remarks, so_far)
