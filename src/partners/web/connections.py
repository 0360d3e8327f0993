"""Uvicorn's connections, with the limits of size and time that it does not set itself."""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

HEAD_BYTES = 32_768
MESSAGE_BYTES = 4096
REQUEST_SECONDS = 30
"""For the whole of a request to arrive."""
STALL_SECONDS = 10
"""For a client to read anything of what waits for it."""
SILENCE_SECONDS = 15
"""For a socket to send a message."""
_PING = b'{"type":"ping"}'
_FRAMING_BYTES = 200_000
_UNREAD_BYTES = 1_000_000
_HEAD_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\n\r\n"


class Watched:
    transport: asyncio.Transport
    _unread = 0
    _stalled_for = 0.0

    def check(self, seconds: float) -> None:
        """Called every so many seconds. One round of all is far cheaper than a timer a message."""
        unread = self.transport.get_write_buffer_size()
        self._stalled_for = self._stalled_for + seconds if 0 < self._unread <= unread else 0.0
        self._unread = unread
        if self._stalled_for >= STALL_SECONDS:
            # Closing would wait for the client to read.
            self.transport.abort()


class HttpConnection(Watched, HttpToolsProtocol):
    _head_bytes: int | None = 0
    _framing_bytes = 0
    _arriving_for: float | None = 0.0

    def data_received(self, data: bytes) -> None:
        if self._arriving_for is None:
            self._arriving_for = 0.0
        if self._head_bytes is not None:
            room = HEAD_BYTES - self._head_bytes
            self._head_bytes += len(data)
            if len(data) > room:
                # Most of it may be the body, which only the parser can tell.
                head, data = data[:room], data[room:]
                super().data_received(head)
                if self._head_bytes is not None and self._head_bytes > HEAD_BYTES:
                    self.transport.write(_HEAD_TOO_LARGE)
                    self.transport.close()
                if self.transport.is_closing() or self.parser is None:
                    return
        else:
            self._framing_bytes += len(data)
        super().data_received(data)
        # Headers can also come after a chunked body, where nothing else would stop them.
        if self._framing_bytes > _FRAMING_BYTES:
            self.transport.abort()

    def on_body(self, body: bytes) -> None:
        self._framing_bytes -= len(body)
        super().on_body(body)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The cycle would wait for the garbage collector.
        self.parser = None  # type: ignore[assignment]

    def on_message_begin(self) -> None:
        self._arriving_for = self._arriving_for or 0.0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes, self._framing_bytes, self._arriving_for = 0, 0, None
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._arriving_for is None and self.cycle and self.cycle.response_complete:
            # An idle connection need not keep its last request in memory.
            self.cycle = self.scope = self.headers = None  # type: ignore[assignment]

    def check(self, seconds: float) -> None:
        super().check(seconds)
        if self._arriving_for is not None:
            self._arriving_for += seconds
            if self._arriving_for > REQUEST_SECONDS:
                self.transport.abort()


class SocketConnection(Watched, WebSocketsSansIOProtocol):
    """Also lets its route send and hear pings directly. Waking a task costs more than either."""

    on_ready: Callable[[], None] | None = None
    """Called when a client that had fallen behind has read what was sent."""
    on_ping: Callable[[], None] | None = None
    _silent_for = 0.0

    @property
    def ready(self) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        return is_open and self.writable.is_set()

    def send_now(self, text: bytes) -> None:
        """Only when `ready`."""
        self.conn.send_text(text)
        # All the tables of one commit then write in one burst, and wake the reader once.
        self.loop.call_soon(self._flush)

    def _flush(self) -> None:
        if (output := b"".join(self.conn.data_to_send())) and not self.transport.is_closing():
            self.transport.write(output)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["state"]["connection"] = self

    def handle_text(self, event: Frame) -> None:
        if self.on_ping and event.fin and event.data == _PING:
            self._silent_for = 0.0
            self.on_ping()
        else:
            super().handle_text(event)

    def send_receive_event_to_app(self) -> None:
        self._silent_for = 0.0
        super().send_receive_event_to_app()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_ready:
            self.loop.call_soon(self.on_ready)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if hasattr(self, "scope"):
            # The cycle would wait for the garbage collector.
            self.scope["state"].pop("connection", None)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # The protocol's own pings are answered whether or not the answers are read.
        if self.transport.get_write_buffer_size() > _UNREAD_BYTES:
            self.transport.abort()

    def check(self, seconds: float) -> None:
        super().check(seconds)
        self._silent_for += seconds
        if self._silent_for > SILENCE_SECONDS:
            self.transport.abort()
