"""The browser's Back, away from a table."""

import pytest
from playwright.async_api import expect

from tests.support.browser import button


@pytest.mark.parametrize("path", ["/", "/packs"])
async def test_back_closes_one_sheet_at_a_time_and_then_leaves(page, url, path):
    await page.goto(f"{url}/healthz")
    await page.goto(url + path)
    await button(page, "Settings").press("Enter")
    await page.keyboard.press("Escape")
    await button(page, "Settings").press("Enter")
    await page.locator("dialog").get_by_role("button", name="How to play").press("Enter")
    await expect(page.locator("dialog")).to_have_count(2)
    for left in (1, 0):
        await page.go_back()
        await expect(page.locator("dialog")).to_have_count(left)
        await page.wait_for_function("() => history.state?.spare")
        assert page.url == url + path
    await page.go_back()
    await page.wait_for_url(f"{url}/healthz")


async def test_a_sheet_that_was_closed_costs_no_press_of_back(page, url):
    await page.goto(f"{url}/healthz")
    await page.goto(url)
    await button(page, "Settings").press("Enter")
    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="Play with friends").press("Enter")
    await button(page, "Open a table").wait_for()
    await page.go_back()
    await page.locator(".home").wait_for()
    await page.go_back()
    await page.wait_for_url(f"{url}/healthz")
