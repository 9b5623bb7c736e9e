"""Every word of a pack can be read: in a hand, in books and results, and on a television."""

import pytest
from playwright.async_api import expect

from gofish.engine.cards import RANKS
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from tests.support.browser import TELEVISION, button, card, from_menu, sit_at
from tests.support.decks import asks_until, stacked
from tests.support.tables import plant

PHONE_360 = {"width": 360, "height": 640}
WORDS = (
    ("Geschwindigkeitsbegrenzung", "speed limit"),
    ("W" * 32, "M" * 32),
    (
        "明日の朝は駅の前で友達と待ち合わせをしてから図書館へ行きます",
        "I meet a friend at the station",
    ),
    ("أذهب إلى المكتبة مع أصدقائي غدًا", "I go to the library with friends"),
    ("достопримечательность", "a sight that is worth the visit"),
    ("ฉันชอบกินข้าวผัดกับไข่ดาว", "I like fried rice with an egg"),
    ("sí", "yes"),
    ("Eichhörnchen", "squirrel"),
    ("la biblioteca", "the library"),
    *(
        (f"mi hermana mayor tiene {n} años", f"my elder sister is {n} years old")
        for n in range(20, 24)
    ),
)
PACK = Pack(13, "words", WORDS)
MATCHES = Rules(matches=True, play_on=True)
HAND = " ".join(f"{rank}S" for rank in RANKS[:7])
DECK = stacked(HAND, HAND.replace("S", "C"))

# For each holder of words: its type, its lines, and whether any of it is outside or under something.
MEASURE = """(holders) => holders.map((holder) => {
    const range = document.createRange();
    range.selectNodeContents(holder);
    const [text, box] = [range, holder.closest(".card, .chip, button")].map((one) => one.getBoundingClientRect());
    const frame = holder.closest(".books, .holder, .partners").getBoundingClientRect();
    const isIn = (outer) => text.left >= outer.left - 1 && text.right <= outer.right + 1
        && text.top >= outer.top - 3 && text.bottom <= outer.bottom + 3;
    return {
        text: holder.textContent,
        px: parseFloat(getComputedStyle(holder).fontSize),
        lines: new Set([...range.getClientRects()].map(({top}) => Math.round(top))).size,
        isWhole: isIn(box) && isIn(frame) && text.left >= 0 && text.right <= innerWidth,
    };
})"""
OVERFLOW = """() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
]"""


async def measured(page, selector):
    await page.locator(selector).first.wait_for()
    words = await page.locator(selector).evaluate_all(MEASURE)
    assert [word["text"] for word in words if not word["isWhole"]] == []
    return words


def played(deck, seats, until):
    return asks_until(Game(deck, seats, MATCHES), until)


async def test_a_hand_and_its_partners_are_read_at_14_px_on_a_small_phone(new_page, server, url):
    page = await new_page(PHONE_360)
    rules = Rules(matches=True, recall=True)
    [ticket] = await plant(server, DECK, rules=rules, pack=PACK, seats=2)
    await sit_at(page, url, ticket)
    await page.locator(".game[data-may-ask]").wait_for()
    words = await measured(page, ".hand .lettered > span")
    assert [word["text"] for word in words] == [first for first, _ in WORDS[:7]]
    assert min(word["px"] for word in words) >= 14
    assert [words[place]["lines"] for place in (0, 4)] == [1, 1]
    looks = await page.locator(".hand .card").evaluate_all(
        "all => all.map(one => getComputedStyle(one).background)"
    )
    assert len(set(looks)) == 1
    assert await page.evaluate(OVERFLOW) == [0, 0]
    await card(page, "2").click()
    assert min(word["px"] for word in await measured(page, ".partner bdi")) >= 14
    assert await page.evaluate(OVERFLOW) == [0, 0]


async def test_books_and_results_show_both_sides_whole(new_page, server, url):
    page = await new_page(PHONE_360)
    for until, places in (
        (lambda game: game.turn == 0 and len(game.books[0]) > 3, (".pond", ".all-books")),
        (lambda game: False, (".standings",)),
    ):
        records = played(DECK, 2, until)
        [ticket] = await plant(server, DECK, *records, rules=MATCHES, pack=PACK, seats=2)
        await sit_at(page, url, ticket)
        for place in places:
            if place == ".all-books":
                await from_menu(page, "All the books")
            texts = [word["text"] for word in await measured(page, f"{place} .books bdi")]
            assert set(zip(texts[::2], texts[1::2], strict=True)) <= set(WORDS)
        assert (await page.evaluate(OVERFLOW))[0] == 0
    assert len(texts) == 2 * 26
    lines = {word["text"]: word["lines"] for word in await measured(page, ".standings .books bdi")}
    assert lines["Geschwindigkeitsbegrenzung"] == 1


async def test_four_seats_that_are_dealt_books_fit_a_small_phone(new_page, server, url):
    page = await new_page(PHONE_360)
    words = [(f"Sehenswürdigkeit{end}", f"attraction {end}") for end in "abcdefgh"]
    deck = stacked("AS AH 5S 6S 7S", "2S 2H 5D 6D 7D", "3S 3H 5H 6H 8S", "4S 4H 5C 6C 8D", sets=8)
    table = {"rules": MATCHES, "pack": Pack(8, "words", tuple(words)), "seats": 4}
    await sit_at(page, url, *await plant(server, deck, **table))
    await page.locator(".game[data-may-ask]").wait_for()
    await measured(page, ".hand .lettered > span")
    assert await page.evaluate(OVERFLOW) == [0, 0]


@pytest.mark.parametrize("seats", [4, 8])
async def test_a_table_of_long_phrases_fits_a_television(new_page, server, url, seats):
    page = await new_page(TELEVISION)
    deck = stacked("")
    deck = [deck[place * 15 % 52] for place in range(52)]
    records = played(deck, seats, lambda game: sum(map(len, game.books)) >= 22)
    names = [f"Player {seat}" for seat in range(seats)]
    table = {"mode": "friends", "names": names, "rules": MATCHES, "pack": PACK, "seats": seats}
    [ticket, *_] = await plant(server, deck, *records, **table)
    await page.goto(f"{url}/t/{ticket['code']}")
    await button(page, "Just watch").click()
    await expect(page.locator(".arena .chip bdi").first).to_have_css("text-align", "center")
    await expect(page.locator(".places .books").first).to_have_css("max-height", "none")
    assert min(word["px"] for word in await measured(page, ".places .chip bdi")) >= 32
    assert await page.evaluate(OVERFLOW) == [0, 0]
