"""A full collection comes seldom, so what a client leaves behind must be freed without one."""

import asyncio
import gc
import signal
import sys
from unittest.mock import Mock

import pytest
from websockets.asyncio.client import ClientConnection
from websockets.frames import Opcode

from gofish.net.heartbeat import Heartbeat
from gofish.process.gc_tuning import PINGS_PER_PASS
from tests.support.client import WAIT_SECONDS, Client, eventually, http, open_table

# The real command with no collector at all. A signal makes it count what clients leave behind.
WITHOUT_A_COLLECTOR = """
import gc, signal
gc.disable()
gc.freeze = lambda: None
kinds = {"Room", "Table", "Driver", "Session", "Request"}
kinds |= {"HttpConnection", "H11Protocol", "WebSocket", "ServerProtocol"}
count = lambda: sum(type(found).__name__ in kinds for found in gc.get_objects())
signal.signal(signal.SIGUSR1, lambda *_: print(count(), flush=True))
from gofish.cli import main
main()
"""


@pytest.fixture
def server(start_server):
    command = [sys.executable, "-c", WITHOUT_A_COLLECTOR]
    return start_server(command=command, idle_seconds=0.1, max_watchers=1)


async def is_empty(server):
    server.process.send_signal(signal.SIGUSR1)
    return server.process.stdout.readline() == "0\n"


async def test_a_game_that_was_played_and_left_needs_no_collector(server):
    me = await Client.enter(server.url, await open_table(server.url))
    await me.play()
    assert not await is_empty(server)
    await me.close()
    await eventually(lambda: is_empty(server))


async def test_those_who_were_refused_need_no_collector(server):
    tables, as_json = f"{server.url}/api/tables", {"Content-Type": "application/json"}
    assert (await http.post(tables, content=b"{", headers=as_json)).status_code == 422
    assert (await http.post(tables, content=b'"\xff"', headers=as_json)).status_code == 400
    keyless = {"Connection": "upgrade", "Upgrade": "websocket"}
    assert (await http.get(f"{server.url}/ws/CCCCCC", headers=keyless)).status_code == 400

    code = (await open_table(server.url, mode="friends"))["code"]
    watcher = await Client.enter(server.url, {"code": code})
    one_too_many = await Client.connect(server.url, code)
    await one_too_many.send(type="hello")
    assert await one_too_many.error() == "table_full"
    await one_too_many.close()
    await watcher.socket.send(b"\xff", text=True)
    assert await watcher.closed() == 1007
    await eventually(lambda: is_empty(server))


async def test_a_socket_that_was_pinged_until_it_fell_silent_needs_no_collector(start_server):
    command = [sys.executable, "-c", WITHOUT_A_COLLECTOR]
    server = start_server(command=command, idle_seconds=0.1, ping_seconds=1)
    pings = asyncio.Queue()

    class NotingPings(ClientConnection):
        def process_event(self, event):
            if getattr(event, "opcode", None) is Opcode.PING:
                pings.put_nowait(event)
            super().process_event(event)

    ticket = await open_table(server.url)
    me = await Client.enter(server.url, ticket, create_connection=NotingPings, ping_interval=None)
    for _ in range(2):
        await asyncio.wait_for(pings.get(), WAIT_SECONDS)
    assert not await is_empty(server)
    me.socket.transport.pause_reading()
    await eventually(lambda: is_empty(server))
    me.socket.transport.abort()


async def test_what_pings_replace_does_not_pile_up_among_the_young():
    heartbeat = Heartbeat(interval=60)
    sockets = [Mock(quiet_for=lambda now: 60) for _ in range(PINGS_PER_PASS)]
    gc.disable()
    try:
        lasting = []
        for socket in sockets:
            heartbeat.watch(socket)
            socket.ping.assert_called_once()
        assert not any(young is lasting for age in (0, 1) for young in gc.get_objects(age))
    finally:
        gc.enable()
