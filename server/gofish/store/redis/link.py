"""What the store and the bus share: the way to one primary, and the names that they use there."""

import secrets
from collections.abc import Collection
from typing import Any, Protocol

from redis.asyncio.client import PubSub

from gofish.store.redis.node import Node, Request

FORMAT = 1
FORMAT_KEY = "gofish:format"
# A message on a table's channel is the sender's name, one of these bytes, and then a body.
RECORD, NOTICE, PRESENCE, SIGNAL = b"R", b"N", b"P", b"S"


def key_of(code: str, part: str) -> str:
    # The braces are a hash tag, which keeps all of a table's keys in one cluster slot.
    return f"gofish:{{{code}}}:{part}"


class Topology(Protocol):
    """One server, or the shards of a cluster."""

    @property
    def links(self) -> "Collection[Link]": ...

    def link_of(self, code: str) -> "Link": ...

    async def close(self) -> None: ...


class Link:
    """`process` is this process's name among those that share the store."""

    publish = "PUBLISH"

    def __init__(self, node: Node, process: bytes) -> None:
        self.node = node
        self.process = process
        self.format_key = FORMAT_KEY
        self.leases_key = "gofish:processes"
        self._database = node.client.connection_pool.connection_kwargs.get("db", 0)
        self.disown_notices()

    @property
    def links(self) -> "Collection[Link]":
        return [self]

    def link_of(self, code: str) -> "Link":
        return self

    async def close(self) -> None:
        await self.node.close()

    @property
    def own_channel(self) -> bytes:
        return self.channel_of(f"process:{self.process.decode()}")

    def channel_of(self, code: str) -> bytes:
        # Unlike keys, channels are shared by all the databases of a server.
        return f"gofish:{self._database}:{code}".encode()

    def disown_notices(self) -> None:
        """The bus skips our own notices, but must not skip that of an append that lands late."""
        self.notice_prefix = b"%b%b%b " % (self.process, NOTICE, secrets.token_hex(4).encode())

    async def call(self, *command: str | bytes | int, replicated: bool = False) -> Any:
        """Raises StoreDown."""
        return await self.node.send(Request(command, replicated))

    async def republish(self, code: str) -> None:
        """A script's message had no listener. On one server, that means that nobody follows it."""

    async def subscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        if channels:
            await pubsub.subscribe(*channels)

    async def unsubscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        if channels:
            await pubsub.unsubscribe(*channels)
