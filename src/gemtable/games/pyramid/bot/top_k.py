# mypyc: compile
"""Keeping the largest few of many numbers, without making an object for any."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class TopK:
    """Until `line_up`, its entries are a heap with the smallest first."""

    def __init__(self, places: int) -> None:
        self.entries = vec[i64]([0] * places)
        self._taken: i64 = 0

    def offer(self, number: i64) -> None:
        entries, index = self.entries, self._taken
        if index == len(entries):
            if number > entries[0]:
                self._replace_smallest(number)
            return
        self._taken += 1
        while index > 0 and entries[index - 1 >> 1] > number:
            entries[index] = entries[index - 1 >> 1]
            index = index - 1 >> 1
        entries[index] = number

    def line_up(self) -> i64:
        """Sort the entries, largest first, and return how many they are. Offers start afresh."""
        entries, taken = self.entries, self._taken
        while self._taken:
            self._taken -= 1
            smallest = entries[0]
            self._replace_smallest(entries[self._taken])
            entries[self._taken] = smallest
        return taken

    def _replace_smallest(self, number: i64) -> None:
        entries = self.entries
        index: i64 = 0
        while 2 * index + 1 < self._taken:
            child = 2 * index + 1
            if child + 1 < self._taken and entries[child + 1] < entries[child]:
                child += 1
            if entries[child] >= number:
                break
            entries[index] = entries[child]
            index = child
        entries[index] = number
