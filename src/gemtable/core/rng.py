# mypyc: compile
"""Seeded randomness that gives the same numbers in every process, compiled or not."""

from typing import Final, final

from mypy_extensions import i64

_LOW_32: Final = 0xFFFFFFFF
# Below 2**31, so the state fits a signed 64-bit word. A * 2**32 - 1 is a safe prime, which gives
# a period of about 2**62.
_MULTIPLIER: Final = 2083801278


def derive_seed(*parts: object) -> int:
    """A 60-bit seed for one purpose, such as `derive_seed(seed, "dice", game_number)`."""
    from hashlib import blake2b

    digest = blake2b("/".join([str(part) for part in parts]).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 4


@final
class Rng:
    """A multiply-with-carry generator for simulation and bots. It keeps no secrets."""

    def __init__(self, seed: int) -> None:
        self.word: i64 = derive_seed(seed) + 1

    def bits(self) -> i64:
        """32 random bits."""
        low = self.word & _LOW_32
        carry = self.word >> 32
        self.word = low * _MULTIPLIER + carry
        return low ^ carry

    def below(self, count: i64) -> i64:
        """A number from 0 to `count` - 1, each exactly as likely. `count` is under 2**31."""
        scaled = self.bits() * count
        if scaled & _LOW_32 < count:
            surplus = (_LOW_32 + 1) % count
            while scaled & _LOW_32 < surplus:
                scaled = self.bits() * count
        return scaled >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.bits()) / 4294967296.0

    def pick(self, odds: list[tuple[int, int]]) -> int:
        """One outcome of `(outcome, weight)` pairs, as likely as its weight says."""
        total: i64 = 0
        for _, weight in odds:
            total += weight
        ticket = self.below(total)
        for outcome, weight in odds:
            ticket -= weight
            if ticket < 0:
                return outcome
        raise AssertionError("a ticket below the total always falls on an outcome")

    def mark(self) -> i64:
        """A fresh starting point for `restart`, so that several trials can meet the same luck."""
        return ((self.bits() >> 4) << 32) + self.bits() + 1

    def restart(self, mark: i64) -> None:
        """Go on from a point that `mark` gave."""
        self.word = mark

    def __reduce__(self) -> tuple[object, ...]:
        return _resume, (self.word,)


def _resume(word: int) -> Rng:
    rng = Rng(0)
    rng.restart(word)
    return rng
