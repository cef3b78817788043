"""What a server tells of itself and its games."""

from typing import Annotated, Any, Literal

from pydantic import Field

from gemtable.server.schema.base import Data, Model, Word


class OptionInfo(Model):
    name: str
    kind: Literal["flag", "number", "choice", "seats", "per_seat"]
    default: Any
    choices: list[str]
    from_edition: bool
    """Whether the choices are names from the edition, which have no entry in a catalogue."""
    low: int
    high: int
    players: int | None
    """The only player count at which it may leave its default."""
    needs: str | None
    """A flag that must be on, or a choice as `name=word`, before it may leave its default."""
    ruling: int | None
    """For a house rule: the number of the ruling that it reads another way."""


class RaceInfo(Model):
    """The game's timed phase."""

    seconds: float
    paced: str
    """The action that takes `pace` seconds."""
    pace: float
    cap: str
    """The option that a timed table sets by itself."""


class GameInfo(Model):
    name: str
    min_players: int
    max_players: int
    options: list[OptionInfo]
    editions: list[str]
    """The names of the built-in editions, `standard` first."""
    suggested: str
    """The one of them that a form begins with. A table without an `edition` has `standard`."""
    race: RaceInfo | None
    bots: list[str]
    """Those of `Site.bots` that play it."""


class Site(Model):
    version: str
    games: list[GameInfo]
    bots: list[str]
    """The levels, weakest first, then any that the host named."""
    address: str
    """What to put before a path in a link for another device, such as `http://192.168.1.5:8437`."""
    other_addresses: list[str]
    """This machine's other addresses, for a device that cannot reach the first."""
    shared: bool
    """Whether other devices can reach this server."""
    today: str
    """The date of the daily challenge, in UTC."""


class EditionQuery(Model):
    edition: Data | Word | None = None
    """An edition's data, or the name of a built-in one."""


class SidesQuery(Model):
    players: Annotated[int, Field(ge=1, le=1000)]
    options: Data = Field(default={}, max_length=100)


class TableQuery(SidesQuery, EditionQuery):
    pass


class Sides(Model):
    sides: list[int]
    """For each seat, the lowest seat of its team."""


class Best(Model):
    """The visitor's best solo score for one edition, set of options and, if daily, date."""

    options: Data
    edition: str
    daily: str | None
    helped: bool
    """Games with hints or a stand-in have bests of their own."""
    score: int
    table: str
    deleted: bool
    """Whether that table is gone."""
    at: float


class Bests(Model):
    bests: list[Best]
