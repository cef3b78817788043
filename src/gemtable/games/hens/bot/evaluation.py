# mypyc: compile
"""The totals that the seats can expect.

Only the differences between a position's totals mean anything.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.leads import blended_lead
from gemtable.core.network import Network
from gemtable.core.strategy import after
from gemtable.games.hens.bot.egg_tables import Nest
from gemtable.games.hens.bot.egg_value import dearest
from gemtable.games.hens.bot.features import Features
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.bot.stages import dice_to_come, doubt_in
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg
from gemtable.games.hens.rules.heap import size
from gemtable.games.hens.rules.state import Farm

_WORST: Final = -1e9
_PLACING_DOUBT: Final = 1.5
"""In units, how much worse than the best a placing may look and still deserve thought."""
_PICKINESS: Final = 0.5
"""In units, the harm of a gem that is worth using Picky on."""


def is_fleeting(phase: i64) -> bool:
    """Whether a phase is judged by playing it out, since its choice is small and matters at once."""
    return (
        n.CLEVER_ROLL <= phase <= n.EAT_AND_RUN_CHOICE
        or n.FIGHT_ROLL <= phase <= n.WASTE_NOT_CHOICE
        or phase == n.DRAFTING
    )


@final
class Evaluator:
    def __init__(self, features: Features, network: Network, unit: float) -> None:
        self.features = features
        self.network = network
        self.unit = unit
        #: How many seats' prospects it has weighed: the measure of a search's work.
        self.work: i64 = 0

    def lead(self, farm: Farm, seat: i64) -> float:
        """As `totals`, it uses the state up."""
        doubt = doubt_in(farm)
        return blended_lead(self.totals(farm), seat, doubt)

    def totals(self, farm: Farm) -> vec[float]:
        """By seat. The state is used up: eaten gems are placed in it."""
        while farm.phase == n.PLACING:
            farm.play(farm.due, self.placing(farm))
        if not is_fleeting(farm.phase):
            return self.resting(farm)
        return self._mean(farm) if farm.due == CHANCE else self._best(farm)

    def resting(self, farm: Farm) -> vec[float]:
        """The totals of the position as it stands."""
        features, rules = self.features, farm.rules
        self.work += rules.players
        if farm.phase == n.ENDED:
            return vec[float]([float(score) for score in farm.scores()])
        features.measure(farm)
        totals = features.eggs[:]
        for seat in range(rules.players):
            self.network.run(features.rows[seat])
            totals[seat] += self.network.output()
            if n.HEN_DICE <= farm.phase <= n.ROLL:
                totals[seat] += features.keeping.outlook(farm.hens[seat])
        return totals

    def _mean(self, farm: Farm) -> vec[float]:
        mean = vec[float]([0.0] * farm.rules.players)
        for face in range(1, n.FACES + 1):
            totals = self.totals(after(farm, CHANCE, n.BEFORE_FACES + face))
            for seat in range(len(mean)):
                mean[seat] += totals[seat] / float(n.FACES)
        return mean

    def _best(self, farm: Farm) -> vec[float]:
        best, most, doubt = vec[float](), _WORST, doubt_in(farm)
        for action in shortlist(farm):
            totals = self.totals(after(farm, farm.due, action))
            lead = blended_lead(totals, farm.due, doubt)
            if lead > most:
                best, most = totals, lead
        return best

    def _eater(self, farm: Farm) -> Nest:
        hen = farm.hens[farm.due]
        return self.features.nests.of(hen, dice_to_come(farm, hen) + size(farm.beak) - 1)

    def placing(self, farm: Farm) -> i64:
        """What to do with the dearest gem in the beak, going by the egg alone."""
        nest, gem = self._eater(farm), dearest(farm.beak)
        index, gain = self.features.egg_tables.best_place(
            nest.shapes, gem, nest.openings, nest.dice
        )
        picky = farm.hens[farm.due].power == n.PICKY and farm.plate != n.NONE
        if picky and gain < -_PICKINESS * self.unit:
            return farm.rules.menu.powers[n.PICKY][gem].number
        return _placing_action(farm, gem, index)

    def options(self, farm: Farm) -> list[int]:
        """The actions that deserve a search's thought."""
        if farm.phase != n.PLACING or farm.hens[farm.due].power == n.PICKY:
            return shortlist(farm)
        egg_tables, nest, gem = self.features.egg_tables, self._eater(farm), dearest(farm.beak)
        shapes = nest.shapes
        least = egg_tables.best_place(shapes, gem, nest.openings, nest.dice)[1]
        least -= _PLACING_DOUBT * self.unit
        options: list[int] = []
        for index in range(len(shapes)):
            repeats = index > 0 and shapes[index - 1] == shapes[index]
            takes = not repeats and egg_tables.takes(shapes[index], gem)
            if takes and egg_tables.gain(shapes[index], gem, nest.openings, nest.dice) >= least:
                options.append(_placing_action(farm, gem, index))
        if float(farm.rules.table.unused_gem(gem)) >= least:
            options.append(_placing_action(farm, gem, n.NONE))
        return options


def _placing_action(farm: Farm, gem: i64, index: i64) -> i64:
    """The action that puts a gem in a decoration, or for NONE beside the egg."""
    sizes, acts = farm.rules.sizes, farm.rules.menu.placings[gem]
    if index == n.NONE:
        return acts[2 * len(sizes)].number
    fits = egg.fits(gem, farm.hens[farm.due].egg[index], sizes[index])
    return acts[index if fits else len(sizes) + index].number
