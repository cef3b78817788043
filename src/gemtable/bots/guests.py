"""Users' own bots. However one comes in, it is shown only what its seat may see."""

import importlib
import os
import sys
from typing import Any

from gemtable.bots.names import parameters
from gemtable.bots.search import best_first
from gemtable.core.contract import Game, State
from gemtable.core.errors import BadSetup, IllegalAction
from gemtable.core.text import Message
from gemtable.core.words import match, shown


class Screened:
    """The filter between a state and a user's bot."""

    def __init__(self, name: str, player: Any) -> None:
        self.name = name
        self._choose = player.choose
        self._analyse = getattr(player, "analyse", None)
        games = getattr(player, "games", None)
        # A bot that counts or collects its games under that name has not said which it plays.
        named = [games] if isinstance(games, str) else games
        listed = list(named) if isinstance(named, list | tuple | set | frozenset) else []
        said = bool(listed) and all(isinstance(game, str) for game in listed)
        self.games: list[str] | None = sorted(listed) if said else None
        """The names of the games that the bot plays, or None for all."""

    def plays(self, game: str) -> bool:
        return self.games is None or match(game, self.games) is not None

    def insist_on(self, game: Game) -> None:
        """Raise BadSetup unless the bot plays that game."""
        if self.games is not None and not self.plays(game.name):
            raise BadSetup(
                Message("bots.other_games", name=self.name, game=game.name, games=self.games)
            )

    def choose(self, state: State, seat: int) -> int:
        action: int = self._choose(state.seen_by(seat), seat)
        return action

    def analyse(self, state: State, seat: int) -> dict[int, float]:
        """The bot's own `analyse`, best first; empty if it has none."""
        if self._analyse is None:
            return {}
        leads = dict(self._analyse(state.seen_by(seat), seat))
        for action in leads:
            self._insist_on_legal(state, seat, action)
        return dict(best_first([(int(action), float(lead)) for action, lead in leads.items()]))

    def _insist_on_legal(self, state: State, seat: int, action: Any) -> None:
        try:
            reason = state.why_not(seat, action)
        except IllegalAction as error:
            reason = error.message
        if reason is not None:
            answer = shown(action)
            raise BadSetup(Message("bots.illegal", name=self.name, action=answer, cause=reason))


class GuestBot(Screened):
    """A user's bot named as `module:Class`. Its faults and illegal answers become BadSetup."""

    def __init__(self, name: str, seed: int) -> None:
        import inspect

        bare, values = parameters(name)
        module, _, attribute = bare.partition(":")
        # The working folder is where people keep such a file, and a console script lacks it.
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        try:
            maker = getattr(importlib.import_module(module), attribute)
            if "seed" in inspect.signature(maker).parameters:
                values.setdefault("seed", seed)
            super().__init__(name, maker(**values))
        except Exception as error:
            raise BadSetup(Message("bots.cannot_load", name=name, why=repr(error))) from error

    def choose(self, state: State, seat: int) -> int:
        self.insist_on(state.game)
        try:
            action = super().choose(state, seat)
        except Exception as error:
            raise BadSetup(Message("bots.failed", name=self.name, why=repr(error))) from error
        self._insist_on_legal(state, seat, action)
        return int(action)
