"""The built client: its files, and its page for every other path."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from gemtable.core.text import Message
from gemtable.table.errors import NotFound, Unavailable

STATIC = Path(__file__).parent / "static"
_COMPRESSIBLE = (".html", ".js", ".css", ".json", ".svg", ".webmanifest")
# The system's own table of types is wrong on some machines, and a module script is then refused.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}

router = APIRouter()


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page(path: str, request: Request) -> Response:
    file = find_file(path)
    stat = file.stat()
    # Names under assets/ hold a hash of the content.
    lasting = path.startswith("assets/")
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if lasting else "private, no-cache",
        "etag": f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"',
    }
    kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(None, 304, headers, kind)
    packed = file.suffix in _COMPRESSIBLE and "gzip" in request.headers.get("accept-encoding", "")
    headers |= {"content-encoding": "gzip" if packed else "identity", "vary": "accept-encoding"}
    body = _compressed(file, stat.st_mtime_ns) if packed else file.read_bytes()
    return Response(body, 200, headers, kind)


def find_file(path: str) -> Path:
    try:
        file = (STATIC / path).resolve()
        if file.is_relative_to(STATIC.resolve()) and file.is_file():
            return file
    except (OSError, ValueError):
        pass
    if path.startswith(("api/", "assets/")):
        raise NotFound(Message("server.not_found"))
    if not (STATIC / "index.html").is_file():
        raise Unavailable(Message("server.no_client"))
    return STATIC / "index.html"


@lru_cache(maxsize=256)
def _compressed(file: Path, _changed: int) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)
