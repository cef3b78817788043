"""Words as people type them: any case, spaces for underscores, and near misses."""

import re
import unicodedata
from collections.abc import Iterable

from gemtable.core.text import Message

_SHOWN = 60


def fold(word: str) -> str:
    """The one spelling of a key or keyword: "Space Pearls" becomes `space_pearls`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().casefold())


def shown(value: object) -> str:
    """A user's value as an error quotes it: short, and with no control characters."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "…"
    text = str(value)
    text = text if len(text) <= _SHOWN else text[:_SHOWN] + "…"
    return "".join(char if char.isprintable() else " " for char in text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most likely misspells."""
    from difflib import get_close_matches

    by_fold = {fold(name): name for name in known}
    close = get_close_matches(fold(word[:_SHOWN]), by_fold, n=1)
    return by_fold[close[0]] if close else None


def unknown(word: object, known: Iterable[str]) -> Message:
    """Says that a word is not known, with "did you mean" or else the words that are."""
    names = list(known)
    guess = nearest(shown(word), names)
    if guess is not None:
        return Message("core.unknown.guess", word=shown(word), guess=guess)
    if not names:
        return Message("core.unknown.none", word=shown(word))
    return Message("core.unknown", word=shown(word), known=names)


def match(word: object, known: Iterable[str]) -> str | None:
    """The known word that `word` spells, whatever its case and spacing."""
    if not isinstance(word, str | int):
        return None
    folded = fold(word if isinstance(word, str) else shown(word))
    return next((name for name in known if fold(name) == folded), None)


def whole_number(value: object) -> int | None:
    """The integer that a value is or spells (3, 3.0, " +3 "); None for anything else."""
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().replace("\N{MINUS SIGN}", "-")
        digits = re.fullmatch(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?", text)
        return int(digits[1]) if digits else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return int(value.__index__())


def yes_or_no(value: object) -> bool | None:
    """The truth value that a value is or spells; None for anything else."""
    word = fold(shown(value))
    if word in ("true", "yes", "on", "1"):
        return True
    return False if word in ("false", "no", "off", "0") else None
