"""Actions as numbers and as texts, for one edition and roll sheet."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from gemtable.core.errors import BadNotation
from gemtable.core.squares import read_square
from gemtable.core.text import Message
from gemtable.core.words import match, shown, unknown
from gemtable.games.galactic.edition import Edition, Reward
from gemtable.games.galactic.rules import actions
from gemtable.games.galactic.rules.actions import VERBS
from gemtable.games.galactic.rules.constants import EXPLODIUM, NAMES
from gemtable.games.galactic.rules.shapes import (
    SINGLE,
    Shape,
    Square,
    orientations,
    shape_of,
    size_of,
)
from gemtable.games.galactic.rules.sheets import DICE, FACES, RollSheet, name_of

ROLLS = tuple(f"{die} {face}" for die in DICE for face in range(1, FACES + 1))
"""Chance's outcomes."""

_BOX = 12
"""Squares are named within a box of this side, or a larger one if a sheet needs it."""
_WORDS = ("choose", *VERBS, "fly", "number", "pearls", "buy", "pass")


class Kind(NamedTuple):
    """A piece with the way that it is placed, whichever way it is turned."""

    verb: int
    shape: Shape


def kind_of(verb: int, shape: Shape) -> Kind:
    return Kind(verb, orientations(shape)[0])


def reward_kind(reward: Reward) -> Kind:
    return kind_of(actions.EXPLODE if reward.element == EXPLODIUM else actions.BONUS, reward.shape)


class Run(NamedTuple):
    """The numbers of one orientation of a piece: one for each place in the box, in reading order."""

    first: int
    kind: int
    """The piece's place among `Notation.kinds`."""
    verb: int
    shape: Shape
    down: int
    across: int


class Notation:
    """Numbers every placement of every piece within the box, so no number depends on a sheet."""

    def __init__(self, edition: Edition, roll_sheet: RollSheet) -> None:
        self.rows = max(_BOX, *(sheet.rows for sheet in edition.dig_sheets))
        self.columns = max(_BOX, *(sheet.columns for sheet in edition.dig_sheets))
        self._fixed = [
            "pass",
            "fly",
            *(f"number {face}" for face in range(1, FACES + 1)),
            *(f"pearls {name}" for name in NAMES),
            *(f"buy {name}" for name in NAMES),
            *(f"choose {pattern.name}" for pattern in roll_sheet.patterns),
        ]
        self._fixed_numbers = {text: action for action, text in enumerate(self._fixed)}
        shapes = [SINGLE, *(shape for pattern in roll_sheet.patterns for shape in pattern.pieces)]
        kinds = [kind_of(actions.DIG, shape) for shape in shapes]
        self.kinds = list(dict.fromkeys([*kinds, *map(reward_kind, edition.tracks.rewards)]))
        self.first_placement = self.count = len(self._fixed)
        self._runs: dict[tuple[int, Shape], Run] = {}
        for kind, (verb, piece) in enumerate(self.kinds):
            for shape in orientations(piece):
                height, width = size_of(shape)
                down, across = self.rows - height + 1, self.columns - width + 1
                run = Run(self.count, kind, verb, shape, down, across)
                self._runs[verb, shape] = run
                self.count += run.down * run.across
        self._in_order = list(self._runs.values())
        self._firsts = [run.first for run in self._in_order]

    def runs(self, kind: int) -> list[Run]:
        """A piece's orientations, in the order of their numbers."""
        return [run for run in self._in_order if run.kind == kind]

    def run_of(self, action: int) -> Run:
        """For an action from `first_placement` on."""
        return self._in_order[bisect_right(self._firsts, action) - 1]

    def placement(self, action: int) -> tuple[int, list[Square]]:
        """The verb and the squares of an action from `first_placement` on."""
        run = self.run_of(action)
        top, left = divmod(action - run.first, run.across)
        return run.verb, [(top + row, left + column) for row, column in run.shape]

    def write(self, action: int) -> str:
        if action < self.first_placement:
            return self._fixed[action]
        verb, squares = self.placement(action)
        return " ".join([VERBS[verb], *map(name_of, squares)])

    def read(self, words: Sequence[str]) -> int:
        verb, rest = words[0], " ".join(words[1:])
        if verb in VERBS:
            return self._read_placement(VERBS.index(verb), words[1:])
        if verb in ("pearls", "buy"):
            element = match(rest, NAMES)
            if element is None:
                raise BadNotation(unknown(rest, NAMES))
            words = [verb, element]
        action = self._fixed_numbers.get(" ".join(words))
        if action is not None:
            return action
        if verb == "choose":
            names = [text.partition(" ")[2] for text in self._fixed[actions.CHOOSE :]]
            raise BadNotation(Message("galactic.no_pattern", text=shown(rest), known=names))
        if verb == "number":
            raise BadNotation(Message("galactic.no_number", text=shown(rest)))
        if verb in _WORDS:
            raise BadNotation(Message("core.not_notation", text=shown(" ".join(words))))
        raise BadNotation(unknown(verb, _WORDS))

    def _read_placement(self, verb: int, words: Sequence[str]) -> int:
        if not words:
            raise BadNotation(Message("galactic.no_squares", verb=VERBS[verb]))
        squares = [read_square(word, self.columns, self.rows)[::-1] for word in words]
        run = self._runs.get((verb, shape_of(squares)))
        if run is None:
            text = shown(" ".join(words))
            raise BadNotation(Message(f"galactic.no_piece.{VERBS[verb]}", squares=text))
        top, left = min(row for row, _ in squares), min(column for _, column in squares)
        return run.first + top * run.across + left


def read_outcome(words: Sequence[str]) -> int:
    text = " ".join(words)
    if text not in ROLLS:
        raise BadNotation(Message("galactic.no_roll", text=shown(text)))
    return ROLLS.index(text)
