# mypyc: compile
"""The numbers of `tensor.encode`, in its order, straight from the farm."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.entries import Entries, TensorWriter, ratio, seat_from, step_to
from gemtable.games.hens.game import HensGame
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import rolling, turns
from gemtable.games.hens.rules.heap import count
from gemtable.games.hens.rules.state import Farm, Hen, scratch_mark, scratcher
from gemtable.games.hens.rules.trail import (
    TRAIL_BITS,
    after_step,
    has_length,
    last_square,
    next_direction,
)

_STEPS: Final = n.LONGEST_MOVE + 1
_WAYS: Final = 4
_HEAP_BITS: Final = 7
_ENDINGS: Final = ("rounds", "egg", "bag")
_PUSHES: Final = ("push 1", "push 2", "push 3", "push w1", "push w2", "push w3", "power tough")


@final
class Writer(TensorWriter):
    def __init__(self, game: HensGame) -> None:
        super().__init__(game)
        rules = game.rules
        self.squares: i64 = rules.garden.squares
        self.lines: i64 = rules.garden.lines
        self.ramps: Final = vec[i64](rules.garden.ramps)
        #: For each action, its place among the pushes.
        self.pushes: Final = vec[i64](
            [_PUSHES.index(act.text) if act.text in _PUSHES else n.NONE for act in rules.menu.all]
        )
        #: The seat and the face of each `scratch_mark`, by its size.
        dice = [scratcher(-size) for size in range(1 - scratch_mark(game.players - 1, n.FACES))]
        self.owners: Final = vec[i64]([seat for seat, _ in dice])
        self.faces: Final = vec[i64]([face for _, face in dice])
        self.phases: i64 = len(n.PHASES)

    def write_parts(self, state: State, seat: i64, out: Entries) -> None:
        assert isinstance(state, Farm)
        players = self.players
        hens = vec[Hen]([state.hens[seat_from(seat, step, players)] for step in range(players)])
        self._garden(state, hens, out)
        self._marks(state, seat, out)
        _supply(state, out)
        _dice(state, hens, out)
        _eggs(state, hens, out)
        self._moment(state, seat, out)
        self._move(state, out)
        self._meal(state, out)

    def _garden(self, farm: Farm, hens: vec[Hen], out: Entries) -> None:
        feed, squares = farm.feed, self.squares
        square = out.next_change(feed, 0)
        while square < squares:
            out.put_counts(square, squares, out.swap(feed[square]), feed[square], _HEAP_BITS, 1)
            square = out.next_change(feed, square + 1)
        out.skip(n.GEM_TYPES * squares)
        for hen in hens:
            out.one_hot(hen.square, squares)
        if out.changed(1):
            for ramp in self.ramps:
                out.put(ramp, 1.0)
        out.skip(squares)

    def _marks(self, farm: Farm, observer: i64, out: Entries) -> None:
        marks, players = farm.marks, self.players
        # Whose die it is counts from the observer.
        before = out.swap(observer)
        line = out.next_change(marks, 0) if before == observer else i64(0)
        while line < self.lines:
            mark, first = marks[line], line * (2 + players)
            old = out.swap(mark)
            if old != mark:
                out.put(first, ratio(max(mark, 0), 1))
                out.put(first + 1, ratio(self.faces[-mark], n.FACES) if mark < 0 else 0.0)
            if old < 0:
                out.clear(first + 2 + step_to(before, self.owners[-old], players))
            if mark < 0:
                out.put(first + 2 + step_to(observer, self.owners[-mark], players), 1.0)
            line = out.next_change(marks, line + 1) if before == observer else line + 1
        out.skip(self.lines * (2 + players))

    def _moment(self, farm: Farm, observer: i64, out: Entries) -> None:
        hidden, placing = rolling.is_hidden(farm), farm.phase == n.PLACING
        out.share(farm.round + 1, farm.rules.rounds)
        out.one_hot(n.ROLL if hidden else farm.phase, self.phases)
        out.one_hot(farm.resume if placing else n.NONE, self.phases)
        ending = turns.ending(farm) if farm.phase == n.ENDED else None
        out.one_hot(n.NONE if ending is None else _ENDINGS.index(ending), 3)
        out.one_seat(n.NONE if hidden else farm.turn, observer, self.players)
        out.one_seat(n.NONE if hidden else farm.due, observer, self.players)
        out.one_seat(farm.rival, observer, self.players)
        out.one_seat(farm.eater if placing else n.NONE, observer, self.players)
        _faces(farm.spent, out)

    def _move(self, farm: Farm, out: Entries) -> None:
        route, trail = farm.route, farm.trail
        old = out.swap(route)
        for step in range(i64(_STEPS) if old != route else 0):
            out.move(step * _WAYS, next_direction(old) - 1, next_direction(route) - 1)
            old, route = after_step(old), after_step(route)
        out.skip(_STEPS * _WAYS)
        old = out.swap(trail)
        if old != trail:
            for step in range(min(_length(old), i64(_STEPS))):
                out.clear(step * self.squares + _walked(old, step))
            for step in range(min(_length(trail), i64(_STEPS))):
                out.put(step * self.squares + _walked(trail, step), 1.0)
        out.skip(_STEPS * self.squares)
        out.one_hot(n.NONE if farm.push == n.NONE else self.pushes[farm.push], len(_PUSHES))
        out.flag(farm.may_fight)
        out.share(farm.fight_roll, n.FACES)

    def _meal(self, farm: Farm, out: Entries) -> None:
        scratching, placing = farm.line != n.NONE, farm.phase == n.PLACING
        scattering = not scratching and farm.owed != 0
        out.one_hot(farm.line, self.lines)
        out.share(farm.cursor if scratching else 0, self.lines)
        out.share(farm.owed if scattering else 0, 1)
        out.one_hot(farm.cursor if scattering else n.NONE, self.squares)
        out.one_hot(farm.plate if placing else n.NONE, self.squares)
        out.counts(farm.beak if placing else 0, _HEAP_BITS, n.GEM_TYPES, 1)


def _length(trail: i64) -> i64:
    length: i64 = 0
    while has_length(trail, length + 1):
        length += 1
    return length


def _walked(trail: i64, step: i64) -> i64:
    """The trail's square of that step, counted from its start."""
    return last_square(trail >> (_length(trail) - 1 - step) * TRAIL_BITS)


def _supply(farm: Farm, out: Entries) -> None:
    old = out.swap(farm.bag)
    if old != farm.bag:
        for gem in range(i64(n.GEM_TYPES)):
            if count(old ^ farm.bag, gem):
                out.put(gem, ratio(count(farm.bag, gem), count(farm.rules.bag, gem)))
    out.skip(n.GEM_TYPES)
    out.bits(farm.deck, n.CARD_TYPES)
    out.bits(farm.offer, n.CARD_TYPES)


def _dice(farm: Farm, hens: vec[Hen], out: Entries) -> None:
    """While the seats roll, only the first hand, which is the observer's, is open."""
    rules, players = farm.rules, farm.rules.players
    open_hands = i64(1) if rolling.is_hidden(farm) else players
    for step in range(players):
        _faces(hens[step].dice if step < open_hands else 0, out)
    for step in range(players):
        _faces(hens[step].locked if step < open_hands else 0, out)
    for step in range(players):
        hen, is_open = hens[step], step < open_hands
        to_roll, rerolls = hen.to_roll if is_open else i64(0), hen.rerolls if is_open else i64(0)
        flags: i64 = (0 if is_open else 1) + (2 if hen.stopped else 0)
        word = flags | hen.roll_off << 2 | to_roll << 8 | hen.total << 16 | rerolls << 32
        if not out.passed_over(word, 6, 6):
            out.flag(not is_open)
            out.share(to_roll, rules.dice)
            out.share(rerolls, rules.rerolls)
            out.flag(hen.stopped)
            out.share(hen.total, 20)
            out.share(hen.roll_off, n.FACES)
    for hen in hens:
        out.one_hot(hen.place, players)
    for hen in hens:
        out.one_hot(hen.card, n.CARD_TYPES)
        out.flag(hen.card != hen.power)


def _faces(dice: i64, out: Entries) -> None:
    """A heap of dice has no face 0."""
    out.counts(dice >> _HEAP_BITS, _HEAP_BITS, n.FACES, 1)


def _eggs(farm: Farm, hens: vec[Hen], out: Entries) -> None:
    """Three parts at once: the decorations, the unused gems, and the points for both."""
    sizes, table = farm.rules.sizes, farm.rules.table
    decorations, players = len(sizes), len(hens)
    all_unused = players * decorations * n.GEM_TYPES
    all_points = all_unused + players * n.GEM_TYPES
    for step in range(players):
        egg, unused = hens[step].egg, hens[step].unused
        points = all_points + step * (decorations + 1)
        index = out.next_change(egg, 0)
        while index < decorations:
            gems, first = egg[index], (step * decorations + index) * n.GEM_TYPES
            out.put_counts(first, 1, out.swap(gems), gems, _HEAP_BITS, sizes[index])
            out.put(points + index, ratio(table.decoration(sizes[index], gems), 10))
            index = out.next_change(egg, index + 1)
        old = out.swap(unused)
        if old != unused:
            out.put_counts(all_unused + step * n.GEM_TYPES, 1, old, unused, _HEAP_BITS, 1)
            out.put(points + decorations, ratio(table.unused(unused), 10))
    out.skip(all_points + players * (decorations + 1))


def writer(game: HensGame) -> TensorWriter:
    return Writer(game)
