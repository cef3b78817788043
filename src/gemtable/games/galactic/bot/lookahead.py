# mypyc: compile
"""What a mine between rounds is worth once the next rounds are dug.

A mine's *correction* is the mean, over all 36 rolls, of its value after the next round, less its
value now. The corrections along a rollout add up to what the rollout would show with its luck
taken out, so a few rollouts tell as much as many plain ones.
"""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.bot.evaluation import Evaluator
from gemtable.games.galactic.bot.features import FACES, written
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.bot.prospector import WORST
from gemtable.games.galactic.rules import legal
from gemtable.games.galactic.rules.actions import CHOOSE
from gemtable.games.galactic.rules.squareset import ones
from gemtable.games.galactic.rules.state import Mine

ROLLS: Final = FACES * FACES


@final
class Prospect:
    """A mine between rounds."""

    def __init__(self, mine: Mine, value: float) -> None:
        self.mine = mine
        self.value: float = value
        self.correction: float = 0.0
        #: By roll, where the next round leads; empty until the mine is explored.
        self.outcomes: list[Prospect] = []


@final
class Lookahead:
    """Digs future rounds with a beam of `width`."""

    def __init__(self, evaluator: Evaluator, width: i64) -> None:
        self.evaluator = evaluator
        self.width: i64 = width

    def rollout(self, start: Prospect, rolls: list[int], fade: float) -> float:
        """The corrections that an explored mine meets, each `fade` times as telling as the last."""
        total, weight, prospect = 0.0, 1.0, start
        for roll in rolls:
            prospect = prospect.outcomes[roll]
            if not prospect.outcomes:
                self.explore(prospect)
            total += weight * prospect.correction
            weight *= fade
        self.evaluator.work += 4
        return total

    def explore(self, prospect: Prospect) -> None:
        """Find the outcomes and the correction. Rolls that offer the same pattern share its dig."""
        mine, old = prospect.mine, written(prospect.mine)
        digs: dict[int, Prospect] = {}
        outcomes = [prospect] * ROLLS
        # A dig serves until the dice show fewer new numbers than its Getterite took.
        for fresh in (2, 1, 0):
            most = ones(old) + fresh
            digs = {key: dig for key, dig in digs.items() if ones(written(dig.mine)) <= most}
            for roll in range(i64(ROLLS)):
                blue, white = roll // FACES + 1, roll % FACES + 1
                if ones((bit(blue) | bit(white)) & ~old) == fresh:
                    outcomes[roll] = self._outcome(mine, blue, white, digs)
        prospect.outcomes = outcomes
        prospect.correction = sum([dig.value for dig in outcomes]) / ROLLS - prospect.value
        self.evaluator.work += 60

    def _outcome(self, mine: Mine, blue: i64, white: i64, digs: dict[int, Prospect]) -> Prospect:
        """The best of the rolled patterns, and of the best pattern of all bought with Uranium."""
        offered, patterns = mine.asteroid.offered(blue, white), len(mine.asteroid.patterns)
        best: Prospect | None = None
        favourite: i64 = -1
        highest = WORST
        for pattern in range(patterns):
            if offered & bit(pattern) or mine.uranium():
                dig = self._dig(mine, pattern, True, blue, white, digs)
                if offered & bit(pattern) and (best is None or dig.value > best.value):
                    best = dig
                if dig.value > highest:
                    favourite, highest = pattern, dig.value
        if best is None or best.value == WORST:
            plan = Beam(self.evaluator, blue, white, self.width, 1).finish([mine])[0]
            return Prospect(plan.mine, plan.value)
        if highest > best.value:
            bought = self._dig(mine, favourite, False, blue, white, digs)
            if bought.value > best.value:
                return bought
        return best

    def _dig(
        self, mine: Mine, pattern: i64, free: bool, blue: i64, white: i64, digs: dict[int, Prospect]
    ) -> Prospect:
        """The round dug with one pattern. Its value is `WORST` if the pattern does not fit."""
        key = 2 * pattern + (1 if free else 0)
        dig = digs.get(key)
        if dig is None:
            offered: i64 = bit(pattern) if free else 0
            if legal.may_choose(mine, pattern, offered):
                beam = Beam(self.evaluator, blue, white, self.width, 1)
                plan = beam.finish_after(mine, CHOOSE + pattern, offered)[0]
                dig = Prospect(plan.mine, plan.value)
            else:
                dig = Prospect(mine, WORST)
            digs[key] = dig
        return dig
