"""The route that reviews a record."""

from fastapi import APIRouter, Request, Response

from gemtable.server.context import TheServer
from gemtable.server.jobs import replay

router = APIRouter(prefix="/api")


@router.post("/review")
async def review(request: Request, server: TheServer) -> Response:
    return server.with_progress(replay.reviewed, await request.body())
