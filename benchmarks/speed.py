"""The engines' speed beside OpenSpiel's C++ games, as ratios within one run.

    python -m benchmarks.speed [GAME ...] [--seconds S] [--all]

Each side runs in short slices, turn about, timed by this process's CPU clock. A step is one action,
chance's included, on both sides.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

import pyspiel

import gemtable
from benchmarks import footprint
from gemtable import Game, State
from gemtable.core.rng import Rng

Work = Callable[[int], int]
"""Does that many games, or rounds of copies, and returns the steps or copies made."""

EINSTEIN = "einstein_wurfelt_nicht"
SLICES = 8
POSITIONS = 20
"""How many mid-game states are copied in turn."""


@dataclass(frozen=True)
class Pairing:
    """The OpenSpiel game that one of ours is set beside."""

    peer: str = EINSTEIN
    players: int = 2


PAIRINGS = {"galactic": Pairing("yacht", players=1)}


@dataclass
class Meter:
    """One side's work, and what it has done so far."""

    work: Work
    batch: int = 1
    games: int = 0
    steps: int = 0
    seconds: float = 0.0

    def calibrate(self, seconds: float) -> None:
        """Warm up, and find the batch that takes about that long."""
        while True:
            start = time.process_time()
            self.work(self.batch)
            taken = time.process_time() - start
            if taken > seconds / 4:
                self.batch = max(1, round(self.batch * seconds / taken))
                return
            self.batch *= 3

    def run(self) -> None:
        start = time.process_time()
        self.steps += self.work(self.batch)
        self.seconds += time.process_time() - start
        self.games += self.batch

    @property
    def rate(self) -> float:
        return self.steps / self.seconds


def race(seconds: float, *works: Work) -> list[Meter]:
    meters = [Meter(work) for work in works]
    for meter in meters:
        meter.calibrate(seconds / SLICES)
    for _ in range(SLICES):
        for meter in meters:
            meter.run()
    return meters


def our_playouts(game: Game) -> Work:
    seeds = count()
    return lambda games: game.playouts(games, seed=next(seeds))


def peer_playouts(peer: pyspiel.Game) -> Work:
    bots = [pyspiel.make_uniform_random_bot(seat, seat + 1) for seat in range(peer.num_players())]
    seeds = count()

    def work(games: int) -> int:
        steps = 0
        for _ in range(games):
            state = peer.new_initial_state()
            pyspiel.evaluate_bots(state, bots, next(seeds))
            steps += state.move_number()
        return steps

    return work


def our_loop(game: Game) -> Work:
    """Three calls a step, as in `peer_loop`: who acts, what is legal, apply."""
    choice = random.Random(1).choice

    def work(games: int) -> int:
        steps = 0
        for _ in range(games):
            state = game.start()
            while actors := state.actors():
                actor = actors[0]
                state.apply(actor, choice(state.legal(actor)))
                steps += 1
        return steps

    return work


def peer_loop(peer: pyspiel.Game) -> Work:
    choice = random.Random(1).choice

    def work(games: int) -> int:
        steps = 0
        for _ in range(games):
            state = peer.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
                steps += 1
        return steps

    return work


def our_mid_game(game: Game, seed: int) -> State:
    """The state half-way through a random game."""
    state, rng = game.start(), Rng(seed)
    for _ in range(game.start().play_out(Rng(seed)) // 2):
        actor = state.actor()
        state.play(actor, state.sample(actor, rng))
    return state


def peer_mid_game(peer: pyspiel.Game, seed: int) -> pyspiel.State:
    whole, state = peer.new_initial_state(), peer.new_initial_state()
    rng = random.Random(seed)
    while not whole.is_terminal():
        whole.apply_action(rng.choice(whole.legal_actions()))
    for action in whole.history()[: whole.move_number() // 2]:
        state.apply_action(action)
    return state


def copying(copiers: list[Callable[[], object]]) -> Work:
    def work(rounds: int) -> int:
        for _ in range(rounds):
            for copy in copiers:
                copy()
        return rounds * len(copiers)

    return work


def _describe(meter: Meter, whole_games: bool) -> str:
    if not whole_games:
        return f"{meter.rate:>11,.0f} {'':>9} {'':>7}"
    games = meter.games / meter.seconds
    return f"{meter.rate:>11,.0f} {games:>9,.0f} {meter.steps / meter.games:>7.1f}"


def compare(name: str, seconds: float) -> Iterator[str]:
    """One game's lines of the table."""
    pairing = PAIRINGS.get(name, Pairing())
    game, peer = gemtable.load(name, pairing.players), pyspiel.load_game(pairing.peer)
    our_copies = copying([our_mid_game(game, seed).copy for seed in range(POSITIONS)])
    peer_copies = copying([peer_mid_game(peer, seed).clone for seed in range(POSITIONS)])
    yield f"{name}, players={pairing.players}, beside {pairing.peer}"
    for measure, ours, theirs in (
        ("playouts", our_playouts(game), peer_playouts(peer)),
        ("legal+apply", our_loop(game), peer_loop(peer)),
        ("copy", our_copies, peer_copies),
    ):
        meters = race(seconds, ours, theirs)
        sides = " |".join(_describe(meter, ours is not our_copies) for meter in meters)
        ratio = meters[0].rate / meters[1].rate
        yield f"  {measure:<12}{sides} |{ratio:>6.2f}"


def cost_by_seats(name: str, seconds: float) -> Iterator[str]:
    """What a step costs as the table grows, in playouts and from Python."""
    allowed = gemtable.load(name).spec.players
    counts = [seats for seats in (1, 2, 3, 4, 10, 30, 100) if seats in allowed]
    games = [gemtable.load(name, seats) for seats in counts]
    for measure, make in (("playouts", our_playouts), ("legal+apply", our_loop)):
        meters = race(seconds, *map(make, games))
        costs = [f"{n}: {1e9 / meter.rate:,.0f}" for n, meter in zip(counts, meters, strict=True)]
        yield f"  {measure}, ns a step by seats   {'   '.join(costs)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=0.4, help="CPU time a side and measure")
    parser.add_argument("--seats", action="store_true", help="a step's cost by seat count")
    parser.add_argument("--memory", action="store_true", help="10,000 games against 100,000")
    parser.add_argument("--workers", action="store_true", help="two against one; wall clock")
    parser.add_argument("--imports", action="store_true", help="the time of `import gemtable`")
    parser.add_argument("--all", action="store_true", help="all of the above")
    asked = parser.parse_args()
    print(f"gemtable is {'compiled' if gemtable.COMPILED else 'NOT COMPILED'}")
    ours, theirs = (f"{who:>11} {'games/s':>9} {'steps':>7}" for who in ("ours/s", "peer/s"))
    print(f"{'':<14}{ours} |{theirs} | ratio")
    for name in asked.games or gemtable.games():
        for line in compare(name, asked.seconds):
            print(line, flush=True)
        if asked.seats or asked.all:
            print(*cost_by_seats(name, asked.seconds), sep="\n", flush=True)
        if asked.memory or asked.all:
            print(footprint.memory(name), flush=True)
        if asked.workers or asked.all:
            print(footprint.two_workers(name), flush=True)
    if asked.imports or asked.all:
        print(footprint.import_time())


if __name__ == "__main__":
    main()
