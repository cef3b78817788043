# mypyc: compile
"""What a position between turns promises each seat, judged without search."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.leads import soft_lead
from gemtable.core.network import Network, Weights
from gemtable.core.rng import Rng
from gemtable.games.pyramid.bot.features import COUNTED, Features
from gemtable.games.pyramid.bot.turn_order import TurnOrder
from gemtable.games.pyramid.bot.weights import shape
from gemtable.games.pyramid.rules.board import FOOTING, ONE_SUPPORT, Board, colours_in
from gemtable.games.pyramid.rules.cubes import KINDS, NONE, one, size
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.rules.tables import Rules

USUAL_HAND: Final = 4
# How often a turn keeps 0, 1, 2, ... cubes: as a rule of thumb, and with the standard cards.
_HAND_SIZES: Final = [0.0, 0.0, 0.12, 0.28, 0.32, 0.22, 0.06]
_STANDARD_SIZES: Final = [0.0, 0.01, 0.04, 0.17, 0.35, 0.31, 0.11, 0.01]
_LATE_CUBE: Final = 1.5
"""In average cubes: what one scores in the standard game's last round, when the base is full."""

# Points are given as shares of the score card's, so that they suit any edition.
# What an empty place is worth to whoever builds next, as a share of its best pyramid: a row for
# none and for one of its supports missing, and a column for 1 to 4 colours under it.
_CHANCES: Final = [[0.55, 0.55, 0.45, 0.45], [0.13, 0.07, 0.0, 0.0]]
# The same, by least squares on the network's play, and with a row for two missing supports.
_LEARNT_CHANCES: Final = [
    [0.497, 0.381, 0.324, 0.0],
    [0.098, 0.065, 0.0, 0.0],
    [0.014, 0.0, 0.0, 0.0],
]
_USUAL_UNIT: Final = 14.0
"""The standard score card's four pyramids together."""
# As shares of the four pyramids' points together: those worths on a usual board, and a cube's
# average score.
_USUAL_BOARD: Final = 0.14
_CUBE: Final = 0.19
_BEST_ONLY: Final = 0.85
"""What is left of that with `best_pyramid`."""
# In average cubes: what a clear one is worth beyond that, and the spread of the final lead for the
# root of the cubes left.
_JOKER: Final = 0.4
_SPREAD: Final = 1.0


@final
class Evaluator:
    def __init__(self, rules: Rules, weights: Weights | None = None) -> None:
        """Without weights it goes by rules of thumb."""
        self.rules = rules
        card, layout = rules.edition.basic, rules.edition.layout
        unit = float(max(1, sum(card.builds)))
        self.cube = _CUBE * unit * (_BEST_ONLY if rules.best_pyramid else 1.0)
        self.joker = _JOKER * self.cube
        self.usual = _USUAL_BOARD * unit
        #: By footing: what an empty place is worth to whoever builds next.
        self.worth = vec[float]([0.0] * (FOOTING + 1))
        chances = _CHANCES if weights is None else _LEARNT_CHANCES
        for footing in range(ONE_SUPPORT, int(layout.supports + 1) * ONE_SUPPORT):
            missing, colours = layout.supports - footing // ONE_SUPPORT, colours_in(footing)
            if missing < len(chances):
                self.worth[footing] = chances[missing][colours - 1] * float(card.build(colours))
        #: A random number for each building move, to tell plans apart by.
        rng = Rng(0)
        self.keys = vec[i64]([rng.mark() for _ in range(layout.places * KINDS)])
        players, cubes = int(rules.players), sum(rules.edition.cubes)
        #: By rules of thumb, and as this evaluator has it.
        self.rough = self.turn_order = TurnOrder(players, cubes, self.cube, _HAND_SIZES)
        if weights is not None:
            self.turn_order = TurnOrder(players, cubes, _LATE_CUBE * self.cube, _STANDARD_SIZES)
        #: What one of the standard edition's points is here.
        self.unit = unit / _USUAL_UNIT
        self.network = None if weights is None else Network(shape(players), weights, self.unit)
        self.features = None if weights is None else Features(rules)
        self._future = vec[float]([0.0] * int(rules.players))

    def foresee(self, board: Board, bag: i64, left: i64, first: i64) -> vec[float]:
        """Between turns: each seat's points from the last `left` cubes, up to a constant, in the
        order of play from seat `first` on. The next call overwrites them."""
        future, network, features = self._future, self.network, self.features
        if network is not None and features is not None and left > 0:
            features.measure(board, bag, left, first)
            network.run(features.values)
            for turn in range(self.rules.players):
                future[turn] = network.output(turn)
            return future
        for turn in range(self.rules.players):
            future[turn] = self.rough.share(left, 0, turn)
        future[0] += reach(left) * self.chances(board)
        return future

    def chances(self, board: Board) -> float:
        """How much better than usual the board is for whoever builds next."""
        total = -self.usual
        for place in range(board.layout.base, board.layout.places):
            if board.cells[place] <= FOOTING:
                total += self.worth[board.cells[place]]
        return total

    def cubes_left(self, position: Position, kept: i64) -> i64:
        """About how many cubes later turns will build, if this one builds `kept` more."""
        cards = position.deck_size
        for card in position.row:
            cards += card != NONE
        loose = size(position.bag + position.hand) + (0 if position.wrong == NONE else 1)
        left = min(loose, position.board.empty_places()) - kept
        if not self.rules.reshuffle:
            left = min(left, cards * USUAL_HAND)
        if self.rules.rounds or self.rules.target:
            left = min(left, USUAL_HAND * (self._agreed_turns(position) - (1 if kept else 0)))
        return left

    def _agreed_turns(self, position: Position) -> i64:
        """About how many turns are left until the agreed end, this one among them."""
        rules = self.rules
        if rules.rounds:
            return rules.rounds * rules.players - position.turns
        lacking = float(rules.target - position.best_points())
        rounds = max(0, math.ceil(lacking / (self.cube * (USUAL_HAND + 1))) - 1)
        return (rounds + 1) * rules.players - position.seat

    def overlooked(self, left: i64, first: i64, seat: i64) -> float:
        """What `foresee` misses of a seat's points, up to a constant. The network counts only the
        last few cubes one by one, but with more than two seats the count matters earlier."""
        if self.network is None or left <= COUNTED or self.rules.players == 2:
            return 0.0
        return self.turn_order.ripple(left, first, seat)

    def spread(self, left: i64) -> float:
        return _SPREAD * self.cube * math.sqrt(float(left + 1))


@final
class Outlook:
    """The game as the seat to act sees it. A *value* is what the rest of its turn, and all later
    turns, add to its lead."""

    def __init__(self, evaluator: Evaluator, position: Position) -> None:
        self.evaluator = evaluator
        self.position = position
        rules, seat = position.rules, position.seat
        self.next_seat: i64 = (seat + 1) % rules.players
        self.left = evaluator.cubes_left(position, 0)
        self.spread = evaluator.spread(self.left)
        #: The bag as it was before this turn's first cube, less those that are built already.
        self.loose: i64 = position.bag + position.hand
        if position.wrong != NONE:
            self.loose += one(position.wrong)
        #: Each seat's final score, if this turn and the others go as usual.
        self.totals: list[float] = []
        for other in range(rules.players):
            banked = position.points(other) + position.resets(other) * rules.edition.reset_points
            self.totals.append(float(banked) + evaluator.rough.share(self.left, seat, other))
        #: What a point for each seat adds to the lead: 1 for its own, and -1 among the rivals,
        #: of which the likeliest winner has most.
        self.stakes = vec[float](_stakes(self.totals, int(seat), self.spread))
        self._as_usual = self._later(self.left, seat)

    def lead(self, seat: int, value: float) -> float:
        """Any seat's lead, if the turn has that value for the seat to act."""
        totals = vec[float](self.totals)
        totals[self.position.seat] += value - self._as_usual
        return soft_lead(totals, seat, self.spread)

    def fear(self, threats: list[float]) -> None:
        """Share the stakes among the rivals in those proportions; the seat's own entry is 0."""
        for seat, threat in enumerate(threats):
            self.stakes[seat] = 1.0 if seat == self.position.seat else -threat / sum(threats)
        self._as_usual = self._later(self.left, self.position.seat)

    def before_card(self) -> float:
        """The value of a turn that has yet to start."""
        position = self.position
        return self.future(position.board, self.loose, self.left, position.seat)

    def future(self, board: Board, bag: i64, left: i64, first: i64) -> float:
        """The value of the turns that build the last `left` cubes, from seat `first` on."""
        points, players = self.evaluator.foresee(board, bag, left, first), i64(len(self.stakes))
        value = 0.0
        for turn in range(players):
            value += self.stakes[(first + turn) % players] * points[turn]
        return value

    def later(self, kept: i64) -> float:
        """The value of the later turns, if this one builds `kept` more cubes."""
        return self._later(self.evaluator.cubes_left(self.position, kept), self.next_seat)

    def handover(self, kept: i64) -> float:
        """The value of each point of `chances` that is left to the next seat; 0 or less."""
        return self.stakes[self.next_seat] * reach(self.evaluator.cubes_left(self.position, kept))

    def picks(self, counted: i64) -> float:
        """The value of what a hand pays everybody."""
        value = 0.0
        for seat in range(len(self.stakes)):
            value += self.stakes[seat] * float(self.position.pick_points(seat, counted))
        return value

    def _later(self, left: i64, first: i64) -> float:
        value = 0.0
        for seat in range(len(self.stakes)):
            value += self.stakes[seat] * self.evaluator.rough.share(left, first, seat)
        return value


def reach(left: i64) -> float:
    """The part of a board's chances that so few cubes can still use."""
    return min(1.0, float(left) / USUAL_HAND)


def _stakes(totals: list[float], seat: int, spread: float) -> list[float]:
    best = max(totals[:seat] + totals[seat + 1 :])
    threats = [math.exp(min(0.0, total - best) / spread) for total in totals]
    crowd = sum(threats) - threats[seat]
    return [1.0 if other == seat else -threat / crowd for other, threat in enumerate(threats)]
