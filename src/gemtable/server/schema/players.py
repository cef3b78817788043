"""Players, their progress and their puzzles."""

from typing import Literal

from gemtable.progress.results import Unrated
from gemtable.server.schema.base import Data, Model, Name, Text, Word
from gemtable.server.schema.live import Offer
from gemtable.server.schema.tables import Seat


class Naming(Model):
    name: Name


class KeyWish(Model):
    kind: Literal["link", "recovery"]


class PlayerKey(Model):
    key: Word


class Player(Model):
    id: str
    name: str
    """Empty for somebody who has never given one."""
    game: str | None
    """The one that they finished last."""


class PlayerList(Model):
    players: list[Player]


class GameResult(Model):
    table: str | None
    """Null once it is deleted."""
    at: int
    score: int
    place: int
    sides: int
    people: int
    """How many of the rivals were people."""
    bots: list[str]
    """The levels of the others."""
    unrated: Unrated | None
    rating: int | None
    """After this game."""
    loss: float | None
    """The mean loss a decision, in points, once the coach has weighed the game."""


class PlayerRating(Model):
    mean: int
    doubt: int


class DecisionKind(Model):
    words: Text
    points: float
    """Lost in a game, on average."""


class Progress(Model):
    """In one game. `loss`, `grade` and `kinds` sum up the latest games."""

    results: list[GameResult]
    rating: PlayerRating | None
    bots: dict[str, float]
    even_match: str | None
    loss: float | None
    grade: str | None
    kinds: list[DecisionKind]
    unweighed: int
    """How many of the latest games the coach has still to look at."""


class PuzzleView(Model):
    id: str
    source: Literal["own", "daily", "set"]
    solved: int
    """How many the player has solved."""
    waiting: int
    """How many of their own mistakes are unsolved."""
    options: Data
    components: Data
    seats: list[Seat]
    seat: int
    view: Data
    scores: list[int]
    prompt: Text
    offers: list[Offer]


class PuzzleAnswer(Model):
    text: Word


class PuzzleMove(Model):
    text: str
    words: Text | None


class PuzzleVerdict(Model):
    right: bool
    best: PuzzleMove
    played: PuzzleMove
    reason: Text
