"""From a code to its table, for those who are not guessing."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import HTTPConnection

from partners.tables.attendant import Attendant
from partners.tables.problems import TableError
from partners.tables.replay import FinishedGame
from partners.web.api.guard import charge_for_replay, client_of, page_request
from partners.web.api.wire import caller_of, hall_of
from partners.web.limits import LimitError


async def table_for(connection: HTTPConnection, code: str, caller: str | None = None) -> Attendant:
    """`caller` is the digest of a token that came some other way than in the header."""
    return await _find(connection, code, caller, hall_of(connection).table)


async def watched_table_for(
    connection: HTTPConnection, key: str, caller: str | None = None
) -> Attendant:
    return await _find(connection, key, caller, hall_of(connection).watched_table)


async def finished_game_for(connection: HTTPConnection, key: str) -> FinishedGame:
    return await hall_of(connection).finished_game(key, charge_for_replay(connection))


async def _find(
    connection: HTTPConnection,
    code: str,
    caller: str | None,
    look_up: Callable[[str], Awaitable[Attendant]],
) -> Attendant:
    client = client_of(connection)
    try:
        client.check("guesses")
    except LimitError:
        # A right guess must look like a wrong one. But players at the same address play on.
        with suppress(TableError):
            if caller := caller or caller_of(connection):
                attendant = await look_up(code)
                if _belongs(attendant, caller):
                    return attendant
        raise
    try:
        return await look_up(code)
    except TableError as error:
        if error.reason == "no_such_table":
            client.guessed_wrong(code)
        raise


def _belongs(attendant: Attendant, caller: str) -> bool:
    room = attendant.live.table.room
    watches = any(watcher.digest == caller for watcher in room.watchers)
    return watches or caller == room.host_digest or room.seat_of(caller) is not None


async def invitation_language(code: str) -> str | None:
    connection = HTTPConnection(page_request.get())
    try:
        return (await table_for(connection, code)).live.table.room.settings.language
    except TableError:
        return None
    except LimitError:
        # The page itself is still sent, since its script may hold a seat's token.
        connection.scope["partners.status"] = 429
        return None
