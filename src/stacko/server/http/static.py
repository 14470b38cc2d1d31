"""The built page, compressed once at start and served from memory."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stacko.errors import ServeError

FOLDER = Path(__file__).parents[1] / "page"

# Windows takes these from its registry, where other programs get them wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


@dataclass(frozen=True, slots=True)
class _File:
    plain: bytes
    packed: bytes
    media_type: str


def wants_page(request: Request) -> bool:
    """Is this a browser going to an address, and not a program or the page asking for data?"""
    return request.method in ("GET", "HEAD") and "text/html" in request.headers.get("accept", "")


def _placed(path: Path, prefix: str) -> bytes:
    """The page is served at every depth, so it is told where its root is."""
    data = path.read_bytes()
    return data.replace(b'="./', f'="{prefix}/'.encode()) if path.name == "index.html" else data


class StaticFiles:
    def __init__(self, folder: Path = FOLDER, prefix: str = "") -> None:
        if not (folder / "index.html").exists():
            raise ServeError(
                "no_page", "the page has not been built: run `make play` in the project's folder"
            )
        self._files = {
            path.relative_to(folder).as_posix(): _File(
                data, gzip.compress(data), _TYPES.get(path.suffix, "application/octet-stream")
            )
            for path in folder.rglob("*")
            if path.is_file()
            for data in [_placed(path, prefix)]
        }

    def serve(self, request: Request, name: str = "index.html", status: int = 200) -> Response:
        file = self._files.get(name)
        if file is None:
            raise HTTPException(404)
        # An asset's name holds its hash.
        lasting = name.startswith("assets/")
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(file.packed, status, headers, file.media_type)
        return Response(file.plain, status, headers, file.media_type)
