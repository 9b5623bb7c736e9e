import json
import re

import pytest
from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from gofish.table.records import Asked, HandsOn
from tests.support.browser import (
    DESKTOP,
    SMALL_PHONE,
    button,
    from_menu,
    hand_of,
    host_table,
    move_of,
    my_turn_or_result,
    reach_first_turn,
    share_device,
    sit_at,
)
from tests.support.client import Client, open_table, post, take_seat
from tests.support.decks import find_game, stacked
from tests.support.server import ROOT
from tests.support.tables import plant

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
AUDIT = """async () => {
    await Promise.all(document.getAnimations().filter((a) => a.effect.target.matches(".sheet, .panel, .toast, .step")).map((a) => a.finished));
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const {violations} = await axe.run({runOnly: tags});
    const faults = violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html.slice(0, 120)}`));
    for (const target of document.querySelectorAll("a, button, input, summary")) {
        const {width, height} = target.getBoundingClientRect();
        const least = target.matches(".days a") ? 36 : 43.5;
        if (target.checkVisibility() && Math.min(width, height) < least) faults.push(`small: ${target.outerHTML.slice(0, 120)}`);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    return faults;
}"""
# A desktop at 200% zoom lays out as a window of half its size.
ZOOMED = {"width": 640, "height": 400}


@pytest.mark.parametrize(
    ("size", "theme", "prefs"),
    [
        (SMALL_PHONE, "light", {}),
        (DESKTOP, "dark", {"memoryAid": True}),
        (ZOOMED, "dark", {"pictures": True, "teach": True}),
    ],
    ids=["phone", "desktop", "zoomed"],
)
async def test_axe_finds_nothing_on_any_screen_and_targets_are_44_px(
    new_page, server, network, size, theme, prefs
):
    page, url, faults = await new_page(size, prefs, color_scheme=theme), network.url, {}
    await page.add_init_script(AXE)

    async def audit(name, ready):
        await page.locator(ready).first.wait_for()
        if found := await page.evaluate(AUDIT):
            faults[name] = found

    async def audit_dialog(name):
        await button(page, name).click()
        await audit(name, "dialog[open]")
        await page.keyboard.press("Escape")

    await page.goto(url)
    await page.get_by_text("More options").click()
    await audit("home", ".home")
    await audit_dialog("Settings")
    await page.goto(f"{url}/duel")
    await reach_first_turn(page)
    await audit("duel", "[data-may-ask]")
    for path, ready in {
        "/guide": ".guide",
        "/friends": "form",
        "/t/CCCCCC": "a.primary",
    }.items():
        await page.goto(url + path)
        await audit(path, ready)

    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill("Title\n1,5\nb, c")
    await audit("a faulty list", "dialog .notice")
    await page.get_by_label("Your list").fill("\n".join(f"a{n},b{n},c{n},d{n}" for n in range(5)))
    await audit("editor", ".preview")
    await button(page, "Save the pack").click()
    await audit("a pack's sheet", "dialog [name=computers]")
    await button(page, "Print").press("Enter")
    await audit("printing", ".proof")
    await page.keyboard.press("Escape")
    await page.keyboard.press("Escape")
    await audit("gallery", ".gallery [role=group]")
    await audit_dialog("Share")
    await page.locator(".pack-tile", has_text="Families").first.press("Enter")
    await button(page, "Play").press("Enter")
    await reach_first_turn(page)
    await page.locator(".group").first.press("Enter")
    await audit("asking for one card", ".want")

    await button(page, "Home").click()
    await page.locator(".home").wait_for()
    link = await host_table(page, url, "Ana")
    code = link.rpartition("/")[2]
    await take_seat(server.url, code, "Ben")
    await post(server.url, f"/{code}/claims", {"seat": 1})
    await audit("lobby with a claim", ".claims .panel")
    await button(page, "No").click()
    for name in ("Remove Ben", "Move to another device", "Add a player on this device"):
        await audit_dialog(name)
    await button(page, "Home").click()
    await audit("your tables", ".tables .face")
    await page.evaluate(
        "sessionStorage.clear(); history.replaceState(null, ''); localStorage.removeItem('gofish.tickets')"
    )
    await page.context.clear_cookies()
    await page.goto(f"{link}?again")
    await audit("joining", "form")

    midgame = find_game(4, Rules(), lambda game: game.turn == 0 and game.misses_to_stalemate())
    tickets = await plant(
        server, *midgame, seats=4, mode="friends", names=("Ana", "Ben"), hints=True
    )
    await sit_at(page, url, tickets[0], f"/t/{tickets[0]['code']}")
    await button(page, "Hint").click()
    await audit("friends game", ".hint")
    await audit_dialog("Menu")
    for name in ("At the table", "Say something", "Asks so far"):
        await button(page, "Menu").click()
        await audit_dialog(name)
    network.cut()
    await audit("offline", "text=Reconnecting >> visible=true")
    network.mend()
    await share_device(page, url, tickets)
    await audit("cover", ".cover.liftable")
    if size == DESKTOP:
        await sit_at(page, url, {"code": tickets[0]["code"]}, f"/t/{tickets[0]['code']}")
        await from_menu(page, "Big screen")
        await audit("big screen", ".places")

    by_hand = [stacked("KS 2S 3S 4S 5S 6S 7S", "KD 8H 9H 10H JH QH 7H"), HandsOn("p0", True)]
    by_hand.append(Asked(0, "2", 1, False))
    await sit_at(page, url, *await plant(server, *by_hand))
    await audit("fishing", ".catch")
    await page.locator(".catch").first.click()
    await audit("answering", ".summons")
    little = {"rules": Rules(pairs=True), "pack": Pack(6, "creatures")}
    await sit_at(page, url, *await plant(server, stacked("AS 2S 3S 4S 5S 6S", sets=6), **little))
    await audit("little ones", "[data-pointed]")
    nursery = await open_table(
        server.url,
        mode="friends",
        little_ones=True,
        rules={"pairs": True},
        pack={"art": "creatures", "sets": 6},
    )
    await page.goto(f"{url}/t/{nursery['code']}")
    await audit("a little one's invite", "[data-pointed]")
    await page.locator("[data-pointed]").click()
    await audit("a little one's lobby", ".lobby .gathered")

    await sit_at(
        page, url, *await plant(server, *find_game(3, Rules(), lambda game: game.result), seats=3)
    )
    await audit("result", ".standings")
    await page.get_by_role("link", name="See the replay").click()
    await page.locator(".finding").first.click()
    await audit("replay", ".insight h2")
    await page.goto(f"{url}/records")
    await audit("records", ".games")
    assert not faults, json.dumps(faults, indent=1)


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_text_on_gradients_has_enough_contrast_where_axe_cannot_tell():
    base, scenery = (
        (ROOT / f"client/css/{name}.css").read_text() for name in ("shell/base", "shell/scenery")
    )
    inks = re.findall(r"--ink: (#\w{6});", base)
    pairs = [
        pair
        for ground in ("sea-top", "sea-deep", "shallows", "depths", "bank", "wood", "plank")
        for pair in zip(inks, re.findall(rf"--{ground}: (#\w{{6}});", base + scenery), strict=True)
    ]
    assert len(pairs) == 14
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


RECORD_ANNOUNCEMENTS = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const change of changes) heard.push(...[...change.addedNodes].map((node) => node.textContent));
    }).observe(document.querySelector("[aria-live]"), {childList: true});
}"""


async def tab_to(page, target):
    for _ in range(60):
        if await target.evaluate_all("all => all.includes(document.activeElement)"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


async def test_a_friends_game_can_be_played_from_the_first_screen_by_keys_and_announcements(
    page, url
):
    async def press(target, key="Enter"):
        await target.first.wait_for()
        await tab_to(page, target)
        await page.keyboard.press(key)

    await page.goto(url)
    await press(page.get_by_role("link", name="Play with friends"))
    await press(page.get_by_label("Your name"), "A")
    await page.keyboard.press("Enter")
    await press(button(page, "Remove a computer"))
    await press(page.get_by_text("More options"))
    await press(page.get_by_role("radio", name="Normal"), "ArrowRight")
    watcher = await Client.enter(url, {"code": page.url.rpartition("/")[2]})
    await watcher.until(lambda view: view["options"]["pace"] == "fast")
    await page.keyboard.press("ArrowRight")
    await watcher.until(lambda view: view["options"]["pace"] == "instant")
    await page.evaluate(RECORD_ANNOUNCEMENTS)
    await press(button(page, "Start the game"))

    await my_turn_or_result(page)
    await page.keyboard.press("h")
    first = await page.locator(".hand button").first.locator(".unseen").text_content()
    await expect(page.get_by_role("status")).to_contain_text(f"Your hand: {first}")
    await press(button(page, "Read the scores (S)"))
    await expect(page.get_by_role("status")).to_contain_text(f"A: {len(await hand_of(page))} cards")

    await tab_to(page, page.locator(".hand button"))
    while await my_turn_or_result(page):
        move = await move_of(page)
        assert await page.locator(".hand:focus-within").count()
        for _ in range(move % 3 + 1):
            await page.keyboard.press("ArrowRight")
        await page.keyboard.press("Enter")
        if await page.locator(".player:focus").count():
            await page.keyboard.press("Space")
        await page.keyboard.press("Enter")
        await expect(page.locator(".game")).not_to_have_attribute("data-move", str(move))
    await expect(page.locator(".result h2")).to_be_focused()

    await watcher.until(lambda view: view["result"])
    words = {
        "ask": " ask",
        "give": " give",
        "go_fish": "Go fish",
        "draw": " draw",
        "book": "book of",
        "out": " out",
    }
    heard = [
        line
        for line in await page.evaluate("heard")
        if not re.match("Your turn|Stalemate is", line)
    ]
    told = [event["type"] for event in watcher.events if event["type"] != "turn"]
    assert len(heard) == len(told)
    assert all(words.get(kind, "") in line for kind, line in zip(told, heard, strict=True))
