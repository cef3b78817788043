"""A game written down turn by turn: the cubes kept, the card, and the pyramids built."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from gemtable.core.errors import BadNotation
from gemtable.core.fields import Field
from gemtable.core.tally import Line, Result, Tally, added
from gemtable.core.text import Json, Message
from gemtable.games.pyramid.edition import MOST_CARDS, MOST_POINTS, Edition
from gemtable.games.pyramid.rules.cards import LARGEST_HAND, Card, read_card
from gemtable.games.pyramid.rules.cubes import COLOURS, NAMES, pile_of
from gemtable.games.pyramid.rules.scoring import far_behind, tally_points, tally_with
from gemtable.games.pyramid.show import wording

_COLOURS = NAMES[:COLOURS]
_PARTS = ("build", "bonus", "picks")


class _Turn(NamedTuple):
    seat: int
    cubes: list[int]
    """By colour, with each clear cube under the colour that it was named."""
    unnamed: int
    bonus: int
    pyramids: list[int]
    """The number of colours of each."""
    resets: int


class _Pad:
    """The running scores: for each seat, the terms of each part."""

    def __init__(self, edition: Edition, colours: list[int], options: Json) -> None:
        self.edition = edition
        self.colours = colours
        self.options = options
        self.kept: list[int] = []
        """The seats that have earned the special card for good."""
        self.terms: list[dict[str, list[int]]] = [{part: [] for part in _PARTS} for _ in colours]

    def totals(self) -> list[int]:
        return [sum(sum(terms) for terms in parts.values()) for parts in self.terms]

    def behind(self) -> list[int]:
        """The seats that are helped in the coming turn for trailing."""
        totals, gap = self.totals(), self.edition.catch_up_gap
        seats = [seat for seat, total in enumerate(totals) if far_behind(total, max(totals), gap)]
        return seats if self.options["catch_up"] else []

    def enter(self, turn: _Turn) -> Json:
        """Score a turn; returns its row of the pad."""
        special = sorted({*self.options["special"], *self.kept, *self.behind()})
        self.kept = special if self.options.get("keep_special") else []
        gained = []
        for seat, colour in enumerate(self.colours):
            card = self.edition.special if seat in special else self.edition.basic
            parts = {"picks": [card.pick(turn.cubes[colour])]}
            if seat == turn.seat:
                builds = [card.build(colours) for colours in turn.pyramids]
                if self.options.get("best_pyramid"):
                    builds = [tally_points(reduce(tally_with, builds, 0))]
                parts = {"build": builds, "bonus": [turn.bonus], **parts}
            for part, terms in parts.items():
                self.terms[seat][part] += [sum(terms)] if any(terms) else []
            gained.append([term for terms in parts.values() for term in terms if term])
        return {
            "seat": turn.seat,
            "points": [sum(terms) for terms in gained],
            "sums": [added(terms) for terms in gained],
            "totals": self.totals(),
            "special": special,
        }


def score(tally: Tally) -> Result:
    edition: Edition = tally.components
    colours = _read_colours(tally.players)
    turns = _read_turns(tally.root["turns"], tally.names, colours, edition, tally.options)
    finished = tally.root["finished"].flag(default=True)
    pad = _Pad(edition, colours, tally.options)
    rows = [pad.enter(turn) for turn in turns]
    lines = [
        [
            Line(part, Message(f"pyramid.score.{part}"), sum(terms), added(terms) if terms else "")
            for part, terms in parts.items()
        ]
        for parts in pad.terms
    ]
    left = [_resets_left(edition, turns, seat) for seat in range(len(colours))]
    if finished:
        worth = edition.reset_points
        for own, count in zip(lines, left, strict=True):
            label = Message("pyramid.score.resets")
            own.append(Line("resets", label, count * worth, f"{count} × {worth}"))
    behind = [] if finished else pad.behind()
    notes = [
        Message("pyramid.tally.behind", seat=seat, gap=edition.catch_up_gap) for seat in behind
    ]
    return Result(lines, notes, more={"turns": rows, "resets_left": left})


def _resets_left(edition: Edition, turns: Sequence[_Turn], seat: int) -> int:
    return edition.resets - sum(turn.resets for turn in turns if turn.seat == seat)


def _read_colours(players: Sequence[Field]) -> list[int]:
    colours: list[int] = []
    for seat, player in enumerate(players):
        colour = _COLOURS.index(player["colour"].choice(_COLOURS, default=_COLOURS[seat]))
        if colour in colours:
            cause = Message("pyramid.tally.same_colour", colour=wording.colour(colour))
            player["colour"].report(cause)
        colours.append(colour)
    return colours


def _read_turns(
    field: Field, names: Sequence[str], colours: list[int], edition: Edition, options: Json
) -> list[_Turn]:
    known = {_COLOURS[colour]: seat for seat, colour in enumerate(colours)}
    known |= {name: seat for seat, name in enumerate(names) if name and name not in known}
    turns: list[_Turn] = []
    for entry in field.items(0, MOST_CARDS):
        following = (turns[-1].seat + 1) % len(colours) if turns else 0
        word = entry["player"].choice(known, default=_COLOURS[colours[following]])
        if entry["player"].value in names:
            # Spelt exactly: a player who is called Red need not be the red player.
            word = entry["player"].value or word
        if word not in _COLOURS and f"{word} (2)" in known:
            entry["player"].report(Message("pyramid.tally.same_name", name=word))
        seat = known[word]
        turns.append(_read_turn(entry, seat, bool(options.get("unnamed_clear"))))
        if turns[-1].resets and _resets_left(edition, turns, seat) < 0:
            entry["resets"].report(Message("pyramid.tally.resets", count=edition.resets))
    built, most = sum(sum(turn.cubes) + turn.unnamed for turn in turns), sum(edition.cubes) - 1
    if built > most:
        field.report(Message("pyramid.tally.cubes", found=built, limit=most))
    if len(turns) > sum(edition.copies) and not options.get("reshuffle"):
        field.report(Message("pyramid.tally.turns", found=len(turns), limit=sum(edition.copies)))
    return turns


def _read_turn(entry: Field, seat: int, has_unnamed: bool) -> _Turn:
    before = entry.problem_count
    cubes = [entry["cubes"][colour].integer(0, LARGEST_HAND, default=0) for colour in _COLOURS]
    unnamed = entry["cubes"]["clear"].integer(0, LARGEST_HAND, default=0)
    kept = sum(cubes) + unnamed
    if unnamed and not has_unnamed:
        entry["cubes"]["clear"].report(Message("pyramid.tally.clear"))
    pyramids = [item.integer(1, COLOURS) for item in entry["pyramids"].words(0, LARGEST_HAND)]
    if len(pyramids) > kept and entry.problem_count == before:
        cause = Message("pyramid.tally.pyramids", found=len(pyramids), count=kept)
        entry["pyramids"].report(cause if kept else Message("pyramid.tally.no_cubes"))
        pyramids = []
    bonus = entry["bonus"].integer(0, MOST_POINTS, default=0)
    if card := _read_card(entry["card"]):
        bonus = _bonus(entry, card, cubes)
    resets = entry["resets"].integer(0, MOST_POINTS, default=0)
    return _Turn(seat, cubes, unnamed, bonus, pyramids, resets)


def _read_card(field: Field) -> Card | None:
    text = field.text(default="")
    try:
        return read_card(text) if text else None
    except BadNotation as error:
        field.report(error.message)
        return None


def _bonus(entry: Field, card: Card, cubes: list[int]) -> int:
    """What the card pays for the cubes, which must fit it."""
    for group in card.groups:
        found = sum(cubes[colour] for colour in group.colours)
        if found > group.limit:
            names = wording.colours(group)
            cause = Message("pyramid.tally.over", colours=names, limit=group.limit, found=found)
            entry["cubes"].report(cause)
    bonus = card.bonus(pile_of(cubes))
    if entry["bonus"].integer(0, MOST_POINTS, default=bonus) != bonus:
        entry["bonus"].report(Message("pyramid.tally.bonus", points=bonus))
    return bonus
