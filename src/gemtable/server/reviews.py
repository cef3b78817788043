"""The route that reviews a record."""

import contextlib
import time
from collections.abc import Callable
from hashlib import sha256

from fastapi import APIRouter, Request, Response

from gemtable._version import __version__
from gemtable.bots.review import REVIEW_VERSION
from gemtable.server.context import TheServer, reporting
from gemtable.server.jobs.review import reviewed
from gemtable.table.encoding import Raw
from gemtable.table.errors import Unavailable
from gemtable.table.storage import reviews

router = APIRouter(prefix="/api")


@router.post("/review")
async def review(request: Request, server: TheServer) -> Response:
    raw, store, asked = await request.body(), server.hall.store, time.time()
    key = sha256(f"{__version__} {REVIEW_VERSION} ".encode() + raw).hexdigest()
    kept = await store.ask(reviews.find, key)
    if kept is None:
        server.long_jobs.check_room()

    async def job(progress: Callable[..., None]) -> object:
        if kept is not None:
            return Raw(kept)
        text, lasting = await server.long_jobs.run(reviewed, raw, asked, progress=progress)
        if lasting:
            # A full disk is no reason to withhold it.
            with contextlib.suppress(Unavailable):
                await store.ask(reviews.keep, key, asked, text)
        return Raw(text)

    return reporting(job)
