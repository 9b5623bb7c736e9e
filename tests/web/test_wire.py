"""HTTP and WebSocket as their standards allow them, and as real programs speak them."""

import asyncio
import json
from unittest.mock import Mock

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Close, Frame, Opcode
from websockets.protocol import State

from gofish.config.settings import Settings
from gofish.net.http import CONNECTION
from gofish.net.websocket import WebSocket
from gofish.net.write_queue import WriteQueue
from tests.support.client import Client, http, open_table, post, seat_friends


def write(client, *frames):
    client.socket.transport.write(b"".join(frame.serialize(mask=True) for frame in frames))


async def test_a_post_that_offers_to_upgrade_to_http2_keeps_its_body(url):
    # What `curl --http2` sends.
    headers = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": "AA"}
    ticket = (await post(url, "", {"mode": "friends"}, headers=headers)).json()
    assert (await Client.enter(url, ticket)).view["mode"] == "friends"


async def test_a_cookie_that_the_page_allows_does_not_stop_the_socket(url):
    headers = {"cookie": "other=" + "x" * 60_000}
    assert (await http.get(url, headers=headers)).status_code == 200
    me = await Client.enter(url, await open_table(url), additional_headers=headers)
    assert me.view["you"] == 0


async def test_fragments_may_split_a_letter_and_have_a_ping_between_them(url):
    [ticket], [host] = await seat_friends(url, 1, seats=2)
    watcher = await Client.connect(url, ticket["code"])
    hello = json.dumps({"type": "hello", "name": "Zoë"}, ensure_ascii=False).encode()
    write(watcher, Frame(Opcode.TEXT, hello[:-3], fin=False))
    await asyncio.wait_for(await watcher.socket.ping(b"between"), 20)
    write(watcher, Frame(Opcode.CONT, b"", fin=False), Frame(Opcode.CONT, hello[-3:]))
    assert (await host.until(lambda view: "onlookers" in view))["onlookers"][0]["name"] == "Zoë"


async def test_a_close_is_echoed_and_what_came_before_it_is_obeyed(url):
    _, (host, guest) = await seat_friends(url, 2)
    messages = [Frame(Opcode.TEXT, b'{"type": "%b"}' % kind) for kind in (b"ping", b"leave")]
    write(guest, *messages, Frame(Opcode.CLOSE, Close(4000, "bye").serialize()))
    assert await guest.closed() == 4000
    await host.until(lambda view: view["seats"][1]["kind"] == "computer")


@pytest.mark.parametrize(
    "sent",
    [
        Frame(Opcode.TEXT, b"{}").serialize(mask=False),
        Frame(Opcode.CONT, b"{}").serialize(mask=True),
    ],
    ids=["unmasked", "a continuation of nothing"],
)
async def test_a_frame_against_the_protocol_closes_the_socket(url, sent):
    me = await Client.enter(url, await open_table(url))
    me.socket.transport.write(sent)
    assert await me.closed() == 1002


@pytest.mark.parametrize("size", [0, 125, 126, 32_768, 32_769, 65_536, 100_000])
async def test_a_message_of_any_size_arrives_whole_and_before_the_close(size):
    payload, peer = ("é" * (size // 2)).encode().rjust(size), ClientProtocol(None, state=State.OPEN)
    socket = WebSocket(Settings(), WriteQueue(), Mock(), Mock(), Mock(), {CONNECTION: Mock()})
    socket.connection_made(Mock(is_closing=bool, write=peer.receive_data))
    socket.send(payload)
    socket.close()
    *parts, close = [frame for frame in peer.events_received() if frame.opcode != Opcode.PING]
    assert b"".join(part.data for part in parts) == payload
    assert (parts[0].opcode, parts[-1].fin, close.opcode) == (Opcode.TEXT, True, Opcode.CLOSE)


async def test_a_quiet_peer_that_answers_pings_stays(start_server):
    url = start_server(ping_seconds=1).url
    me = await Client.enter(url, await open_table(url), ping_interval=None)
    await asyncio.sleep(3.2)
    assert await me.sync() == []


@pytest.mark.parametrize("version", [b"13", b"\xff\x80"])
async def test_a_handshake_that_lacks_its_key_is_refused(server, version):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        b"GET /ws/CCCCCC HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Version: %b\r\n\r\n" % version
    )
    assert (await asyncio.wait_for(reader.read(), 20)).startswith(b"HTTP/1.1 400")
    writer.close()
