"""The network that corrects a seat's egg to its final total, and the terms that correct the egg."""

from bisect import bisect

from gemtable.core.network import Matrix, Shape, Weights
from gemtable.core.weights import Need, shift
from gemtable.games.hens import SPEC
from gemtable.games.hens.bot import measures as f
from gemtable.games.hens.bot.egg_tables import TERMS, TERMS_IN_POINTS
from gemtable.games.hens.bot.egg_value import FURTHEST
from gemtable.games.hens.edition import Edition
from gemtable.games.hens.game import HensGame

KNOTS = (0, 2, 5, 9, 16, 24)
"""The numbers of dice to come at which an egg's corrections are given; with none they are 0."""
USUAL_UNIT = 1.604
"""The standard edition's `EggValue.unit`."""
SHAPE = Shape(f.FEATURES, in_points=f.IN_POINTS, terms=(len(KNOTS) - 1, TERMS))
_SIZES = ("rounds", "dice", "rows", "columns", "capacity")
_MOST_SHIFT = 0.15
"""For the standard weights to serve: what must be the same, and the share of the points that may move."""
# Rules of thumb, set by judgement and trial. `normal`, the yardstick of the other levels and of the
# lab, sees only the meals within one move; `strong` sees whole walks and the gems to come.
NEAR_SIGHT = {f.BEST: 0.55, f.SECOND: 0.06}
FAR_SIGHT = {f.BEST: 0.15, f.SECOND: 0.1, f.OWN_SCRATCH: 0.3, f.COMING_GOOD: 0.1}
FAR_SIGHT |= dict(enumerate([0.45, 0.3, 0.15, 0.1], f.WALK))
_CARDS = [0.1, 0.4, 0.5, 0.25, 0.2, 1.1, 0.35, 0.15, 0.5, 0.7, 0.55, 0.3]
"""In units, what each Power Chicken is worth while it is unused and the round lies ahead."""


def needs(game: HensGame) -> list[Need]:
    rules = game.rules
    own, ours = SPEC.components(game.edition), SPEC.standard_components()
    alike = all(getattr(own, name) == getattr(ours, name) for name in _SIZES)
    carries = alike and shift(_worths(own), _worths(ours)) <= _MOST_SHIFT
    varied = 5 <= rules.dice <= 10 and rules.rounds <= 5 and 20 <= rules.garden.squares <= 64
    return [Need(str(game.players), SHAPE.sizes(), carries=carries, varied=varied)]


def _worths(edition: Edition) -> list[int]:
    return [gem.pieces * points for gem in edition.gems for points in (*gem.points, gem.unused)]


def blend(dice: int) -> list[float]:
    """How far each knot after the first counts, with so many dice to come."""
    above = min(bisect(KNOTS, dice), len(KNOTS) - 1)
    along = min(1.0, (dice - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1]))
    return [{above - 1: 1 - along, above: along}.get(knot, 0.0) for knot in range(1, len(KNOTS))]


def corrections(weights: Weights, unit: float) -> Matrix:
    """The terms' weights for every number of dice to come, in an edition of that `Network` unit."""
    columns = list(zip(*weights.get("terms", []), strict=True))
    scales = [1.0 if term in TERMS_IN_POINTS else unit for term in range(len(columns))]
    return [
        [
            scale * sum(share * weight for share, weight in zip(shares, column, strict=True))
            for scale, column in zip(scales, columns, strict=True)
        ]
        for shares in map(blend, range(FURTHEST + 1 if columns else 0))
    ]


def general(unit: float, sight: dict[int, float]) -> Weights:
    """Rules of thumb as plain sums, in an edition's own points."""
    weights = {f.HAND: 1.0, f.UNDERFOOT: 1.0, f.WASTE: 1.0} | sight
    weights |= {f.POWER + card: worth * unit for card, worth in enumerate(_CARDS)}
    return {"seat": [[weights.get(index, 0.0)] for index in range(f.FEATURES + 1)], "out": [[0.0]]}
