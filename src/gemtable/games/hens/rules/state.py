# mypyc: compile
"""Where everything lies at one moment. The modules of the phases change it."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE, Game, State
from gemtable.games.hens.rules.constants import AFTER, FARMER_DICE, NONE, TURN
from gemtable.games.hens.rules.heap import one, size
from gemtable.games.hens.rules.tables import Rules

_SEAT_BITS: Final = 3

_HEN_FIELDS: Final = (
    "square dice locked to_roll rerolls stopped total roll_off place card power unused".split()  # noqa: SIM905
)
_FARM_FIELDS: Final = (
    "phase due round bag deck offer turn spent may_fight rival route trail push "  # noqa: SIM905
    "line cursor owed eater beak plate resume fight_roll".split()
)


@final
class Hen:
    """One player's pieces."""

    def __init__(self, egg: vec[i64]) -> None:
        #: A heap of gems for each decoration.
        self.egg = egg
        self.unused: i64 = 0
        self.square: i64 = NONE
        #: The dice in hand, the locked ones among them, and how many more chance is to roll.
        self.dice: i64 = 0
        self.locked: i64 = 0
        self.to_roll: i64 = 0
        self.rerolls: i64 = 0
        self.stopped = False
        #: What the sixes rolled, the die of a roll-off, and the number of seats that peck earlier.
        self.total: i64 = 0
        self.roll_off: i64 = 0
        self.place: i64 = 0
        #: This round's Power Chicken, and the same until it has been used.
        self.card: i64 = NONE
        self.power: i64 = NONE

    def copy(self) -> "Hen":
        twin = Hen(self.egg[:])
        twin.unused = self.unused
        twin.square = self.square
        twin.dice = self.dice
        twin.locked = self.locked
        twin.to_roll = self.to_roll
        twin.rerolls = self.rerolls
        twin.stopped = self.stopped
        twin.total = self.total
        twin.roll_off = self.roll_off
        twin.place = self.place
        twin.card = self.card
        twin.power = self.power
        return twin


class Farm(State):
    """The fields of a state. `HensState` adds the contract's methods."""

    def __init__(
        self, game: Game, rules: Rules, hens: list[Hen], feed: vec[i64], marks: vec[i64]
    ) -> None:
        self.game = game
        self.rules = rules
        self.hens = hens
        #: A heap of gems for each square.
        self.feed = feed
        #: For each line: 0, the number of farmer dice beside it, or a `scratch_mark`.
        self.marks = marks
        self.phase: i64 = FARMER_DICE
        self.due: i64 = CHANCE
        self.round: i64 = 0
        self.bag: i64 = rules.bag
        #: The Power Chickens face down and face up, one bit each.
        self.deck: i64 = rules.deck
        self.offer: i64 = 0
        #: The seat whose turn it is, or whose dice chance is rolling.
        self.turn: i64 = NONE
        #: The dice used in this turn.
        self.spent: i64 = 0
        self.may_fight = False
        #: The hen that blocks the move or defends the fight.
        self.rival: i64 = NONE
        #: The move's steps to come, and the squares behind it, packed as `trail` describes.
        self.route: i64 = 0
        self.trail: i64 = 0
        #: The action of a push that Heavy Weight may yet cancel.
        self.push: i64 = NONE
        #: Feeding: the scratched line, the square or crossing line reached, and what is owed there.
        self.line: i64 = NONE
        self.cursor: i64 = NONE
        self.owed: i64 = 0
        #: Placing: who eats, the gems yet to be placed, their square, and the phase that follows.
        self.eater: i64 = NONE
        self.beak: i64 = 0
        self.plate: i64 = NONE
        self.resume: i64 = TURN
        self.fight_roll: i64 = 0

    def copy_to(self, twin: "Farm") -> None:
        """Copy the fields that the constructor does not take."""
        twin.phase = self.phase
        twin.due = self.due
        twin.round = self.round
        twin.bag = self.bag
        twin.deck = self.deck
        twin.offer = self.offer
        twin.turn = self.turn
        twin.spent = self.spent
        twin.may_fight = self.may_fight
        twin.rival = self.rival
        twin.route = self.route
        twin.trail = self.trail
        twin.push = self.push
        twin.line = self.line
        twin.cursor = self.cursor
        twin.owed = self.owed
        twin.eater = self.eater
        twin.beak = self.beak
        twin.plate = self.plate
        twin.resume = self.resume
        twin.fight_roll = self.fight_roll

    def save(self) -> Any:
        hens = [(list(hen.egg), [getattr(hen, name) for name in _HEN_FIELDS]) for hen in self.hens]
        fields = [getattr(self, name) for name in _FARM_FIELDS]
        return hens, list(self.feed), list(self.marks), fields

    def restore(self, saved: Any) -> None:
        hens, feed, marks, fields = saved
        self.feed, self.marks = vec[i64](feed), vec[i64](marks)
        for name, value in zip(_FARM_FIELDS, fields, strict=True):
            setattr(self, name, value)
        for hen, (egg, values) in zip(self.hens, hens, strict=True):
            hen.egg = vec[i64](egg)
            for name, value in zip(_HEN_FIELDS, values, strict=True):
                setattr(hen, name, value)


def hen_at(farm: Farm, square: i64) -> i64:
    """The seat whose hen stands on a square of the garden, or NONE."""
    for seat, hen in enumerate(farm.hens):
        if hen.square == square:
            return seat
    return NONE


def seat_in_place(farm: Farm, place: i64) -> i64:
    """The first seat at that place in the pecking order, or NONE."""
    for seat, hen in enumerate(farm.hens):
        if hen.place == place:
            return seat
    return NONE


def has_room(farm: Farm, square: i64) -> bool:
    # Ruling 2: no space ever holds more than its capacity.
    return size(farm.feed[square]) < farm.rules.garden.capacity


def spend(farm: Farm, face: i64) -> None:
    """Use up a die of the seat whose turn it is."""
    farm.hens[farm.turn].dice -= one(face)
    farm.spent += one(face)


def turn_phase(farm: Farm) -> i64:
    """The phase to which the turn returns: before its die, or after it."""
    return AFTER if farm.spent else TURN


def scratch_mark(seat: i64, face: i64) -> i64:
    """A hen die beside a line, as a number below 0."""
    return -((face << _SEAT_BITS) | seat)


def scratcher(mark: i64) -> tuple[int, int]:
    """The seat and the face of a `scratch_mark`."""
    face, seat = divmod(int(-mark), 1 << _SEAT_BITS)
    return seat, face
