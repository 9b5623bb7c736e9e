"""The manual's tables and links stay true."""

import re
from typing import get_args

from gofish import bots
from gofish.api import classes, daily, health, qr, replays, tables, tickets
from gofish.assets import pages
from gofish.config.settings import Settings
from gofish.protocol.inbound import ClientMessage
from gofish.protocol.outbound import View
from gofish.table.refusal import ErrorCode
from tests.support.manual import PAGES
from tests.support.server import ROOT, gofish


def test_every_setting_is_listed_once_with_its_default():
    text = "".join(page.read_text() for page in PAGES)
    listed = re.findall(r"^\| `GOFISH_(\w+)` \| ?([^|]*?) ?\|", text, re.MULTILINE)
    assert sorted(name.lower() for name, _ in listed) == sorted(Settings.model_fields)
    stated = Settings(**{name.lower(): value for name, value in listed if name != "STORE"})
    assert stated == Settings()


def messages():
    fields = (model.model_fields["type"] for model in get_args(ClientMessage))
    return {name for field in fields for name in get_args(field.annotation)}


def test_the_interface_names_every_message_view_field_and_error():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/interface.md").read_text()))
    assert (messages() | set(View.__annotations__) | set(get_args(ErrorCode))) - named == set()


def listed_under(heading, pattern=r"`([^`]+)`"):
    section = (ROOT / "docs/compatibility.md").read_text().split(f"## {heading}\n")[1]
    return set(re.findall(pattern, section.split("\n## ")[0]))


def test_the_public_surface_is_just_what_its_page_lists():
    routers = (
        tables.router,
        tickets.router,
        classes.router,
        qr.router,
        daily.router,
        health.router,
        pages.router,
        replays.router,
    )
    routes = {route.path for router in routers for route in router.routes}
    routes = {path for path in routes if not path.startswith("/assets/")}
    assert listed_under("Routes") == routes | {"/ws/{code}"}
    assert listed_under("Messages") == messages() | {"state", "class", "pong", "error"}
    assert listed_under("The Python client") == {"gofish.bots", *bots.__all__}
    commands = re.findall(r"^    (\w+) ", gofish("--help").stdout, re.MULTILINE)
    assert listed_under("Commands", r"`gofish (\w+)") == set(commands)
    for command in commands:
        [row] = listed_under("Commands", rf"`gofish {command}.*")
        flags = set(re.findall(r"\[(--\w+)", gofish(command, "--help").stdout))
        assert set(re.findall(r"--\w+", row)) == flags


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#:]+)#?([^):]*)\)", page.read_text()):
            target = page.parent / path
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE) if anchor else [""]
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs, (page.name, anchor)
