# mypyc: compile
"""Which gems a hen can get at, what they are worth to it, and a quick choice of die from that."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.hens.bot.egg_value import EggValue
from gemtable.games.hens.bot.keeping import Keeping
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import movement, scratching, turns
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import count, nth, one, size
from gemtable.games.hens.rules.state import Farm, Hen, hen_at

_UNKNOWN: Final = 1e9
_MOST_SEATS: Final = 4
_MOST_REACHED: Final = 96
_WHIM: Final = 0.05
"""A little noise, in units, so that rollouts do not all take the first of equal choices."""


def dice_to_come(farm: Farm, hen: Hen) -> i64:
    rules = farm.rules
    if farm.phase == n.ENDED:
        return 0
    this_round = rules.dice if farm.phase <= n.PECKING_ORDER else size(hen.dice)
    return this_round + rules.dice * (rules.rounds - farm.round - 1)


def first_place(farm: Farm) -> i64:
    """During the turns: the place in the pecking order whose die comes next."""
    return turns.next_place(farm) if farm.spent else farm.hens[farm.turn].place


def share_left(farm: Farm) -> float:
    """How much of the game is still to be played, from 1 down to 0."""
    dice: i64 = 0
    for hen in farm.hens:
        dice += dice_to_come(farm, hen)
    rules = farm.rules
    return float(dice) / float(rules.players * rules.dice * rules.rounds)


@final
class Forager:
    def __init__(self, egg_value: EggValue, keeping: Keeping) -> None:
        self.egg_value = egg_value
        self.keeping = keeping
        self.weights = egg_value.weights
        self.garden = egg_value.rules.garden
        # Each seat's taste for each gem is kept for as long as its egg and its dice stay the same.
        self._tastes = vec[float]([_UNKNOWN] * (_MOST_SEATS * n.GEM_TYPES))
        self._tasted = [
            vec[i64]([n.NONE] * (len(egg_value.rules.sizes) + 1)) for _ in range(_MOST_SEATS)
        ]
        #: The squares that `reach` found.
        self.reached = vec[i64]([0] * _MOST_REACHED)
        self._pull = vec[float]([0.0] * self.garden.squares)

    def attend(self, farm: Farm, seat: i64) -> None:
        """Call before `meal`, whenever the seat's egg or dice may have changed."""
        hen, tasted = farm.hens[seat], self._tasted[seat]
        dice = max(0, dice_to_come(farm, hen) - 1)
        same = tasted[len(hen.egg)] == dice
        tasted[len(hen.egg)] = dice
        for index in range(len(hen.egg)):
            same = same and tasted[index] == hen.egg[index]
            tasted[index] = hen.egg[index]
        if not same:
            for gem in range(n.GEM_TYPES):
                self._tastes[seat * n.GEM_TYPES + gem] = _UNKNOWN

    def meal(self, farm: Farm, seat: i64, gems: i64) -> float:
        """What some gems are worth to a seat, taking each as if it came alone."""
        total = 0.0
        while gems:
            gem = nth(gems, 0)
            gems -= one(gem)
            at = seat * n.GEM_TYPES + gem
            if self._tastes[at] == _UNKNOWN:
                hen = farm.hens[seat]
                dice = self._tasted[seat][len(hen.egg)]
                self._tastes[at] = self.egg_value.best_placing(hen, gem, dice)[1]
            total += self._tastes[at]
        return total

    def reach(self, farm: Farm, hen: Hen) -> i64:
        """Fill `reached` with where one plain move or entry can end; returns how many there are."""
        found: i64 = 0
        longest = _longest(hen.dice)
        if longest == 0:
            return 0
        if hen.square != n.NONE:
            return self._reach_from(farm, hen.square, hen.dice, longest, found)
        for ramp in self.garden.ramps:
            if hen_at(farm, ramp) == n.NONE:
                self.reached[found] = ramp
                found = self._reach_from(farm, ramp, one(n.WILD), longest - 1, found + 1)
        return found

    def _reach_from(self, farm: Farm, start: i64, dice: i64, longest: i64, found: i64) -> i64:
        for direction in range(n.UP, n.RIGHT + 1):
            square = start
            listed = True
            for pips in range(1, longest + 1):
                ahead = self.garden.ahead(square, direction)
                if ahead == n.NONE or hen_at(farm, ahead) != n.NONE:
                    break
                square = ahead
                listed = count(dice, pips) + count(dice, n.WILD) > 0
                self.reached[found] = square
                found += listed
            # A longer die that is cut short ends here too.
            found += not listed
        return found

    def quick_turn(self, farm: Farm, seat: i64, rng: Rng) -> i64:
        """The plain walk or scratch that looks best at a glance; NONE if there is none."""
        hen, menu = farm.hens[seat], farm.rules.menu
        self.attend(farm, seat)
        best: i64 = n.NONE
        most = -_UNKNOWN
        scratch_die: i64 = 0
        for face in range(1, n.FACES + 1):
            if not count(hen.dice, face):
                continue
            if face > n.LONGEST_MOVE and not scratch_die:
                scratch_die = face
            cost = self._cost(hen, face)
            for act in (menu.entries if hen.square == n.NONE else menu.moves)[face]:
                square = self._stop(farm, hen, act)
                if square != n.NONE:
                    worth = self._standing(farm, seat, square) - cost + self._whim(rng)
                    if worth > most:
                        best, most = act.number, worth
        if scratch_die:
            self._weigh_squares(farm, seat)
            cost = self._cost(hen, scratch_die)
            for act in menu.scratches[scratch_die]:
                if not farm.marks[act.line]:
                    worth = self._unearthed(farm, act.line) - cost + self._whim(rng)
                    if worth > most:
                        best, most = act.number, worth
        return best

    def _whim(self, rng: Rng) -> float:
        return rng.fraction() * _WHIM * self.egg_value.unit

    def _cost(self, hen: Hen, face: i64) -> float:
        cost = self.keeping.another(hen.dice - one(face), face, False)
        if face <= n.LONGEST_MOVE or face == n.WILD:
            cost += self.weights.keep_moves * self.egg_value.unit
        return cost

    def _stop(self, farm: Farm, hen: Hen, act: Act) -> i64:
        """Where a walk ends with no push; NONE if it is legal only with one, or not at all."""
        square, route = movement.first_square(farm, hen, act), act.route
        stop: i64 = n.NONE
        steps: i64 = 0
        while square != n.NONE and hen_at(farm, square) == n.NONE:
            stop = square
            steps += 1
            route >>= n.STEP_BITS
            square = self.garden.ahead(square, route)
        return stop if steps >= act.spaces else n.NONE

    def _standing(self, farm: Farm, seat: i64, square: i64) -> float:
        """The meal on a square, and a little for each marked line through it."""
        lines = int(farm.marks[self.garden.row_of(square)] != 0)
        lines += int(farm.marks[self.garden.column_of(square)] != 0)
        bonus = float(lines) * self.weights.centre * self.egg_value.unit
        return self.meal(farm, seat, farm.feed[square]) + bonus

    def _weigh_squares(self, farm: Farm, seat: i64) -> None:
        """What a new gem on each square would do for the seat, by who can get at it."""
        weights, pull = self.weights, self._pull
        for square in range(len(pull)):
            pull[square] = 0.0
        for step in range(farm.rules.players):
            # The seat's own hen comes first, so that a rival who is sooner there overrules it.
            hen = farm.hens[(seat + step) % farm.rules.players]
            for index in range(self.reach(farm, hen)):
                pull[self.reached[index]] = -weights.near_rival if step else weights.near_me
        for other, hen in enumerate(farm.hens):
            if hen.square != n.NONE:
                pull[hen.square] = weights.under_me if other == seat else -weights.under_rival

    def _unearthed(self, farm: Farm, line: i64) -> float:
        total = 0.0
        for other in range(self.garden.lines):
            square = scratching.fed_square(farm, line, other)
            if square != n.NONE:
                total += self._pull[square]
        return total * self.egg_value.unit


def _longest(dice: i64) -> i64:
    if count(dice, n.WILD) or count(dice, 3):
        return 3
    return 2 if count(dice, 2) else min(1, count(dice, 1))
