"""What the voice says at a table, and what it keeps to itself."""

import re

from playwright.async_api import expect

from gofish.table.records import Asked, HandsOn
from tests.browser.test_layout import overlaps
from tests.support.browser import button, card, player, sit_at
from tests.support.client import Client
from tests.support.decks import stacked
from tests.support.little_ones import DECK, FRIENDS, LITTLE
from tests.support.speech import hear, listen, said, voice
from tests.support.tables import plant
from tests.support.touch import TOUCH_PHONE, Glass, middle


async def test_a_child_among_friends_is_led_and_told_to_wait_and_no_card_is_given_away(
    new_page, server
):
    page = await new_page(**TOUCH_PHONE)
    await listen(page)
    await page.clock.install()
    deck = stacked("AS 2S 3S 5S 6S 6C", "AH 2H 3H 4H 6H 6D", pile="4S", sets=6)
    mia, oma = await plant(server, deck, HandsOn("p0", True), **FRIENDS, **LITTLE)
    oma = await Client.enter(server.url, oma)
    await sit_at(page, server.url, mia, f"/t/{mia['code']}")
    glass, sign = await Glass.of(page), page.locator(".waiting-sign")

    async def tap(control):
        await control.wait_for()
        await page.clock.run_for(2000)
        await glass.tap(await middle(control))

    await hear(page, "Your turn! Tap a card.")
    await tap(card(page, "5"))
    await hear(page, "Now tap a face.")
    await tap(player(page, "Oma"))
    await hear(page, "Catch a card!")
    await tap(page.locator(".catch").first)
    await expect(sign).to_have_attribute("data-why", "thinking")
    await page.clock.run_for(4000)
    await hear(page, "Oma is thinking. Wait a little.")

    await oma.send(type="ask", move=1, rank="2", target=0)
    await hear(page, "Tap where the hand points.")
    await expect(sign).to_have_count(0)
    await tap(card(page, "3"))
    await hear(page, "Oma asks you for crabs. Tap where")
    await tap(card(page, "2"))
    await oma.until(lambda view: view["move"] == 2)
    await oma.socket.close()
    await expect(sign).to_have_attribute("data-why", "away")
    await hear(page, "Oma has gone for a moment.")

    await hear(page, "Not quite. Look again!")
    assert {text for text in await said(page) if not re.search("Wait a|a book", text)} == {
        "Your turn! Tap a card.",
        "Now tap a face.",
        "You ask Oma for jellyfish.",
        "Go fish!",
        "Catch a card!",
        "Oma asks you for crabs.",
        "Tap where the hand points.",
        "Not quite. Look again!",
        "Oma asks you for crabs. Tap where the hand points.",
    }
    assert await page.evaluate("speechSynthesis.heard.every(({voice}) => voice === 'local en-GB')")


async def test_with_no_local_voice_nothing_is_said_and_the_grown_up_is_told_why(page, server):
    await listen(page, [voice("en-US", is_local=False), voice("de-DE")])
    await sit_at(page, server.url, *await plant(server, DECK, **LITTLE))
    why = "no voice of its own for English"
    await expect(page.locator(".toast")).to_contain_text(why)
    assert await overlaps(page, ".toast", ".player, .lock") == []
    await page.locator(".lock").press("Enter")
    await button(page, "Menu").press("Enter")
    await button(page, "Settings").press("Enter")
    await expect(page.locator("dialog .notice")).to_contain_text(why)
    assert await said(page) == []

    await page.evaluate(
        "voice => { speechSynthesis.voices.push(voice); speechSynthesis.onvoiceschanged() }",
        voice("en-GB"),
    )
    await hear(page, "Your turn! Tap a card.")


AS_ON_IOS = """navigator.audioSession = {type: "auto"};
const speak = speechSynthesis.speak.bind(speechSynthesis);
speechSynthesis.isLocked = true;
speechSynthesis.speak = (utterance) => {
    if (["click", "touchend"].includes(window.event?.type)) speechSynthesis.isLocked = false;
    speak(utterance);
};
const resume = AudioContext.prototype.resume;
AudioContext.prototype.resume = function () {
    window.resumedIn = window.event?.type;
    return resume.call(this);
};"""


async def test_a_drag_unlocks_sound_and_the_question_that_was_missed_is_asked(new_page, server):
    page = await new_page(**TOUCH_PHONE)
    await listen(page)
    await page.clock.install()
    asked = HandsOn("p1", True), Asked(0, "2", 1, False)
    _, oma = await plant(server, DECK, *asked, **FRIENDS, **LITTLE)
    await sit_at(page, server.url, oma, f"/t/{oma['code']}")
    await page.evaluate(f"() => {{ {AS_ON_IOS} }}")
    await page.locator("[data-pointed]").wait_for()
    # Past the last repeat.
    await page.clock.run_for(100_000)
    await page.evaluate("speechSynthesis.heard.length = 0")
    x, y = await middle(card(page, "4"))
    await (await Glass.of(page)).drag((x, y), (x + 60, y))
    await hear(page, "Mia asks you for crabs. Tap where the hand points.")
    assert await page.evaluate("[resumedIn, navigator.audioSession.type]") == [
        "touchend",
        "playback",
    ]
