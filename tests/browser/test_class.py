"""A class in the browser: its teacher, its projector and its pupils."""

import asyncio
import csv
import re

from playwright.async_api import expect

from tests.browser.test_accessibility import AUDIT, AXE
from tests.browser.test_packs import BROKEN_WORDS
from tests.support import classes
from tests.support.browser import (
    DESKTOP,
    PHONE,
    button,
    choose,
    hand_of,
    move_of,
    sit_at,
    ticket_of,
)
from tests.support.client import Client

LINES = "dog perro,cat gato,horse caballo,bird pájaro,fish pez,cow vaca,pig cerdo"
LINES += ",misunderstandings malentendidos"
PARTNERS = dict(line.split() for line in LINES.split(","))
NAMES = (
    "Amir Bea Carlos Dina Elif Femi Grace Hugo Ivy Jonas Kenji Leila Mateo Nia Omar Priya "
    "Quinn Rosa Sami Tariq Uma Viktor Wen يوسف"
)
MOVES = 3


async def audit(page):
    await page.evaluate(f"window.axe ?? (() => {{ {AXE} }})(); 0")
    assert await page.evaluate(AUDIT) == []


async def fits_the_screen(projector):
    """Nothing is cut off, and the code is large enough for the back of a room."""
    for size in {"width": 1920, "height": 1080}, {"width": 1024, "height": 768}:
        await projector.set_viewport_size(size)
        assert await projector.evaluate(
            """() => [...document.querySelectorAll(".projector :is(li, p, b, img)")].every((one) => {
                const box = one.getBoundingClientRect();
                const room = one.closest(".projector > *").getBoundingClientRect();
                return box.top >= room.top && box.bottom <= room.bottom && box.right <= room.right;
            }) && document.documentElement.scrollHeight <= innerHeight"""
        )
        assert (await projector.locator(".code").bounding_box())["height"] > size["height"] / 13


async def join(page, link, name):
    await page.goto(link)
    await page.get_by_label("Your name").fill(name)
    await page.keyboard.press("Enter")
    await page.locator(".pupil-waiting, .game").wait_for(state="attached")
    assert await page.locator(":root.keyboard").count() == 0
    return page


async def ask(page):
    move = await move_of(page)
    await page.locator(".hand button").first.click(position={"x": 10, "y": 16})
    await page.locator("button.player[aria-disabled=false]").first.click()
    await page.locator(".partner").first.click()
    await expect(page.locator(".game")).not_to_have_attribute("data-move", str(move))


async def play(page):
    """Until its table has made its moves. Returns how many were made here."""
    tries = 0
    while True:
        moved = ", ".join(f"[data-move='{move}']" for move in range(MOVES))
        await page.locator(f".game[data-may-ask], .game:not({moved})").wait_for()
        if await move_of(page) >= MOVES:
            return tries
        await ask(page)
        tries += 1


async def play_round(number, scripted, pages):
    await classes.seat_all(scripted, number)
    tries = await asyncio.gather(*map(play, pages), *(one.play(MOVES) for one in scripted))
    return sum(tries[: len(pages)])


async def test_a_whole_lesson(new_page, url, tmp_path):
    teacher = await new_page(DESKTOP, reduced_motion="reduce")
    await teacher.goto(url)
    await teacher.get_by_role("link", name="Packs and words").click()
    await button(teacher, "Make your own pack").click()
    await teacher.get_by_label("Your list").fill("\n".join(map("\t".join, PARTNERS.items())))
    await button(teacher, "Save the pack").click()
    await button(teacher, "Play with a class").click()
    code = (await teacher.locator(".code").inner_text()).replace(" ", "")
    link = await teacher.get_by_label("Invite link", exact=True).input_value()
    await expect(teacher.get_by_role("switch", name="Recall")).to_be_checked()
    await teacher.get_by_text("More options").click()
    await choose(teacher, "Pace", "Instant")
    async with teacher.expect_popup() as opening:
        await button(teacher, "Open the projector’s page").click()
    projector = await opening.value
    await expect(projector.locator(".class-address")).to_have_text(link.removeprefix("http://"))

    ana, ben, cleo, late = [await new_page(reduced_motion="reduce") for _ in range(4)]
    await ana.goto(f"{url}/friends")
    await ana.get_by_label("Your name").fill("Ana")
    await ana.get_by_label("Code or link").fill(f"{code[:3]} {code[3:]}".lower())
    await ana.keyboard.press("Enter")
    await ana.get_by_role("heading", name="Join the class").wait_for()
    await audit(ana)
    await button(ana, "Join").click()
    await join(ben, link, "Ben")
    await join(cleo, link, "=Cleo")
    scripted = [await classes.Pupil.join(url, code, name) for name in NAMES.split()]
    await expect(projector.locator(".class-crowd li")).to_have_count(27)
    await fits_the_screen(projector)
    await audit(projector)
    await audit(ben)

    await button(teacher, "Start a round").click()
    tries = await play_round(1, scripted, [ana, ben, cleo])
    await join(late, link, "Dev")
    await late.locator(".game[data-may-ask]").wait_for()
    await ask(late)
    tries += 1
    await expect(projector.locator(".class-table")).to_have_count(8)
    await fits_the_screen(projector)
    for page in teacher, projector:
        await expect(page.locator(".hand, .tries")).to_have_count(0)
        await audit(page)
    await expect(ana.locator(".bar .tool")).to_have_text(["Sound", "Menu"])

    await button(teacher, "Eyes on me").click()
    for page in ana, ben, late, projector:
        await page.get_by_text("Eyes on the teacher!").wait_for()
    await expect(ana.locator(".hand")).to_be_hidden()
    await audit(ana)
    hand = await hand_of(ben)
    await ben.evaluate("localStorage.clear(), sessionStorage.clear()")
    await ben.goto("about:blank")
    await ben.goto(link)
    await ben.get_by_text("Eyes on the teacher!").wait_for()
    await ben.locator(".hand .card").first.wait_for(state="attached")
    assert await hand_of(ben) == hand
    await cleo.context.set_offline(True)
    await expect(teacher.locator(".class-table li", has_text="Cleo")).to_contain_text("Away")
    await button(teacher, "Resume").click()
    await cleo.context.set_offline(False)
    await expect(cleo.locator(".hand")).to_be_visible()

    await button(teacher, "End the round").click()
    pages = [ana, ben, cleo, late]
    for page in pages:
        await page.get_by_text("The round is over.").wait_for()
        await expect(page.locator(".toast")).to_have_count(0)
    await button(teacher, "Start a round").click()
    tries += await play_round(2, scripted, pages)

    await button(teacher, "Report").click()
    pupils = teacher.locator("dialog details")
    await expect(pupils.locator("table")).to_be_hidden()
    await pupils.locator("summary").click()
    await expect(pupils.locator("tbody tr")).to_have_count(28)
    await audit(teacher)
    await teacher.set_viewport_size(PHONE)
    await teacher.locator("html.narrow").wait_for()
    assert await teacher.locator("dialog .tries bdi").evaluate_all(BROKEN_WORDS) == []
    await teacher.set_viewport_size(DESKTOP)
    counted = classes.tries_of(scripted)
    shown = await pupils.locator("tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    assert sum(int(right) + int(wrong) for _, right, wrong, _ in shown) == counted.total() + tries
    async with teacher.expect_download() as saving:
        await button(teacher, "Save as CSV").click()
    await (await saving.value).save_as(tmp_path / "report.csv")
    text = (tmp_path / "report.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffpupil,")
    rows = list(csv.DictReader(text[1:].splitlines()))
    assert sum(int(row["right"]) + int(row["wrong"]) for row in rows) == counted.total() + tries
    await teacher.emulate_media(media="print")
    await expect(teacher.locator("table:visible")).to_have_count(2)
    await expect(teacher.locator("button:visible")).to_have_count(0)
    await teacher.emulate_media(media="screen")

    await button(teacher, "Practise these").click()
    for row in rows:
        if int(row["wrong"]):
            await expect(teacher.locator(".preview")).to_contain_text(row["word"])
    await button(teacher, "Use it for the next round").click()
    await expect(teacher.locator("h1")).to_contain_text("Practice")
    await expect(teacher.get_by_role("switch", name="Recall")).to_be_checked()
    await expect(teacher.locator("table")).to_have_count(0)
    await teacher.get_by_role("button", name="Change the pack").click()
    await button(teacher, "Edit").first.click()
    await teacher.get_by_label("Name of the pack").fill("Friday")
    await button(teacher, "Save the pack").click()
    await expect(teacher.locator("h1")).to_have_text("Friday")
    await ana.goto(url)
    await expect(ana.locator(".table-row")).to_have_text([re.compile(f"Class {code} *Ana")])
    await asyncio.gather(*(one.close() for p in scripted for one in (p.lobby, p.table)))


async def test_a_teacher_looks_after_the_class_from_a_phone(new_page, start_server):
    url = start_server(passphrase="chalk").url
    teacher, laptop = [await new_page(size, reduced_motion="reduce") for size in (PHONE, DESKTOP)]
    pupil = await new_page(reduced_motion="reduce")
    await teacher.goto(f"{url}/packs")
    await teacher.locator(".pack-tile", has_text="Ace to seven").click()
    await button(teacher, "Play with a class").click()
    await teacher.get_by_role("textbox", name="Passphrase").fill("chalk")
    await teacher.keyboard.press("Enter")
    link = await teacher.get_by_label("Invite link", exact=True).input_value()
    code = link.rpartition("/")[2]
    await expect(button(teacher, "Start a round")).to_be_disabled()

    await teacher.get_by_text("More options").click()
    await choose(teacher, "Pace", "Instant")

    old_device = await classes.Pupil.join(url, code, "José")
    await button(teacher, "Start a round").click()
    table = (await old_device.lobby.until(lambda view: view["table"]))["table"]
    seat = await Client.enter(url, old_device.ticket | {"code": table})
    await button(teacher, "Eyes on me").click()
    hand = (await seat.until(lambda view: view["paused"]))["hand"]
    await old_device.lobby.close()
    await seat.close()
    await join(pupil, link, "jose")
    await expect(teacher.locator(".class-table", has_text="José")).to_contain_text("Away")
    await audit(teacher)
    await button(teacher, "Give the seat").click()
    await expect(teacher.locator(".class-roster li")).to_have_text(["José"])
    await expect(teacher.locator(".class-table")).to_have_count(1)
    await pupil.wait_for_function(
        "hand => `${[...document.querySelectorAll('.hand .card')].map((c) => c.dataset.card).sort()}` == hand",
        arg=",".join(sorted(hand)),
    )
    await button(teacher, "Resume").click()
    same_seat = await Client.enter(url, await ticket_of(pupil, code) | {"code": table})
    await same_seat.until(lambda view: not view["paused"])
    await same_seat.play()
    await same_seat.close()
    await expect(teacher.locator(".class-table")).to_contain_text("Finished")
    await expect(button(teacher, "Next round")).to_contain_class("primary")
    await expect(pupil.locator(".result :is(a, button)")).to_have_text(["Rematch"])
    assert await pupil.evaluate("localStorage['gofish.replays']") is None
    await button(pupil, "Rematch").click()
    await expect(teacher.locator(".class-table")).to_contain_text("Game 2")
    await button(teacher, "End the round").click()

    await button(teacher, "José").click()
    await button(teacher, "Rename").click()
    await teacher.get_by_label("New name").fill("Pepe")
    await teacher.keyboard.press("Enter")
    await pupil.get_by_role("heading", name="Pepe").wait_for()
    await button(teacher, "Pepe").click()
    await button(teacher, "Remove").click()
    await button(teacher.get_by_role("dialog", name="Remove"), "Remove").click()
    await pupil.get_by_text("Your teacher has removed you").wait_for()
    await teacher.get_by_role("switch", name="Lock the class").click()
    await expect(teacher.get_by_role("switch", name="Lock the class")).to_be_checked()
    await button(teacher, "Let back in Pepe").click()
    await laptop.goto(link)
    await laptop.get_by_text("This class is locked.").wait_for()
    await teacher.get_by_role("switch", name="Little ones").click()
    await expect(teacher.get_by_role("switch", name="Little ones")).to_be_checked()
    await button(pupil, "Try again").click()
    await pupil.locator("[data-pointed]").click()
    await pupil.locator(".pupil-waiting .lock").wait_for()

    await teacher.goto(url)
    await teacher.get_by_role("button", name=f"Class {code}").click()
    await button(teacher, "Move to another device").click()
    await laptop.goto(await teacher.locator("dialog input").input_value())
    await button(laptop, "Carry on here").click()
    await teacher.get_by_text("This class has moved to another device.").wait_for()
    await laptop.get_by_role("button", name="Change the pack").click()
    await laptop.locator(".pack-tile", has_text="that many fish").click()
    await expect(laptop.get_by_role("switch", name="Recall")).not_to_be_checked()
    await button(laptop, "Start a round").click()
    await pupil.locator(".game[data-look=count][data-locked]").wait_for()
    await button(laptop, "Delete the class").click()
    await button(laptop.locator("dialog"), "Delete the class").click()
    for page in laptop, pupil:
        await page.get_by_text("This class has been deleted.").wait_for()


async def test_a_pupil_is_not_offered_to_keep_waiting(page, url):
    ticket, teacher, pupils = await classes.gather_class([url], 2)
    await teacher.send(type="start")
    [second] = [
        pupil
        for pupil, view in zip(pupils, await classes.seat_all(pupils), strict=True)
        if view["you"] != view["turn"]
    ]
    await sit_at(page, url, second.ticket | {"inClass": "pupil"}, f"/t/{ticket['code']}")
    await asyncio.gather(*(pupil.table.close() for pupil in pupils))
    await page.get_by_text("A computer steps in").first.wait_for()
    assert await button(page, "Keep waiting").count() == 0
