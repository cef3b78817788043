"""Fits the weights of Gemlok's `expert` by self-play, and writes them to the package.

    python -m benchmarks.gemlok_fit

Each generation plays with the last one's weights and then solves, stage by stage, for those that
best predict the sides' final totals by temporal differences. The same seed gives the same games.
"""

import argparse
from typing import NamedTuple, cast

import numpy as np

import gemtable
from benchmarks.regression import Array, centred, ridge
from gemtable.core.fitted import write_fitted
from gemtable.core.results import shares
from gemtable.core.rng import Rng, derive_seed
from gemtable.games.gemlok.bot import weights
from gemtable.games.gemlok.bot.judge import ROLES, STAGES, role_of, stage_of
from gemtable.games.gemlok.bot.lookahead import Lookahead
from gemtable.games.gemlok.bot.survey import FEATURES
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.game import Gemlok
from gemtable.games.gemlok.state import GemlokState
from gemtable.games.gemlok.strategy import lookahead
from gemtable.games.gemlok.terms import ENDED, PLACE, PLAYING, REROLL

TABLES = ((2, False, 2000), (3, False, 800), (4, False, 600), (4, True, 600))
"""Players, whether in teams, and the games of a generation; the last plays twice as many."""
GENERATIONS = 4
TRACE = 0.5
"""How much of a target comes from further on than the next turn's estimate."""
EXPLORING = 0.15
"""The share of turns that take some other good ending, so that near misses are judged well too."""
RIDGE = 30.0
"""The pull toward the last generation's weights."""


class Sample(NamedTuple):
    """A position between turns."""

    stage: int
    roles: list[int]
    features: list[float]
    target: list[float]
    """What each side's total should have been estimated at."""
    wins: list[float]
    """Each side's share of the win."""


def play(game: Gemlok, player: Lookahead, rng: Rng) -> list[Sample]:
    """The samples of one game."""
    judge, seats = player.judge, range(game.players)
    state = game.start()
    for seat in seats:
        for square in game.layout.standard_places(seat):
            state.play(seat, PLACE + square)
    while state.round == 0:
        state.play(gemtable.CHANCE, state.sample(gemtable.CHANCE, rng))
    turns: list[tuple[Sample, bool]] = []
    while state.phase != ENDED:
        judge.appraise(state)
        stage, roles = stage_of(state), [role_of(state, seat) for seat in seats]
        features = list(judge.survey.features)
        roll(state, rng)
        best = player.best_ending(state)
        judge.appraise(best)
        state = explore(player, state, rng) if rng.fraction() < EXPLORING else best
        sample = Sample(stage, roles, features, list(judge.totals), [])
        turns.append((sample, state is best))
    return traced(turns, shares(state)[: judge.sides])


def roll(state: GemlokState, rng: Rng) -> None:
    """Roll a turn's dice, and on a first turn roll until no GEMLOK shows."""
    while state.phase != PLAYING or state.rerolls():
        if state.phase == PLAYING:
            state.play(state.turn, REROLL + (state.rerolls() >> 1))
        state.play(gemtable.CHANCE, state.sample(gemtable.CHANCE, rng))


def explore(player: Lookahead, state: GemlokState, rng: Rng) -> GemlokState:
    endings = player.endings(state, 24, 6)
    return player.best_ending(endings[rng.below(len(endings))])


def traced(turns: list[tuple[Sample, bool]], wins: list[float]) -> list[Sample]:
    """Blend each target with the next one, unless the turn between them was an exploring one."""
    samples: list[Sample] = []
    for sample, played_best in reversed(turns):
        target = sample.target
        if samples and played_best:
            pairs = zip(target, samples[-1].target, strict=True)
            target = [(1 - TRACE) * near + TRACE * far for near, far in pairs]
        samples.append(sample._replace(target=target, wins=wins))
    return samples


def design(samples: list[Sample], sides: int) -> Array:
    """By sample, side and weight: what multiplies the weight, less its mean over the sides."""
    roles = np.array([sample.roles for sample in samples])
    features = np.array([sample.features for sample in samples]).reshape(len(samples), -1, FEATURES)
    rows = np.zeros((len(samples), sides, ROLES, FEATURES))
    for seat in range(roles.shape[1]):
        rows[np.arange(len(samples)), seat % sides, roles[:, seat]] += features[:, seat]
    return centred(rows.reshape(len(samples), sides, -1))


def best_spread(totals: Array, wins: Array) -> float:
    """The spread under which the winners were most likely."""

    def likelihood(spread: float) -> float:
        odds = np.exp((totals - totals.max(axis=1, keepdims=True)) / spread)
        return float((wins * np.log(odds / odds.sum(axis=1, keepdims=True) + 1e-12)).sum())

    return max((step / 5 for step in range(5, 100)), key=likelihood)


def refit(samples: list[Sample], last: weights.Weights, sides: int) -> weights.Weights:
    features: list[float] = []
    spreads: list[float] = []
    for stage, before in enumerate(np.array(last.features).reshape(STAGES, -1)):
        chosen = [sample for sample in samples if sample.stage == stage]
        rows = design(chosen, sides)
        flat = rows.reshape(-1, rows.shape[2])
        errors = centred(np.array([sample.target for sample in chosen])).ravel() - flat @ before
        after = (before + ridge(flat, errors, RIDGE)).round(3)
        features += after.tolist()
        spreads.append(best_spread(rows @ after, np.array([sample.wins for sample in chosen])))
    return weights.Weights(features, spreads)


def fit(game: Gemlok, games: int, seed: int) -> weights.Weights:
    terrain = terrain_of(game.layout)
    fitted = weights.hand_made(terrain)
    for generation in range(GENERATIONS):
        player = lookahead(terrain, fitted)
        rng = Rng(derive_seed(seed, weights.table_name(game.layout), generation))
        count = games * (2 if generation == GENERATIONS - 1 else 1)
        samples = [sample for _ in range(count) for sample in play(game, player, rng)]
        fitted = refit(samples, fitted, player.judge.sides)
        print(f"{game!r}: generation {generation + 1}, spreads {fitted.spreads}", flush=True)
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    arguments = parser.parse_args()
    tables = {}
    for players, teams, games in TABLES:
        game = cast(Gemlok, gemtable.load("gemlok", players=players, teams=teams))
        found = fit(game, round(games * arguments.scale), arguments.seed)
        rows = np.array(found.features).reshape(-1, FEATURES).tolist()
        tables[weights.table_name(game.layout)] = {"spreads": found.spreads, "features": rows}
    write_fitted(weights.FITTED, game.edition, {"tables": tables})


if __name__ == "__main__":
    main()
