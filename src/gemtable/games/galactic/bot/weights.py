"""Each built-in dig sheet has a network of its own, which also serves for a sheet that is nearly the
same. Any other sheet's is made from the one for `ANY`."""

import hashlib
import json
from functools import partial
from itertools import zip_longest

from gemtable.core.network import Matrix, Sizes, Weights
from gemtable.core.weight_files import WeightFile
from gemtable.core.weights import Need, prepared
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot.features import Features
from gemtable.games.galactic.bot.network import HEAD, ROW
from gemtable.games.galactic.bot.traits import TRAITS, rows_for
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.game import Galactic
from gemtable.games.galactic.rules.sheets import DigSheet
from gemtable.games.galactic.rules.tables import Asteroid

ANY = "any"
ANY_ROUNDS = 9
ANY_SIZES = {
    "rows": (len(TRAITS), ROW),
    "rounds": (ANY_ROUNDS + 1, ROW),
    "heads": (ANY_ROUNDS + 1, HEAD),
}
_MOST_POINTS = 0.25
"""A network knows the tracks by heart, so theirs may differ from ours by only this share."""
_MOST_CHANGES = 8
"""The squares and bonuses in which a sheet may differ from the one whose network it takes."""


def key_of(sheet: DigSheet) -> str:
    parts = json.dumps([sheet.ground, sheet.openings, sheet.goals])
    return hashlib.blake2b(parts.encode(), digest_size=8).hexdigest()


def sizes(asteroid: Asteroid) -> Sizes:
    heads = asteroid.rounds + 1
    return {"rows": (Features(asteroid).count, ROW), "rounds": (heads, ROW), "heads": (heads, HEAD)}


def need_for(asteroid: Asteroid) -> Need:
    sheet, ours = asteroid.sheet, SPEC.standard_components().tracks.points
    pairs = zip(asteroid.tracks.points, ours, strict=True)
    moved = sum(abs(a - b) for pair in pairs for a, b in zip_longest(*pair, fillvalue=0))
    carries = moved <= _MOST_POINTS * sum(map(sum, ours)) and 8 <= asteroid.rounds <= 12
    varied, adapt = carries and 60 <= len(sheet.ground) <= 130, partial(_adapted, asteroid)
    return Need(key_of(sheet), sizes(asteroid), sheet.name, carries, adapt, varied)


def needs(game: Galactic) -> list[Need]:
    return [need_for(asteroid) for asteroid in dict.fromkeys(m.asteroid for m in game.blank)]


def _changes(one: DigSheet, other: DigSheet) -> int:
    if [square for square, _ in one.ground] != [square for square, _ in other.ground]:
        return _MOST_CHANGES + 1
    return sum(
        len(set(own) - set(theirs))
        for own, theirs in ((one.ground, other.ground), (one.goals, other.goals))
    ) + len(set(one.openings) ^ set(other.openings))


def _adapted(asteroid: Asteroid, other: WeightFile) -> Weights | None:
    if ANY in other.networks and Need(ANY, ANY_SIZES).fits(general := other.networks[ANY]):
        return prepared(_from_traits, asteroid, general)
    edition: Edition = SPEC.components(other.edition)
    known = [sheet for sheet in edition.dig_sheets if key_of(sheet) in other.networks]
    sheet = min(known, key=partial(_changes, asteroid.sheet), default=None)
    if sheet is None or _changes(asteroid.sheet, sheet) > _MOST_CHANGES:
        return None
    game = SPEC.build(1, other.edition, {"sheets": sheet.name})
    assert isinstance(game, Galactic)
    source, weights = game.blank[0].asteroid, other.networks[key_of(sheet)]
    old, new = Features(source).groups, Features(asteroid).groups
    if not need_for(source).fits(weights):
        return None
    if old == new and source.rounds == asteroid.rounds:
        return weights
    # A track that is longer here gains circles that mean nothing yet.
    rows: Matrix = []
    for (start, had), (_, count) in zip(old, new, strict=True):
        rows += weights["rows"][start : start + min(had, count)] + [[0.0] * ROW] * (count - had)
    return _with_heads(asteroid, rows, weights)


def _from_traits(asteroid: Asteroid, general: Weights) -> Weights:
    return _with_heads(asteroid, rows_for(asteroid, general["rows"]), general)


def _with_heads(asteroid: Asteroid, rows: Matrix, weights: Weights) -> Weights:
    """A longer game's first rounds are all judged as the first."""
    heads = [min(to_come, len(weights["heads"]) - 1) for to_come in range(asteroid.rounds + 1)]
    return {
        "rows": rows,
        **{name: [weights[name][n] for n in heads] for name in ("rounds", "heads")},
    }
