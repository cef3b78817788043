"""What a game's package declares about itself, and how that becomes a `Game`."""

import importlib
import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from gemtable.core import files
from gemtable.core.errors import BadSetup
from gemtable.core.fields import Field
from gemtable.core.options import Option, settle
from gemtable.core.text import Json, Message, add_catalogue
from gemtable.core.variations import merged
from gemtable.core.words import shown, whole_number

if TYPE_CHECKING:
    from gemtable.core.contract import Game

EDITION_FORMAT = 1

_PART_PLACES = {
    "phrases": "show.phrases",
    "picture": "show.picture",
    "tensor": "show.tensor",
    "tensor_writer": "show.tensor_writer",
    "key": "show.key",
    "schema": "show.schema",
    "symmetries": "show.symmetries",
    "resampling": "show.resampling",
    "strategy": "bot.strategy",
    "weights": "bot.weights",
    "pupil": "bot.pupil",
    "paper": "box.paper",
    "paper_form": "box.form",
    "tally": "box.tally",
}
"""Where a game with folders keeps each part."""

EditionSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | None
"""A file's path, an edition's data, a built-in edition's name, or None for the standard one."""


class Race(NamedTuple):
    """A phase in which all seats act at once against a clock, while `State.racing()` holds.

    The rules know no clock: they cap how often `paced` may be taken, and a timed table raises the
    cap to what its clock allows.
    """

    seconds: float
    paced: str
    """The text of the action that takes time."""
    pace: float
    """The seconds that it takes."""
    cap: str
    """The number option that limits it."""
    stop: str
    """The text of the action that a seat takes when its time is up."""


class GameSpec:
    """A game's package holds one as `SPEC`, and beside it:

    - `edition.py` with `read(root: Field)`, which checks an edition and returns it as typed values;
    - `game.py` with `build(setup: Setup) -> Game`;
    - `editions/standard.toml` and `messages/en.json`;
    - optional parts, such as `bot/strategy.py` or a flat `strategy.py`, which `part` finds.
    """

    def __init__(
        self,
        *,
        name: str,
        package: str,
        rules: int,
        players: range,
        options: tuple[Option, ...] = (),
        race: Race | None = None,
        first_seat_opens: bool = False,
        one_view: bool = False,
        suggested: str = "standard",
    ) -> None:
        """`rules` is the version that records carry; it rises when old records would play otherwise.

        With `first_seat_opens`, a series at a table moves everybody up a seat after each game.
        With `one_view`, all seats and spectators get the same view, so a table builds it once.
        `suggested` is the built-in edition that the browser's forms begin with.
        """
        self.name = name
        self.package = package
        self.rules = rules
        self.players = players
        self.options = options
        self.race = race
        self.first_seat_opens = first_seat_opens
        self.one_view = one_view
        self.suggested = suggested
        self.folder = Path(importlib.import_module(package).__path__[0])
        self.standard_edition = self.folder / "editions" / "standard.toml"
        add_catalogue(name, self.folder / "messages")

    @property
    def title(self) -> Message:
        return Message(f"{self.name}.title")

    def part(self, name: str) -> ModuleType | None:
        """The package's optional part of that name, in its folder or as a flat file."""
        for place in (_PART_PLACES.get(name, name), name):
            module = f"{self.package}.{place}"
            try:
                return importlib.import_module(module)
            except ModuleNotFoundError as error:
                if error.name not in (module, module.rpartition(".")[0]):
                    raise
        return None

    def read_edition(self, edition: EditionSource = None, source: str = "edition") -> Json:
        """An edition's checked data, or BadFile. `source` is what errors call one given as data."""
        if edition is None:
            text = _standard_edition(self)
        elif isinstance(edition, Mapping):
            text = json.dumps(self._on_its_base(files.tidy(edition, source), source))
        else:
            source = os.fspath(edition)
            text = json.dumps(self._on_its_base(files.read_data(self._path(source)), source))
        _components(self, text, source)
        data: Json = json.loads(text)
        return data

    def standard_components(self) -> Any:
        """`components` of the standard edition."""
        return _components(self, _standard_edition(self), "edition")

    def plain(self, edition: Json) -> Json:
        """A checked edition in one spelling, however it was typed, if the game has a `form`."""
        module = self.part("paper_form")
        if module is None:
            return edition
        head = {"format": EDITION_FORMAT, "game": self.name, "name": str(edition.get("name") or "")}
        values: Json = module.form(self.components(edition))
        return head | values

    def editions(self) -> list[str]:
        """The names of the built-in ones, `standard` first."""
        names = sorted(path.stem for path in self.standard_edition.parent.glob("*.toml"))
        return sorted(names, key=lambda name: name != "standard")

    def built_in(self, name: str) -> Json:
        """The data of one of `editions`."""
        data: Json = json.loads(_built_in(self, name))
        return data

    def is_built_in(self, edition: Json) -> bool:
        return edition in _all_built_in(self)

    def _path(self, source: str) -> str | Path:
        is_built_in = source in self.editions() and not os.path.lexists(source)
        return self.standard_edition.with_stem(source) if is_built_in else source

    def _on_its_base(self, data: Json, source: str) -> Json:
        """With `base`, a file holds only its differences from that built-in edition."""
        if "networks" in data and isinstance(data.get("edition"), dict):
            data = data["edition"]  # a file of weights
        if "base" not in data:
            return data
        root = Field.root(data, source)
        root.game(self.name)
        name = root["base"].choice(self.editions())
        root.raise_problems(guess=False)
        whole = merged(files.read_data(self.standard_edition.with_stem(name)) | {"name": ""}, data)
        del whole["base"]
        return whole

    def components(self, edition: Json) -> Any:
        """What the game's `edition.read` makes of data that `read_edition` returned."""
        return _components(self, json.dumps(edition), "edition")

    def build(
        self,
        players: object = None,
        edition: EditionSource = None,
        options: Mapping[str, object] | None = None,
        source: str = "edition",
    ) -> "Game":
        """The game for that table. With `players` None, it is for two if the game allows."""
        low, high = self.players[0], self.players[-1]
        count = min(max(2, low), high) if players is None else whole_number(players)
        if count is None or count not in self.players:
            given = shown(players)
            raise BadSetup(
                Message("core.players", game=self.title, low=low, high=high, value=given)
            )
        data = self.read_edition(edition, source)
        values = settle(self.options, options or {}, count, data)
        return rebuild(self.package, json.dumps([count, values, data]))


class Setup(NamedTuple):
    """All that a game is built from, already checked."""

    spec: GameSpec
    players: int
    options: Json
    edition: Json
    components: Any
    """What the game's `edition.read` returned. Games of one edition share it."""
    key: str


@lru_cache(maxsize=64)
def rebuild(package: str, key: str) -> "Game":
    """The game that a `Setup.key` describes. Pickles name this function."""
    spec: GameSpec = importlib.import_module(package).SPEC
    players, options, edition = json.loads(key)
    components = _components(spec, json.dumps(edition), "edition")
    setup = Setup(spec, players, options, edition, components, key)
    game: Game = importlib.import_module(f"{package}.game").build(setup)
    return game


@lru_cache(maxsize=16)
def _standard_edition(spec: GameSpec) -> str:
    return json.dumps(files.read_data(spec.standard_edition))


@lru_cache(maxsize=32)
def _built_in(spec: GameSpec, name: str) -> str:
    return json.dumps(spec.read_edition(spec.standard_edition.with_stem(name)))


@lru_cache(maxsize=16)
def _all_built_in(spec: GameSpec) -> list[Json]:
    return [spec.built_in(name) for name in spec.editions()]


@lru_cache(maxsize=32)
def _components(spec: GameSpec, text: str, source: str) -> object:
    root = Field.root(json.loads(text), source)
    root.version("format", EDITION_FORMAT)
    root.game(spec.name)
    if "events" in root.value:
        root.report(Message("core.record.not_edition"))
    root.raise_problems(guess=False)
    root["name"].text(default="")
    components = importlib.import_module(f"{spec.package}.edition").read(root)
    root.finish()
    return components
