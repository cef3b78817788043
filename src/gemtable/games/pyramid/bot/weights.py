"""The network that tells what each seat has yet to score, in the order of play."""

from gemtable.core.network import Shape
from gemtable.core.weights import Need
from gemtable.games.pyramid.bot.features import FEATURES, OFFER, PROSPECTS
from gemtable.games.pyramid.game import Pyramid
from gemtable.games.pyramid.rules.layout import TRIANGLE


def shape(players: int) -> Shape:
    return Shape(FEATURES, outputs=players, in_points=tuple(range(OFFER, PROSPECTS)))


def needs(game: Pyramid) -> list[Need]:
    layout = game.rules.edition.layout
    carries = layout.shape == TRIANGLE and 5 <= layout.side <= 9
    return [Need(str(game.players), shape(game.players).sizes(), carries=carries)]
