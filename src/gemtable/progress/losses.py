"""One seat's decisions in one game, weighed as a review weighs them."""

from collections import defaultdict
from typing import NamedTuple

from gemtable.bots.judge import Judge
from gemtable.bots.moments import gather
from gemtable.bots.pace import Pace
from gemtable.core.records import Record
from gemtable.core.text import Json
from gemtable.progress import puzzles, terms
from gemtable.progress.puzzles import Puzzle

PUZZLES_A_GAME = 3


class Weighed(NamedTuple):
    losses: Json
    """`decisions`, how many were weighed, and `kinds`, the points lost in each kind."""
    puzzles: list[Puzzle]
    """From the dearest mistakes that have a clear answer."""


def weigh(record: Record, seat: int, seconds: float | None = None) -> Weighed:
    """Within `seconds`, by weighing only a fair sample if need be."""
    pace, judge = Pace(seconds, None), Judge(record.game)
    own = [one for one in gather(record, pace, 0.5, 0).decisions if one.seat == seat]
    kinds: dict[str, float] = defaultdict(float)
    mistakes, count = [], 0
    for decision, allowance in pace.rationed(own, 0.7, 0):
        state, count = decision.before.seen_by(seat), count + 1
        ranking = judge.ranking(state, seat, allowance.seconds, allowance.effort)
        best, played = ranking[0].action, decision.action
        leads = {best: ranking[0].lead, played: judge.promise(state, seat, played, ranking)}
        if leads[best] - leads[played] > judge.strategy.noise:
            points = judge.strategy.in_points(state, seat, leads)
            loss = max(0.0, points[best] - points[played])
            texts = [state.write(seat, action) for action in (played, best)]
            kinds[terms.kind_of(record.game.spec, *texts)] += loss
            if puzzles.clear_best(judge, state, seat, ranking):
                mistakes.append((loss, decision))
    found: list[Puzzle] = []
    dearest = [decision for _, decision in sorted(mistakes, key=lambda one: -one[0])]
    for decision in pace.stage(dearest, 0.9, 0):
        if len(found) < PUZZLES_A_GAME:
            found += filter(None, [puzzles.from_mistake(judge, record, decision, pace.left() / 2)])
    return Weighed({"decisions": count, "kinds": {k: round(v, 3) for k, v in kinds.items()}}, found)
