"""Poor Wi-Fi, through a relay that the test breaks."""

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    ask_for,
    button,
    hand_of,
    my_turn_or_result,
    open_log,
    play,
    sit_at,
    stop_clock,
)
from tests.support.client import Client
from tests.support.decks import stacked
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS", pile="2H")


@pytest.fixture
async def ticket(page, server, network):
    [ticket] = await plant(server, DECK)
    await sit_at(page, network.url, ticket)
    await my_turn_or_result(page)
    return ticket


async def test_a_dropped_connection_says_so_and_returns_to_the_true_state(
    page, url, network, ticket
):
    network.cut()
    await expect(page.locator(".notices")).to_contain_text("Reconnecting")
    await expect(page.locator(".caption")).to_be_empty()
    await page.locator(".hand button").first.click()
    await expect(button(page, "Ask")).to_be_disabled()
    elsewhere = await Client.enter(url, ticket)
    await elsewhere.play(until=lambda view: view["move"] > 3 and view["turn"] == 0)
    network.mend()
    await my_turn_or_result(page)
    assert await hand_of(page) == elsewhere.view["hand"]
    await expect((await open_log(page)).locator("li")).to_have_count(elsewhere.view["move"] + 1)


@pytest.mark.parametrize("lost", [("up", "down"), ("down",)], ids=["the ask", "the answer"])
async def test_an_ask_on_a_silently_dead_connection_plays_exactly_once(
    page, url, network, ticket, lost
):
    network.swallow(*lost)
    await ask_for(page, "K")
    await expect(page.locator("[data-place=bottom] .books .chip")).to_have_text(["K"])
    assert (await Client.enter(url, ticket)).view["move"] == 1
    await expect(page.locator(".toast")).to_have_count(0)


async def test_an_ask_that_was_overtaken_is_visibly_not_played(page, url, network, ticket):
    network.swallow("up", "down")
    await ask_for(page, "K")
    elsewhere = await Client.enter(url, ticket)
    await elsewhere.send(type="ask", move=0, rank="2", target=1)
    await expect(page.locator(".toast")).to_contain_text("it was not played")
    assert (await elsewhere.sync(), elsewhere.view["move"]) == ([], 1)


async def test_a_silent_death_is_noticed_while_idle_and_a_returning_network_at_once(
    page, network, ticket
):
    await page.clock.install()
    await page.reload()
    await my_turn_or_result(page)
    await stop_clock(page, after=1)
    network.swallow("up", "down")
    network.up = False
    await page.clock.run_for(13_000)
    await expect(page.locator(".notices")).to_contain_text("Reconnecting")
    network.mend()
    # The page's timers stand still, so only the event can bring it back.
    await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.locator(".notices")).to_be_empty()


async def test_players_come_back_by_themselves_after_the_server_is_killed(page, start_server):
    server = start_server()
    await page.goto(server.url)
    await button(page, "Play").click()
    await play(page, until_move=6)
    hand = await hand_of(page)
    server.kill()
    await expect(page.locator(".notices")).to_contain_text("Reconnecting")
    server.start()
    await my_turn_or_result(page)
    assert await hand_of(page) == hand
    await play(page)
