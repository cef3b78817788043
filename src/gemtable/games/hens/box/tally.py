"""A finished egg: its decorations, and the gems beside it."""

import re
from collections import Counter
from typing import NamedTuple

from gemtable.core.fields import Field
from gemtable.core.tally import Line, Numbered, Result, Tally, added
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.games.hens.edition import Edition
from gemtable.games.hens.rules.constants import GEMS, LARGEST_DECORATION, PINK, SMALLEST_DECORATION
from gemtable.games.hens.rules.heap import heap_of
from gemtable.games.hens.rules.scoring import ScoreTable

KEYS = ("unused",)
LISTS = ("unused",)

_MOST_DECORATIONS = 100
_OTHER_NAMES = {"fire_opal": "opal", "orange_fire_opal": "opal", "imperfection": "pink"}
_OPAL = re.compile(r"(?i)\b(?:orange )?fire opal\b")
"""The one name of several words, which a list in a text would split."""


class _Decoration(NamedTuple):
    size: int
    gems: list[int]


class _Egg(NamedTuple):
    decorations: list[_Decoration]
    unused: list[int]


def _decorations(cells: list[tuple[int, str]]) -> Json:
    return {"decorations": [{"size": size, "gems": gems} for size, gems in cells]}


NUMBERED = Numbered("size", _decorations, repeats=True, headings=("gems",))


def score(tally: Tally) -> Result:
    edition: Edition = tally.components
    eggs = [_read(player) for player in tally.players]
    _check_bag(tally.root, eggs, edition)
    table = ScoreTable(edition, tally.options["pink_penalty"], tally.options["incomplete"])
    # The built-in egg is a stand-in, so a real one that differs from it is no mistake.
    notes = [
        Message("hens.tally.other_egg", seat=seat, sizes=list(edition.egg))
        for seat, egg in enumerate(eggs)
        if Counter(decoration.size for decoration in egg.decorations) - Counter(edition.egg)
    ]
    return Result([_lines(table, egg) for egg in eggs], notes)


def _name(gem: int) -> Message:
    return Message(f"hens.gem.{GEMS[gem]}")


def _read(player: Field) -> _Egg:
    decorations = [
        _decoration(entry) for entry in player["decorations"].items(0, _MOST_DECORATIONS)
    ]
    return _Egg(decorations, _gems(player["unused"]))


def _gems(field: Field) -> list[int]:
    before = field.problem_count
    if isinstance(field.value, str):
        field.value = _OPAL.sub("opal", field.value)
    gems = [
        GEMS.index(_OTHER_NAMES.get(fold(str(entry.value))) or entry.choice(GEMS))
        for entry in field.words()
    ]
    return gems if field.problem_count == before else []


def _decoration(field: Field) -> _Decoration:
    before = field.problem_count
    size = field["size"].integer(SMALLEST_DECORATION, LARGEST_DECORATION)
    gems = _gems(field["gems"])
    types = sorted(set(gems) - {PINK})
    if field.problem_count == before:
        if len(gems) > size:
            field.report(Message("hens.tally.overfull", size=size, found=len(gems)))
        if len(types) > 1:
            field.report(Message("hens.tally.mixed", first=_name(types[0]), second=_name(types[1])))
    return _Decoration(size, gems if field.problem_count == before else [])


def _check_bag(root: Field, eggs: list[_Egg], edition: Edition) -> None:
    held = Counter(gem for egg in eggs for gem in egg.unused)
    held.update(gem for egg in eggs for decoration in egg.decorations for gem in decoration.gems)
    for gem, found in sorted(held.items()):
        if found > (limit := edition.gems[gem].pieces):
            root.report(Message("hens.tally.bag", gem=_name(gem), limit=limit, found=found))


def _lines(table: ScoreTable, egg: _Egg) -> list[Line]:
    lines = [_line(table, number, entry) for number, entry in enumerate(egg.decorations, 1)]
    for gem, count in sorted(Counter(egg.unused).items()):
        label = Message("hens.tally.unused", gem=_name(gem))
        working = f"{count} × {added([table.unused_gem(gem)])}"
        lines.append(Line(f"unused_{GEMS[gem]}", label, count * table.unused_gem(gem), working))
    return lines


def _line(table: ScoreTable, number: int, decoration: _Decoration) -> Line:
    size, gems = decoration
    heap = heap_of(gems)
    state = "complete" if len(gems) == size else "incomplete" if gems else "empty"
    gem = _name(min(gems, default=PINK))
    label = Message(f"hens.tally.{state}", gem=gem, size=size, found=len(gems))
    terms = [table.before_penalty(size, heap), table.penalty(size, heap)]
    working = Message("hens.tally.pinks", sum=added(terms), count=gems.count(PINK))
    return Line(f"decoration_{number}", label, sum(terms), working if terms[1] else "")
