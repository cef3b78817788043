# mypyc: compile
"""One seat's sheet, and what each action does to it. `rules` says which actions are legal."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gemtable.core.text import Json
from gemtable.games.galactic.rules import scoring
from gemtable.games.galactic.rules.actions import BUY, CHOOSE, FLY, NUMBER, PASS, PEARLS
from gemtable.games.galactic.rules.constants import (
    GETTERITE,
    GOLD,
    LONGEST_TRACK,
    NOTHING,
    SPACE_PEARLS,
    URANIUM,
    count_of,
    one,
    unpack,
)
from gemtable.games.galactic.rules.squareset import SquareSet, bit, is_empty, ones, union, within
from gemtable.games.galactic.rules.tables import Asteroid, Bundle, Spot

# The phases of a seat's round.
CHOOSING: Final = 0
"""It picks a pattern; if no rolled one fits, it may dig a single square or pass."""
DIGGING: Final = 1
DECIDING: Final = 2
"""It owes a Getterite's number, the Pearls' multiplier or the Gold purchase."""
BONUS_DIGGING: Final = 3

NO_REWARD: Final = -1
NO_PATTERN: Final = -1


@final
@mypyc_attr(acyclic=True)
class Dig:
    """A piece that has been placed, with the digs before it. It never changes, so copies share it."""

    def __init__(
        self, before: "Dig | None", spot: Spot, round_number: i64, reward: i64, flown: bool
    ) -> None:
        self.before = before
        self.spot = spot
        self.round: i64 = round_number
        #: Its place among the tracks' rewards, or NO_REWARD for a piece of the round's pattern.
        self.reward: i64 = reward
        self.flown = flown


@final
@mypyc_attr(acyclic=True)
class Mine:
    """Once a state holds a mine it never changes, so states share it: `after` makes the next one."""

    def __init__(self, asteroid: Asteroid) -> None:
        self.asteroid = asteroid
        self.last: Dig | None = None
        self.dug: SquareSet = (0, 0, 0)
        #: The squares that share an edge with a dug one.
        self.reach: SquareSet = (0, 0, 0)
        self.rounds_done: i64 = 0
        self.phase: i64 = CHOOSING
        self.flying = False
        #: This round's pattern, and the bits of its pieces that are still to be placed.
        self.pattern: i64 = NO_PATTERN
        self.left: i64 = 0
        #: The bits of the rewards that wait to be dug.
        self.pending: i64 = 0
        #: The circles filled, and the elements that wait for the pattern's last piece; both packed.
        self.counts: i64 = 0
        self.haul: i64 = 0
        #: The bits of the goals that are dug out, and of those that have been collected.
        self.cleared: i64 = 0
        self.complete: i64 = 0
        #: The Getterite's numbers, packed as counts are, in the order written.
        self.numbers: i64 = 0
        self.numbered: i64 = 0
        self.multiplier: i64 = NOTHING
        self.may_buy = False
        self.bought: i64 = NOTHING
        self.spent: i64 = 0
        #: Elements destroyed, or found with their track full.
        self.lost: i64 = 0
        # Worked out when first asked for.
        self._score: i64 = -1
        self.shown: Json | None = None

    def copy(self) -> "Mine":
        """A mine that may be changed."""
        twin = Mine(self.asteroid)
        twin.last = self.last
        twin.dug = self.dug
        twin.reach = self.reach
        twin.rounds_done = self.rounds_done
        twin.phase = self.phase
        twin.flying = self.flying
        twin.pattern = self.pattern
        twin.left = self.left
        twin.pending = self.pending
        twin.counts = self.counts
        twin.haul = self.haul
        twin.cleared = self.cleared
        twin.complete = self.complete
        twin.numbers = self.numbers
        twin.numbered = self.numbered
        twin.multiplier = self.multiplier
        twin.may_buy = self.may_buy
        twin.bought = self.bought
        twin.spent = self.spent
        twin.lost = self.lost
        return twin

    # What is on the sheet.

    def count(self, element: i64) -> i64:
        return count_of(self.counts, element)

    def has_room(self, element: i64) -> bool:
        return self.count(element) < self.asteroid.lengths[element]

    def uranium(self) -> i64:
        """Uranium that can still be spent."""
        return self.count(URANIUM) - self.spent

    def owes_number(self) -> bool:
        return self.numbered < self.count(GETTERITE)

    def owes_multiplier(self) -> bool:
        return self.multiplier == NOTHING and self.count(SPACE_PEARLS) > 0

    def anchor(self) -> SquareSet:
        """The squares of which the next piece must cover one."""
        return self.asteroid.edge if self.flying or is_empty(self.dug) else self.reach

    def bundle(self) -> Bundle:
        """The pieces among which `held` picks those that could be placed next."""
        if self.phase == DIGGING:
            return self.asteroid.patterns[self.pattern]
        return self.asteroid.single if self.phase == CHOOSING else self.asteroid.rewards

    def held(self) -> i64:
        if self.phase == DIGGING:
            return self.left
        return 1 if self.phase == CHOOSING else self.pending

    def digs(self) -> list[Dig]:
        """The pieces placed, oldest first."""
        digs = []
        dig = self.last
        while dig is not None:
            digs.append(dig)
            dig = dig.before
        return digs[::-1]

    def tally(self) -> scoring.Tally:
        boulders = ones(self.complete & self.asteroid.boulders)
        numbers = unpack(self.numbers)[: self.numbered]
        lines = ones(self.complete) - boulders
        counts = unpack(self.counts)
        return scoring.Tally(counts, numbers, self.multiplier, lines, boulders, self.uranium())

    def score(self) -> int:
        if self._score < 0:
            self._score = scoring.total(self.asteroid.tracks, self.tally())
        return self._score

    # What actions do.

    def after(self, action: i64, offered: i64) -> "Mine":
        """The mine after a legal action. `offered` has the bits of the rolled patterns."""
        mine = self.copy()
        mine.take(action, offered)
        return mine

    def take(self, action: i64, offered: i64) -> None:
        """As `after`, but in place: only for a fresh `copy`."""
        if action >= self.asteroid.first_placement:
            spot = self.asteroid.spots[action]
            assert spot is not None
            self.place(spot)
        elif action >= CHOOSE:
            self._choose(action - CHOOSE, offered)
        elif action == FLY:
            self.spent += 1
            self.flying = True
        elif self.phase == DECIDING:
            self._decide(action)
        else:
            self.pending = 0
            self._go_on()

    def _choose(self, pattern: i64, offered: i64) -> None:
        if offered & bit(pattern) == 0:
            self.spent += 1
        self.pattern = pattern
        self.left = self.asteroid.patterns[pattern].whole
        self.phase = DIGGING

    def place(self, spot: Spot) -> None:
        index = self.bundle().find(self.held(), spot.kind)
        reward: i64 = NO_REWARD
        if self.phase == BONUS_DIGGING:
            self.pending &= ~bit(index)
            reward = index
        else:
            self.left &= ~bit(index)
        self.last = Dig(self.last, spot, self.rounds_done + 1, reward, self.flying)
        self.flying = False
        self._uncover(spot)
        if self.left == 0:
            self._collect_haul()
            self._go_on()

    def _uncover(self, spot: Spot) -> None:
        dug = self.dug = union(self.dug, spot.cover)
        self.reach = union(self.reach, spot.halo)
        self.lost += len(spot.destroys)
        for element in spot.finds:
            self._carry(element)
        for target in spot.targets:
            if within(target.squares, dug):
                self.cleared |= target.flag
                for element in target.bonus:
                    self._carry(element)

    def _carry(self, element: i64) -> None:
        if count_of(self.haul, element) < LONGEST_TRACK:
            self.haul += one(element)
        else:
            self.lost += 1

    def _collect_haul(self) -> None:
        haul = self.haul
        element: i64 = 0
        while haul:
            if haul & LONGEST_TRACK:
                self._collect(element)
                haul -= 1
            else:
                haul >>= 4
                element += 1
        self.haul = 0
        self.complete = self.cleared

    def _collect(self, element: i64) -> None:
        if not self.has_room(element):
            self.lost += 1
            return
        self.counts += one(element)
        circle = self.count(element)
        self.pending |= self.asteroid.earned(element, circle)
        if element == GOLD and circle == self.asteroid.purchase_at:
            self.may_buy = True

    def _decide(self, action: i64) -> None:
        if action == PASS:
            self.may_buy = False
        elif action >= BUY:
            self.may_buy = False
            self.bought = action - BUY
            self._collect(self.bought)
        elif action >= PEARLS:
            self.multiplier = action - PEARLS
        else:
            self.numbers += (action - NUMBER + 1) * one(self.numbered)
            self.numbered += 1
        self._go_on()

    def _go_on(self) -> None:
        """After a piece or a choice: choices come first, then bonus digs, then the round is over."""
        if self.may_buy and not self._can_buy():
            self.may_buy = False
        if self.may_buy or self.owes_number() or self.owes_multiplier():
            self.phase = DECIDING
        elif self.pending:
            self.phase = BONUS_DIGGING
        else:
            self.phase = CHOOSING
            self.pattern = NO_PATTERN
            self.rounds_done += 1

    def _can_buy(self) -> bool:
        return any(self.has_room(element) for element in self.asteroid.purchases)
