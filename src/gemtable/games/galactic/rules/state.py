# mypyc: compile
"""The dice and each seat's sheet at one moment. The modules of the rulebook's headings change it."""

from typing import final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.games.galactic.rules import scoring
from gemtable.games.galactic.rules.constants import (
    CHOOSING,
    DIGGING,
    GETTERITE,
    NO_PATTERN,
    NOTHING,
    SPACE_PEARLS,
    URANIUM,
    count_of,
    unpack,
)
from gemtable.games.galactic.rules.squareset import SquareSet, is_empty, ones
from gemtable.games.galactic.rules.tables import Asteroid, Bundle, Spot


@final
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
class Mine:
    """Once a state holds a mine it never changes, so states share it: `flow.after` makes the next."""

    def __init__(self, asteroid: Asteroid) -> None:
        self.asteroid = asteroid
        self.last: Dig | None = None
        self.dug: SquareSet = (0, 0, 0)
        #: The squares that share an edge with a dug one that the next piece may join.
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
        self.shown: object = None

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
        # Ruling 10: from the moment that it is collected.
        return self.count(URANIUM) - self.spent

    def owes_number(self) -> bool:
        return self.numbered < self.count(GETTERITE)

    def owes_multiplier(self) -> bool:
        return self.multiplier == NOTHING and self.count(SPACE_PEARLS) > 0

    def anchor(self) -> SquareSet:
        """Ruling 3: the squares of which the next piece must cover one."""
        return self.asteroid.edge if self.flying or is_empty(self.dug) else self.reach

    def joins_only_earlier(self) -> bool:
        """Whether `touch_earlier` holds for this round's pattern. The first has nothing to touch."""
        if not self.asteroid.touch_earlier:
            return False
        dig = self.last
        while dig is not None and dig.round > self.rounds_done:
            dig = dig.before
        return dig is not None

    def bundle(self) -> Bundle:
        """The pieces among which `held` picks those that could be placed next."""
        if self.phase == DIGGING:
            return self.asteroid.patterns[self.pattern]
        return self.asteroid.single if self.phase == CHOOSING else self.asteroid.rewards

    def held(self) -> i64:
        if self.phase == DIGGING:
            return self.left
        return i64(1) if self.phase == CHOOSING else self.pending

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


class Position(State):
    """The fields of a state. `GalacticState` adds the contract's methods."""

    def __init__(self, game: Game, revealed: list[Mine], mines: list[Mine]) -> None:
        self.game = game
        #: The mines as rivals see them: secret digs wait for the round's end. The list is shared, and never changed.
        self.revealed = revealed
        self.mines = mines
        self.rounds_done: i64 = 0
        #: This round's dice; 0 until rolled.
        self.blue: i64 = 0
        self.white: i64 = 0
        #: The dice of the finished rounds, blue then white.
        self.rolled: tuple[int, ...] = ()
        #: The lowest seat that has not finished the round, and all such seats once asked for.
        self.first: i64 = 0
        self.digging: tuple[int, ...] | None = None

    def may_act(self, seat: i64) -> bool:
        return self.white != 0 and self.mines[seat].rounds_done == self.rounds_done

    def offered(self) -> i64:
        """The bits of the patterns that this round's dice offer, once both are rolled."""
        return self.mines[0].asteroid.offered(self.blue, self.white)
