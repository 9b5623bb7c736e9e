#!/usr/bin/env python3
"""Redraw the PNG files from the client's own art and pages."""

import asyncio
import tempfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from environment import ROOT, enter

enter()

from PIL import Image
from playwright.async_api import Browser, Locator, Page, async_playwright

from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from gofish.table.records import Asked, Drew, HandsOn
from tests.support.browser import button, card, launch, my_turn_or_result, player, sit_at
from tests.support.client import Client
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


async def save_shots(name: str, views: Sequence[Page | Locator]) -> None:
    """Side by side."""
    shots = [Image.open(BytesIO(await view.screenshot(animations="disabled"))) for view in views]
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
    await save_shots("table.png", [page])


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
    await save_shots("little-ones.png", pages)


async def draw_list(browser: Browser, url: str) -> None:
    rows = [
        f"{word}\t{partner}\t{1 + at // 4}" for at, (word, partner) in enumerate(ANIMALS.items())
    ]
    page = await browser.new_page(viewport={"width": 760, "height": 860}, reduced_motion="reduce")
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").click()
    await page.get_by_label("Your list").fill("\n".join(["English\tSpanish\tUnit", *rows]))
    await page.locator(".list-grid").wait_for()
    await page.get_by_label("Your list").evaluate("list => { list.scrollTop = 0; list.blur() }")
    await save_shots("class-list.png", [page.locator("dialog")])


async def draw_recall(browser: Browser, server: Server) -> None:
    deck = stacked("AS 2S 3S 4S 5S 6S 7S", "AH 2H 3H 4H 5H 6H 8S", "AD 2D 3D 4D 7H 7D 8C", sets=8)
    pack = Pack(len(ANIMALS), "words", tuple(ANIMALS.items()))
    rules = Rules(matches=True, recall=True, play_on=True)
    table = {"rules": rules, "pack": pack, "seats": 3, "names": ("Ana", "Ben", "Cleo")}
    pages = []
    for slips in False, True:
        page = await browser.new_page(
            viewport={"width": 390, "height": 664}, reduced_motion="reduce"
        )
        ticket, *others = await plant(server, deck, mode="friends", **table)
        for other in others:
            await Client.enter(server.url, other)
        await sit_at(page, server.url, ticket, f"/t/{ticket['code']}")
        await my_turn_or_result(page)
        await card(page, "3").click()
        await player(page, "Ben").click()
        await page.locator(".partners").wait_for()
        if slips:
            await page.locator(".partner").filter(has_not_text="caballo").first.click()
            await page.locator(".lesson").wait_for()
        pages.append(page)
    await save_shots("class-pupil.png", pages)


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            async with async_playwright() as playwright:
                browser = await launch(playwright)
                await draw_icons(browser)
                await draw_link_preview(browser, server.url)
                await draw_table(browser, server)
                await draw_little_ones(browser, server)
                await draw_list(browser, server.url)
                await draw_recall(browser, server)
        finally:
            server.stop()


if __name__ == "__main__":
    asyncio.run(main())
