"""A hand reaches only its owner, and a seat is not lost with a device or its storage."""

import json

from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table import records
from tests.support.browser import (
    add_player,
    button,
    from_menu,
    hand_of,
    lift_cover,
    share_device,
    sit_at,
)
from tests.support.client import Client, open_table, post, take_seat
from tests.support.decks import find_game
from tests.support.friends import DECK, HANDS, PAIR, path_of
from tests.support.tables import plant

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError") }})"""


async def expect_covered(page, name):
    await expect(page.locator(".cover.liftable")).to_contain_text(f"{name}’s turn")
    await expect(page.locator("[data-card]")).to_have_count(0)


async def until_in_cookie(page, name, count):
    async def items():
        cookies = await page.context.cookies()
        return sum(one["value"].count(".") for one in cookies if one["name"] == name)

    while await items() != count:
        await page.evaluate("new Promise(requestAnimationFrame)")


async def test_no_second_tab_or_reload_splits_a_shared_device(page, server):
    tickets = await plant(server, DECK, records.Asked(0, "2", 1, False), **PAIR)
    await share_device(page, server.url, tickets)
    second = await page.context.new_page()
    await second.goto(page.url)
    await expect_covered(second, "Ben")
    await second.close()

    await page.add_init_script(BLOCK_STORAGE)
    await page.route("**/tickets", lambda route: route.abort())
    await page.reload()
    await expect_covered(page, "Ben")
    await lift_cover(page)
    assert set(await hand_of(page)) == set(HANDS[1].split())


async def test_seats_that_the_browser_erased_come_back_with_or_without_the_invite(new_page, server):
    tickets = await plant(server, DECK, **PAIR)
    page = await new_page()
    await page.goto(f"{server.url}/healthz")
    older = {"format": 1, "list": [one | {"place": one["code"], "shared": True} for one in tickets]}
    await page.evaluate("text => localStorage['gofish.tickets'] = text", json.dumps(older))
    await page.goto(server.url)
    await until_in_cookie(page, "gofish_tables", 1)

    later = await new_page(storage_state={"cookies": await page.context.cookies()})
    await later.goto(server.url + path_of(tickets[0]))
    await expect_covered(later, "Ana")
    await lift_cover(later)
    assert set(await hand_of(later)) == set(HANDS[0].split())

    later = await new_page(storage_state={"cookies": await page.context.cookies()})
    await later.goto(server.url)
    await later.locator(".table-row", has_text="Ana and Ben").click()
    await expect_covered(later, "Ana")


async def test_a_player_borrows_a_friends_device_and_every_tab_of_it_is_covered(page, server):
    ana, _ = await plant(server, DECK, records.Asked(0, "2", 1, False), **PAIR)
    await sit_at(page, server.url, ana, path_of(ana))
    other_tab = await page.context.new_page()
    await other_tab.goto(page.url)
    await button(other_tab, "Continue as Ana").click()
    await other_tab.locator(".hand .card").first.wait_for()

    await from_menu(page, "At the table")
    await button(page, "Add a player on this device").click()
    await button(page, "I am Ben").click()
    await button(page, "Yes, give the seat").click()
    for tab in (page, other_tab):
        await expect_covered(tab, "Ben")
    await lift_cover(page)
    assert set(await hand_of(page)) == set(HANDS[1].split())


async def test_a_new_tablet_claims_each_of_its_players_even_a_latecomer(page, server):
    dad, gran = await plant(server, DECK, seats=4, mode="friends", names=("Dad", "Gran"))
    await take_seat(server.url, dad["code"], "Mia")
    host = await Client.enter(server.url, dad)
    await page.goto(server.url + path_of(gran))
    await button(page, "I am Dad").click()
    await button(page, "Withdraw my request").click()
    await button(page, "I am Mia").click()
    await button(page, "Add a player on this device").click()
    await page.get_by_label("Their name").fill("gran")
    await page.keyboard.press("Enter")
    await page.locator("dialog .primary", has_text="I am Gran").click()

    def claims(view):
        return {one["name"]: one["id"] for one in view.get("onlookers", []) if "picture" in one}

    await host.until(lambda view: claims(view).keys() == {"Gran", "Mia"})
    for claim in claims(host.view).values():
        await host.send(type="answer_claim", id=claim, approve=True)
    await expect(page.locator(".cover")).to_have_text("Pass to Gran")
    await expect(page.locator(".claims > *")).to_have_count(0)
    await from_menu(page, "At the table")
    here = page.locator(".roster li", has_text="On this device")
    await expect(here.locator(".name")).to_have_text(["Gran", "Mia"])


async def test_an_owner_can_refuse_after_the_hosts_yes_under_a_cover_and_a_lock(page, server):
    names = ("Dad", "Gran", "Mia")
    dad, *shared = await plant(server, DECK, seats=3, mode="friends", names=names, little_ones=True)
    await share_device(page, server.url, shared)
    host = await Client.enter(server.url, dad)
    await page.locator(".lock").wait_for()
    await post(server.url, f"/{dad['code']}/claims", {"seat": 2, "even_if_connected": True})
    await host.until(lambda view: view.get("onlookers"))
    await host.send(type="answer_claim", id=host.view["onlookers"][0]["id"], approve=True)

    await expect(page.locator(".claims")).to_contain_text("Mia, the host is giving your seat")
    await expect(page.locator(".claims [role=timer]")).to_contain_text("s left")
    await expect(page.locator(".claims button:visible")).to_have_text(["No, keep my seat"])
    await button(page, "No, keep my seat").click()
    await host.until(lambda view: not view.get("onlookers"))
    await expect(page.locator(".cover")).to_have_text("Pass to Gran")


async def test_a_guest_knocks_at_a_locked_table_and_a_claimant_is_kept_out(new_page, server):
    ana, ben = await plant(server, DECK, records.Locked(True, []), **PAIR)
    host, guest = await new_page(), await new_page()
    # The screen follows Ben, and the knock comes to Ana's socket.
    await share_device(host, server.url, [ben, ana])
    await guest.goto(host.url)
    await button(guest, "Tell the host I am here").click()
    await expect(guest.locator("#toasts")).to_contain_text("they have been told")
    await button(host, "Unlock the table").click()
    await expect(host.locator(".claims > *")).to_have_count(0)

    await button(guest, "I am Ben").click()
    await from_menu(host, "At the table")
    await host.locator(".roster").get_by_label("keep that device out").press("Enter")
    await expect(guest.locator(".lead")).to_contain_text("The host has removed you")
    await expect(button(host, "Let back in Someone")).to_be_visible()


async def test_a_stand_in_is_offered_only_what_keeps_the_game_going(page, start_server):
    url = start_server(lobby_takeover_seconds=1).url
    code = (await open_table(url, mode="friends", sit=False, seats=4))["code"]
    ana, _ = [await take_seat(url, code, name) for name in ("Ana", "Ben")]
    await post(url, f"/{code}/claims", {"seat": 1})
    await sit_at(page, url, ana, path_of(ana))
    await button(page, "Take over as host").click()
    await expect(page.locator("#toasts")).to_contain_text("you can deal, pause and resume")
    await expect(page.locator(".roster li", has_text="Standing in")).to_contain_text("Ana")
    controls = page.locator(".lobby .panel, .claims").locator("button, input, summary")
    assert await controls.evaluate_all("all => all.map(c => c.ariaLabel ?? c.textContent)") == [
        "Copy link",
        "Invite link",
        "Start the game",
        "Rename Ana",
        "Move to another device",
        "Leave the table",
        "Add a player on this device",
    ]


async def test_pass_and_play_keeps_a_seat_for_a_friend_who_is_far_away(page, url):
    await page.goto(f"{url}/friends")
    await page.get_by_role("button", name="Pass and play").click()
    await add_player(page, "Mia")
    await button(page, "Add a player on this device").click()
    await add_player(page, "Tom")
    await until_in_cookie(page, "gofish_tickets", 3)
    await take_seat(url, page.url[-6:], "Dad")
    await expect(page.locator(".roster .name")).to_have_text(["Cat", "Mia", "Tom", "Dad"])


async def test_a_player_leaves_from_a_result(page, server):
    ana, _ = await plant(server, *find_game(2, Rules(), lambda game: game.result), **PAIR)
    await sit_at(page, server.url, ana, path_of(ana))
    await from_menu(page, "At the table")
    await button(page, "Leave the table").click()
    await page.locator("dialog .primary").click()
    await expect(page.locator(".home")).to_be_visible()


async def test_a_grown_up_sees_a_little_guest_come_whose_lobby_is_locked(page, url):
    host = await open_table(url, mode="friends", name="Oma", little_ones=True)
    await sit_at(page, url, host, path_of(host))
    await expect(page.locator(".go .notice")).to_contain_text("wait here for your little one")
    await expect(page.locator(".go .primary")).to_have_count(0)
    mia = await take_seat(url, host["code"], "Mia")
    await expect(page.locator(".gathered .name")).to_have_text(["Oma", "Mia"])
    await expect(page.locator(".go .primary")).to_have_text("Start the game")

    await sit_at(page, url, mia, path_of(host))
    await page.locator(".lock").wait_for()
    await expect(page.locator("#app").locator("a, button, summary")).to_have_count(1)
    await page.locator(".lock").press("Enter")
    await expect(button(page, "Home")).to_be_visible()
    await expect(page.get_by_text("For grown-ups")).to_be_visible()


async def test_no_table_deals_the_old_words_of_an_edited_or_deleted_pack(page, url):
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill("cat\ndog\nhen\npig")
    await button(page, "Save the pack").click()
    await button(page, "Play with friends").click()
    await button(page, "Open a table").click()
    await page.locator(".pack-button").click()
    link = page.url
    table = await Client.enter(url, {"code": link[-6:]})
    await page.locator(".gallery [role=group] button").first.click()
    await page.get_by_label("Your list").fill("cat\ndog\nhen\ncow")
    await button(page, "Save the pack").click()
    await table.until(lambda view: ["cow"] in view["options"]["pack"].get("words", []))

    await page.goto(f"{url}/packs")
    await page.locator(".gallery [role=group] button").last.click()
    await page.locator("dialog .primary").click()
    await page.goto(f"{url}/friends")
    async with page.expect_request("**/api/tables") as opening:
        await button(page, "Open a table").click()
    assert (await opening.value).post_data_json["pack"] == {}
    await page.goto(link)
    await table.until(lambda view: "art" not in view["options"]["pack"])
