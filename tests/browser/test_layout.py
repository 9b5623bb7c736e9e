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
    sit_at,
)
from tests.support.decks import find_game
from tests.support.tables import plant

sizes = pytest.mark.parametrize(
    "size", [SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP], ids=lambda size: f"{size['width']}px"
)

# For each button, the largest square at its top left corner in which a tap reaches it.
TAPPABLE_SQUARES = """(buttons) => buttons.map((button) => {
    button.scrollIntoView({block: "center"});
    const {left, top} = button.getBoundingClientRect();
    const reaches = (x, y) => button.contains(document.elementFromPoint(left + x, top + y));
    let side = 8;
    while (side < 44 && reaches(side, 8) && reaches(8, side) && reaches(side - 2, side - 2)) side++;
    return side;
})"""


def hoard(game, rng):
    """Seat 0 gathers cards without finishing books, and the other seat misses."""

    def outcome(ask):
        mine, theirs = (
            sum(c[:-1] == ask.rank for c in game.hands[s]) for s in (game.turn, ask.target)
        )
        return (theirs and mine + theirs < 4, not theirs) if game.turn == 0 else (not theirs, 0)

    return max(game.legal_asks(), key=lambda ask: (*outcome(ask), rng.random()))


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


@sizes
@pytest.mark.parametrize("seats", [2, 4, 6])
async def test_a_table_in_mid_game_fits_the_screen_and_no_seats_overlap(
    new_page, server, size, seats
):
    game = find_game(seats, Rules(), lambda game: game.turn == 0 and sum(map(len, game.books)) == 4)
    page = await new_page(size)
    await sit_at(page, server.url, *await plant(server, *game, seats=seats))
    await my_turn_or_result(page)
    assert max(await overflow(page)) <= 0
    boxes = [
        await part.bounding_box() for part in await page.locator(".player, .pile, .story").all()
    ]
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            apart_x = a["x"] >= b["x"] + b["width"] - 1 or b["x"] >= a["x"] + a["width"] - 1
            assert (
                apart_x or a["y"] >= b["y"] + b["height"] - 1 or b["y"] >= a["y"] + a["height"] - 1
            )


@sizes
async def test_no_page_scrolls_sideways(new_page, url, size):
    page = await new_page(size)
    for path, ready in {
        "/": ".home",
        "/duel": ".game",
        "/guide": ".guide",
        "/friends": "form",
    }.items():
        await page.goto(url + path)
        await page.locator(ready).first.wait_for()
        assert (await overflow(page))[0] <= 0, path


async def test_ask_stays_in_view_when_aids_and_a_hint_crowd_a_small_phone(new_page, server):
    game = find_game(4, Rules(), lambda game: game.turn == 0 and len(game.hands[0]) > 9)
    page = await new_page(SMALL_PHONE, {"memoryAid": True, "bigCards": True})
    await sit_at(page, server.url, *await plant(server, *game, seats=4))
    await button(page, "Hint").click()
    await page.locator(".hint").wait_for()
    assert (await overflow(page))[1] > 0
    await expect(button(page, "Ask")).to_be_in_viewport(ratio=0.99)
