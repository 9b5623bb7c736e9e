"""When something is in the way, the page says what, and offers a way on."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.browser import button, choose, from_menu, my_turn_or_result, sit_at
from tests.support.client import Client, open_table
from tests.support.decks import stacked
from tests.support.tables import plant


async def test_a_wait_for_the_table_ends_in_its_cause_and_a_way_home(new_page, server, url):
    stalled_routes = []

    async def with_socket(handle, cause):
        page = await new_page()
        await page.route_web_socket("**/ws/*", handle)
        await page.goto(url)
        await button(page, "Play").click()
        return page, cause

    async def down():
        page, [ticket] = await new_page(), await plant(server, stacked())
        await sit_at(page, url, ticket)
        await page.route_web_socket("**/ws/*", lambda socket: socket.close())
        await page.route("**/api/health", lambda route: route.abort())
        await page.reload()
        return page, "cannot be reached"

    async def silent(path, stalled):
        page = await new_page()
        await page.route(stalled, lambda route: stalled_routes.append(route))
        await page.goto(url + path)
        if path == "/":
            await button(page, "Play").click()
        return page, "cannot be reached"

    async def check(case):
        page, cause = await case
        await expect(page.locator(".lead")).to_contain_text(cause, timeout=30_000)
        await page.locator(".panel").get_by_role("link", name="Home").click()
        await expect(page.locator(".home")).to_be_visible()

    async def never_starts():
        page = await new_page()
        await page.route("**/main.js", lambda route: route.abort())
        await page.goto(url)
        await expect(page.get_by_text("The game has not started")).to_be_visible(timeout=30_000)

    cases = (
        with_socket(lambda socket: socket.close(), "block live games"),
        with_socket(lambda socket: None, "slow to arrive"),
        down(),
        silent("/duel", "**/api/**"),
        silent("/", "**/js/table.js"),
    )
    await asyncio.gather(*map(check, cases), never_starts())
    for route in stalled_routes:
        await route.abort()


async def test_a_page_that_cannot_start_says_so_without_its_scripts(new_page, url):
    page = await new_page(java_script_enabled=False, locale="de")
    await page.goto(url)
    await expect(page.get_by_text("Es braucht JavaScript")).to_be_visible()

    page = await new_page()
    for broken in ("**/js/shell.js", "**/lang/shell/*"):
        await page.route(broken, lambda route: route.abort())
        await page.goto(f"{url}/guide")
        await expect(page.locator("html")).to_have_attribute("data-start", "failed")
        await page.unroute(broken)
        await page.get_by_role("link", name="Try again").click()
        await expect(page.locator(".guide")).to_be_visible()
    await expect(page.locator("#plain")).to_have_count(0)

    await page.add_init_script("delete window.CSSLayerBlockRule")
    await page.goto(url)
    await expect(page.locator("html")).to_have_attribute("data-start", "too-old")
    await expect(page.get_by_text("iOS 15.4")).to_be_visible()
    await expect(page.get_by_text("Check your connection")).to_be_hidden()


async def test_a_part_or_a_language_that_fails_to_load_can_be_tried_again(page, url):
    for broken in ("**/js/table.js", "**/fr.js*"):
        await page.route(broken, lambda route: route.abort())
    await page.goto(url)
    await button(page, "Play").click()
    await expect(page.locator(".lead")).to_contain_text("did not load")
    await page.unroute("**/js/table.js")
    await button(page, "Try again").click()
    assert await my_turn_or_result(page)

    await from_menu(page, "Settings")
    await choose(page, "Language", "Français")
    await expect(page.locator(".toast")).to_contain_text("did not load")
    await expect(page.get_by_role("radio", name="English")).to_be_checked()
    await page.unroute_all()
    await choose(page, "Language", "Français")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")


async def test_a_join_whose_answers_are_lost_gets_the_same_seat(page, url):
    host = await open_table(url, mode="friends", name="Ana", seats=4)
    keys = []

    async def lose_the_first_answers(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = await route.fetch()
        if len(keys) == 2:
            await route.fulfill(status=503, json={"error": {"code": "unavailable"}})
        else:
            await (route.abort() if len(keys) < 5 else route.fulfill(response=answer))

    await page.route("**/seats", lose_the_first_answers)
    for outcome in (".toast", ".lobby"):
        await page.goto(f"{url}/t/{host['code']}")
        await page.get_by_label("Your name").fill("Ben")
        await button(page, "Sit down").click()
        await page.locator(outcome).wait_for()
    assert keys == [keys[0]] * 5 and re.fullmatch(r"[\w-]{22,128}", keys[0])
    seats = (await Client.enter(url, host)).view["seats"]
    assert [seat["name"] for seat in seats if seat["kind"] == "human"] == ["Ana", "Ben"]
    await expect(page.locator(".roster li", has_text="You")).to_contain_text("Ben")
    assert keys[0] not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")
