"""The page, and the files that it names."""

import re

import pytest
from fastapi import FastAPI
from starlette.requests import Request

from gofish.assets import pages
from gofish.assets.files import Assets, client_folder
from gofish.config.settings import Settings
from tests.support.client import http


@pytest.mark.parametrize("path", ["/", "/duel", "/t/CCCCCC", "/r/game", "/no/such/page"])
async def test_every_file_that_a_page_names_is_served(url, path):
    page = await http.get(url + path, headers={"accept": "text/html"})
    names = re.findall(r'(?:href|src)="([^"]*assets/[^"]+)"', page.text)
    assert next(name for name in names if name.endswith(".css")).endswith("css/shell.css")
    assert {(await http.get(page.url.join(name))).status_code for name in names} == {200}


@pytest.mark.parametrize(
    ("header", "language", "words"),
    [("pt-BR,DE-at;q=0.8,en;q=0.5", "de", "Prüfe deine"), ("../x,;;", "en", "Check your")],
)
async def test_the_plain_message_and_the_words_fetched_early_follow_the_browser(
    url, header, language, words
):
    page = await http.get(url, headers={"accept-language": header})
    assert words in page.text and f"lang/shell/{language}.js" in page.text
    assert "accept-language" in page.headers["vary"]


def test_a_page_is_worked_out_once_and_no_request_can_fill_the_memory():
    app = FastAPI()
    pages.install(app, Settings(), Assets(client_folder()))

    def page(host, path=b"/missing"):
        scope = {"type": "http", "scheme": "http", "raw_path": path, "root_path": ""}
        return pages.missing_page(Request(scope | {"app": app, "headers": [(b"host", host)]})).body

    first = page(b"fish.test")
    assert page(b"fish.test", b"/other") is first
    assert b'content="http://fish.test/assets/' in first
    assert b"<x>" not in page(b'"><x>')
    assert len(page(b"x" * 60_000, b"/x" * 9000)) < 2 * len(first)
    for number in range(1000):
        page(b"%d.test" % number)
    assert page(b"fish.test") is not first
