"""The client's files, held in memory and compressed once.

Their URLs carry a hash of them all. A browser can then keep them for good, and still never
mixes the files of two versions: only the page itself is asked for again.
"""

import gzip
import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from posixpath import dirname, join, normpath

from starlette.requests import Request
from starlette.responses import Response

_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_STATIC_IMPORT = re.compile(r'^(?:import [^;]*?|import )"(\.[^"]+)";', re.MULTILINE)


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

    def response(self, request: Request, cache_control: str) -> Response:
        headers = {"cache-control": cache_control, "vary": "accept-encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["content-encoding"] = "gzip"
            return Response(self.compressed, headers=headers, media_type=self.media_type)
        return Response(self.plain, headers=headers, media_type=self.media_type)


class Assets:
    def __init__(self, folder: Path) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES)
        contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.version = sha256(repr(contents).encode()).hexdigest()[:12]
        self.files = {name: Asset.of(name, content) for name, content in contents.items()}

    def imported_by(self, module: str) -> list[str]:
        """A module and all that it imports, so a page can ask for them in one round trip."""
        found = [module]
        for name in found:
            for relative in _STATIC_IMPORT.findall(self.files[name].plain.decode()):
                if (imported := normpath(join(dirname(name), relative))) not in found:
                    found.append(imported)
        return found
