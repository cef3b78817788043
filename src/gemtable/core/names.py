"""Players' names, wherever several are read side by side."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from gemtable.core.words import fold


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that reads like an earlier one: Ann, ann (2), Ann (3).

    Empty names stay empty, and names that already differ are left as they are.
    """
    given = list(names)
    taken = {_reading(name) for name in given}
    last_number: dict[str, int] = {}
    told_apart = []
    for name in given:
        reading = _reading(name)
        if name and reading in last_number:
            number = last_number[reading] + 1
            while _reading(f"{name} ({number})") in taken:
                number += 1
            last_number[reading] = number
            told_apart.append(f"{name} ({number})")
        else:
            last_number[reading] = 1
            told_apart.append(name)
    return told_apart


@lru_cache(maxsize=1024)
def _reading(name: str) -> str:
    """What is left to the eye: no case, no letter width, and no characters that do not show."""
    return fold("".join(char for char in name if unicodedata.category(char) != "Cf"))
