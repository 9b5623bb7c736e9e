"""Recall: choosing a partner, a slip, and what to practise."""

from playwright.async_api import expect

from gofish.engine.actions import Slip
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from gofish.table.records import Asked
from tests.support.browser import (
    TELEVISION,
    button,
    card,
    drag,
    from_menu,
    open_log,
    player,
    share_device,
    sit_at,
)
from tests.support.decks import asks_until, stacked
from tests.support.speech import hear, listen, said
from tests.support.tables import plant

RECALL = Rules(matches=True, recall=True, play_on=True)
LINES = "escuela school,lobo wolf,queso cheese,nube cloud,silla chair,fresa strawberry"
LINES += ",reloj watch,huevo egg,puente bridge,llave key"
WORDS = tuple(tuple(line.split()) for line in LINES.split(","))
PACK = Pack(10, "words", WORDS, langs=("es", "en"))
# Ana holds the first seven Spanish words. Ben has laid down a book of her "escuela".
HANDS = ("AS 2S 3S 4S 5S 6S 7S", "AC AH 2H 3H 8S 9S 10S", "4H 5H 6H 7H 8H 9H 10H")
DECK = stacked(*HANDS, sets=10)
ANSWERS = [english for _, english in WORDS[:7]]
TABLE = {"rules": RECALL, "pack": PACK, "seats": 3}
FRIENDS = TABLE | {"mode": "friends", "names": ("Ana", "Ben", "Cy")}

# All text and attributes, and so every accessible name, but for the four on offer.
OUTSIDE_THE_FOUR = """() => {
    const page = document.body.cloneNode(true);
    for (const one of page.querySelectorAll(".partner, script")) one.remove();
    const values = [...page.querySelectorAll("*")].flatMap((one) => [...one.attributes])
        .filter(({name}) => !["class", "role", "id", "href"].includes(name)).map(({value}) => value);
    return [document.title, page.textContent, ...values].join(" ");
}"""
HOLD_CORRECTIONS = """() => {
    const usual = setTimeout;
    window.held = [];
    window.setTimeout = (action, ms, ...rest) =>
        action.name === "endCorrection" ? held.push(ms) && 0 : usual(action, ms, ...rest);
}"""


def partner(page, word):
    return page.locator(".partners").get_by_role("button", name=word, exact=True)


async def answers_given_away(page):
    everything = " ".join([await page.evaluate(OUTSIDE_THE_FOUR), *await said(page)])
    return [word for word in ANSWERS if word in everything]


async def sit_among_friends(page, url, ticket):
    await sit_at(page, url, ticket, f"/t/{ticket['code']}")


async def slip_on_wolf(page):
    await page.locator(".game[data-may-ask]").wait_for()
    await card(page, "2").click()
    await player(page, "Ben").click()
    await page.locator(".partner").filter(has_not_text="wolf").first.click()


async def test_nothing_gives_a_partner_away_before_the_choice(new_page, server, url):
    page = await new_page(prefs={"speech": True, "memoryAid": True, "teach": True})
    await listen(page)
    [ticket] = await plant(server, DECK, **TABLE)
    await sit_at(page, url, ticket)
    for tip in ("Every card has a partner", "A book is one point", "pick a card of yours"):
        await expect(page.locator(".coach")).to_contain_text(tip)
        assert await answers_given_away(page) == []
        await button(page, "Got it").press("Enter")
    await expect(page.locator("[data-seat='1'] .books")).to_contain_text("escuela")
    await button(page, "Hint").click()
    await hear(page, "the partner of")
    assert await answers_given_away(page) == []
    await button(page, "Cancel").click()
    await card(page, "A").click()
    await expect(page.locator(".caption")).to_have_text(
        "Who has the partner of “escuela”? Pick a player."
    )
    await drag(page, card(page, "2"), player(page, "Nova"))
    await expect(page.get_by_role("group", name="Which goes with “lobo”?")).to_be_focused()
    await hear(page, "lobo")
    assert await answers_given_away(page) == []
    markup = await page.locator(".partner").evaluate_all(
        "all => all.map(one => one.outerHTML.replace(`>${one.textContent}<`, '').replace(/\\d/, ''))"
    )
    assert (len(markup), len(set(markup))) == (4, 1)
    four = await page.locator(".partner").all_text_contents()
    await from_menu(page, "How to play")
    await expect(page.locator(".guide")).to_contain_text("Everyone sees the right pair")
    assert await answers_given_away(page) == []
    await page.keyboard.press("Escape")

    await page.reload()
    await page.locator(".game[data-may-ask]").wait_for()
    await card(page, "2").press("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator(".partner")).to_have_text(four)
    await page.keyboard.press("Enter")
    await page.keyboard.press(str(four.index("wolf") + 1))
    await expect(page.locator("#announcer")).to_contain_text("You ask Nova for “wolf”")


async def test_the_pointer_of_little_ones_leads_to_no_answer(page, server, url):
    await listen(page)
    [ticket] = await plant(server, DECK, little_ones=True, **TABLE)
    await sit_at(page, url, ticket)
    await page.locator(".group[data-pointed]").click()
    await page.locator(".player[data-pointed]").click()
    await expect(page.locator(".partners > p[data-pointed]")).to_be_visible()
    await hear(page, "goes with your card")
    assert await answers_given_away(page) == []
    await partner(page, "school").click()
    await hear(page, "school")


async def test_a_tapped_card_does_not_count_its_fish_for_little_ones(page, server, url):
    await listen(page)
    deck = stacked("AH 2H 3H 4H 5H 6H 7H", "AD 2D 3D 4D 5D 6D 7D", sets=10)
    table = {"rules": RECALL, "pack": Pack(10, "count"), "seats": 2, "little_ones": True}
    await sit_at(page, url, *await plant(server, deck, **table))
    await page.locator(".group[data-pointed]").click()
    await hear(page, "goes with your card")
    assert [text for text in await said(page) if any(map(str.isdigit, text))] == []


async def test_a_slip_teaches_everyone_and_is_fished_for_by_hand(new_page, server, url):
    ana = await new_page(prefs={"handsOn": True})
    ben, screen = await new_page(prefs={"speech": True}), await new_page(TELEVISION)
    await listen(ben)
    tickets = await plant(server, DECK, **FRIENDS)
    await sit_among_friends(ana, url, tickets[0])
    await sit_among_friends(ben, url, tickets[1])
    await screen.goto(f"{url}/t/{tickets[0]['code']}")
    await button(screen, "Just watch").click()
    await screen.locator(".arena").wait_for()
    # Their timers stand still, so the pair is seen however slow the machine is.
    for page in (ana, ben, screen):
        await page.evaluate(HOLD_CORRECTIONS)
    await card(ben, "8").click()
    await player(ben, "Cy").click()
    await slip_on_wolf(ana)
    for page in (ana, ben, screen):
        await expect(page.locator(".correction .side")).to_have_text(["lobo", "wolf"])
        assert min(await page.evaluate("held")) >= 5000
    await hear(ben, "wolf")
    voices = await ben.evaluate("speechSynthesis.heard.map(({text, lang}) => [text, lang])")
    assert {lang[:2] for text, lang in voices if "lobo" in text} == {"es"}
    assert {lang[:2] for text, lang in voices if "wolf" in text} == {"en"}
    await ana.locator(".catch").last.click()
    # Ben picked early, but his four wait for the pair to be put away.
    await ben.locator(".game[data-may-ask] .correction").click()
    await expect(ben.locator(".partner")).to_have_count(4)
    await expect(await open_log(ben)).to_contain_text(
        "Ana finds out that “lobo” goes with “wolf”. Ana draws a card."
    )


def whole_game():
    """Ana slips on "lobo" and Ben on "huevo". Nobody slips again."""
    game, records = Game(DECK, 3, RECALL), []
    for seat, rank in enumerate(["2", "8"]):
        game.apply(seat, Slip(rank, "A"))
        records.append(Asked(seat, rank, 2, False, None, "A"))
    return records + asks_until(game)


async def test_a_result_lists_ones_own_slips_and_the_replay_tells_them(page, server, url):
    [ticket] = await plant(server, DECK, *whole_game(), **TABLE)
    await sit_at(page, url, ticket)
    await expect(page.locator(".own-slips .side")).to_have_text(["lobo", "wolf"])
    replay = await page.get_by_role("link", name="See the replay").get_attribute("href")
    await button(page, "Play again").click()
    await page.locator(".hand .card").first.wait_for()
    assert await page.evaluate("history.state.classic.code") == ticket["code"]
    await page.goto(replay if replay.startswith("http") else url + replay)
    await page.locator(".transport input").fill("1")
    await expect(page.locator(".told")).to_contain_text("“lobo” goes with “wolf”. You draw")
    await expect(page.locator(".expert")).to_have_count(0)


async def test_a_shared_device_shows_slips_to_one_player_at_a_time(page, server, url):
    await share_device(page, url, await plant(server, DECK, *whole_game(), **FRIENDS))
    await expect(page.locator(".own-slips button")).to_have_count(3)
    await expect(page.locator(".true-pair")).to_have_count(0)
    await page.get_by_role("button", name="Only for Ben").click()
    await expect(page.locator(".true-pair .side")).to_have_text(["huevo", "egg"])


async def test_one_switch_turns_recall_on_for_numbers_and_a_lobby_drops_it(page, url):
    switch = page.get_by_role("switch", name="Recall")
    await page.goto(f"{url}/packs")
    await page.locator(".pack-tile", has_text="Make ten").click()
    await expect(switch).not_to_be_checked()
    await switch.click()
    await button(page, "Play with friends").click()
    await page.get_by_label("Your name").fill("Ana")
    await button(page, "Open a table").click()
    await expect(switch).to_be_checked()
    await switch.click()
    await expect(switch).not_to_be_checked()
    await switch.click()
    await expect(switch).to_be_checked()
    await page.locator(".pack-button").click()
    await page.locator(".pack-tile", has_text="Families").click()
    await expect(page.locator(".pack-button")).to_contain_text("Families")
    await expect(switch).to_have_count(0)
