"""Results with the luck taken out, as GNU Backgammon has them.

Each roll or draw is judged against the mean of all that could have come. That mean is 0 however
poor the judge, so the adjusted results are unbiased; a good judge makes them vary far less.
"""

from collections.abc import Sequence

from gemtable.bots.judge import Judge
from gemtable.bots.review import luck
from gemtable.core.contract import CHANCE, State
from gemtable.lab.arena import Match, Outcome, Watcher
from gemtable.lab.stats import Mean

_MOST_SHARE = 1.5
_PRIOR = 10
"""Taking all of the luck off counts as so many sets of dice, which steadies a short match."""


def adjusted_results(
    match: Match, number: int, watch: Watcher | None = None
) -> tuple[Outcome, list[float]]:
    """Play that game. For each seat it gives its share of the win, or alone its score, less its luck."""
    judge, lucks = Judge(match.game), [0.0] * match.game.players

    def note(state: State, actor: int, action: int) -> None:
        if actor == CHANCE:
            for seat, gain in enumerate(luck(judge, state, action)):
                lucks[seat] += gain
        if watch is not None:
            watch(state, actor, action)

    outcome = match.play(number, note)[1]
    results = outcome.scores if judge.solo else outcome.shares
    return outcome, [result - gain for result, gain in zip(results, lucks, strict=True)]


class Discount:
    """How much of the judged luck to take off, by least squares on the games before.

    A judge overrates luck where bots play otherwise than it expects. The games before tell nothing of
    the next one's dice, so that one's result stays unbiased.
    """

    def __init__(self, bots: int) -> None:
        self._results = [Mean() for _ in range(bots)]
        self._products = self._squares = 0.0

    def take(self, results: Sequence[float], lucks: Sequence[float]) -> list[float]:
        """Each bot's result on one set of dice, less its luck. It then learns from both."""
        seen, fitted = (
            self._results[0].count,
            self._products / self._squares if self._squares else 1,
        )
        share = (seen * min(max(fitted, 0.0), _MOST_SHARE) + _PRIOR) / (seen + _PRIOR)
        for mean, result, gain in zip(self._results, results, lucks, strict=True):
            if seen:
                self._products += (result - mean.value) * gain
                self._squares += gain * gain
            mean.add(result)
        return [result - share * gain for result, gain in zip(results, lucks, strict=True)]
