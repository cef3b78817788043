"""The network that judges each unlocked pawn in the light of its seat, and then the seat."""

from gemtable.core.network import Shape, Weights
from gemtable.core.weight_files import read, varied_path
from gemtable.core.weights import Need, shift
from gemtable.games.gemlok import SPEC
from gemtable.games.gemlok.bot import features as f
from gemtable.games.gemlok.bot.stages import STAGES
from gemtable.games.gemlok.edition import Edition
from gemtable.games.gemlok.game import Gemlok

_MOST_SHIFT = 0.075
"""The share of the board's points that may lie elsewhere for the standard weights to serve."""
_THUMB = 0.3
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
    key, title = ("teams", "Teams") if layout.teams else (str(layout.players), "")
    own, ours = SPEC.components(game.edition), SPEC.standard_components()
    alike = own._replace(gems=ours.gems, points=ours.points, rounds=ours.rounds) == ours
    carries = alike and shift(_worths(own), _worths(ours)) <= _MOST_SHIFT
    varied = 5 <= layout.pawns <= 10 and 100 <= layout.squares <= 324
    return [Need(key, SHAPE.sizes(), title, carries, varied=varied)]


def thumb_share(need: Need, weights: Weights) -> float:
    """The varied weights have never met the board, and err less with rules of thumb mixed in."""
    varied = {} if need.carries else read(SPEC, varied_path(SPEC)).networks
    return _THUMB if weights == varied.get(need.key) else 0.0


def _worths(edition: Edition) -> list[int]:
    return [edition.points[gem] for gem in edition.gems]
