"""A game for someone who cannot read."""

import asyncio
import json
import re

from playwright.async_api import expect

from tests.support.browser import (
    button,
    choose,
    from_menu,
    host_table,
    join_table,
    sit_at,
    stop_clock,
    ticket_of,
)
from tests.support.client import Client, post
from tests.support.little_ones import DECK, FRIENDS, LITTLE
from tests.support.speech import hear, listen, said
from tests.support.tables import plant

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
# Row by row, whether each card's top edge lies over whatever else is there.
TOP_EDGES_IN_SIGHT = """groups => Object.values(Object.groupBy(groups, (one) => one.offsetTop)).map(
    (row) => row.map((group) => {
        const {x, y, width} = group.getBoundingClientRect();
        return group.contains(document.elementFromPoint(x + width / 2, y + 8));
    }))"""
NO_TEXT = "* { color: transparent !important } text { display: none }"
# What a child could press, apart from the cards, the faces and the grown-ups' lock.
OTHER_CONTROLS = (
    "a, button:not(.group, .player, .catch, .go-fish, .lock, [data-pointed], .readouts *)"
)


async def test_a_whole_game_is_played_with_no_text_by_tapping_what_is_pointed_at(new_page, url):
    page = await new_page(bypass_csp=True, has_touch=True)
    await listen(page)
    await page.add_init_script(COUNT_NOTES)
    await page.goto(url)
    await page.add_style_tag(content=NO_TEXT)
    await button(page, "Little ones").tap()
    await page.locator(".game[data-big][data-look=creatures]").wait_for()
    me = await Client.enter(url, await ticket_of(page))
    options = me.view["options"]
    assert (options["level"], options["pace"], options["pack"]["sets"]) == ("easy", "relaxed", 6)
    await me.send(type="configure", pace="instant")

    pointed = page.locator("[data-pointed]")
    while True:
        await pointed.wait_for()
        await expect(page.locator(OTHER_CONTROLS).filter(visible=True)).to_have_count(0)
        if await page.locator(".result").count():
            break
        heard = len(await said(page))
        await pointed.tap()
        await page.wait_for_function("heard => speechSynthesis.heard.length > heard", arg=heard)
    await hear(page, "Tap to play again!")
    assert await page.evaluate("notes") > 0
    await pointed.tap()
    await expect(page.locator(".result")).to_have_count(0)
    await me.until(lambda view: view["phase"] == "over")
    kept = await page.evaluate("JSON.parse(localStorage['gofish.prefs'])")
    assert not {"sound", "speech", "bigCards", "handsOn"} & kept.keys()


async def test_a_card_says_its_name_and_the_tools_need_a_long_press(page, server):
    await listen(page)
    await page.clock.install()
    await sit_at(page, server.url, *await plant(server, DECK, **LITTLE))
    await hear(page, "Your turn!")
    assert await page.locator(".group").evaluate_all(TOP_EDGES_IN_SIGHT) == [[True] * 3] * 2
    await page.locator(".group").nth(1).click()
    await page.locator(".player[data-pointed]").wait_for()
    await hear(page, "Tap a face.")
    assert (await said(page))[-2:] == ["crab!", "Who has crabs? Tap a face."]

    await page.evaluate("history.back()")
    await expect(page.locator(".toast")).to_contain_text("hold the lock")
    await page.wait_for_function("() => history.state.classic")
    await expect(page.locator(".player[data-pointed]")).to_be_visible()

    await stop_clock(page)
    lock = page.locator(".lock")
    await lock.click(click_count=3)
    await page.clock.run_for(3000)
    await expect(button(page, "Home")).to_have_count(0)
    await page.mouse.down()
    await page.clock.run_for(2100)
    await page.mouse.up()
    await expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    await page.clock.run_for(15_000)
    await lock.press("Enter")
    await button(page, "Sound").press("Enter")
    heard = await said(page)
    await page.locator(".group").first.click()
    await expect(page.locator(".caption")).to_contain_text("starfish")
    assert await said(page) == heard
    await page.evaluate("history.back()")
    await page.locator(".resume", has_text="Little ones").wait_for()


async def test_what_is_chosen_for_a_child_leaves_the_grown_ups_games_alone(page, url):
    slow_part = asyncio.Queue()
    await page.route("**/js/hands-on.js", lambda route: slow_part.put_nowait(route))
    await page.goto(url)
    await button(page, "Little ones").click()
    await page.locator(".game").wait_for()
    assert await page.locator(".bar :is(a, button)").count() == 0
    await (await slow_part.get()).continue_()
    await page.locator(".lock").press("Enter")
    await button(page, "Menu").press("Enter")
    await choose(page, "Pace", "Fast")
    await expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    await button(page, "Settings").press("Enter")
    switch = page.get_by_role("switch", name="Hands-on play")
    await expect(switch).to_be_checked()
    for is_on in (False, True):
        await switch.press("Space")
        await expect(switch).to_be_checked(checked=is_on)
    stored = await page.evaluate("JSON.parse(localStorage['gofish.prefs'])")
    assert (stored["pace"], stored.get("handsOn")) == ("instant", None)


async def test_one_switch_in_the_lobby_sets_it_for_the_whole_table(new_page, url):
    host, child = await new_page(), await new_page()
    await join_table(child, await host_table(host, url, "Oma"), "Mia")
    await host.get_by_role("switch", name="Little ones").click()
    await expect(child.locator(".gathered .name")).to_have_text(["Oma", "Mia"])
    watcher = await Client.enter(url, {"code": host.url[-6:]})
    await watcher.until(lambda view: sum(seat.get("hands_on", 0) for seat in view["seats"]) == 2)
    await button(host, "Start the game").click()
    await child.locator(".game[data-locked][data-big][data-look=creatures]").wait_for()
    await host.locator(".lock").wait_for()


async def test_a_child_is_led_from_the_invite_to_the_table(new_page, url):
    host, child = await new_page(), await new_page(locale="de", has_touch=True)
    await listen(child)
    await host.goto(f"{url}/friends")
    await host.get_by_role("button", name="Invite a little one").click()
    await host.locator(".lobby").wait_for()
    await child.goto(host.url)
    await expect(child.get_by_role("textbox")).to_have_count(0)
    await child.get_by_role("radio", name="Fuchs").tap()
    await child.locator("[data-pointed]").tap()
    await expect(host.locator(".roster .name")).to_have_text(["Cat", "Fuchs"])
    await hear(child, "Gleich geht es los")
    await button(host, "Start the game").click()
    await child.locator(".game[data-little][data-locked]").wait_for()


async def test_a_child_is_told_when_to_wait_and_stays_locked(new_page, server, network):
    host, child = await new_page(), await new_page(locale="de", has_touch=True)
    await listen(child)
    first, second = await plant(server, DECK, **FRIENDS, **LITTLE)
    await sit_at(child, network.url, second, f"/t/{second['code']}")
    await sit_at(host, server.url, first, f"/t/{first['code']}")
    await host.locator(".group[data-pointed]").click()
    await host.locator(".player[data-pointed]").click()
    await child.locator(".summons").wait_for()
    await expect(host.locator(".caption")).to_contain_text("to answer")
    await expect(host.locator(".bubble[data-mood=ask]")).to_be_visible()
    network.cut()
    await hear(child, "hol einen Erwachsenen")

    await host.locator(".lock").press("Enter")
    await from_menu(host, "Settings")
    await host.get_by_role("switch", name="Lock the tools").click()
    await host.reload()
    await host.locator(".game[data-little]").wait_for()
    await expect(button(host, "Home")).to_be_visible()
    await expect(host.locator(".lock")).to_have_count(0)
    await expect(child.locator(".lock")).to_be_visible()


async def test_a_claim_on_a_seat_waits_behind_the_lock(page, server):
    tickets = await plant(server, DECK, **FRIENDS, **LITTLE)
    code = tickets[0]["code"]
    await sit_at(page, server.url, tickets[0], f"/t/{code}")
    await page.locator("[data-pointed]").wait_for()
    await post(server.url, f"/{code}/claims", {"seat": 0, "even_if_connected": True})
    await expect(page.get_by_text("Hold the lock to answer")).to_be_visible()
    await expect(page.locator(OTHER_CONTROLS).filter(visible=True)).to_have_count(0)
    await page.locator(".lock").press("Enter")
    await expect(button(page, "Yes, give the seat")).to_be_visible()


async def test_the_lock_and_the_pointer_outlast_turning_pairs_off_and_a_rematch(new_page, url):
    host = await new_page()
    await host.goto(f"{url}/friends")
    await host.get_by_role("button", name="Invite a little one").click()
    await host.locator("summary").click()
    pairs = host.get_by_role("switch", name=re.compile("^Pairs"))
    await pairs.click()
    await expect(pairs).not_to_be_checked()
    await button(host, "Start the game").click()
    await host.locator(".game[data-locked] .group[data-pointed]").wait_for()

    me = await Client.enter(url, await ticket_of(host, host.url[-6:]))
    assert not me.view["options"]["rules"]["pairs"]
    await me.send(type="configure", pace="instant")
    await me.play()
    await host.locator(".result [data-pointed]").click()
    await host.locator(".game[data-locked] .board [data-pointed]").wait_for()


async def test_another_pack_keeps_the_mode_and_a_child_can_ask_for_one_card_of_it(page, url):
    await page.goto(f"{url}/friends")
    await page.get_by_role("button", name="Invite a little one").click()
    await page.locator(".pack-button").click()
    await page.locator(".pack-tile", has_text="Families").click()
    await expect(page.locator(".pack-button")).to_contain_text("Families")
    await button(page, "Start the game").click()
    await page.locator(".game[data-locked] .group[data-pointed]").click()
    await page.locator(".player[data-pointed]").click()
    me = await Client.enter(url, {"code": page.url[-6:]})
    await me.until(lambda view: view["move"] > 0 or view.get("waiting"))


async def test_the_next_table_has_the_mode_that_0_2_0_stored_unless_a_pack_is_chosen(page, url):
    options = {"rules": {"pairs": True}, "pack": {"art": "creatures", "sets": 6}}
    stored = json.dumps(json.dumps({"format": 1, "options": options}))
    await page.add_init_script(f"localStorage['gofish.hosted'] ??= {stored}")
    switch = page.get_by_role("switch", name="Little ones")
    await page.goto(f"{url}/friends")
    await button(page, "Open a table").click()
    await expect(switch).to_be_checked()

    await page.goto(f"{url}/packs")
    await page.locator(".pack-tile", has_text="Make ten").click()
    await button(page, "Play with friends").click()
    await button(page, "Open a table").click()
    await expect(page.locator(".pack-button")).to_contain_text("Make ten")
    await expect(switch).not_to_be_checked()
