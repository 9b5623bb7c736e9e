"""The ready-made packs, a pack of one's own, and eight at a table."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from tests.support.browser import (
    LAN_HOST,
    SIDEWAYS,
    SMALL_PHONE,
    button,
    from_menu,
    join_table,
    move_of,
    my_turn_or_result,
    sit_at,
)
from tests.support.client import open_table
from tests.support.speech import listen
from tests.support.tables import plant

LONGEST = "W" * 32
PASTED = (
    "\ufeffAnimals\r\n\r\n1. dog\tperro\r\n2. <b>cat</b>\tgato\r\n3. 🐟\tسمكة\r\n"
    f"4. {LONGEST}\tthe captain of a river steamer\r\n5. 6 x 7\t42\r\n"
)
CARDS = ["dog", "perro", "<b>cat</b>", "gato", "🐟", "سمكة", LONGEST]
CARDS += ["the captain of a river steamer", "6 x 7", "42"]

SPILLS = """(cards) => cards.filter((card) => {
    const range = document.createRange();
    range.selectNodeContents(card.firstChild);
    const [text, box] = [range.getBoundingClientRect(), card.getBoundingClientRect()];
    return text.left < box.left || text.right > box.right || text.top < box.top || text.bottom > box.bottom;
}).map((card) => card.textContent)"""
BROKEN_WORDS = """(all) => all.filter((one) => {
    const range = document.createRange();
    range.selectNodeContents(one);
    return !one.textContent.includes(" ") && range.getClientRects().length > 1;
}).map((one) => one.textContent)"""
PLACES = """(cards, isTurnedOver) => cards.flatMap((card) => {
    const [box, page] = [card, card.closest(".card-page")].map((one) => one.getBoundingClientRect());
    return [isTurnedOver ? innerWidth - box.right : box.left, box.top - page.top];
})"""
FILL_STORAGE = """for (let size = 2 ** 23, n = 0; size >= 1; ) {
    try { localStorage[n++] = "x".repeat(size) } catch { size /= 2 }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") },
})"""


def tile(page, name):
    return page.locator(".pack-tile").filter(has=page.get_by_text(name, exact=True))


async def follow_hint(page):
    """Hints end a game far sooner than asks at random. By keyboard, so no shield is in the way."""
    move = await move_of(page)
    await button(page, "Hint").press("Enter")
    await page.locator(".hint").wait_for()
    await page.keyboard.press("Enter")
    await expect(page.locator(".game")).not_to_have_attribute("data-move", str(move))


async def finish(page):
    while await my_turn_or_result(page):
        await follow_hint(page)


async def make_pack(page, url, text):
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill(text)


@pytest.mark.parametrize(
    ("name", "look", "sets"),
    [
        ("Classic cards", "cards", 13),
        ("Sea creatures", "creatures", 13),
        ("A short game", "cards", 7),
        ("Families", "families", 7),
        ("Count the fish", "count", 10),
        ("Make ten", "ten", 5),
    ],
)
async def test_a_ready_made_pack_plays_to_its_result_and_replay(new_page, url, name, look, sets):
    page = await new_page(prefs={"pictures": True}, reduced_motion="reduce")
    await page.goto(url)
    await page.get_by_text("More options").click()
    await page.get_by_role("link", name="Packs and words").click()
    await tile(page, name).click()
    await button(page, "Play").press("Enter")
    await expect(page.locator(".game")).to_have_attribute("data-look", look)
    await finish(page)
    link = page.get_by_role("link", name="See the replay")
    file = (await link.get_attribute("href")).replace("/r/", "/api/replays/")
    replay = await (await page.request.get(file)).json()
    assert len(replay["deck"]) == 4 * sets
    books = sum(map(len, replay["result"]["books"]))
    await expect(page.locator(".standings .chip")).to_have_count(books)
    await link.click()
    await button(page, "The end").click()
    await expect(page.locator(f".open-hands[data-look={look}] .chip")).to_have_count(books)


async def test_a_family_member_is_asked_for_by_keyboard(page, server):
    options = {"pack": Pack(7, "families"), "rules": Rules(families=True)}
    await sit_at(page, server.url, *await plant(server, shuffled(Random(0), 7), **options))
    await my_turn_or_result(page)
    # A set with three cards held needs no choice.
    await page.locator(".group:not(:has(.card + .card + .card))").first.press("Enter")
    await expect(page.locator(".want").first).to_be_focused()
    wanted = await page.locator(".want .unseen").last.text_content()
    await page.locator(".want").last.press("Enter")
    await expect(page.locator(".caption")).to_have_text(f"Ask Juno for {wanted}?")
    await page.keyboard.press("Enter")
    await expect(page.locator("#announcer")).to_contain_text(f"You ask Juno for {wanted}.")
    await from_menu(page, "How to play")
    await expect(page.locator(".guide")).to_contain_text("so you ask Juno for “Baby Seal”")


async def test_a_pasted_list_is_kept_shared_spoken_and_played(new_page, url):
    maker = await new_page(SMALL_PHONE)
    await make_pack(maker, url.replace("127.0.0.1", LAN_HOST), f"{PASTED}6. wolf")
    await expect(maker.locator("#list-verdict")).to_contain_text("Line 1, Line 6, and Line 8.")
    await maker.reload()
    await button(maker, "Make your own pack").click()
    await expect(maker.locator(".list-grid tbody").last).to_contain_text("An item is missing.")
    await maker.get_by_label("Leave out numbers and bullets").check()
    await expect(maker.locator(".preview .card")).to_have_text(CARDS)
    assert await maker.locator(".preview .card").evaluate_all(SPILLS) == []
    assert await maker.locator(".list-grid bdi").evaluate_all(BROKEN_WORDS) == []
    await maker.get_by_label(re.compile("^Speak “.?dog")).select_option("fr")
    await maker.get_by_label(re.compile("^Speak “.?perro")).select_option("es")
    await button(maker, "Save the pack").click()
    await maker.reload()
    await maker.get_by_role("group", name="Animals").get_by_role("button", name="Share").click()
    link = await maker.get_by_role("textbox", name="Link to the pack").input_value()
    await expect(maker.get_by_role("img", name="QR code")).to_be_visible()

    guest = await new_page(prefs={"speech": True})
    await listen(guest)
    await guest.goto(link[:-20])
    await expect(guest.get_by_role("alert")).to_contain_text("cut short")
    await guest.goto(link)
    await expect(guest.get_by_role("switch", name="Recall")).to_be_checked()
    await guest.get_by_role("switch", name="Recall").press("Space")
    await button(guest, "Play").click()
    await my_turn_or_result(guest)
    await guest.reload()
    await finish(guest)
    await expect(guest.locator(".standings .chip")).to_have_count(10)
    spoken = await guest.evaluate("speechSynthesis.heard.map(({lang, text}) => [lang, text])")
    foreign = {(text.strip("“”"), lang) for lang, text in spoken if lang in ("fr", "es")}
    assert foreign
    assert foreign <= set(zip(CARDS, ["fr", "es"] * 5, strict=True))
    result = guest.url
    await guest.goto(link.partition("#")[0])
    await button(guest, "Edit").click()
    await guest.get_by_label("Your list").fill("a1, a2\nb1, b2\nc1, c2\nd1, d2\ne1, e2")
    await button(guest, "Save the pack").click()
    await guest.locator("dialog").wait_for(state="detached")
    await guest.go_back()
    await guest.wait_for_url(result)
    await guest.get_by_text("The next game has the pack as you edited it.").wait_for()
    await button(guest, "Play again").press("Enter")
    await expect(guest.locator(".hand .card").first).to_have_text(re.compile("^[a-e][12]$"))
    await guest.goto(link.partition("#")[0])
    await tile(guest, "Animals").click()
    await expect(guest.get_by_role("switch", name="Recall")).not_to_be_checked()
    await guest.keyboard.press("Escape")
    await button(guest, "Delete").press("Enter")
    await guest.locator("dialog .primary").press("Enter")
    await expect(tile(guest, "Animals")).to_have_count(0)


@pytest.mark.parametrize("spoil", [FILL_STORAGE, BLOCK_STORAGE], ids=["full", "blocked"])
async def test_a_pack_that_cannot_be_stored_says_so_and_has_a_way_out(page, url, spoil):
    text = "ant\nbat\ncod\ndoe"
    await page.goto(f"{url}/packs")
    await page.evaluate(spoil)
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill(text)
    await button(page, "Save the pack").click()
    await expect(page.get_by_role("alert")).to_contain_text("not saved")
    await expect(page.get_by_role("alert")).to_be_in_viewport()
    await expect(page.get_by_label("Your list")).to_have_value(text)
    await expect(tile(page, "Word cards")).to_have_count(0)
    async with page.expect_download() as download:
        await button(page, "Save as a file").press("Enter")
    assert text in (await (await download.value).path()).read_text()
    link = await page.get_by_label("Link to the pack").input_value()
    await button(page, "Go on without saving").press("Enter")
    await button(page, "Keep this pack").press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("not saved")
    await page.goto("about:blank")
    await page.goto(link)
    await expect(page.locator(".preview .card")).to_have_text(text.split())


async def test_a_file_is_corrected_in_the_grid_and_an_edit_can_be_cancelled(page, url):
    text = "one;1;un\r\ntwo;2;deux\r\nsix;6;six\r\nten;10;dix\r\nzero;0;zéro\r\n"
    cards, box = page.locator(".preview .card"), page.get_by_label("Your list")
    await make_pack(page, url, "")
    await page.get_by_label("one of our lists").select_option("The 7 times table")
    await expect(cards.last).to_have_text("84")
    await page.keyboard.press("Escape")
    await button(page, "Make your own pack").press("Enter")
    await page.keyboard.insert_text("\u0301\u0323" * 49_000)
    await expect(page.locator("#list-verdict")).to_contain_text("far too long")

    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("utf-16")}
    await page.locator("input[type=file]").set_input_files(file)
    await expect(page.locator("#list-verdict")).to_contain_text("Left out: Column 3.")
    await page.get_by_label("Column 3").press("Space")
    await expect(page.locator("#list-verdict")).to_contain_text("You have ticked 3.")
    await page.get_by_label("Column 2").press("Space")
    await page.get_by_label("Line 3").press("Space")
    wanted = ["one", "un", "two", "deux", "ten", "dix", "zero", "zéro"]
    await expect(cards).to_have_text(wanted)
    await button(page, "Save the pack").press("Enter")
    await button(page, "Play").wait_for()
    await page.keyboard.press("Escape")

    await button(page, "Edit").press("Enter")
    dropped = await page.evaluate_handle(
        """() => { const data = new DataTransfer();
            data.items.add(new File(["a, b, c, d, e"], "list.txt")); return data }"""
    )
    await box.dispatch_event("drop", {"dataTransfer": dropped})
    await expect(cards).to_have_text(list("abcde"))
    await button(page, "Cancel").press("Enter")
    await button(page, "Edit").press("Enter")
    await expect(box).to_have_value(text.replace("\r", ""))
    await expect(cards).to_have_text(wanted)


async def test_a_long_pack_is_shared_as_a_file_that_opens_whole(page, url):
    await make_pack(page, url, "\n".join(f"question {n} = answer {n}" for n in range(70)))
    await page.get_by_label("Name of the pack").fill("Quiz")
    await page.get_by_label(re.compile("^Speak “.?answer")).select_option("de")
    await button(page, "Save the pack").press("Enter")
    await button(page.locator("dialog"), "Share").press("Enter")
    link = await page.get_by_label("Link to the pack").input_value()
    async with page.expect_download() as download:
        await page.locator("dialog .primary", has_text="Save as a file").press("Enter")
    await page.evaluate("localStorage.clear()")
    await make_pack(page, url, "")
    await page.locator("input[type=file]").set_input_files(await (await download.value).path())
    await expect(page.get_by_label("Name of the pack")).to_have_value("Quiz")
    await button(page, "Save the pack").press("Enter")
    await button(page.locator("dialog"), "Share").press("Enter")
    await expect(page.get_by_label("Link to the pack")).to_have_value(link)


async def test_a_pack_prints_on_a4_and_letter_with_backs_that_line_up(page, url):
    lines = ["ant", "bat", "cod", "hippopotamuses", LONGEST]
    await make_pack(page, url, "\n".join(lines))
    await button(page, "Save the pack").press("Enter")
    await button(page, "Print").press("Enter")
    await page.get_by_label("Backs").press("Space")
    await page.locator("#printout .qr").wait_for(state="attached")
    # Twenty cards take three sheets, or two, each with its back. The rules take one more page.
    for size, pages in [("9 to a page", 7), ("16 to a page", 5)]:
        await page.get_by_label(size).press("Space")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == pages
    await page.get_by_label("9 to a page").press("Space")

    await page.set_viewport_size({"width": 700, "height": 900})
    await page.emulate_media(media="print")
    await expect(page.locator("dialog").last).to_be_hidden()
    words = [word for word in lines for _ in range(4)]
    await expect(page.locator("#printout .page-fronts .card")).to_have_text(words)
    assert await page.locator("#printout .lettered").evaluate_all(SPILLS) == []
    assert await page.locator("#printout .lettered span").evaluate_all(BROKEN_WORDS) == []
    fronts = await page.locator("#printout .page-fronts .card").evaluate_all(PLACES, False)
    backs = await page.locator("#printout .page-backs .card").evaluate_all(PLACES, True)
    assert backs == pytest.approx(fronts, abs=0.5)


async def test_a_pack_opens_a_table_at_which_friends_see_the_same_cards(new_page, url):
    host, guest = await new_page(), await new_page(prefs={"pictures": True})
    await make_pack(host, url, "\n".join(f"a{n};b{n};c{n};d{n}" for n in range(4)))
    await button(host, "Save the pack").click()
    await button(host, "Play with friends").press("Enter")
    await host.get_by_label("Your name").fill("Ana")
    await button(host, "Open a table").press("Enter")
    await join_table(guest, await host.get_by_label("Invite link", exact=True).input_value(), "Ben")
    await button(host, "Start the game").click()
    for page in (host, guest):
        card = page.locator(".hand .card").first
        code = await card.get_attribute("data-card")
        await expect(card).to_have_text("abcd"["SHDC".index(code[1])] + str("A234".index(code[0])))


@pytest.mark.parametrize(("seats", "size"), [(7, SMALL_PHONE), (8, SMALL_PHONE), (8, SIDEWAYS)])
async def test_every_opponent_of_a_crowd_can_be_tapped_on_a_small_phone(new_page, url, seats, size):
    page = await new_page(size)
    await sit_at(page, url, await open_table(url, seats=seats, pace="instant"))
    await my_turn_or_result(page)
    opponents = await page.locator("button.player").all()
    assert len(opponents) == seats - 1
    for opponent in opponents:
        box = await opponent.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        await expect(opponent).to_be_in_viewport(ratio=1)
        await opponent.click()
        await expect(opponent).to_have_attribute("aria-pressed", "true")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
