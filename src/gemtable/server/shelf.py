"""The visitor's editions, drafts and score pads, which a browser's own storage may lose.

`GET /api/shelf` gives `{format, items}`, and `POST /api/shelf` takes `Items`: all of them or none.
"""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import Field, field_validator

from gemtable.server.context import TheServer, Visitor, json_response
from gemtable.server.schema import Data, Model
from gemtable.table.storage import shelf

router = APIRouter(prefix="/api/shelf")

FORMAT = 1


class Item(Model):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    kind: Literal["edition", "draft", "pad"]
    game: Annotated[str, Field(pattern=r"^[\w.-]{1,100}$")]
    at: Annotated[int, Field(ge=0, lt=10**15)]
    """When it was last changed, in milliseconds."""
    value: Data | None
    """None deletes it."""

    @field_validator("value")
    @classmethod
    def _is_json(cls, value: Data | None) -> Data | None:
        """Python's parser lets in NaN and half a surrogate pair, which others cannot read back."""
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        return value


class Items(Model):
    items: Annotated[list[Item], Field(max_length=shelf.MOST_ITEMS)]


@router.get("")
async def listed(server: TheServer, visitor: Visitor) -> Response:
    items = ",".join(await server.hall.store.ask(shelf.texts, visitor))
    return Response(f'{{"format":{FORMAT},"items":[{items}]}}', media_type="application/json")


@router.post("")
async def keep(body: Items, server: TheServer, visitor: Visitor) -> Response:
    await server.hall.store.ask(shelf.put, visitor, [dict(item) for item in body.items])
    return json_response({})
