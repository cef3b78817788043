"""A wide search through a solo game of Galactic that knows all its rolls in advance.

python -m benchmarks.hindsight [--games N] [--seed N]

One beam runs through all the rounds, so it keeps the mines that the true dice happen to suit.
"""

import argparse
import statistics
import time

import gemtable
from gemtable import CHANCE, Game, State
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.bot.strategy import GalacticStrategy
from gemtable.games.galactic.game import Galactic
from gemtable.games.galactic.rules.state import Mine
from gemtable.lab import Match

WIDTH = 1800

Roll = tuple[int, int]


def best_score(game: Game, seed: int, number: int) -> int:
    """The best score found on the dice of a match's game, which do not depend on the moves."""
    assert isinstance(game, Galactic)
    faces: list[int] = []

    def note(state: State, actor: int, action: int) -> None:
        if actor == CHANCE:
            faces.append(action % 6 + 1)

    Match(game, ["random"], seed).play(number, note)
    return best_mine(game, list(zip(faces[::2], faces[1::2], strict=True))).score()


def best_mine(game: Galactic, rolls: list[Roll]) -> Mine:
    evaluator = GalacticStrategy(game, Heuristics()).forecast().evaluators[0]
    mines = game.blank[:1]
    for blue, white in rolls:
        mines = [plan.mine for plan in Beam(evaluator, blue, white, WIDTH, WIDTH).finish(mines)]
    return mines[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, began = gemtable.load("galactic", players=1), time.process_time()
    scores = [best_score(game, arguments.seed, number) for number in range(arguments.games)]
    each = (time.process_time() - began) / arguments.games
    print(f"{scores}: mean {statistics.fmean(scores):.1f}, {each:.1f} s a game")


if __name__ == "__main__":
    main()
