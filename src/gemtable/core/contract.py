# mypyc: compile
"""The contract between a game's rules and everything that plays them.

Callers use the checked methods (`actors`, `legal`, `chances`, `apply`, `text`, `parse`, ...). A game
supplies the unchecked ones below them; those that raise NotImplementedError are all it must write.
"""

import copy
import html
import operator
import unicodedata
from typing import Any, Final, SupportsIndex, cast

from mypy_extensions import i64, mypyc_attr

from gemtable.core.errors import BadNotation, BadSetup, IllegalAction
from gemtable.core.positions import Rollout, keys_for, redraw_for, symmetries_of
from gemtable.core.rng import Rng
from gemtable.core.spec import GameSpec, Setup, rebuild
from gemtable.core.symmetry import Symmetry
from gemtable.core.text import Json, Message
from gemtable.core.words import shown

CHANCE: Final = -1
"""The actor that rolls dice and draws from bags and decks."""
OVER: Final = -2
"""What `State.actor` gives once nobody acts."""
PUBLIC: Final = -3
"""What `State.secret` gives for an action that everybody sees."""

_COLOURS: Final = ("red", "blue", "green", "yellow")
_LONGEST_TEXT: Final = 1000


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game with its players, options and edition settled. It never changes, so it is shared."""

    def __init__(self, setup: Setup, actions: int, outcomes: int) -> None:
        """Seats' actions lie in `range(actions)`, and chance's in `range(outcomes)`."""
        self.spec: GameSpec = setup.spec
        self.name: str = setup.spec.name
        self.players: int = setup.players
        self.options: Json = setup.options
        self.edition: Json = setup.edition
        self.actions: int = actions
        self.outcomes: int = outcomes
        self._key: str = setup.key

    def start(self) -> "State":
        """The state before anything has happened."""
        raise NotImplementedError

    def components(self) -> Json:
        """What a client needs to draw this edition and that no action changes. Sent once."""
        return {}

    def colour(self, seat: int) -> str:
        """The seat's colour: red, blue, green or yellow."""
        return _COLOURS[seat % len(_COLOURS)]

    def side(self, seat: int) -> int:
        """The lowest seat of those that win together with this one."""
        return seat

    def playouts(self, count: int, seed: int = 0) -> int:
        """Play `count` games of uniformly random legal actions; returns the steps made."""
        rng = Rng(seed)
        first = self.start()
        steps: i64 = 0
        for _ in range(count):
            steps += first.copy().play_out(rng)
        return steps

    def symmetries(self) -> list[Symmetry]:
        """The game's symmetries, apart from the identity. Some hold only in some states."""
        return list(symmetries_of(self))

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild, (self.spec.package, self._key)

    def __repr__(self) -> str:
        options = "".join([f", {name}={value!r}" for name, value in self.options.items()])
        return f"gemtable.load({self.name!r}, players={self.players}{options})"


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A moment in a game. It is a deterministic machine: chance is an actor like the seats."""

    def __init__(self, game: Game) -> None:
        self.game = game

    # What callers use.

    def actors(self) -> tuple[int, ...]:
        """The seats that may act, or `(CHANCE,)`, or `()` when the game is over."""
        actor = self.actor()
        return () if actor == OVER else (int(actor),)

    def legal(self, actor: SupportsIndex) -> list[int]:
        """The actions that the actor may take now; none if it is not to act."""
        who = _number(actor)
        if not self._is_due(who):
            return []
        return [action for action, _ in self.odds()] if who == CHANCE else self.moves(who)

    def chances(self) -> list[tuple[int, float]]:
        """Chance's outcomes with their probabilities; none unless chance is due."""
        if self.actor() != CHANCE:
            return []
        odds = self.odds()
        total = sum([weight for _, weight in odds])
        return [(action, weight / total) for action, weight in odds]

    def why_not(self, actor: SupportsIndex, action: SupportsIndex) -> Message | None:
        """The reason that `apply` would refuse the action, or None if it is legal."""
        who, what = _number(actor), _number(action)
        if not self._is_due(who):
            return self._not_due(who)
        if not self._exists(who, what):
            return Message("core.no_action", action=shown(what))
        return self.refusal(who, what)

    def apply(self, actor: SupportsIndex, action: SupportsIndex) -> None:
        """Take an action, or raise IllegalAction, saying why, and change nothing."""
        reason = self.why_not(actor, action)
        if reason is not None:
            raise IllegalAction(reason)
        self.play(_number(actor), _number(action))

    def text(self, actor: SupportsIndex, action: SupportsIndex) -> str:
        """The action in the game's notation."""
        who, what = self._known(actor), _number(action)
        if not self._exists(who, what):
            raise IllegalAction(Message("core.no_action", action=shown(what)))
        return self.write(who, what)

    def parse(self, actor: SupportsIndex, text: str) -> int:
        """The action that a text names, in any case and spacing, or BadNotation."""
        words = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).lower().split()
        if not words or len(text) > _LONGEST_TEXT:
            raise BadNotation(Message("core.not_notation", text=shown(text)))
        return self.read(self._known(actor), words)

    def scores(self) -> list[int]:
        """A number for each seat, as things stand."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """The seats of the sides with the best total; none until the game is over."""
        if self.actor() != OVER:
            return []
        game = self.game
        totals: dict[int, int] = {}
        for seat, score in enumerate(self.scores()):
            totals[game.side(seat)] = totals.get(game.side(seat), 0) + score
        best = max(totals.values())
        return [seat for seat in range(game.players) if totals[game.side(seat)] == best]

    def view(self, seat: SupportsIndex | None) -> Json:
        """What a seat, or with None a spectator, may see, ready for JSON."""
        return self.show(None if seat is None else checked_seat(self.game, seat))

    def copy(self) -> "State":
        """An independent state that goes on exactly as this one would."""
        return _restore(self.game, self.save())

    def key(self) -> int:
        """A 128-bit digest of the position, secrets included, however it was reached.

        It is the same in every process. `seen_by(seat).key()` is that of what a seat knows.
        """
        return keys_for(self.game)(self)

    def rollouts(self, count: SupportsIndex = 1, seed: int = 0) -> list[Rollout]:
        """Finish `count` copies with uniformly random legal actions; returns how each ended."""
        rng = Rng(seed)
        ends: list[Rollout] = []
        for _ in range(_number(count)):
            end = self.copy()
            steps = end.play_out(rng)
            ends.append(Rollout(end.scores(), end.winners(), steps))
        return ends

    def symmetries(self) -> list[Symmetry]:
        """Those of the game's symmetries that hold here."""
        return [symmetry for symmetry in symmetries_of(self.game) if symmetry.holds(self)]

    def resample(self, seat: SupportsIndex, seed: int = 0) -> "State":
        """A state that the seat cannot tell from this one, with all that it cannot see drawn anew."""
        who, rng = checked_seat(self.game, seat), Rng(seed)
        seen, due, redraw = self.seen_by(who), self.actors(), redraw_for(self.game)
        if redraw is not None:
            redraw(seen, who, rng)
        # Whose secret actions `seen_by` took back, though all know that they are made.
        while behind := [actor for actor in seen.actors() if actor != who and actor not in due]:
            if seen.secret(behind[0]) == PUBLIC:
                break
            seen.play(behind[0], seen.sample(behind[0], rng))
        return seen

    # The rules. `actor` is due and `action` in range wherever one is passed, except in `write`.

    def actor(self) -> i64:
        """The first of `actors()`, or OVER."""
        raise NotImplementedError

    def may_act(self, seat: i64) -> bool:
        """Whether the seat is among `actors()`. Override both where seats act at once."""
        return self.actor() == seat

    def moves(self, seat: i64) -> list[int]:
        """The seat's legal actions: at least one, in a new list."""
        raise NotImplementedError

    def odds(self) -> list[tuple[int, int]]:
        """Chance's outcomes, each with a whole weight above 0."""
        raise NotImplementedError

    def refusal(self, actor: i64, action: i64) -> Message | None:
        """Why the action is illegal, in the game's words, or None exactly when it is legal."""
        if action in self.legal(actor):
            return None
        return Message("core.illegal", text=self.write(actor, action))

    def play(self, actor: i64, action: i64) -> None:
        """Take an action that is known to be legal."""
        raise NotImplementedError

    def sample(self, actor: i64, rng: Rng) -> i64:
        """A uniformly random legal action, or an outcome by its odds. Override it for speed."""
        if actor == CHANCE:
            return rng.pick(self.odds())
        moves = self.moves(actor)
        return moves[rng.below(len(moves))]

    def play_out(self, rng: Rng) -> i64:
        """Finish the game at random; returns the steps made."""
        steps: i64 = 0
        actor = self.actor()
        while actor != OVER:
            self.play(actor, self.sample(actor, rng))
            steps += 1
            actor = self.actor()
        return steps

    def write(self, actor: i64, action: i64) -> str:
        """The text of any action in range, legal or not."""
        raise NotImplementedError

    def read(self, actor: i64, words: list[str]) -> int:
        """The action that lower-case words name, legal or not; BadNotation if there is none."""
        text = " ".join(words)
        for action in range(self.game.outcomes if actor == CHANCE else self.game.actions):
            if self.write(actor, action) == text:
                return action
        raise BadNotation(Message("core.not_notation", text=shown(text)))

    def save(self) -> Any:
        """All that tells this state from others of its game, as plain values that it does not share."""
        return copy.deepcopy({name: value for name, value in vars(self).items() if name != "game"})

    def restore(self, saved: Any) -> None:
        """Turn a state fresh from `start` into the one that `save` described."""
        vars(self).update(saved)

    def census(self) -> dict[str, int]:
        """Each kind of component, counted wherever it lies. No action changes a count."""
        return {}

    # Secrets.

    def secret(self, actor: i64) -> i64:
        """The only seat that may see the actor's next action, or PUBLIC.

        Secret actions come in stretches, and all are revealed when the next action is public.
        """
        return PUBLIC

    def seen_by(self, seat: int | None) -> "State":
        """A playable copy that holds nothing hidden from the seat, or with None from a spectator.

        The seat's own legal actions, and what they do for it, are the same as in this state.
        """
        return self.copy()

    # What people read. None of it may depend on what is hidden from the seat.

    def show(self, seat: int | None) -> Json:
        """The game's own `view`."""
        raise NotImplementedError

    def diagram(self, seat: int | None) -> str:
        """The view as plain text for a terminal."""
        return "\n".join([f"{name}: {value}" for name, value in self.show(seat).items()])

    def prompt(self, seat: int) -> Message:
        """What a seat that may act is asked to do."""
        return Message("core.prompt")

    def preview(self, seat: int, action: int) -> Json:
        """What a client shows about a legal action before it is taken, beyond its text."""
        return {}

    def narrate(self, actor: int, action: int) -> list[Message]:
        """The log's lines for a legal action that is about to be taken, with what it leads to."""
        text = self.write(actor, action)
        if actor == CHANCE:
            return [Message("core.log.chance", text=text)]
        return [Message("core.log.seat", seat=actor, text=text)]

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        """The parts that add up to the seat's score."""
        return [(Message("core.points"), self.scores()[seat])]

    # What a live table asks.

    def commits(self, seat: int, action: int) -> bool:
        """Whether a legal action is final at once, since it calls for a roll or a draw of its own.

        Other actions can be taken back until the seat confirms its turn.
        """
        return False

    def racing(self) -> bool:
        """Whether this is the phase that the game's `Race` times."""
        return False

    # Plumbing.

    def _is_due(self, actor: int) -> bool:
        if actor == CHANCE:
            return self.actor() == CHANCE
        return 0 <= actor < self.game.players and self.may_act(actor)

    def _exists(self, actor: int, action: int) -> bool:
        return 0 <= action < (self.game.outcomes if actor == CHANCE else self.game.actions)

    def _known(self, actor: SupportsIndex) -> int:
        who = _number(actor)
        if not CHANCE <= who < self.game.players:
            raise IllegalAction(
                Message("core.no_seat", number=shown(who), players=self.game.players)
            )
        return who

    def _not_due(self, actor: int) -> Message:
        if not CHANCE <= actor < self.game.players:
            return Message("core.no_seat", number=shown(actor), players=self.game.players)
        if self.actor() == OVER:
            return Message("core.over")
        if self.actor() == CHANCE:
            return Message("core.chance_due")
        if actor == CHANCE:
            return Message("core.chance_not_due")
        return Message("core.not_your_turn", seat=actor)

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self.game, self.save())

    def __str__(self) -> str:
        return self.diagram(None)

    def _repr_html_(self) -> str:
        """A notebook's picture: the game's `picture.svg(state)` if it has one, else the diagram."""
        picture = self.game.spec.part("picture")
        if picture is None:
            return f"<pre>{html.escape(self.diagram(None))}</pre>"
        return str(picture.svg(self))


def checked_seat(game: Game, seat: SupportsIndex) -> int:
    """The seat as a plain number, or BadSetup if the game has no such seat."""
    who = _number(seat)
    if not 0 <= who < game.players:
        raise BadSetup(Message("core.no_seat", number=shown(who), players=game.players))
    return who


def _number(value: object) -> int:
    """NumPy's integers are welcome, and plain ones take the short way."""
    if isinstance(value, int):
        return value
    try:
        return operator.index(cast(SupportsIndex, value))
    except TypeError:
        raise IllegalAction(Message("core.not_a_number", value=shown(value))) from None


def _restore(game: Game, saved: Any) -> State:
    state = game.start()
    state.restore(saved)
    return state
