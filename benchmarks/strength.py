"""How strong the bots are, with seats rotated, paired dice and 95% intervals.

    python -m benchmarks.strength [GAME ...] [--only ROW,...] [--games N] [--workers N]

The rows are in `ROWS`, with `solo` for games that one can play alone. At full length a game's rows
take hours, since `expert` thinks for about a second a turn.
"""

import argparse
import time
from functools import partial
from typing import NamedTuple

import gemtable
from benchmarks import hindsight
from gemtable import Game, State
from gemtable.bots.uct import Uct
from gemtable.games import find
from gemtable.lab import Entrant, Match, simulate

SEED = 86_420_001
"""Kept for measuring: nothing is tuned on it."""


class Row(NamedTuple):
    """The first bot against the others."""

    bots: tuple[str, ...]
    games: int


ROWS = {
    "easy": Row(("easy", "random"), 1000),
    "normal-random": Row(("normal", "random"), 1000),
    "normal": Row(("normal", "easy"), 1000),
    "strong": Row(("strong", "normal"), 400),
    "expert": Row(("expert", "strong"), 400),
    "expert-normal": Row(("expert", "normal"), 200),
    "expert-uct": Row(("expert", "uct"), 100),
    "crowd": Row(("expert", "normal", "normal", "normal"), 200),
    "tenfold": Row(("tenfold", "expert"), 200),
}


class Stopwatch:
    """`expert`, timing its real decisions."""

    def __init__(self) -> None:
        self.bot = gemtable.bot("expert", SEED)
        self.seconds = 0.0
        self.decisions = 0

    def choose(self, state: State, seat: int) -> int:
        began = time.process_time()
        action = self.bot.choose(state, seat)
        self.seconds += time.process_time() - began
        self.decisions += len(state.legal(seat)) > 1
        return action


def entrant(name: str, game: Game) -> Entrant:
    """`uct` gets the time that `expert` takes for a decision here; `tenfold` is ten experts' work."""
    if name == "tenfold":
        return partial(gemtable.bot, "expert", effort=10)
    if name != "uct":
        return name
    watch = Stopwatch()
    Match(game, [lambda seed: watch, "normal"], SEED).play(0)
    each = watch.seconds / watch.decisions
    print(f"  expert takes {watch.seconds:.1f} s a game, {each:.2f} s a decision")
    return partial(Uct, seconds=each)


def duel(name: str, row: Row, games: int | None, workers: int) -> None:
    game = gemtable.load(name, players=len(row.bots))
    bots = [entrant(bot, game) for bot in row.bots]
    count = games or row.games
    wins = simulate(game, bots, games=count, seed=SEED, workers=workers).bots[0].win_rate
    print(
        f"  {row.bots[0]} against {', '.join(row.bots[1:])}: {wins.value:.1%}"
        f" ({wins.low:.1%} to {wins.high:.1%}) of {count} games",
        flush=True,
    )


def solo(name: str, games: int, workers: int) -> None:
    """Each level's mean on the same dice, and the mean of a wide search that knows the dice."""
    game = gemtable.load(name, players=1)
    best = sum(hindsight.best_score(game, SEED, number) for number in range(games)) / games
    print(f"  solo, {games} games; knowing every roll, a wide search scores {best:.1f}")
    for level in gemtable.LEVELS:
        score = simulate(game, [level], games=games, seed=SEED, workers=workers).bots[0].score
        print(
            f"  {level}: {score.value:.1f} ({score.low:.1f} to {score.high:.1f}),"
            f" {score.value / best:.0%} of that",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=gemtable.games())
    parser.add_argument("--only", default=",".join([*ROWS, "solo"]))
    parser.add_argument("--games", type=int)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.names:
        print(name)
        for row in arguments.only.split(","):
            if row != "solo":
                duel(name, ROWS[row], arguments.games, arguments.workers)
            elif 1 in find(name).players:
                solo(name, arguments.games or 100, arguments.workers)


if __name__ == "__main__":
    main()
