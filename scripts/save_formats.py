#!/usr/bin/env python3
"""Play on this version, and save all that it stores as a new sample in tests/formats/."""

import argparse
import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

from environment import ROOT, enter

enter()

from playwright.async_api import Page, async_playwright

from gofish.rooms.codes import CODE_LENGTH
from gofish.rooms.journal import PAGE
from gofish.store.sqlite.backups import back_up
from gofish.table import records
from tests.support import browser
from tests.support.client import Client, http, open_table, post, take_seat
from tests.support.redis import Redis
from tests.support.server import Server

PASSPHRASE = "sesame"
YEAR_9999 = 253_370_764_800


async def long_evening(url: str) -> list[dict[str, Any]]:
    """A friends table that loses its host, paused in its second game. Returns tickets."""
    ticket = await open_table(url, mode="friends", name="Ana", seats=4, passphrase=PASSPHRASE)
    code = ticket["code"]
    tickets = [ticket, *[await take_seat(url, code, name) for name in ("Zoë 🐟", "سارة", "Dee")]]
    ana, zoe, sara, dee = [await Client.enter(url, one) for one in tickets]
    await dee.send(type="leave")
    await ana.until(lambda view: view["seats"][3]["kind"] == "open")
    await ana.send(type="configure", level="hard", rules={"pairs": True})
    await ana.send(type="start")
    await asyncio.gather(ana.play(), zoe.play(), sara.play())
    for player in (ana, zoe, sara):
        await player.send(type="rematch")
    for player in (ana, zoe, sara):
        await player.until(lambda view: view["phase"] == "playing")
    await asyncio.gather(*(p.play(lambda view: view["turn"] == 0) for p in (ana, zoe, sara)))
    await ana.close()
    await zoe.until(lambda view: "countdown" in view)
    await zoe.send(type="wait")
    await zoe.until(lambda view: view["hosting"] and view["seats"][0].get("covered"))
    await zoe.send(type="pause")
    claim = (await post(url, f"/{code}/claims", {"seat": 0})).json()
    await zoe.until(lambda view: "onlookers" in view)
    await zoe.send(type="answer_claim", id=zoe.view["onlookers"][0]["id"], approve=True)
    await zoe.send(type="lock", value=True)
    await zoe.until(lambda view: view.get("locked"))
    return [claim, *tickets[1:3]]


async def class_on_the_move(url: str) -> list[dict[str, Any]]:
    """A hostless table with a word list, where people come and go. It is paused in mid-ask."""
    words = [[f"word {line}", f"كلمة {line}"] for line in range(20)]
    pack = {"words": words, "sets": 13, "title": "Week 1", "lang": "ar"}
    options = {"seats": 8, "rules": {"matches": True}, "pack": pack, "hands_on": True}
    ticket = await open_table(url, mode="friends", sit=False, passphrase=PASSPHRASE, **options)
    code = ticket["code"]
    teacher = await Client.enter(url, ticket)
    stranger = await Client.connect(url, code)
    await stranger.send(type="hello", name="Stranger", device="d" * 22)
    await teacher.until(lambda view: len(view["onlookers"]) == 2)
    await teacher.send(type="remove", id=teacher.view["onlookers"][1]["id"])
    await teacher.until(lambda view: "barred" in view)
    await teacher.send(type="readmit", id=teacher.view["barred"][0]["id"])
    old, eli = [await take_seat(url, code, name) for name in ("Mo", "Eli")]
    wanted = {"token": old["token"], "base": f"{url}/"}
    link = (await post(url, f"/{code}/passes", wanted)).json()["link"]
    mo = (await post(url, f"/{code}/moves", {"pass": link.rpartition("=")[2]})).json()
    pupils = [await Client.enter(url, one) for one in (mo, eli)]
    await teacher.send(type="rename", id=pupils[0].view["me"], name="Mona")
    for pupil in pupils:
        await pupil.send(type="hands_on", value=True)
        await pupil.sync()
    # Until its records run to a second page, which opens with a summary.
    while teacher.seq <= PAGE:
        await teacher.send(type="start")
        for one in (teacher, *pupils):
            await one.until(lambda view: view["phase"] == "playing")
        await asyncio.gather(*(one.play() for one in (teacher, *pupils)))
    await pupils[0].send(type="rematch")
    await pupils[0].sync()
    await pupils[0].close()
    pupils[0] = await Client.enter(url, mo)
    await teacher.send(type="start")
    for pupil in pupils:
        await pupil.until(lambda view: view["phase"] == "playing")
    await asyncio.gather(*(pupil.play(lambda view: "waiting" in view) for pupil in pupils))
    await teacher.send(type="pause")
    await teacher.until(lambda view: view["paused"])
    return [ticket, mo, eli]


async def fill(url: str) -> dict[str, Any]:
    """Leave tables in every phase. Returns what each ticket sees, and a finished game."""
    lobby = await open_table(url, mode="friends", name="Ben", clock=30, passphrase=PASSPHRASE)
    families = {"rules": {"families": True}, "pack": {"art": "families", "sets": 7}}
    finished = await open_table(url, level="expert", seats=3, passphrase=PASSPHRASE, **families)
    me = await Client.enter(url, finished)
    await me.send(type="hands_on", value=True)
    game = (await me.play())["game"]
    daily = await open_table(url, daily="2026-01-01", passphrase=PASSPHRASE)
    await (await Client.enter(url, daily)).play()
    friends = [*await long_evening(url), *await class_on_the_move(url)]
    seen = []
    for ticket in [lobby, finished, daily, *friends]:
        client = await Client.enter(url, ticket)
        seen.append({"ticket": ticket, "events": client.events, "view": client.view})
    return {"seen": seen, "replay": (await http.get(f"{url}/api/replays/{game}")).json()}


async def add_a_day_and_a_pack(page: Page, url: str) -> dict[str, Any]:
    """Returns what the page at each path must then show, the pack's link and a file of it all."""
    await page.goto(f"{url}/daily")
    await page.locator(".game").wait_for()
    await (await Client.enter(url, await browser.ticket_of(page, "daily"))).play()
    await page.locator(".par").wait_for()
    await page.goto(f"{url}/packs")
    await browser.button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill("cat, gato\ndog, perro\nowl, búho\nbee, abeja")
    await browser.button(page, "Save the pack").click()
    await browser.button(page, "Share").last.click()
    link = await page.get_by_label("Link to the pack").input_value()
    await page.goto(f"{url}/records")
    async with page.expect_download() as download:
        await browser.button(page, "Save to a file").click()
    return {
        "shows": {"/packs": "búho", "/records": "Days played"},
        "pack_link": link.removeprefix(url),
        "records_file": (await (await download.value).path()).read_text(),
    }


async def browse(url: str) -> dict[str, Any]:
    """Finish a game, open a friends table and leave a game unfinished, all in one tab."""
    async with async_playwright() as playwright:
        context = await (await browser.launch(playwright)).new_context(reduced_motion="reduce")
        page = await context.new_page()
        await page.goto(f"{url}/healthz")
        await page.evaluate("""localStorage["gofish.prefs"] = '{"format":1,"pace":"instant"}'""")
        await page.goto(url)
        await page.get_by_role("button", name="Learn as you play").click()
        await page.locator("dialog[open] input").fill(PASSPHRASE)
        await page.keyboard.press("Enter")
        got_it = browser.button(page, "Got it")
        await page.add_locator_handler(got_it, lambda tip: tip.click(), no_wait_after=True)
        await browser.play(page)
        await browser.button(page, "Play again").click()
        await page.locator(".game[data-may-ask]").wait_for()
        await browser.from_menu(page, "Settings")
        await browser.choose(page, "Colours", "Dark")
        hand = await browser.hand_of(page)
        extras = await add_a_day_and_a_pack(await page.context.new_page(), url)
        await page.goto(f"{url}/friends")
        await page.get_by_label("Your name").fill("Mia")
        await browser.button(page, "Open a table").click()
        await page.locator(".lobby").wait_for()
        storage = await page.evaluate("({local: {...localStorage}, session: {...sessionStorage}})")
        return {**storage, **extras, "hand": hand, "lobby": page.url.removeprefix(url)}


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n")


async def save_sqlite_and_browser(work: Path, sample: Path) -> None:
    server = Server(work / "sqlite", takeover_seconds=1, passphrase=PASSPHRASE).start()
    try:
        expected = await fill(server.url)
        write_json(sample / "browser.json", await browse(server.url))
    finally:
        server.stop()
    write_json(sample / "tables.json", expected)
    write_json(sample / "replay.json", expected["replay"])
    back_up(server.database, sample / "tables.db")
    with closing(sqlite3.connect(sample / "tables.db")) as db, db:
        db.execute("UPDATE tables SET expires_at = ?", [YEAR_9999])
        bodies = db.execute(
            "SELECT body FROM records WHERE position % ? AND length(code) = ?", [PAGE, CODE_LENGTH]
        ).fetchall()
    found = {records.Opened, *(type(records.decode(body)) for [body] in bodies)}
    if missing := set(get_args(records.Record)) - found:
        sys.exit(f"The sample has no record of these kinds: {missing}")


async def save_redis(work: Path, sample: Path) -> None:
    redis = Redis(work / "redis").start()
    server = Server(work / "shared", store=redis.url, takeover_seconds=1).start()
    try:
        write_json(sample / "redis.json", await fill(server.url))
        server.stop()
        for key in redis.client.keys():  # noqa: SIM118
            redis.client.persist(key)
        redis.client.save()
    finally:
        server.stop()
        redis.kill()
    shutil.copy(redis.folder / "dump.rdb", sample / "redis.rdb")


async def save(sample: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "sample").mkdir()
        await save_sqlite_and_browser(work, work / "sample")
        await save_redis(work, work / "sample")
        shutil.copytree(work / "sample", sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a folder that does not exist yet, such as the version")
    sample = ROOT / "tests/formats" / parser.parse_args().name
    if sample.exists():
        sys.exit(f"{sample} exists. A released sample must stay as it is.")
    asyncio.run(save(sample))


if __name__ == "__main__":
    main()
