"""How strong the bots are, with seats rotated, paired dice and 95% intervals.

    python -m benchmarks.strength [GAME ...] [--only ROW,...] [--games N] [--workers N] [--keep DIR]

The rows are those in `ROWS`, `headroom`, and `solo` for games that one can play alone. At full length
a game's rows take hours, since `expert` thinks for about a second a turn. With `--keep`, finished
games are stored in that folder, and a later run, even of more games, goes on from them; empty it when
a bot changes.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import gemtable
from benchmarks import headroom, hindsight
from gemtable import Game, State
from gemtable.bots.uct import Uct
from gemtable.games import find
from gemtable.lab import Entrant, Match
from gemtable.lab.arena import Outcome
from gemtable.lab.journal import Journal
from gemtable.lab.simulation import Scoreboard, Standing
from gemtable.lab.stats import Mean
from gemtable.lab.workers import Workers, hire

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


class Played(NamedTuple):
    outcome: Outcome
    seconds: list[float]
    """The processor time of each of the match's bots."""
    decisions: list[int]
    """How often each had more than one action."""
    turns: float
    """Of one seat."""


def play(match: Match, number: int) -> Played:
    seating = match.seating(number)
    seconds, decisions = [0.0] * len(match.bots), [0] * len(match.bots)
    takes, began = 0, time.process_time()

    def watch(state: State, actor: int, action: int) -> None:
        nonlocal takes, began
        if actor >= 0:
            seconds[seating[actor]] += time.process_time() - began
            decisions[seating[actor]] += len(state.legal(actor)) > 1
            takes += state.text(actor, action).startswith("take ")
        began = time.process_time()

    state, outcome = match.play(number, watch)
    # Pyramid counts no rounds, but each of its turns takes a card.
    turns = state.view(0).get("round") or takes / match.game.players
    return Played(outcome, seconds, decisions, turns)


class Clocked:
    """A bot on a clock that gains all the processor time that its rival uses, and a tenth more.

    It starts with a second, and spends a fifth of what it has on each decision.
    """

    def __init__(self) -> None:
        self._clock = 1.0
        self._waiting_since = time.process_time()

    def within(self, seconds: float, state: State, seat: int) -> int:
        raise NotImplementedError

    def choose(self, state: State, seat: int) -> int:
        began = time.process_time()
        self._clock += 1.1 * (began - self._waiting_since)
        action = self.within(self._clock / 5, state, seat)
        self._waiting_since = time.process_time()
        self._clock -= self._waiting_since - began
        return action


class EvenUct(Clocked):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._uct = Uct(seed)

    def within(self, seconds: float, state: State, seat: int) -> int:
        self._uct.seconds = seconds
        return self._uct.choose(state, seat)


ENTRANTS: dict[str, Entrant] = {
    "uct": EvenUct,
    "tenfold": partial(gemtable.bot, "expert", effort=10),
}


class Bench:
    def __init__(
        self, crew: Workers, keep: Path | None, guests: dict[str, Entrant] | None = None
    ) -> None:
        self.crew = crew
        self.keep = keep
        self.entrants = ENTRANTS | (guests or {})

    def results(self, title: str, job: Callable[[int], Any], count: int) -> Iterator[Any]:
        """`job(number)` for so many numbers; those that were kept come as JSON holds them."""
        if self.keep is None:
            yield from self.crew.map(job, range(count))
            return
        self.keep.mkdir(parents=True, exist_ok=True)
        with closing(Journal(self.keep / title)) as journal:
            earlier = list(journal.replay())
            yield from islice(earlier, count)
            for result in self.crew.map(job, range(len(earlier), count)):
                journal.add(result)
                yield result

    def match(self, game: Game, names: tuple[str, ...], count: int) -> tuple[Standing, str]:
        """How the first bot did, and the time that the first two took."""
        match = Match(game, [self.entrants.get(name, name) for name in names], SEED)
        board, seconds, turns = Scoreboard(match), [0.0] * len(names[:2]), 0.0
        for result in self.results("-".join([game.name, *names]), partial(play, match), count):
            played = Played(*result)
            board.add(Outcome(*played.outcome))
            seconds = [total + played.seconds[index] for index, total in enumerate(seconds)]
            turns += played.turns
        pace = " and ".join(f"{total / turns:.2f}" for total in seconds)
        return board.summary().bots[0], f"{pace} s a turn"

    def duel(self, name: str, bots: tuple[str, ...], count: int) -> str:
        standing, pace = self.match(gemtable.load(name, players=len(bots)), bots, count)
        wins, lead = standing.win_rate, standing.lead
        return (
            f"{bots[0]} against {', '.join(bots[1:])}: {wins.value:.1%} ({wins.low:.1%} to"
            f" {wins.high:.1%}) of {count} games, lead {lead.value:.1f} ({lead.low:.1f} to"
            f" {lead.high:.1f}); {pace}"
        )

    def solo(self, name: str, count: int) -> Iterator[str]:
        """Each level's mean on the same dice, and the mean of a wide search that knows the dice."""
        game = gemtable.load(name, players=1)
        search = partial(hindsight.best_score, game, SEED)
        best = sum(self.results(f"{name}-hindsight", search, count)) / count
        yield f"solo, {count} games; knowing every roll, a wide search scores {best:.1f}"
        for level in gemtable.LEVELS:
            standing, pace = self.match(game, (level,), count)
            score, low, high = standing.score
            yield f"{level}: {score:.1f} ({low:.1f} to {high:.1f}), {score / best:.1%} of that; {pace}"

    def headroom(self, name: str, count: int) -> str:
        bots = ROWS["crowd"].bots
        match, wins = Match(gemtable.load(name, players=len(bots)), bots, SEED), Mean()
        for chance in self.results(f"{name}-headroom", partial(headroom.gain, match), count):
            wins.add(100 * chance)
        return f"in a crowd, ten times the work gains {wins.estimate()} wins in 100; {count} games"

    def row(self, name: str, row: str, games: int | None) -> Iterator[str]:
        if row == "headroom":
            yield self.headroom(name, games or 10)
        elif row != "solo":
            yield self.duel(name, ROWS[row].bots, games or ROWS[row].games)
        elif 1 in find(name).players:
            yield from self.solo(name, games or 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=gemtable.games())
    parser.add_argument("--only", default=",".join([*ROWS, "headroom", "solo"]))
    parser.add_argument("--games", type=int)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="DIR")
    asked = parser.parse_args()
    with hire(asked.workers) as crew:
        bench = Bench(crew, asked.keep)
        for name in asked.names:
            for row in asked.only.split(","):
                for line in bench.row(name, row, asked.games):
                    print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
