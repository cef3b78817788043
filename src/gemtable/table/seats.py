"""Who sits where. A visitor is known here only by a digest of their token."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from gemtable.core.contract import Game
from gemtable.core.text import Json

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, slots=True)
class Seat:
    """Open with neither owner nor bot. With both, the bot stands in for the person."""

    name: str = ""
    owner: str | None = None
    bot: str | None = None

    @property
    def kind(self) -> str:
        return "person" if self.owner else "bot" if self.bot else "open"

    def to_json(self, game: Game, number: int) -> Json:
        """What everybody may know of it."""
        return {
            "name": self.name,
            "kind": self.kind,
            "bot": self.bot,
            "colour": game.colour(number),
            "side": game.side(number),
        }


class Handover(NamedTuple):
    """An offer to move a seat, or with None all that the giver holds, to whoever has the key."""

    giver: str
    seat: int | None
    expires: float


class Seating:
    def __init__(self, host: str, seats: list[Seat]) -> None:
        self.host = host
        self.seats = seats
        self.removed: set[str] = set()
        self.handovers: dict[str, Handover] = {}

    def held_by(self, visitor: str | None) -> list[int]:
        return [
            number for number, seat in enumerate(self.seats) if visitor and seat.owner == visitor
        ]

    def open(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "open"]

    def members(self) -> set[str]:
        """Those whose home page lists the table."""
        return {self.host, *(seat.owner for seat in self.seats if seat.owner)}

    def to_json(self, game: Game) -> list[Json]:
        return [seat.to_json(game, number) for number, seat in enumerate(self.seats)]


def tidy_name(name: str) -> str:
    """A name on one line, without characters that would disturb the text around it."""
    kept = (
        char
        for char in " ".join(name.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_CONTROLS
    )
    return "".join(kept).strip()
