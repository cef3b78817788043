"""Routes for score pads, the edition editor and printing. None of them stores anything.

| Route under `/api/box/{game}` | Takes              | Gives                                        |
|-------------------------------|--------------------|----------------------------------------------|
| `GET`                         |                    | the built-in edition and the printable parts |
| `POST /edition?file=`         | an edition's bytes | it in the editor's form, or its mistakes     |
| `POST /edition.toml`          | `OnEdition`        | the file, with the built-in one's comments   |
| `POST /generate`              | `Seeds`            | the edition with generated sheets            |
| `POST /pictures`              | `PictureOrder`     | pages as SVG                                 |
| `POST /print`                 | `PrintOrder`       | the PDF                                      |
| `POST /test`                  | `Draft`            | lines of progress, then a balance report     |
| `POST /score`                 | `Pad`              | totals and sums                              |

`/pictures` and `/score` give `{answer, problems}`, with no answer where there are problems.
"""

from collections.abc import Awaitable
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from gemtable.core.errors import BadFile, BadSetup
from gemtable.core.text import Json
from gemtable.core.words import shown
from gemtable.games import find
from gemtable.paper import requests
from gemtable.server.context import TheServer, failure, json_response
from gemtable.server.jobs import training, trial
from gemtable.server.schema import Data, Model, Word
from gemtable.server.site import edition_data

router = APIRouter(prefix="/api/box/{game}")


class OnEdition(Model):
    edition: Data | None = None


class Lesson(OnEdition):
    options: Data = Field(default_factory=dict, max_length=100)


class Seeds(OnEdition):
    seed: int
    count: int = 1


class PrintOrder(OnEdition):
    paper: Word = "a4"
    parts: list[Word] = Field(default_factory=list, max_length=50)
    names: list[Word] = Field(default_factory=list, max_length=1000)
    options: Data = Field(default_factory=dict)
    language: Literal["en", "ko", "ja"] = "en"
    seed: int | None = None
    count: int = 1
    players: int | None = None
    cube_size: float | None = None


class PictureOrder(PrintOrder):
    first: Annotated[int, Field(ge=0, le=1000)] = 0
    most: Annotated[int, Field(ge=1, le=16)] = 1
    framed: bool = False


class Draft(OnEdition):
    original: Data | None = None


class Pad(OnEdition):
    tally: Data
    partial: bool = False
    """Whether wrong entries are listed in the answer, as `mistakes`, beside the others' scores."""


async def _draft(work: Awaitable[Json]) -> Response:
    """A draft is often wrong for a moment, so its mistakes are an answer and not a failed request."""
    try:
        return json_response({"answer": await work, "problems": []})
    except (BadFile, BadSetup) as error:
        return json_response({"problems": failure(error)["problems"]})


@router.get("")
async def about(game: str, server: TheServer) -> Response:
    return json_response(await server.jobs.run(requests.about, game))


@router.post("/edition")
async def read_edition(
    game: str, server: TheServer, request: Request, file: Annotated[str, Query()] = "edition"
) -> Response:
    raw = await request.body()
    return json_response(await server.jobs.run(requests.read_edition, game, raw, shown(file)))


@router.post("/edition.toml")
async def edition_file(game: str, body: OnEdition, server: TheServer) -> Response:
    text = await server.jobs.run(requests.edition_file, game, body.edition)
    return Response(text, media_type="application/toml")


@router.post("/generate")
async def generate(game: str, body: Seeds, server: TheServer) -> Response:
    made = await server.jobs.run(requests.generate, game, body.edition, body.seed, body.count)
    return json_response(made)


@router.post("/pictures")
async def pictures(game: str, order: PictureOrder, server: TheServer) -> Response:
    return await _draft(server.jobs.run(requests.pictures, game, dict(order)))


@router.post("/print")
async def document(game: str, order: PrintOrder, server: TheServer) -> Response:
    pdf = await server.jobs.run(requests.document, game, dict(order))
    return Response(pdf, media_type="application/pdf")


@router.post("/test")
async def test(game: str, body: Draft, server: TheServer) -> Response:
    spec = find(game)
    draft, original = [
        await edition_data(server, spec, one) for one in (body.edition, body.original)
    ]
    return server.with_progress(trial.compared, spec.name, draft, original)


@router.post("/train")
async def train(game: str, body: Lesson, server: TheServer) -> Response:
    spec = find(game)
    edition = await edition_data(server, spec, body.edition)
    return server.with_progress(training.trained, spec.name, edition, body.options)


@router.post("/score")
async def score(game: str, pad: Pad, server: TheServer) -> Response:
    return await _draft(server.jobs.run(requests.score, game, pad.tally, pad.edition, pad.partial))
