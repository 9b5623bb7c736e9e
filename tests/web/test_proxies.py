"""Whose word is taken for a client's address."""

import pytest
from pydantic import ValidationError

from gofish.api.limits import address_of
from gofish.api.proxies import ProxyHeaders
from gofish.config.settings import Settings
from tests.support.client import Client, open_table, post


def request_from(peer, **headers):
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return {"type": "http", "client": (peer, 1), "headers": sent}


async def addresses_seen(requests, **settings):
    seen = []

    async def app(scope, receive, send):
        seen.append(address_of(scope))

    proxied = ProxyHeaders(app, Settings(trusted_proxies="10.0.0.0/8", **settings))
    for request in requests:
        await proxied(request, None, None)
    return seen


@pytest.mark.parametrize("name", ["Fly-Client-IP", "fly-client-ip", "FLY-CLIENT-IP:"])
async def test_only_the_named_header_is_believed_and_only_from_a_trusted_proxy(name):
    requests = [
        request_from("10.0.0.1", fly_client_ip="192.0.2.1", x_forwarded_for="192.0.2.2"),
        request_from("10.0.0.1", fly_client_ip="2001:db8::1"),
        request_from("10.0.0.1", x_forwarded_for="192.0.2.2"),
        request_from("172.16.0.1", fly_client_ip="192.0.2.1"),
    ]
    seen = await addresses_seen(requests, client_address_header=name)
    assert seen == ["192.0.2.1", "2001:db8::/64", "10.0.0.1", "172.16.0.1"]


async def test_by_default_no_other_header_than_forwarded_for_is_believed():
    request = request_from("10.0.0.1", x_real_ip="192.0.2.1", x_forwarded_for="192.0.2.2")
    assert await addresses_seen([request]) == ["192.0.2.2"]


@pytest.mark.parametrize("name", ["X-Real-IP, Fly-Client-IP", "X Real IP", "Forwarded"])
def test_a_header_that_cannot_be_read_is_refused(name):
    with pytest.raises(ValidationError, match="such as X-Real-IP"):
        Settings(client_address_header=name)


@pytest.mark.parametrize("proxy", ["172.18.0.1", "100.64.0.7", "fd00::1"])
async def test_an_unlisted_private_proxy_is_logged_once(caplog, proxy):
    peers = ["10.0.0.1", "9.9.9.9", proxy, proxy, "192.168.0.1"]
    forwarded = [request_from(peer, x_forwarded_for="192.0.2.1") for peer in peers]
    await addresses_seen([request_from("192.168.0.2"), *forwarded])
    [warning] = caplog.messages
    assert warning.startswith(proxy) and "GOFISH_TRUSTED_PROXIES" in warning


async def test_requests_and_sockets_are_both_counted_by_the_named_header(start_server):
    url = start_server(
        trusted_proxies="127.0.0.1",
        client_address_header="X-Real-IP",
        tables_per_address_per_hour=1,
        sockets_per_address=1,
    ).url
    ticket = await open_table(url)
    one, other = ({"x-real-ip": f"203.0.113.{n}"} for n in (1, 2))
    answers = [await post(url, "", headers=headers) for headers in (one, other, one)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    watchers = [
        await Client.enter(url, {"code": ticket["code"]}, additional_headers=headers)
        for headers in (one, other)
    ]
    second = await Client.connect(url, ticket["code"], additional_headers=one)
    assert await second.error() == "rate_limited"
    for watcher in watchers:
        await watcher.close()
