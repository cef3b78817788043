# mypyc: compile
"""The game at a table: its state, each seat's draft and version, and the log with its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from gemtable.core.contract import CHANCE, OVER, PUBLIC, Game, State
from gemtable.core.errors import IllegalAction
from gemtable.core.text import Json
from gemtable.table import views
from gemtable.table.annals import Former, StandIn
from gemtable.table.encoding import dumps, loads

LOG_KEPT = 200


@dataclass(slots=True)
class Draft:
    """Actions that their seat can still take back, played on what that seat may see."""

    texts: list[str] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    state: State | None = None
    """None when it must be played afresh."""


class Trial(NamedTuple):
    """What some actions would do."""

    texts: list[str]
    commits: bool
    ends_turn: bool


@mypyc_attr(allow_interpreted_subclasses=True)
class Play:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.start()
        self.actors = self.state.actors()
        self.drafts: dict[int, Draft] = {}
        self.log: list[str] = []
        """The latest public entries, each as JSON."""
        self.public = 0
        """How many events everybody may see."""
        self.reveals = 0
        self.retellings = 0
        """How often entries that were already in the log have been reworded."""
        self.public_view = views.PublicView()
        self._checked: tuple[int, int, list[str], list[int]] | None = None
        """The latest trial on no draft: its seat, the events before it, its texts and actions."""
        self._hidden: list[str] = []
        self._hidden_for: dict[int, list[str]] = {}
        self._offsets = [0] * game.players

    @property
    def over(self) -> bool:
        return not self.actors

    @property
    def events(self) -> int:
        """How many there have been, secret ones included."""
        return self.public + len(self._hidden)

    def version(self, seat: int) -> int:
        """Rises with all that the seat does or sees, except the moves of seats acting beside it."""
        return self.public + self._offsets[seat]

    def position(self, seat: int | None) -> State:
        """The state with the seat's draft played. It may hold secrets, and must not be changed."""
        draft = None if seat is None else self.drafts.get(seat)
        if seat is None or draft is None:
            return self.state
        if draft.state is None:
            draft.state = self.state.seen_by(seat)
            for text in draft.texts:
                draft.state.play(seat, legal_action(draft.state, seat, text))
        return draft.state

    def seen(self, seat: int | None) -> State:
        """The same, with nothing that is hidden from the seat."""
        if self._hidden and seat not in self.drafts:
            return self.state.seen_by(seat)
        return self.position(seat)

    def view(self, seat: int | None) -> views.Fields:
        """What the seat sees, with its draft played."""
        if seat is None or (self.game.spec.one_view and seat not in self.drafts):
            return self.public_view.at(self.state, self.events)
        return views.written(self.position(seat), seat)

    def drafted(self, seat: int) -> list[str]:
        return self.drafts[seat].texts if seat in self.drafts else []

    def awaits_confirm(self, seat: int) -> bool:
        return seat in self.drafts and seat not in self.position(seat).actors()

    def pending(self, seat: int) -> list[str]:
        """The log entries that only this seat has seen."""
        secrets = self._hidden_for.get(seat, [])
        return secrets + self.drafts[seat].entries if seat in self.drafts else list(secrets)

    def try_out(self, seat: int, texts: Sequence[str]) -> Trial:
        """Check actions after the seat's draft, or raise IllegalAction. Nothing changes."""
        state = self.position(seat).seen_by(seat)
        written, actions, commits = [], [], False
        for text in texts:
            action = legal_action(state, seat, text)
            written.append(state.write(seat, action))
            actions.append(action)
            commits = commits or state.commits(seat, action)
            state.play(seat, action)
        self._checked = None if seat in self.drafts else (seat, self.events, written, actions)
        return Trial(written, commits, seat not in state.actors())

    def draft(self, seat: int, texts: Sequence[str]) -> None:
        draft = self.drafts.setdefault(seat, Draft())
        state = self.position(seat)
        for text in texts:
            action = legal_action(state, seat, text)
            draft.texts.append(text)
            draft.entries.append(_written(log_entry(state, seat, action, text), seat))
            state.play(seat, action)
        self._offsets[seat] += 1

    def undo(self, seat: int, count: int) -> None:
        draft = self.drafts[seat]
        del draft.texts[-count:], draft.entries[-count:]
        draft.state = None
        if not draft.texts:
            del self.drafts[seat]
        self._offsets[seat] += 1

    def commit(self, seat: int, texts: Sequence[str], stand_in: StandIn | None = None) -> None:
        """Make actions final. They begin with the seat's draft; the last may be a stand-in's."""
        drafted = len(self.drafts.pop(seat).texts) if seat in self.drafts else 0
        checked, self._checked = self._checked, None
        known = checked[3] if checked and checked[:3] == (seat, self.events, texts) else None
        for number, text in enumerate(texts):
            action = known[number] if known else legal_action(self.state, seat, text)
            last = number == len(texts) - 1
            self._take(seat, action, text, number < drafted, stand_in if last else None)

    def take(
        self, actor: int, text: str, seen: bool = False, stand_in: StandIn | None = None
    ) -> None:
        """One event. `seen` says that its seat has had it in a draft."""
        self._take(actor, legal_action(self.state, actor, text), text, seen, stand_in)

    def _take(
        self, actor: int, action: int, text: str, seen: bool, stand_in: StandIn | None
    ) -> None:
        state = self.state
        entry = log_entry(state, actor, action, text)
        if stand_in:
            entry = stand_in.tell(entry)
        confidant = state.secret(actor)
        if confidant == PUBLIC:
            self._reveal()
            self.log.append(_written(entry, actor if seen else None))
            self.public += 1
            for seat in self.actors:
                if seat != actor:
                    self._offsets[seat] -= 1
        else:
            written = _written(entry, confidant)
            self._hidden.append(written)
            self._hidden_for.setdefault(confidant, []).append(written)
            self._offsets[confidant] += 1
        state.play(actor, action)
        self.actors = state.actors()
        for draft in self.drafts.values():
            draft.state = None
        if self._hidden and next_is_public(state):
            self._reveal()
        if self.over:
            self.drafts.clear()

    @property
    def chance_due(self) -> bool:
        return self.actors == (CHANCE,)

    def _reveal(self) -> None:
        if self._hidden:
            self.log += self._hidden
            self.public += len(self._hidden)
            self.reveals += 1
            self._hidden, self._hidden_for = [], {}

    def retell(self, former: Former) -> None:
        """A seat has changed hands, and all that has happened keeps the name that it had."""
        del self.log[:-LOG_KEPT]
        for written in (self.log, self._hidden, *self._hidden_for.values()):
            written[:] = [dumps(former.tell(loads(entry))) for entry in written]
        self.retellings += 1

    def forget_old_log(self) -> None:
        """Call once every viewer is up to date. The journal keeps the whole game."""
        del self.log[:-LOG_KEPT]


def legal_action(state: State, actor: int, text: str) -> int:
    """The action that a text names, or IllegalAction."""
    action = state.parse(actor, text)
    reason = state.why_not(actor, action)
    if reason is not None:
        raise IllegalAction(reason)
    return action


def next_is_public(state: State) -> bool:
    actor = state.actor()
    return actor == OVER or state.secret(actor) == PUBLIC


def log_entry(state: State, actor: int, action: int, text: str) -> Json:
    """What the log says of an action that is about to be taken."""
    lines = [line.to_json() for line in state.narrate(actor, action)]
    return {"actor": actor, "text": text, "lines": lines}


def score_parts(state: State, seat: int) -> list[Json]:
    return [{"label": label.to_json(), "points": points} for label, points in state.breakdown(seat)]


def _written(entry: Json, early: int | None) -> str:
    if early is not None:
        entry["early"] = early
    return dumps(entry)
