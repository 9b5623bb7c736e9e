"""Redis Cluster: a link to each shard, so that one that is away holds up no other.

redis-py's cluster client will not do. It resends a redirected command on another connection than
its batch's WAIT, and its pub/sub polls the primaries in turn.
"""

import asyncio
from bisect import bisect_right
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from random import sample
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from redis.asyncio.client import PubSub
from redis.crc import key_slot

from gofish.store.contract import StoreDown
from gofish.store.redis.link import PRESENCE, Link, key_of
from gofish.store.redis.node import Node, Redirect, Request

_MOST_REDIRECTS = 5

Address = tuple[str, int]


class SlotRange(NamedTuple):
    first: int
    primary: Address
    replicas: frozenset[Address]


def parse_slots(answer: Any, asked: Address) -> list[SlotRange]:
    """From CLUSTER SLOTS, in which a node may leave out a host that is the same as its own."""
    ranges = []
    for first, _, *nodes in answer:
        primary, *replicas = [(host.decode() if host else asked[0], p) for host, p, *_ in nodes]
        ranges.append(SlotRange(first, primary, frozenset(replicas)))
    return sorted(ranges)


def address_in(url: str) -> Address:
    parts = urlsplit(url)
    return parts.hostname or "localhost", parts.port or 6379


def url_at(url: str, address: Address) -> str:
    """The same user and options, at another node."""
    parts, (host, port) = urlsplit(url), address
    user, at, _ = parts.netloc.rpartition("@")
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return parts._replace(netloc=user + at + place).geturl()


class ShardLink(Link):
    """`tag` is a hash tag that lives on this shard. Every process picks the same one."""

    publish = "SPUBLISH"

    def __init__(self, cluster: "Cluster", address: Address, tag: str) -> None:
        super().__init__(cluster.node_at(address), cluster.process)
        self.address = address
        self.tag = tag
        self.format_key = key_of(tag, "format")
        self.leases_key = key_of(tag, "processes")
        self._cluster = cluster

    @property
    def own_channel(self) -> bytes:
        return key_of(self.tag, self.process.decode()).encode()

    def channel_of(self, code: str) -> bytes:
        return key_of(code, "news").encode()

    async def call(self, *command: str | bytes | int, replicated: bool = False) -> Any:
        address, asking = self.address, False
        for _ in range(_MOST_REDIRECTS):
            try:
                node = self._cluster.node_at(address)
                return await node.send(Request(command, replicated, asking))
            except Redirect as redirect:
                address, asking = (redirect.host or address[0], redirect.port), redirect.asking
        raise StoreDown("too many redirects")

    async def republish(self, code: str) -> None:
        """While a slot moves, scripts run on its new shard, but its listeners are on the old."""
        with suppress(StoreDown):
            await self.call(self.publish, self.channel_of(code), self.process + PRESENCE)

    # A command may name the channels of only one slot.
    async def subscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        for channel in channels:
            await pubsub.ssubscribe(channel)

    async def unsubscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        for channel in channels:
            await pubsub.sunsubscribe(channel)


class Cluster:
    def __init__(
        self, url: str, process: bytes, ranges: list[SlotRange], has_replicas: bool | None
    ) -> None:
        self.process = process
        self._url = url
        self._has_replicas = has_replicas
        self._nodes: dict[Address, Node] = {}
        self._links: dict[Address, ShardLink] = {}
        self._assign_slots(ranges)

    @property
    def links(self) -> Collection[ShardLink]:
        return self._links.values()

    def link_of(self, code: str) -> ShardLink:
        return self._links[self._primary_of(code)]

    def node_at(self, address: Address) -> Node:
        if address not in self._nodes:
            # A replica that has just been promoted should have a replica in its turn.
            expected = any(node.expects_replica for node in self._nodes.values())
            self._nodes[address] = Node(url_at(self._url, address), expected or self._has_replicas)
        return self._nodes[address]

    async def refresh(self) -> bool:
        """Asks where the slots are. True if that has changed."""
        for address in self._known_addresses():
            with suppress(StoreDown):
                answer = await self.node_at(address).send(Request(("CLUSTER", "SLOTS")))
                if ranges := parse_slots(answer, address):
                    if has_changed := ranges != self._ranges:
                        self._assign_slots(ranges)
                    return has_changed
        return False

    def drop_former_nodes(self) -> list[Node]:
        """Returns them, to be closed."""
        return [self._nodes.pop(one) for one in self._nodes.keys() - self._known_addresses()]

    async def close(self) -> None:
        await asyncio.gather(*(node.close() for node in self._nodes.values()))

    def _known_addresses(self) -> list[Address]:
        """The one in the URL stays known, in case every node comes back under a new address."""
        primaries = sample(list(self._links), len(self._links))
        replicas = {replica for one in self._ranges for replica in one.replicas}
        return [*primaries, *replicas, address_in(self._url)]

    def _primary_of(self, code: str) -> Address:
        after = bisect_right(self._ranges, key_slot(code.encode()), key=lambda one: one.first)
        return self._ranges[after - 1].primary

    def _assign_slots(self, ranges: list[SlotRange]) -> None:
        self._ranges = ranges
        primaries, tags = {one.primary for one in ranges}, dict[Address, str]()
        for tag in (f"shard{number}" for number in count()):
            tags.setdefault(self._primary_of(tag), tag)
            if tags.keys() == primaries:
                break
        known = {(link.address, link.tag): link for link in self.links}
        self._links = {
            address: known.get((address, tag)) or ShardLink(self, address, tag)
            for address, tag in tags.items()
        }
