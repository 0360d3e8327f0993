"""Runs the app on a socket."""

import os
import socket
from collections.abc import Callable

import uvicorn

from partners.bots import warm_up
from partners.rules import PartnersError
from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from partners.tables.hall import Hall
from partners.web.addresses import Addresses
from partners.web.app import make_app


def serve(
    host: str,
    port: int,
    database: str | None,
    public_url: str | None,
    ready: Callable[[Addresses], None],
) -> None:
    """Serves until a signal stops it. `ready` is called once connections are accepted."""
    with _listen(host, port) as listening:
        store = SqlStore(open_database(database))
        addresses = Addresses(host, listening.getsockname()[1], public_url)
        config = uvicorn.Config(
            make_app(Hall(store), addresses),
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=5,
            ws_max_size=4096,
            ws_ping_interval=None,
            # Compression costs each socket more memory than its table does.
            ws_per_message_deflate=False,
        )

        class Server(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                ready(addresses)
                warm_up()

        try:
            Server(config).run([listening])
        finally:
            store.close()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise PartnersError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --host or --port"
        ) from None
    # Connections inherit this; without it each small answer could wait 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
