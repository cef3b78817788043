# mypyc: compile
"""A seat's lead as `normal` sees it: its egg, its dice, its power, and the meals within its reach."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.leads import blended_lead
from gemtable.games.hens.bot.egg_value import dearest
from gemtable.games.hens.bot.foraging import Forager, dice_to_come, first_place, share_left
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.heap import nth, one, size
from gemtable.games.hens.rules.state import Farm, Hen, seat_in_place

CARD_WORTHS: Final = [0.1, 0.4, 0.5, 0.25, 0.2, 1.1, 0.35, 0.15, 0.5, 0.7, 0.55, 0.3]
"""In units, what each Power Chicken is worth while it is unused and the round lies ahead."""
_SHORT_LIVED: Final = (
    n.BLOCKED,
    n.HEAVY_WEIGHT_CHOICE,
    n.PUSHED,
    n.EAT_AND_RUN_CHOICE,
    n.FIGHT_ROLL,
    n.GIVING,
    n.TAKING,
)
"""Phases that are judged by playing them out, since the choice is small and matters at once."""
_WORST: Final = -1e9


def after(farm: Farm, actor: i64, action: i64) -> Farm:
    trial = cast(Farm, farm.copy())
    trial.play(actor, action)
    return trial


@final
class Estimator:
    def __init__(self, forager: Forager) -> None:
        self.forager = forager
        self.egg_value = forager.egg_value
        self.keeping = forager.keeping
        self.weights = forager.weights
        self._cards = vec[float]([worth * self.egg_value.unit for worth in CARD_WORTHS])
        self._totals = vec[float]([0.0] * self.egg_value.rules.players)

    def lead(self, farm: Farm, seat: i64) -> float:
        if farm.phase not in _SHORT_LIVED:
            return self._resting_lead(farm, seat)
        if farm.due != CHANCE:
            return self.lead(after(farm, farm.due, self.best(farm)), seat)
        total = 0.0
        for face in range(1, n.FACES + 1):
            total += self.lead(after(farm, CHANCE, n.BEFORE_FACES + face), seat)
        return total / float(n.FACES)

    def best(self, farm: Farm) -> i64:
        """The action that leaves the seat to act with the best lead."""
        seat = farm.due
        best: i64 = n.NONE
        most = _WORST
        for action in shortlist(farm):
            lead = self.lead(after(farm, seat, action), seat)
            if lead > most:
                best, most = action, lead
        return best

    def _resting_lead(self, farm: Farm, seat: i64) -> float:
        totals = self._totals
        for index, hen in enumerate(farm.hens):
            totals[index] = (
                self._egg(farm, index, hen) + self._dice(farm, hen) + self._power(farm, hen)
            )
        if n.DRAFTING <= farm.phase < n.WASTE_NOT_CHOICE:
            self._add_meals(farm)
        doubt = 0.0 if farm.phase == n.ENDED else 0.6 * share_left(farm)
        return blended_lead(totals, seat, doubt)

    def _egg(self, farm: Farm, seat: i64, hen: Hen) -> float:
        dice = dice_to_come(farm, hen)
        if farm.eater != seat:
            return self.egg_value.worth(hen, dice)
        fed, beak = hen.copy(), farm.beak
        while beak:
            gem = dearest(beak)
            beak -= one(gem)
            egg.stow(farm.rules, fed, self.egg_value.best_placing(fed, gem, dice + size(beak))[0])
        return self.egg_value.worth(fed, dice)

    def _dice(self, farm: Farm, hen: Hen) -> float:
        keeping = self.keeping
        later = farm.rules.dice * (farm.rules.rounds - farm.round - 1)
        if farm.phase == n.ENDED:
            return 0.0
        if farm.phase < n.HEN_DICE:
            return keeping.usual * float(later + farm.rules.dice)
        if farm.phase <= n.ROLL:
            return keeping.usual * float(later) + keeping.outlook(hen)
        unrolled = 0 if farm.phase == n.ROLL_OFF else hen.to_roll
        return keeping.usual * float(later + unrolled) + keeping.hand(hen.dice, False)

    def _power(self, farm: Farm, hen: Hen) -> float:
        if hen.power == n.NONE:
            return 0.0
        if hen.power == n.WASTE_NOT and hen.unused:
            return max(self._cards[n.WASTE_NOT], -float(dearest_unused(farm, hen)))
        return self._cards[hen.power] * min(1.0, float(size(hen.dice)) / 4.0)

    def _add_meals(self, farm: Farm) -> None:
        """In the order of their turns, each hen claims the best square within its reach."""
        forager, weights, players = self.forager, self.weights, farm.rules.players
        place: i64 = 0
        if farm.phase != n.DRAFTING:
            place = first_place(farm)
        claimed: i64 = n.NONE
        share = weights.next_meal
        for step in range(players):
            seat = seat_in_place(farm, (place + step) % players)
            hen = farm.hens[seat]
            if not hen.dice:
                continue
            forager.attend(farm, seat)
            target: i64 = n.NONE
            best, second = 0.0, 0.0
            for index in range(forager.reach(farm, hen)):
                square = forager.reached[index]
                if farm.feed[square] and square != claimed and square != target:
                    meal = forager.meal(farm, seat, farm.feed[square])
                    if meal > best:
                        target, best, second = square, meal, best
                    else:
                        second = max(second, meal)
            self._totals[seat] += share * best + weights.second_meal * second
            claimed = claimed if target == n.NONE else target
            share = weights.later_meal


def dearest_unused(farm: Farm, hen: Hen) -> i64:
    worst: i64 = 0
    for index in range(size(hen.unused)):
        worst = min(worst, farm.rules.table.unused_gem(nth(hen.unused, index)))
    return worst
