"""The tag by which a record says that a seat's player came late: `[Seated "red 57"]`.

The number counts the events (deals, gifts, turns and take-backs) that were not that player's.
"""

import re
from collections.abc import Mapping

from partners.records import Record

_TAG = "Seated"
_ENTRY = re.compile(r"([a-z]+) ([0-9]{1,9})")


def tags_for(seated_at: Mapping[str, int]) -> dict[str, str]:
    entries = [f"{seat} {index}" for seat, index in seated_at.items() if index]
    return {_TAG: ", ".join(entries)} if entries else {}


def seated_at_in(record: Record) -> dict[str, int]:
    """A tag of this name in any other form is the writer's own, and means nothing here."""
    entries = [_ENTRY.fullmatch(entry) for entry in record.tags.get(_TAG, "").split(", ")]
    seats = record.game.edition.seats
    found = {entry[1]: int(entry[2]) for entry in entries if entry and entry[1] in seats}
    return found if len(found) == len(entries) else {}
