# mypyc: compile
"""How the deep search judges mines: by a network fitted to the sheet, or else by the outlook."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.bot.features import NEAR, Reading, rounds_to_come
from gemtable.games.galactic.bot.lanes import plus
from gemtable.games.galactic.bot.network import CIRCLES, STEPS, Network
from gemtable.games.galactic.bot.prospector import Prospector
from gemtable.games.galactic.rules import constants as el
from gemtable.games.galactic.rules import legal
from gemtable.games.galactic.rules.squareset import meets, size, without
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid, Spot

_GENERAL_SPOTS: Final = 16
"""The most spots for a piece that the outlook is asked about."""
_ROOM: Final = 1 << 56
"""Packed finds below this have room for one more."""


class Evaluator:
    """Judges mines on one asteroid by the final score that they can expect."""

    def __init__(self, asteroid: Asteroid) -> None:
        self.asteroid = asteroid
        #: The work done so far. Judging one spot by a network is one unit.
        self.work: i64 = 0

    def value(self, mine: Mine, blue: i64, white: i64) -> float:
        """For a mine between rounds, or between the pieces of a round with those dice."""
        raise NotImplementedError

    def shortlist(
        self, mine: Mine, index: i64, blue: i64, white: i64, count: i64, bars: tuple[float, float]
    ) -> list[Spot]:
        """About `count` of the best legal spots for a held piece, best first.

        It may leave out a spot whose value is not above its bar: the first of `bars` if the round
        goes on, and the second if the spot ends it.
        """
        raise NotImplementedError


@final
class GeneralEvaluator(Evaluator):
    def __init__(self, digger: Prospector) -> None:
        super().__init__(digger.asteroid)
        self.digger = digger

    def value(self, mine: Mine, blue: i64, white: i64) -> float:
        self.work += 18
        outlook = self.digger.outlook
        return outlook.value(mine) * outlook.drift(self.asteroid.rounds - rounds_to_come(mine))

    def shortlist(
        self, mine: Mine, index: i64, blue: i64, white: i64, count: i64, bars: tuple[float, float]
    ) -> list[Spot]:
        self.work += 60 + len(mine.bundle().pieces[index].spots) // 5
        self.digger.evaluate(mine)
        return self.digger.best_for(mine, index, min(count + 1, _GENERAL_SPOTS))


@final
class FittedEvaluator(Evaluator):
    def __init__(self, network: Network) -> None:
        super().__init__(network.asteroid)
        self.network = network
        self._lacking = vec[i64]([0] * len(network.asteroid.targets))
        self._values = vec[float]([0.0] * len(network.asteroid.spots))

    def _measure(self, mine: Mine) -> None:
        self.work += 10
        targets, lacking, dug = self.asteroid.targets, self._lacking, mine.dug
        for goal in range(len(targets)):
            done = mine.cleared & bit(goal)
            lacking[goal] = 0 if done else size(without(targets[goal].squares, dug))

    def score(self, mine: Mine, blue: i64, white: i64) -> i64:
        """The score so far, as the network is told it."""
        reading = Reading(mine, blue, white)
        return self.network.score(mine, reading.counts, reading.different, mine.cleared)

    def value(self, mine: Mine, blue: i64, white: i64) -> float:
        network, reading = self.network, Reading(mine, blue, white)
        score = network.score(mine, reading.counts, reading.different, mine.cleared)
        if not (reading.to_come or reading.left or reading.pending or reading.may_buy):
            self.work += 4
            return float(score)
        self._measure(mine)
        return network.output(network.sums(mine, reading, self._lacking), reading.to_come, score)

    def shortlist(
        self, mine: Mine, index: i64, blue: i64, white: i64, count: i64, bars: tuple[float, float]
    ) -> list[Spot]:
        # The hot loop of every search. It gets each spot's `value` without making a mine, by adding
        # to the mine's sums the rows of the features that the spot makes true.
        network, asteroid = self.network, self.asteroid
        lacking, values = self._lacking, self._values
        reading = Reading(mine, blue, white)
        reading.lift(mine, index)
        self._measure(mine)
        base = network.sums(mine, reading, lacking)
        standing = network.score(mine, reading.counts, reading.different, mine.cleared)
        kind = mine.bundle().pieces[index].kind
        ground = (network.landings if mine.flying else network.everywhere)[kind]
        sites, covers = ground.sites, ground.covers
        self.work += len(sites) // 32
        dug, anchor = mine.dug, mine.anchor()
        owing = reading.left | reading.pending | (1 if reading.may_buy else 0)
        spots: list[Spot] = []
        least = -1e9
        for place in range(len(sites)):
            cover = (covers[3 * place], covers[3 * place + 1], covers[3 * place + 2])
            if meets(cover, dug) or not meets(cover, anchor):
                continue
            self.work += 1
            site = sites[place]
            sums, finds, cleared = plus(base, site.lanes), site.finds, mine.cleared
            goals, more_goals = site.goals, site.more_goals
            while goals:
                goal = goals >> 4 & 63
                before = lacking[goal]
                after = before - (goals & 15)
                goals >>= 10
                if goals == 0:
                    goals, more_goals = more_goals, 0
                if after < NEAR:
                    step = (goal * STEPS + min(before, NEAR)) * STEPS + after
                    sums = plus(sums, network.steps[step].lanes)
                    if after == 0:
                        cleared |= bit(goal)
                        for bonus in asteroid.targets[goal].bonus:
                            finds = finds << 4 | bonus + 1 if finds < _ROOM else finds
            counts, different, owed = reading.counts, reading.different, owing
            while finds:
                element = (finds & 15) - 1
                finds >>= 4
                filled = el.count_of(counts, element)
                if filled < asteroid.lengths[element]:
                    counts += el.one(element)
                    sums = plus(sums, network.circles[element * CIRCLES + filled].lanes)
                    owed |= asteroid.earned(element, filled + 1)
                    if element == el.GOLD and filled + 1 == asteroid.purchase_at:
                        owed |= 1
                    if element == el.GETTERITE and different < reading.different + reading.fresh:
                        sums = plus(
                            sums, network.rows[network.features.different + different].lanes
                        )
                        different += 1
            score = standing
            if counts != reading.counts or cleared != mine.cleared:
                score = network.score(mine, counts, different, cleared)
            goes_on = owed | reading.to_come
            value = network.output(sums, reading.to_come, score) if goes_on else float(score)
            if value <= least or value <= (bars[0] if owed else bars[1]):
                continue
            if legal.leaves_room(mine, index, site.spot, mine.uranium()):
                rank: i64 = len(spots)
                while rank and values[rank - 1] < value:
                    values[rank] = values[rank - 1]
                    rank -= 1
                values[rank] = value
                spots.insert(rank, site.spot)
                if len(spots) > count:
                    spots.pop()
                if len(spots) == count:
                    least = values[count - 1]
        return spots
