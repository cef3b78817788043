# mypyc: compile
"""The exact expectation of drawing for a card, over the bag's true odds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.pyramid.bot.beam import Beam
from gemtable.games.pyramid.bot.building import WORST, Builder, Plan, new_plan
from gemtable.games.pyramid.bot.judge import USUAL_HAND, Outlook
from gemtable.games.pyramid.cards import Card
from gemtable.games.pyramid.cubes import (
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

    def __init__(self, outlook: Outlook, width: int) -> None:
        """Each hand is planned with a beam of `width`, or with 0 merely estimated."""
        self.outlook = outlook
        self.width = width
        self._chances = outlook.judge.chances(outlook.position.board)
        self._known: dict[int, float] = {}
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
        self._basis += [list(outlook.stakes), list(position.board.cells)]
        if earlier is not None and earlier._basis == self._basis:
            self._known = earlier._known

    def builder(self, cubes: i64) -> Builder:
        outlook, position = self.outlook, self.outlook.position
        return Builder(outlook.judge, position.score_card(position.seat), outlook.handover(cubes))

    def untouched(self, cubes: i64) -> float:
        """The value of building that many cubes, apart from their `Plan.value`."""
        return self.outlook.later(cubes) + self.outlook.handover(cubes) * self._chances

    def value(self, hand: i64) -> float:
        if self.width == 0:
            return self._estimate(hand)
        if hand not in self._known:
            plans = self.plans(hand, self.width)
            self._known[hand] = max([self.appraise(plan, hand) for plan in plans])
        return self._known[hand] + self.corrections.get(hand, 0.0)

    def best_plan(self, hand: i64) -> Plan:
        return max(self.plans(hand, self.width), key=lambda plan: self.appraise(plan, hand))

    def plans(self, hand: i64, width: int) -> list[Plan]:
        beam = Beam(self.builder(size(hand)), width)
        found = beam.search(new_plan(self.outlook.position.board, hand))
        self.work += beam.work
        return found

    def appraise(self, plan: Plan, hand: i64) -> float:
        """The value of building the hand by a finished plan, and of the turns after it."""
        outlook = self.outlook
        left = outlook.judge.cubes_left(outlook.position, size(hand))
        later = outlook.future(plan.board, outlook.loose - hand, left, outlook.next_seat)
        return plan.points + later

    def _estimate(self, hand: i64) -> float:
        judge = self.outlook.judge
        each = max(_POOREST * judge.cube, judge.cube + self._chances / USUAL_HAND)
        jokers = float(count(hand, CLEAR)) * judge.joker
        return float(size(hand)) * each + jokers + self.outlook.later(size(hand))


@final
class Drawing:
    """The values of the choices on one card. It plans to spend at most one more reset card."""

    def __init__(self, hands: Hands, card: Card) -> None:
        self.hands = hands
        self.outlook = hands.outlook
        self.card = card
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
        self._draws = vec[float]([WORST] * (2 * self._hands))

    def payout(self, counted: i64, unnamed: i64, first: i64 = 0) -> float:
        """The bonus and the picks, with the best names, from colour `first` on, for clear cubes."""
        if unnamed == 0:
            return float(self.card.bonus(counted)) + self.outlook.picks(counted)
        best = WORST
        for colour in range(first, i64(COLOURS)):
            if self.card.room(counted, colour) > 0:
                best = max(best, self.payout(counted + one(colour), unnamed - 1, colour))
        return best

    def stop(self, hand: i64) -> float:
        index = self._index(hand)
        if self._stops[index] == WORST:
            payout = self.payout(coloured(hand), count(hand, CLEAR))
            self._stops[index] = payout + self.hands.value(hand)
        return self._stops[index]

    def draw(self, hand: i64, resets: i64) -> float:
        index = self._index(hand) + (self._hands if resets else 0)
        if self._draws[index] == WORST:
            bag = self._bag - hand
            wrong = self.card.wrong_cubes(hand, bag)
            total = float(wrong) * self.mistake(hand, resets) if wrong else 0.0
            for kind in range(i64(KINDS)):
                if count(bag, kind) and (kind == CLEAR or self.card.room(hand, kind) > 0):
                    total += float(count(bag, kind)) * self._holding(hand + one(kind), resets)
            self._draws[index] = total / float(size(bag))
        return self._draws[index]

    def reset(self, hand: i64, resets_left: i64) -> float:
        kept = 0 if self._rules.resets_hand else hand
        return self.draw(kept, resets_left) - float(self._rules.edition.reset_points)

    def mistake(self, hand: i64, resets: i64) -> float:
        best = self.reset(hand, 0) if resets else WORST
        for kind in range(i64(KINDS)):
            if count(hand, kind):
                best = max(best, self.stop(hand - one(kind)))
        return best

    def sample(self, rng: Rng) -> i64:
        """A hand that the seat ends up with, if it draws well and spends no reset card."""
        hand: i64 = 0
        while hand == 0 or (size(hand) < self._limit and self.draw(hand, 0) > self.stop(hand)):
            kind = nth(self._bag - hand, rng.below(size(self._bag - hand)))
            if kind != CLEAR and self.card.room(hand, kind) == 0:
                return max([hand - one(held) for held in kinds_in(hand)], key=self.stop)
            hand += one(kind)
        return hand

    def _index(self, hand: i64) -> i64:
        index: i64 = 0
        for kind in range(i64(KINDS)):
            index += count(hand, kind) * self._strides[kind]
        return index

    def _holding(self, hand: i64, resets: i64) -> float:
        if size(hand) == self._limit:
            return self.stop(hand)
        return max(self.stop(hand), self.draw(hand, resets))
