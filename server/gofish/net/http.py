"""An HTTP connection: uvicorn's protocol, inside the bounds that it leaves open.

Closing a transport waits for its buffer to drain, which for a peer that never reads is never, so
a connection that is out of bounds is aborted.

`H11Protocol` is not part of uvicorn's public interface, so pyproject.toml caps uvicorn's version.
"""

import asyncio
import re
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol, cast
from urllib.parse import unquote

from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from gofish.config.settings import Settings
from gofish.net.reader import Reader
from gofish.net.scheduler import RunQueue

CONNECTION = "gofish.connection"
"""Where a request's ASGI state, and the socket that it may become, find their connection."""

# A head is parsed in one go, and each line takes time.
_MOST_LINES = 1000
_SECONDS_TO_READ_MORE = 15
# A peer that has shut only its sending side looks just like one that has left.
_SECONDS_UNTIL_GONE = 1
_ABSOLUTE_TARGET = re.compile(rb"https?://([^/]+)(.*)", re.IGNORECASE)


class ConnectionLimit(Protocol):
    def add_connection(self, peer: str) -> bool:
        """False if it is one too many. It is dropped later either way."""

    def drop_connection(self, peer: str) -> None: ...


def to_origin_form(scope: MutableMapping[str, Any]) -> None:
    """RFC 9112, section 3.2.2: a target may be a whole URL, whose host then overrules `Host`."""
    if target := _ABSOLUTE_TARGET.fullmatch(scope["raw_path"]):
        host, path = target[1], target[2] or b"/"
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        scope.update(raw_path=path, path=unquote(path), headers=[(b"host", host), *others])


class HttpConnection(Reader):
    """uvicorn passes the arguments from `config` on.

    A deadline runs whenever it is the peer's turn to send or to read, and never while it is ours.
    """

    def __init__(
        self,
        settings: Settings,
        limit: ConnectionLimit,
        run_queue_of: Callable[[str], RunQueue],
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        self._settings = settings
        self._limit = limit
        self._run_queue_of = run_queue_of
        self._loop = asyncio.get_running_loop()
        # h11 takes pipelined requests one at a time, and keeps the body of an h2c request.
        self._http: H11Protocol | None = H11Protocol(
            config, server_state, {**app_state, CONNECTION: self}, _loop
        )
        self._deadline: asyncio.TimerHandle | None = None
        self._requests_in_hand = 0
        self._is_idle = False
        self._has_sent_all = False
        self.gone: asyncio.Future[None] = self._loop.create_future()
        """Done once the peer seems to have left."""

    # For the application

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Around all that is done for one request."""
        self._requests_in_hand += 1
        self._is_idle = False
        self._cancel_deadline()
        try:
            yield
        finally:
            self._requests_in_hand -= 1
            self._is_idle = not self._requests_in_hand
            if not self._deadline:
                self.answering()
            if self._has_sent_all:
                self._loop.call_soon(self._close_unless_serving)

    @contextmanager
    def receiving(self) -> Iterator[None]:
        """Around the wait for a request's body."""
        self._allow(self._settings.hello_seconds)
        try:
            yield
        finally:
            self._cancel_deadline()

    def answering(self) -> None:
        """Call as an answer begins. From then on the peer must keep reading."""
        self._allow(_SECONDS_TO_READ_MORE, self._check_reading)

    def end(self) -> None:
        """It is closed, or has become a WebSocket."""
        if self._http:
            self._http = None
            self._cancel_deadline()
            self._limit.drop_connection(self._peer)
            self._mark_gone()

    # For asyncio

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert self._http
        self._transport = cast(asyncio.Transport, transport)
        self._peer = str((transport.get_extra_info("peername") or [""])[0])
        self.run_queue = self._run_queue_of(self._peer)
        self._http.connection_made(self._transport)
        self._allow(self._settings.hello_seconds)
        if not self._limit.add_connection(self._peer):
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._transport.pause_reading()
        self.run_queue.run(self._parse, data)

    def eof_received(self) -> bool:
        """True keeps our side open, for the answers that are still owed."""
        self._has_sent_all = True
        # A request that has only just been parsed is in hand by then.
        self._loop.call_soon(self._close_unless_serving)
        return True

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

    def _parse(self, data: bytes) -> None:
        if not self._http or self._transport.is_closing():
            return
        unparsed, _ = self._http.conn.trailing_data
        is_too_long = len(unparsed) > self._settings.max_header_bytes
        if is_too_long or unparsed.count(b"\n") > _MOST_LINES:
            self._transport.abort()
        else:
            if self._is_idle:
                self._is_idle = False
                self._allow(self._settings.hello_seconds)
            self._transport.resume_reading()
            self._http.data_received(data)

    def _close_unless_serving(self) -> None:
        if self._requests_in_hand:
            self._loop.call_later(_SECONDS_UNTIL_GONE, self._mark_gone)
        else:
            self._transport.close()

    def _mark_gone(self) -> None:
        if not self.gone.done():
            self.gone.set_result(None)

    def _check_reading(self, unsent_before: int | None = None) -> None:
        """Only a peer that has read its answer may stay idle. uvicorn then closes it, politely."""
        unsent = self._transport.get_write_buffer_size()
        if not unsent:
            self._allow(self._settings.keep_alive_seconds)
        elif unsent == unsent_before:
            self._transport.abort()
        else:
            self._allow(_SECONDS_TO_READ_MORE, partial(self._check_reading, unsent))

    def _allow(self, seconds: float, then: Callable[[], None] | None = None) -> None:
        self._cancel_deadline()
        if self._http:
            self._deadline = self._loop.call_later(seconds, then or self._transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
