"""Lets the messages that follow from one commit be written together, after all its tables' work.

A write runs much of the kernel's network code. Done between one table's work and the next's, it
would push the interpreter out of the processor's caches each time.
"""

from asyncio import Transport


class Writes:
    """Inside a `with`, they wait for its end."""

    def __init__(self) -> None:
        self._is_holding = False
        self._held: list[tuple[Transport, bytes]] = []

    def __enter__(self) -> None:
        self._is_holding = True

    def __exit__(self, *_: object) -> None:
        self._is_holding = False
        self.flush()

    def add(self, transport: Transport, data: bytes) -> None:
        self._held.append((transport, data))
        if not self._is_holding:
            self.flush()

    def flush(self) -> None:
        held, self._held = self._held, []
        for transport, data in held:
            if not transport.is_closing():
                transport.write(data)
