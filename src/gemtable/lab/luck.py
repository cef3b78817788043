"""Results with the luck taken out, as GNU Backgammon has them.

Each roll or draw is judged against the mean of all that could have come. That mean is 0 however
poor the judge, so the adjusted results are unbiased; a good judge makes them vary far less.
"""

from gemtable.bots.judge import Judge
from gemtable.bots.review import luck
from gemtable.core.contract import CHANCE, State
from gemtable.lab.arena import Match, Outcome, Watcher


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
