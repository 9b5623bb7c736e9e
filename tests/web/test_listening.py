"""What differs between systems in how a server listens."""

import asyncio
import resource
import socket

import pytest

from gofish.process import listen
from tests.support.client import WAIT_SECONDS, http

REQUEST = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"


async def test_every_ipv6_address_includes_ipv4_with_its_proxies(start_server):
    server = start_server(host="::", trusted_proxies="127.0.0.1")
    for host, is_trusted in (("[::1]", False), ("127.0.0.1", True)):
        url = f"http://{host}:{server.port}/healthz"
        answer = await http.get(url, headers={"x-forwarded-proto": "https"})
        assert answer.status_code == 200
        assert ("strict-transport-security" in answer.headers) == is_trusted


async def test_nagles_algorithm_is_off_on_pythons_own_event_loop():
    assert type(asyncio.get_running_loop()).__module__.startswith("asyncio.")
    accepted = asyncio.Queue()
    [listener] = listen.listen("127.0.0.1", 0)
    async with await asyncio.start_server(lambda _, w: accepted.put_nowait(w), sock=listener):
        with socket.socket() as peer:
            peer.connect(listener.getsockname())
            writer = await accepted.get()
        option = writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        writer.close()
    assert option


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((1024, 524_288), 524_288),
        ((256, resource.RLIM_INFINITY), 10_240),
        ((60_000, resource.RLIM_INFINITY), 60_000),
    ],
    ids=["Linux", "macOS", "macOS after ulimit"],
)
def test_the_file_limit_is_raised_to_what_the_system_allows(monkeypatch, before, after):
    limits = [before]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, wanted: limits.append(wanted))
    listen.allow_many_sockets()
    assert limits[-1] == (after, before[1])


async def connection_after_one_answer(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(REQUEST)
    await reader.readuntil(b"}")
    return reader, writer


async def test_an_idle_connection_is_kept_for_as_long_as_is_set_but_a_slow_request_is_not(
    start_server,
):
    usual, brief = start_server(hello_seconds=2), start_server(keep_alive_seconds=6)
    kept, slow, closed = [await connection_after_one_answer(s) for s in (usual, usual, brief)]
    slow[1].write(REQUEST[:10])
    async with asyncio.timeout(WAIT_SECONDS):
        assert [await slow[0].read(), await closed[0].read()] == [b"", b""]
        # It is older than the one that has just had its six seconds.
        kept[1].write(REQUEST)
        assert b"200 OK" in await kept[0].readuntil(b"}")
    for _, writer in (kept, slow, closed):
        writer.close()
