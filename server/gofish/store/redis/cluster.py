"""Redis Cluster: a link to each shard, so that one that is away holds up no other.

redis-py's cluster client follows the redirections of commands. News comes over a plain connection
to each primary, since the client's own pub/sub polls them in turn.
"""

import asyncio
from bisect import bisect_right
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from random import choice
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import redis
from redis.asyncio.client import PubSub
from redis.asyncio.cluster import RedisCluster
from redis.crc import key_slot
from redis.exceptions import RedisClusterException

from gofish.store.contract import StoreDown
from gofish.store.redis.link import OPTIONS, PRESENCE, Command, RedisLink, key_of

FAILURES = (redis.RedisError, RedisClusterException, OSError)

Address = tuple[str, int]
Ranges = list[tuple[int, Address]]
"""The first slot of each range, in order, with its primary."""


class Shard(NamedTuple):
    address: Address
    tag: str
    """A hash tag that lives there. All processes pick the same, and keep their leases under it."""


def ranges_in(answer: Any, informant: str) -> Ranges:
    """From CLUSTER SLOTS, in which a node may leave out a host that is the same as its own."""
    primaries = ((first, nodes["primary"]) for (first, _), nodes in answer.items())
    return sorted((first, (host or informant, port)) for first, (host, port) in primaries)


class ShardLink(RedisLink):
    publish = "SPUBLISH"
    checks_last_record = True

    def __init__(self, url: str, process: bytes, shard: Shard, cluster: RedisCluster) -> None:
        parts, (host, port) = urlsplit(url), shard.address
        user, at, _ = parts.netloc.rpartition("@")
        place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        super().__init__(parts._replace(netloc=user + at + place).geturl(), process)
        self.shard = shard
        self.format_key = key_of(shard.tag, "format")
        self.leases_key = key_of(shard.tag, "processes")
        self._cluster = cluster

    @property
    def own_channel(self) -> bytes:
        return key_of(self.shard.tag, self.process.decode()).encode()

    def channel_of(self, code: str) -> bytes:
        return key_of(code, "news").encode()

    async def tell_again(self, code: str) -> None:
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

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        pipeline = self._cluster.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        try:
            return await pipeline.execute(raise_on_error=False)
        except FAILURES as error:
            raise StoreDown(f"{type(error).__name__} from {self.name}") from error


class Cluster:
    def __init__(self, url: str, process: bytes, ranges: Ranges) -> None:
        self._url = url
        self._process = process
        # The first address stays known, in case every node comes back under a new one.
        self._client = RedisCluster.from_url(
            url, require_full_coverage=False, dynamic_startup_nodes=False, **OPTIONS
        )
        self._links: dict[Address, ShardLink] = {}
        self._chart(ranges)

    @property
    def links(self) -> Collection[ShardLink]:
        return self._links.values()

    def link_of(self, code: str) -> ShardLink:
        return self._links[self._address_of(code)]

    async def look_again(self) -> bool:
        """Ask a primary where the slots are. True if that has changed."""
        with suppress(*FAILURES):
            await self._client.initialize()
            node = choice(self._client.get_primaries() or self._client.get_nodes())
            ranges = ranges_in(await self._client.cluster_slots(target_nodes=node), node.host)
            if ranges and ranges != self._ranges:
                self._chart(ranges)
                return True
        return False

    async def close(self) -> None:
        await asyncio.gather(*(link.close() for link in self.links))
        with suppress(*FAILURES):
            await self._client.aclose()

    def _address_of(self, code: str) -> Address:
        after = bisect_right(self._ranges, key_slot(code.encode()), key=lambda one: one[0])
        return self._ranges[after - 1][1]

    def _chart(self, ranges: Ranges) -> None:
        self._ranges = ranges
        wanted, shards = {address for _, address in ranges}, dict[Address, Shard]()
        for tag in (f"shard{number}" for number in count()):
            address = self._address_of(tag)
            shards.setdefault(address, Shard(address, tag))
            if shards.keys() == wanted:
                break
        known = {link.shard: link for link in self.links}
        self._links = {
            address: known.get(shard) or ShardLink(self._url, self._process, shard, self._client)
            for address, shard in shards.items()
        }
