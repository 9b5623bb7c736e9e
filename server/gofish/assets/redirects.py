"""Leads an address that was altered on its way to the page that it plainly means."""

import re
from urllib.parse import quote

from starlette.responses import RedirectResponse, Response
from starlette.types import Scope

from gofish.rooms.codes import CODE_ALPHABET, CODE_LENGTH, normal_code

_LONGEST = 600
_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_INVITE = re.compile(r"/+t/(.*)", re.IGNORECASE | re.DOTALL)
_REPLAY = re.compile(r"/+r/+([0-9a-f]{16})(?![0-9a-z])", re.IGNORECASE)
_PAGE = re.compile(
    r"/+(daily(?:/\d{4}-\d\d-\d\d)?|duel|guide|friends|packs|records|)[\W_]*", re.IGNORECASE
)


def meant_by(path: str) -> str | None:
    """The page's own path, without its first slash."""
    if page := _PAGE.fullmatch(path):
        return page[1].lower()
    if replay := _REPLAY.match(path):
        return f"r/{replay[1].lower()}"
    if invite := _INVITE.match(path):
        # One that holds no code is left to the invite page, which explains.
        code = normal_code(invite[1])
        return f"t/{quote(code)}" if code else "friends"
    is_bare = "/" not in path.strip("/")
    return f"t/{code}" if is_bare and _CODE.fullmatch(code := normal_code(path)) else None


def redirect(scope: Scope, prefix: str) -> Response | None:
    """None if the address is right as it is, or means nothing. `prefix` is a proxy's sub-path."""
    path, raw = scope["path"], scope["raw_path"]
    if scope["method"] not in ("GET", "HEAD"):
        return None
    if path.startswith(f"{prefix}/"):
        path, raw = path.removeprefix(prefix), raw.removeprefix(prefix.encode())
    meant = meant_by(path) if len(path) < _LONGEST else None
    if meant is None or f"/{meant}" == quote(path, errors="replace"):
        return None
    # Relative, so that it keeps whatever path a proxy has put in front.
    root, query = "../" * (raw.count(b"/") - 1) or "./", scope["query_string"].decode("latin-1")
    return RedirectResponse(root + meant + (query and f"?{query}"), 302)
