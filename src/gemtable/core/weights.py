"""Which weights `expert` uses at a table.

A game's optional part `weights` has `needs(game)`, which lists the table's networks.
"""

import importlib
import itertools
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from gemtable.core import files, weight_files
from gemtable.core.contract import Game
from gemtable.core.network import Sizes, Weights
from gemtable.core.options import changed
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.variations import told
from gemtable.core.weight_files import WeightFile
from gemtable.core.words import fold, shown

Origin: TypeAlias = Literal["none", "carried", "shipped", "trained"]
_Made = TypeVar("_Made")

_ORIGINS: tuple[Origin, ...] = ("none", "carried", "shipped", "trained")
_RECENT = 6
"""So many of the user's latest trainings may lend their weights to another edition."""
_FEW = 4
"""They do if it differs in no more places than this."""


class Need(NamedTuple):
    """One network of a table."""

    key: str
    sizes: Sizes
    title: str = ""
    """What people call it, where the table's player count does not say."""
    carries: bool = True
    """Whether the edition is enough like the built-in ones for their weights to serve."""
    adapt: Callable[[WeightFile], Weights | None] | None = None
    """Makes it from another edition's file. Without this, the network of the same key is taken."""
    varied: bool = False
    """Whether those that were trained on many editions serve, where no others do."""

    def taken_from(self, other: WeightFile) -> Weights | None:
        return self.adapt(other) if self.adapt else other.networks.get(self.key)

    def fits(self, weights: Weights) -> bool:
        sizes = {name: (len(rows), len(rows[0])) for name, rows in weights.items()}
        return sizes == self.sizes and min(weights.get("spreads", [[1.0]])[0]) > 0


class Found(NamedTuple):
    origin: Origin
    weights: Weights | None = None


def shift(one: Sequence[float], other: Sequence[float]) -> float:
    """From 0 to 1, the share of the whole that lies elsewhere in the one list than in the other."""
    wholes = [sum(map(abs, numbers)) or 1 for numbers in (one, other)]
    pairs = itertools.zip_longest(one, other, fillvalue=0)
    return sum(abs(a / wholes[0] - b / wholes[1]) for a, b in pairs) / 2


def learning_part(spec: GameSpec, name: str) -> ModuleType:
    """The game's `weights` or `pupil`, or for a game without them the ones that suit any game."""
    return spec.part(name) or importlib.import_module("gemtable.learning.general")


def needs_of(game: Game) -> list[Need]:
    needs: list[Need] = learning_part(game.spec, "weights").needs(game)
    return needs


def full_key(game: Game, need: Need) -> str:
    """With the options that change how the game plays."""
    cap = game.spec.race.cap if game.spec.race else None
    chosen = [
        f"{option.name}={game.options[option.name]}"
        for option in changed(game.spec.options, game.options, game.edition)
        if option.kind != "seats" and not callable(option.choices) and option.name != cap
    ]
    return " ".join([need.key, *chosen])


def find(game: Game, need: Need) -> Found:
    """Those trained for this edition, or else shipped for it, or else carried over from another."""
    path = weight_files.trained_path(game.spec, game.edition)
    if path.exists():
        own = weight_files.read(game.spec, path)
        for key in (full_key(game, need), need.key):
            if key in own.networks:
                return Found("trained", checked(own, key, need))
    for origin, other in _lenders(game, need):
        weights = need.taken_from(other)
        if weights is not None and need.fits(weights):
            return Found(origin, weights)
    return Found("none")


def checked(file: WeightFile, key: str, need: Need) -> Weights:
    if not need.fits(file.networks[key]):
        raise files.refuse(file.source, Message("core.weights.sizes", name=shown(key)))
    return file.networks[key]


def shipped(game: Game, need: Need) -> Weights | None:
    """The nearest built-in edition's weights, even if they would not serve as they are."""
    offers = (need.taken_from(other) for _, other in _shipped(game))
    return next((one for one in offers if one is not None and need.fits(one)), None)


def _lenders(game: Game, need: Need) -> Iterator[tuple[Origin, WeightFile]]:
    built_in = _shipped(game)
    if built_in and built_in[0][0] == 0:
        yield "shipped", built_in[0][1]
        return
    recent = _by_distance(game, weight_files.trained_paths(game.spec)[:_RECENT])
    near = [(distance, other) for distance, other in recent if distance <= _FEW]
    for _, other in sorted([*(built_in if need.carries else []), *near], key=lambda pair: pair[0]):
        yield "carried", other
    if need.varied:
        yield "carried", weight_files.read(game.spec, weight_files.varied_path(game.spec))


@lru_cache(maxsize=32)
def _shipped(game: Game) -> list[tuple[int, WeightFile]]:
    return _by_distance(game, weight_files.shipped_paths(game.spec))


def _by_distance(game: Game, paths: list[Path]) -> list[tuple[int, WeightFile]]:
    """The files, each with the number of places in which its edition differs; the nearest first."""
    own = weight_files.contents(game.spec, game.edition)

    def distance(other: WeightFile) -> int:
        theirs = weight_files.contents(game.spec, other.edition)
        return 0 if theirs == own else max(1, len(list(told(theirs, own))))

    others = [weight_files.read(game.spec, path) for path in paths]
    return sorted([(distance(other), other) for other in others], key=lambda pair: pair[0])


def chosen(game: Game, need: Need, given: Mapping[str, Weights | None]) -> Weights | None:
    """`given` takes the place of what would be found, by key."""
    return given[need.key] if need.key in given else find(game, need).weights


def prepared(make: Callable[..., _Made], owner: Hashable, weights: Weights | None) -> _Made:
    """`make(owner, weights)`, for tables that take long to make. An owner's latest three are kept."""
    known: list[tuple[Weights | None, _Made]] = _prepared(make, owner)
    for kept, made in known:
        if kept == weights:
            return made
    known[:] = [(weights, made := make(owner, weights)), *known[:2]]
    return made


@lru_cache(maxsize=48)
def _prepared(make: object, owner: Hashable) -> list[Any]:
    return []


def origin_of(game: Game) -> Origin:
    """Of the network that suits the table least."""
    return min((find(game, need).origin for need in needs_of(game)), key=_ORIGINS.index)


def described(game: Game) -> Message:
    """A sentence on what `expert` judges by at this table."""
    return Message(f"core.weights.{origin_of(game)}")


def title_of(game: Game, need: Need) -> Message | str:
    return need.title or Message("core.weights.players", count=game.players)


def tables(
    spec: GameSpec, counts: Sequence[int], edition: Json, options: Mapping[str, object]
) -> Iterator[Game]:
    """Those player counts, with each part of the edition that no option chooses, such as a sheet."""
    given = set(map(fold, options))
    free = [one for one in spec.options if callable(one.choices) and one.name not in given]
    for count, *names in itertools.product(counts, *(one.choices_in(edition) for one in free)):
        parts = {one.name: name for one, name in zip(free, names, strict=True)}
        yield spec.build(count, edition, {**options, **parts})


def tables_by_network(spec: GameSpec, edition: Json) -> dict[str, Game]:
    """By title, a table for each network that up to four players need."""
    counts = (
        spec.players[:1] if any(o.kind == "per_seat" for o in spec.options) else spec.players[:3]
    )
    return {
        str(title_of(game, needs_of(game)[0])): game for game in tables(spec, counts, edition, {})
    }
