"""The network that judges each unlocked pawn in the light of its seat, and then the seat."""

from gemtable.core.network import Shape
from gemtable.core.weights import Need
from gemtable.games.gemlok.bot import features as f
from gemtable.games.gemlok.bot.stages import STAGES
from gemtable.games.gemlok.game import Gemlok

SHAPE = Shape(
    f.SEAT_FEATURES,
    units=16,
    in_points=f.SEAT_POINTS,
    item_features=f.PAWN_FEATURES,
    item_units=16,
    items_in_points=f.PAWN_POINTS,
    stages=STAGES,
)


def needs(game: Gemlok) -> list[Need]:
    layout = game.layout
    key = "teams" if layout.teams else str(layout.players)
    carries = 5 <= layout.pawns <= 10 and 100 <= layout.squares <= 324
    return [Need(key, SHAPE.sizes(), "Teams" if layout.teams else "", carries)]
