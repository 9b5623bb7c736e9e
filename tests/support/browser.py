"""Driving the pages as a person does."""

import os
import shutil

from playwright.async_api import expect

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
SIDEWAYS = {"width": 568, "height": 320}
DESKTOP = {"width": 1280, "height": 800}
TELEVISION = {"width": 1920, "height": 1080}

# Not a secure context, unlike localhost: this is what a phone on the home network gets.
LAN_HOST = "family.test"

expect.set_options(timeout=15_000)


def chromium_path():
    """The shell opens a page for half the CPU. None leaves the choice to Playwright's download."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")


async def launch(playwright):
    rules = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return await playwright.chromium.launch(
        executable_path=chromium_path(), args=[rules, "--no-proxy-server"]
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def my_turn_or_result(page):
    """Wait for either; True if it is this page's turn."""
    await page.locator(".game[data-may-ask], .result:not([hidden])").first.wait_for()
    return not await page.locator(".result").is_visible()


async def reach_first_turn(page):
    """With tips on, one holds the game if the deal has a book."""
    ready = page.locator("[data-may-ask], #tip-holds").first
    while await ready.get_attribute("id") == "tip-holds":
        await button(page, "Got it").press("Enter")


async def move_of(page):
    return int(await page.locator(".game").get_attribute("data-move"))


async def ask_by_clicking(page):
    move = await move_of(page)
    if await page.locator(".quick-asks").count():
        asks = page.locator(".quick-asks button")
        await asks.nth(move * 7 % await asks.count()).click()
    else:
        groups = page.locator(".hand button")
        await groups.nth(move * 7 % await groups.count()).click(position={"x": 10, "y": 16})
        targets = page.locator("button.player[aria-disabled=false]")
        await targets.nth(move // 3 % await targets.count()).click()
        await page.locator(".actions .primary").click()
    await expect(page.locator(".game")).not_to_have_attribute("data-move", str(move))


async def play(page, until_move=10**9):
    """Click through this page's turns, to the result or to a turn at or after a move."""
    while await my_turn_or_result(page) and await move_of(page) < until_move:
        await ask_by_clicking(page)


async def hand_of(page):
    return await page.locator(".hand .card").evaluate_all("all => all.map(c => c.dataset.card)")


async def stop_clock(page, after=2):
    """Jump the page's clock some seconds ahead, and stop it there."""
    now = await page.evaluate("Date.now() / 1000")
    # A running clock could pass the moment on a slow machine, and it cannot be paused in the past.
    await page.clock.set_fixed_time(now)
    await page.clock.pause_at(now + after)
    await page.clock.set_system_time(now + after)


async def set_hidden(page, hidden):
    """Headless Chromium never hides a tab, so this stands in for the browser."""
    await page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


async def host_table(page, url, name):
    """Open a friends table from the first screen. Returns the invite link."""
    await page.goto(url)
    await page.get_by_role("link", name="Play with friends").click()
    await page.get_by_label("Your name").fill(name)
    await button(page, "Open a table").click()
    return await page.get_by_label("Invite link", exact=True).input_value()


async def join_table(page, link, name):
    await page.goto(link)
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await page.locator(".lobby, .game").wait_for()


async def add_player(page, name):
    """Fill in the open sheet for another person on this device."""
    await page.locator("dialog").get_by_label("Their name").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.locator(".roster li", has_text=name)).to_contain_text("On this device")


async def share_device(page, url, tickets):
    """Open a table as a device on which these tickets are passed round."""
    shared = [ticket | {"shared": True, "place": ticket["code"]} for ticket in tickets]
    await page.goto(f"{url}/healthz")
    await page.evaluate(
        "list => localStorage['gofish.tickets'] = JSON.stringify({format: 1, list})", shared
    )
    await sit_at(page, url, shared[0], f"/t/{shared[0]['code']}")


async def lift_cover(page):
    """Hold the cover of a shared screen until the hand shows."""
    await page.locator(".cover.liftable").hover()
    await page.mouse.down()
    await page.locator(".hand .card").first.wait_for()
    await page.mouse.up()


async def choose(page, group, option):
    await (
        page.get_by_role("group", name=group).get_by_role("radio", name=option, exact=True).click()
    )


async def sit_at(page, url, ticket, path="/"):
    """Open a page as the holder of a ticket: the classic table, or the one at `path`."""
    place = "classic" if path == "/" else ticket["code"]
    await page.goto(f"{url}/healthz")
    await page.evaluate(
        "tab => sessionStorage['gofish.tab'] = JSON.stringify(tab)", {"format": 1, place: ticket}
    )
    await page.goto(url + path)
    await page.locator(".game, .lobby").wait_for()


async def ticket_of(page, place="classic"):
    return await page.evaluate("place => history.state[place]", place)


def card(page, rank):
    return page.locator(f".hand [data-rank='{rank}']")


def player(page, name):
    return page.locator(".player", has_text=name)


async def ask_for(page, rank, name=None):
    await page.locator(".game[data-may-ask]").wait_for()
    await card(page, rank).click(position={"x": 10, "y": 16})
    if name:
        await player(page, name).click()
    await page.locator(".actions .primary").click()


async def drag(page, source, target, *, touch=False):
    if not touch:
        return await source.drag_to(target, force=True)
    # Playwright can only tap.
    devtools = await page.context.new_cdp_session(page)
    boxes = [await one.bounding_box() for one in (source, target)]
    start, end = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in ("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", []):
        touches = {"type": f"touch{kind}", "touchPoints": points}
        await devtools.send("Input.dispatchTouchEvent", touches)
    return None


async def from_menu(page, name):
    """Press one of the tools that a table keeps in its menu."""
    await button(page, "Menu").click()
    await button(page.locator(".menu"), name).click()


async def open_log(page):
    await from_menu(page, "Asks so far")
    return page.locator("dialog .log")
