"""What a game's take-backs undid."""

from collections.abc import Sequence

from partners.rules.events import Dealt, Event, Moved, TakenBack
from partners.rules.moves import GIVE


def is_turn(event: Event) -> bool:
    """Whether it plays a card or puts a hand down. A gift is no turn."""
    return isinstance(event, Moved) and not event.move.startswith(GIVE)


def undone(events: Sequence[Event]) -> set[int]:
    """The indexes of the turns that were taken back, and of the deals and gifts after those."""
    standing: list[int] = []
    gone = set()
    for index, event in enumerate(events):
        if isinstance(event, Dealt | Moved):
            standing.append(index)
        turns = event.turns if isinstance(event, TakenBack) else 0
        while turns:
            last = standing.pop()
            gone.add(last)
            turns -= is_turn(events[last])
    return gone


def standing_deals(events: Sequence[Event]) -> list[Dealt]:
    """Each deal once, though one that a take-back undid was dealt again."""
    gone = undone(events)
    return [event for at, event in enumerate(events) if isinstance(event, Dealt) and at not in gone]
