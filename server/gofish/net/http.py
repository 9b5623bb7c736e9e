"""An HTTP connection: uvicorn's protocol, inside the bounds that it leaves open.

Closing a transport waits for its buffer to drain, which for a peer that never reads is never, so
a connection that is out of bounds is aborted.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from gofish.api.context import Context
from gofish.api.limits import network_of
from gofish.net.reader import Reader

CONNECTION = "gofish.connection"
"""Where a request's ASGI state, and the socket that it may become, find their connection."""

# A head is parsed in one go, and each line takes time.
_MOST_LINES = 1000
_SECONDS_TO_READ_AN_ANSWER = 15


class HttpConnection(Reader):
    """uvicorn passes all the arguments but `context`."""

    def __init__(
        self,
        context: Context,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        self._context = context
        self._idle_seconds = config.timeout_keep_alive
        # h11 takes pipelined requests one at a time, and keeps the body of an h2c request.
        self._http: H11Protocol | None = H11Protocol(
            config, server_state, {**app_state, CONNECTION: self}, _loop
        )
        self._deadline: asyncio.TimerHandle | None = None
        self._is_idle = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert self._http
        self._transport = cast(asyncio.Transport, transport)
        self._peer = str((transport.get_extra_info("peername") or [""])[0])
        self.run_queue = self._context.limits.scheduler["http", network_of(self._peer)]
        self._http.connection_made(self._transport)
        self._allow(self._context.settings.hello_seconds)
        if not self._context.limits.add_connection(self._peer):
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._transport.pause_reading()
        self.run_queue.run(self._parse, data)

    def pause_writing(self) -> None:
        if self._http:
            self._http.pause_writing()

    def resume_writing(self) -> None:
        if self._http:
            self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._http:
            self._http.connection_lost(exc)
        self.end()

    def answered(self) -> None:
        if self._http:
            self._is_idle = True
            self._allow(_SECONDS_TO_READ_AN_ANSWER, self._rest)

    def end(self) -> None:
        """It is closed, or has become a WebSocket."""
        if self._http and self._deadline:
            self._deadline.cancel()
            self._context.limits.drop_connection(self._peer)
        self._http = self._deadline = None

    def _parse(self, data: bytes) -> None:
        if not self._http or self._transport.is_closing():
            return
        unparsed, _ = self._http.conn.trailing_data
        is_too_long = len(unparsed) > self._context.settings.max_header_bytes
        if is_too_long or unparsed.count(b"\n") > _MOST_LINES:
            self._transport.abort()
        else:
            if self._is_idle:
                self._is_idle = False
                self._allow(self._context.settings.hello_seconds)
            self._transport.resume_reading()
            self._http.data_received(data)

    def _rest(self) -> None:
        """Only a peer that has read its answer may stay idle. uvicorn then closes it, politely."""
        self._allow(0 if self._transport.get_write_buffer_size() else self._idle_seconds)

    def _allow(self, seconds: float, then: Callable[[], None] | None = None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(
            seconds, then or self._transport.abort
        )
