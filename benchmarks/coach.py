"""Whether the coach can be believed: its winning chances against results, and its mean luck.

python -m benchmarks.coach [GAME ...] [--games N] [--luck-games N] [--players N] [--edition FILE] [--seed S]
"""

import argparse
import random
import time
from collections import defaultdict

import gemtable
from gemtable import CHANCE, Record, State
from gemtable.bots.judge import Judge
from gemtable.bots.review import luck, review
from gemtable.lab import Match
from gemtable.lab.stats import Mean

SEED = 86_420_003
"""Kept for measuring: nothing is tuned on it."""
CALLS = (0.1, 0.3, 0.5, 0.7, 0.9)
"""A position counts for the call that lies within 5 points of its chance."""
POSITIONS = 8
"""How many of the points on each game's chart are judged."""


def calibrate(match: Match, games: int, luck_games: int) -> None:
    judge, picker = Judge(match.game), random.Random(match.seed)
    won: dict[float, Mean] = defaultdict(Mean)
    fortune = Mean()
    for number in range(games):
        notes = Notes(judge, with_luck=number < luck_games)
        shares = match.play(number, notes.watch)[1].shares
        chances = [judge.values(state) for state in picker.sample(notes.charted, POSITIONS)]
        for call in CALLS:
            results = [
                shares[seat]
                for values in chances
                for seat, value in enumerate(values)
                if abs(value - call) <= 0.05
            ]
            if results:
                won[call].add(sum(results), len(results))
        if notes.with_luck:
            fortune.add(notes.luck)
    for call, mean in sorted(won.items()):
        rate = mean.estimate()
        print(f"  called {call:.0%}: won {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})")
    if luck_games:
        print(f"  seat 0's luck over {fortune.count} games: {fortune.estimate()}")


class Notes:
    """The positions of one game that a review's chart shows, and seat 0's luck."""

    def __init__(self, judge: Judge, with_luck: bool) -> None:
        self.judge = judge
        self.with_luck = with_luck
        self.charted: list[State] = []
        self.luck = 0.0
        self._previous: int | None = None

    def watch(self, state: State, actor: int, action: int) -> None:
        if actor != self._previous:
            self.charted.append(state.copy())
        self._previous = actor
        if actor == CHANCE and self.with_luck:
            self.luck += luck(self.judge, state, action)[0]


def recorded(match: Match, number: int) -> Record:
    record = match.blank_record(number)
    match.play(number, lambda state, who, what: record.events.append((who, state.text(who, what))))
    return record


def time_a_review(match: Match) -> None:
    record = recorded(match, 0)
    began = time.process_time()
    seats = review(record).seats
    blamed, decisions = sum(s.mistakes for s in seats), sum(s.decisions for s in seats)
    print(
        f"  a review of {len(record.events)} events: {time.process_time() - began:.1f} s;"
        f" {blamed} mistakes in {decisions} decisions"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=gemtable.games())
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--luck-games", type=int, default=100)
    parser.add_argument("--edition")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    for name in arguments.names:
        print(name)
        game = gemtable.load(name, players=arguments.players, edition=arguments.edition)
        match = Match(game, ["normal"], arguments.seed)
        calibrate(match, arguments.games, arguments.luck_games)
        time_a_review(match)


if __name__ == "__main__":
    main()
