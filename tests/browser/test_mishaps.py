"""Playing badly: refused changes, double taps, Back, and a second tab."""

import json

from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import (
    button,
    hand_of,
    host_table,
    my_turn_or_result,
    sit_at,
    stop_clock,
    ticket_of,
)
from tests.support.client import Client, http
from tests.support.decks import find_game, stacked
from tests.support.tables import plant

OVER = find_game(2, Rules(), lambda game: game.result)


async def test_a_control_shows_only_what_the_server_has_confirmed(page, url, network):
    sockets = []

    def relay(socket):
        far = socket.connect_to_server()
        sockets.append((socket, far))
        # Too many seats, so that the server refuses the whole change.
        socket.on_message(lambda text: far.send(text.replace('"rules"', '"seats":99,"rules"')))

    await page.route_web_socket("**/ws/*", relay)
    code = (await host_table(page, network.url, "Ana")).rpartition("/")[2]
    await page.get_by_text("More options").click()
    lock, pairs = (page.get_by_role("switch", name=name) for name in ("Lock the", "Pairs Two"))
    await pairs.click()
    await expect(page.locator(".toast")).to_contain_text("That did not work")
    await expect(pairs).not_to_be_checked()

    network.cut()
    await expect(page.locator(".go")).to_contain_text("Reconnecting")
    await lock.click()
    await page.get_by_role("radio", name="Easy").click()
    network.mend()
    await expect(button(page, "Start the game")).to_be_visible()
    await expect(lock).not_to_be_checked()
    await expect(page.get_by_role("radio", name="Medium")).to_be_checked()
    await lock.click()
    await expect(lock).to_be_checked()
    assert (await http.get(f"{url}/api/tables/{code}")).json()["error"]["code"] == "locked"


async def test_a_second_tap_does_no_harm(page, server, url):
    sent = []
    page.on("websocket", lambda s: s.on("framesent", lambda f: sent.append(json.loads(f)["type"])))
    await page.clock.install()

    async def tap_twice(name, outcome):
        """The second tap comes after the screen has changed, with the page's clock held still."""
        await button(page, name).first.click(trial=True)
        box = await button(page, name).first.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await stop_clock(page)
        await page.mouse.click(*spot)
        await page.locator(outcome).wait_for()
        assert (
            await page.evaluate("spot => document.elementFromPoint(...spot).id", spot) == "shield"
        )
        await page.mouse.click(*spot)
        await page.clock.resume()
        await expect(page.locator(outcome)).to_be_visible()

    await page.goto(url)
    await tap_twice("Play", ".game")
    await tap_twice("Pause", ".notice")
    await tap_twice("Menu", "dialog")
    assert [kind for kind in sent if kind in ("pause", "resume")] == ["pause"]

    # On a slow link, the second press comes before anything has changed.
    await sit_at(page, url, *await plant(server, *OVER))
    await button(page, "Play again").evaluate("again => { again.click(); again.click() }")
    await page.locator("[data-may-ask]").wait_for()
    await button(page, "Home").click()
    await page.locator(".home").wait_for()
    await host_table(page, url, "Ana")
    await button(page, "Start the game").evaluate("start => { start.click(); start.click() }")
    await page.locator("[data-may-ask]").wait_for()
    assert (sent.count("rematch"), sent.count("start")) == (1, 1)
    await expect(page.locator(".toast")).to_have_count(0)


async def test_an_unfinished_game_leads_and_is_given_up_only_on_purpose(page, server, url):
    old_result = await page.context.new_page()
    await sit_at(old_result, url, *await plant(server, *OVER))
    await page.goto(url)
    await button(page, "Play").click()
    await my_turn_or_result(page)
    hand, ticket = await hand_of(page), await ticket_of(page)
    await page.go_back()
    await old_result.reload()
    await old_result.locator(".result").wait_for()
    await page.reload()
    await expect(page.locator(".home .primary")).to_have_text("Continue your game")
    await button(page, "New game").click()
    await button(page, "Cancel").click()
    await button(page, "Continue your game").click()
    await my_turn_or_result(page)
    assert await hand_of(page) == hand

    await button(page, "Home").click()
    await button(page, "New game").click()
    await page.locator("dialog .primary").click()
    await my_turn_or_result(page)
    held = await page.evaluate("JSON.parse(localStorage['gofish.tickets']).list")
    assert [one["code"] for one in held] == [(await ticket_of(page))["code"]] != [ticket["code"]]


async def test_back_from_any_table_and_every_home_icon_reach_the_first_screen(page, server, url):
    first_screen, home = page.locator(".home"), page.locator(".bar > :first-child")
    ana, _ = await plant(server, stacked(), mode="friends", names=("Ana", "Ben"))
    [solo], [over] = await plant(server, stacked()), await plant(server, *OVER)
    for ticket, path in ((solo, "/"), (ana, f"/t/{ana['code']}"), (solo, "/duel"), (over, "/")):
        await sit_at(page, url, ticket, path)
        await page.reload()
        await page.locator(".game").wait_for()
        await page.go_back()
        await expect(first_screen).to_be_visible()
    await page.go_forward()
    await page.get_by_role("link", name="See the replay").click()
    await page.locator(".stepper").wait_for()
    await home.click()
    await expect(first_screen).to_be_visible()

    for path in ("/records", "/guide", "/friends", "/duel"):
        await sit_at(page, url, solo)
        await page.goto(url + path)
        await home.click()
        await expect(first_screen).to_be_visible()
    await sit_at(page, url, ana, f"/t/{ana['code']}")
    await home.click()
    await expect(first_screen).to_be_visible()
    assert (await Client.enter(url, ana)).view["you"] == 0
