import json

import pytest
from playwright.async_api import async_playwright

from tests.support.browser import PHONE, launch
from tests.support.network import Network

# Cutting the network, or being refused, is logged by the browser itself.
EXPECTED_NOISE = ("WebSocket connection to", "Failed to load resource", "WebSocket is already in")


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest.fixture
async def new_page(browser):
    """Each page is a device of its own. Any script error or policy violation fails the test."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith(EXPECTED_NOISE):
            faults.append(message.text)

    async def new_page(size=PHONE, prefs=None, **options):
        context = await browser.new_context(viewport=size, **options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note)
        stored = {"format": 1, "pace": "instant", "duelPace": "instant"} | (prefs or {})
        await context.add_init_script(
            f"try {{ localStorage['gofish.prefs'] ??= {json.dumps(json.dumps(stored))} }} catch {{}}"
        )
        return await context.new_page()

    yield new_page
    for context in contexts:
        await context.close()
    assert faults == []


@pytest.fixture
async def page(new_page):
    return await new_page()


@pytest.fixture
async def network(server):
    network = await Network(server.port).start()
    network.url = f"http://127.0.0.1:{network.port}"
    yield network
    await network.stop()
