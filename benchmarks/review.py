"""What a review's grades stand for, how long the longest reviews take, and whether bots keep to a cap.

python -m benchmarks.review grades [GAME ...] [--games N] [--bots A,B]
python -m benchmarks.review time
python -m benchmarks.review caps [GAME ...]
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable

import gemtable
from benchmarks.coach import SEED, recorded
from gemtable import CHANCE, Record, State
from gemtable.bots.review import SeatSummary, review
from gemtable.lab import Match

CAPS = (0.003, 0.03)


def grades(name: str, bots: list[str], games: int) -> None:
    match = Match(gemtable.load(name), bots, SEED)
    seats: dict[str, list[SeatSummary]] = {bot: [] for bot in bots}
    for number in range(games):
        record = recorded(match, number)
        for bot, seat in zip(record.names, review(record, seconds=None).seats, strict=True):
            seats[bot].append(seat)
    for bot, found in seats.items():
        loss = statistics.mean(seat.loss or 0 for seat in found)
        lead = statistics.stdev(seat.lead or 0 for seat in found)
        adjusted = statistics.stdev(seat.adjusted or 0 for seat in found)
        print(
            f"{name} {bot}: loses {loss:.2f} a decision, {dict(Counter(s.grade for s in found))};"
            f" its lead varies by {lead:.1f}, and adjusted for luck by {adjusted:.1f}"
        )


def endless_gemlok(turns: int) -> Record:
    """Nobody declares, and no die shows GEMLOK once the game has begun."""
    record, picker = Record(gemtable.load("gemlok")), random.Random(SEED)
    state = record.game.start()
    while turns:
        actor = state.actor()
        action = picker.choice(state.legal(actor))
        text = state.text(actor, action)
        if text == "declare" or (text.endswith(" G") and state.view(None)["round"]):
            continue
        record.play(state, actor, action)
        turns -= text.startswith("die2")
    return record


def crowded_galactic() -> Record:
    """One person among 99 bots."""
    record = recorded(Match(gemtable.load("galactic", players=100), ["easy"], SEED), 0)
    record.meta["bots"] = [None, *["easy"] * 99]
    return record


LONGEST: dict[str, Callable[[], Record]] = {
    "300 turns of Gemlok": lambda: endless_gemlok(300),
    "20,000 turns of Gemlok": lambda: endless_gemlok(20_000),
    "100 seats of Galactic": crowded_galactic,
}


def longest() -> None:
    for label, make in LONGEST.items():
        record = make()
        began = time.monotonic()
        found = review(record)
        print(
            f"{label}: {len(record.events)} events in {time.monotonic() - began:.1f} s,"
            f" {found.depth}; {sum(seat.decisions for seat in found.seats)} decisions weighed,"
            f" {found.seats[0].decisions} of them the first seat's"
        )


def caps(name: str) -> None:
    """The cap is counted in processor time here, so that other work on the machine is no excuse."""
    time.monotonic = time.process_time
    record = recorded(Match(gemtable.load(name), ["normal"], SEED), 0)
    choices = [
        (state.copy(), actor)
        for state, actor, _ in record.steps()
        if actor != CHANCE and len(state.legal(actor)) > 1
    ]
    for cap in CAPS:
        print(f"{name}, at most {cap * 1000:.0f} ms: {_slowest(choices, cap) * 1000:.0f} ms")


def _slowest(choices: list[tuple[State, int]], cap: float) -> float:
    gemtable.bot("expert", SEED, effort=0.01).choose(*choices[-1])
    bot, slowest = gemtable.bot("expert", SEED, seconds=cap), 0.0
    for state, seat in choices:
        began = time.process_time()
        bot.choose(state, seat)
        slowest = max(slowest, time.process_time() - began)
    return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("grades", "time", "caps"))
    parser.add_argument("names", nargs="*", metavar="GAME", default=gemtable.games())
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--bots", default="easy,normal")
    arguments = parser.parse_args()
    if arguments.measure == "time":
        longest()
        return
    for name in arguments.names:
        if arguments.measure == "caps":
            caps(name)
        else:
            grades(name, arguments.bots.split(","), arguments.games)


if __name__ == "__main__":
    main()
