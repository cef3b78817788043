"""What bots and the coach do in a worker process."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gemtable.bots import Bot, bot
from gemtable.bots.levels import LevelBot
from gemtable.core.contract import State
from gemtable.core.rng import derive_seed
from gemtable.core.text import Json
from gemtable.table import advice

DECISIONS_SHARE = 0.6
"""Of the time that a turn has left. Its first decision usually plans the rest."""
LONGEST_PLAN = 200


class Order(NamedTuple):
    """Which bot is to play which seat."""

    bot: str
    seat: int
    seed: int
    version: int


class Plan(NamedTuple):
    """A seat's actions up to the next thing that it cannot foresee."""

    texts: list[str]
    goes_on: bool
    """Whether the turn may go on after them."""


def plans(state: State, orders: Sequence[Order], seconds: float) -> list[Plan]:
    """A plan for each order, from what its seat may see. Each may take `seconds`."""
    # Seats in a crowd share their bots, which saves making a hundred of them a round.
    players = [_seated(order.bot, order.seed if len(orders) == 1 else 0) for order in orders]
    return [
        _plan(player, state.seen_by(order.seat), order, seconds)
        for player, order in zip(players, orders, strict=True)
    ]


def choose(name: str, state: State, seat: int, seed: int, version: int, seconds: float) -> str:
    """The text of a bot's next action."""
    order = Order(name, seat, seed, version)
    return state.text(seat, _action(_seated(name, seed), state, order, 0, seconds))


def advise(state: State, seat: int) -> list[Json]:
    return advice.hinted(state, seat)


def _plan(player: Bot, state: State, order: Order, seconds: float) -> Plan:
    seat, actors, deadline = order.seat, state.actors(), time.monotonic() + seconds
    texts: list[str] = []
    while True:
        left = max(deadline - time.monotonic(), 0)
        action = _action(player, state, order, len(texts), left * DECISIONS_SHARE)
        texts.append(state.text(seat, action))
        commits = state.commits(seat, action)
        state.play(seat, action)
        if commits or state.actors() != actors:
            return Plan(texts, commits)
        # A user's bot has its time limit for each decision.
        if not isinstance(player, LevelBot) or len(texts) == LONGEST_PLAN:
            return Plan(texts, True)


def _action(player: Bot, state: State, order: Order, step: int, seconds: float) -> int:
    if isinstance(player, LevelBot):
        player.prepare(derive_seed(order.seed, order.version + step), seconds)
    return player.choose(state, order.seat)


@lru_cache(maxsize=32)
def _seated(name: str, seed: int) -> Bot:
    """Each worker keeps a seat's bot: ours remember a turn's plan, and a user's may be slow to make."""
    return bot(name, seed)
