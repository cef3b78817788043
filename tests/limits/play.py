"""Plays at the tables of `editions`, and prints a line for each that any two builds must agree on.

    python -m tests.limits.play GAME DECISIONS SEED...

Every level of bot makes `DECISIONS` decisions a table.
"""

import hashlib
import json
import pickle
import sys

import gemtable
from gemtable import CHANCE
from gemtable.core.rng import Rng
from tests.limits.editions import table

SHOWN = 12
"""The positions of a game whose views, texts and pickles are compared."""
EFFORT = 0.0005
NESTINGS = range(40, 55)
"""Python puts off freeing what lies 50 deep, which it can do only to objects with a GC header."""


def random_game(game, seed):
    """The states of a random game in which a seat is to act, and the last."""
    state, rng, states = game.start(), Rng(seed), []
    while state.actors():
        actor = state.actor()
        if actor != CHANCE:
            states.append(state.copy())
        state.apply(actor, state.sample(actor, rng))
    return states, state


def spread(states, count):
    return [states[len(states) * (2 * n + 1) // (2 * count)] for n in range(count)]


def facts(game, seed, decisions):
    states, last = random_game(game, seed)
    assert last.census() == game.start().census()
    yield len(states), last.scores(), last.view(None)
    for state in spread(states, SHOWN):
        seat, legal = state.actor(), state.legal(state.actor())
        assert pickle.loads(pickle.dumps(state)).legal(seat) == legal
        yield legal, state.view(seat), state.preview(seat, legal[-1]), state.text(seat, legal[-1])
    for state in spread(states, decisions):
        bots = [gemtable.bot(level, seed=1, effort=EFFORT) for level in gemtable.LEVELS]
        yield [bot.choose(state, state.actor()) for bot in bots]
    for depth in NESTINGS:
        nest = pickle.loads(pickle.dumps(last))
        for _ in range(depth):
            nest = [nest]


if __name__ == "__main__":
    name, decisions, *seeds = sys.argv[1:]
    for seed in map(int, seeds):
        told = json.dumps(list(facts(gemtable.load(**table(name, seed)), seed, int(decisions))))
        print(seed, hashlib.sha256(told.encode()).hexdigest()[:16], flush=True)
