"""What the first screen offers to go back to, and how it fills a desktop."""

import json
from datetime import datetime

from playwright.async_api import expect

from gofish.table.packs import Pack
from tests.support.browser import DESKTOP, button, my_turn_or_result, sit_at, ticket_of
from tests.support.client import open_table
from tests.support.decks import stacked
from tests.support.little_ones import DECK, LITTLE
from tests.support.tables import plant

WORDS = Pack(4, "words", title="<b>Zoo", words=(("a",), ("b",), ("c",), ("d",)))
SPILL = "document.documentElement.scrollHeight - innerHeight"


async def store(page, url, **values):
    await page.goto(f"{url}/healthz")
    stored = {f"gofish.{name}": json.dumps({"format": 1} | one) for name, one in values.items()}
    await page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)


def moment(time):
    return {"at": int(datetime.fromisoformat(time).timestamp() * 1000), "zone": 0}


def done(time):
    return moment(time) | {"game": time, "books": 3, "outcome": "lost", "expert": 4}


async def test_every_unfinished_game_is_offered_and_a_phone_still_has_room(new_page, server, url):
    page = await new_page({"width": 390, "height": 664}, reduced_motion="reduce")
    family = await open_table(url, mode="friends", name="Ana")
    expired = {"code": "CCCCCC", "token": "x", "place": "classic", "label": {"kind": "pack"}}
    won = {"game": "a", "at": 1, "table": "medium/1", "outcome": "won", "books": 7}
    await store(
        page,
        url,
        tickets={"list": [family | {"place": family["code"]}, expired]},
        history={"games": [won | {"asks": 1, "hits": 1}]},
    )
    usual = stacked("AS 2S 3S 4S 5S 6S 7S", "AH 2H 3H 4H 5H 6H 7H")
    [adult] = await plant(server, usual)
    [older] = await plant(server, usual, level="hard")
    [pack] = await plant(server, stacked("AS 2S 3S 4S AH 2H 3H 4H", sets=4), pack=WORDS)
    [child] = await plant(server, DECK, **LITTLE)
    for ticket in (older, adult, pack, child):
        await sit_at(page, url, ticket)
    await page.evaluate("sessionStorage.clear()")
    await page.goto(f"{url}/guide")
    await page.locator(".bar a").click()
    await expect(page.locator(".resume")).to_have_text(["Little ones Continue", "<b>Zoo Continue"])

    await page.locator(".home .bar button").click()
    for name in ("Deutsch", "العربية", "Español", "Français", "English"):
        await page.get_by_role("radio", name=name).click()
        await expect(page.get_by_role("radio", name=name)).to_be_checked()
        assert await page.evaluate(SPILL) <= 0, name
    await button(page, "Close").click()

    async def opens(control, ticket):
        await control.click()
        await page.locator(".game").wait_for()
        assert (await ticket_of(page))["code"] == ticket["code"]
        await button(page, "Home").click()

    await opens(button(page, "Continue your game"), adult)
    await opens(button(page, "<b>Zoo Continue"), pack)
    await page.get_by_role("button", name="Unfinished games").click()
    await expect(page.locator("dialog .resume")).to_have_count(3)
    await opens(page.locator("dialog .resume", has_text="Hard"), older)


async def test_midnight_changes_an_open_page_but_not_a_streak_that_can_be_saved(new_page, url):
    page = await new_page(timezone_id="UTC", reduced_motion="reduce")
    daily = page.get_by_role("link", name="Daily deal")
    await page.clock.install(time="2025-03-10T23:00Z")
    days = {time[:10]: done(time) for time in ("2025-03-09T12:00Z", "2025-03-10T12:00Z")}
    await store(page, url, daily={"days": days})
    await page.goto(url)
    await expect(daily).to_have_attribute("title", "Played today")
    await page.clock.fast_forward("02:00:00")
    await expect(daily.locator(".leaf")).to_have_text("11")
    assert await daily.get_attribute("title") is None

    await daily.click()
    assert await my_turn_or_result(page)
    begun = await ticket_of(page, "daily")
    await button(page, "Home").click()
    await expect(daily).to_contain_text("Continue")
    await expect(page.locator(".unfinished")).to_have_count(0)
    await page.clock.fast_forward("24:00:00")
    await expect(page.locator(".resume")).to_contain_text("Mar 11")
    await expect(page.get_by_role("img", name="2 days in a row")).to_be_visible()
    await page.locator(".resume").click()
    assert await my_turn_or_result(page)
    assert (await ticket_of(page, "daily"))["code"] == begun["code"]


async def test_the_first_screen_has_each_switch_once_and_can_turn_sea_creatures_off(new_page, url):
    page = await new_page(prefs={"pictures": True})
    await page.goto(url)
    await button(page, "Settings").click()
    switch = page.get_by_role("switch", name="Sea creatures")
    await switch.click()
    await expect(switch).not_to_be_checked()
    await button(page, "Close").click()
    await button(page, "Settings").press("Enter")
    await expect(page.locator("dialog")).to_contain_text("Learn as you play")
    await expect(switch).to_have_count(0)
    names = await page.locator(".toggle b").all_text_contents()
    assert len(names) == len(set(names))


async def test_a_desktop_has_the_pond_and_a_phones_controls(page, url):
    controls = page.locator(".home :is(a, button, input, summary):visible")
    await page.goto(url)
    await page.get_by_role("radio", name="3").click()
    await expect(page.locator(".rivals")).to_be_hidden()
    on_a_phone = await controls.count()
    await page.set_viewport_size(DESKTOP)
    await expect(page.locator(".rivals .face:visible")).to_have_count(3)
    assert (await controls.count(), await page.evaluate(SPILL)) == (on_a_phone, 0)
