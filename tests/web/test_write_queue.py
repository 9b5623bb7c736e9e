"""Messages keep their order, and wait for the end of the loop's pass only on a busy server."""

import asyncio
from unittest.mock import Mock

import pytest

from gofish.config.settings import Settings
from gofish.net.http import CONNECTION
from gofish.net.scheduler import RunQueue
from gofish.net.websocket import WebSocket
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


@pytest.mark.parametrize(("has_backlog", "at_once"), [(True, 500), (False, 0)])
async def test_a_flood_is_written_within_its_own_time_slice(has_backlog, at_once):
    run_queue, written = RunQueue(), []
    state = {CONNECTION: Mock(run_queue=run_queue)}
    socket = WebSocket(Settings(), WriteQueue(), Mock(), Mock(), Mock(), state)
    socket.connection_made(Mock(is_closing=bool, write=written.append))
    if has_backlog:
        run_queue.later(Mock())
    for _ in range(500):
        socket.send(bytes(1000))
    assert len(written) == at_once
    await asyncio.sleep(0)
    assert len(written) == 500
