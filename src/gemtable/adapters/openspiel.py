"""OpenSpiel games. Importing this module registers each game as `gemtable_<name>`.

The parameters are `players`, `edition` (a path), `max_steps` and the game's options; a list is
written with semicolons. Where seats act at once, the lowest finishes first, unseen by the others.
"""

import json
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, cast

import pyspiel

from gemtable.adapters.observation import LIMIT, encoder
from gemtable.adapters.rewards import payoffs
from gemtable.core.contract import CHANCE, OVER, PUBLIC, Game, State
from gemtable.core.errors import BadSetup
from gemtable.core.results import sides
from gemtable.core.rng import Rng
from gemtable.core.spec import GameSpec
from gemtable.core.tensor import zeros
from gemtable.core.text import Json, Message
from gemtable.core.words import whole_number
from gemtable.games import find, names

MAX_STEPS = 100_000
"""OpenSpiel needs a bound on a game's length, which some rules do not give."""

_LISTS: dict[str, list[str]] = {}
"""Each registered game's parameters that list seats."""
_TRIES = 1000
_PLAYERS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`rules` is the gemtable game within."""

    def __init__(self, name: str, params: Json | None = None) -> None:
        spec = find(name)
        given = {**_parameters(spec), **(params or {})}
        options = {option.name: given[option.name] for option in spec.options}
        self.rules = spec.build(
            given["players"],
            given["edition"] or None,
            {key: value for key, value in options.items() if value != ""},
        )
        self.max_steps: int = given["max_steps"]
        if self.max_steps < 1:
            raise BadSetup(Message("adapters.max_steps", value=self.max_steps))
        alone = len(sides(self.rules)) == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=self.rules.actions,
            max_chance_outcomes=self.rules.outcomes,
            num_players=self.rules.players,
            min_utility=-LIMIT if alone else -1.0,
            max_utility=LIMIT if alone else 1.0,
            utility_sum=None if alone else 0.0,
            max_game_length=self.max_steps,
        )
        super().__init__(_game_type(self.rules), info, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "Observer":
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"observations take no parameters, but were given {params}")
        return Observer(self.rules, iig_obs_type)

    def __reduce__(self) -> tuple[object, ...]:
        return SpielGame, (self.rules.name, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`inner` is the gemtable state within, which gemtable's bots can be asked about."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.inner: State = game.rules.start()
        self._steps_left = game.max_steps
        self._secrets: tuple[int, ...] = ()
        """Who alone has seen each of the last actions, while a secret stretch goes on."""

    @property
    def truncated(self) -> bool:
        """Whether the game was cut off by `max_steps`, with returns of 0, and did not end."""
        return self._steps_left == 0 and self.inner.actor() != OVER

    def current_player(self) -> int:
        actor = self.inner.actor() if self._steps_left else OVER
        return _PLAYERS.get(actor, actor)

    def is_terminal(self) -> bool:
        return self._steps_left == 0 or self.inner.actor() == OVER

    # OpenSpiel's own forms of the next four go through C++ and back, which takes far longer.

    def is_chance_node(self) -> bool:
        return self._steps_left != 0 and self.inner.actor() == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        due = self.current_player()
        if due >= 0 and (player is None or player >= 0):
            return self._legal_actions(due) if player in (None, due) else []
        actions: list[int] = super().legal_actions(*(() if player is None else (player,)))
        return actions

    def rewards(self) -> list[float]:
        return self.returns()

    def observation_tensor(self, player: int | None = None) -> list[float]:
        seat = self.current_player() if player is None else player
        game = self.inner.game
        if not 0 <= seat < game.players:
            refused: list[float] = super().observation_tensor(seat)
            return refused
        coder = encoder(game)
        return coder.entries(self.inner, seat).spread(coder.size)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with a history that the player cannot tell from this one's.

        The others' secret actions are drawn anew, and their decisions at random.
        """
        history = self.history()
        public = history[: len(history) - len(self._secrets)]
        secrets = zip(history[len(public) :], self._secrets, strict=True)
        own = [action for action, owner in secrets if owner == player]
        rng, look = Rng(int(sampler() * 2**53)), _look(self, player)
        known = self.get_game().new_initial_state()
        for action in public:
            known.apply_action(action)
        for _ in range(_TRIES):
            state = known.clone()
            if state._catch_up(player, own[::-1], look, rng):
                return cast(SpielState, state)
        raise BadSetup(Message("adapters.unsampled", number=player))

    def _catch_up(self, player: int, own: list[int], look: object, rng: Rng) -> bool:
        """Play on, taking the player's actions from the end of `own`, until it looks like that."""
        inner = self.inner
        while own or _look(self, player) != look:
            actor = inner.actor()
            owner = PUBLIC if self.is_terminal() else inner.secret(actor)
            if owner == PUBLIC or (owner == player and not own):
                return False
            self.apply_action(own.pop() if owner == player else inner.sample(actor, rng))
        return True

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.inner.legal(player))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return sorted(self.inner.chances())

    def _apply_action(self, action: int) -> None:
        inner = self.inner
        actor = inner.actor()
        owner = PUBLIC if actor == OVER else inner.secret(actor)
        inner.apply(actor, action)
        self._steps_left -= 1
        actor = inner.actor()
        revealed = owner == PUBLIC or actor == OVER or inner.secret(actor) == PUBLIC
        self._secrets = () if revealed else (*self._secrets, owner)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.inner.text(CHANCE if player < 0 else player, action)

    def returns(self) -> list[float]:
        return payoffs(self.inner)

    def __str__(self) -> str:
        return str(self.inner)

    def _repr_html_(self) -> str:
        return self.inner._repr_html_()


class Observer:
    """A seat's view as tensor and string or, with perfect recall, the actions that it has seen."""

    def __init__(self, game: Game, kind: Any) -> None:
        private = pyspiel.PrivateInfoType
        if kind is not None and (kind.private_info == private.ALL_PLAYERS or not kind.public_info):
            raise ValueError("an observation is one seat's, or a spectator's")
        self._recall = kind is not None and kind.perfect_recall
        self._spectator = kind is not None and kind.private_info == private.NONE
        self._encoder = encoder(game)
        self.tensor = None if self._recall or self._spectator else zeros(self._encoder.size)
        self.dict = {} if self.tensor is None else self._encoder.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self._encoder.write(state.inner, player, self.tensor)

    def string_from(self, state: SpielState, player: int) -> str:
        seat = None if self._spectator else player
        if self._recall:
            return f"seat {seat}: {_seen_so_far(state, seat)}"
        return json.dumps(state.inner.view(seat), separators=(",", ":"))


def _seen_so_far(state: SpielState, seat: int | None) -> str:
    """The history, less the other seats' actions in a secret stretch that is still going on."""
    history = state.history()
    hidden = state._secrets
    shown = len(history) - len(hidden)
    own = [action for action, owner in zip(history[shown:], hidden, strict=True) if owner == seat]
    return f"{history[:shown]} {own}"


def _look(state: SpielState, player: int) -> object:
    """What the player can tell of a moment in a secret stretch, apart from its own actions."""
    inner, due = state.inner, state.current_player()
    owner = PUBLIC if state.is_terminal() else inner.secret(inner.actor())
    return due, owner, inner.actors(), encoder(inner.game).tensor(inner, player).tobytes()


@lru_cache(maxsize=32)
def _has_secrets(game: Game) -> bool:
    state, rng = game.start(), Rng(0)
    while (actor := state.actor()) != OVER and state.secret(actor) == PUBLIC:
        state.play(actor, state.sample(actor, rng))
    return actor != OVER and game.players > 1


def _parameters(spec: GameSpec) -> Json:
    """Each parameter with its default. An empty text leaves an option to the game."""
    options = {
        option.name: option.default if option.kind in ("flag", "number") else ""
        for option in spec.options
    }
    return {"players": spec.build().players, "edition": "", "max_steps": MAX_STEPS, **options}


def _game_type(game: Game) -> Any:
    kind, spec = pyspiel.GameType, game.spec
    hidden, alone = _has_secrets(game), len(sides(game)) == 1
    return kind(
        short_name=f"gemtable_{spec.name}",
        long_name=str(spec.title),
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kind.Information.IMPERFECT_INFORMATION
            if hidden
            else kind.Information.PERFECT_INFORMATION
        ),
        utility=kind.Utility.GENERAL_SUM if alone else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=spec.players[-1],
        min_num_players=spec.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(spec),
    )


def register(spec: GameSpec) -> str:
    """Register a game with OpenSpiel, and return its name there."""
    kind = _game_type(spec.build())
    # OpenSpiel lets go of its factories after Python has shut down. A class outlives that, where
    # a function would be freed with no interpreter left.
    factory = type(kind.short_name, (), {"__new__": lambda _, params: SpielGame(spec.name, params)})
    pyspiel.register_game(kind, factory)
    _LISTS[kind.short_name] = [option.name for option in spec.options if option.kind == "seats"]
    return str(kind.short_name)


def _taking_lone_seats(load_game: Callable[..., Any]) -> Callable[..., Any]:
    """`load_game`, for which `special=0` is a list of one seat.

    OpenSpiel gives each parameter one type, and refuses a number for a text before the game hears
    of it. Other games' parameters pass untouched.
    """

    @wraps(load_game)
    def load(name: Any, *rest: Any, **keywords: Any) -> Any:
        lists = _LISTS.get(name.partition("(")[0]) if isinstance(name, str) else None
        if not lists or keywords:
            return load_game(name, *rest, **keywords)
        given = dict(*rest) if rest else pyspiel.game_parameters_from_string(name)
        for key in lists:
            if whole_number(given.get(key)) is not None:
                given[key] = f"{given[key]};"
        return load_game(name if rest else given.pop("name"), given)

    return load


pyspiel.load_game = _taking_lone_seats(pyspiel.load_game)

NAMES = {name: register(find(name)) for name in names()}
"""Each game's name in OpenSpiel."""
