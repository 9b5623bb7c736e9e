"""Reads a connection a little at a time, so that what a peer sends ahead stays in the kernel."""

import asyncio

# The loop hands over each read before it makes the next, so all connections can share this.
_buffer = memoryview(bytearray(4096))


class Reader(asyncio.BufferedProtocol):
    __slots__ = ()

    def data_received(self, data: bytes) -> None:
        raise NotImplementedError

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(_buffer[:nbytes].tobytes())
