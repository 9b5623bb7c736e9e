"""The client's files, joined by part, held in memory and compressed once.

Their URLs carry a hash of them all. A browser can then keep them for good, and still never
mixes the files of two versions: only the page itself is asked for again.
"""

import gzip
import json
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from rjsmin import jsmin  # type: ignore[import-untyped]
from starlette.requests import Request
from starlette.responses import Response

from gofish.assets import bundler

_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def client_folder() -> Path:
    """Inside the package once installed; at the top of the checkout when editable."""
    package = Path(__file__).parent.parent
    return package / "client" if (package / "client").is_dir() else package.parent.parent / "client"


@dataclass(frozen=True)
class Asset:
    media_type: str
    plain: bytes
    compressed: bytes

    @classmethod
    def of(cls, name: str, content: bytes) -> "Asset":
        return cls(_MEDIA_TYPES[Path(name).suffix], content, gzip.compress(content, mtime=0))

    def response(self, request: Request, cache_control: str, varies: str = "") -> Response:
        headers = {"cache-control": cache_control, "vary": f"accept-encoding{varies}"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["content-encoding"] = "gzip"
            return Response(self.compressed, headers=headers, media_type=self.media_type)
        return Response(self.plain, headers=headers, media_type=self.media_type)


class Assets:
    def __init__(self, folder: Path) -> None:
        paths = sorted(p for p in folder.rglob("*") if p.suffix in (*_MEDIA_TYPES, ".json"))
        contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.version = sha256(repr(contents).encode()).hexdigest()[:12]
        self.template = contents.pop("index.html").decode()
        self.plain_words: dict[str, dict[str, str]] = json.loads(contents.pop("lang/plain.json"))
        """For each language, what a page says when it cannot start."""

        parts = sorted(path.parent.name for path in folder.glob("js/*/index.js"))
        modules = {
            name: bundler.parse(name, source)
            for part in parts
            for name, source in _take(contents, f"js/{part}/").items()
        }
        needs: dict[str, set[str]] = {part: set() for part in parts}
        for name, module in modules.items():
            needs[bundler.part_of(name)] |= {bundler.part_of(other) for other, _ in module.imports}
        for part in parts:
            contents[f"js/{part}.js"] = self._stamped(bundler.join_modules(part, modules))
            if sheets := _take(contents, f"css/{part}/"):
                contents[f"css/{part}.css"] = bundler.join_sheets(sheets).encode()
            for name, words in _take(contents, f"lang/{part}/").items():
                contents[name] = self._stamped(jsmin(words))
        self.files = {name: Asset.of(name, content) for name, content in contents.items()}
        self.parts = {part: self._files_of(part, needs) for part in needs}
        """All the files that each part needs, with * in place of a language."""

    def _stamped(self, module: str) -> bytes:
        """A page that loads this later, from an upgraded server, can tell that it must reload."""
        return f'{module}export const version = "{self.version}";\n'.encode()

    def _files_of(self, part: str, needs: dict[str, set[str]]) -> list[str]:
        needed = [part]
        for known in needed:
            needed += sorted(needs[known].difference(needed))
        names = (
            name
            for one in needed
            for name in (f"js/{one}.js", f"css/{one}.css", f"lang/{one}/*.js")
        )
        return [name for name in names if name.replace("*", "en") in self.files]


def _take(contents: dict[str, bytes], folder: str) -> dict[str, str]:
    names = [name for name in contents if name.startswith(folder)]
    return {name: contents.pop(name).decode().replace("\r\n", "\n") for name in names}
