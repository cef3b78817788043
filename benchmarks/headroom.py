"""What ten times `expert`'s work would gain, judged by that larger search itself.

A match needs thousands of games to show a gain of one in a hundred. This asks the larger search about
each of `expert`'s moves instead. It counts its own errors as gains, so the figure is an upper bound.
"""

from gemtable import State
from gemtable.bots.judge import Judge
from gemtable.bots.search import deep_ranking
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.lab import Match

TIMES = 10


def gain(match: Match, number: int) -> tuple[float, float]:
    """The points, and the winning chance, that the match's first bot gives up in one game."""
    judge, seat = Judge(match.game), match.seating(number).index(0)
    larger, rng = strategy_for(match.game), Rng(number)
    points = chance = 0.0

    def watch(state: State, actor: int, action: int) -> None:
        nonlocal points, chance
        if actor != seat or len(state.legal(seat)) == 1:
            return
        seen = state.seen_by(seat)
        leads = dict(deep_ranking(larger, seen, seat, Budget(TIMES * larger.effort), rng))
        best, top = next(iter(leads.items()))
        gap = top - leads[action] if action in leads else judge.gap(seen, seat, best, action)
        points += gap
        chance += judge.value_of(seen, seat, top) - judge.value_of(seen, seat, top - gap)

    match.play(number, watch)
    return points, chance
