# mypyc: compile
"""What a hand of dice is worth, and so which dice to lock."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.rules.constants import FACES, LONGEST_MOVE, WILD
from gemtable.games.hens.rules.heap import count, nth, one, size
from gemtable.games.hens.rules.state import Hen
from gemtable.games.hens.rules.tables import Rules

QUICKEST: Final = 9
"""The most re-rolls that a bot takes, whatever the cap: about what a quick person manages."""
HAIR: Final = 0.001
"""Puts one of two equally good actions first."""
_MOST_DICE: Final = 18
# By face, in units, set by judgement and trial: the worth of the first such die, and what is left of
# that for each further one. Any die adds a little to it.
_FIRSTS: Final = [0.0, 0.422, 0.431, 0.482, 0.054, 0.054, 0.818]
_FADES: Final = [0.0, 0.207, 0.207, 0.207, 0.854, 0.854, 0.665]
_WILD: Final = 0.905
_ANY_DIE: Final = 0.1


@final
class Keeping:
    def __init__(self, rules: Rules, unit: float) -> None:
        self.rules = rules
        worths: list[float] = []
        for first, fade in zip(_FIRSTS, _FADES, strict=True):
            for _ in range(_MOST_DICE):
                worths.append((first + _ANY_DIE) * unit)
                first *= fade
        self._worths = vec[float](worths)
        self._wild = (_WILD + _ANY_DIE) * unit
        #: The worth of one die of a round to come.
        self.usual = self.hand(_spread_hand(rules.dice), True) / float(rules.dice)

    def another(self, dice: i64, face: i64, rolling: bool) -> float:
        """What one more die adds to a hand. A six is wild only once the `rolling` is over."""
        if face == WILD and not rolling:
            return self._wild
        alike = count(dice, 4) + count(dice, 5) if LONGEST_MOVE < face < WILD else count(dice, face)
        return self._worths[face * _MOST_DICE + alike]

    def hand(self, dice: i64, rolling: bool) -> float:
        total = 0.0
        face: i64 = 1
        while dice:
            if count(dice, face):
                dice -= one(face)
                total += self.another(dice, face, rolling)
            else:
                face += 1
        return total

    def rerolls_left(self, hen: Hen) -> i64:
        return max(0, min(self.rules.rerolls, QUICKEST) - hen.rerolls)

    def hope(self, locked: i64, rolls: i64) -> float:
        """The worth of a die that is rolled up to `rolls` times, and kept when it is good enough."""
        hope = 0.0
        for _ in range(rolls):
            total = 0.0
            for face in range(1, FACES + 1):
                total += max(hope, self.another(locked, face, True))
            hope = total / float(FACES)
        return hope

    def keeper(self, dice: i64, locked: i64, rolls: i64) -> i64:
        """The face most worth locking with so many re-rolls left, or 0 if none is."""
        best: i64 = 0
        most = self.hope(locked, rolls)
        for face in range(1, FACES + 1):
            if count(dice - locked, face) and self.another(locked, face, True) >= most:
                best, most = face, self.another(locked, face, True)
        return best

    def keepers(self, hen: Hen) -> i64:
        """The dice that the hen should end up locking from this roll, with those it has locked."""
        locked, rolls = hen.locked, self.rerolls_left(hen)
        face = self.keeper(hen.dice, locked, rolls)
        while face:
            locked += one(face)
            face = self.keeper(hen.dice, locked, rolls)
        return locked

    def outlook(self, hen: Hen) -> float:
        """The worth of the hand that a hen in the middle of its rolling can expect."""
        locked, rolls = self.keepers(hen), self.rerolls_left(hen)
        total = self.hand(locked, True)
        # Each die counts as if the earlier ones had come up in turn, as they fill the hand.
        for index in range(size(hen.dice - locked) + hen.to_roll):
            total += self.hope(locked, rolls + 1 if index < hen.to_roll else rolls)
            locked += one(self.keeper(locked + _spread_hand(FACES), locked, 0))
        return total

    def ranking(self, hen: Hen) -> list[tuple[int, float]]:
        """`normal`'s next step in the roll has 0, and the others less by what they give up."""
        menu, wanted, outlook = self.rules.menu, self.keepers(hen), self.outlook(hen)
        worths: dict[int, float] = {menu.stop.number: self.hand(hen.dice, True)}
        if self.rerolls_left(hen):
            again = hen.copy()
            again.to_roll, again.dice = size(hen.dice - hen.locked), hen.locked
            again.rerolls += 1
            worths[menu.reroll.number] = self.outlook(again)
        step = menu.stop.number if wanted == hen.dice else menu.reroll.number
        for face in range(1, FACES + 1):
            if count(hen.dice - hen.locked, face):
                locked = hen.copy()
                locked.locked += one(face)
                worths[menu.locks[face][0].number] = self.outlook(locked)
        if wanted != hen.dice and wanted != hen.locked:
            step = menu.locks[nth(wanted - hen.locked, 0)][0].number
        return [(a, 0.0 if a == step else min(-HAIR, w - outlook)) for a, w in worths.items()]


def _spread_hand(dice: i64) -> i64:
    hand: i64 = 0
    for index in range(dice):
        hand += one(index % FACES + 1)
    return hand
