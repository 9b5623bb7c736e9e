"""The bus outlasts the loss of its pub/sub connection."""

import asyncio
from contextlib import suppress
from unittest.mock import Mock

from gofish.store.redis.connect import open_redis
from gofish.store.redis.link import Link
from tests.support.client import eventually


async def test_it_reconnects_though_a_subscription_drops_its_cancellation(redis, monkeypatch):
    subscribe, follower = Link.subscribe, Mock()

    async def subscribe_as_the_connection_dies(link, pubsub, channels):
        await subscribe(link, pubsub, channels)
        if link.channel_of("CCCCCC") in channels:
            monkeypatch.undo()
            redis.client.client_kill_filter(_type="pubsub")
            with suppress(asyncio.CancelledError):
                await asyncio.Future()

    async def has_reconnected():
        return [call.args[0] for call in follower.hear_of_outage.mock_calls][-2:] == [True, False]

    monkeypatch.setattr(Link, "subscribe", subscribe_as_the_connection_dies)
    store, bus = open_redis(redis.url)
    bus.follow("CCCCCC", follower)
    running = asyncio.create_task(bus.run())
    try:
        assert await eventually(has_reconnected)
    finally:
        running.cancel()
        await asyncio.wait([running], timeout=5)
        await store.close()
