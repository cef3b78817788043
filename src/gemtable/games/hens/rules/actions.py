# mypyc: compile
"""Every action of a game, numbered, with its text and what it names."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.garden import Garden

_HEADINGS: Final = (n.UP, n.DOWN, n.LEFT, n.RIGHT)
_MOVE_DICE: Final = (
    ("1", 1, 1),
    ("2", 2, 2),
    ("3", 3, 3),
    ("w1", n.WILD, 1),
    ("w2", n.WILD, 2),
    ("w3", n.WILD, 3),
)
"""Each way to move or push with a die: its text, its face and its number of spaces."""


@final
class Act:
    """One action. What it does not name is NONE, or 0 for the die and the route."""

    def __init__(self, number: i64, kind: i64, text: str, card: i64, die: i64) -> None:
        self.number = number
        self.kind = kind
        self.text = text
        #: The Power Chicken that it uses up or, in the draft, takes.
        self.card = card
        self.die = die
        self.gem: i64 = n.NONE
        self.decoration: i64 = n.NONE
        self.rival: i64 = n.NONE
        #: An entry's ramp, or where a power eats.
        self.square: i64 = n.NONE
        self.line: i64 = n.NONE
        self.old_line: i64 = n.NONE
        #: A walk's steps. An entry's first is down, onto the ramp.
        self.route: i64 = 0
        #: How far a push slides the blocker, or how many of a walk's steps may not be cut short.
        self.spaces: i64 = 0


def die_name(face: i64) -> str:
    return "w" if face == n.WILD else str(face)


def _route(steps: list[int]) -> i64:
    route: i64 = 0
    for direction in reversed(steps):
        route = (route << n.STEP_BITS) | direction
    return route


def _turns(direction: int) -> tuple[int, int]:
    return (n.LEFT, n.RIGHT) if direction in (n.UP, n.DOWN) else (n.UP, n.DOWN)


def _groups(count: int) -> list[list[Act]]:
    return [[] for _ in range(count)]


@final
class Menu:
    """The actions by number, and in the groups from which a phase picks its legal ones."""

    def __init__(self, garden: Garden, decorations: int, rivals: int, powers: bool) -> None:
        """`rivals` is the number of seats that can be fought: 0 without Hen Fights."""
        self.garden = garden
        self.all: list[Act] = []
        # By the face of the die.
        self.locks = _groups(n.FACES + 1)
        self.moves = _groups(n.FACES + 1)
        self.entries = _groups(n.FACES + 1)
        self.scratches = _groups(n.FACES + 1)
        self.pushes = _groups(n.FACES + 1)
        self.discards = _groups(n.FACES + 1)
        self.fights = _groups(n.FACES + 1)
        # By gem: `place` for each decoration, `replace` for each, then `aside`. And by card.
        self.placings = _groups(n.GEM_TYPES)
        self.powers = _groups(n.CARD_TYPES)
        self.gives: list[Act] = []
        self.takes: list[Act] = []
        self.drafts: list[Act] = []
        self.reroll = _single(self.all, n.REROLL, "reroll")
        self.stop = _single(self.all, n.STOP, "stop")
        self.eat = _single(self.all, n.EAT, "eat")
        self.decline = _single(self.all, n.PASS, "pass")
        self._add_dice()
        self._add_walks(n.NONE)
        self._add_placings(decorations)
        if rivals:
            self._add_fights(decorations, rivals)
        if powers:
            self._add_powers()

    def _add(self, group: list[Act], kind: int, text: str, die: int = 0) -> Act:
        act = Act(len(self.all), kind, text, n.NONE, die)
        self.all.append(act)
        group.append(act)
        return act

    def _add_power(self, card: int, words: str, die: int = 0, kind: int = n.POWER) -> Act:
        act = self._add(self.powers[card], kind, f"power {n.CARDS[card]} {words}".strip(), die)
        act.card = card
        return act

    def _add_dice(self) -> None:
        for face in range(1, n.FACES + 1):
            self._add(self.locks[face], n.LOCK, f"lock {face}", face)
            self._add(self.discards[face], n.DISCARD, f"discard {die_name(face)}", face)
        for face in range(n.LONGEST_MOVE + 1, n.FACES + 1):
            for line in range(self.garden.lines):
                text = f"scratch {die_name(face)} {self.garden.line_name(line)}"
                self._add(self.scratches[face], n.SCRATCH, text, face).line = line
        for die, face, pips in _MOVE_DICE:
            self._add(self.pushes[face], n.PUSH, f"push {die}", face).spaces = pips

    def _add_walks(self, card: int) -> None:
        """Straight moves and entries: plain ones, or those of Wanderer or Flight."""
        for die, face, pips in _MOVE_DICE:
            reach = pips + 1 if card == n.WANDERER else pips
            for way in _HEADINGS:
                self._add_move(card, face, f"{die} {n.DIRECTIONS[way]}", [way] * reach, 1)
            # Ruling 8: the ramp is an entry's first space, and the hen may stop short.
            for ramp in self.garden.ramps:
                start = f"{die} {self.garden.name(ramp)}"
                self._add_entry(card, face, start, ramp, [])
                for way in _HEADINGS:
                    for spaces in range(2, reach + 1):
                        words = f"{start} {n.DIRECTIONS[way]} {spaces}"
                        self._add_entry(card, face, words, ramp, [way] * (spaces - 1))

    def _add_nimble_walks(self) -> None:
        for die, face, pips in _MOVE_DICE:
            for way in _HEADINGS:
                for turn in _turns(way):
                    first, second = n.DIRECTIONS[way], n.DIRECTIONS[turn]
                    for leg in range(1, pips):
                        steps = [way] * leg + [turn] * (pips - leg)
                        words = f"{die} {first} {leg} {second}"
                        self._add_move(n.NIMBLE, face, words, steps, leg + 1)
                    # A hen turns freely on the ramp, so only the longest entry has room for more.
                    for ramp in self.garden.ramps if pips == n.LONGEST_MOVE else []:
                        words = f"{die} {self.garden.name(ramp)} {first} {second}"
                        self._add_entry(n.NIMBLE, face, words, ramp, [way, turn])

    def _add_move(self, card: int, face: int, words: str, steps: list[int], fewest: int) -> None:
        if card == n.NONE:
            act = self._add(self.moves[face], n.WALK, f"move {words}", face)
        else:
            act = self._add_power(card, words, face, n.WALK)
        act.route, act.spaces = _route(steps), fewest

    def _add_entry(self, card: int, face: int, words: str, ramp: int, steps: list[int]) -> None:
        square: i64 = ramp
        for direction in steps:
            square = self.garden.ahead(square, direction)
            if square == n.NONE:
                return
        if card == n.NONE:
            act = self._add(self.entries[face], n.WALK, f"enter {words}", face)
        else:
            act = self._add_power(card, words, face, n.WALK)
        act.square, act.route, act.spaces = ramp, _route([n.DOWN, *steps]), len(steps) + 1

    def _add_placings(self, decorations: int) -> None:
        for gem, name in enumerate(n.GEMS):
            for kind, verb in ((n.PLACE, "place"), (n.REPLACE, "replace")):
                self._add_for_each_decoration(self.placings[gem], kind, verb, gem, decorations)
            self._add(self.placings[gem], n.ASIDE, f"aside {name}").gem = gem

    def _add_fights(self, decorations: int, rivals: int) -> None:
        for face in range(1, n.FACES + 1):
            for seat in range(rivals):
                text = f"fight {die_name(face)} {seat}"
                self._add(self.fights[face], n.FIGHT, text, face).rival = seat
        for gem in range(n.GEM_TYPES):
            self._add_for_each_decoration(self.gives, n.GIVE, "give", gem, decorations)
            self._add_for_each_decoration(self.takes, n.TAKE, "take", gem, decorations)

    def _add_for_each_decoration(
        self, group: list[Act], kind: int, verb: str, gem: int, decorations: int
    ) -> None:
        for decoration in range(decorations):
            act = self._add(group, kind, f"{verb} {n.GEMS[gem]} {decoration + 1}")
            act.gem, act.decoration = gem, decoration

    def _add_powers(self) -> None:
        garden = self.garden
        for card, name in enumerate(n.CARDS):
            self._add(self.drafts, n.DRAFT, f"draft {name}").card = card
        self._add_power(n.HEAVY_WEIGHT, "")
        self._add_power(n.TOUGH, "", 0, n.PUSH).spaces = 1
        self._add_walks(n.WANDERER)
        self._add_walks(n.FLIGHT)
        self._add_nimble_walks()
        for face in range(1, n.FACES + 1):
            self._add_power(n.CLEVER, die_name(face), face)
            self._add_power(n.HIGH_ENDURANCE, die_name(face), face)
        for gem, name in enumerate(n.GEMS):
            self._add_power(n.PICKY, name).gem = gem
            self._add_power(n.WASTE_NOT, name).gem = gem
        for square in range(garden.squares):
            self._add_power(n.HUNGRY, garden.name(square)).square = square
            for gem, name in enumerate(n.GEMS):
                act = self._add_power(n.EAT_AND_RUN, f"{garden.name(square)} {name}")
                act.square, act.gem = square, gem
        for old in range(garden.lines):
            for line in range(garden.lines):
                words = f"{garden.line_name(old)} {garden.line_name(line)}"
                act = self._add_power(n.FARMERS_FAVORITE, words)
                act.old_line, act.line = old, line


def _single(acts: list[Act], kind: int, text: str) -> Act:
    acts.append(Act(len(acts), kind, text, n.NONE, 0))
    return acts[-1]
