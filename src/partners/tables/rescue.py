"""New seat links, made from outside the running server."""

import time

from partners.tables.edit import Edit
from partners.tables.live import LiveTable
from partners.tables.problems import TableError
from partners.tables.seating import new_ticket
from partners.tables.store import Store
from partners.tables.table import Moment
from partners.tables.tokens import read_code


async def new_tickets(store: Store, typed_code: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The table's code, and each person's seat, name and ticket."""
    code = read_code(typed_code)
    address = await store.find(code=code) if code else None
    if address is None:
        raise TableError("no_such_table")

    def moment() -> Moment:
        # From out here nobody is declared gone, and no clock is moved on.
        now = time.time()
        return Moment(now, frozenset(live.table.presence), up_since=now)

    def issue(edit: Edit) -> list[tuple[str, str, str]]:
        people = edit.room.people.items()
        return [(seat, player.name or "", new_ticket(edit, seat)) for seat, player in people]

    live = await LiveTable.load(store, moment, address)
    return address.code, await live.change(issue)
