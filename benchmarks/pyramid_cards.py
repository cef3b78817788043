"""How often `normal` takes each of Pyramid's cards when it lies open, and each seat's wins.

python -m benchmarks.pyramid_cards [--games N] [--seed S] [--edition FILE]
"""

import argparse
import re
from collections import Counter

import gemtable
from gemtable import State
from gemtable.lab import Match


class Takes:
    """Counts for each design, which is a card without its colours, and for each featured colour."""

    def __init__(self) -> None:
        self.open: Counter[str] = Counter()
        self.taken: Counter[str] = Counter()

    def watch(self, state: State, actor: int, action: int) -> None:
        if state.text(actor, action).startswith("take "):
            self.taken.update(_kinds(state.text(actor, action)))
            for other in state.legal(actor):
                self.open.update(_kinds(state.text(actor, other)))

    def __str__(self) -> str:
        rates = [f"{kind} {self.taken[kind] / self.open[kind]:.0%}" for kind in sorted(self.open)]
        return ", ".join(rates)


def _kinds(take: str) -> list[str]:
    card = take.removeprefix("take ")
    featured = [f"featuring {card[0]}"] if card[1].isdigit() else []
    return [re.sub("[rbgy]", "x", card), *featured]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--edition")
    arguments = parser.parse_args()
    games = arguments.games
    for players in (2, 3, 4):
        game = gemtable.load("pyramid", players, arguments.edition)
        takes, wins, points = Takes(), [0.0] * players, 0
        match = Match(game, ["normal"], arguments.seed)
        for number in range(games):
            _, result = match.play(number, takes.watch)
            wins = [won + share for won, share in zip(wins, result.shares, strict=True)]
            points += sum(result.scores)
        rates = [won / games for won in wins]
        seats = [f"{rate:.1%} ± {1.96 * (rate * (1 - rate) / games) ** 0.5:.1%}" for rate in rates]
        print(f"{players} players: mean score {points / games / players:.0f}; wins {seats}")
        print(f"  taken when open: {takes}", flush=True)


if __name__ == "__main__":
    main()
