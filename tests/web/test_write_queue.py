"""Messages keep their order, and wait for the end of the loop's pass only on a busy server."""

import asyncio
from unittest.mock import Mock

from gofish.net.write_queue import WriteQueue


async def written_at_once(*passes):
    """Adds so many messages in each pass of the loop. Returns how many of each did not wait."""
    queue, written, at_once = WriteQueue(), [], []
    transport = Mock(is_closing=bool, write=written.append)
    for count in passes:
        before = len(written)
        for number in range(before, before + count):
            queue.add(transport, number)
        at_once.append(len(written) - before)
        await asyncio.sleep(0)
        assert written == list(range(before + count))
    return at_once


async def test_a_lone_table_seldom_waits():
    assert (await written_at_once(*[4] * 100)).count(4) > 90


async def test_a_crowd_is_written_together():
    assert (await written_at_once(4, 200, 200, 200))[2:] == [0, 0]
