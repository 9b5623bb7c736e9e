"""What a table keeps in sight, and what it keeps out of the way."""

from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table.records import Asked, HandsOn
from tests.browser.test_layout import overlaps
from tests.support.browser import SIDEWAYS, SMALL_PHONE, ask_for, button, sit_at
from tests.support.decks import find_game, stacked
from tests.support.tables import plant

# The letters of each name that are drawn whole, before any ellipsis that the browser adds.
LETTERS_IN_SIGHT = """(names) => names.map((name) => {
    const isCut = name.scrollWidth > name.clientWidth;
    const edge = name.getBoundingClientRect().right - (isCut ? 12 : -1), range = new Range();
    return [...name.textContent].filter((_, place) => {
        range.setStart(name.firstChild, place);
        range.setEnd(name.firstChild, place + 1);
        return range.getBoundingClientRect().right <= edge;
    }).join("");
})"""


async def test_five_named_tools_and_the_last_ask_are_in_sight_and_the_rest_a_tap_away(
    new_page, server
):
    page = await new_page(SMALL_PHONE)
    deck = stacked(
        "7S 7H 7D 2S 3S 4S 5S", "2H 8S 8H 9S 9H JS JH", "7C QS QH KS KH 10S 10H", pile="AS AH AD"
    )
    asks = [Asked(0, "3", 1, False), Asked(1, "8", 2, True), Asked(2, "7", 1, True)]
    await sit_at(page, server.url, *await plant(server, deck, *asks, seats=3))
    await expect(page.locator(".bar > *")).to_have_text(["Home", "Hint", "Pause", "Sound", "Menu"])
    await expect(page.locator(".recap b")).to_have_text("Rex asks Nova for sevens.")
    await button(page, "Earlier").click()
    await expect(page.get_by_role("list", name="Since your last turn").locator("b")).to_have_text(
        ["Rex asks Nova for sevens.", "Nova asks Rex for eights."]
    )
    await expect(page.locator(".log li")).to_have_count(4)
    await page.keyboard.press("Escape")
    await button(page, "Menu").click()
    await expect(page.locator(".menu > button")).to_have_text(
        ["Asks so far", "How to play", "Settings"]
    )
    await button(page, "Settings").click()
    await expect(page.locator("dialog h2")).to_have_text(["Settings"])


async def test_a_tip_waits_while_the_player_fishes_and_the_card_arrives_at_once(new_page, server):
    page = await new_page(prefs={"teach": True, "handsOn": True})
    deck = stacked("KS 2S 3S 4S 5S 6S 7S", "KD 8H 9H 10H JH QH 7H")
    await sit_at(page, server.url, *await plant(server, deck, HandsOn("p0", True)))
    await ask_for(page, "2")
    await expect(page.locator(".catch").first).to_be_visible()
    await expect(page.locator(".coach")).to_have_count(0)
    await page.locator(".catch").last.press("Enter")
    await expect(page.locator(".hand .card")).to_have_count(8)
    await expect(page.locator(".coach")).to_contain_text("A miss.")
    assert await overlaps(page, ".coach", ".pile, .player, .hand") == []


async def test_a_result_shows_its_winner_and_its_buttons_lie_over_nobody(new_page, server):
    page = await new_page(reduced_motion="reduce")
    for seats in (4, 8):
        over = find_game(seats, Rules(), lambda game: game.result)
        await sit_at(page, server.url, *await plant(server, *over, seats=seats))
        for size in ({"width": 390, "height": 664}, {"width": 375, "height": 553}, SIDEWAYS):
            await page.set_viewport_size(size)
            for part in (page.locator(".podium .live").first, button(page, "Play again")):
                await expect(part).to_be_in_viewport(ratio=0.99)
            assert await overlaps(page, ".result .button", ".standings li") == []


async def test_names_that_begin_alike_can_be_told_apart_at_eight_seats(new_page, server):
    page = await new_page(SMALL_PHONE)
    names = (
        "Ana",
        "Alexander",
        "Alexandra",
        "Grandma",
        "Grandpa",
        "Mohammed A",
        "Mohammed B",
        "Bo",
    )
    game = find_game(8, Rules(), lambda game: game.turn == 0)
    ana, *_ = await plant(server, *game, seats=8, mode="friends", names=names)
    await sit_at(page, server.url, ana, f"/t/{ana['code']}")
    assert len(set(await page.locator(".seat .name").evaluate_all(LETTERS_IN_SIGHT))) == 8
    await expect(page.get_by_role("button", name="Alexandra")).to_be_visible()
