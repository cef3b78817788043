# mypyc: compile
"""The exact expectation of drawing for a card, over the bag's true odds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.building import WORST, Builder, Plan, new_plan
from gemtable.games.pyramid.bot.evaluation import USUAL_HAND, Outlook
from gemtable.games.pyramid.bot.planner import Beam
from gemtable.games.pyramid.rules.cards import Card
from gemtable.games.pyramid.rules.cubes import (
    CLEAR,
    COLOURS,
    KINDS,
    coloured,
    count,
    kinds_in,
    nth,
    one,
    size,
)

_POOREST: Final = 0.3
"""What a cube is worth on the barest board, in average cubes."""


@final
class Hands:
    """The value of building a hand on the present board, with that of the turns after it."""

    def __init__(self, outlook: Outlook, width: int, budget: Budget | None = None) -> None:
        """Each hand is planned with a beam of `width`, or with 0 merely estimated. Planning
        raises OutOfTime at the budget's cap."""
        self.outlook = outlook
        self.width = width
        self._budget = budget
        self._chances = outlook.evaluator.chances(outlook.position.board)
        #: Of each hand that was planned: its value, and the points that it builds.
        self._known: dict[int, tuple[float, float]] = {}
        #: What a deeper look adds to the values of some hands.
        self.corrections: dict[int, float] = {}
        #: How many placements it has weighed.
        self.work: i64 = 0
        #: All that a planned hand's value depends on, once `learn_from` has noted it.
        self._basis: list[object] = []

    def learn_from(self, earlier: "Hands | None") -> None:
        """Take over the hands that were planned for an earlier moment, if they hold for this one."""
        outlook, position = self.outlook, self.outlook.position
        self._basis = [self.width, position.seat, position.special, outlook.loose, outlook.left]
        self._basis += [list(outlook.stakes), list(position.board.cells), position.tally]
        if earlier is not None and earlier._basis == self._basis:
            self._known = earlier._known

    def builder(self, cubes: i64) -> Builder:
        card = self.outlook.position.score_card(self.outlook.position.seat)
        return Builder(self.outlook.evaluator, card, self.outlook.handover(cubes))

    def untouched(self, cubes: i64) -> float:
        """The value of building that many cubes, apart from their `Plan.value`."""
        return self.outlook.later(cubes) + self.outlook.handover(cubes) * self._chances

    def value(self, hand: i64) -> float:
        if self.width == 0:
            return self._estimate(hand)
        return self._planned(hand)[0] + self.corrections.get(hand, 0.0)

    def points(self, hand: i64) -> float:
        """What building it scores."""
        if self.width:
            return self._planned(hand)[1]
        return float(size(hand)) * self.outlook.evaluator.cube

    def best_plan(self, hand: i64) -> Plan:
        return max(self.plans(hand, self.width), key=lambda plan: self.evaluate(plan, hand))

    def plans(self, hand: i64, width: int) -> list[Plan]:
        beam = Beam(self.builder(size(hand)), width)
        found = beam.search(new_plan(self.outlook.position, hand), self._budget)
        self.work += beam.work
        return found

    def evaluate(self, plan: Plan, hand: i64) -> float:
        """The value of building the hand by a finished plan, and of the turns after it."""
        outlook = self.outlook
        left = outlook.evaluator.cubes_left(outlook.position, size(hand))
        later = outlook.future(plan.board, outlook.loose - hand, left, outlook.next_seat)
        return plan.points + later

    def _planned(self, hand: i64) -> tuple[float, float]:
        if hand not in self._known:
            plan = self.best_plan(hand)
            self._known[hand] = self.evaluate(plan, hand), plan.points
        return self._known[hand]

    def _estimate(self, hand: i64) -> float:
        evaluator = self.outlook.evaluator
        each = max(_POOREST * evaluator.cube, evaluator.cube + self._chances / USUAL_HAND)
        jokers = float(count(hand, CLEAR)) * evaluator.joker
        return float(size(hand)) * each + jokers + self.outlook.later(size(hand))


@final
class Drawing:
    """The utilities of the choices on one card. Its methods take the reset cards left to spend."""

    def __init__(
        self, hands: Hands, card: Card, aim: Points, resets: i64 = 0, extra: float = 0.0
    ) -> None:
        """It plans to spend up to `resets` cards. `extra` adds to the value of every ending."""
        self.hands = hands
        self.outlook = hands.outlook
        self.card = card
        self.resets = resets
        self._aim = aim
        self._extra = extra
        position = hands.outlook.position
        self._rules = position.rules
        self._bag = hands.outlook.loose
        self._limit = min(position.hand_limit(card), size(self._bag))
        # What has been worked out, by `_index`; WORST marks the rest.
        self._strides = vec[i64]([0] * KINDS)
        self._hands: i64 = 1
        for kind in range(i64(KINDS)):
            self._strides[kind] = self._hands
            self._hands *= 1 + (self._limit if kind == CLEAR else card.room(0, kind))
        self._stops = vec[float]([WORST] * self._hands)
        self._draws = vec[float]([WORST] * ((resets + 1) * self._hands))

    def name(self, hand: i64, counted: i64) -> float:
        """The utility of a hand, once some of its clear cubes are counted as colours."""
        return self._aim.utility(self._ending(hand, counted), size(hand), 0)

    def stop(self, hand: i64, resets: i64) -> float:
        index = self._index(hand)
        if self._stops[index] == WORST:
            self._stops[index] = self._ending(hand, coloured(hand))
        return self._aim.utility(self._stops[index], size(hand), self.resets - resets)

    def draw(self, hand: i64, resets: i64) -> float:
        index = self._index(hand) + resets * self._hands
        if self._draws[index] == WORST:
            bag = self._bag - hand
            wrong = self.card.wrong_cubes(hand, bag)
            total = float(wrong) * self.mistake(hand, resets) if wrong else 0.0
            for kind in range(i64(KINDS)):
                if count(bag, kind) and (kind == CLEAR or self.card.room(hand, kind) > 0):
                    total += float(count(bag, kind)) * self._holding(hand + one(kind), resets)
            self._draws[index] = total / float(size(bag))
        return self._draws[index]

    def reset(self, hand: i64, resets: i64) -> float:
        return self.draw(0 if self._rules.resets_hand else hand, resets - 1)

    def mistake(self, hand: i64, resets: i64) -> float:
        best = self.reset(hand, resets) if resets else WORST
        for kind in range(i64(KINDS)):
            if count(hand, kind):
                best = max(best, self.stop(hand - one(kind), resets))
        return best

    def sample(self, rng: Rng) -> i64:
        """A hand that the seat ends up with, if it draws well and spends no reset card."""
        hand: i64 = 0
        while hand == 0 or (size(hand) < self._limit and self._draws_on(hand)):
            kind = nth(self._bag - hand, rng.below(size(self._bag - hand)))
            if kind != CLEAR and self.card.room(hand, kind) == 0:
                rests = [hand - one(held) for held in kinds_in(hand)]
                return max(rests, key=lambda rest: self.stop(rest, 0))
            hand += one(kind)
        return hand

    def _draws_on(self, hand: i64) -> bool:
        return not self._rules.may_stop or self.draw(hand, 0) > self.stop(hand, 0)

    def _ending(self, hand: i64, counted: i64) -> float:
        return self._payout(hand, counted, 0) + self.hands.value(hand) + self._extra

    def _payout(self, hand: i64, counted: i64, first: i64) -> float:
        """The bonus and the picks, with the best names, from colour `first` on, for clear cubes."""
        if size(counted) == size(hand) or not self._rules.names_clear:
            bonus = float(self.card.bonus(counted))
            gift = self._aim.gift(counted, bonus + self.hands.points(hand), size(hand), False)
            return bonus + self.outlook.picks(counted) + gift
        best = WORST
        for colour in range(first, i64(COLOURS)):
            if self.card.room(counted, colour) > 0:
                best = max(best, self._payout(hand, counted + one(colour), colour))
        return best

    def _index(self, hand: i64) -> i64:
        index: i64 = 0
        for kind in range(i64(KINDS)):
            index += count(hand, kind) * self._strides[kind]
        return index

    def _holding(self, hand: i64, resets: i64) -> float:
        if size(hand) == self._limit:
            return self.stop(hand, resets)
        if not self._rules.may_stop:
            return self.draw(hand, resets)
        return max(self.stop(hand, resets), self.draw(hand, resets))
