"""What ten times `expert`'s work would gain, judged by that larger search itself.

A match needs thousands of games to show a gain of one in a hundred. This asks the larger search about
each of `expert`'s moves instead. Where it prefers another, a second such search with luck of its own
says what the difference is worth. Both share their blind spots, so the figure errs on the high side.
"""

from gemtable import State
from gemtable.bots.judge import Judge
from gemtable.bots.search import deep_ranking
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.lab import Match

TIMES = 10


def gain(match: Match, number: int) -> float:
    """The winning chance that the match's first bot gives up in one game."""
    judge, seat = Judge(match.game), match.seating(number).index(0)
    larger, rng = strategy_for(match.game), Rng(number)
    chance = 0.0

    def search(seen: State) -> dict[int, float]:
        return dict(deep_ranking(larger, seen, seat, Budget(TIMES * larger.effort), rng))

    def watch(state: State, actor: int, action: int) -> None:
        nonlocal chance
        if actor != seat or len(state.legal(seat)) == 1:
            return
        seen, luck = state.seen_by(seat), rng.word
        leads = search(seen)
        best = next(iter(leads))
        if best == action:
            return
        # A search that drew no luck would only repeat itself.
        if rng.word != luck:
            leads = search(seen)
        top = leads.get(best, max(leads.values()))
        listed = best in leads and action in leads
        gap = top - leads[action] if listed else judge.gap(seen, seat, best, action)
        chance += judge.value_of(seen, seat, top) - judge.value_of(seen, seat, top - gap)

    match.play(number, watch)
    return chance
