#!/usr/bin/env python3
"""Redraw the PNG files from the client's own art and pages."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path
from random import random
from typing import Any

from environment import ROOT, enter

enter()

from PIL import Image
from playwright.async_api import Browser, Locator, Page, async_playwright

from gofish.engine.cards import RANKS
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from gofish.table.records import Asked, Drew, HandsOn
from tests.support.browser import button, launch, my_turn_or_result, player, sit_at
from tests.support.classes import Pupil, seat_all
from tests.support.client import is_my_turn, some_ask
from tests.support.decks import find_game, stacked
from tests.support.server import Server
from tests.support.speech import listen
from tests.support.tables import plant

ART = ROOT / "client" / "art"
GAP = 15
ANIMALS = {
    "dog": "perro",
    "cat": "gato",
    "horse": "caballo",
    "bird": "pájaro",
    "fish": "pez",
    "cow": "vaca",
    "pig": "cerdo",
    "sheep": "oveja",
}
SLIP_CHANCES = {"horse": 0.6, "pig": 0.4, "cow": 0.3}
CLASSMATES = (
    "Amir Bea Ben Carlos Cleo Dev Dina Elif Femi Grace Hugo Ivy Jonas Kenji Leila Mateo Nia Omar "
    "Priya Quinn Rosa Sami Tariq Uma Viktor Wen يوسف"
)
MOVES_IN_ROUND = 12


async def draw_icons(browser: Browser) -> None:
    # Full bleed with a margin, since each home screen cuts its own shape out of it.
    drawing = (ART / "icon.svg").read_text()
    for size in (192, 512):
        page = await browser.new_page(viewport={"width": size, "height": size})
        await page.set_content(f'<body style="margin:8%;background:#0b5563">{drawing}')
        await page.screenshot(path=ART / f"icon-{size}.png")


async def draw_link_preview(browser: Browser, url: str) -> None:
    page = await browser.new_page(
        viewport={"width": 800, "height": 420}, bypass_csp=True, reduced_motion="reduce"
    )
    await page.goto(url)
    await page.add_style_tag(
        content=""".home { display: block !important } .home > :not(.hero) { display: none }
        .hero { margin-top: 26px !important } .fan { --card: 132px !important }
        .hero h1 { font-size: 84px !important } html, body { background-color: #c9eff0 !important }
        body { background-image: none !important }"""
    )
    await page.locator(".fan").wait_for()
    await page.wait_for_load_state("networkidle")
    await page.screenshot(path=ART / "preview.png")


def with_palette(image: Image.Image) -> Image.Image:
    """Median cut keeps the gradients smooth, and maximum coverage keeps the small faces bright."""
    shares = {Image.Quantize.MEDIANCUT: 128, Image.Quantize.MAXCOVERAGE: 128}
    colours: list[int] = []
    for method, count in shares.items():
        colours += (image.quantize(count, method, kmeans=3).getpalette() or [])[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return image.quantize(palette=palette)


async def shot_of(view: Page | Locator) -> Image.Image:
    return Image.open(BytesIO(await view.screenshot(animations="disabled")))


async def shot_of_sheet(page: Page) -> Image.Image:
    """Square, so that nothing shows behind its corners."""
    await page.locator("dialog").evaluate("sheet => { sheet.style.borderRadius = 0 }")
    return await shot_of(page.locator("dialog"))


def save_shots(name: str, shots: list[Image.Image]) -> None:
    """Side by side."""
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + GAP), 0))
    with_palette(sheet).save(ROOT / "docs" / name, optimize=True)


async def draw_table(browser: Browser, server: Server) -> None:
    def looks_lively(game: Game) -> bool:
        is_roomy = len(game.hands[0]) in (7, 8) and len(game.pile) > 6
        return game.turn == 0 and is_roomy and sum(map(len, game.books)) > 3

    page = await browser.new_page(viewport={"width": 1200, "height": 740})
    game = find_game(4, Rules(), looks_lively)
    await sit_at(page, server.url, *await plant(server, *game, seats=4, pack=Pack(13, "creatures")))
    await my_turn_or_result(page)
    await page.locator(".group").nth(1).click()
    await player(page, "Nova").click()
    await page.wait_for_load_state("networkidle")
    save_shots("table.png", [await shot_of(page)])


async def draw_little_ones(browser: Browser, server: Server) -> None:
    deck = stacked("AS AD 2S 3S 4S 6S", "5S 5H 2H 3H 4H AH", pile="5D", sets=6)
    little = {"rules": Rules(pairs=True), "pack": Pack(6, "creatures"), "hands_on": True}
    miss = [HandsOn("p0", True), Asked(0, "6", 1, False)]
    pages = []
    for so_far in ([], miss, [*miss, Drew(0), Asked(1, "4", 0, False)]):
        page = await browser.new_page(viewport={"width": 390, "height": 740})
        # Without a voice, a notice would cover the picture.
        await listen(page)
        await sit_at(page, server.url, *await plant(server, deck, *so_far, **little))
        await page.locator("[data-pointed]").wait_for()
        await page.wait_for_load_state("networkidle")
        pages.append(page)
    save_shots("little-ones.png", [await shot_of(page) for page in pages])


async def draw_list(page: Page, url: str) -> None:
    """Leaves the page with a class for that list."""
    rows = [
        f"{word}\t{partner}\t{1 + at // 4}" for at, (word, partner) in enumerate(ANIMALS.items())
    ]
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill("\n".join(["English\tSpanish\tUnit", *rows]))
    await page.locator(".list-grid").wait_for()
    await page.get_by_label("Your list").evaluate("list => { list.scrollTop = 0; list.blur() }")
    save_shots("class-list.png", [await shot_of_sheet(page)])
    await button(page, "Save the pack").click()
    await button(page, "Play with a class").click()


async def draw_slip(page: Page) -> None:
    await my_turn_or_result(page)
    held = page.locator(".hand button").first
    word = await held.locator(".card").first.inner_text()
    partner = ANIMALS.get(word) or next(one for one in ANIMALS if ANIMALS[one] == word)
    await held.click()
    await page.locator("button.player[aria-disabled=false]").first.click()
    await page.locator(".partners").wait_for()
    choosing = await shot_of(page)
    await page.locator(".partner").filter(has_not_text=partner).first.click()
    await page.locator(".lesson").wait_for()
    save_shots("class-pupil.png", [choosing, await shot_of(page)])


async def play_as_a_learner(pupil: Pupil) -> None:
    """Takes some words for the next in the list, and knows the rest."""

    def is_done(view: dict[str, Any]) -> bool:
        return bool(view["move"] >= MOVES_IN_ROUND or view["result"])

    while not is_done(view := await pupil.table.until(lambda v: is_done(v) or is_my_turn(v))):
        ask = some_ask(view)
        line = RANKS.index(ask["rank"])
        is_slip = random() < SLIP_CHANCES.get(pupil.words[line][0], 0.1)
        await pupil.table.send(**ask, partner=RANKS[(line + is_slip) % len(ANIMALS)])
        await pupil.table.until(lambda now: now["move"] > view["move"])


async def draw_lesson(browser: Browser, url: str) -> None:
    context = await browser.new_context(
        viewport={"width": 1200, "height": 740}, reduced_motion="reduce"
    )
    teacher = await context.new_page()
    await draw_list(teacher, url)
    code = (await teacher.locator(".code").inner_text()).replace(" ", "")
    phone = await browser.new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    await phone.goto(f"{url}/t/{code}")
    await phone.get_by_label("Your name").fill("Ana")
    await button(phone, "Join").click()
    pupils = [await Pupil.join(url, code, name) for name in CLASSMATES.split()]

    projector = await context.new_page()
    await projector.set_viewport_size({"width": 960, "height": 540})
    await projector.goto(f"{url}/t/{code}?projector")
    await projector.locator(".class-crowd li").nth(len(pupils)).wait_for()
    await projector.wait_for_load_state("networkidle")
    save_shots("class-projector.png", [await shot_of(projector)])
    await projector.close()

    await button(teacher, "Start a round").click()
    await seat_all(pupils)
    games = [asyncio.create_task(play_as_a_learner(pupil)) for pupil in pupils]
    await draw_slip(phone)
    for game in games:
        game.cancel()
    await pupils[0].lobby.close()
    await pupils[0].table.close()
    await teacher.locator(".class-table mark", has_text="Away").wait_for()
    save_shots("class-teacher.png", [await shot_of(teacher)])
    await button(teacher, "Report").click()
    await teacher.locator(".class-report").wait_for()
    save_shots("class-report.png", [await shot_of_sheet(teacher)])


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), public_url="https://fish.example.org").start()
        try:
            async with async_playwright() as playwright:
                browser = await launch(playwright)
                await draw_icons(browser)
                await draw_link_preview(browser, server.url)
                await draw_table(browser, server)
                await draw_little_ones(browser, server)
                await draw_lesson(browser, server.url)
        finally:
            server.stop()


if __name__ == "__main__":
    asyncio.run(main())
