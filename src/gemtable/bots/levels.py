"""The levels of play, and users' own bots."""

import importlib
import math
import os
import sys
from typing import Protocol

from gemtable.bots.search import deep_ranking
from gemtable.core.contract import State
from gemtable.core.errors import BadSetup, IllegalAction
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy, strategy_for
from gemtable.core.text import Message
from gemtable.core.words import match, shown, unknown

LEVELS = ("random", "easy", "normal", "strong", "expert")

_SHARE_OF_EFFORT = {"strong": 0.2, "expert": 1.0}
_EASY_WORST = 3.0
"""`easy` never gives away more than this many times its game's slack: it errs, but is not silly."""


class Bot(Protocol):
    """A bot is one method."""

    def choose(self, state: State, seat: int) -> int:
        """One of `state.legal(seat)`. The state is left as it was."""


class LevelBot:
    """One of `LEVELS`, for any game. Its choices follow from its seed and what its seat may see."""

    def __init__(self, level: str, seed: int, seconds: float | None, effort: float) -> None:
        self.level = level
        self.seconds = seconds
        self.effort = effort
        self._rng = Rng(seed)
        self._strategy: Strategy | None = None

    def prepare(self, seed: int, seconds: float | None) -> None:
        """Go on with another seed and time cap, keeping what it has worked out."""
        self._rng, self.seconds = Rng(seed), seconds

    def choose(self, state: State, seat: int) -> int:
        legal = state.legal(seat)
        if not legal or seat < 0:
            raise IllegalAction(Message("bots.nothing_to_choose", number=seat))
        if len(legal) == 1 or self.level == "random":
            return legal[self._rng.below(len(legal))]
        if self._strategy is None or self._strategy.game is not state.game:
            self._strategy = strategy_for(state.game)
            if self.level == "strong":
                self._strategy.set_weights_aside()
        strategy, seat = self._strategy, int(seat)
        seen = state.seen_by(seat)
        if self.level in _SHARE_OF_EFFORT:
            work = round(strategy.effort * _SHARE_OF_EFFORT[self.level] * self.effort)
            return deep_ranking(strategy, seen, seat, Budget(work, self.seconds), self._rng)[0][0]
        ranking = strategy.rank(seen, seat, self._rng)
        if self.level == "easy":
            return self._nearly_best(ranking, strategy.slack)
        return max(ranking, key=lambda entry: entry[1])[0]

    def _nearly_best(self, ranking: list[tuple[int, float]], slack: float) -> int:
        best = max(lead for _, lead in ranking)
        losses = [(action, (best - lead) / slack) for action, lead in ranking]
        odds = [(a, round(1000 * math.exp(-loss))) for a, loss in losses if loss <= _EASY_WORST]
        return self._rng.pick(odds)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_strategy": None}


class GuestBot:
    """A user's bot, which is shown only what its seat may see and must answer with a legal action."""

    def __init__(self, name: str, seed: int) -> None:
        import inspect

        self.name = name
        module, _, attribute = name.partition(":")
        # The working folder is where people keep such a file, and a console script lacks it.
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        try:
            maker = getattr(importlib.import_module(module), attribute)
            takes_seed = "seed" in inspect.signature(maker).parameters
            self._choose = (maker(seed=seed) if takes_seed else maker()).choose
        except Exception as error:
            raise BadSetup(Message("bots.cannot_load", name=name, why=repr(error))) from error

    def choose(self, state: State, seat: int) -> int:
        try:
            action = self._choose(state.seen_by(seat), seat)
            reason = state.why_not(seat, action)
        except Exception as error:
            raise BadSetup(Message("bots.failed", name=self.name, why=repr(error))) from error
        if reason is not None:
            answer = shown(action)
            raise BadSetup(Message("bots.illegal", name=self.name, action=answer, cause=reason))
        return int(action)


def bot(
    level: str = "normal",
    seed: int | None = None,
    *,
    seconds: float | None = None,
    effort: float = 1.0,
) -> Bot:
    """A bot of one of `LEVELS`, or a user's own, named as `module:Class`.

    `seconds` caps the time of one decision, at the price of repeatability, and `effort` scales the
    work of `strong` and `expert`. A user's class is given `seed` if it has such a parameter.
    """
    seed = int.from_bytes(os.urandom(7), "big") if seed is None else int(seed)
    if ":" in level:
        return GuestBot(level.strip(), seed)
    found = match(level, LEVELS)
    if found is None:
        raise BadSetup(Message("bots.unknown", cause=unknown(level, LEVELS)))
    return LevelBot(found, seed, seconds, effort)
