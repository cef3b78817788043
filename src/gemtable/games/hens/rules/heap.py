# mypyc: compile
"""A *heap* of gems or dice as one number, with seven bits for the count of each of eight kinds.

Heaps add and subtract as numbers do, and the empty heap is 0. A die's kind is its face.
"""

from typing import Final

from mypy_extensions import i64

_BITS: Final = 7
_COUNT: Final = 0x7F
_EVERY_OTHER_COUNT: Final = 0x1FC07F01FC07F
_LOWER_SIX_BITS: Final = 0x7EFDFBF7EFDFBF
_ONE_OF_EACH: Final = 0x2040810204081
_KINDS: Final = 8


def one(kind: i64) -> i64:
    """The heap of a single piece."""
    return 1 << (kind * _BITS)


def count(heap: i64, kind: i64) -> i64:
    return (heap >> (kind * _BITS)) & _COUNT


def all_of(heap: i64, kind: i64) -> i64:
    """The part of a heap that is of one kind."""
    return heap & (_COUNT << (kind * _BITS))


def size(heap: i64) -> i64:
    """All the counts added up, in pairs first so that no sum spills into the next."""
    sums = (heap & _EVERY_OTHER_COUNT) + ((heap >> _BITS) & _EVERY_OTHER_COUNT)
    sums += sums >> 28
    return (sums + (sums >> 14)) & 0x3FFF


def nth(heap: i64, index: i64) -> i64:
    """The kind of the piece at that index, counting from 0 through the kinds in order."""
    kind: i64 = 0
    index -= heap & _COUNT
    while index >= 0:
        heap >>= _BITS
        kind += 1
        index -= heap & _COUNT
    return kind


def distinct(heap: i64) -> i64:
    """A heap with one piece of each kind that this one has."""
    # Adding 63 carries into a count's top bit unless its lower six are all 0.
    top_bits = ((heap & _LOWER_SIX_BITS) + _LOWER_SIX_BITS) | heap
    return (top_bits >> (_BITS - 1)) & _ONE_OF_EACH


def pieces(heap: i64) -> list[int]:
    """The kind of every piece, in order."""
    return [kind for kind in range(_KINDS) for _ in range(count(heap, kind))]


def heap_of(kinds: list[int]) -> i64:
    total: i64 = 0
    for kind in kinds:
        total += one(kind)
    return total
