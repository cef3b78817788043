# mypyc: compile
"""Writing tensors and masks at the engine's speed, with no view and no NumPy in between.

Little of a tensor changes from one step to the next, so only the changes are written. A writer
walks through the tensor in order, and hands over each fact as a *word*. The buffer remembers the
words of the last walk, and where one is the same as then it only moves on. Before the first walk
every word is 0, which stands for a tensor of zeros.
"""

from array import array
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from gemtable.core.contract import Game, State

_TABLED: Final = 128
_REALS: Final = vec[float]([float(number) for number in range(_TABLED)])
"""Compiled code takes longer to convert a number than to look it up."""


@final
class Places:
    """Indices into a flat array: the first `count` of `items`."""

    def __init__(self) -> None:
        self.items = vec[i64]([0] * 256)
        self.count: i64 = 0

    def add(self, place: i64) -> None:
        if self.count == len(self.items):
            self.items = extend(self.items, self.items[:])
        self.items[self.count] = place
        self.count += 1


@final
class Entries:
    """The changes to one tensor, or to rows of them: first `cleared`, then `values` at `places`.

    Offsets count from the position `at`. A walk must hand over as many words every time.
    """

    def __init__(self, words: i64) -> None:
        """`words` is how many one walk over all the rows hands over."""
        self.at: i64 = 0
        self.cleared: Final = Places()
        self.places = vec[i64]([0] * 256)
        self.values = vec[float]([0.0] * 256)
        #: How many of the places and values are in use.
        self.count: i64 = 0
        self.memory: Final = vec[i64]([0] * words)
        #: How many words this walk has handed over.
        self.words: i64 = 0
        self._things: list[object] = []
        self._thing: i64 = 0

    def rewind(self) -> None:
        """Begin the next walk, once the changes have been made."""
        self.at = self.words = self._thing = self.cleared.count = self.count = 0

    def forget(self) -> None:
        """Make the next walk a first one."""
        for index in range(len(self.memory)):
            self.memory[index] = 0
        self._things.clear()

    # For facts with a layout of their own.

    def swap(self, word: i64) -> i64:
        """Hand over a word; returns the one that the last walk handed over here."""
        index = self.words
        old = self.memory[index]
        if old != word:
            self.memory[index] = word
        self.words = index + 1
        return old

    def changed(self, word: i64) -> bool:
        return self.swap(word) != word

    def swap_thing(self, thing: object) -> object:
        """As `swap`, for an object that never changes. Before the first walk it was None."""
        if self._thing == len(self._things):
            self._things.append(None)
        old = self._things[self._thing]
        self._things[self._thing] = thing
        self._thing += 1
        return old

    def next_change(self, words: vec[i64], index: i64) -> i64:
        """Hand over `words` from that index up to the first that has changed, which is left for
        `swap`. Returns its index, or the length."""
        memory, shift, end = self.memory, self.words - index, len(words)
        while index < end and memory[shift + index] == words[index]:
            index += 1
        self.words = shift + index
        return index

    def put(self, offset: i64, value: float) -> None:
        count = self.count
        if count == len(self.values):
            self._widen()
        self.places[count] = self.at + offset
        self.values[count] = value
        self.count = count + 1

    def _widen(self) -> None:
        self.places = extend(self.places, self.places[:])
        self.values = extend(self.values, self.values[:])

    def clear(self, offset: i64) -> None:
        """A 0, unless this walk also puts a value there."""
        self.cleared.add(self.at + offset)

    def move(self, offset: i64, old: i64, new: i64) -> None:
        """Move the 1 of a choice that starts at the offset. Either end may be -1, for none."""
        if old >= 0:
            self.clear(offset + old)
        if new >= 0:
            self.put(offset + new, 1.0)

    def skip(self, size: i64) -> None:
        self.at += size

    def passed_over(self, word: i64, words: i64, size: i64) -> bool:
        """Hand over a word that stands for the next `words` words and `size` entries. If it has not
        changed, move on past them all."""
        if self.swap(word) != word:
            return False
        self.words += words
        self.at += size
        return True

    # For the usual facts. Each hands over one word, and moves on past its entries.

    def share(self, value: i64, whole: i64) -> None:
        """The value over `whole`, which is the same in every walk. Over 0 is as over 1."""
        if self.memory[self.words] != value:
            self.memory[self.words] = value
            self.put(0, ratio(value, whole))
        self.words += 1
        self.at += 1

    def flag(self, value: bool) -> None:
        self.share(1 if value else 0, 1)

    def one_hot(self, choice: i64, size: i64) -> None:
        """A 1 at that offset, or with -1 none. Several may share a stretch, with a `size` of 0."""
        old = self.memory[self.words] - 1
        if old != choice:
            self.memory[self.words] = choice + 1
            self.move(0, old, choice)
        self.words += 1
        self.at += size

    def one_seat(self, seat: i64, observer: i64, players: i64) -> None:
        """A seat, or below 0 none, among the seats counted from the observer."""
        self.one_hot(-1 if seat < 0 else step_to(observer, seat, players), players)

    def bits(self, word: i64, size: i64) -> None:
        """A 1 for each bit that is set, from the lowest."""
        self.counts(word, 1, size, 1)

    def counts(self, word: i64, width: i64, size: i64, whole: i64) -> None:
        """`size` numbers of `width` bits each, from the lowest, over `whole`."""
        old = self.swap(word)
        if old != word:
            self.put_counts(0, 1, old, word, width, whole)
        self.at += size

    def put_counts(
        self, offset: i64, stride: i64, old: i64, word: i64, width: i64, whole: i64
    ) -> None:
        """Those of a word's numbers that differ from the old word's, `stride` entries apart."""
        differing, field = old ^ word, (1 << width) - 1
        while differing != 0:
            if differing & field != 0:
                self.put(offset, ratio(word & field, whole))
            differing >>= width
            word >>= width
            offset += stride

    def spread(self, size: int) -> list[float]:
        """The tensor of a first walk as a list, with the precision of 32-bit floats."""
        numbers = [0.0] * size
        narrowed = array("f", self.values[: self.count]).tolist()
        for index in range(self.count):
            numbers[self.places[index]] = narrowed[index]
        return numbers


def ratio(value: i64, whole: i64) -> float:
    """The value over `whole`, or over 1 where that is 0."""
    if 0 <= value < _TABLED and 0 < whole < _TABLED:
        return _REALS[value] / _REALS[whole]
    return float(value) / float(whole if whole > 0 else 1)


def seat_from(observer: i64, step: i64, players: i64) -> i64:
    """The seat that tensors list `step` places after the observer."""
    seat = observer + step
    return seat - players if seat >= players else seat


def step_to(observer: i64, seat: i64, players: i64) -> i64:
    """How many places after the observer tensors list the seat."""
    return seat - observer if seat >= observer else seat - observer + players


@mypyc_attr(allow_interpreted_subclasses=True)
class TensorWriter:
    """Writes the numbers that the game's `tensor.encode` gives for the seat's view, and no others.

    A game's optional `tensor_writer` module has a function `writer(game)` that makes one.
    """

    def __init__(self, game: Game) -> None:
        self.players: i64 = game.players

    def write(self, state: State, seat: i64, out: Entries) -> None:
        """The whole observation."""
        out.one_hot(seat, self.players)
        out.flag(state.may_act(seat))
        self.write_parts(state, seat, out)

    def write_parts(self, state: State, seat: i64, out: Entries) -> None:
        """The game's own parts."""
        raise NotImplementedError
