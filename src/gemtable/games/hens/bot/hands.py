# mypyc: compile
"""The deep search of the roll: every hand is evaluated in the garden as it lies, and the locks
follow from exact expectations over all re-rolls. Fours and fives do the same, and count as fours.
"""

import math
from functools import lru_cache
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.leads import blended_lead
from gemtable.core.strategy import Budget
from gemtable.games.hens.bot.evaluation import Evaluator
from gemtable.games.hens.bot.keeping import HAIR
from gemtable.games.hens.bot.stages import doubt_in
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import pecking
from gemtable.games.hens.rules.heap import count, one, size
from gemtable.games.hens.rules.state import Farm, Hen

_FACES: Final = (1, 2, 3, 4, 6)
_KINDS: Final = 5
_WORST: Final = -1e9
_STEPS_A_WORK: Final = 200
"""How many steps of the expectations take as long as evaluating one seat."""


@final
class Handfuls:
    """Every handful of up to so many dice, numbered with the smaller ones first."""

    def __init__(self, dice: int) -> None:
        heaps, odds, starts = [0], [1.0], [0, 1]
        numbers = {0: 0}
        more: list[int] = []
        for _ in range(dice):
            for number in range(starts[-2], starts[-1]):
                for face in _FACES:
                    heap = heaps[number] + one(face)
                    if heap not in numbers:
                        numbers[heap] = len(heaps)
                        heaps.append(heap)
                        odds.append(0.0)
                    more.append(numbers[heap])
                    odds[numbers[heap]] += odds[number] * (2.0 if face == 4 else 1.0) / n.FACES
            starts.append(len(heaps))
        self.heaps, self.numbers = heaps, numbers
        #: The chance of rolling it with that many dice, and where each size's numbers start.
        self.odds, self.starts = vec[float](odds), vec[i64](starts)
        #: By handful and kind of face: the handful with one such die more.
        self.more = vec[i64](more)


@lru_cache(maxsize=17)
def _handfuls(dice: int) -> Handfuls:
    return Handfuls(dice)


def cost(farm: Farm, hen: Hen, rerolls: i64) -> int:
    """The work of a `Plan`."""
    loose = int(size(hen.dice - hen.locked))
    steps = math.comb(loose + 2 * _KINDS, loose) * int(rerolls)
    return math.comb(loose + _KINDS - 1, loose) * int(farm.rules.players) + steps // _STEPS_A_WORK


@final
class Plan:
    """What each choice of dice to keep is worth, beyond those that the hen has locked so far."""

    def __init__(
        self, evaluator: Evaluator, farm: Farm, seat: i64, rerolls: i64, budget: Budget
    ) -> None:
        """It raises OutOfTime at the budget's cap."""
        hen = farm.hens[seat]
        self.locked = hen.locked
        self.loose = size(hen.dice - hen.locked)
        self.handfuls: Handfuls = _handfuls(self.loose)
        heaps = self.handfuls.heaps
        worths = vec[float]([_WORST] * len(heaps))
        for number in range(self.handfuls.starts[self.loose], len(heaps)):
            budget.check()
            worths[number] = _evaluate(evaluator, farm, seat, hen.locked + heaps[number])
        #: By re-rolls left and handful: the lead from keeping just that, and rolling the rest.
        self.worths = [worths]
        for _ in range(rerolls):
            budget.check()
            self.worths.append(self._with_one_more_roll(self.worths[-1]))

    def _with_one_more_roll(self, later: vec[float]) -> vec[float]:
        starts, more, odds = self.handfuls.starts, self.handfuls.more, self.handfuls.odds
        worths = later[:]
        # By what is rolled: the number of that with the kept dice, and the best to keep of it.
        joined, best = vec[i64]([0] * len(later)), later[:]
        for held in range(self.loose):
            rolling = self.loose - held
            for kept in range(starts[held], starts[held + 1]):
                for rolled in range(starts[rolling + 1]):
                    best[rolled] = _WORST
                joined[0], best[0] = kept, later[kept]
                for rolled in range(starts[rolling]):
                    kind: i64 = 0
                    while kind < _KINDS:
                        larger = more[rolled * _KINDS + kind]
                        both = more[joined[rolled] * _KINDS + kind]
                        joined[larger] = both
                        best[larger] = max(best[larger], max(best[rolled], later[both]))
                        kind += 1
                mean = 0.0
                for rolled in range(starts[rolling], starts[rolling + 1]):
                    mean += odds[rolled] * best[rolled]
                worths[kept] = mean
        return worths

    def ranking(self, farm: Farm, hen: Hen, rerolls: i64) -> list[tuple[int, float]]:
        """Each action with the lead that it promises, when so many re-rolls are left."""
        menu, worths, numbers = farm.rules.menu, self.worths[rerolls], self.handfuls.numbers
        kept, loose = _merged(hen.locked - self.locked), hen.dice - hen.locked
        ranking = [(int(menu.stop.number), worths[numbers[kept + _merged(loose)]])]
        if rerolls:
            ranking.append((menu.reroll.number, worths[numbers[kept]]))
        for face in range(1, n.FACES + 1):
            if count(loose, face):
                die = _merged(one(face))
                best = self._best(worths, kept + die, _merged(loose) - die, 1)
                ranking.append((menu.locks[face][0].number, best - HAIR))
        return ranking

    def _best(self, worths: vec[float], kept: i64, loose: i64, face: i64) -> float:
        """The most that comes of keeping some of the loose dice too, from this face up."""
        if face > n.FACES:
            return worths[self.handfuls.numbers[kept]]
        best = _WORST
        for taken in range(count(loose, face) + 1):
            best = max(best, self._best(worths, kept + taken * one(face), loose, face + 1))
        return best


def _merged(dice: i64) -> i64:
    return dice + count(dice, 5) * (one(4) - one(5))


def _evaluate(evaluator: Evaluator, farm: Farm, seat: i64, dice: i64) -> float:
    """The seat's lead if all stopped now, and it held these dice."""
    trial = cast(Farm, farm.copy())
    trial.hens[seat].dice = dice
    pecking.begin(trial)
    return blended_lead(evaluator.totals(trial), seat, doubt_in(farm))
