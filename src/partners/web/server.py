"""Runs the app on a socket."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable
from dataclasses import dataclass, field

import uvicorn
from starlette.types import ASGIApp

from partners.bots import warm_up
from partners.rules import PartnersError
from partners.storage.database import open_database
from partners.storage.sql_store import SqlStore
from partners.tables.hall import Hall, Keeping
from partners.web.addresses import LOOPBACK, Addresses
from partners.web.app import make_app
from partners.web.connections import MESSAGE_BYTES, HttpConnection, SocketConnection, Watched
from partners.web.interpreter import allow_many_sockets, keep_pauses_short
from partners.web.limits import Limits
from partners.web.logs import LogFormat, start_logging

_WARM_UP_SECONDS = 3
"""Loading the engine sooner would slow the first page, and everyone's return after a restart."""
_TICKS_A_CHECK = 10
"""Uvicorn ticks ten times a second."""


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = field(default=None, repr=False)
    public_url: str | None = None
    proxies: tuple[str, ...] = LOOPBACK
    limits: Limits = field(default_factory=Limits)
    log_format: LogFormat = "text"
    log_requests: bool = False
    metrics_token: str | None = field(default=None, repr=False)


def serve(options: Options, ready: Callable[[Addresses], None]) -> None:
    """Serves until a signal stops it. `ready` is called once connections are accepted."""
    start_logging(options.log_format)
    limits = options.limits
    with listen(options.host, options.port) as listening:
        store = SqlStore(open_database(options.database))
        addresses = Addresses(options.host, listening.getsockname()[1], options.public_url)
        hall = Hall(store, keeping=Keeping(limits.idle_days, limits.finished_days))
        app = make_app(hall, addresses, limits, options.metrics_token, options.log_requests)

        def started() -> None:
            ready(addresses)
            asyncio.get_running_loop().call_later(_WARM_UP_SECONDS, warm_up)

        try:
            run(app, listening, started, options.proxies)
        finally:
            store.close()


def run(
    app: ASGIApp,
    listening: socket.socket,
    started: Callable[[], None],
    proxies: tuple[str, ...] = LOOPBACK,
) -> None:
    """Takes over the process."""

    def tune_and_tell() -> None:
        keep_pauses_short(lambda: len(server.server_state.connections))
        started()

    server = make_server(app, tune_and_tell, proxies)
    allow_many_sockets()
    # Uvicorn raises the signal again when it has drained, which would skip closing the store.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    server.run([listening])


def make_server(
    app: ASGIApp, started: Callable[[], None], proxies: tuple[str, ...] = LOOPBACK
) -> uvicorn.Server:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            started()

        async def on_tick(self, counter: int) -> bool:
            if counter % _TICKS_A_CHECK == 0:
                for connection in tuple(self.server_state.connections):
                    if isinstance(connection, Watched):
                        connection.check(1)
            return await super().on_tick(counter)

    config = uvicorn.Config(
        app,
        http=HttpConnection,
        ws=SocketConnection,
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(proxies),
        # Longer than a proxy keeps an idle connection, or the two would race to close it.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=8,
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=None,
        # Compression costs each socket more memory than its table does.
        ws_per_message_deflate=False,
    )
    return Server(config)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listening = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        cause = os.strerror(number) if number and number > 0 else "no such address"
        raise PartnersError(
            f"cannot listen on {host}, port {port}: {cause}; choose another --host or --port"
        ) from None
    # Connections inherit this; without it each small answer could wait 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
