"""What the PettingZoo and Gymnasium environments share: a game whose chance plays itself."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gemtable.adapters.frames import render
from gemtable.adapters.observation import Follower, action_mask, encoder
from gemtable.adapters.rewards import earnings
from gemtable.adapters.settings import RENDER_MODES as RENDER_MODES
from gemtable.adapters.settings import Rules as Rules
from gemtable.adapters.settings import settle as settle
from gemtable.core.contract import CHANCE, OVER
from gemtable.core.dice import Dice
from gemtable.core.errors import IllegalAction
from gemtable.core.records import Record
from gemtable.core.text import Json, Message

Observation: TypeAlias = dict[str, NDArray[Any]]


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
        self._followers: dict[int, Follower] = {}
        self._roll()

    def __setstate__(self, saved: Json) -> None:
        """Older pickles have no followers."""
        vars(self).update({"_followers": {}, **saved})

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
                self._play(int(seat), int(action))
                self._roll()

    def _play(self, actor: int, action: int) -> None:
        self.record.events.append((actor, self.state.write(actor, action)))
        self.state.play(actor, action)

    def _roll(self) -> None:
        while self.state.actor() == CHANCE:
            self._play(CHANCE, self._dice.roll(self.state))

    def collect(self) -> list[float]:
        """Each seat's reward since the last call."""
        earned = earnings(self.state, self.rules.reward)
        for seat in self._forfeits:
            earned[seat] -= 1.0
        rewards = [now - before for now, before in zip(earned, self._paid, strict=True)]
        self._paid = earned
        return rewards

    def observe(self, seat: int) -> Any:
        """An `Observation`, or with `flat` the tensor alone."""
        if seat not in self._followers:
            self._followers[seat] = Follower(encoder(self.rules.game), seat)
        tensor = self._followers[seat].tensor(self.state)
        return (
            tensor if self.rules.flat else {"observation": tensor, "action_mask": self.mask(seat)}
        )

    def mask(self, seat: int) -> NDArray[np.int8]:
        """A truncated game keeps its mask, so that a learner can bootstrap from it."""
        mask = action_mask(self.state, seat)
        return np.zeros_like(mask) if self._forfeits else mask

    def info(self, seat: int) -> Json:
        outcome = self._outcome(seat)
        return {**outcome, "action_mask": self.mask(seat)} if self.rules.flat else outcome

    def _outcome(self, seat: int) -> Json:
        if seat in self._forfeits:
            return {"illegal": self._forfeits[seat]}
        if self.state.actor() == OVER:
            return {"score": self.state.scores()[seat], "won": seat in self.state.winners()}
        return {}

    def render(self, seat: int | None) -> Any:
        return render(self.state, seat, self.rules.render_mode)


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise IllegalAction(Message("adapters.not_running"))
    return episode


def running(episode: Episode | None) -> Episode:
    return started(episode if episode is not None and episode.running else None)
