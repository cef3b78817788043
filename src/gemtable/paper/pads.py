"""Scoring a game that was played on a real table, from its tally."""

import re
from collections.abc import Mapping
from types import ModuleType
from typing import NamedTuple

from gemtable.core import files, spreadsheets
from gemtable.core.errors import BadFile, BadSetup
from gemtable.core.fields import Field
from gemtable.core.names import distinct
from gemtable.core.options import settle
from gemtable.core.spec import EditionSource, GameSpec
from gemtable.core.tally import TALLY_FORMAT, Line, Result, Tally
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.paper import tally_csv

_MOST_ON_A_PAD = 1000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
"""What a terminal would obey."""


class Scored(NamedTuple):
    game: str
    names: list[str]
    """As given, and numbered where two are alike; a player without one has an empty name."""
    result: Result
    listed: bool
    """Whether the tally has a list of `players`, rather than being one player's."""

    def shown_names(self, language: str = "en") -> list[str]:
        return distinct(
            name or Message("paper.player", number=number).render(language=language)
            for number, name in enumerate(self.names, 1)
        )

    def to_json(self) -> Json:
        """`total` and `parts`: one player's, or lists with an entry for each of `players`."""
        result = self.result
        totals = result.totals()
        parts = [{line.key: line.points for line in lines} for lines in result.lines]
        data: Json = {"game": self.game}
        if self.listed:
            data |= {"total": totals, "parts": parts, "names": self.names}
            data["winners"] = result.winners()
        else:
            data |= {"total": totals[0], "parts": parts[0]}
            data |= {"name": self.names[0]} if self.names[0] else {}
        if result.sides:
            data["teams"] = [
                {"seats": list(side), "total": sum(totals[seat] for seat in side)}
                for side in result.sides
            ]
        if result.notes:
            data["notes"] = [note.render(self.shown_names()) for note in result.notes]
        return data | (result.more or {})

    def to_csv(self) -> str:
        """A row for each player, with the parts of the score and the total."""
        keys = list(dict.fromkeys(line.key for lines in self.result.lines for line in lines))
        rows: list[list[object]] = [["name", *keys, "total"]]
        for name, lines in zip(self.shown_names(), self.result.lines, strict=True):
            points = {line.key: line.points for line in lines}
            rows.append([name, *(points.get(key, 0) for key in keys), sum(points.values())])
        return spreadsheets.csv_text(rows)


def line_json(line: Line) -> Json:
    working = line.working.to_json() if isinstance(line.working, Message) else line.working
    return {
        "key": line.key,
        "label": line.label.to_json(),
        "points": line.points,
        "working": working,
    }


def parse(spec: GameSpec, text: str, source: str) -> Json:
    """The data of a tally's text, which is TOML, JSON or CSV."""
    module = _tally_module(spec)
    if not text.strip() or not spreadsheets.looks_like_csv(text, source):
        return files.parse_data(text, source)
    if not hasattr(module, "KEYS"):
        raise files.refuse(source, Message("paper.csv.not_for", game=spec.title))
    more = getattr(module, "NUMBERED", None), getattr(module, "SHARED", ())
    return files.tidy(tally_csv.read(text, source, module.KEYS, module.LISTS, *more), source)


def score(
    spec: GameSpec,
    data: Json,
    source: str = "tally",
    edition: EditionSource = None,
    options: Mapping[str, object] | None = None,
) -> Scored:
    """Score a tally's tidy data, or raise BadFile. `options` win over those in the tally."""
    root = Field.root(_with_tables(data), source)
    scored = _score(spec, root, edition, options or {})
    root.finish()
    return scored


def score_what_can_be(
    spec: GameSpec, data: Json, edition: EditionSource = None
) -> tuple[Scored, tuple[Message, ...]]:
    """The scores, and the mistakes among the entries. A player who has one is not scored rightly."""
    root = Field.root(_with_tables(data), "tally", _MOST_ON_A_PAD)
    scored = _score(spec, root, edition, {})
    try:
        root.finish()
    except BadFile as error:
        return scored, error.problems
    return scored, ()


def _score(
    spec: GameSpec, root: Field, edition: EditionSource, options: Mapping[str, object]
) -> Scored:
    module = _tally_module(spec)
    edition_data = spec.read_edition(edition)
    if root["format"].present:
        root.version("format", TALLY_FORMAT)
    root.game(spec.name, optional=True)
    listed = root["players"].present
    players = root["players"].items(1, spec.players[-1]) if listed else [root]
    names = distinct(_CONTROL.sub(" ", one["name"].text(default="")).strip() for one in players)
    in_file = root["options"].table()
    root.raise_problems(guess=False)
    given = in_file | {fold(name): value for name, value in options.items()}
    values = settle(spec.options, given, len(players), edition_data)
    result = module.score(Tally(root, players, spec.components(edition_data), values, names))
    return Scored(spec.name, names, result, listed)


def _with_tables(data: Json) -> Json:
    """A player may be given by name alone."""
    if not isinstance(data.get("players"), list):
        return data
    players = [{"name": one} if isinstance(one, str) else one for one in data["players"]]
    return data | {"players": players}


def _tally_module(spec: GameSpec) -> ModuleType:
    module = spec.part("tally")
    if module is None:
        raise BadSetup(Message("paper.no_pad", game=spec.title))
    return module
