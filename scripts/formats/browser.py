"""Uses the site in a browser, and returns all that the browser then holds."""

import re
from typing import Any

from playwright.async_api import Locator, Page, async_playwright

from formats.tables import pass_for
from tests.support import browser
from tests.support.browser import button
from tests.support.classes import join, open_class
from tests.support.client import Client, eventually

PASSPHRASE = "sesame"


async def _read_tips(page: Page) -> None:
    """The game waits while one shows."""
    got_it = button(page, "Got it")
    await page.add_locator_handler(got_it, lambda tip: tip.click(), no_wait_after=True)


async def _download(page: Page, label: str) -> str:
    async with page.expect_download() as download:
        await button(page, label).press("Enter")
    return (await (await download.value).path()).read_text()


async def _type_pack(page: Page, url: str, text: str) -> None:
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").press("Enter")
    await page.get_by_label("Your list").fill(text)


async def _save_pack(page: Page, url: str, title: str) -> Locator:
    """Returns its place in the gallery."""
    await page.get_by_label("Name of the pack").fill(title)
    await button(page, "Save the pack").press("Enter")
    await page.goto(f"{url}/packs")
    return page.get_by_role("group", name=title)


async def _share(page: Page, url: str, pack: Locator) -> str:
    await button(pack, "Share").press("Enter")
    link = await page.get_by_role("textbox", name="Link to the pack").input_value()
    return link.removeprefix(url)


async def _make_packs(page: Page, url: str) -> dict[str, Any]:
    """One pack of each format, of which the first is edited, and a draft."""
    await _type_pack(page, url, "cat, gato\ndog, perro\nowl, buho\nbee, abeja")
    await button(await _save_pack(page, url, "Animals"), "Edit").press("Enter")
    await page.get_by_label("Your list").fill("cat, gato\ndog, perro\nowl, búho\nbee, abeja")
    first_link = await _share(page, url, await _save_pack(page, url, "Animals"))

    await _type_pack(page, url, "one = un\ntwo = deux\nfive = cinq\nten = dix\na = un")
    await page.get_by_label(re.compile("^Speak “.?one")).select_option("en")
    await page.get_by_label(re.compile("^Speak “.?un")).select_option("fr")
    link = await _share(page, url, await _save_pack(page, url, "Numbers"))
    assert "#pack=1." in first_link and "#pack=2." in link
    second = {"title": "Numbers", "link": link, "file": await _download(page, "Save as a file")}

    await _type_pack(page, url, draft := "red, rot\nblue, blau")
    return {"pack_link": first_link, "format_2_pack": second, "draft": draft}


async def _play_the_daily_deal(page: Page, url: str) -> None:
    await _read_tips(page)
    await page.goto(f"{url}/daily")
    await page.locator(".game").wait_for()
    await (await Client.enter(url, await browser.ticket_of(page, "daily"))).play()
    await page.locator(".par").wait_for()


async def _teach_a_class(page: Page, url: str) -> dict[str, str]:
    ticket = await open_class(url, passphrase=PASSPHRASE)
    await join(url, ticket["code"], "Yusuf")
    path = f"/t/{ticket['code']}"
    await page.goto(f"{url}{path}#pass={await pass_for(url, ticket)}")
    await button(page, "Carry on here").press("Enter")
    await page.get_by_text("Yusuf").first.wait_for()
    return {"path": path, "pupil": "Yusuf"}


async def _use_another_tab(page: Page, url: str) -> dict[str, Any]:
    await _play_the_daily_deal(page, url)
    saved = {**await _make_packs(page, url), "class": await _teach_a_class(page, url)}
    await page.goto(f"{url}/records")
    saved["records_file"] = await _download(page, "Save to a file")
    await page.close()
    return {**saved, "shows": {"/packs": "Animals", "/records": "Days played"}}


async def _learn_and_deal_again(page: Page, url: str) -> list[str]:
    """Finish a game, and leave the next unfinished. Returns its hand."""
    await page.goto(f"{url}/healthz")
    await page.evaluate("""localStorage["gofish.prefs"] = '{"format":1,"pace":"instant"}'""")
    await page.goto(url)
    await page.get_by_role("button", name="Learn as you play").click()
    await page.locator("dialog[open] input").fill(PASSPHRASE)
    await page.keyboard.press("Enter")
    await _read_tips(page)
    await browser.play(page)
    await button(page, "Play again").click()
    await page.locator(".game[data-may-ask]").wait_for()
    await browser.from_menu(page, "Settings")
    await browser.choose(page, "Colours", "Dark")
    return list(await browser.hand_of(page))


async def _open_friends_table(page: Page, url: str) -> str:
    """Returns its path, once the server has set its cookies."""
    await page.goto(f"{url}/friends")
    await page.get_by_label("Your name").fill("Mia")
    await button(page, "Open a table").click()
    await page.locator(".lobby").wait_for()
    code = page.url.rpartition("/")[2]

    async def has_cookies() -> bool:
        cookies = await page.context.cookies()
        is_listed = any(code in cookie["value"] for cookie in cookies)
        return is_listed and any(code in cookie["path"] for cookie in cookies)

    await eventually(has_cookies)
    return page.url.removeprefix(url)


async def browse(url: str) -> dict[str, Any]:
    """For a server that asks for `PASSPHRASE`."""
    async with async_playwright() as playwright:
        context = await (await browser.launch(playwright)).new_context(reduced_motion="reduce")
        page = await context.new_page()
        hand = await _learn_and_deal_again(page, url)
        saved = await _use_another_tab(await context.new_page(), url)
        lobby = await _open_friends_table(page, url)
        storage = await page.evaluate("({local: {...localStorage}, session: {...sessionStorage}})")
        return {
            **storage,
            **saved,
            "cookies": await context.cookies(),
            "hand": hand,
            "lobby": lobby,
        }
