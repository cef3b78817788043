"""What the PettingZoo and Gymnasium environments share: a game whose chance plays itself."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gemtable.adapters.observation import LIMIT, action_mask, encoder
from gemtable.adapters.rewards import payoffs
from gemtable.core.contract import CHANCE, OVER, Game
from gemtable.core.dice import Dice
from gemtable.core.errors import BadSetup, IllegalAction
from gemtable.core.records import Record
from gemtable.core.text import Json, Message
from gemtable.core.words import shown, unknown, whole_number
from gemtable.games import load

Observation: TypeAlias = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]


@dataclass(frozen=True)
class Rules:
    """A game, and how an environment ends and rewards it."""

    game: Game
    reward: str
    illegal: str
    max_steps: int | None
    render_mode: str | None

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LIMIT, LIMIT, (encoder(self.game).size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.game.actions,), np.int8),
        )


def settle(
    game: str | Game,
    *,
    illegal: str,
    reward: str = "win",
    max_steps: int | None = None,
    render_mode: str | None = None,
    **setup: Any,
) -> Rules:
    """Check an environment's keywords. Those that it does not know go to `gemtable.load`."""
    for name, value, known in (
        ("reward", reward, ["win", "score"]),
        ("illegal", illegal, ["raise", "forfeit"]),
        ("render_mode", render_mode or "ansi", RENDER_MODES),
    ):
        if value not in known:
            raise BadSetup(Message("adapters.keyword", name=name, cause=unknown(value, known)))
    limit = whole_number(max_steps)
    if max_steps is not None and (limit is None or limit < 1):
        raise BadSetup(Message("adapters.max_steps", value=shown(max_steps)))
    if isinstance(game, str):
        game = load(game, **setup)
    elif setup:
        raise BadSetup(Message("core.no_option", cause=unknown(next(iter(setup)), [])))
    return Rules(game, reward, illegal, limit, render_mode)


class Episode:
    """One game, always at a seat's decision or at its end."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.state = rules.game.start()
        self.record = Record(rules.game)
        self.steps = 0
        """The environment's own steps, which it counts for `max_steps`."""
        self._dice = Dice(seed)
        self._forfeits: dict[int, str] = {}
        self._paid = [0.0] * rules.game.players
        self._roll()

    @property
    def terminated(self) -> bool:
        return self.state.actor() == OVER or bool(self._forfeits)

    @property
    def truncated(self) -> bool:
        limit = self.rules.max_steps
        return limit is not None and self.steps >= limit and not self.terminated

    @property
    def running(self) -> bool:
        return not self.terminated and not self.truncated

    def act(self, actions: dict[int, SupportsIndex]) -> None:
        """Take the actions of seats that are due, all or none. One seat's never spoils another's."""
        for seat, action in actions.items():
            reason = self.state.why_not(seat, action)
            if reason is not None and self.rules.illegal == "raise":
                raise IllegalAction(reason)
            if reason is not None:
                self._forfeits[seat] = str(reason)
        if not self._forfeits:
            for seat, action in actions.items():
                self.record.play(self.state, seat, int(action))
                self._roll()

    def _roll(self) -> None:
        while self.state.actor() == CHANCE:
            self.record.play(self.state, CHANCE, self._dice.roll(self.state))

    def collect(self) -> list[float]:
        """Each seat's reward since the last call."""
        if self.rules.reward == "score":
            earned = [float(score) for score in self.state.scores()]
        else:
            earned = payoffs(self.state)
        for seat in self._forfeits:
            earned[seat] -= 1.0
        rewards = [now - before for now, before in zip(earned, self._paid, strict=True)]
        self._paid = earned
        return rewards

    def observe(self, seat: int) -> Observation:
        """A truncated game keeps its mask, so that a learner can bootstrap from it."""
        mask = action_mask(self.state, seat)
        return {
            "observation": encoder(self.rules.game).tensor(self.state, seat),
            "action_mask": np.zeros_like(mask) if self._forfeits else mask,
        }

    def info(self, seat: int) -> Json:
        if seat in self._forfeits:
            return {"illegal": self._forfeits[seat]}
        if self.state.actor() == OVER:
            return {"score": self.state.scores()[seat], "won": seat in self.state.winners()}
        return {}

    def render(self, seat: int | None) -> str | None:
        if self.rules.render_mode == "human":
            print(self.state.diagram(seat))
        return self.state.diagram(seat) if self.rules.render_mode == "ansi" else None


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise IllegalAction(Message("adapters.not_running"))
    return episode


def running(episode: Episode | None) -> Episode:
    return started(episode if episode is not None and episode.running else None)
