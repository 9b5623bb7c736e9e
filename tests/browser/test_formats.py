"""What a release stored in a browser opens whole."""

import json
from base64 import urlsafe_b64decode

from playwright.async_api import expect

from tests.support.browser import button, hand_of, my_turn_or_result
from tests.support.formats import assert_holds, each_sample, read, store_from


def file_of(name, text):
    return {"name": name, "mimeType": "", "buffer": text.encode()}


def pack_in(link):
    return json.loads(urlsafe_b64decode(link.rpartition(".")[2] + "=="))


def books_of_first_game(local):
    if "gofish.history" in local:
        return json.loads(local["gofish.history"])["games"][0]["books"]
    [record] = json.loads(local["gofish.records"])["tables"].values()
    return record["best"]


async def expect_own_seat(page, url, saved):
    await page.goto(url + saved["lobby"])
    await expect(page.locator(".lobby")).to_contain_text("Mia")
    await expect(button(page, "Sit down")).to_have_count(0)


async def expect_kept(page, url, pack):
    """The link that it is shared by has all of a pack."""
    await page.goto(f"{url}/packs")
    await button(page.get_by_role("group", name=pack["title"]), "Share").press("Enter")
    link = await page.get_by_role("textbox", name="Link to the pack").input_value()
    assert_holds(pack_in(link), pack_in(pack["link"]))


async def check_day_and_packs(page, url, saved):
    for path, text in saved["shows"].items():
        await page.goto(url + path)
        await expect(page.locator("main")).to_contain_text(text)
    if "format_2_pack" in saved:
        await expect_kept(page, url, saved["format_2_pack"])


async def check_pack_link_and_records_file(page, url, saved):
    await page.evaluate("localStorage.clear()")
    await page.goto(url + saved["pack_link"])
    await expect(page.locator("dialog")).to_contain_text(saved["shows"]["/packs"])
    await page.goto(f"{url}/records")
    await page.locator("input[type=file]").set_input_files(file_of("a.json", saved["records_file"]))
    packs = len(json.loads(saved["records_file"])["packs"])
    await expect(page.locator("main")).to_contain_text(f"Daily deals: 1. Packs: {packs}.")
    await check_day_and_packs(page, url, saved)


async def check_link_and_file(page, url, pack):
    await page.evaluate("localStorage.clear()")
    await page.goto("about:blank")
    await page.goto(url + pack["link"])
    await button(page, "Keep this pack").press("Enter")
    await expect_kept(page, url, pack)

    await page.evaluate("localStorage.clear()")
    await page.goto(f"{url}/packs")
    await button(page, "Make your own pack").press("Enter")
    await page.locator("input[type=file]").set_input_files(file_of("a.txt", pack["file"]))
    await expect(page.get_by_label("Name of the pack")).to_have_value(pack["title"])
    await button(page, "Save the pack").press("Enter")
    await expect_kept(page, url, pack)


async def check_cookies(page, url, saved):
    """They alone bring a seat back. Their dates will pass, so they are set without."""
    await page.goto(f"{url}/healthz")
    await page.evaluate("localStorage.clear(); sessionStorage.clear()")
    await page.context.clear_cookies()
    await page.context.add_cookies([cookie | {"expires": -1} for cookie in saved["cookies"]])
    await page.goto(url)
    await page.locator(".table-row", has_text="Mia").click()
    await expect(page).to_have_url(url + saved["lobby"])
    await expect_own_seat(page, url, saved)


@each_sample
async def test_browser_storage(sample, page, start_server, tmp_path):
    url = start_server(store=store_from(sample, tmp_path), passphrase="sesame").url
    saved = read(sample / "browser.json")
    await page.goto(f"{url}/healthz")
    await page.evaluate(
        "s => { Object.assign(localStorage, s.local); Object.assign(sessionStorage, s.session) }",
        saved,
    )
    await page.goto(url)
    assert await my_turn_or_result(page)
    assert await hand_of(page) == saved["hand"]
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    # Teaching is on, but its tips have been read.
    await expect(page.locator(".coach p")).to_have_count(0)

    # A new tab has only the device's list of seats.
    await page.evaluate("sessionStorage.clear()")
    await expect_own_seat(page, url, saved)

    await page.goto(f"{url}/records")
    await expect(page.locator(".scores")).to_contain_text(
        f"{books_of_first_game(saved['local'])} book"
    )
    await page.locator(".games a").last.click()
    await expect(page.locator(".open-hands")).to_be_visible()

    await page.goto(f"{url}/friends")
    await expect(page.locator(".tables button", has_text="Mia")).to_be_visible()
    await expect(page.get_by_label("Your name")).to_have_value("Mia")
    await button(page, "Open a table").click()
    await expect(page.locator(".lobby")).to_be_visible()

    # Each of these is in the samples from some release on.
    if "class" in saved:
        await page.goto(url + saved["class"]["path"])
        await expect(page.locator("main")).to_contain_text(saved["class"]["pupil"])
    if "draft" in saved:
        await page.goto(f"{url}/packs")
        await button(page, "Make your own pack").press("Enter")
        await expect(page.get_by_label("Your list")).to_have_value(saved["draft"])
    if "shows" in saved:
        await check_day_and_packs(page, url, saved)
        await check_pack_link_and_records_file(page, url, saved)
    if "format_2_pack" in saved:
        await check_link_and_file(page, url, saved["format_2_pack"])
    if "cookies" in saved:
        await check_cookies(page, url, saved)
