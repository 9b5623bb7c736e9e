"""Where the focus goes, and what a listener is told."""

from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import (
    DESKTOP,
    button,
    card,
    my_turn_or_result,
    share_device,
    sit_at,
)
from tests.support.client import Client, open_table, post, take_seat
from tests.support.decks import find_game, stacked
from tests.support.tables import plant

DECK = stacked("KS KH 2S 2H 2D 3S 3H", "KD KC 7S 8S 9S 10S JS", pile="AS")

TOOLS = """
// The requests and commands that the server has yet to answer.
window.owed = 0;
const [realFetch, realSend] = [fetch, WebSocket.prototype.send];
window.fetch = (...all) => (owed++, realFetch(...all).finally(() => owed--));
WebSocket.prototype.send = function (text) {
    const {type} = JSON.parse(text);
    window.hasAsked ||= type === "ask";
    if (type === "hello") this.addEventListener("message", ({data}) => { owed -= data.includes('"pong"'); });
    if (type === "leave") this.addEventListener("message", () => { owed = 0; });
    owed += type === "ping";
    realSend.call(this, text);
};
window.isSettled = () => owed <= 0 && !document.querySelector("[data-busy]");

const topLayer = () => [...document.querySelectorAll("#app, dialog[open]")].at(-1);
// One radio button stands for its group, and one card for the hand.
window.controls = () => [...topLayer().querySelectorAll("a, button, input, summary")].filter((one) =>
    one.checkVisibility() && !one.matches(".group + .group, .quick-asks * + *, .phrases * + *, .gallery li + li *, li + li .finding, .days li + li a")
    && (one.type !== "radio" || one === [...one.closest("div").querySelectorAll("input:not(:checked)")].at(-1)));
window.nameOf = (one) => (one.type === "radio" ? one.name : one.ariaLabel ?? (one.closest("label") ?? one).textContent).trim();
window.outline = () => `${location} ${window.hasAsked} ${controls().map(nameOf)}`;
window.focusFault = () => {
    const focused = document.activeElement;
    if (focused === document.body || !topLayer().contains(focused)) return "the focus fell to the page";
    const ring = focused.matches(".choice input") ? focused.nextElementSibling : focused;
    if (getComputedStyle(ring).outlineStyle === "none" || ring.offsetWidth < 20) return `no ring on ${ring.outerHTML.slice(0, 80)}`;
    const passesItOn = pressed.matches(".group, .player, .actions *, .finding, .invite *, [title=Hint], .sheet > .huge, form .button, a");
    const isStillThere = topLayer().contains(pressed);
    return isStillThere && !passesItOn && focused !== pressed ? "the focus left its control" : "";
};"""
FOCUS = (
    "index => { (window.pressed = controls()[index]).focus(); return pressed.tagName === 'INPUT' }"
)


async def test_every_control_of_every_screen_leaves_the_focus_in_sight(new_page, server, url):
    page = await new_page(DESKTOP | {"width": 900}, {"teach": True}, reduced_motion="reduce")
    await page.add_init_script(TOOLS)
    over = find_game(2, Rules(), lambda game: game.result)
    friends = {"mode": "friends", "names": ("Ana", "Ben")}
    [finished] = await plant(server, *over)

    async def visit(path, ready):
        await page.goto(url + path)
        await page.locator(ready).first.wait_for()

    async def solo(*game):
        await sit_at(page, url, *await plant(server, *game))

    async def duel():
        # The duel opens its own table, and every visit must show the same controls.
        [ticket] = await plant(server, DECK)
        await page.route("**/api/tables", lambda route: route.fulfill(json=ticket), times=1)
        await visit("/duel", "[data-may-ask]")

    async def with_friends(*game):
        ana, _ = await plant(server, *game, **friends)
        await sit_at(page, url, ana, f"/t/{ana['code']}")

    async def lobby():
        host = await open_table(url, mode="friends", name="Ana")
        await take_seat(url, host["code"], "Ben")
        await post(url, f"/{host['code']}/claims", {"seat": 1})
        await sit_at(page, url, host, f"/t/{host['code']}")

    async def invitation():
        host = await open_table(url, mode="friends", name="Ana")
        await visit(f"/t/{host['code']}", "form")

    async def sharing():
        await share_device(page, url, await plant(server, DECK, **friends))
        await page.locator(".cover.liftable").wait_for()

    async def big_screen():
        host = await open_table(url, mode="friends", sit=False)
        await sit_at(page, url, host, f"/t/{host['code']}")

    async def records():
        await sit_at(page, url, finished)
        await visit("/records", ".games")

    # How to reach each screen, and what to press there first.
    screens = {
        "first screen": (lambda: visit("/", ".home"), "More options"),
        "settings": (lambda: solo(DECK), "Settings"),
        "menu": (lambda: solo(DECK), "Menu"),
        "table": (lambda: solo(DECK), "2 kings"),
        "paused": (lambda: solo(DECK), "Pause"),
        "log": (lambda: solo(DECK), "Asks so far"),
        "result": (lambda: solo(*over), None),
        "unfinished game": (lambda: solo(DECK), "Home"),
        "duel": (duel, None),
        "guide": (lambda: visit("/guide", ".guide"), None),
        "packs": (lambda: visit("/packs", ".gallery"), None),
        "own pack": (lambda: visit("/packs", ".gallery"), "Make your own pack"),
        "records": (records, None),
        "replay": (lambda: visit(f"/r/game{finished['code']}", ".stepper"), "Next ask"),
        "friends": (lambda: visit("/friends", "form"), None),
        "wrong code": (lambda: visit("/t/CCCCCC", "a.primary"), None),
        "invitation": (invitation, None),
        "lobby": (lobby, "More options"),
        "people": (lambda: with_friends(DECK), "At the table"),
        "talk": (lambda: with_friends(DECK), "Say something"),
        "cover": (sharing, None),
        "big screen": (big_screen, "Big screen"),
        "friends' result": (lambda: with_friends(*over), None),
    }
    faults, pressed = {}, set()

    async def settle():
        await page.wait_for_function("() => isSettled()")

    async def reach(screen):
        arrive, first = screens[screen]
        # Away from the game, which could otherwise store a ticket just after the clearing.
        await page.goto(f"{url}/healthz")
        await page.evaluate("localStorage.clear(); sessionStorage.clear()")
        await arrive()
        if screen in ("settings", "log", "people", "talk"):
            await button(page, "Menu").press("Enter")
        if first:
            await page.locator("summary", has_text=first).or_(button(page, first)).press("Enter")
        if first == "Home":
            await page.locator(".home").wait_for()
        if first == "Big screen":
            await page.locator(".television").wait_for()
        await settle()
        return await page.evaluate("outline()")

    for screen in screens:
        outline = await reach(screen)
        for index, name in enumerate(await page.evaluate("controls().map(nameOf)")):
            # The bar is the same on most screens.
            if name in pressed & {"Home", "Settings", "Menu"} and screen not in ("table", "menu"):
                continue
            if await page.evaluate("outline()") != outline:
                outline = await reach(screen)
            is_input = await page.evaluate(FOCUS, index)
            await page.keyboard.press("Space" if is_input else "Enter")
            await settle()
            pressed.add(name)
            if fault := await page.evaluate("focusFault()"):
                faults[screen, name] = fault
    assert faults == {}
    assert {"Resume", "Got it", "Play again", "pace", "language", "Sound", "Rematch"} <= pressed


async def test_the_keyboard_is_led_from_one_thing_to_the_next(new_page, server):
    page = await new_page(prefs={"teach": True})
    deck = stacked("KS KH KD 2S 2H 2D 2C", "KC 6S 7S 8S 9S 10S JS", pile="AS")
    await sit_at(page, server.url, *await plant(server, deck))
    got_it, announcer = button(page, "Got it"), page.locator("#announcer")
    # The tip about the deal holds the book that came with it.
    await expect(got_it).to_be_focused()
    await expect(got_it).to_have_accessible_description("Press “Got it” to go on.")
    await expect(page.get_by_text("Press “Got it” to go on.")).to_be_visible()

    await button(page, "Menu").press("Enter")
    await button(page, "Settings").press("Enter")
    await page.get_by_role("switch", name="Learn as you play").press("Space")
    await page.get_by_role("radio", name="English").press("ArrowRight")
    await expect(page.locator("dialog h2")).to_have_text("Ajustes")
    await expect(page.get_by_role("radio", name="Español")).to_be_focused()
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator("dialog h2")).to_have_text("Settings")
    await page.keyboard.press("Escape")
    await expect(button(page, "Menu")).to_be_focused()

    await button(page, "Pause").press("Enter")
    await page.locator(".notices button").press("Enter")
    await expect(card(page, "K")).to_be_focused()
    await expect(announcer).to_contain_text("The game goes on.")
    await my_turn_or_result(page)
    await button(page, "Hint").press("Enter")
    await expect(button(page, "Ask")).to_be_focused()
    # This ask empties the hand, which then draws.
    await page.keyboard.press("Enter")
    await expect(card(page, "A")).to_be_focused()
    await expect(page.locator(".recap")).to_contain_text("Your hand is empty. You draw one ace.")


async def test_a_rematch_vote_is_announced_and_a_sheet_outlives_its_button(page, server):
    over = find_game(2, Rules(), lambda game: game.result)
    ana, ben = await plant(server, *over, mode="friends", names=("Ana", "Ben"))
    await sit_at(page, server.url, ana, f"/t/{ana['code']}")
    await (await Client.enter(server.url, ben)).send(type="rematch")
    await expect(page.locator("#announcer")).to_contain_text("Ben wants a rematch.")
    await button(page, "Table settings").press("Enter")
    await (await Client.enter(server.url, ana)).send(type="rematch")
    await expect(page.locator(".result")).to_have_count(0)
    await page.keyboard.press("Escape")
    await expect(page.locator(".hand :focus")).to_have_count(1)
