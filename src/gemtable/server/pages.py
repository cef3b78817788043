"""The built client: its files, and its page for every other path."""

import contextlib
import gzip
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from gemtable.core.text import Message
from gemtable.table.errors import NotFound, Unavailable

STATIC = Path(__file__).parent / "static"
_FOR_EVER = "public, max-age=31536000, immutable"
_COMPRESSIBLE = (".html", ".js", ".css", ".json", ".svg", ".webmanifest")
# The system's own table of types is wrong on some machines, and a module script is then refused.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".svg": "image/svg+xml",
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
}

router = APIRouter()


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(path: str, request: Request) -> Response:
    file = find_file(path)
    stat = file.stat()
    response = _files().file_response(file, stat, request.scope)
    # Names under assets/ hold a hash of the content.
    lasting = path.startswith("assets/")
    headers = response.headers
    headers["cache-control"] = _FOR_EVER if lasting else "private, no-cache"
    headers["content-type"] = _TYPES.get(file.suffix) or headers.get("content-type", "text/plain")
    headers.update({"content-encoding": "identity", "vary": "accept-encoding"})
    packed = file.suffix in _COMPRESSIBLE and "gzip" in request.headers.get("accept-encoding", "")
    if response.status_code != 200 or not packed:
        return response
    del headers["content-length"], headers["accept-ranges"]
    return Response(
        _compressed(file, stat.st_mtime_ns), 200, {**headers, "content-encoding": "gzip"}
    )


def find_file(path: str) -> Path:
    with contextlib.suppress(OSError, ValueError):
        file, stat = _files().lookup_path(path)
        if stat and S_ISREG(stat.st_mode):
            return Path(file)
    if path.startswith(("api/", "assets/")):
        raise NotFound(Message("server.not_found"))
    if not (STATIC / "index.html").is_file():
        raise Unavailable(Message("server.no_client"))
    return STATIC / "index.html"


def _files() -> StaticFiles:
    # With `follow_symlink` a path is checked as text, before the system sees it. Merely resolving
    # a network path makes Windows call on that host.
    return StaticFiles(directory=STATIC.resolve(), check_dir=False, follow_symlink=True)


@lru_cache(maxsize=256)
def _compressed(file: Path, _changed: int) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)
