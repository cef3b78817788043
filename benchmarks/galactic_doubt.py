"""Fits Galactic's two `Doubt`s to games of two `normal` bots: `python -m benchmarks.galactic_doubt`.

They turn a lead into a winning chance: one with the standard sheets' networks, and one
without networks, on generated sheets.
"""

import argparse
import math
from typing import NamedTuple, cast

import gemtable
from gemtable import Game, State
from gemtable.core.rng import derive_seed
from gemtable.core.strategy import strategy_for
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot.forecast import spread, unsettled
from gemtable.games.galactic.bot.heuristics import Doubt
from gemtable.games.galactic.bot.strategy import GalacticStrategy
from gemtable.games.galactic.box.generate import dig_sheet
from gemtable.games.galactic.game import Galactic, GalacticState
from gemtable.lab import Match

START = Doubt(0.08, 0.5, 0.03)


class Call(NamedTuple):
    """A position on a review's chart, and the first seat's share of the win."""

    lead: float
    scale: float
    unrolled: float
    digging: float
    won: float = 0.0


def calls_of(game: Game, seed: int, games: int, fitted: bool) -> list[Call]:
    assert isinstance(game, Galactic)
    strategy = cast(GalacticStrategy, strategy_for(game))
    if not fitted:
        strategy.set_weights_aside()
    forecast = strategy.forecast()
    match = Match(game, ["normal"], seed)
    calls: list[Call] = []
    turns: dict[tuple[int, int], Call] = {}

    def watch(state: State, actor: int, action: int) -> None:
        assert isinstance(state, GalacticState)
        if (state.rounds_done, actor) not in turns:
            lead = forecast.lead(state, 0)
            turns[state.rounds_done, actor] = Call(lead, forecast.scale, *unsettled(state))

    for number in range(games):
        won = match.play(number, watch)[1].shares[0]
        calls += [call._replace(won=won) for call in turns.values()]
        turns.clear()
    return calls


def surprise(doubt: Doubt, calls: list[Call]) -> float:
    """The mean log loss."""
    total = 0.0
    for call in calls:
        odds = call.lead / spread(doubt, call.scale, call.unrolled, call.digging)
        total += max(odds, 0) + math.log1p(math.exp(-abs(odds))) - call.won * odds
    return total / len(calls)


def fit(calls: list[Call]) -> Doubt:
    """Scale one number at a time, in ever smaller steps, while that helps."""
    doubt, least = START, surprise(START, calls)
    for step in (1.3, 1.3, 1.1, 1.03):
        for name in Doubt._fields:
            for factor in (step, 1 / step):
                for _ in range(5):
                    trial = doubt._replace(**{name: round(getattr(doubt, name) * factor, 4)})
                    if (loss := surprise(trial, calls)) >= least:
                        break
                    doubt, least = trial, loss
    return doubt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=70, help="on each of six dig sheets")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    standard = SPEC.read_edition()
    generated = {**standard, "dig_sheets": [dig_sheet(1000 + number) for number in range(6)]}
    for name, edition in (("FITTED_DOUBT", standard), ("GENERAL_DOUBT", generated)):
        calls, rolls = [], edition["roll_sheets"]
        for number, sheet in enumerate(edition["dig_sheets"]):
            options = {"sheets": sheet["name"], "roll_sheet": rolls[number % len(rolls)]["name"]}
            game = gemtable.load("galactic", players=2, edition=edition, **options)
            seed = derive_seed(arguments.seed, number)
            calls += calls_of(game, seed, arguments.games, edition is standard)
        print(name, "=", fit(calls), flush=True)


if __name__ == "__main__":
    main()
