"""A TCP relay on loopback that can fail as Wi-Fi does."""

import asyncio
from contextlib import suppress


class Network:
    def __init__(self, port):
        self.target = port
        self.up = True
        self.swallows = set()
        """The directions, "up" and "down", in which open connections silently lose all data."""
        self.delay = 0
        """Seconds for which data is held on its way. A cut loses what is held."""
        self.writers = []

    async def start(self):
        self.listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self.listener.sockets[0].getsockname()[1]
        return self

    def cut(self):
        self.up = False
        for writer in self.writers:
            writer.transport.abort()

    def swallow(self, *directions):
        self.swallows.update(directions)
        self.swallows = set()

    def mend(self):
        self.up = True

    async def stop(self):
        self.cut()
        self.listener.close()

    async def _relay(self, reader, writer):
        swallows = self.swallows
        with suppress(OSError):
            if self.up:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                self.writers += [writer, far_writer]
                await asyncio.gather(
                    self._copy(reader, far_writer, lambda: "up" in swallows),
                    self._copy(far_reader, writer, lambda: "down" in swallows),
                )
        writer.transport.abort()

    async def _copy(self, reader, writer, is_swallowed):
        with suppress(OSError, RuntimeError):
            while data := await reader.read(65536):
                await asyncio.sleep(self.delay)
                if not is_swallowed():
                    writer.write(data)
        if not is_swallowed():
            writer.close()
