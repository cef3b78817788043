# mypyc: compile
"""How the cubes that are left fall to the seats. It matters much who gets one turn more."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class TurnOrder:
    def __init__(self, players: int, cubes: int, cube: float, sizes: list[float]) -> None:
        """A cube scores `cube`, and `sizes` has how often a turn keeps 0, 1, 2, ... of them."""
        self._players: i64 = players
        usual: float = sum([kept * often for kept, often in enumerate(sizes)])
        #: The cubes of one round.
        self._round: i64 = round(players * usual)
        shares = [0.0] * (players * (cubes + int(self._round) + 1))
        for left in range(1, len(shares) // players):
            for wanted, chance in enumerate(sizes):
                kept = min(wanted, left)
                shares[left * players] += chance * kept * cube
                for turn in range(players):
                    later = shares[(left - kept) * players + (turn - 1) % players]
                    shares[left * players + turn] += chance * later
        #: By cubes left, then by place in the turn order.
        self._shares = vec[float](shares)

    def share(self, left: i64, first: i64, seat: i64) -> float:
        """The seat's points from the last `left` cubes, when seat `first` is the next to draw."""
        return self._shares[left * self._players + (seat - first) % self._players]

    def ripple(self, left: i64, first: i64, seat: i64) -> float:
        """How far that share lies above its mean over a round, up to a constant. At least half a
        round must be left."""
        start, total = left - self._round // 2, 0.0
        for other in range(start, start + self._round):
            total += self.share(other, first, seat)
        return self.share(left, first, seat) - total / float(self._round)
