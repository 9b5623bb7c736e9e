import asyncio

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import (
    DESKTOP,
    LAN_HOST,
    ask_by_clicking,
    button,
    choose,
    from_menu,
    hand_of,
    host_table,
    join_table,
    move_of,
    my_turn_or_result,
    open_log,
    play,
    set_hidden,
    sit_at,
)
from tests.support.client import Client, open_table, take_seat
from tests.support.decks import stacked
from tests.support.tables import plant

DECK = stacked("KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS", pile="AS")


async def start_instantly(host):
    await host.get_by_text("More options").click()
    await choose(host, "Pace", "Instant")
    await button(host, "Start the game").click()


async def pair(new_page, server):
    """Ana and Ben in a game, on Ana's turn."""
    tickets = await plant(server, DECK, mode="friends", names=("Ana", "Ben"))
    pages = [await new_page(), await new_page()]
    for page, ticket in zip(pages, tickets, strict=True):
        await sit_at(page, server.url, ticket, f"/t/{ticket['code']}")
    return tickets, pages


async def test_three_phones_and_a_computer_finish_a_game_while_one_drops_out(
    new_page, start_server
):
    url = start_server(takeover_seconds=3).url.replace("127.0.0.1", LAN_HOST)
    pages = ana, ben, cy = [await new_page() for _ in range(3)]
    link = await host_table(ana, url, "Ana")
    assert not await ana.evaluate("isSecureContext")
    await join_table(ben, link, "Ben")
    await join_table(cy, link, "Cy")
    await start_instantly(ana)
    for page, name in zip(pages, ("Ana", "Ben", "Cy"), strict=True):
        await expect(page.locator("[data-place=bottom] .label .name")).to_have_text(name)

    await cy.context.set_offline(True)
    await expect(cy.locator(".notices")).to_contain_text("Reconnecting")
    while not await ben.get_by_role("timer").count():
        for page in (ana, ben):
            if await page.locator(".game[data-may-ask]").count():
                await ask_by_clicking(page)
    await expect(ben.get_by_role("timer")).to_contain_text("Waiting for Cy")
    await expect(ana.locator("#toasts")).to_contain_text("A computer is playing for Cy")
    await cy.context.set_offline(False)
    await expect(ana.locator("#toasts")).to_contain_text("Cy is back")
    await asyncio.gather(*map(play, pages))
    assert len({await page.locator(".standings").text_content() for page in pages}) == 1

    await asyncio.gather(*(button(page, "Rematch").click() for page in pages))
    for page in pages:
        await expect(page.locator(".result")).to_be_hidden()
        await expect((await open_log(page)).locator("li")).to_have_count(1)
        await page.keyboard.press("Escape")
        await expect(page.locator(".board [data-dim], .bubble:visible")).to_have_count(0)
    assert await my_turn_or_result(ben)
    hands = [set(await hand_of(page)) for page in pages]
    for page, hand in zip(pages, hands, strict=True):
        shown = await page.locator("[data-card]").evaluate_all(
            "all => all.map(c => c.dataset.card)"
        )
        assert set(shown) == hand
        assert len(hand) <= 5


async def test_the_invite_works_as_a_qr_code_a_copied_link_and_a_typed_code(
    new_page, url, tmp_path
):
    url = url.replace("127.0.0.1", LAN_HOST)
    host, guest = await new_page(device_scale_factor=2), await new_page()
    link = await host_table(host, url, "Ana")
    qr = host.get_by_role("img", name="QR code")
    await qr.evaluate("image => image.decode()")
    await qr.screenshot(path=tmp_path / "qr.png")
    assert zxingcpp.read_barcode(Image.open(tmp_path / "qr.png")).text == link

    await button(host, "Copy link").click()
    await guest.goto(f"{url}/friends")
    await guest.get_by_label("Code or link").press("ControlOrMeta+v")
    await expect(guest.get_by_label("Code or link")).to_have_value(link)

    shown = await host.locator(".code").text_content()
    await guest.get_by_label("Code or link").fill("../no")
    await button(guest, "Join").click()
    await expect(guest.locator("#toasts")).to_contain_text("six letters and digits")
    in_arabic = shown.lower().translate(str.maketrans("34679", "٣٤٦٧٩"))
    like_codes = f"Come and play! http://fntwrk.test:39943/t/{link[-6:]}?from=chat"
    for typed in (in_arabic, shown.replace(" ", " – "), link, like_codes):
        await guest.goto(f"{url}/friends")
        await guest.get_by_label("Code or link").fill(typed)
        await button(guest, "Join").click()
        await expect(guest.get_by_role("heading", level=1)).to_have_text("Join Ana’s table")


async def test_the_hosts_settings_reach_the_guests_lobby(new_page, url):
    host, guest = await new_page(), await new_page()
    await join_table(guest, await host_table(host, url, "Ana"), "Ben")
    await expect(guest.locator(".facts")).to_contain_text("Play on")
    await button(host, "Play without computers").click()
    await expect(host.locator(".filling")).to_contain_text("To make room for one more person")
    for computers in range(1, 5):
        await button(host, "Add a computer").click()
        await expect(guest.locator(".fill")).to_contain_text(f"{computers} computer")
    await choose(host, "Level", "Easy")
    await host.get_by_text("More options").click()
    await choose(host, "Turn clock", "30 s")
    await host.get_by_role("switch", name="Pairs Two").click()
    await expect(guest.locator(".facts dd")).to_have_text(
        ["Easy", "Normal", "30 s", "Pairs · Play on"]
    )
    await expect(guest.locator(".roster li")).to_have_count(6)
    await button(host, "Start the game").click()
    await expect(guest.get_by_role("timer")).to_contain_text("Ana has")


async def test_the_host_removes_a_watcher_and_locks_the_table(new_page, server):
    tickets, (ana, _) = await pair(new_page, server)
    television = await new_page(DESKTOP)
    await television.goto(f"{server.url}/t/{tickets[0]['code']}")
    await button(television, "Just watch").click()
    await expect(television.locator(".watching")).to_have_text("You are watching.")
    await expect(ana.locator("#toasts")).to_contain_text("Someone is watching.")
    await expect(television.locator("[data-card]")).to_have_count(0)
    await button(television, "Menu").click()
    await expect(button(television, "Settings")).to_be_visible()
    await expect(button(television, "Say something")).to_have_count(0)
    await television.keyboard.press("Escape")
    await from_menu(ana, "At the table")
    await ana.get_by_role("switch", name="Lock the table").click()
    await expect(ana.get_by_role("switch", name="Lock the table")).to_be_checked()
    await button(television, "Home").click()
    await television.locator(".home").wait_for()
    await television.goto(f"{server.url}/t/{tickets[0]['code']}")
    await expect(television.locator(".lead")).to_contain_text("locked")
    await button(television, "Just watch").click()
    await expect(television.locator(".watching")).to_have_text("You are watching.")
    await television.reload()
    await expect(television.locator(".watching")).to_have_text("You are watching.")
    await expect(button(ana, "Remove Someone")).to_have_count(1)
    await button(ana, "Remove Someone").click()
    await button(ana, "Remove").click()
    await expect(television.locator(".lead")).to_contain_text("The host has removed you")
    await button(ana, "Let back in Someone").click()
    await expect(ana.locator(".roster li")).to_have_count(2)
    await television.reload()
    await button(television, "Just watch").click()
    await expect(television.locator(".watching")).to_have_text("You are watching.")


async def test_a_lost_seat_is_claimed_with_the_hosts_approval(new_page, server):
    tickets, (ana, chat_app) = await pair(new_page, server)
    await expect(chat_app.locator(".hand .card")).to_have_count(7)
    hand = await hand_of(chat_app)
    await chat_app.goto("about:blank")
    await expect(ana.locator(".condition", has_text="Away")).to_be_visible()
    safari = await new_page()
    await safari.goto(f"{server.url}/t/{tickets[0]['code']}")
    await button(safari, "I am Ben").click()
    await expect(safari.locator(".watching")).to_contain_text("Waiting for a yes")
    await button(ana, "Yes, give the seat").click()
    await expect(safari.locator(".hand .card")).to_have_count(7)
    assert await hand_of(safari) == hand
    await chat_app.go_back()
    await expect(chat_app.locator(".lead")).to_contain_text("given to another device")


async def test_two_tabs_hold_different_seats_and_a_closed_tab_finds_its_own_again(page, url):
    link = await host_table(page, url, "Ana")
    second = await page.context.new_page()
    await second.goto(link)
    await expect(button(second, "Continue as Ana")).to_be_visible()
    await join_table(second, link, "Ben")
    await page.reload()
    await expect(page.locator(".roster li", has_text="You")).to_contain_text("Ana")
    await second.close()
    await expect(page.locator(".roster li", has_text="Ben")).to_contain_text("Away")
    third = await page.context.new_page()
    await third.goto(link)
    await expect(third.locator(".roster li", has_text="You")).to_contain_text("Ben")


async def test_the_others_can_keep_waiting_and_a_leaver_is_replaced(new_page, server):
    tickets, (ana, ben) = await pair(new_page, server)
    watcher = await Client.enter(server.url, {"code": tickets[0]["code"]})
    seq = watcher.seq
    await ana.goto("about:blank")
    await button(ben, "Keep waiting").click()
    await expect(ben.locator(".caption")).to_be_empty()
    await watcher.until(lambda view: watcher.seq == seq + 1)
    await ana.go_back()
    await from_menu(ana, "At the table")
    await button(ana, "Leave the table").click()
    await ana.locator("dialog .primary").click()
    await expect(button(ana, "Play")).to_be_visible()
    await expect(ben.locator("#toasts")).to_contain_text("You are now the host")
    assert await my_turn_or_result(ben)
    assert await move_of(ben) > 0
    await ana.go_back()
    assert "/t/" not in ana.url


async def test_a_frozen_tab_is_away_until_it_runs_again(new_page, server):
    _, (ana, ben) = await pair(new_page, server)
    await my_turn_or_result(ana)
    # Playwright keeps its pages from freezing, so this stands in for the browser.
    await ana.evaluate("document.dispatchEvent(new Event('freeze'))")
    await expect(ben.get_by_role("timer")).to_contain_text("Waiting for Ana")
    await ana.evaluate("document.dispatchEvent(new Event('resume'))")
    await expect(ben.locator(".caption")).to_have_text("It is Ana’s turn.")


async def test_a_background_tab_shows_your_turn_in_its_title(new_page, server):
    tickets, (_, ben) = await pair(new_page, server)
    await set_hidden(ben, True)
    await expect(ben).to_have_title("Go Fish")
    await (await Client.enter(server.url, tickets[0])).send(type="ask", move=0, rank="2", target=1)
    await expect(ben).to_have_title("● Your turn · Go Fish")


async def test_talk_is_heard_until_it_is_muted(new_page, server):
    tickets, (ana, ben) = await pair(new_page, server)
    await from_menu(ana, "Say something")
    await button(ana, "👋 Hello!").click()
    await expect(ben.locator(".bubble:visible")).to_have_text("👋 Hello!")
    await from_menu(ben, "Say something")
    await ben.get_by_role("switch", name="Show table talk").click()
    client = await Client.enter(server.url, tickets[0])
    await client.send(type="say", phrase="wow")
    await client.send(type="pause")
    await expect(ben.locator(".notices")).to_contain_text("Paused")
    await expect(ana.locator("#announcer")).to_contain_text("Wow!")
    await expect(ben.locator("#announcer")).not_to_contain_text("Wow!")


# Where each piece of a text is drawn, from left to right.
POSITIONS = """(element, pieces) => pieces.map((piece) => {
    const node = element.firstChild, range = document.createRange();
    range.setStart(node, node.data.indexOf(piece));
    range.setEnd(node, node.data.indexOf(piece) + piece.length);
    return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            ("<img src=x onerror=a()>", "{other} $& 🐙"),
            ("<img src=x onerror=a()>", "{other} $& 🐙"),
        ),
        (("ليلى!", "\u202eשרה 7"), ("ليلى!", "שרה 7")),
        (("Zoë", "   "), ("Zoë", "Player 2")),
    ],
    ids=["markup", "right to left", "blank"],
)
async def test_names_stay_text_and_in_their_place_in_a_sentence(new_page, url, typed, shown):
    host = await open_table(url, mode="friends", name=typed[0])
    guest = await take_seat(url, host["code"], typed[1])
    clients = [await Client.enter(url, host), await Client.enter(url, guest)]
    page = await new_page(DESKTOP)
    await sit_at(page, url, {"code": host["code"]}, f"/t/{host['code']}")
    await expect(page.locator(".roster .name")).to_contain_text(list(shown))
    await clients[0].send(type="start")
    await clients[0].until(lambda view: view["turn"] == 0)
    await clients[0].ask()
    await expect(page.locator(".recap")).to_contain_text("asks")
    await page.locator(".recap b").evaluate("recap => recap.style.whiteSpace = 'nowrap'")
    pieces = [shown[0], "asks", shown[1], " for "]
    positions = await page.locator(".recap b").evaluate(POSITIONS, pieces)
    assert positions == sorted(positions)
    await expect(page.locator("img")).to_have_count(0)


async def test_friends_who_open_the_invite_together_get_different_faces(new_page, url):
    host = await open_table(url, mode="friends", seats=4)
    table = await Client.enter(url, host)
    *named, nameless = pages = [await new_page() for _ in range(3)]
    for page in pages:
        await page.goto(f"{url}/t/{host['code']}")
        await expect(page.get_by_role("radio", name="Puppy")).to_be_checked()
    for page, name in zip(named, ("Ben", "Cy"), strict=True):
        await page.get_by_label("Your name").fill(name)
        await button(page, "Sit down").click()
    await expect(nameless.get_by_role("radio", name="Panda")).to_be_checked()
    await button(nameless, "Sit down").click()
    await table.until(lambda view: view["seats"][3]["name"] == "Panda")
    assert [seat["face"] for seat in table.view["seats"]] == ["cat", "dog", "fox", "panda"]


async def test_a_mistyped_code_can_be_mended_and_the_name_goes_along(page, url):
    code = (await open_table(url, mode="friends"))["code"]
    await page.goto(f"{url}/friends")
    await page.get_by_label("Your name").fill("Ben")
    field = page.get_by_label("Code or link")
    await field.fill("CCCCCC")
    await field.press("Enter")
    await expect(page.locator(".toast")).to_contain_text("no table with that code")
    await expect(field).to_have_value("CCCCCC")
    await field.fill(code)
    await field.press("Enter")
    await button(page, "Sit down").wait_for()
    await expect(page.get_by_label("Your name")).to_have_value("Ben")


async def test_joining_by_code_fetches_the_invitation_once_and_a_reload_afresh(new_page, url):
    host, guest = await new_page(), await new_page()
    code = (await host_table(host, url, "Ana"))[-6:]
    fetched = []
    guest.on("request", lambda one: one.url.endswith(f"api/tables/{code}") and fetched.append(one))
    # The page's own refreshing must not be counted.
    await guest.add_init_script("window.setInterval = () => 0")
    await guest.goto(f"{url}/friends")
    await guest.locator("input[name=code]").fill(code)
    await guest.locator("input[name=code]").press("Enter")
    await button(guest, "Sit down").wait_for()
    assert len(fetched) == 1
    await guest.reload()
    await button(guest, "Sit down").wait_for()
    assert len(fetched) == 2
