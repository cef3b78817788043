"""One network's training: generations of self-play, each followed by a spell of learning."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from gemtable.core.contract import Game
from gemtable.core.network import Weights
from gemtable.core.rng import derive_seed
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json
from gemtable.core.weights import Need, find, full_key, learning_part, needs_of, shipped, tables
from gemtable.lab.workers import Workers
from gemtable.learning.lessons import Lessons, pupil_for, self_play
from gemtable.learning.model import improved

Play: TypeAlias = Callable[[Game, Weights, int, int], Lessons]

_PARTS = 4
"""A generation's games are played in this many jobs, or in one for each worker."""
_REPLAY = 8
"""How often a position is learnt from."""
_REMEMBERED = 200 * 2**20
_MOST_GENERATIONS = 24
"""Lessons are forgotten beyond those bytes, or this age."""
_WARM_UP = 6
"""The generations over which the rate rises, since a few games would undo what many have taught."""


class Course(NamedTuple):
    """A network, and the tables at which it practises."""

    need: Need
    tables: list[Game]

    @property
    def key(self) -> str:
        return full_key(self.tables[0], self.need)

    def first_weights(self, seed: int) -> Weights:
        game = self.tables[0]
        known = find(game, self.need).weights or shipped(game, self.need)
        return known or learning_part(game.spec, "pupil").first_weights(game, seed)


def courses(
    spec: GameSpec, counts: Sequence[int], edition: Json, options: Mapping[str, object]
) -> list[Course]:
    """One for every network that `weights.tables` need."""
    found: dict[str, Course] = {}
    for game in tables(spec, counts, edition, options):
        for need in needs_of(game):
            found.setdefault(need.key, Course(need, [])).tables.append(game)
    return list(found.values())


class Practice:
    """It keeps the recent lessons."""

    def __init__(self, course: Course, weights: Weights, generation: int, seed: int) -> None:
        self.course, self.weights, self.generation = course, weights, generation
        self.games = 0
        self._seed = derive_seed(seed, course.key)
        self._pupil = pupil_for(course.tables[0], course.first_weights(seed))
        self._recent: deque[list[Lessons]] = deque(maxlen=_MOST_GENERATIONS)

    def advance(self, crew: Workers, done: float, play: Play = self_play) -> None:
        """One generation. `done`, from 0 to 1, is how far the training has come."""
        pupil, recent, parts = self._pupil, self._recent, max(_PARTS, crew.size())
        each, first = pupil.games // _PARTS, self.generation * parts
        job = partial(_part, play, self.course.tables, self.weights, each, self._seed)
        recent.append(list(crew.map(job, range(first, first + parts))))
        while len(recent) > 1 and sum(one.size() for some in recent for one in some) > _REMEMBERED:
            recent.popleft()
        self.generation += 1
        self.games += each * parts
        played = self.games // (each * parts)
        # While the network changes fast, early lessons are soon out of date.
        lessons = [one for some in list(recent)[-1 - played // pupil.memory :] for one in some]
        rate = (
            pupil.rate * min(1.0, played / _WARM_UP) * (0.03 + min(0.97, 1.5 * (1 - done) ** 1.5))
        )
        positions = _REPLAY * sum(len(one.stages) for one in recent[-1])
        seed = derive_seed(self._seed, "learn", self.generation)
        self.weights = improved(pupil, self.weights, lessons, positions, rate, seed)


def _part(
    play: Play, among: list[Game], weights: Weights, games: int, seed: int, number: int
) -> Lessons:
    return play(among[number % len(among)], weights, games, derive_seed(seed, number))
