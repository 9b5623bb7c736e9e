"""A television, as the host who does not play or as a watcher."""

import io

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import DESKTOP, TELEVISION, button, from_menu
from tests.support.client import Client, take_seat
from tests.support.decks import find_game
from tests.support.tables import plant

# Whatever cannot be read from across a room: small type, other than a card's own, or
# something off the screen.
FAULTS = """() => {
    const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const {data, parentElement: holder} = texts.currentNode;
        if (!data.trim() || !holder.checkVisibility() || holder.closest(".unseen, .card")) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 32) faults.push(data);
    }
    const {scrollWidth, scrollHeight} = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`${scrollWidth} by ${scrollHeight}`);
    return faults;
}"""
SMALL_PACK_LAST_TIME = """localStorage["gofish.hosted"] =
    JSON.stringify({format: 1, options: {seats: 2, pack: {sets: 5}}});"""
WAKE_LOCK = """navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return {release: () => window.isAwake = false};
};"""
NAMES = ("Ana", "Ben", "Wilhelmina-Charlotte", "Dee", "ليلى", "Fay", "Gus")


async def test_a_teacher_hosts_eight_seats_from_the_projector(new_page, url):
    page = await new_page(TELEVISION)
    await page.add_init_script(SMALL_PACK_LAST_TIME + WAKE_LOCK)
    await page.goto(f"{url}/friends")
    await page.get_by_role("button", name="Host without playing").click()
    await button(page, "Table settings").click()
    await expect(page.locator(".guests li")).to_have_count(8)
    assert await page.evaluate(FAULTS) == []
    await page.keyboard.press("Escape")
    await expect(page.locator(".gathering .pack-label")).to_contain_text("Classic cards")
    await expect(button(page, "Start the game")).to_have_count(0)
    await page.wait_for_function("() => window.isAwake")

    qr = page.get_by_role("img", name="QR code")
    await qr.evaluate("image => image.decode()")
    assert (await qr.bounding_box())["width"] >= 600
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(await qr.screenshot()))).text == page.url
    code = (await page.locator(".code").text_content()).replace(" ", "")
    pupils = [await Client.enter(url, await take_seat(url, code, name)) for name in NAMES]
    await expect(page.locator(".guests [data-kind=human] .name")).to_have_text(list(NAMES))
    assert await page.evaluate(FAULTS) == []

    await button(page, "Remove a computer").click()
    await expect(page.get_by_role("heading", name="The table is full")).to_be_visible()
    assert await page.evaluate(FAULTS) == []
    await button(page, "Add a computer").click()
    await button(page, "Many players? Try pairs").click()
    await pupils[0].until(lambda view: view["options"]["rules"]["pairs"])
    await expect(button(page, "Many players? Try pairs")).to_have_count(0)
    await button(page, "Start the game").click()
    await pupils[0].until(lambda view: view["turn"] == 0)
    await pupils[0].ask()
    await expect(page.locator(".question")).to_contain_text("Ana asks")
    await expect(page.locator(".outcome")).not_to_be_empty()
    await expect(page.locator(".television [data-card]")).to_have_count(0)
    await expect(page.locator(".address")).to_have_text(page.url.removeprefix("http://"))
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(await qr.screenshot()))).text == page.url
    assert await page.evaluate(FAULTS) == []


async def test_a_watching_television_shows_books_and_the_tally_and_can_be_a_usual_page(
    new_page, server
):
    page = await new_page(TELEVISION, {"pictures": True})

    async def watch(test):
        rules = Rules(pairs=True)
        game = find_game(8, rules, test)
        [ticket, *_] = await plant(server, *game, seats=8, rules=rules, mode="friends", names=NAMES)
        await page.goto(f"{server.url}/t/{ticket['code']}")
        await button(page, "Just watch").click()
        await page.locator(".television").wait_for()
        assert await page.evaluate(FAULTS) == []
        return (await Client.enter(server.url, {"code": ticket["code"]})).view["seats"]

    seats = await watch(lambda game: max(map(len, game.books)) >= 9 and not game.result)
    scores = [f"{len(seat['books'])} book" for seat in seats]
    await expect(page.locator(".points")).to_contain_text(scores)

    for seat in await watch(lambda game: game.result):
        figures = (len(seat["books"]), seat["wins"], seat["total_books"])
        row = page.locator("tbody tr", has_text=seat["name"])
        await expect(row.locator("td")).to_have_text([str(figure) for figure in figures])
    reopened = await page.context.new_page()
    await reopened.set_viewport_size(DESKTOP)
    await reopened.goto(page.url)
    await reopened.locator(".television").wait_for()
    await from_menu(page, "Big screen")
    await page.reload()
    await expect(page.locator(".standings")).to_be_visible()
