"""A table as it stands after a shuffle, so that loading it need not replay the whole game.

A bookmark is only a short cut. One that cannot be read is ignored, so its form may change.
"""

from contextlib import suppress
from dataclasses import fields

import orjson

from partners.rules import Board, Position
from partners.rules.view import Known
from partners.tables.room import Room
from partners.tables.table import Table

_PLAIN = [f.name for f in fields(Table) if f.name not in ("room", "position")]
_FORM = ["1", *_PLAIN, *(f.name for f in fields(Position))]


def write_bookmark(table: Table) -> str | None:
    """None unless this very version dealt from a new shuffle, other than the game's first."""
    position = table.position
    if position is None or table.deal_since != table.version or position.deal != 1:
        return None
    if position.shuffles < 2 or position.to_act != table.edition.seats:
        return None
    return orjson.dumps(
        {
            "form": _FORM,
            "table": {name: getattr(table, name) for name in _PLAIN},
            "room": orjson.Fragment(table.room.model_dump_json(exclude_none=True)),
            "board": str(position.board),
            "hands": position.hands,
            "stock": position.stock,
            "dealer": position.dealer,
            "shuffles": position.shuffles,
            "time_up": position.time_up,
        }
    ).decode()


def read_bookmark(text: str) -> Table | None:
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        stored = orjson.loads(text)
        if stored["form"] == _FORM:
            room, plain = Room.model_validate(stored["room"]), stored["table"]
            position = Position(
                Board.parse(stored["board"], room.settings.edition, room.settings.rules),
                tuple(map(tuple, stored["hands"])),
                ((Known(1),),) * len(stored["hands"]),
                phase="give",
                dealer=stored["dealer"],
                shuffles=stored["shuffles"],
                deal=1,
                stock=tuple(stored["stock"]),
                time_up=stored["time_up"],
            )
            plain["presence"] = {name: tuple(here) for name, here in plain["presence"].items()}
            plain["turns_by"] = tuple(plain["turns_by"])
            return Table(room, position=position, **plain)
    return None
