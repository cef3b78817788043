"""New weights against the old, in the hands of `expert`, on dice that neither has met."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gemtable.bots.levels import LevelBot
from gemtable.core.network import Weights
from gemtable.core.results import sides
from gemtable.core.weights import find
from gemtable.lab.arena import Match
from gemtable.lab.luck import adjusted_results
from gemtable.lab.stats import Estimate, Mean
from gemtable.lab.workers import Workers
from gemtable.learning.course import Course
from gemtable.learning.lessons import pupil_for

FEWEST_ROUNDS = 4
_MOST_ROUNDS = 10**6


class Mark(NamedTuple):
    gain: Estimate
    """The new weights' share of the wins above an even one; alone, the points that they add."""
    solo: bool
    games: int


class Candidate(LevelBot):
    """`expert` with given weights."""

    def __init__(self, key: str, weights: Weights | None, effort: float, seed: int) -> None:
        super().__init__("expert", seed, None, effort)
        self.given = {key: weights}


def examine(
    course: Course,
    weights: Weights,
    crew: Workers,
    seed: int,
    seconds: float,
    progress: Callable[[float], None],
) -> Mark:
    """For about so long. In each round of games the new weights take every seat once."""
    first, key, began = course.tables[0], course.need.key, time.monotonic()
    effort, count = pupil_for(first, weights).exam_effort, len(sides(first))
    new = partial(Candidate, key, weights, effort)
    old = partial(Candidate, key, find(first, course.need).weights, effort)
    seatings = [[new], [old]] if count == 1 else [[new, *[old] * (count - 1)]]
    matches = [[Match(table, bots, seed) for bots in seatings] for table in course.tables]
    gains, games = Mean(), max(2, count)
    for gain in crew.map(partial(_round, matches), range(_MOST_ROUNDS)):
        gains.add(gain)
        spent = time.monotonic() - began
        progress(min(1.0, spent / seconds) if seconds else 1.0)
        if gains.count >= FEWEST_ROUNDS and spent >= seconds:
            break
    return Mark(gains.estimate(), count == 1, gains.count * games)


def _round(tables: list[list[Match]], number: int) -> float:
    match, *alone = tables[number % len(tables)]
    if alone:
        return float(match.play(number)[1].scores[0] - alone[0].play(number)[1].scores[0])
    count, total = match.rotation, 0.0
    for game in range(number * count, (number + 1) * count):
        outcome, results = adjusted_results(match, game)
        total += results[outcome.seating.index(0)]
    return (total - 1) / count
