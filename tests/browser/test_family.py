"""Coming back, changing device and sharing one."""

import asyncio
import io
import re

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from gofish.engine.rules import Rules
from tests.support.browser import (
    DESKTOP,
    LAN_HOST,
    SMALL_PHONE,
    add_player,
    ask_by_clicking,
    ask_for,
    button,
    choose,
    from_menu,
    hand_of,
    host_table,
    join_table,
    lift_cover,
    open_log,
    set_hidden,
    share_device,
    sit_at,
    stop_clock,
    ticket_of,
)
from tests.support.client import Client, open_table, post, take_seat
from tests.support.decks import find_game
from tests.support.friends import DECK, HANDS, PAIR, path_of
from tests.support.tables import plant
from tests.support.touch import Glass, middle


async def take_turns(page, table, until_move=10**9):
    """Play for everyone on a device, lifting each cover, to the result or to a move."""
    is_due = page.locator(".cover.liftable, .game[data-may-ask]").first
    while table.view["move"] < until_move and not table.view["result"]:
        if not await is_due.count():
            await asyncio.sleep(0.05)
        elif await page.locator(".cover.liftable").count():
            await expect(page.locator(".board [data-card]")).to_have_count(0)
            await page.locator(".lift").press("Enter")
            await page.locator(".game[data-may-ask]").wait_for()
        else:
            await ask_by_clicking(page)


async def play_on(pages, table, until_move=10**9):
    watching = table.until(lambda view: view["move"] >= until_move or view["result"])
    await asyncio.gather(watching, *(take_turns(page, table, until_move) for page in pages))


async def test_a_whole_sunday(new_page, url):
    """Gran and Mia share a tablet. Dad starts on a phone and moves to a laptop."""
    lan = url.replace("127.0.0.1", LAN_HOST)
    tablet, phone = await new_page(), await new_page(device_scale_factor=2)
    await tablet.goto(lan)
    await tablet.get_by_role("link", name="Play with friends").click()
    await tablet.get_by_label("Your name").fill("Gran")
    await tablet.get_by_role("button", name="Pass and play").click()
    await add_player(tablet, "Mia")
    await expect(tablet.locator(".fill")).to_have_text("1 computer will play")
    link = await tablet.get_by_label("Invite link", exact=True).input_value()
    await join_table(phone, f"{link}/", "Dad")
    code = link.rpartition("/")[2]
    held = await tablet.evaluate("JSON.parse(localStorage['gofish.tickets']).list")
    gran = await Client.enter(url, next(one for one in held if one["name"] == "Gran"))
    await gran.send(type="configure", pace="instant", pack={"sets": 5})
    await gran.until(lambda view: view["options"]["pace"] == "instant")
    await gran.close()
    table = await Client.enter(url, {"code": code})
    await button(tablet, "Start the game").click()
    await play_on([tablet, phone], table, until_move=2)

    await from_menu(phone, "At the table")
    await button(phone, "Move to another device").click()
    await expect(phone.locator("dialog").last).to_contain_text("gives Dad’s seat and cards")
    picture = await phone.get_by_role("img", name="link to your seat").screenshot()
    scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text
    assert (await ticket_of(phone, code))["token"] not in scanned
    hand = await hand_of(phone)
    laptop = await new_page(DESKTOP)
    await laptop.goto(scanned)
    await expect(laptop).to_have_url(link)
    await laptop.reload()
    await button(laptop, "Carry on here").click()
    await expect(phone.locator(".lead")).to_have_text("Your seat has moved to another device.")
    await laptop.locator(".game").wait_for()
    assert await hand_of(laptop) == hand
    await phone.goto(scanned)
    await button(phone, "Carry on here").click()
    await expect(phone.locator(".lead")).to_contain_text("has been used")

    # Only what a browser keeps on disk outlives it.
    stored = [await page.context.storage_state() for page in (tablet, laptop)]
    for page in (tablet, phone, laptop):
        await page.context.close()
    await table.until(lambda view: view.get("unattended"))
    pages = tablet, laptop = [await new_page(storage_state=state) for state in stored]
    due = table.view["seats"][table.view["turn"]]["name"]
    await tablet.goto(lan)
    await expect(tablet.locator(".tables .name")).to_have_text("Gran, Mia, and Dad")
    await expect(tablet.locator(".tables mark")).to_have_text([f"{due}’s turn"] * (due != "Dad"))
    await tablet.locator(".tables button").click()
    await tablet.locator(".cover").wait_for()
    await laptop.goto(lan)
    await expect(laptop.locator(".tables small")).to_contain_text("There now: Gran and Mia")
    await laptop.locator(".tables button").click()
    await play_on(pages, table)

    for seat in table.view["seats"]:
        row = tablet.locator(".standings li", has_text=seat["name"])
        await expect(row.locator(".chip")).to_have_count(len(seat["books"]))
        await expect(row).not_to_contain_text("in all")
    await button(tablet, "Rematch").click()
    await expect(laptop.locator(".standings .ready")).to_have_count(2)
    await tablet.reload()
    await expect(button(tablet, "Waiting for the others…")).to_be_visible()
    await button(laptop, "Rematch").click()
    await expect(tablet.locator(".cover.liftable")).to_contain_text("Mia’s turn")


async def test_a_shared_screen_shows_nothing_private_until_its_player_lifts_the_cover(
    new_page, server
):
    page = await new_page(DESKTOP)
    tickets = await plant(server, DECK, **PAIR)
    await share_device(page, server.url, tickets)
    cover, everything = page.locator(".cover.liftable"), page.locator("body")

    async def lift(name, hand):
        await expect(cover).to_contain_text(f"{name}’s turn")
        await expect(cover).to_be_focused()
        await expect(page.locator(".opponents .player")).not_to_contain_text(name)
        await expect(page.locator("[data-card]")).to_have_count(0)
        assert not re.search(r"\b(ace|queen|Your hand:)", await everything.text_content())
        await lift_cover(page)
        await expect(page.locator(".hand .card")).to_have_count(len(hand.split()))
        assert set(await hand_of(page)) == set(hand.split())

    await lift("Ana", HANDS[0])
    await page.keyboard.press("h")
    await ask_for(page, "2")
    await lift("Ben", HANDS[1])
    await expect(await open_log(page)).to_contain_text("Ana draws a card.")
    await page.keyboard.press("Escape")
    await ask_for(page, "7")
    await lift("Ana", f"{HANDS[0]} AS")
    await expect(await open_log(page)).to_contain_text("You draw one ace.")
    await expect(everything).not_to_contain_text("queen")
    await page.keyboard.press("Escape")

    # Whoever stays behind keeps their cover.
    await from_menu(page, "At the table")
    await page.get_by_role("group", name="Ben").get_by_text("Leave the table").click()
    await page.locator("dialog .primary").click()
    await lift("Ana", f"{HANDS[0]} AS")


async def test_no_tap_or_thumb_lifts_a_cover_and_a_player_can_put_it_back(new_page, server):
    page = await new_page(has_touch=True)
    await page.clock.install()
    await share_device(page, server.url, await plant(server, DECK, **PAIR))
    cover, cards = page.locator(".cover.liftable"), page.locator("[data-card]")
    box = await cover.bounding_box()
    await stop_clock(page, after=10)
    for down in (0.2, 0.5, 0.7, 0.9):
        await page.keyboard.press("Enter")
        await page.keyboard.press("Space")
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] * down)
        await page.clock.run_for(700)
    glass, (x, y) = await Glass.of(page), await middle(cover)
    for settle, point in ((glass.rest, (x, y)), (glass.press, (x - 90, y))):
        thumb = await settle(point)
        await page.clock.run_for(2000)
        await glass.lift(thumb)
    await expect(cards).to_have_count(0)
    # A tap whose end the page hears of only after it has stalled.
    finger = await glass.press((x, y))
    await page.clock.fast_forward(2000)
    await glass.lift(finger)
    await expect(cards).to_have_count(0)
    await page.clock.resume()

    await lift_cover(page)
    await button(page, "Cover my cards").click()
    await expect(cover).to_be_focused()
    await expect(cards).to_have_count(0)
    await page.keyboard.press("Tab")
    await expect(button(page, "Show Ana’s cards")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.locator(".hand .card")).to_have_count(7)
    await set_hidden(page, True)
    await expect(cards).to_have_count(0)


async def test_a_covered_screen_can_keep_waiting_for_a_remote_friend(page, server):
    _, *shared = await plant(server, DECK, seats=3, mode="friends", names=("Dad", "Gran", "Mia"))
    await share_device(page, server.url, shared)
    await expect(page.locator(".cover")).to_have_text("Pass to Gran")
    watcher = await Client.enter(server.url, {"code": shared[0]["code"]})
    seq = watcher.seq
    await button(page, "Keep waiting").click()
    await watcher.until(lambda view: watcher.seq == seq + 1)


async def test_a_locked_table_asks_which_of_a_devices_seats_to_open(page, server):
    tickets = await plant(server, DECK, **PAIR)
    ana = await Client.enter(server.url, tickets[0])
    await ana.send(type="lock", value=True)
    await ana.until(lambda view: view.get("locked"))
    await ana.close()
    await page.goto(f"{server.url}/healthz")
    await page.evaluate(
        "list => localStorage['gofish.tickets'] = JSON.stringify({format: 1, list})",
        [ticket | {"place": ticket["code"]} for ticket in tickets],
    )
    await page.goto(server.url)
    await page.locator(".tables button").click()
    await expect(button(page, "Continue as Ben")).to_be_visible()
    await button(page, "Pass and play: Ana and Ben").click()
    await expect(page.locator(".cover.liftable")).to_contain_text("Ana’s turn")


async def test_claims_are_told_apart_and_the_old_browser_may_answer(new_page, server, url):
    host = await open_table(url, mode="friends", name="Ana", seats=3)
    new, old = await new_page(SMALL_PHONE), await new_page()
    await new.goto(url + path_of(host))
    await expect(button(new, "I am Ana")).to_be_visible()
    await join_table(old, url + path_of(host), "Ben")
    await expect(new.locator(".panel button")).to_have_text(
        ["Sit down", "Just watch", "I am Ana", "I am Ben"]
    )
    await button(old, "Settings").click()

    await new.get_by_label("Your name").fill(" ben")
    await new.keyboard.press("Enter")
    await new.locator("dialog").get_by_role("button", name="I am Ben").click()
    first = await new.locator(".token").text_content()
    await expect(old.locator("dialog .token")).to_have_text(first)
    await post(url, f"/{host['code']}/claims", {"seat": 1, "even_if_connected": True})
    await expect(new.locator(".lead")).to_contain_text("replaced yours")
    await expect(old.locator(".token")).not_to_have_text(first)

    async def claim_and_hear(answer):
        await button(new, "Back to the table").click()
        await button(new, "I am Ben").click()
        await expect(old.locator(".token")).to_have_text(await new.locator(".token").text_content())
        await button(old, answer).click()

    await claim_and_hear("No")
    await expect(new.locator(".lead")).to_contain_text("was refused")
    await claim_and_hear("Yes, give the seat")
    await expect(new.locator(".roster li", has_text="You")).to_contain_text("Ben")
    await expect(old.locator(".lead")).to_contain_text("given to another device")


async def test_a_host_renames_removes_and_relents_and_keeps_the_settings(new_page, url):
    host, guest = await new_page(), await new_page()
    link = await host_table(host, url, "Ana")
    await expect(host.locator(".fill")).to_have_text("3 computers will play")
    for left in ("2 computers", "1 computer"):
        await button(host, "Remove a computer").click()
        await expect(host.locator(".fill")).to_contain_text(left)
    await choose(host, "Level", "Hard")
    await host.get_by_role("button", name="Change the pack").click()
    await host.locator("dialog").get_by_role("button", name="Make ten").click()
    await expect(host.locator(".pack-button")).to_contain_text("Make ten")
    await join_table(guest, link, "Poo")
    await button(host, "Rename Poo").click()
    await host.get_by_label("New name").fill("Ben")
    await host.keyboard.press("Enter")
    await expect(guest.locator(".roster li", has_text="You")).to_contain_text("Ben")

    await button(host, "Remove Ben").click()
    await button(host, "Remove").press("Enter")
    for _ in range(2):
        await expect(guest.locator(".lead")).to_contain_text("The host has removed you")
        await expect(guest.locator(".panel").locator("a, button")).to_have_text(["Home"])
        await guest.reload()
    await take_seat(url, link.rpartition("/")[2], "Cy")
    await button(host, "Let back in Ben").click()
    await expect(host.locator(".roster li")).to_have_count(2)

    # The table is full, so he watches by name until there is a seat.
    await guest.reload()
    await guest.get_by_label("Your name").fill("Ben")
    await button(guest, "Just watch").click()
    await expect(host.locator(".roster li", has_text="Watching")).to_contain_text("Ben")
    await button(host, "Add a computer").click()
    await button(guest, "Sit down").click()
    await guest.locator("dialog .primary").press("Enter")
    await expect(guest.locator(".roster .name")).to_have_text(["Ana", "Cy", "Ben"])

    await host_table(host, url, "Ana")
    await expect(host.locator(".fill")).to_have_text("2 computers will play")
    await expect(host.get_by_role("radio", name="Hard")).to_be_checked()
    await expect(host.locator(".pack-label")).to_contain_text("Make ten")


async def test_a_table_opened_with_a_list_of_words_passes_it_on_to_the_next(page, url):
    words = [["cat"], ["dog"], ["hen"], ["pig"]]
    first = await open_table(url, mode="friends", pack={"words": words})
    await sit_at(page, url, first, path_of(first))
    link = await host_table(page, url, "Ana")
    second = await Client.enter(url, {"code": link.rpartition("/")[2]})
    assert first["code"] not in link
    assert second.view["options"]["pack"]["words"] == words


async def test_the_hosts_role_passes_openly(new_page, start_server):
    server = start_server(lobby_takeover_seconds=1)
    ana, ben = await new_page(), await new_page()
    await join_table(ben, await host_table(ana, server.url, "Ana"), "Ben")
    await button(ana, "Home").click()
    await button(ben, "Take over as host").click()
    await expect(ben.locator("#toasts")).to_contain_text("You are now the host.")
    await ana.locator(".tables button").click()
    await expect(ana.locator("#toasts")).to_contain_text("Ben is now the host.")
    await expect(ana.locator(".roster li", has_text="Host")).to_contain_text("Ben")

    await ben.get_by_text("More options").click()
    await choose(ben, "Turn clock", "60 s")
    await button(ben, "Start the game").click()
    await expect(ben.get_by_role("timer")).to_have_text(re.compile(r"has (60|[1-5]?\d) s"))
    await from_menu(ben, "At the table")
    await expect(ben.locator(".facts dd").last).to_have_text("Play on")


async def test_whoever_paused_resumes_and_watchers_know_what_is_awaited(new_page, start_server):
    server = start_server(takeover_seconds=1)
    ana, ben = await plant(server, DECK, **PAIR)
    page = await new_page()
    await sit_at(page, server.url, {"code": ana["code"]}, path_of(ana))
    await expect(page.locator(".watching")).to_contain_text("waiting for its players")
    await sit_at(page, server.url, ana, path_of(ana))
    await button(page, "Pause").click()
    other = await Client.enter(server.url, ben)
    await other.until(lambda view: view["paused"])
    await button(page, "Home").click()
    await other.until(lambda view: view["hosting"])
    await page.locator(".tables button").click()
    await button(page, "Resume").click()
    await other.until(lambda view: not view["paused"])


async def test_between_games_a_guest_is_told_so_and_a_rematch_waits_for_the_absent(page, server):
    over = find_game(3, Rules(), lambda game: game.result)
    ana, ben = await plant(server, *over, seats=3, **PAIR)
    await page.goto(server.url + path_of(ana))
    await expect(page.get_by_text("You will play from the next deal.")).to_be_visible()
    await sit_at(page, server.url, ana, path_of(ana))
    await (await Client.enter(server.url, ben)).close()
    await button(page, "Rematch").click()
    await expect(page.get_by_role("timer")).to_contain_text("Waiting for Ben. Dealing in")


async def test_the_tally_shows_from_the_second_game_on(page, server):
    game = find_game(2, Rules(), lambda game: game.result)
    tickets = await plant(server, *game, mode="friends", names=("Ana",), pace="instant")
    ana = await Client.enter(server.url, tickets[0])
    first = len(ana.view["seats"][0]["books"])
    await ana.send(type="start")
    await ana.until(lambda view: view["phase"] == "playing")
    second = len((await ana.play())["seats"][0]["books"])
    await sit_at(page, server.url, tickets[0], f"/t/{tickets[0]['code']}")
    row = page.locator(".standings li", has_text="Ana")
    await expect(row).to_contain_text(re.compile(rf"\b{first + second} books? in all"))
