import json
import re

import pytest
from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import (
    DESKTOP,
    ask_for,
    button,
    card,
    choose,
    hand_of,
    my_turn_or_result,
    open_log,
    play,
    player,
    set_hidden,
    sit_at,
    ticket_of,
)
from tests.support.client import Client
from tests.support.decks import CLASSIC, find_game, stacked
from tests.support.tables import plant

THREE_HANDS = "KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS", "7H 8H 9H 10H JH QS QH"


async def sit_with(page, server, *game, **options):
    [ticket] = await plant(server, *game, **{"rules": CLASSIC} | options)
    await sit_at(page, server.url, ticket)
    return ticket


async def test_a_first_game_is_one_tap_away_and_plays_to_its_result(page, url):
    await page.goto(url)
    await button(page, "Play").click()
    await play(page)
    view = (await Client.enter(url, await ticket_of(page))).view
    assert (view["options"]["level"], view["options"]["rules"]["end_when_nobody_to_ask"]) == (
        "medium",
        True,
    )
    for seat in view["seats"]:
        row = page.locator(".standings li", has_text=seat["name"])
        await expect(row.locator(".chip")).to_have_text(seat["books"])
    await button(page, "Play again").click()
    await expect(page.locator(".result")).to_be_hidden()
    await expect((await open_log(page)).locator("li")).to_have_count(1)


async def test_the_choices_are_remembered_and_the_computers_sit_in_their_places(new_page, url):
    page = await new_page(DESKTOP)
    await page.goto(url)
    await choose(page, "Computers", "3")
    await choose(page, "Level", "Hard")
    await page.reload()
    await button(page, "Play").click()
    await my_turn_or_result(page)
    you, nova, juno, rex = [
        await player(page, n).bounding_box() for n in ("You", "Nova", "Juno", "Rex")
    ]
    assert nova["x"] < juno["x"] < rex["x"]
    assert juno["y"] < min(nova["y"], rex["y"]) < you["y"]
    assert (await Client.enter(url, await ticket_of(page))).view["options"]["level"] == "hard"


async def test_an_ask_needs_a_rank_and_an_opponent_and_cancel_clears_them(page, server):
    await sit_with(page, server, stacked(*THREE_HANDS), seats=3)
    await my_turn_or_result(page)
    resting = await card(page, "K").bounding_box()
    await card(page, "K").click()
    await expect(card(page, "K")).to_have_css("translate", "0px -12px")
    assert (await card(page, "K").bounding_box())["y"] < resting["y"]
    await expect(button(page, "Ask")).to_be_disabled()
    await player(page, "Nova").click()
    await expect(button(page, "Ask")).to_be_enabled()
    await button(page, "Cancel").click()
    await expect(page.locator(".board [aria-pressed=true]")).to_have_count(0)
    await expect(button(page, "Ask")).to_be_disabled()


async def test_an_empty_hand_cannot_be_picked_and_a_sole_opponent_is_picked_already(page, server):
    game = find_game(3, CLASSIC, lambda game: game.turn == 0 and not game.hands[1])
    await sit_with(page, server, *game, seats=3)
    await expect(player(page, "Nova")).to_be_disabled()
    await expect(player(page, "Rex")).to_have_attribute("aria-pressed", "true")


RECORD_THE_SHOW = """() => {
    window.seen = [];
    new MutationObserver((changes) => {
        for (const {target, addedNodes} of changes) for (const node of addedNodes) {
            if (node.className === "flier") seen.push(`fly ${node.firstChild.dataset.card ?? "back"}`);
            else if (target.className === "caption") seen.push(node.textContent);
        }
    }).observe(document.body, {childList: true, subtree: true});
}"""


async def test_each_step_of_an_ask_is_shown_in_order(page, server):
    await sit_with(page, server, stacked(*THREE_HANDS, pile="2H AS"), seats=3, pace="fast")
    await my_turn_or_result(page)
    await page.evaluate(RECORD_THE_SHOW)
    for move, ask in enumerate([("K", "Nova"), ("2", "Rex"), ("3", "Rex")]):
        await expect(page.locator(".game")).to_have_attribute("data-move", str(move))
        await ask_for(page, *ask)
    await page.wait_for_function("() => seen.includes('Nova is thinking…')")
    seen = iter(await page.evaluate("seen"))
    expected = [
        "You ask Nova for kings.",
        "Nova gives you 2 kings.",
        "fly KD",
        "You lay down a book of kings!",
        "fly KS",
        "Rex says “Go fish!”",
        "Lucky! You draw the two you asked for, and go again.",
        "fly 2H",
        "You draw one ace.",
        "fly AS",
    ]
    assert [step for step in expected if step in seen] == expected
    await expect(page.locator("[data-place=bottom] .books .chip")).to_have_text(["K"])
    await expect(await open_log(page)).to_contain_text("You ask Nova for kings.")


async def test_reduced_motion_moves_nothing_but_still_shows_the_cards(new_page, server):
    page = await new_page(reduced_motion="reduce")
    await sit_with(page, server, stacked(*THREE_HANDS), seats=3, pace="relaxed")
    await ask_for(page, "K", "Nova")
    await page.locator(".flier [data-card=KD]").wait_for()
    moves = "document.getAnimations().map(a => new Set(a.effect.getKeyframes().map(k => k.transform)).size)"
    assert set(await page.evaluate(moves)) == {1}


async def test_a_nearing_stalemate_is_announced_and_then_explained(page, server):
    near = find_game(4, CLASSIC, lambda game: game.turn == 0 and game.misses_to_stalemate() == 2)
    await sit_with(page, server, *near, seats=4)
    await expect(page.locator(".notices")).to_contain_text("2 more misses in a row end the game")
    over = find_game(4, CLASSIC, lambda game: game.result and game.result["reason"] == "stalemate")
    await sit_with(page, server, *over, seats=4)
    await expect(page.locator(".result")).to_contain_text("Stalemate")


async def test_pause_is_kept_by_the_server_through_hiding_showing_and_a_reload(page, server):
    ticket = await sit_with(page, server, stacked(*THREE_HANDS), seats=3)
    watcher = await Client.enter(server.url, {"code": ticket["code"]})
    await button(page, "Pause").click()
    await watcher.until(lambda view: view["paused"])
    await set_hidden(page, True)
    await set_hidden(page, False)
    await page.reload()
    await expect(page.locator(".notices")).to_contain_text("Paused")
    await page.locator(".notices").get_by_role("button", name="Resume").click()
    await watcher.until(lambda view: not view["paused"])
    await page.reload()
    await my_turn_or_result(page)


async def test_hiding_the_tab_holds_the_computers(page, server):
    ticket = await sit_with(page, server, stacked(*THREE_HANDS, pile="AS"), seats=3)
    await my_turn_or_result(page)
    await set_hidden(page, True)
    await ask_for(page, "2", "Rex")
    await expect(page.locator(".caption")).to_have_text("Nova is thinking…")
    watcher = await Client.enter(server.url, {"code": ticket["code"]})
    assert (await watcher.sync(), watcher.view["move"]) == ([], 1)
    await set_hidden(page, False)
    await watcher.until(lambda view: view["move"] > 1)


async def test_the_pace_can_change_in_mid_game(page, server):
    ticket = await sit_with(page, server, stacked(*THREE_HANDS), seats=3)
    await button(page, "Menu").click()
    await choose(page, "Pace", "Relaxed")
    await (await Client.enter(server.url, ticket)).until(
        lambda view: view["options"]["pace"] == "relaxed"
    )


async def test_sound_is_off_until_turned_on_and_is_remembered(page, server):
    await page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    )
    await sit_with(page, server, stacked(*THREE_HANDS, pile="2H"), seats=3)
    await ask_for(page, "K", "Nova")
    await my_turn_or_result(page)
    assert await page.evaluate("notes") == 0
    await button(page, "Sound").click()
    await page.reload()
    await expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    await ask_for(page, "2", "Rex")
    await page.wait_for_function("() => notes > 0")


def finished(winners, books, rules=CLASSIC):
    def wanted(game):
        return game.result and game.result["winners"] == winners and len(game.books[0]) == books

    return find_game(3, rules, wanted)


async def test_records_count_sole_wins_and_best_books_once_each_on_default_rules(page, server):
    record = page.locator(".record")
    await sit_with(page, server, *finished([1], 3), seats=3)
    await expect(record).to_have_text("0 wins · best 3 books")
    await sit_with(page, server, *finished([0, 2], 5), seats=3)
    await expect(page.locator(".result h2")).to_have_text("A tie: You and Rex!")
    await expect(record).to_have_text("0 wins · best 5 books")
    await sit_with(page, server, *finished([0], 6), seats=3)
    await page.reload()
    await page.reload()
    await expect(record).to_have_text("1 win · best 6 books")
    await sit_with(page, server, *finished([0], 8, Rules()), seats=3, rules=Rules())
    await expect(record).to_contain_text("do not count")
    await button(page, "Change the table").click()
    await expect(record).to_have_count(0)
    await choose(page, "Computers", "2")
    await expect(record).to_have_text("1 win · best 6 books")
    await choose(page, "Level", "Easy")
    await expect(record).to_have_count(0)


BLOCKED = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError"); }});"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
WRONG_SHAPES = {
    "format": 1,
    "level": 7,
    "rules": None,
    "computers": 99,
    "tables": [],
    "counted": 3,
    "list": [None, {}],
}


def filled_with(text):
    return f"""for (const name of ["prefs", "records", "history", "tickets", "tab", "passphrase"])
        localStorage[`gofish.${{name}}`] = sessionStorage[`gofish.${{name}}`] = {json.dumps(text)};"""


@pytest.mark.parametrize(
    "sabotage",
    [
        BLOCKED,
        FULL,
        filled_with("{broken"),
        filled_with("null"),
        filled_with(json.dumps(WRONG_SHAPES)),
    ],
    ids=["blocked", "full", "broken", "null", "wrong shapes"],
)
async def test_bad_storage_stops_neither_play_nor_a_reload(page, url, sabotage):
    await page.add_init_script(sabotage)
    await page.goto(url)
    await button(page, "Play").click()
    await my_turn_or_result(page)
    hand = await hand_of(page)
    me = await Client.enter(url, await ticket_of(page))
    await me.send(type="configure", pace="instant")
    await page.reload()
    await my_turn_or_result(page)
    assert await hand_of(page) == hand
    await me.play()
    await expect(page.locator(".record")).to_contain_text(re.compile(r"best \d+ book"))


async def test_what_a_newer_version_stored_is_not_overwritten(page, server):
    newer = '{"format": 2, "future": true}'
    await page.add_init_script(f"localStorage['gofish.history'] ??= '{newer}'")
    await sit_with(page, server, *finished([0], 6), seats=3)
    await expect(page.locator(".record")).to_have_text("1 win · best 6 books")
    assert await page.evaluate("localStorage['gofish.history']") == newer


async def test_a_new_tab_offers_the_unfinished_game_and_a_lost_one_leads_home(page, url):
    await page.goto(url)
    await button(page, "Play").click()
    await my_turn_or_result(page)
    tab = await page.context.new_page()
    await tab.goto(url)
    await button(tab, "Continue your game").click()
    await my_turn_or_result(tab)
    assert await hand_of(tab) == await hand_of(page)
    await tab.evaluate(
        "history.replaceState({...history.state, classic: {code: 'CCCCCC', token: 'x'}}, '')"
    )
    await tab.reload()
    await expect(tab.locator(".toast")).to_have_text(re.compile("^That game was left too long"))
    await expect(button(tab, "Continue your game")).to_be_visible()


async def test_the_first_game_loads_under_100_kb_all_from_our_server(page, url):
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    await page.goto(url)
    await button(page, "Play").click()
    await play(page, until_move=10)
    sizes = [await request.sizes() for request in requests]
    total = sum(sum(size.values()) for size in sizes)
    print(f"The first game loads {total} bytes, with headers, in {len(sizes)} requests.")
    assert 20_000 < total < 100_000
    assert all(request.url.startswith(url) for request in requests)
