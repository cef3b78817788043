"""The components of Gem Hens, as an edition file gives them."""

from typing import NamedTuple

from gemtable.core.fields import Field
from gemtable.core.text import Message
from gemtable.games.hens.rules.constants import CARDS, GEMS, LARGEST_DECORATION, SMALLEST_DECORATION

COLUMN_LETTERS = "abcdefghij"
_SIZES = LARGEST_DECORATION - SMALLEST_DECORATION + 1
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 4
_MOST_POINTS = 999


class Gem(NamedTuple):
    """One row of the score table."""

    name: str
    pieces: int
    points: tuple[int, ...]
    """For a complete decoration of each size, smallest first. All 0 for pink."""
    unused: int


class Edition(NamedTuple):
    rounds: int
    dice: int
    egg: tuple[int, ...]
    """The size of each decoration."""
    powers: tuple[str, ...]
    rows: int
    columns: int
    capacity: int
    ramps: tuple[int, ...]
    """Columns, from 0."""
    track: tuple[int, ...]
    start: tuple[int, ...]
    """The first round's space on the track, from 0, for two, three and four players."""
    gems: tuple[Gem, ...]
    """In the order of `constants.GEMS`."""
    pink_penalty: int

    def farmer_dice(self, players: int) -> tuple[int, ...]:
        """How many dice the farmer rolls each way, round by round."""
        first = self.start[players - _FEWEST_PLAYERS]
        return self.track[first : first + self.rounds]


def read(root: Field) -> Edition:
    garden, farmer, gems = root["garden"], root["farmer"], root["gems"]
    columns = garden["columns"].integer(3, len(COLUMN_LETTERS))
    ramps = _different(garden["ramps"], 1, tuple(COLUMN_LETTERS))
    table_sizes = _MOST_PLAYERS - _FEWEST_PLAYERS + 1
    edition = Edition(
        rounds=root["rounds"].integer(1, 12),
        dice=root["dice"].integer(1, 16),
        egg=_numbers(root["egg"].items(1, 12), SMALLEST_DECORATION, LARGEST_DECORATION),
        powers=_different(root["powers"], 0, CARDS),
        rows=garden["rows"].integer(3, len(COLUMN_LETTERS)),
        columns=columns,
        capacity=garden["capacity"].integer(1, 6),
        ramps=tuple(sorted(COLUMN_LETTERS.index(letter) for letter in ramps)),
        track=_numbers(farmer["track"].items(1, 24), 1, 8),
        start=tuple(s.integer(1, 24) - 1 for s in farmer["start"].items(table_sizes, table_sizes)),
        gems=tuple(_gem(gems[name], name) for name in GEMS),
        pink_penalty=gems["pink"]["penalty"].integer(-_MOST_POINTS, 0),
    )
    root.raise_problems()
    _check_playable(root, edition)
    return edition


def _numbers(fields: list[Field], low: int, high: int) -> tuple[int, ...]:
    return tuple(field.integer(low, high) for field in fields)


def _different(field: Field, fewest: int, known: tuple[str, ...]) -> tuple[str, ...]:
    words: list[str] = []
    for item in field.items(fewest, len(known)):
        word = item.choice(known)
        if word in words:
            item.report(Message("hens.edition.twice", word=word))
        words.append(word)
    return tuple(words)


def _gem(field: Field, name: str) -> Gem:
    points = (0,) * _SIZES
    if name != "pink":
        points = _numbers(field["points"].items(_SIZES, _SIZES), 0, _MOST_POINTS)
    unused = field["unused"].integer(-_MOST_POINTS, _MOST_POINTS)
    return Gem(name, field["count"].integer(0, 100), points, unused)


def _check_playable(root: Field, edition: Edition) -> None:
    if edition.ramps[-1] >= edition.columns:
        letter = COLUMN_LETTERS[edition.ramps[-1]]
        root["garden"]["ramps"].report(Message("hens.edition.ramp_outside", column=letter))
    if not any(gem.pieces for gem in edition.gems):
        root["gems"].report(Message("hens.edition.empty_bag"))
    for players in range(_FEWEST_PLAYERS, _MOST_PLAYERS + 1):
        if len(edition.farmer_dice(players)) < edition.rounds:
            cause = Message("hens.edition.short_track", players=players, rounds=edition.rounds)
            root["farmer"]["track"].report(cause)
