"""One step of a walk, as the checks get it."""

import random
from functools import cached_property

from gemtable import CHANCE


def after(state, actor, action):
    state = state.copy()
    state.apply(actor, action)
    return state


def action_range(game, actor):
    return range(game.outcomes if actor == CHANCE else game.actions)


class Step:
    """The walk's own state, which no check may change, and the action that is about to be taken."""

    def __init__(self, number, state, actor, action):
        self.number, self.state, self.actor, self.action = number, state, actor, action
        self.game = state.game
        self.legal = state.legal(actor)
        self.rng = random.Random(number)

    @cached_property
    def after(self):
        return after(self.state, self.actor, self.action)

    @cached_property
    def seen(self):
        """What the acting seat may know."""
        return self.state.seen_by(self.actor)


class Check:
    """A check that remembers: it is made with the first state, and ends with the last."""

    def __init__(self, state):
        self.game = state.game

    def __call__(self, step):
        raise NotImplementedError

    def finish(self, state):
        raise NotImplementedError
