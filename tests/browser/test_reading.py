"""What just happened can be read, in any language and under the browser's own colours."""

from io import BytesIO

from PIL import Image
from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table.records import Asked
from tests.support.browser import (
    SMALL_PHONE,
    ask_for,
    button,
    card,
    choose,
    from_menu,
    my_turn_or_result,
    sit_at,
    stop_clock,
)
from tests.support.client import Client
from tests.support.decks import find_game, stacked
from tests.support.speech import listen, said
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S 5S JH", "KD KC 7S 8S 9S 10S JS", pile="AS")


async def test_pausing_stills_the_table_at_once_and_leaves_the_last_ask(new_page, server):
    page = await new_page(SMALL_PHONE)
    await page.clock.install()
    await sit_at(page, server.url, *await plant(server, DECK, pace="relaxed"))
    await my_turn_or_result(page)
    # With the page's timers stopped, nothing but the pause can end the animation.
    await stop_clock(page)
    await ask_for(page, "K")
    await expect(page.locator(".bubble")).to_be_visible()
    await button(page, "Pause").click()
    await expect(page.locator(".recap")).to_contain_text("You lay down a book of kings!")
    for shown in (".recap", ".notice"):
        await expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    await expect(page.locator(".bubble, .flier")).to_have_count(0)


async def test_computers_wait_behind_a_sheet(page, server):
    [ticket] = await plant(server, DECK)
    await sit_at(page, server.url, ticket)
    await button(page, "Menu").click()
    # Once the server has confirmed this, it has also heard of the sheet.
    await choose(page, "Pace", "Fast")
    await expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    other = await Client.enter(server.url, ticket)
    await other.send(type="visible", value=False)
    await other.send(type="configure", pace="instant")
    await other.send(type="ask", move=0, rank="2", target=1)
    await expect(page.locator(".caption")).to_have_text("Juno is thinking…")
    await other.sync()
    assert other.view["move"] == 1
    await button(page, "Close").click()
    await other.until(lambda view: view["move"] > 1)


async def test_talk_outlasts_the_next_ask_and_a_tip_does_not(new_page, server):
    page = await new_page(prefs={"teach": True})
    await page.clock.install()
    deck = stacked("KS KH 2S 3S 4S 5S 6S", "KD 2H 7S 8S 9S 10S JS", pile="AS AH")
    ana, ben = await plant(server, deck, Asked(0, "3", 1, False), mode="friends", names="AB")
    await sit_at(page, server.url, ana, f"/t/{ana['code']}")
    await page.evaluate("""localStorage["gofish.coach"] = '{"format":1,"taught":["listen"]}'""")
    friend = await Client.enter(server.url, ben)
    await friend.send(type="ask", move=1, rank="K", target=0)
    await expect(page.locator(".coach")).to_contain_text("A hit!")

    await stop_clock(page)
    await (await Client.enter(server.url, ana)).send(type="configure", pace="fast")
    await friend.until(lambda view: view["options"]["pace"] == "fast")
    await friend.send(type="say", phrase="lucky")
    await friend.send(type="ask", move=2, rank="7", target=0)
    await expect(page.locator(".bubble")).to_have_text(["🍀 So lucky!", "7?"])
    await page.clock.resume()
    await expect(page.locator(".coach")).to_contain_text("A miss.")


async def test_an_unread_tip_survives_the_guide_and_a_change_of_language(new_page, server):
    page = await new_page(prefs={"teach": True})
    deck = stacked("KS 2S 3S 4S 5S 6S JH", "KD 2H 7S 8S 9S 10S JS")
    await sit_at(page, server.url, *await plant(server, deck, rules=Rules(pairs=True)))
    await from_menu(page, "How to play")
    await expect(page.locator(".guide")).to_contain_text("A book is two cards")
    await expect(page.locator(".guide")).not_to_contain_text("four cards")
    await button(page, "Close").click()
    await page.reload()
    await from_menu(page, "Settings")
    await choose(page, "Language", "Deutsch")
    await expect(page.locator(".coach")).to_contain_text("Sammle zwei gleiche Karten")
    await expect(card(page, "J").locator("text").first).to_have_text("B")


async def test_arabic_reads_from_the_right_and_a_replay_keeps_its_place(new_page, server):
    page = await new_page(locale="ar")
    game = find_game(2, Rules(), lambda game: game.turn == 0 and all(game.books))
    ana, ben = await plant(server, *game, mode="friends", names=("Ana", "Ben"))
    await sit_at(page, server.url, ana, f"/t/{ana['code']}")
    await button(page, "القائمة").click()
    await page.locator(".menu button:has(.icon-people)").click()
    names = page.locator(".name, .code, .card, .chip")
    assert set(await names.evaluate_all("all => all.map(one => one.translate)")) == {False}
    score, chip = [
        await page.locator(f"[data-place=bottom] {part}").first.bounding_box()
        for part in (".score", ".chip")
    ]
    assert chip["x"] < score["x"]
    await (await Client.enter(server.url, ben)).send(type="say", phrase="hello")
    await expect(page.locator(".bubble")).to_have_css("direction", "rtl")

    over = find_game(2, Rules(), lambda game: game.result)
    await sit_at(page, server.url, *await plant(server, *over))
    await page.locator(".result a").click()
    await page.locator(".transport input").fill("5")
    await page.locator(".bar button").click()
    await page.get_by_role("radio", name="English").click()
    await expect(page.locator(".told")).to_contain_text("Ask 5 of")


async def test_the_duel_shows_its_guide_and_its_sound_and_a_card_asks(new_page, url):
    page = await new_page(SMALL_PHONE)
    await page.goto(f"{url}/duel")
    await my_turn_or_result(page)
    for name in ("How to play", "Sound", "Menu"):
        await expect(button(page, name)).to_be_in_viewport(ratio=0.9)
    await page.locator(".hand button").last.click()
    await expect(page.locator(".game")).not_to_have_attribute("data-move", "0")


async def test_mute_silences_speech_too(new_page, server):
    page = await new_page(prefs={"speech": True})
    await listen(page, ms_per_letter=10_000)
    await sit_at(page, server.url, *await plant(server, DECK))
    await my_turn_or_result(page)
    await page.wait_for_function("() => speechSynthesis.speaking")
    await button(page, "Sound").click()
    await ask_for(page, "K")
    await expect(page.locator(".recap")).to_contain_text("book of kings")
    assert await said(page) == ["Your turn."]
    assert not await page.evaluate("speechSynthesis.speaking")


async def test_cards_keep_their_colours_whatever_the_browser_overrides(new_page, server):
    async def looks(page):
        """The darkest and the commonest shade of a spade, and of a book's chip."""
        shades = []
        for part in (".hand .suit-S >> nth=-1", ".pond .chip >> nth=0"):
            image = Image.open(BytesIO(await page.locator(part).screenshot())).convert("L")
            image = image.crop((3, 3, image.width - 3, image.height - 3))
            shades.append((image.getextrema()[0] < 90, max(image.getcolors())[1] > 220))
        return shades

    deck = stacked("KS KH KD KC 2S 3S 4S", "5S 6S 7S 8S 9S 10S JS")
    [ticket] = await plant(server, deck)
    page = await new_page(prefs={"theme": "light"}, color_scheme="dark", device_scale_factor=2)
    await sit_at(page, server.url, ticket)
    await my_turn_or_result(page)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await looks(page) == [(True, True)] * 2
    await devtools.send("Emulation.setAutoDarkModeOverride", {})
    await page.emulate_media(forced_colors="active", color_scheme="dark")
    assert await looks(page) == [(True, True)] * 2
