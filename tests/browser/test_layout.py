from itertools import product

import pytest
from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    button,
    my_turn_or_result,
    player,
    sit_at,
)
from tests.support.client import Client, open_table
from tests.support.decks import find_game
from tests.support.tables import plant

SIZES = [SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP]
sizes = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size['width']}px")

# For each button, the largest square at its top left corner in which a tap reaches it.
TAPPABLE_SQUARES = """(buttons) => buttons.map((button) => {
    button.scrollIntoView({block: "center"});
    const {left, top} = button.getBoundingClientRect();
    const reaches = (x, y) => button.contains(document.elementFromPoint(left + x, top + y));
    let side = 8;
    while (side < 44 && reaches(side, 8) && reaches(8, side) && reaches(side - 2, side - 2)) side++;
    return side;
})"""

OVERLAPS = """(selectors) => {
    const [these, those] = selectors.map((css) => [...document.querySelectorAll(css)]);
    if (!these.length || !those.length) throw new Error(`Nothing to compare: ${selectors}`);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return these.flatMap((a) => those
        .filter((b) => a !== b && meet(a.getBoundingClientRect(), b.getBoundingClientRect()))
        .map((b) => [a.textContent, b.textContent]));
}"""


def hoard(game, rng):
    """Seat 0 gathers cards without finishing books, and the other seat misses."""

    def outcome(ask):
        mine, theirs = (
            sum(c[:-1] == ask.rank for c in game.hands[s]) for s in (game.turn, ask.target)
        )
        return (theirs and mine + theirs < 4, not theirs) if game.turn == 0 else (not theirs, 0)

    return max(game.legal_actions(), key=lambda ask: (*outcome(ask), rng.random()))


async def overlaps(page, these, those):
    """The pairs of visible elements, one from each selector, that share more than an edge."""
    return await page.evaluate(OVERLAPS, [these, those])


async def overflow(page):
    return await page.evaluate(
        "[document.documentElement.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]"
    )


@sizes
async def test_a_hand_of_25_is_tappable_with_no_sideways_scroll(new_page, server, size):
    game = find_game(2, Rules(), lambda game: game.turn == 0 and len(game.hands[0]) >= 25, hoard)
    page = await new_page(size)
    await sit_at(page, server.url, *await plant(server, *game))
    await my_turn_or_result(page)
    assert await page.locator(".hand .card").count() >= 25
    assert min(await page.locator(".hand button").evaluate_all(TAPPABLE_SQUARES)) >= 43
    assert (await overflow(page))[0] <= 0


@pytest.mark.parametrize(
    ("seats", "size"),
    [*product([2, 4, 6, 8], SIZES), (6, {"width": 960, "height": 560})],
    ids=lambda value: str(value) if isinstance(value, int) else f"{value['width']}px",
)
async def test_a_table_in_mid_game_fits_the_screen_and_no_seats_overlap(
    new_page, server, size, seats
):
    game = find_game(seats, Rules(), lambda game: game.turn == 0 and sum(map(len, game.books)) == 4)
    page = await new_page(size)
    await sit_at(page, server.url, *await plant(server, *game, seats=seats))
    await my_turn_or_result(page)
    assert max(await overflow(page)) <= 0
    parts = ".player, .pile, .story"
    assert await overlaps(page, parts, parts) == []
    await expect(page.locator(".recap").first).to_be_in_viewport()
    await page.keyboard.press("h")
    assert await overlaps(page, ".toast", ".bar .tool") == []


@sizes
async def test_speech_bubbles_stay_on_the_screen_and_off_the_scores(new_page, server, size):
    game = find_game(4, Rules(), lambda game: game.turn == 0 and all(game.books))
    names = ("Ana", "Ben", "Cy", "Di")
    tickets = await plant(server, *game, seats=4, mode="friends", names=names)
    page = await new_page(size, reduced_motion="reduce")
    await sit_at(page, server.url, tickets[0], f"/t/{tickets[0]['code']}")
    for seat, ticket in enumerate(tickets):
        await (await Client.enter(server.url, ticket)).send(type="say", phrase="good_game")
        bubble = f"[data-seat='{seat}'] .bubble"
        await expect(page.locator(bubble)).to_be_in_viewport(ratio=0.99)
        assert await overlaps(page, bubble, ".score, .books .chip") == []


@sizes
async def test_no_page_scrolls_sideways(new_page, server, url, size):
    page = await new_page(size)
    over = find_game(4, Rules(), lambda game: game.result)
    await sit_at(page, url, *await plant(server, *over, seats=4, names=("W" * 24,)))
    await button(page, "Change the table").click()
    await expect(page.get_by_role("link", name="Play with friends")).to_be_in_viewport(ratio=0.9)
    for path, ready in {
        "/": ".home",
        "/duel": ".game",
        "/guide": ".guide",
        "/friends": "form",
        "/records": ".games",
    }.items():
        await page.goto(url + path)
        await page.locator(ready).first.wait_for()
        assert (await overflow(page))[0] <= 0, path
    replay = await page.locator(".games a").get_attribute("href")
    # As someone who did not play, and so is shown the long name.
    await page.evaluate("localStorage.clear()")
    await page.goto(replay)
    await button(page, "The end").click()
    await button(page, "Previous ask").click()
    await expect(page.locator(".insight")).to_contain_text("WWW")
    assert (await overflow(page))[0] <= 0


async def test_ask_the_toolbar_and_the_opponents_stay_in_view_on_an_overfull_table(
    new_page, server
):
    game = find_game(4, Rules(), lambda game: game.turn == 0 and len(game.hands[0]) > 9)
    page = await new_page({"width": 320, "height": 480}, {"memoryAid": True, "bigCards": True})
    await sit_at(page, server.url, *await plant(server, *game, seats=4))
    await button(page, "Hint").click()
    await page.locator(".hint").wait_for()
    assert (await overflow(page))[1] > 0
    for part in (button(page, "Ask"), button(page, "Menu"), player(page, "Nova")):
        await expect(part).to_be_in_viewport(ratio=0.99)


async def test_a_hand_of_15_leaves_everything_in_sight_on_a_small_phone_with_its_bars(
    new_page, server
):
    game = find_game(4, Rules(), lambda game: game.turn == 0 and len(game.hands[0]) == 15, hoard)
    page = await new_page({"width": 320, "height": 460})
    await sit_at(page, server.url, *await plant(server, *game, seats=4))
    await my_turn_or_result(page)
    for part in await page.locator(".player, .group, .story, .actions").all():
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert await overlaps(page, ".group", ".actions") == []


async def test_the_first_screen_fits_a_phone_in_every_language_however_much_it_has_to_offer(
    new_page, server, url
):
    page, rules = await new_page({"width": 390, "height": 664}), Rules(end_when_nobody_to_ask=True)

    async def heights():
        await page.goto(f"{url}/guide")
        await page.locator(".bar a").click()
        await page.locator(".home .bar button").click()
        found = {}
        for name in ("Deutsch", "العربية", "Español", "Français", "English"):
            await page.get_by_role("radio", name=name).click()
            await expect(page.get_by_role("radio", name=name)).to_be_checked()
            found[name] = (await overflow(page))[1]
        return {name: spill for name, spill in found.items() if spill > 0}

    assert await heights() == {}
    for wanted in (lambda game: game.result, lambda game: game.turn == 0):
        await sit_at(page, url, *await plant(server, *find_game(2, rules, wanted), rules=rules))
    assert await heights() == {}
    for _ in range(2):
        ticket = await open_table(url, mode="friends", name="Ana")
        await sit_at(page, url, ticket, f"/t/{ticket['code']}")
    assert await heights() == {}
    for offered in (".record", ".table-row", ".panel > .huge"):
        await expect(page.locator(offered).first).to_be_visible()
