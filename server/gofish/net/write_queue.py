"""Writes the messages of one pass of the event loop together, after all of its other work.

A write runs much of the kernel's network code. Done between one table's work and the next's, it
would push the interpreter out of the processor's caches each time, and add 7% to a busy ask's CPU.

On a quiet server, waiting only costs one more pass, which may hold a flood's time slice. So after a
pass with few messages, the next ones are written at once.
"""

import asyncio

_FEW = 8
_WRITTEN_AT_ONCE = 64


class WriteQueue:
    def __init__(self) -> None:
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []
        self._left_to_write_at_once = 0

    def add(self, transport: asyncio.Transport, data: bytes) -> None:
        if not self._left_to_write_at_once:
            if not self._waiting:
                asyncio.get_running_loop().call_soon(self.flush)
            self._waiting.append((transport, data))
        elif not transport.is_closing():
            self._left_to_write_at_once -= 1
            transport.write(data)

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._left_to_write_at_once = _WRITTEN_AT_ONCE if len(waiting) <= _FEW else 0
        for transport, data in waiting:
            if not transport.is_closing():
                transport.write(data)
