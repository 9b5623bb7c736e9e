"""Small hands: a thumb rests on the glass, and a finger keeps tapping."""

import pytest
from playwright.async_api import expect

from tests.support.browser import button, card, player, share_device, sit_at, stop_clock, ticket_of
from tests.support.client import Client
from tests.support.decks import stacked
from tests.support.little_ones import DECK, FRIENDS, LITTLE
from tests.support.tables import plant
from tests.support.touch import TOUCH_PHONE, Glass, middle

CLASSIC_DECK = stacked("KS KH 2S 3S 4S 5S 6S", "KD 2H 7S 8S 9S 10S JS")
WATER = (30, 300)


async def sit(new_page, server, deck, **options):
    """Mia's phone, its glass, and Oma."""
    page = await new_page(**TOUCH_PHONE)
    await page.clock.install()
    mia, oma = await plant(server, deck, **FRIENDS, **options)
    oma = await Client.enter(server.url, oma)
    await sit_at(page, server.url, mia, f"/t/{mia['code']}")
    await page.locator("[data-may-ask]").wait_for()
    return page, await Glass.of(page), oma


async def zoom_of(page):
    return await page.evaluate("visualViewport.scale")


@pytest.mark.parametrize("is_little", [True, False])
async def test_taps_and_drags_work_wherever_a_thumb_rests(new_page, server, is_little):
    deck, options = (DECK, LITTLE) if is_little else (CLASSIC_DECK, {})
    page, glass, oma = await sit(new_page, server, deck, **options)
    await page.locator("[data-pointed]" if is_little else ".group").first.wait_for()
    face = player(page, "Oma")

    thumb = await glass.rest(await middle(card(page, "5")))
    await glass.tap(await middle(card(page, "2")))
    await expect(card(page, "2")).to_have_attribute("aria-pressed", "true")
    await glass.tap(await middle(face if is_little else page.locator(".actions .primary")))
    await oma.until(lambda view: view["move"] == 1)
    await glass.lift(thumb)

    await page.locator("[data-may-ask][data-move='1']").wait_for()
    thumb = await glass.rest(WATER)
    await glass.drag(await middle(page.locator(".group").last), await middle(face))
    await oma.until(lambda view: view["move"] == 2)
    await glass.lift(thumb)
    assert await zoom_of(page) == 1

    async def pinch():
        await glass.press((150, 300))
        await glass.slide(await glass.press((200, 300)), (350, 300))
        for finger in list(glass.fingers):
            await glass.lift(finger)

    if is_little:
        await pinch()
        assert await zoom_of(page) == 1
        await page.locator(".lock").press("Enter")
    await pinch()
    await page.wait_for_function("() => visualViewport.scale > 1.5")


async def test_a_thumb_on_the_jetty_blocks_no_drag_at_a_table_that_scrolls(new_page, server):
    page, glass, oma = await sit(new_page, server, CLASSIC_DECK)
    await page.set_viewport_size({"width": 320, "height": 360})
    await page.locator(".scrolls").wait_for()
    await glass.rest((3, 355))
    held = await card(page, "2").bounding_box()
    await glass.drag((held["x"] + 8, held["y"] + 8), await middle(player(page, "Oma")))
    await oma.until(lambda view: view["move"] == 1)


async def test_the_result_outlasts_a_child_who_taps_all_the_time(new_page, server):
    page = await new_page(**TOUCH_PHONE)
    await page.clock.install()
    [ticket] = await plant(server, DECK, **LITTLE | {"hands_on": False})
    await sit_at(page, server.url, ticket)
    await page.locator("[data-pointed]").wait_for()
    glass, me = await Glass.of(page), await Client.enter(server.url, ticket)
    await stop_clock(page, after=10)

    async def tap(point):
        await glass.tap(point)
        await page.clock.run_for(700)

    for _ in range(2):
        await tap(WATER)
    await me.play()
    again = page.locator(".result .primary")
    await again.wait_for()
    x, y = await middle(again)
    for step in range(8):
        await tap((x + 50 * (step % 3 - 1), y))
    await me.sync()
    assert me.view["phase"] == "over"

    await page.clock.run_for(2000)
    await tap(await middle(again))
    await me.until(lambda view: view["phase"] == "playing")


async def test_a_finger_that_never_pauses_still_gets_to_fish(new_page, server):
    page, glass, oma = await sit(new_page, server, CLASSIC_DECK, hands_on=True)
    await oma.until(lambda view: view["seats"][0].get("hands_on"))
    me = await Client.enter(server.url, await ticket_of(page, page.url[-6:]))
    await stop_clock(page, after=10)
    spot = (170, 250)
    for _ in range(2):
        await glass.tap(spot)
    await me.send(type="ask", move=0, rank="3", target=1)
    await page.locator(".catch").first.wait_for()
    for move in (0, 0, 0, 1):
        await oma.sync()
        assert oma.view["move"] == 0
        await glass.tap(spot)
        await page.clock.run_for(600)
        await oma.until(lambda view, move=move: view["move"] == move)


async def test_lifting_a_finger_from_the_lock_presses_nothing(new_page, server):
    page, glass, _ = await sit(new_page, server, DECK, **LITTLE)
    point = await middle(page.locator(".lock"))
    await stop_clock(page, after=10)
    finger = await glass.press(point)
    await page.clock.run_for(2100)
    home = button(page, "Home")
    await home.wait_for()
    await glass.lift(finger)
    await page.clock.run_for(600)
    await expect(page.locator(".game")).to_be_visible()
    await glass.tap(await middle(home))
    await page.locator(".home").wait_for()


async def test_a_thumb_that_grips_a_shared_phone_lifts_no_cover(new_page, server):
    page = await new_page(**TOUCH_PHONE)
    await page.clock.install()
    await share_device(page, server.url, await plant(server, CLASSIC_DECK, **FRIENDS))
    glass, (x, y) = await Glass.of(page), await middle(page.locator(".cover.liftable"))
    await stop_clock(page, after=10)
    for edge in ((25, y), (365, y), (x, 645)):
        await glass.press(edge)
        await page.clock.run_for(2000)
        await expect(page.locator("[data-card]")).to_have_count(0)
    await glass.press((x, y))
    await page.clock.run_for(1000)
    await expect(page.locator(".hand .card")).to_have_count(7)


async def test_letting_go_of_the_cover_picks_no_card(new_page, server):
    page = await new_page(**TOUCH_PHONE)
    await share_device(page, server.url, await plant(server, CLASSIC_DECK, **FRIENDS))
    glass, (x, y) = await Glass.of(page), await middle(page.locator(".cover.liftable"))
    await page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
    finger = await glass.press((x, y - 30))
    await page.locator("[data-may-ask]").wait_for()
    await glass.lift(finger)
    await glass.tap(await middle(card(page, "2")))
    await expect(card(page, "2")).to_have_attribute("aria-pressed", "true")
    assert await page.evaluate("clicks") == 1


async def test_someone_who_taps_quickly_but_on_purpose_never_waits(new_page, server):
    page, glass, oma = await sit(new_page, server, CLASSIC_DECK)
    await stop_clock(page, after=10)
    for move, rank in enumerate("2K", start=1):
        for control in (card(page, rank), player(page, "Oma"), page.locator(".actions .primary")):
            await glass.tap(await middle(control))
        await page.locator(f"[data-may-ask][data-move='{move}']").wait_for()
    await glass.tap(await middle(button(page, "Pause")))
    await oma.until(lambda view: view.get("paused"))
    await glass.tap(await middle(page.locator(".notices .primary")))
    await oma.until(lambda view: not view.get("paused"))


async def test_a_tap_renews_the_history_entry_of_a_child_who_was_seated_without_one(
    new_page, server
):
    """Safari's Back leaves the site from an entry that was pushed with no gesture."""
    page, glass, _ = await sit(new_page, server, DECK, **LITTLE)
    await page.locator(".lock").wait_for()
    await page.evaluate(
        """() => {
            window.pushedIn = [];
            const push = history.pushState.bind(history);
            history.pushState = (...entry) => (pushedIn.push(window.event?.type), push(...entry));
        }"""
    )
    for _ in range(2):
        await glass.tap(WATER)
    assert await page.evaluate("pushedIn") == ["touchend"]
    await page.evaluate("history.back()")
    await expect(page.locator(".toast", has_text="hold the lock")).to_be_visible()
    await page.wait_for_function("() => history.state.aboveHome")
    await expect(page.locator(".lock")).to_be_visible()
