"""Chance played from a seed, so that two games can meet the same luck."""

from gemtable.core.contract import CHANCE, State
from gemtable.core.rng import Rng, derive_seed


class Dice:
    """Each kind of chance, told by the first word of its text, draws from a stream of its own.

    An extra re-roll in one of two paired games then leaves their cards and their bags in step.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._by_kind: dict[str, Rng] = {}
        self._by_outcome: dict[int, Rng] = {}

    def roll(self, state: State) -> int:
        """The outcome of the chance that is due."""
        odds = state.odds()
        first = odds[0][0]
        stream = self._by_outcome.get(first)
        if stream is None:
            kind = state.write(CHANCE, first).partition(" ")[0]
            if kind not in self._by_kind:
                self._by_kind[kind] = Rng(derive_seed(self._seed, kind))
            stream = self._by_outcome[first] = self._by_kind[kind]
        return stream.pick(odds)
