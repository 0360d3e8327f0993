from typing import Annotated

import typer

from partners.cli.options import JsonOption
from partners.cli.serve import DatabaseOption, PublicUrlOption


def command(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The table's code.")],
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a new private link for each person's seat at a table.

    A last resort for players who have lost their seats. A link changes nothing until it is opened
    and confirmed; then the seat's old device is signed out, and the table is told.
    """
    import asyncio
    import json

    from partners.records.tags import printable
    from partners.storage.database import open_database
    from partners.storage.sql_store import SqlStore
    from partners.tables.rescue import new_tickets
    from partners.web.addresses import Addresses, read_public_url

    everywhere = Addresses("0.0.0.0", public_url=public_url and read_public_url(public_url))
    base = everywhere.shared_url or everywhere.local_url
    store = SqlStore(open_database(database, create=False))
    try:
        found, tickets = asyncio.run(new_tickets(store, code))
    finally:
        store.close()
    links = [
        {"seat": seat, "name": name, "link": f"{base}/t/{found}#ticket={ticket}"}
        for seat, name, ticket in tickets
    ]
    if as_json:
        print(json.dumps({"seats": links}))
        return
    for link in links:
        print(f"{link['seat']} ({printable(link['name'])}): {link['link']}")
    if not links:
        print("No person sits at that table.")
    elif not public_url:
        print(f"If the players do not use {base}, give their address with --public-url.")
