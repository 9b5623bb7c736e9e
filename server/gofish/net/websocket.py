"""A WebSocket, on websockets' sans-I/O protocol. It needs no task of its own."""

import asyncio
import struct
import time
from typing import Any, Protocol, cast

from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from gofish.config.settings import Settings
from gofish.net import handshake
from gofish.net.heartbeat import Heartbeat
from gofish.net.http import CONNECTION
from gofish.net.reader import Reader
from gofish.net.scheduler import RunQueue
from gofish.net.write_queue import WriteQueue
from gofish.process.gc_tuning import drop_tracebacks

SOCKET = "gofish.socket"
"""The ASGI extension that holds a new `WebSocket`. The application listens to it, and returns."""

# Up to this multiple of the limit, a large message gets an error; past it, a close.
_OVERSIZE_FACTOR = 16
_MOST_FRAGMENTS = 1024
# As the smallest frames, this much takes about a time slice to parse.
_STEP_BYTES = 1024
_LINGER_SECONDS = 3
_SHUTDOWN_SECONDS = 1
_FRAGMENT_BYTES = 32 * 1024
# RFC 6455, section 5.2. Nearly every message takes this header, and to have websockets build it
# would add 8% to the cost of an ask.
_HEADER = struct.Struct("!BBH")
_WHOLE_TEXT = 0x81
_TWO_BYTE_LENGTH = 126


class Listener(Protocol):
    def on_message(self, message: str | None) -> None:
        """None is a binary message. The next comes only after `WebSocket.proceed`."""

    def on_close(self) -> None:
        """The last call. It comes after all that the peer sent before it left."""


class WebSocket(Reader):
    """uvicorn passes the last three arguments, and then the request as the first data."""

    def __init__(
        self,
        settings: Settings,
        writes: WriteQueue,
        heartbeat: Heartbeat,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
    ) -> None:
        app_state[CONNECTION].end()
        self._settings = settings
        self._writes = writes
        self._heartbeat = heartbeat
        self._app: Any = config.loaded_app
        self._server: Any = server_state
        usual = settings.max_message_bytes
        largest = max(usual * _OVERSIZE_FACTOR, usual + settings.max_pack_bytes)
        self._protocol = ServerProtocol(state=State.OPEN, max_size=largest)
        self._listener: Listener | None = None
        self._run_queue: RunQueue = app_state[CONNECTION].run_queue
        self._timer: asyncio.TimerHandle | None = None
        self._heard_at = 0.0
        self._largest_sent = 0
        self._unparsed = b""
        self._frames: list[Frame] = []
        """Parsed but not yet taken, the earliest last."""
        self._fragments: list[Frame] = []
        self._is_held = True
        self._is_pumping = False
        self._is_paused = False
        self._is_closed = False
        self._wants_messages = True

    def __del__(self) -> None:
        # The protocol and its parser hold each other, and a full collection may be long in coming.
        # `parser` is not public, so pyproject.toml caps websockets' version.
        self._protocol.parser.close()
        drop_tracebacks(self._protocol.parser_exc)

    # For the listener

    def listen(self, listener: Listener, run_queue: RunQueue) -> None:
        self._listener, self._run_queue = listener, run_queue
        self.proceed()

    def proceed(self) -> None:
        self._is_held = False
        if self._frames or self._unparsed or self._is_closed:
            self._pump_later()

    def send(self, text: bytes) -> None:
        if self._is_closed:
            return
        if len(text) > _FRAGMENT_BYTES:
            self._send_in_fragments(text)
        elif len(text) >= _TWO_BYTE_LENGTH:
            header = _HEADER.pack(_WHOLE_TEXT, _TWO_BYTE_LENGTH, len(text))
            self._writes.add(self._transport, header + text)
            # A write that waits counts against no time slice, so a flood's are made now.
            if self._run_queue.has_backlog:
                self._writes.flush()
        else:
            self._protocol.send_text(text)
            self._flush()

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        """The listener hears of no further message."""
        self._frames, self._wants_messages = [], False
        if not self._is_closed:
            self._protocol.send_close(code)
            self._flush()
            self._wind_down()
        self.proceed()

    # For the heartbeat

    def quiet_for(self, now: float) -> float:
        # What it has sent may be waiting for us.
        return 0 if self._unparsed else now - self._heard_at

    def ping(self) -> None:
        if not self._is_closed:
            self._protocol.send_ping(b"")
            self._flush()

    def abort(self) -> None:
        self._transport.abort()

    # For asyncio and uvicorn

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._settings.max_outbox_bytes)
        self._server.connections.add(self)

    def pause_writing(self) -> None:
        # The transport's own buffer is the outbox, so nobody ever waits for a slow peer.
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if not self._heard_at:
            self._open(data)
            return
        self._heard_at = time.monotonic()
        if self._unparsed:
            self._is_paused = True
            self._transport.pause_reading()
        self._unparsed += data
        if not self._is_pumping:
            self._is_pumping = True
            self._run_queue.run(self._pump)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        self._is_closed = True
        self._heartbeat.forget(self)
        if self._timer:
            self._timer.cancel()
        self._pump_later()

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._abort_after(_SHUTDOWN_SECONDS)

    # Reading

    def _open(self, head: bytes) -> None:
        self._heard_at = time.monotonic()
        response, scope = handshake.answer(self._protocol, head)
        self._transport.write(response.serialize())
        if response.status_code != 101:
            self._wind_down()
            self._transport.close()
            return
        self._heartbeat.watch(self)
        client = self._transport.get_extra_info("peername")
        scope |= {"client": client and client[:2], "extensions": {SOCKET: self}}
        task = asyncio.create_task(self._app(scope, None, None))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def _pump_later(self) -> None:
        if not self._is_pumping:
            self._is_pumping = True
            self._run_queue.later(self._pump)

    def _pump(self) -> None:
        """One step: parse what has come, pass on one message, or say that it is over."""
        self._is_pumping = False
        if self._unparsed and not self._frames:
            self._parse()
        if self._is_held or not self._listener:
            return
        while self._frames:
            frame = self._frames.pop()
            is_whole_text = frame.opcode is Opcode.TEXT and frame.fin
            if message := frame if is_whole_text else self._assemble(frame):
                self._deliver(message, self._listener)
                return
        if self._unparsed:
            self._pump_later()
        elif self._is_closed:
            listener, self._listener = self._listener, None
            listener.on_close()

    def _parse(self) -> None:
        protocol, data = self._protocol, self._unparsed[:_STEP_BYTES]
        self._unparsed = self._unparsed[_STEP_BYTES:]
        if self._is_paused and not (self._unparsed or self._transport.is_closing()):
            self._is_paused = False
            self._transport.resume_reading()
        protocol.receive_data(data)
        frames: list[Any] = protocol.events_received()
        self._frames = frames[::-1] if self._wants_messages else []
        self._flush()
        if protocol.close_sent:
            self._wind_down()

    def _assemble(self, frame: Frame) -> Frame | None:
        """The message that this frame completes. The protocol has dealt with pings and closes."""
        if frame.opcode >= Opcode.CLOSE:
            return None
        self._fragments.append(frame)
        if frame.fin:
            parts, self._fragments = self._fragments, []
            return Frame(parts[0].opcode, b"".join(part.data for part in parts))
        if len(self._fragments) > _MOST_FRAGMENTS:
            self._fail(CloseCode.MESSAGE_TOO_BIG)
        return None

    def _deliver(self, message: Frame, listener: Listener) -> None:
        try:
            text = str(message.data, "utf-8") if message.opcode is Opcode.TEXT else None
        except UnicodeDecodeError:
            self._fail(CloseCode.INVALID_DATA)
        else:
            self._is_held = True
            try:
                listener.on_message(text)
            except Exception:
                self.close(CloseCode.INTERNAL_ERROR)
                raise

    # Writing and ending

    def _send_in_fragments(self, text: bytes) -> None:
        """For the snapshot of a long game, which a slow link may need minutes to carry."""
        # Room for one such message, so that a peer that never reads is still dropped.
        self._largest_sent = max(self._largest_sent, len(text))
        self._transport.set_write_buffer_limits(
            self._settings.max_outbox_bytes + self._largest_sent
        )
        self._protocol.send_text(text[:_FRAGMENT_BYTES], fin=False)
        for start in range(_FRAGMENT_BYTES, len(text), _FRAGMENT_BYTES):
            # The heartbeat's own ping waits behind all this. The pongs show that it is being read.
            self._protocol.send_ping(b"")
            end = start + _FRAGMENT_BYTES
            self._protocol.send_continuation(text[start:end], fin=end >= len(text))
        self._flush()

    def _flush(self) -> None:
        if chunks := self._protocol.data_to_send():
            # Through the queue, so that it comes after any message that is waiting there.
            self._writes.add(self._transport, b"".join(chunks))
            self._writes.flush()
            if chunks[-1] == SEND_EOF and not self._transport.is_closing():
                self._transport.write_eof()

    def _fail(self, code: int) -> None:
        self._frames.clear()
        self._protocol.fail(code)
        self._flush()
        self._wind_down()

    def _wind_down(self) -> None:
        """The peer should now close the connection, but one that never reads never will."""
        if not self._is_closed:
            self._is_closed = True
            self._abort_after(_LINGER_SECONDS)
        self._pump_later()

    def _abort_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)
