"""No waiting that a solo player did not choose."""

from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table import options
from tests.support.browser import (
    ask_for,
    button,
    card,
    my_turn_or_result,
    player,
    sit_at,
    stop_clock,
)
from tests.support.client import Client
from tests.support.decks import find_game, stacked
from tests.support.server import GOFISH
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S", "KD KC 7S 8S 9S", "2H 3H 10H JH QS", "4H 5H 6H 7H 8H", pile="AS")
# Here no computer ever asks unless it is hurried.
WITH_ENDLESS_THOUGHT = f"""
import {options.__name__} as options
options.THINKING_SECONDS["relaxed"] = 1000
from gofish.cli import main
main()
"""


async def sit_with_slow_computers(page, start_server, *game, seats):
    server = start_server(command=[GOFISH[0], "-c", WITH_ENDLESS_THOUGHT])
    [ticket] = await plant(server, *game, seats=seats, pace="relaxed")
    await sit_at(page, server.url, ticket)
    return await Client.enter(server.url, {"code": ticket["code"]})


async def test_a_tap_brings_one_ask_and_holding_runs_on_to_a_turn_that_shows_them_all(
    page, start_server
):
    watcher = await sit_with_slow_computers(page, start_server, DECK, seats=4)
    await page.keyboard.press("Space")
    await ask_for(page, "2", "Nova")
    await expect(page.locator(".nudge")).to_contain_text("Tap the water")
    await page.clock.install()
    await stop_clock(page)
    await page.locator(".pile").click()
    await watcher.until(lambda view: view["move"] == 2)
    await expect(page.locator(".nudge")).to_have_count(0)
    await page.clock.run_for(5000)
    await watcher.sync()
    assert watcher.view["move"] == 2
    await page.clock.resume()

    await card(page, "A").or_(card(page, "K")).first.focus()
    await page.keyboard.down("Space")
    await my_turn_or_result(page)
    await page.keyboard.up("Space")
    await expect(page.locator(".group[aria-pressed=true]")).to_have_count(0)
    await watcher.until(lambda view: view["turn"] == 0)
    await button(page, "Earlier").click()
    rows = page.get_by_role("list", name="Since your last turn").get_by_role("listitem")
    await expect(rows).to_have_count(watcher.view["move"] - 1)
    await expect(rows.last).to_contain_text("Nova asks")


async def test_a_player_who_is_out_skips_to_the_result(page, start_server):
    def is_out_early(game):
        return not game.result and not game.hands[0] and not game.pile and all(game.hands[1:])

    game = find_game(4, Rules(), is_out_early)
    await sit_with_slow_computers(page, start_server, *game, seats=4)
    await button(page, "Skip to the result").click()
    await page.locator(".result").wait_for()


async def test_the_next_ask_need_not_wait_for_the_last_and_pace_is_in_the_menu(page, server):
    await page.clock.install()
    [ticket] = await plant(server, DECK, seats=4, pace="relaxed")
    await sit_at(page, server.url, ticket)
    await my_turn_or_result(page)
    watcher = await Client.enter(server.url, {"code": ticket["code"]})
    # With the page's timers stopped, no animation ends by itself.
    await stop_clock(page)
    await ask_for(page, "K", "Nova")
    await watcher.until(lambda view: view["move"] == 1)
    await page.locator(".bubble").wait_for()
    await card(page, "K").click()
    await player(page, "Juno").click()
    # The kings are still on show, but they are a book by now.
    await expect(button(page, "Ask")).to_be_disabled()
    await card(page, "2").click()
    await button(page, "Ask").click()
    await expect(page.locator(".caption")).to_have_text("You ask Juno for twos.")
    await button(page, "Menu").press("Enter")
    await page.get_by_role("radio", name="Normal").press("Space")
    await watcher.until(lambda view: view["options"]["pace"] == "normal")
    await expect(page.get_by_role("radio", name="Normal")).to_be_checked()
