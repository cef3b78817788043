"""What a learner gets, beside Pgx and OpenSpiel, as ratios within one run.

    python -m benchmarks.learners [GAME ...] [--seconds S] [--only batch,single,workers]

Every figure counts decisions a second, each with its observation and mask, for two players who
choose at random. Chance's steps are not counted. It needs `pip install pgx pettingzoo open_spiel`.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

import gemtable
from benchmarks.speed import EINSTEIN, Work, race
from gemtable.adapters import batch

SIZE = 1024
PGX_GAMES = ("backgammon", "2048")
WARM_STEPS = 300
"""A batch takes so many steps first, so that its games are no longer all at their start."""
ROUNDS = 7
CACHE_LINE = 64


@contextmanager
def one_core() -> Iterator[None]:
    """XLA starts a thread for each core that it may use. Elsewhere the CPU clock counts them all."""
    if not hasattr(os, "sched_getaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def our_batch(games: batch.Batch) -> Work:
    now = games.reset()

    def work(steps: int) -> int:
        for _ in range(steps):
            games.step(now.random_action)
        return steps * len(games)

    work(WARM_STEPS)
    return work


def pgx_batch(name: str) -> Work:
    """One jitted call chooses the actions, steps all the games and starts the finished ones again."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    game = pgx.make(name)
    step = jax.vmap(auto_reset(game.step, game.init))

    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, choice, luck = jax.random.split(key, 3)
        actions = act_randomly(choice, state.legal_action_mask)
        return step(state, actions, jax.random.split(luck, SIZE)), key

    jitted, key = jax.jit(advance), jax.random.PRNGKey(1)
    carried = jax.jit(jax.vmap(game.init))(jax.random.split(key, SIZE)), key

    def work(steps: int) -> int:
        nonlocal carried
        for _ in range(steps):
            carried = jitted(*carried)
        jax.block_until_ready(carried)
        return steps * SIZE

    work(2)
    return work


def our_pettingzoo(name: str) -> Work:
    game, choice = gemtable.adapters.pettingzoo.env(name, players=2), random.Random(1).choice
    game.reset(seed=1)

    def work(games: int) -> int:
        decisions = 0
        for _ in range(games):
            game.reset()
            for _ in game.agent_iter():
                observation, _, ended, _, _ = game.last()
                legal = observation["action_mask"].view(bool).nonzero()[0]
                game.step(None if ended else choice(legal))
                decisions += not ended
        return decisions

    return work


def rl_environment(name: str) -> Work:
    from open_spiel.python.rl_environment import Environment

    game, choice = Environment(name), random.Random(1).choice
    game.seed(1)

    def work(games: int) -> int:
        decisions = 0
        for _ in range(games):
            moment = game.reset()
            while not moment.last():
                seen = moment.observations
                moment = game.step([choice(seen["legal_actions"][seen["current_player"]])])
                decisions += 1
        return decisions

    return work


def filling(size: int) -> Work:
    memory = np.ones(size, np.uint8)

    def work(times: int) -> int:
        for _ in range(times):
            memory.fill(0)
        return times * size

    return work


def bytes_written(games: batch.Batch, steps: int = 10) -> float:
    """The bytes of a game's observation and mask that a step changes, counted in cache lines."""
    now, lines = games.now, 0
    for _ in range(steps):
        before = [now.observation.tobytes(), now.mask.tobytes()]
        games.step(now.random_action)
        for old, new in zip(before, (now.observation, now.mask), strict=True):
            changed = np.frombuffer(old, np.uint8) != new.view(np.uint8).ravel()
            lines += int(changed.reshape(-1, CACHE_LINE).any(axis=1).sum())
    return lines * CACHE_LINE / steps / len(games)


def batches(names: list[str], seconds: float) -> Iterator[str]:
    ours = [batch.env(name, SIZE, players=2, seed=1) for name in names]
    works = [*map(pgx_batch, PGX_GAMES), filling(1 << 28), *map(our_batch, ours)]
    first, second, memory, *rates = (meter.rate for meter in race(seconds, *works))
    yield f"A batch of {SIZE:,}. Pgx backgammon {first:,.0f}, Pgx 2048 {second:,.0f}"
    yield f"  Clearing 256 MB of memory runs at {memory / 1e9:.1f} GB/s"
    for name, rate, games in zip(names, rates, ours, strict=True):
        size, written = (
            games.now.observation[0].nbytes + games.now.mask[0].nbytes,
            bytes_written(games),
        )
        ratios = f"{rate / first:6.1f} x backgammon {rate / second:5.2f} x 2048"
        traffic = f"{written:>6,.0f} of {size:>6,} bytes written, {rate * written / 1e9:.2f} GB/s"
        yield f"  {name:<9}{rate:>10,.0f} {ratios} {traffic}"


def singles(names: list[str], seconds: float) -> Iterator[str]:
    spiel_names = gemtable.adapters.openspiel.NAMES
    works = [our_pettingzoo(name) for name in names]
    works += [rl_environment(spiel_names[name]) for name in names]
    peer, *rates = (meter.rate for meter in race(seconds, rl_environment(EINSTEIN), *works))
    yield f"One environment. OpenSpiel's {EINSTEIN} through rl_environment {peer:,.0f}"
    for name, zoo, spiel in zip(names, rates, rates[len(names) :], strict=False):
        sides = f"PettingZoo {zoo:>7,.0f} {zoo / peer:5.2f} x"
        yield f"  {name:<9} {sides}   rl_environment {spiel:>7,.0f} {spiel / peer:5.2f} x"


def two_processes(names: list[str], seconds: float) -> Iterator[str]:
    yield f"A batch of {SIZE:,} on two processes against one, by the wall clock"
    for name in names:
        with (
            batch.env(name, SIZE, players=2, seed=1) as one,
            batch.env(name, SIZE, players=2, seed=1, workers=2) as two,
        ):
            works = our_batch(one), our_batch(two)
            rounds = [[_wall_rate(work, seconds / ROUNDS) for work in works] for _ in range(ROUNDS)]
        ratios = sorted(pair / alone for alone, pair in rounds)
        rate, middle = statistics.median(pair for _, pair in rounds), statistics.median(ratios)
        yield f"  {name:<9}{rate:>10,.0f} {middle:5.2f} x  ({ratios[0]:.2f} to {ratios[-1]:.2f})"


def _wall_rate(work: Work, seconds: float) -> float:
    start, done = time.perf_counter(), 0
    while (taken := time.perf_counter() - start) < seconds:
        done += work(4)
    return done / taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=1.0, help="the time for each figure")
    parser.add_argument("--only", default="batch,single,workers", help="the tables to measure")
    asked = parser.parse_args()
    names, tables = list(asked.games or gemtable.games()), asked.only.split(",")
    print(f"gemtable is {'compiled' if gemtable.COMPILED else 'NOT COMPILED'}")
    # Before JAX has started its threads, since the workers are forked.
    if "workers" in tables:
        print(*two_processes(names, asked.seconds), sep="\n", flush=True)
    with one_core():
        for table, measure in (("batch", batches), ("single", singles)):
            if table in tables:
                print(*measure(names, asked.seconds), sep="\n", flush=True)


if __name__ == "__main__":
    main()
