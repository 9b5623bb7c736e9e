import re

from playwright.async_api import expect

from tests.support.browser import (
    ask_by_clicking,
    button,
    from_menu,
    hand_of,
    my_turn_or_result,
    play,
)


async def test_the_duel_has_a_button_for_each_rank_and_runs_to_all_13_books(page, url):
    await page.goto(f"{url}/duel")
    while await my_turn_or_result(page):
        hand = await hand_of(page)
        asks = page.get_by_role("button", name=re.compile("^Ask for "))
        await expect(asks).to_have_count(len({card[:-1] for card in hand}))
        held = await page.locator("[data-place=top] .count").text_content()
        pile = await page.locator(".pile-count").text_content()
        books = await page.locator(".pond .books .chip").count()
        assert len(hand) + int(held) + int(pile) + 4 * books == 52
        await ask_by_clicking(page)
    await expect(page.locator(".standings .chip")).to_have_count(13)
    await button(page, "New round").click()
    assert await my_turn_or_result(page)


async def test_a_reload_deals_afresh_and_so_does_new_round(page, url):
    tables = set()
    page.on("websocket", lambda socket: tables.add(socket.url))
    await page.goto(f"{url}/duel")

    async def new_round():
        await from_menu(page, "New round")
        await expect(page.locator("dialog")).to_contain_text("This round is not over.")
        assert len(tables) == 2
        await page.locator("dialog .primary").click()

    for restart in (page.reload, new_round):
        await play(page, until_move=1)
        await restart()
        await expect(page.locator(".game[data-may-ask]")).to_have_attribute("data-move", "0")
    assert len(tables) == 3


async def test_the_guide_is_under_the_duel_and_opens_over_the_classic_table(page, url):
    await page.goto(f"{url}/duel")
    await my_turn_or_result(page)
    guide = page.locator(".guide")
    await expect(guide).to_contain_text("You hold 2 kings")
    table = await page.locator(".board").bounding_box()
    assert (await guide.bounding_box())["y"] > table["y"] + table["height"]
    text = await guide.text_content()
    await page.goto(url)
    await button(page, "Play").click()
    await my_turn_or_result(page)
    hand = await hand_of(page)
    await from_menu(page, "How to play")
    await expect(page.locator("dialog .guide")).to_contain_text(text[:400])
    await button(page, "Close").click()
    await my_turn_or_result(page)
    assert await hand_of(page) == hand
