"""What a table is founded on: the first row of its journal."""

import secrets
from dataclasses import dataclass, field

from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.games import find
from gemtable.table.seats import Seat

JOURNAL_FORMAT = 1
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that a code spells no word and has nothing like 0 or 1."""
CODE_LENGTH = 6


def new_id() -> str:
    return secrets.token_hex(10)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_seed() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True, slots=True)
class Settings:
    """What the host may change during a game."""

    hints: bool = True
    undo: bool = True
    turn_seconds: float | None = None


@dataclass(frozen=True)
class TableSetup:
    game: Game
    host: str
    seats: list[Seat]
    settings: Settings = field(default_factory=Settings)
    code: str = field(default_factory=new_code)
    seed: str = field(default_factory=new_seed)
    chosen_seed: bool = False
    daily: str | None = None
    guided: bool = False
    race_seconds: float | None = None
    series_length: int = 1
    earlier_games: list[Json] = field(default_factory=list)
    """Of this series: each one's table, and its scores, winners and names by this game's seats."""
    events: list[tuple[int, str]] = field(default_factory=list)
    """Those of the record that the game plays on from."""
    awaited: list[str] = field(default_factory=list)
    """The visitors who are brought along from the game before."""
    helped: bool = False
    """Whether the player has had help with these same dice before."""

    def __post_init__(self) -> None:
        # JSON has lists for tuples, and the compiled table holds its callers to their types.
        object.__setattr__(self, "events", [(actor, text) for actor, text in self.events])

    @property
    def prepared(self) -> bool:
        """Whether somebody picked its position or its dice, so that its result proves nothing."""
        return bool(self.events or (self.chosen_seed and not self.daily))

    def to_json(self) -> Json:
        """Ready for `dumps`, which writes dataclasses itself."""
        game = self.game
        return {
            **vars(self),
            "format": JOURNAL_FORMAT,
            "game": game.name,
            "rules": game.spec.rules,
            "options": game.options,
            "edition": game.edition,
        }

    @classmethod
    def from_json(cls, stored: Json) -> "TableSetup":
        data = dict(stored)
        spec = find(data.pop("game"))
        for key, newest in (("format", JOURNAL_FORMAT), ("rules", spec.rules)):
            found = data.pop(key)
            if found > newest:
                raise BadSetup(Message("core.newer", found=found, newest=newest))
        seats = [Seat(**seat) for seat in data.pop("seats")]
        game = spec.build(len(seats), data.pop("edition"), data.pop("options"))
        return cls(game, seats=seats, settings=Settings(**data.pop("settings")), **data)


def for_seats(game: Game, kept: list[int]) -> Game:
    """The same game for only these of its seats, in this order."""
    options = dict(game.options)
    for option in game.spec.options:
        value = options.get(option.name, [])
        if option.kind == "seats":
            options[option.name] = [kept.index(seat) for seat in value if seat in kept]
        elif option.kind == "per_seat" and isinstance(value, list):
            options[option.name] = [value[seat] for seat in kept]
    return game.spec.build(len(kept), game.edition, options)
