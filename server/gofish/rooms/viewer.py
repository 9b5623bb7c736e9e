"""One socket at a table, and the bounded queue of what it has yet to be sent."""

import asyncio
from collections.abc import Callable

import orjson

from gofish.protocol.outbound import ServerMessage
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal


class Viewer:
    __slots__ = ("_frames", "_reader", "_size", "attendee", "closed", "limit", "on_close", "seat")

    def __init__(self, attendee: Attendee, limit: int) -> None:
        self.attendee = attendee
        self.limit = limit
        self.seat: int | None = None
        """The seat that its last message was built for."""
        self.closed = False
        self.on_close: Callable[[], None] | None = None
        self._frames: list[bytes] = []
        self._size = 0
        self._reader: asyncio.Future[None] | None = None

    def send(self, message: ServerMessage) -> None:
        """Never waits. A viewer that falls too far behind is closed, to come back afresh."""
        if self.closed:
            return
        if self._size > self.limit:
            self._frames.clear()
            self.close()
            return
        frame = orjson.dumps(message)
        self._frames.append(frame)
        self._size += len(frame)
        self._wake()

    def refuse(self, refusal: Refusal) -> None:
        self.send({"type": "error", "code": refusal.code, "message": refusal.message})

    def close(self, refusal: Refusal | None = None) -> None:
        if refusal:
            self.refuse(refusal)
        if not self.closed:
            self.closed = True
            self._wake()
            if self.on_close:
                self.on_close()

    async def take(self) -> list[bytes]:
        """Wait for frames to send. None come once the viewer is closed and drained."""
        if not self._frames and not self.closed:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        frames, self._frames, self._size = self._frames, [], 0
        return frames

    def _wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)
