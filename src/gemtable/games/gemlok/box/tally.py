"""The score sheet: the gems under each player's pawns, in one game or in a series."""

from collections import Counter
from typing import NamedTuple

from gemtable.core.fields import Field
from gemtable.core.tally import Line, Numbered, Result, Tally, added
from gemtable.core.text import Json, Message
from gemtable.core.words import shown, whole_number
from gemtable.games.gemlok.edition import GEMS, Edition
from gemtable.games.gemlok.rules import scoring

KEYS = ("pawns",)
LISTS = ("pawns",)
SHARED = ("rounds", "series")

_NAMES = ("blank", *GEMS)
_MOST_GAMES = 99
_MOST_ROUNDS = 999
_TEAMS = ((0, 2), (1, 3))


class _Game(NamedTuple):
    """One player's part in one game."""

    total: int
    gems: list[int] | None
    """None where only the total was written down."""


def _games(cells: list[tuple[int, str]]) -> Json:
    by_number = dict(cells)
    return {"games": [by_number.get(number) for number in range(1, max(by_number) + 1)]}


NUMBERED = Numbered("game", _games, headings=("points", "score", "gems"))


def score(tally: Tally) -> Result:
    edition: Edition = tally.components
    root = tally.root
    played = [_read(player, edition) for player in tally.players]
    rounds = root["rounds"].integer(0, _MOST_ROUNDS, default=0)
    longest = max(len(games) for games in played)
    series = root["series"].integer(1, _MOST_GAMES, default=longest)
    if longest > series:
        root["series"].report(Message("gemlok.tally.long_series", count=series, found=longest))
    for player, games in zip(tally.players, played, strict=True):
        if len(games) < longest:
            player["games"].report(Message("gemlok.tally.uneven", count=longest, found=len(games)))
    is_series = series > 1
    lines = [
        _by_game(edition, games) if is_series else _by_gem(edition, games[0]) for games in played
    ]
    sides = _TEAMS if tally.options["teams"] else ()
    notes = _board_notes(edition, played)
    if root["rounds"].present:
        notes.append(_round_note(edition, rounds))
    if longest < series:
        notes.append(Message("gemlok.tally.series", number=longest, count=series))
    for first, second in sides:
        total = sum(game.total for game in played[first] + played[second])
        notes.append(Message("gemlok.tally.team", seat=first, partner_seat=second, points=total))
    return Result(lines, notes, sides)


def _read(player: Field, edition: Edition) -> list[_Game]:
    pawns, games = player["pawns"], player["games"]
    if not games.present:
        return [_from_pawns(pawns, edition)]
    if pawns.present:
        pawns.report(Message("gemlok.tally.both"))
    return [_game(game, edition) for game in games.items(1, _MOST_GAMES)] or [_Game(0, None)]


def _game(field: Field, edition: Edition) -> _Game:
    if field.present and whole_number(field.value) is None:
        return _from_pawns(field, edition)
    return _Game(field.integer(0, edition.pawns * max(edition.points)), None)


def _from_pawns(field: Field, edition: Edition) -> _Game:
    entries = field.words()
    if len(entries) > edition.pawns:
        field.report(Message("gemlok.tally.pawns", count=edition.pawns, found=len(entries)))
    gems = [_gem(entry, edition) for entry in entries[: edition.pawns]]
    return _Game(scoring.total(edition, gems), gems)


def _gem(field: Field, edition: Edition) -> int:
    """A gem's number, from its name or its worth."""
    worth = whole_number(field.value)
    if worth is None:
        return _NAMES.index(field.choice(_NAMES))
    if worth in edition.points:
        return edition.points.index(worth)
    known = sorted(set(edition.points))
    field.report(Message("gemlok.tally.worth", value=shown(worth), known=known))
    return 0


def _by_gem(edition: Edition, game: _Game) -> list[Line]:
    if game.gems is None:
        return _by_game(edition, [game])
    return [
        Line(
            _NAMES[gem],
            scoring.gem_name(gem),
            scoring.total(edition, [gem] * count),
            f"{count} × {edition.points[gem]}",
        )
        for gem, count in sorted(Counter(game.gems).items(), reverse=True)
        if gem
    ]


def _by_game(edition: Edition, games: list[_Game]) -> list[Line]:
    return [
        Line(
            f"game_{number}",
            Message("gemlok.tally.game", number=number),
            game.total,
            added([edition.points[gem] for gem in game.gems]) if game.gems else "",
        )
        for number, game in enumerate(games, 1)
    ]


def _round_note(edition: Edition, rounds: int) -> Message:
    if rounds >= edition.rounds:
        return Message("gemlok.tally.may_declare")
    return Message("gemlok.tally.rounds_left", count=edition.rounds - rounds)


def _board_notes(edition: Edition, played: list[list[_Game]]) -> list[Message]:
    """The built-in board is a stand-in, so more of a gem than it has is a doubt, not a mistake."""
    on_board = Counter(edition.points[gem] for gem in edition.gems)
    notes = []
    for number, games in enumerate(zip(*played, strict=False), 1):
        held = Counter(edition.points[gem] for game in games for gem in game.gems or ())
        notes += [
            Message("gemlok.tally.board", number=number, points=worth, found=found, count=limit)
            for worth, found in sorted(held.items())
            if worth and found > (limit := on_board[worth])
        ]
    return notes
