"""Requests share a round trip when the store is busy, and wait for nothing when it is quiet."""

import asyncio

from gofish.store.batcher import Batcher


def batcher_and_batches():
    batches = []

    def start(batch, then):
        batches.append(batch)
        asyncio.get_running_loop().call_soon(then, batch)

    return Batcher(start), batches


async def test_a_lone_request_after_a_lone_one_is_sent_in_the_same_pass():
    batcher, batches = batcher_and_batches()
    await batcher.submit("first")
    second = batcher.submit("second")
    assert batches == [["first"], ["second"]]
    assert await second == "second"


async def test_requests_that_come_together_share_a_batch_again():
    batcher, batches = batcher_and_batches()
    await batcher.submit("lone")
    for requests in ("abc", "def"):
        assert await asyncio.gather(*map(batcher.submit, requests)) == list(requests)
    assert batches == [["lone"], ["a"], ["b", "c"], ["d", "e", "f"]]
