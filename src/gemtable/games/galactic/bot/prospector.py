# mypyc: compile
"""`normal`'s greedy digging: a spot is worth the sum of what it uncovers and nears."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.outlook import BOULDERS, LINES, QUANTITIES, Outlook
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.constants import DECIDING, DIGGING
from gemtable.games.galactic.rules.fitting import fits
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid, Spot

WORST: Final = -1e9
_SPOTS: Final = 6
"""How many spots for each piece `rank` looks at closely."""


@final
class Prospector:
    """Plays mines on one asteroid."""

    def __init__(self, asteroid: Asteroid, weights: Heuristics) -> None:
        self.asteroid = asteroid
        self.outlook = Outlook(asteroid, weights)
        # `evaluate` keeps an outlook of its own, so that judging other mines does not disturb it.
        self._basis = Outlook(asteroid, weights)
        self._worths = vec[float]([0.0] * QUANTITIES)
        self._prizes = vec[float]([0.0] * len(asteroid.targets))

    def evaluate(self, mine: Mine) -> None:
        """Work out what one more of each element, and each goal, would add to this mine."""
        basis = self._basis
        basis.value(mine)
        now = basis.score(mine)
        for quantity in range(i64(QUANTITIES)):
            end = basis.ends[quantity]
            basis.ends[quantity] = end + 1.0 - basis.chance
            self._worths[quantity] = (basis.score(mine) - now) / (1.0 - basis.chance)
            basis.ends[quantity] = end
        for target in self.asteroid.targets:
            prize = self._worths[BOULDERS if target.flag & self.asteroid.boulders else LINES]
            for element in target.bonus:
                prize += self._worths[element]
            self._prizes[target.index] = prize

    def _worth(self, spot: Spot) -> float:
        basis = self._basis
        worth = 0.0
        for element in spot.finds:
            worth += self._worths[element] * (1.0 - basis.chance)
        for element in spot.destroys:
            worth -= self._worths[element] * basis.chance
        for place in range(len(spot.shares)):
            goal = spot.targets[place].index
            standing = basis.standing[goal]
            gain = basis.odds[standing - spot.shares[place]] - basis.odds[standing]
            worth += self._prizes[goal] * gain
        return worth

    def best_spots(self, mine: Mine, count: i64) -> list[Spot]:
        """For each piece in hand, up to `count` legal spots that the last evaluation likes best."""
        self._basis.measure(mine)
        bundle, held = mine.bundle(), mine.held()
        found: list[Spot] = []
        for index in range(len(bundle.pieces)):
            if bundle.leads(held, index):
                found += self.best_for(mine, index, count)
        return found

    def best_for(self, mine: Mine, index: i64, count: i64) -> list[Spot]:
        """As `best_spots`, for one piece of the mine that was last evaluated or measured."""
        dug, anchor, uranium = mine.dug, mine.anchor(), mine.uranium()
        spots: list[Spot] = []
        worths: list[float] = []
        bar = WORST
        for spot in mine.bundle().pieces[index].spots:
            if not fits(spot, dug, anchor):
                continue
            worth = self._worth(spot)
            if worth > bar and legal.leaves_room(mine, index, spot, uranium):
                place = len(spots)
                while place and worths[place - 1] < worth:
                    place -= 1
                spots.insert(place, spot)
                worths.insert(place, worth)
                if len(spots) > count:
                    spots.pop()
                    worths.pop()
                if len(spots) == count:
                    bar = worths[-1]
        return spots

    def next_action(self, mine: Mine, blue: i64, white: i64) -> i64:
        """The greedy action for a mine with a piece in hand or a choice to make."""
        if mine.phase == DECIDING:
            actions = legal.decisions(mine, blue, white)
            return max(actions, key=lambda action: self.outlook.value(flow.after(mine, action, 0)))
        spots = self.best_spots(mine, 1)
        return max(spots, key=self._worth).action if spots else legal.moves(mine, blue, white)[0]

    def rank(self, mine: Mine, blue: i64, white: i64) -> list[tuple[int, float]]:
        """All actions but the poorer spots, each with the outlook once its dig is finished greedily."""
        self.evaluate(mine)
        actions, offered = legal.other_moves(mine, blue, white), self.asteroid.offered(blue, white)
        if legal.may_place(mine, offered):
            actions += [int(spot.action) for spot in self.best_spots(mine, _SPOTS)]
        ranking = []
        for action in actions:
            after = flow.after(mine, action, offered)
            while after.flying or after.phase in (DIGGING, DECIDING):
                flow.play_seat(after, self.next_action(after, blue, white), 0)
            ranking.append((action, self.outlook.value(after)))
        return ranking
