"""The levels of play, and any bot by its name."""

import math
import os
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, TypeAlias

from gemtable.bots.guests import GuestBot as GuestBot
from gemtable.bots.guests import Screened
from gemtable.bots.names import parameters
from gemtable.bots.search import best_first, deep_ranking
from gemtable.core.contract import Game, State
from gemtable.core.errors import BadSetup, IllegalAction
from gemtable.core.network import Weights
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy, strategy_for
from gemtable.core.text import Message
from gemtable.core.words import match, shown, unknown

LEVELS = ("random", "easy", "normal", "strong", "expert")

_SHARE_OF_EFFORT = {"strong": 0.2, "expert": 1.0}
_LARGEST_PARAMETER = 1_000_000
_EASY_WORST = 3.0
"""`easy` never gives away more than this many times its game's slack: it errs, but is not silly."""


class Bot(Protocol):
    """A bot is one method. One that plays only some games names them in an attribute, `games`."""

    def choose(self, state: State, seat: int) -> int:
        """One of `state.legal(seat)`. The state is left as it was."""


class Analyst(Bot, Protocol):
    """A bot that also says what it thinks of the actions."""

    def analyse(self, state: State, seat: int) -> dict[int, float]:
        """Legal actions, best first, each with the lead in points that it promises."""


Entrant: TypeAlias = str | Callable[[int], Bot]
"""A level, a `module:Class`, or a function that makes a bot from a seed."""


class LevelBot:
    """One of `LEVELS`, for any game. Its choices follow from its seed and what its seat may see."""

    given: dict[str, Weights | None] | None = None
    """As `Strategy.given`."""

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
        legal = _choices(state, seat)
        if len(legal) == 1 or self.level == "random":
            return legal[self._rng.below(len(legal))]
        strategy, ranking = self._ranking(state, int(seat))
        if self.level == "easy":
            return self._nearly_best(ranking, strategy.slack)
        return max(ranking, key=lambda entry: entry[1])[0]

    def analyse(self, state: State, seat: int) -> dict[int, float]:
        """Each action that the level's whole search weighed, best first, with the lead it promises.

        `random` and `easy` answer as `normal` does.
        """
        _choices(state, seat)
        return dict(best_first(self._ranking(state, int(seat))[1]))

    def _ranking(self, state: State, seat: int) -> tuple[Strategy, list[tuple[int, float]]]:
        if self._strategy is None or self._strategy.game is not state.game:
            self._strategy = strategy_for(state.game, self.given)
            if self.level == "strong":
                self._strategy.set_weights_aside()
        strategy, seen = self._strategy, state.seen_by(seat)
        if self.level not in _SHARE_OF_EFFORT:
            return strategy, strategy.rank(seen, seat, self._rng)
        work = round(strategy.effort * _SHARE_OF_EFFORT[self.level] * self.effort)
        return strategy, deep_ranking(strategy, seen, seat, Budget(work, self.seconds), self._rng)

    def _nearly_best(self, ranking: list[tuple[int, float]], slack: float) -> int:
        best = max(lead for _, lead in ranking)
        losses = [(action, (best - lead) / slack) for action, lead in ranking]
        odds = [(a, round(1000 * math.exp(-loss))) for a, loss in losses if loss <= _EASY_WORST]
        return self._rng.pick(odds)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_strategy": None}


def _choices(state: State, seat: int) -> list[int]:
    legal = state.legal(seat)
    if not legal or seat < 0:
        raise IllegalAction(Message("bots.nothing_to_choose", number=seat))
    return legal


def bot(
    level: str = "normal",
    seed: int | None = None,
    *,
    seconds: float | None = None,
    effort: float = 1.0,
) -> Analyst:
    """A bot of one of `LEVELS`, or a user's own, named as `module:Class`.

    `seconds` caps the time of one decision, at the price of repeatability, and `effort` scales the
    work of `strong` and `expert`. A user's class is given `seed` if it has such a parameter.
    The name may end in parameters: `expert(effort=0.5)`, `module:Class(depth=3)`.
    """
    seed = int.from_bytes(os.urandom(7), "big") if seed is None else int(seed)
    bare, values = parameters(level)
    if ":" in bare:
        return GuestBot(level.strip(), seed)
    found = match(bare, LEVELS)
    if found is None:
        raise BadSetup(Message("bots.unknown", cause=unknown(bare, LEVELS)))
    for key, value in values.items():
        _check_parameter(found, key, value)
    return LevelBot(found, seed, values.get("seconds", seconds), values.get("effort", effort))


def _check_parameter(level: str, key: str, value: object) -> None:
    known = ("effort", "seconds") if level in _SHARE_OF_EFFORT else ()
    if key not in known:
        raise BadSetup(Message("bots.parameter", name=level, cause=unknown(key, known)))
    if not isinstance(value, int | float) or not 0 <= value <= _LARGEST_PARAMETER:
        given, high = shown(value), _LARGEST_PARAMETER
        raise BadSetup(Message("bots.parameter_value", name=level, key=key, high=high, value=given))


def plays(name: str, game: str | Game) -> bool:
    """Whether the bot of that name plays a game, which may be given by its name.

    The levels play all. A user's bot plays those that its `games` attribute names, or else all.
    """
    guest = _guest(name)
    return guest is None or guest.plays(game if isinstance(game, str) else game.name)


@lru_cache(maxsize=64)
def _guest(name: str) -> Screened | None:
    player = bot(name, 0)
    return player if isinstance(player, Screened) else None


def seated(entrant: Entrant, seed: int, game: Game | None = None) -> Analyst:
    """The entrant's bot, shown only what its seat may see; BadSetup if it does not play `game`."""
    player = bot(entrant, seed) if isinstance(entrant, str) else entrant(seed)
    if type(player) is LevelBot:
        return player
    guest = player if type(player) is GuestBot else Screened(name_of(entrant), player)
    if game is not None:
        guest.insist_on(game)
    return guest


def name_of(entrant: Entrant) -> str:
    """A factory goes by its own name; a `functools.partial`, by its arguments."""
    if isinstance(entrant, str):
        return entrant.strip()
    words = [str(argument) for argument in getattr(entrant, "args", ())]
    words += [f"{key}={value}" for key, value in getattr(entrant, "keywords", {}).items()]
    return " ".join(words) or str(getattr(entrant, "__name__", type(entrant).__name__))


def is_expert(entrant: Entrant) -> bool:
    return isinstance(entrant, str) and match(parameters(entrant)[0], LEVELS) == "expert"
