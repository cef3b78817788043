"""A record: one JSON file that replays a game with no seed and no other file."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gemtable.core import files
from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.errors import BadFile, BadSetup, IllegalAction
from gemtable.core.fields import Field
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import match, shown, whole_number

RECORD_FORMAT = 1


class Step(NamedTuple):
    """An event that is about to happen. `state` moves on with the replay, so copy it to keep it."""

    state: State
    actor: int
    action: int


class Record:
    """A game, finished or not, as its events: `(actor, text)`, with chance's outcomes among them."""

    def __init__(
        self,
        game: Game,
        events: Iterable[tuple[int, str]] = (),
        names: Iterable[str] = (),
        meta: Json | None = None,
        source: str = "record",
    ) -> None:
        """`names` are the players', and `meta` is free for notes such as a date; both may be empty."""
        self.game = game
        self.events = list(events)
        self.names = list(names)
        self.meta = meta or {}
        self.source = source

    def play(self, state: State, actor: int, action: int) -> None:
        """Apply an action to the state that this record has reached, and write it down."""
        text = state.text(actor, action)
        state.apply(actor, action)
        self.events.append((int(actor), text))

    def steps(self, state: State | None = None) -> Iterator[Step]:
        """Replay on `state`, fresh from `start`. A bad event raises BadFile with its number."""
        state = state or self.game.start()
        for number, (actor, text) in enumerate(self.events, 1):
            try:
                action = state.parse(actor, text)
                reason = state.why_not(actor, action)
            except IllegalAction as error:
                reason = error.message
            if reason is not None:
                cause = Message("core.record.event", number=number, text=shown(text), cause=reason)
                raise files.refuse(self.source, cause)
            yield Step(state, actor, action)
            state.play(actor, action)

    def replay(self) -> State:
        """The state after the last event."""
        state = self.game.start()
        for _ in self.steps(state):
            pass
        return state

    def to_json(self) -> Json:
        game = self.game
        notes = {"names": self.names, "meta": self.meta}
        return {
            "format": RECORD_FORMAT,
            "game": game.name,
            "rules": game.spec.rules,
            "players": game.players,
            **{key: value for key, value in notes.items() if value},
            "options": game.options,
            "edition": game.edition,
            "events": [[actor, text] for actor, text in self.events],
        }

    def dumps(self) -> str:
        """The file's text, with an event a line."""
        data = self.to_json()
        events = ",\n".join(f"  {_compact(event)}" for event in data.pop("events"))
        head = "".join(f" {_compact(key)}: {_compact(value)},\n" for key, value in data.items())
        return f'{{\n{head} "events": [\n{events}\n ]\n}}\n'

    @classmethod
    def loads(cls, text: str, source: str, find: Callable[[str], GameSpec]) -> "Record":
        """Read and check a record's text. `find` gives the spec for a game's name."""
        root = Field.root(_parse(text, source), source)
        root.version("format", RECORD_FORMAT)
        name = root["game"].text()
        root.raise_problems(guess=False)
        try:
            spec = find(name)
            game = _read_game(root, spec, source)
        except BadSetup as error:
            raise files.refuse(source, error.message) from None
        names = [item.text() for item in root["names"].items(0, game.players)]
        meta = root["meta"].table()
        events = root["events"]
        if not isinstance(events.value, list):
            events.report(Message("core.want_list" if events.present else "core.missing"))
        root.finish()
        read = [_event(event, number, source) for number, event in enumerate(events.value, 1)]
        record = cls(game, read, names, meta, source)
        record.events = [(actor, state.write(actor, what)) for state, actor, what in record.steps()]
        return record


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _parse(text: str, source: str) -> Json:
    """Damage within the events is reported with the number of the event that it spoils."""
    if text.strip() and not text.lstrip().startswith("{"):
        raise files.refuse(source, Message("core.record.not_json"))
    try:
        return files.parse_data(text, source)
    except BadFile as error:
        fault = error.__cause__
        start = re.search(r'"events"\s*:\s*\[', text, re.IGNORECASE)
        if not isinstance(fault, json.JSONDecodeError) or not start or fault.pos < start.end():
            raise
        whole = len(re.findall(r'"\s*\]', text[start.end() : fault.pos]))
        cut_short = not text.rstrip().endswith("}")
        key = "core.record.cut" if cut_short else "core.record.damaged"
        cause = Message(key, number=whole + 1, line=fault.lineno, why=fault.msg)
        raise files.refuse(source, cause) from None


def _read_game(root: Field, spec: GameSpec, source: str) -> Game:
    root.version("rules", spec.rules)
    players = root["players"].integer(spec.players[0], spec.players[-1])
    options, edition = root["options"].table(), root["edition"].table()
    if not root["edition"].present:
        root["edition"].report(Message("core.missing"))
    root.raise_problems()
    return spec.build(players, edition, options, f"{source}: edition")


def _event(event: object, number: int, source: str) -> tuple[int, str]:
    if isinstance(event, list) and len(event) == 2 and isinstance(event[1], str):
        actor = CHANCE if match(event[0], ["chance"]) else whole_number(event[0])
        if actor is not None:
            return actor, event[1]
    raise files.refuse(source, Message("core.record.shape", number=number))
