"""A bus for each shard of a cluster, with each table on that of the shard that holds it."""

import asyncio

from gofish.store.contract import Follower
from gofish.store.redis.bus import RedisBus
from gofish.store.redis.cluster import Cluster

_REFRESH_SECONDS = 0.5


class ClusterBus:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._buses = {link: RedisBus(link) for link in cluster.links}

    @property
    def is_cut_off(self) -> bool:
        return all(bus.is_cut_off for bus in self._buses.values())

    @property
    def missing_replicas(self) -> int:
        return sum(bus.missing_replicas for bus in self._buses.values())

    def follow(self, code: str, follower: Follower) -> None:
        self._bus_of(code).follow(code, follower)

    def unfollow(self, code: str) -> None:
        self._bus_of(code).unfollow(code)

    async def exchange(self, code: str, attendance: bytes) -> list[bytes]:
        return await self._bus_of(code).exchange(code, attendance)

    async def signal(self, code: str, body: bytes) -> None:
        await self._bus_of(code).signal(code, body)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            running: dict[RedisBus, asyncio.Task[None]] = {}
            while True:
                for bus in self._buses.values() - running.keys():
                    running[bus] = tasks.create_task(bus.run())
                await asyncio.sleep(_REFRESH_SECONDS)
                if await self._cluster.refresh():
                    for bus in self._move_tables():
                        bus.stop()
                        running.pop(bus).cancel()
                    for node in self._cluster.drop_former_nodes():
                        tasks.create_task(node.close())

    async def resign(self) -> None:
        await asyncio.gather(*(bus.resign() for bus in self._buses.values()))

    def _bus_of(self, code: str) -> RedisBus:
        return self._buses[self._cluster.link_of(code)]

    def _move_tables(self) -> list[RedisBus]:
        """Returns the buses of the shards that are no more."""
        before = self._buses
        self._buses = {link: before.get(link) or RedisBus(link) for link in self._cluster.links}
        for bus in before.values():
            bus.hand_over(self._bus_of)
        return [bus for link, bus in before.items() if link not in self._buses]
