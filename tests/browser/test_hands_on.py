"""Answering and fishing by hand, on the pages."""

import re

from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table.records import Asked, HandsOn
from tests.support.browser import (
    ask_for,
    button,
    card,
    drag,
    from_menu,
    hand_of,
    lift_cover,
    my_turn_or_result,
    share_device,
    sit_at,
)
from tests.support.client import Client
from tests.support.decks import stacked
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S 5S 6S", "KD 2H 7S 8S 9S 10S JS")
PILE = DECK[14:]
FRIENDS = {"mode": "friends", "names": ("Ana", "Ben")}


async def sit(page, url, ticket):
    await sit_at(page, url, ticket, f"/t/{ticket['code']}")


def by_hand(view):
    return [bool(seat.get("hands_on")) for seat in view["seats"]]


async def test_only_the_true_answer_leaves_the_page_and_the_card_picked_is_the_card_drawn(
    new_page, server
):
    ana, ben = await new_page(), await new_page()
    tickets = await plant(server, DECK, **FRIENDS, hands_on=True)
    watcher = await Client.enter(server.url, {"code": tickets[0]["code"]})
    for page, ticket in zip((ana, ben), tickets, strict=True):
        await sit(page, server.url, ticket)
    await watcher.until(lambda view: all(by_hand(view)))

    await ask_for(ana, "K")
    await expect(ben.locator(".summons")).to_contain_text("Ana asks you for kings.")
    await expect(ana.locator(".caption")).to_have_text("Waiting for Ben to answer…")
    await watcher.until(lambda view: "waiting" in view)
    await button(ben, "Go fish!").click()
    await card(ben, "7").click()
    await expect(ben.locator("[data-shaking]")).to_be_visible()
    await expect(ben.locator("[data-pointed]")).to_have_attribute("data-rank", "K")
    await watcher.sync()
    assert watcher.view["waiting"] == {"seat": 1, "for": "answer"}
    await drag(ben, card(ben, "K"), ben.locator(".asker"))
    await expect(card(ana, "K").locator(".card")).to_have_count(3)

    await ask_for(ana, "3")
    await card(ben, "2").click()
    await expect(ben.locator("[data-pointed]")).to_have_text("Go fish!")
    await button(ben, "Go fish!").dblclick()
    await expect(ben.locator(".caption")).to_have_text("Ana is fishing…")
    await expect(ana.locator(".catch")).to_have_count(len(PILE))
    await expect(ana.locator(".step [data-card]")).to_have_count(0)
    await button(ana, f"Card 31 of {len(PILE)}").dblclick()
    await expect(ana.locator(f".hand [data-card='{PILE[30]}']")).to_be_attached()
    assert len(await hand_of(ana)) == 9
    for page in (ana, ben):
        await expect(page.locator(".toast", has_text=re.compile("turn|cannot"))).to_have_count(0)


async def test_both_steps_work_by_keys_and_last_through_a_reload_a_drop_and_a_restart(
    page, server, network
):
    ana, ben = await plant(server, DECK, HandsOn("p0", True), Asked(0, "3", 1, False), **FRIENDS)
    await sit(page, network.url, ana)
    await page.reload()
    await expect(page.locator(".catch:focus")).to_have_count(1)
    await expect(page.locator("#announcer")).to_have_text("Catch a card!")
    await page.locator(".catch").first.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator(f".hand [data-card='{PILE[1]}']")).to_be_attached()

    friend = await Client.enter(server.url, ben)
    await friend.send(type="ask", move=1, rank="2", target=0)
    await expect(page.locator("#announcer")).to_contain_text("for twos. Hand them over, or say")
    await expect(page.locator(".group").first).to_be_focused()
    await friend.socket.close()
    network.cut()
    await expect(page.locator(".notices")).to_contain_text("Reconnecting")
    server.kill()
    server.start()
    network.mend()
    await page.locator(".summons").wait_for()
    await card(page, "2").press("Enter")
    await expect(card(page, "2")).to_have_count(0)
    await expect(page.locator(".hand :focus")).to_have_count(1)


async def test_under_families_only_the_very_card_is_owed(page, server):
    asked = HandsOn("p1", True), Asked(0, "K", 1, False, "C")
    _, ben = await plant(server, DECK, *asked, **FRIENDS, rules=Rules(families=True))
    await sit(page, server.url, ben)
    await page.locator(".summons").wait_for()
    await card(page, "K").click()
    await page.locator("[data-pointed].go-fish").click()
    await my_turn_or_result(page)


async def test_each_player_may_overrule_the_host_and_it_lasts_for_that_table(page, server):
    ana, ben = await plant(server, DECK, **FRIENDS)
    host = await Client.enter(server.url, ana)
    await sit(page, server.url, ben)
    await from_menu(page, "Settings")
    switch = page.get_by_role("switch", name="Hands-on play")
    for is_on in (True, False, True):
        await host.send(type="configure", hands_on=is_on)
        await expect(switch).to_be_checked(checked=is_on)
    await switch.click()
    await expect(switch).not_to_be_checked()
    await page.reload()
    await host.send(type="ask", move=0, rank="3", target=1)
    await my_turn_or_result(page)
    await host.sync()
    assert by_hand(host.view) == [False, False]


async def test_a_shared_device_answers_by_itself_and_still_fishes(page, server):
    await share_device(
        page, server.url, tickets := await plant(server, DECK, **FRIENDS, hands_on=True)
    )
    watcher = await Client.enter(server.url, {"code": tickets[0]["code"]})
    await watcher.until(lambda view: all(by_hand(view)))
    await page.evaluate(
        """new MutationObserver(() => window.leak ||= document.querySelector(".summons, [data-card='7S']"))
        .observe(document.body, {childList: true, subtree: true})"""
    )
    await lift_cover(page)
    await ask_for(page, "3")
    await drag(page, page.locator(".catch").last, page.locator(".hand"))
    await expect(page.locator(".cover.liftable")).to_contain_text("Ben’s turn")
    assert not await page.evaluate("window.leak")


async def test_a_page_that_cannot_load_the_steps_says_so_and_is_not_waited_for(page, server):
    await page.route("**/js/hands-on.js", lambda route: route.abort())
    [ticket] = await plant(server, DECK, HandsOn("p0", True), Asked(0, "3", 1, False))
    await sit_at(page, server.url, ticket)
    await expect(page.locator(".toast")).to_contain_text("did not load")
    await my_turn_or_result(page)
