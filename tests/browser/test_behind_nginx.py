"""Under a sub-path, with the very configuration that the docs recommend."""

import asyncio

import httpx
import pytest
from playwright.async_api import expect

from tests.support.browser import LAN_HOST, button, host_table, join_table, my_turn_or_result, play
from tests.support.nginx import nginx
from tests.support.server import ROOT, free_port

IDLE_SECONDS = 2


@pytest.fixture
def behind_nginx(start_server, tmp_path):
    port = free_port()
    proxies = []

    def start(**settings):
        server = start_server(ping_seconds=IDLE_SECONDS / 2, **settings)
        location = (
            (ROOT / "deploy/nginx-location.conf").read_text().replace(":8000", f":{server.port}")
        )
        block = (
            f"server {{ listen 127.0.0.1:{port}; proxy_read_timeout {IDLE_SECONDS}s; {location} }}"
        )
        proxies.append(nginx(tmp_path, port, f"events {{}} http {{ access_log off; {block} }}"))
        proxies[0].__enter__()

    start.url = f"http://127.0.0.1:{port}/games/fish"
    yield start
    proxies[0].__exit__(None, None, None)


@pytest.mark.parametrize("has_public_url", [False, True])
async def test_invites_and_sockets_work_and_a_quiet_lobby_survives(
    new_page, behind_nginx, has_public_url
):
    url = behind_nginx.url
    public = url.replace("127.0.0.1", LAN_HOST) if has_public_url else url
    behind_nginx(public_url=public if has_public_url else "")
    host, guest = await new_page(), await new_page()
    sockets, failures = [], []
    for page in (host, guest):
        page.on("websocket", lambda socket: sockets.append(socket))
        page.on(
            "response", lambda response: response.status >= 400 and failures.append(response.url)
        )
    link = await host_table(host, url, "Ana")
    assert link.startswith(f"{public}/t/")
    await join_table(guest, link, "Ben")
    await asyncio.sleep(2.5 * IDLE_SECONDS)
    await button(host, "Start the game").click()
    assert await my_turn_or_result(host)
    await expect(guest.locator(".caption")).to_have_text("It is Ana’s turn.")
    assert ([socket.is_closed() for socket in sockets], failures) == ([False, False], [])


async def test_a_client_cannot_forge_its_address_through_the_proxy(behind_nginx):
    behind_nginx(trusted_proxies="127.0.0.1", tables_per_address_per_hour=1)

    async def status_from(address, forged):
        transport = httpx.AsyncHTTPTransport(local_address=address)
        async with httpx.AsyncClient(transport=transport) as client:
            headers = {"x-forwarded-for": forged}
            return (
                await client.post(f"{behind_nginx.url}/api/tables", headers=headers)
            ).status_code

    tries = [
        ("127.0.0.2", "203.0.113.1"),
        ("127.0.0.2", "203.0.113.2"),
        ("127.0.0.3", "203.0.113.1"),
    ]
    assert [await status_from(*one) for one in tries] == [201, 429, 201]


async def test_the_page_asks_for_the_passphrase_once(page, start_server):
    await page.goto(start_server(passphrase="sesame").url)
    await button(page, "Play").click()
    for typed, said in (("wrong", "needs its passphrase"), ("sesame", "not the passphrase")):
        await expect(page.locator("dialog[open]")).to_contain_text(said)
        await page.locator("dialog[open] input").fill(typed)
        await page.keyboard.press("Enter")
    await play(page, until_move=1)
    await button(page, "Home").click()
    await button(page, "New game").click()
    await page.locator("dialog").get_by_role("button", name="New game").click()
    assert await my_turn_or_result(page)


async def test_a_mistyped_address_says_so_and_leads_home(page, behind_nginx):
    url = behind_nginx.url
    behind_nginx(public_url=url)
    for path in ("/nothing", "/r/nothing/", "/a/b/c/d"):
        assert (await page.goto(url + path)).status == 404
        await expect(page.locator(".lead")).to_have_text("There is nothing at this address.")
        await expect(page.locator(".panel a")).to_have_attribute("href", f"{url}/")
