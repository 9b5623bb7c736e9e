"""The manual's tables and links stay true."""

import re
from typing import get_args

from gofish.protocol.inbound import ClientMessage
from gofish.protocol.outbound import View
from gofish.settings import Settings
from gofish.table.refusal import ErrorCode
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def test_every_setting_is_listed_once_with_its_default():
    text = "".join(page.read_text() for page in PAGES)
    listed = re.findall(r"^\| `GOFISH_(\w+)` \| ?([^|]*?) ?\|", text, re.MULTILINE)
    assert sorted(name.lower() for name, _ in listed) == sorted(Settings.model_fields)
    stated = Settings(**{name.lower(): value for name, value in listed if name != "STORE"})
    assert stated == Settings()


def test_the_interface_names_every_message_view_field_and_error():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/interface.md").read_text()))
    fields = (model.model_fields["type"] for model in get_args(ClientMessage))
    messages = {name for field in fields for name in get_args(field.annotation)}
    assert (messages | set(View.__annotations__) | set(get_args(ErrorCode))) - named == set()


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#:]+)#?([^):]*)\)", page.read_text()):
            target = page.parent / path
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE) if anchor else [""]
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs, (page.name, anchor)
