# mypyc: compile
"""`normal`'s greedy digging: a spot is worth the sum of what it uncovers and nears."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.galactic.bot.heuristics import Heuristics
from gemtable.games.galactic.bot.outlook import BOULDERS, LINES, QUANTITIES, Outlook
from gemtable.games.galactic.rules import flow, legal
from gemtable.games.galactic.rules.actions import CHOOSE, PASS
from gemtable.games.galactic.rules.constants import DECIDING, DIGGING
from gemtable.games.galactic.rules.fitting import fits
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid, Spot

WORST: Final = -1e9
_SWAPS: Final = 3
"""How many of the largest patterns `play_round` tries a Uranium on."""


@final
class Prospector:
    """Plays mines on one asteroid. Methods that change a mine must be given a fresh copy."""

    def __init__(self, asteroid: Asteroid, weights: Heuristics) -> None:
        self.asteroid = asteroid
        self.outlook = Outlook(asteroid, weights)
        # `evaluate` keeps an outlook of its own, so that judging other mines does not disturb it.
        self._basis = Outlook(asteroid, weights)
        self._worths = vec[float]([0.0] * QUANTITIES)
        self._prizes = vec[float]([0.0] * len(asteroid.targets))
        areas = [sum(map(len, pattern.pieces)) for pattern in asteroid.roll_sheet.patterns]
        largest = sorted(range(len(areas)), key=lambda index: -areas[index])[:_SWAPS]
        self._largest: i64 = sum([1 << index for index in largest])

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
        best: i64 = PASS
        bar = WORST
        if mine.phase == DECIDING:
            for action in legal.decisions(mine, blue, white):
                value = self.outlook.value(flow.after(mine, action, 0))
                if value > bar:
                    best, bar = action, value
            return best
        for spot in self.best_spots(mine, 1):
            worth = self._worth(spot)
            if worth > bar:
                best, bar = spot.action, worth
        if best == PASS and (mine.phase == DIGGING or mine.flying):
            return legal.moves(mine, blue, white)[0]
        return best

    def finish_dig(self, mine: Mine, blue: i64, white: i64) -> None:
        """Place what is left of the pattern, land a flight, and make the choices that they raise."""
        while mine.flying or mine.phase in (DIGGING, DECIDING):
            flow.play_seat(mine, self.next_action(mine, blue, white), 0)

    def finish_round(self, mine: Mine, rounds_done: i64, blue: i64, white: i64) -> None:
        """Go on, once the pattern is chosen, until the mine has done more than `rounds_done`."""
        while mine.rounds_done == rounds_done:
            flow.play_seat(mine, self.next_action(mine, blue, white), 0)

    def play_round(self, mine: Mine, blue: i64, white: i64) -> Mine:
        """The mine after a whole round. The one given is left as it is."""
        self.evaluate(mine)
        offered = self.asteroid.offered(blue, white)
        best: Mine | None = None
        bar = WORST
        for pattern in range(len(self.asteroid.patterns)):
            tried = (offered | self._largest) & bit(pattern)
            if tried and legal.may_choose(mine, pattern, offered):
                trial = flow.after(mine, CHOOSE + pattern, offered)
                self.finish_dig(trial, blue, white)
                value = self.outlook.value(trial)
                if value > bar:
                    best, bar = trial, value
        if best is None:
            best = flow.after(mine, self.next_action(mine, blue, white), offered)
        if best.pending:
            self.evaluate(best)
        self.finish_round(best, mine.rounds_done, blue, white)
        return best

    def candidates(self, mine: Mine, blue: i64, white: i64, count: i64) -> list[int]:
        """The legal actions worth a look: every one but the poorer spots. It evaluates the mine."""
        actions = legal.other_moves(mine, blue, white)
        if legal.may_place(mine, self.asteroid.offered(blue, white)):
            self.evaluate(mine)
            actions += [int(spot.action) for spot in self.best_spots(mine, count)]
        return actions
