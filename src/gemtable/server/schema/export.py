"""The whole protocol as JSON Schema."""

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from gemtable.server.schema import events, players
from gemtable.server.schema.base import Data, Failure, Model
from gemtable.server.schema.games import Bests, EditionQuery, Sides, SidesQuery, Site
from gemtable.server.schema.live import ServerMessage
from gemtable.server.schema.replays import Replay
from gemtable.server.schema.requests import Request
from gemtable.server.schema.tables import NewTable, TableLink, TableList


class Socket(Model):
    """Names the two directions of a socket for the generated types."""

    request: Request
    message: ServerMessage


def json_schema() -> Data:
    """Every model, under `$defs`."""
    http = (Failure, Site, EditionQuery, Bests, NewTable, TableLink, TableList, Replay)
    own = (
        players.PlayerList,
        players.PlayerKey,
        players.Progress,
        players.PuzzleView,
        players.PuzzleVerdict,
    )
    club = (
        events.NewEvent,
        events.EventView,
        events.EventList,
        events.EventRules,
        events.SeasonView,
    )
    roots: tuple[type[BaseModel], ...] = (*http, SidesQuery, Sides, *own, *club, Socket)
    return models_json_schema([(model, "validation") for model in roots], title="Protocol")[1]
