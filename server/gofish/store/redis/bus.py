"""What processes that share a Redis tell each other: new records, presence and table talk.

Pub/sub only makes things prompt. It loses messages while a connection is down, so each
subscription, first or renewed, has its room read the store again; and an append names its
position, so a room that has missed something cannot write.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

import redis
from redis.asyncio.client import PubSub
from redis.exceptions import MovedError

from gofish.store.contract import Follower, StoreDown
from gofish.store.redis.link import NOTICE, PRESENCE, RECORD, SIGNAL, Link, key_of
from gofish.store.redis.store import read_records

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 0.75
_LEASE_SECONDS = 3
_RETRY_SECONDS = 0.25
_REPLICA_CHECK_SECONDS = 0.5
_PRESENCE_MS = 3_600_000

# One lease a process, not one a table, so that an idle table still costs nothing. It goes by
# Redis's clock, which all processes share. Returns the processes that are alive.
_RENEW_LEASE = """
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
return redis.call('ZRANGE', KEYS[1], 0, -1)
"""
# Returns how many heard of a change (-1 for no change), and everyone's attendance. It reads first:
# while a slot is moving, a key that has been emptied may not be touched again.
_EXCHANGE = """
local all, listeners = redis.call('HGETALL', KEYS[1]), -1
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then
    if ARGV[2] ~= '' then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
    redis.call('PEXPIRE', KEYS[1], ARGV[3])
    if ARGV[2] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) end
    listeners = redis.call(ARGV[4], ARGV[5], ARGV[6])
end
return {listeners, all}
"""


class RedisBus:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._followers: dict[bytes, Follower] = {}
        self._codes: dict[bytes, str] = {}
        self._pending: set[bytes] = set()
        """Channels to subscribe to, or to unsubscribe from."""
        self._unconfirmed: set[bytes] = set()
        """Channels that Redis has not granted, or has taken back, as it does when a slot moves."""
        self._has_pending = asyncio.Event()
        self._alive: set[bytes] = set()
        self._peers: dict[bytes, set[bytes]] = {}
        """For each followed channel, the other processes that have left presence there."""
        self._left: set[str] = set()
        """The tables that we have left, at which Redis may still have our attendance."""
        self._heard_at = 0.0
        self.is_cut_off = False
        self._has_tried = False
        """Until then, a table that was handed over stays as it was: stalled, or not."""
        self._is_stopped = False

    @property
    def missing_replicas(self) -> int:
        return int(self._link.node.is_missing_replica)

    def follow(self, code: str, follower: Follower) -> None:
        channel = self._link.channel_of(code)
        self._followers[channel], self._codes[channel] = follower, code
        self._resubscribe(channel)
        if self._has_tried:
            follower.hear_of_outage(self.is_cut_off)

    def unfollow(self, code: str) -> None:
        self._drop(self._link.channel_of(code))
        self._left.add(code)

    def hand_over(self, bus_of: Callable[[str], "RedisBus"]) -> None:
        """Pass on the tables that now belong to another shard."""
        for code in [code for code in self._left if bus_of(code) is not self]:
            self._left.remove(code)
            bus_of(code)._left.add(code)
        for channel, code in list(self._codes.items()):
            if bus_of(code) is not self:
                bus_of(code).follow(code, self._drop(channel))

    async def exchange(self, code: str, attendance: bytes) -> list[bytes]:
        link, channel = self._link, self._link.channel_of(code)
        pairs = await self._set_attendance(code, attendance)
        others: dict[bytes, bytes] = dict(zip(pairs[::2], pairs[1::2], strict=True))
        others.pop(link.process, None)
        if others.keys() - self._alive - self._peers.get(channel, set()):
            # It is dead, or it started after our last heartbeat.
            await self._heartbeat()
        if channel in self._followers:
            self._peers[channel] = set(others)
        return [theirs for process, theirs in others.items() if process in self._alive]

    async def signal(self, code: str, body: bytes) -> None:
        link = self._link
        await link.call(link.publish, link.channel_of(code), link.process + SIGNAL + body)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._reconnect_until_stopped())
            while not self._is_stopped:
                await self._link.node.check_replica(f"{self._link.leases_key}:replicated")
                await asyncio.sleep(_REPLICA_CHECK_SECONDS)

    def stop(self) -> None:
        """Stop, but leave the lease to the bus that takes this one's place."""
        self._is_stopped = True

    async def resign(self) -> None:
        self.stop()
        with suppress(StoreDown):
            await self._link.call("ZREM", self._link.leases_key, self._link.process)

    async def _reconnect_until_stopped(self) -> None:
        # Not by cancellation alone: a task group drops one that coincides with an error.
        while not self._is_stopped:
            pubsub = self._link.node.client.pubsub()
            try:
                await self._stay_connected(pubsub)
            except* (redis.RedisError, OSError, StoreDown):
                self._set_cut_off(True)
            finally:
                await pubsub.aclose()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _stay_connected(self, pubsub: PubSub) -> None:
        await self._link.subscribe(pubsub, [self._link.own_channel])
        await self._heartbeat()
        self._heard_at = time.monotonic()
        self._set_cut_off(False)
        self._pending = set(self._followers)
        self._has_pending.set()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen(pubsub, tasks))
            tasks.create_task(self._update_subscriptions(pubsub))
            while True:
                await asyncio.sleep(_HEARTBEAT_SECONDS)
                # Each heartbeat comes back on our own channel, unless that connection has died.
                if time.monotonic() - self._heard_at > _LEASE_SECONDS:
                    raise StoreDown("pub/sub has gone quiet")
                await self._heartbeat()
                for channel in self._unconfirmed:
                    self._resubscribe(channel)
                await asyncio.gather(*map(self._withdraw, self._left))

    async def _set_attendance(self, code: str, attendance: bytes) -> list[bytes]:
        link, channel = self._link, self._link.channel_of(code)
        news = link.publish, channel, link.process + PRESENCE
        arguments = key_of(code, "presence"), link.process, attendance, _PRESENCE_MS, *news
        listeners, pairs = await link.call("EVAL", _EXCHANGE, 1, *arguments)
        if not listeners:
            await link.republish(code)
        return list(pairs)

    async def _withdraw(self, code: str) -> None:
        self._left.discard(code)
        try:
            if self._link.channel_of(code) not in self._followers:
                await self._set_attendance(code, b"")
        except (StoreDown, asyncio.CancelledError):
            self._left.add(code)
            raise

    def _drop(self, channel: bytes) -> Follower:
        del self._codes[channel]
        self._peers.pop(channel, None)
        self._unconfirmed.discard(channel)
        self._resubscribe(channel)
        return self._followers.pop(channel)

    def _resubscribe(self, channel: bytes) -> None:
        self._pending.add(channel)
        self._has_pending.set()

    async def _heartbeat(self) -> None:
        if self._is_stopped:
            raise StoreDown("this bus has stopped")
        link = self._link
        alive, _ = await asyncio.gather(
            link.call("EVAL", _RENEW_LEASE, 1, link.leases_key, link.process, _LEASE_SECONDS),
            link.call(link.publish, link.own_channel, link.process),
        )
        changed, self._alive = self._alive.symmetric_difference(alive), set(alive)
        for channel, processes in list(self._peers.items()) if changed else []:
            if processes & changed:
                self._followers[channel].hear_of_change()

    async def _update_subscriptions(self, pubsub: PubSub) -> None:
        task = asyncio.current_task()
        # On Python 3.11, redis-py drops a cancellation that comes just as its write ends.
        while task and not task.cancelling():
            await self._has_pending.wait()
            self._has_pending.clear()
            channels, self._pending = self._pending, set()
            wanted = {channel for channel in channels if channel in self._followers}
            self._unconfirmed |= wanted
            await self._link.subscribe(pubsub, wanted)
            await self._link.unsubscribe(pubsub, channels - wanted)

    async def _listen(self, pubsub: PubSub, tasks: asyncio.TaskGroup) -> None:
        while pubsub.subscribed:
            # A channel that has moved stays unconfirmed, until it is handed over.
            with suppress(MovedError):
                async for message in pubsub.listen():
                    self._hear(message["type"], message["channel"], message["data"], tasks)

    def _hear(self, kind: str, channel: bytes, data: bytes, tasks: asyncio.TaskGroup) -> None:
        self._heard_at = time.monotonic()
        if follower := self._followers.get(channel):
            if kind in ("message", "smessage"):
                self._deliver(channel, data, tasks)
            elif kind in ("subscribe", "ssubscribe"):
                self._unconfirmed.discard(channel)
                follower.hear_of_gap()
            else:
                self._unconfirmed.add(channel)

    def _deliver(self, channel: bytes, data: bytes, tasks: asyncio.TaskGroup) -> None:
        follower, size = self._followers[channel], len(self._link.process)
        sender, kind, body = data[:size], data[size : size + 1], data[size + 1 :]
        if kind == RECORD:
            position, _, record = body.partition(b" ")
            follower.hear_record(int(position), record)
        elif kind == NOTICE and not data.startswith(self._link.notice_prefix):
            tasks.create_task(self._fetch(self._codes[channel], int(body.split()[-1])))
        elif sender == self._link.process:
            return
        elif kind == SIGNAL:
            follower.hear_signal(body)
        else:
            follower.hear_of_change()

    async def _fetch(self, code: str, position: int) -> None:
        """Passes on the record that a notice named, once a replica has it."""
        bodies = []
        with suppress(StoreDown):
            bodies = await read_records(self._link, code, position, 1)
        if follower := self._followers.get(self._link.channel_of(code)):
            if bodies:
                follower.hear_record(position, bodies[0])
            else:
                follower.hear_of_gap()

    def _set_cut_off(self, is_cut_off: bool) -> None:
        is_news = is_cut_off != self.is_cut_off
        if self._is_stopped or (self._has_tried and not is_news):
            return
        self.is_cut_off, self._has_tried = is_cut_off, True
        if is_news:
            news = "Lost touch with Redis" if is_cut_off else "Back in touch with Redis"
            log.warning(news, extra={"primary": self._link.node.name})
        for follower in list(self._followers.values()):
            follower.hear_of_outage(is_cut_off)
