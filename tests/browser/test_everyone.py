"""Pictures, speech, the memory aid, languages, and what a phone needs."""

import re
import shutil

import pytest
from playwright.async_api import expect

from gofish.table.records import Asked
from tests.support.browser import (
    ask_for,
    button,
    card,
    choose,
    from_menu,
    hand_of,
    my_turn_or_result,
    open_log,
    play,
    sit_at,
)
from tests.support.client import http
from tests.support.decks import stacked
from tests.support.server import GOFISH, ROOT
from tests.support.speech import hear, listen, said
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S 5S 6S", "KD 2H 7S 8S 9S 10S JS", pile="AS AH")


async def sit_friends(server, pages, *asks):
    tickets = await plant(server, DECK, *asks, mode="friends", names=("Ana", "Ben"))
    for page, ticket in zip(pages, tickets, strict=False):
        await sit_at(page, server.url, ticket, f"/t/{ticket['code']}")
    return tickets


async def test_each_player_has_their_own_deck_and_language(new_page, server):
    child, grandmother = await new_page(), await new_page(locale="es-MX")
    await sit_friends(server, [child, grandmother])
    await from_menu(child, "Settings")
    await child.get_by_role("switch", name="Sea creatures").click()
    await child.keyboard.press("Escape")
    await expect(card(child, "K")).to_have_accessible_name("2 whales")
    await expect(card(child, "K").locator("text").first).to_have_text("K")
    await ask_for(child, "K")
    await expect(child.locator(".recap")).to_contain_text("You ask Ben for whales.")
    await expect((await open_log(child)).locator(".chip use")).to_have_attribute(
        "href", re.compile("creatures.svg#rank-K")
    )
    await expect(grandmother.locator(".recap p")).to_have_text(
        "Ana te pide reyes. Das un rey a Ana."
    )


async def test_the_picture_deck_has_13_different_creatures():
    drawings = re.findall(
        r'<symbol id="rank-(\w+)"[^>]*>(.+)</symbol>',
        (ROOT / "client/art/creatures.svg").read_text(),
    )
    assert len({rank for rank, _ in drawings}) == len({drawing for _, drawing in drawings}) == 13


async def test_asks_are_spoken_only_when_asked_for(page, server):
    await listen(page)
    await sit_friends(server, [page])
    await ask_for(page, "K")
    await my_turn_or_result(page)
    await from_menu(page, "Settings")
    await page.get_by_role("switch", name="Say asks aloud").click()
    await page.keyboard.press("Escape")
    await ask_for(page, "3")
    await hear(page, "Go fish!")
    assert await said(page) == ["You ask Ben for threes.", "Go fish!"]


async def test_the_memory_aid_shows_what_is_public_until_the_host_turns_it_and_the_log_off(
    new_page, server
):
    ana, ben = await new_page(prefs={"memoryAid": True}), await new_page()
    await sit_friends(
        server,
        [ana, ben],
        Asked(0, "3", 1, False),
        Asked(1, "2", 0, False),
        Asked(1, "K", 0, False),
        Asked(1, "7", 0, False),
    )
    await expect(ana.locator(".known .chip")).to_have_text(["2", "7", "K"])
    await expect(ben.locator(".known .chip")).to_have_count(0)
    await from_menu(ana, "At the table")
    await ana.get_by_role("switch", name="Log and memory aid").click()
    await expect(ana.locator(".known .chip")).to_have_count(0)
    await button(ben, "Menu").click()
    await expect(button(ben, "Settings")).to_be_visible()
    await expect(button(ben, "Asks so far")).to_have_count(0)
    await expect(ben.locator(".recap")).to_be_empty()


@pytest.mark.parametrize(
    ("locale", "direction"), [("es", "ltr"), ("fr-CA", "ltr"), ("de", "ltr"), ("ar-EG", "rtl")]
)
async def test_a_duel_plays_in_the_browsers_language_and_loads_no_other(
    new_page, url, locale, direction
):
    page = await new_page(locale=locale)
    loaded = []
    page.on("request", lambda request: loaded.extend(re.findall(r"/lang/\w+/(\w+)", request.url)))
    await page.goto(f"{url}/duel")
    await play(page)
    assert (set(loaded), await page.locator("html").get_attribute("dir")) == (
        {locale[:2]},
        direction,
    )
    assert not re.search(r"undefined|NaN|[{}|]|\bthe\b", await page.locator("#app").text_content())


async def test_switching_language_keeps_even_a_duel(page, url):
    await page.goto(f"{url}/duel")
    await play(page, until_move=2)
    hand = await hand_of(page)
    await from_menu(page, "Settings")
    await choose(page, "Language", "Deutsch")
    await expect(page.locator(".caption")).to_contain_text("Du bist dran!")
    assert await hand_of(page) == hand
    await page.goto(f"{url}/t/CCCCCC")
    await expect(page.locator(".lead")).to_contain_text("Es gibt keinen Tisch")


async def test_it_can_go_on_the_home_screen_and_invites_have_a_preview(page, url):
    await page.goto(f"{url}/t/CCCCCC")
    devtools = await page.context.new_cdp_session(page)
    found = await devtools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{url}/")
    images = [icon["url"] for icon in found["manifest"]["icons"]]
    images.append(await page.locator("meta[property='og:image']").get_attribute("content"))
    images.append(await page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href"))
    assert [(await http.get(image)).content[:4] for image in images] == [b"\x89PNG"] * 4


async def test_the_table_keeps_out_of_a_notch_and_a_home_bar(page, server):
    devtools = await page.context.new_cdp_session(page)
    await devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}}
    )
    await sit_friends(server, [page])
    top, bottom = (
        await button(page, "Menu").bounding_box(),
        await button(page, "Ask").bounding_box(),
    )
    assert top["y"] >= 47
    assert bottom["y"] + bottom["height"] <= page.viewport_size["height"] - 34


async def test_the_screen_stays_awake_only_while_a_game_is_running(page, server):
    await page.add_init_script(
        "window.locks = 0; navigator.wakeLock.request = async () => (locks++, {release: () => locks--});"
    )
    await sit_friends(server, [page])
    await page.wait_for_function("() => locks === 1")
    await button(page, "Pause").click()
    await page.wait_for_function("() => locks === 0")


LOCK_ONLY_AFTER_A_TAP = """let tapped = false;
addEventListener("pointerdown", () => { tapped = true; });
navigator.wakeLock.request = async () => {
    if (!tapped) throw new DOMException("", "NotAllowedError");
    return window.held = {};
};"""


async def test_a_wake_lock_that_was_refused_or_taken_away_is_asked_for_at_the_next_tap(
    page, server
):
    await page.add_init_script(LOCK_ONLY_AFTER_A_TAP)
    await sit_friends(server, [page])
    await my_turn_or_result(page)
    for _ in range(2):
        await page.locator(".pile").click()
        await page.wait_for_function("() => window.held")
        await page.evaluate("held.onrelease(); held = null")


FROM_ANOTHER_FOLDER = """
import pathlib, gofish.assets.files
gofish.assets.files.client_folder = lambda: pathlib.Path({folder!r})
from gofish.cli import main
main()
"""


async def test_after_an_upgrade_an_open_page_loads_the_new_client_and_keeps_its_game(
    page, start_server, tmp_path
):
    folder = shutil.copytree(ROOT / "client", tmp_path / "client")
    server = start_server(command=[GOFISH[0], "-c", FROM_ANOTHER_FOLDER.format(folder=str(folder))])
    await page.goto(server.url)
    await button(page, "Play").click()
    await my_turn_or_result(page)
    hand = await hand_of(page)
    server.stop()
    english = folder / "lang/table/en.js"
    english.write_text(english.read_text().replace("Pick a card", "Pick a new card"))
    server.start()
    await expect(page.locator(".caption")).to_contain_text("Pick a new card")
    assert await hand_of(page) == hand
