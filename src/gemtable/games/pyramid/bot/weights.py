"""The network that tells what each seat has yet to score, in the order of play."""

from gemtable.core.network import Shape
from gemtable.core.weights import Need, shift
from gemtable.games.pyramid import SPEC
from gemtable.games.pyramid.bot.features import FEATURES, OFFER, PROSPECTS
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.game import Pyramid

_MOST_CUBES = 16
_MOST_SHIFT = 0.1
"""For the standard weights to serve: the cubes, and the share of the score card, that may differ."""


def shape(players: int) -> Shape:
    return Shape(FEATURES, outputs=players, in_points=tuple(range(OFFER, PROSPECTS)))


def needs(game: Pyramid) -> list[Need]:
    own, ours = game.rules.edition, SPEC.standard_components()
    carries = (
        (own.layout.shape, own.layout.side) == (ours.layout.shape, ours.layout.side)
        and sum(abs(a - b) for a, b in zip(own.cubes, ours.cubes, strict=True)) <= _MOST_CUBES
        and shift(_points(own), _points(ours)) <= _MOST_SHIFT
    )
    varied = 35 <= own.layout.places <= 165 and 40 <= sum(own.cubes) <= 130
    return [Need(str(game.players), shape(game.players).sizes(), carries=carries, varied=varied)]


def _points(edition: Edition) -> list[int]:
    return [*edition.basic.builds, *edition.basic.picks]
