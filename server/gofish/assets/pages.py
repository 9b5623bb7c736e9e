"""Serves the browser client: one page, opened at different addresses, and its files."""

import json
from functools import lru_cache
from html import escape
from string import Template

from fastapi import APIRouter, FastAPI, Request, Response

from gofish.assets.files import Asset, Assets
from gofish.config.settings import Settings
from gofish.table.refusal import Refusal

router = APIRouter(include_in_schema=False)

# The part of the client that each address starts with, as in client/js/shell/routes.js.
_PARTS = {
    "/": "shell",
    "/duel": "duel",
    "/daily": "daily",
    "/daily/{date}": "daily",
    "/guide": "guide",
    "/friends": "friends",
    "/packs": "packs",
    "/records": "records",
    "/t/{code}": "friends",
    "/r/{game}": "replay",
}
_METHODS = ["GET", "HEAD"]
# Whoever asks chooses the path and the headers, so all that a page takes from them is bounded.
_DEEPEST = 16
_LONGEST_HEADER = 300
_PAGES_KEPT = 256


def install(app: FastAPI, settings: Settings, assets: Assets) -> None:
    app.state.settings, app.state.assets = settings, assets
    app.include_router(router)


def missing_page(request: Request) -> Response:
    """For a person who mistyped an address."""
    path, prefix = request.scope["raw_path"].decode("latin-1"), request.scope["root_path"]
    below = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
    page = _page_for(request, "shell", depth=min(below.count("/") - 1, _DEEPEST))
    return Response(page.plain, 404, media_type="text/html")


def _page_for(request: Request, part: str, depth: int) -> Asset:
    settings: Settings = request.app.state.settings
    assets: Assets = request.app.state.assets
    headers = request.headers
    wanted = headers.get("accept-language", "")[:_LONGEST_HEADER].lower().split(",")
    tags = (tag.partition(";")[0].partition("-")[0].strip() for tag in wanted)
    language = next((tag for tag in tags if tag in assets.plain_words), "en")
    host = headers.get("host", "")[:_LONGEST_HEADER]
    address = settings.public_url or f"{request.scope['scheme']}://{host}/"
    return _page(
        assets, part, depth, language, address, settings.public_url, settings.max_name_length
    )


@lru_cache(_PAGES_KEPT)
def _page(
    assets: Assets,
    part: str,
    depth: int,
    language: str,
    address: str,
    public_url: str,
    name_length: int,
) -> Asset:
    # Relative links, so that the client works under any path that a proxy gives it.
    root = "../" * depth or "./"
    folder = f"assets/{assets.version}"
    links = (
        f'<link rel="{"stylesheet" if name.endswith(".css") else "modulepreload"}" '
        f'href="{root}{folder}/{name.replace("*", language)}">'
        # The shell's sheet comes first, since it sets the order of the layers.
        for name in sorted(assets.parts[part], key=lambda name: "shell" not in name)
    )
    html = Template(assets.template).substitute(
        {key: escape(text) for key, text in assets.plain_words[language].items()},
        language=language,
        root=root,
        assets=root + folder,
        absolute_assets=escape(address + folder),
        public_url=escape(public_url),
        name_length=name_length,
        parts=json.dumps(assets.parts, separators=(",", ":")),
        links="".join(links),
    )
    return Asset.of("index.html", html.encode())


def _add_page(route: str) -> None:
    @router.api_route(route, methods=_METHODS)
    async def page(request: Request) -> Response:
        found = _page_for(request, _PARTS[route], depth=route.count("/") - 1)
        return found.response(request, "no-cache", varies=", accept-language")


for _route in _PARTS:
    _add_page(_route)


@router.api_route("/assets/{version}/{name:path}", methods=_METHODS)
async def asset(request: Request, version: str, name: str) -> Response:
    assets: Assets = request.app.state.assets
    if name not in assets.files:
        raise Refusal("not_found", "There is nothing at this address.")
    # In a rolling upgrade, a page from one version may ask another for its files.
    lasting = version == assets.version
    cache_control = "public, max-age=31536000, immutable" if lasting else "no-store"
    return assets.files[name].response(request, cache_control)
