import asyncio
import re

from playwright.async_api import expect

from gofish.engine.rules import Rules
from gofish.table import daily
from tests.support.browser import (
    LAN_HOST,
    ask_by_clicking,
    button,
    hand_of,
    move_of,
    my_turn_or_result,
    share_device,
    sit_at,
    ticket_of,
)
from tests.support.client import Client
from tests.support.decks import CLASSIC, find_game
from tests.support.tables import plant


async def finish_elsewhere(page, url):
    """Quicker than clicking. Returns the player's books."""
    assert await my_turn_or_result(page)
    view = await (await Client.enter(url, await ticket_of(page, "daily"))).play()
    return len(view["seats"][0]["books"])


async def test_a_daily_deal_resumes_counts_once_and_keeps_a_streak(new_page, server):
    page = await new_page(timezone_id="Asia/Tokyo", reduced_motion="reduce")
    url, enter = f"http://{LAN_HOST}:{server.port}", page.get_by_role("link", name="Daily deal")
    await page.context.clock.set_fixed_time("2025-03-10T23:50+09:00")
    await page.goto(url)
    await enter.click()
    await page.locator(".toast").wait_for()
    await page.go_back()
    await enter.wait_for()
    assert await page.locator(".toast").count() == 0
    await enter.click()
    await my_turn_or_result(page)
    assert sorted(await hand_of(page)) == sorted(daily.deck_for("2025-03-10")[:7])
    await ask_by_clicking(page)

    other = await page.context.new_page()
    await other.goto(f"{url}/daily")
    assert await my_turn_or_result(other) and await move_of(other) > 0
    await other.close()
    await page.context.clock.set_fixed_time("2025-03-11T00:10+09:00")
    await page.reload()
    books = await finish_elsewhere(page, server.url)
    expert = len(daily.expert_game("2025-03-10").books[0])
    await expect(page.locator(".par dd")).to_contain_text([f"{books} book", f"{expert} book"])

    await page.go_back()
    await page.context.route("**/api/daily/*", lambda route: route.abort())
    await enter.click()
    books = await finish_elsewhere(page, server.url)
    await expect(page.locator(".par")).to_contain_text(re.compile("has not come.*2 days in a row"))
    await page.context.unroute("**/api/daily/*")
    await button(page, "Try again").click()
    await button(page, "Share").click()
    await expect(page.locator(".boast")).to_have_value(
        re.compile(rf"Mar 11, 2025\nMe: {books}.*\nExpert: \d.*\n.*2 days in a row\n{url}/daily$")
    )
    await button(page, "Copy text").click()
    await expect(page.locator(".toast", has_text="Text copied.")).to_be_visible()

    kept = await page.evaluate("localStorage['gofish.daily']")
    await page.go_back()
    await expect(page.locator("dialog")).to_have_count(0)
    await page.wait_for_function("() => history.state.daily")
    await expect(page.locator(".par")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_role("img", name="2 days in a row")).to_have_text("2")
    await enter.click()
    await expect(button(page, "Play again for fun")).to_be_visible()
    await page.get_by_role("link", name="March 11, 2025").press("ArrowUp")
    await page.keyboard.press("Enter")
    await expect(page).to_have_url(f"{url}/daily/2025-03-04")
    await finish_elsewhere(page, server.url)
    await expect(page.locator(".par")).to_contain_text("Just for fun")
    assert await page.evaluate("localStorage['gofish.daily']") == kept


async def test_wins_lead_to_the_next_level_and_their_records_to_another_device(
    new_page, server, tmp_path
):
    page, won = await new_page(), find_game(2, CLASSIC, lambda g: g.result and len(g.books[0]) > 6)
    for _ in range(3):
        await sit_at(page, server.url, *await plant(server, *won, rules=CLASSIC))
    await button(page, "Try Hard").click()
    await page.locator(".game[data-may-ask]").wait_for()
    view = (await Client.enter(server.url, await ticket_of(page))).view
    assert (view["options"]["level"], view["move"]) == ("hard", 0)

    await sit_at(page, server.url, *await plant(server, *find_game(2, Rules(), lambda g: g.result)))
    await page.goto(f"{server.url}/records")
    await expect(page.locator(".games a").first).to_contain_text(re.compile("Medium.*not counted"))
    async with page.expect_download() as download:
        await button(page, "Save to a file").click()
    file = tmp_path / "records.json"
    await (await download.value).save_as(file)
    text = file.read_text()

    other = await new_page()
    await other.goto(f"{server.url}/records")
    for content, said, wins in [
        (text[:-9].encode(), "damaged", 0),
        (b" " * 2**22 + text.encode(), "4 MB at most", 0),
        (text.replace("\n", "\r\n").encode("utf-16"), "New games: 3.", 3),
        (text.encode("utf-8-sig"), "no records or packs that are new", 3),
    ]:
        file.write_bytes(content)
        async with other.expect_file_chooser() as chooser:
            await button(other, "Load a file").press("Enter")
        await (await chooser.value).set_files(file)
        await expect(other.locator(".notice")).to_contain_text(said)
        await expect(other.locator(".bars > span")).to_have_count(wins)
    assert (
        await other.locator(".scores").text_content()
        == await page.locator(".scores").text_content()
    )

    await other.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    await other.locator("[type=file]").set_input_files(file)
    await expect(other.locator(".notice")).to_contain_text("keep the file")


async def test_a_shared_devices_game_is_listed_and_its_review_may_take_minutes(page, server, url):
    over = find_game(2, CLASSIC, lambda g: g.result and len(g.books[0]) > 6)
    tickets = await plant(server, *over, mode="friends", names=("Ana", "Ben"), rules=CLASSIC)
    await share_device(page, url, tickets)
    await page.locator(".result").wait_for()
    await page.clock.install()
    await page.goto(f"{url}/records")
    game = page.locator(".games a")
    await expect(game).to_contain_text(re.compile("Pass and play: Ana and Ben.*Won by Ana"))

    asked = asyncio.Queue()
    await page.route("**/review", asked.put)
    await game.click()
    review = await asked.get()
    await page.clock.fast_forward(119_000)
    await review.continue_()
    await expect(page.locator(".open-hands")).to_be_visible()
    assert asked.empty()
