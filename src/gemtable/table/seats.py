"""Who sits where. A visitor is known here only by a digest of their token."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from gemtable.core.contract import Game
from gemtable.core.names import distinct
from gemtable.core.text import Json
from gemtable.table.encoding import digest

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, slots=True)
class Seat:
    """Open with neither owner nor bot. With both, the bot stands in for the person.

    A seat that is left during the game keeps its name until somebody else takes it.
    """

    name: str = ""
    owner: str | None = None
    bot: str | None = None
    number: int | None = None
    """Where people change seats from game to game, the seat from 1 in which this player began."""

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
            **({"number": self.number} if self.number else {}),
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
        self.removed: dict[str, str] = {}
        """The visitors who may not return, with the names that they had."""
        self.handovers: dict[str, Handover] = {}
        self.last_owners = {n: seat.owner for n, seat in enumerate(seats) if seat.owner}
        """Whose each person's seat is, or was until it was left open."""
        self._final: list[Seat] | None = None

    @property
    def line_up(self) -> list[Seat]:
        """The seats as people read them. Once the game is over, they stay as it left them."""
        return self._final or self.seats

    def close(self) -> None:
        self._final = self._final or list(self.seats)

    def keep(self, kept: list[int]) -> None:
        self.seats = [self.seats[seat] for seat in kept]
        self.last_owners = {n: seat.owner for n, seat in enumerate(self.seats) if seat.owner}
        self.handovers.clear()

    def put(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        if seat.owner:
            self.last_owners[number] = seat.owner
        elif seat.bot:
            self.last_owners.pop(number, None)

    def is_another(self, number: int, seat: Seat) -> bool:
        """Whether this would be a new player in the seat, and not the last one under any name."""
        before, last = self.seats[number], self.last_owners.get(number)
        if seat.kind == "open":
            return before.name != seat.name
        return seat.owner != last and not (seat.name and seat.name == before.name)

    def remove(self, visitor: str, name: str | None) -> None:
        names = [self.seats[number].name for number in self.held_by(visitor)]
        self.handovers = {key: old for key, old in self.handovers.items() if old.giver != visitor}
        self.removed[visitor] = name or ", ".join(filter(None, names))

    def free_name(self, number: int, name: str) -> str:
        """The name for a seat, with a number after it if another seat has it already."""
        others = [seat.name for other, seat in enumerate(self.seats) if other != number]
        return distinct([*others, tidy_name(name)])[-1]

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
        names = distinct(seat.name for seat in self.line_up)
        seats = enumerate(self.line_up)
        return [{**seat.to_json(game, number), "name": names[number]} for number, seat in seats]


def guest_id(visitor: str) -> str:
    """What the host calls a removed guest in order to let them back. It is good for nothing else."""
    return digest(f"guest {visitor}")[:16]


def removed_guests(seating: Seating) -> list[Json]:
    names = distinct(seating.removed.values())
    pairs = zip(seating.removed, names, strict=True)
    return [{"id": guest_id(visitor), "name": name} for visitor, name in pairs]


def tidy_name(name: str) -> str:
    """A name on one line, without characters that would disturb the text around it."""
    kept = (
        char
        for char in " ".join(name.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_CONTROLS
    )
    return "".join(kept).strip()
