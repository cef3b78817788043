"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.server import (
    box,
    events,
    keep,
    pages,
    players,
    puzzles,
    reviews,
    shelf,
    site,
    sockets,
    tables,
)
from gemtable.server.context import Server, failure, json_response
from gemtable.server.conversation import malformed
from gemtable.server.guard import Guard, refusal

ROUTERS = (
    sockets.router,
    site.router,
    tables.router,
    reviews.router,
    box.router,
    shelf.router,
    keep.router,
    players.router,
    puzzles.router,
    events.router,
    # Last, since it takes every path.
    pages.router,
)


def create_app(server: Server) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await server.hall.open()
        yield
        await server.jobs.close()
        await server.long_jobs.close()
        await server.hall.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.server = server
    for router in ROUTERS:
        app.include_router(router)
    for kind in (GemtableError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Guard, reach=server.reach, limits=server.hall.limits)
    return app


async def _explain(_request: Request, error: Exception) -> Response:
    """Every refusal has the one shape."""
    if isinstance(error, RequestValidationError):
        error = GemtableError(malformed(error.errors()[0]))
    if isinstance(error, GemtableError):
        return refusal(error)
    assert isinstance(error, HTTPException)
    cause = Message("server.malformed", place="request", why=error.detail)
    return json_response(failure(GemtableError(cause)), error.status_code)
