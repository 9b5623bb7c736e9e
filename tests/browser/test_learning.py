"""Hints, replays, reviews, records and the teaching game."""

import re

from playwright.async_api import expect

from gofish.table.records import Asked
from tests.support.browser import (
    ask_for,
    button,
    card,
    choose,
    from_menu,
    my_turn_or_result,
    play,
    player,
    sit_at,
)
from tests.support.client import Client
from tests.support.decks import CLASSIC, find_game, stacked
from tests.support.server import gofish
from tests.support.tables import plant


async def test_a_hint_picks_the_ask_and_says_why(page, server):
    deck = stacked(
        "7S 7H 7D 2S 3S 4S 5S", "2H 8S 8H 9S 9H JS JH", "7C QS QH KS KH 10S 10H", pile="AS AH AD"
    )
    opening = [Asked(0, "3", 1, False), Asked(1, "8", 2, True), Asked(2, "7", 1, True)]
    await sit_at(page, server.url, *await plant(server, deck, *opening, seats=3))
    await button(page, "Hint").click()
    await expect(page.locator(".hint")).to_have_text(
        "Try asking Rex for sevens. Rex asked for sevens and still has them."
    )
    await expect(card(page, "7")).to_have_attribute("aria-pressed", "true")
    await expect(player(page, "Rex")).to_have_attribute("aria-pressed", "true")
    await button(page, "Ask").click()
    await expect(page.locator(".hint")).to_have_count(0)


async def test_a_result_leads_to_a_replay_a_review_and_a_file_that_verifies(page, server, tmp_path):
    deck, *asks = find_game(3, CLASSIC, lambda game: game.result and game.result["winners"] == [0])
    await sit_at(
        page, server.url, *await plant(server, deck, *asks, seats=3, level="expert", rules=CLASSIC)
    )
    await from_menu(page, "Settings")
    seal = await page.locator(".seal code").text_content()
    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="See the replay").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Replay · You win!")
    await expect(page.locator(".open-hands .card")).to_have_count(21)
    await button(page, "The end").click()
    await button(page, "Previous ask").click()
    await expect(page.locator(".told")).to_contain_text(f"Ask {len(asks) - 1} of {len(asks)}")
    await expect(page.locator(".chart [role=img] .line")).to_have_count(3)

    await choose(page, "Player", "Nova")
    await page.locator(".closing .finding").first.click()
    await expect(page.locator(".told")).to_contain_text("Nova asks")
    await expect(page.locator(".insight")).to_contain_text(
        re.compile("What Nova could know.*had at least.*sure hit")
    )

    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download the game").click()
    await (await download.value).save_as(tmp_path / "game.json")
    assert gofish("verify", tmp_path / "game.json", "--seal", seal).returncode == 0

    await page.go_back()
    await button(page, "Change the table").click()
    await page.get_by_role("link", name="Records").click()
    await expect(page.locator(".scores summary")).to_have_text(
        re.compile("^Expert · 2 computers 1 win")
    )
    await page.get_by_role("link", name="Won against Nova and Rex").click()
    await expect(page.locator(".open-hands")).to_be_visible()


async def test_an_unfinished_game_has_no_replay_page(page, server):
    [ticket] = await plant(server, stacked())
    await page.goto(f"{server.url}/r/game{ticket['code']}")
    await expect(page.locator(".lead")).to_contain_text("There is no replay here")


async def test_the_teaching_game_explains_each_thing_once_and_holds_the_computers(new_page, server):
    page = await new_page(prefs={"teach": True})
    deck = stacked("KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS", pile="AS")
    [ticket] = await plant(server, deck)
    await sit_at(page, server.url, ticket)
    tip, got_it = page.locator(".coach p"), button(page, "Got it")

    async def read(*starts):
        for start in starts:
            await expect(tip).to_contain_text(start)
            await got_it.click()
        await expect(tip).to_have_count(0)

    await read("Collect four of a kind", "On your turn")
    await ask_for(page, "K")
    await expect(tip).to_contain_text("A hit!")
    await expect(page.locator(".caption")).to_have_text("Juno gives you 2 kings.")
    await expect(page.locator(".pond .books .chip")).to_have_count(0)
    await read("A hit!", "A book is one point")
    await page.reload()
    await my_turn_or_result(page)
    await expect(tip).to_have_count(0)
    watcher = await Client.enter(server.url, ticket)
    await watcher.send(type="visible", value=False)
    await watcher.send(type="configure", pace="fast")
    await watcher.sync()
    await ask_for(page, "2")
    await expect(tip).to_contain_text("A miss")
    await page.wait_for_timeout(2500)
    assert (await watcher.sync(), watcher.view["move"]) == ([], 2)
    await got_it.click()
    await expect(tip).to_contain_text("Listen to the others")


async def test_among_friends_the_table_plays_on_and_no_stale_tip_queues_up(new_page, server):
    page = await new_page(prefs={"teach": True})
    deck = stacked("KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS")
    ana, _ = await plant(server, deck, mode="friends", names=("Ana", "Ben"))
    await sit_at(page, server.url, ana, f"/t/{ana['code']}")
    await ask_for(page, "K")
    await expect(page.locator(".pond .books .chip")).to_have_text(["K"])
    await expect(page.locator(".coach p")).to_contain_text("A hit!")
    await button(page, "Got it").click()
    await expect(page.locator(".coach p")).to_contain_text("On your turn")
    assert "book" not in await page.evaluate("JSON.parse(localStorage['gofish.coach']).taught")


async def test_a_newcomer_is_offered_the_teaching_game_and_can_finish_it(page, url):
    await page.goto(url)
    await page.get_by_role("button", name="Learn as you play").click()
    await expect(page.locator(".coach p")).to_be_visible()
    await page.add_locator_handler(
        button(page, "Got it"), lambda got_it: got_it.click(), no_wait_after=True
    )
    await play(page, until_move=12)
    assert len(await page.evaluate("JSON.parse(localStorage['gofish.coach']).taught")) >= 4
