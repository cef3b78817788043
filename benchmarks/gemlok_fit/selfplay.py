"""Games that one judge plays against itself, one turn deep, as positions with their targets."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import gemtable
from gemtable.core.results import shares
from gemtable.core.rng import Rng
from gemtable.games.gemlok.bot.features import PAWN_FEATURES, SEAT_FEATURES, Features
from gemtable.games.gemlok.bot.search import Search
from gemtable.games.gemlok.bot.stages import stage_of
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.game import Gemlok, GemlokState
from gemtable.games.gemlok.rules.actions import PLACE, REROLL
from gemtable.games.gemlok.rules.constants import ENDED, MOVING

Array: TypeAlias = NDArray[np.float32]

TRACE = 0.5
"""How much of a target comes from further on than the next turn's estimate."""
KEPT = 14
"""How many endings of a turn are judged."""
EXPLORING = 0.1
"""The share of turns that take some other good ending, so that near misses are judged well too."""
SCATTERED = 0.5
"""The share of seats that set up at random, and not in the middle of their edge."""


class Positions(NamedTuple):
    """Positions between turns. The first axis of each array counts them."""

    seats: Array
    pawns: Array
    stages: NDArray[np.int64]
    totals: Array
    """What each side's total should have been estimated at."""
    chances: Array
    """And its winning chance."""


def play(game: Gemlok, player: Search, games: int, rng: Rng) -> Positions:
    features, evaluator = Features(terrain_of(game.layout)), player.evaluator
    seats, pawns, stages, targets = bytearray(), bytearray(), [], []
    for _ in range(games):
        state, turns = set_up(game, rng), []
        while state.phase != ENDED:
            features.measure(state)
            seats += memoryview(features.seats)
            pawns += memoryview(features.pawns)
            stages.append(stage_of(state))
            roll(state, rng)
            best = player.best_ending(state, KEPT, 1 + rng.below(2))
            state = explore(player, state, rng) if rng.fraction() < EXPLORING else best
            turns.append((estimate(player, best), state is best))
        targets += traced(turns)
    both = np.array(targets, np.float32)
    return Positions(
        np.frombuffer(seats).astype(np.float32).reshape(len(stages), -1, SEAT_FEATURES),
        np.frombuffer(pawns).astype(np.float32).reshape(len(stages), -1, PAWN_FEATURES),
        np.array(stages),
        both[:, : evaluator.sides],
        both[:, evaluator.sides :],
    )


def set_up(game: Gemlok, rng: Rng) -> GemlokState:
    state = game.start()
    for seat in range(game.players):
        scattered = rng.fraction() < SCATTERED
        for square in game.layout.standard_places(seat):
            state.play(seat, state.sample(seat, rng) if scattered else PLACE + square)
    while state.round == 0:
        state.play(gemtable.CHANCE, state.sample(gemtable.CHANCE, rng))
    return state


def roll(state: GemlokState, rng: Rng) -> None:
    """Roll a turn's dice, and on a first turn roll until no GEMLOK shows."""
    while state.phase != MOVING or state.rerolls():
        if state.phase == MOVING:
            state.play(state.turn, REROLL + (state.rerolls() >> 1))
        state.play(gemtable.CHANCE, state.sample(gemtable.CHANCE, rng))


def explore(player: Search, state: GemlokState, rng: Rng) -> GemlokState:
    endings = player.endings(state, 24, 6)
    return player.best_ending(endings[rng.below(len(endings))], 1, 1)


def estimate(player: Search, state: GemlokState) -> Array:
    """The sides' totals, and then their winning chances."""
    evaluator = player.evaluator
    evaluator.estimate(state)
    totals = np.array(memoryview(evaluator.totals), np.float32)
    if state.phase == ENDED:
        return np.concatenate([totals, shares(state)[: evaluator.sides]], dtype=np.float32)
    odds = np.exp((totals - totals.max()) / evaluator.spreads[stage_of(state)])
    return np.concatenate([totals, odds / odds.sum()])


def traced(turns: list[tuple[Array, bool]]) -> list[Array]:
    """Blend each estimate with the next target, unless the turn between them was an exploring one."""
    targets: list[Array] = []
    for target, played_best in reversed(turns):
        goes_on = targets and played_best
        targets.append((1 - TRACE) * target + TRACE * targets[-1] if goes_on else target)
    return targets[::-1]
