"""The coach's best few moves, each with its worth and a reason."""

from typing import NamedTuple

from gemtable.bots.judge import Judge
from gemtable.core.contract import State
from gemtable.core.strategy import Budget
from gemtable.core.text import Json, Message


class Hint(NamedTuple):
    action: int
    text: str
    lead: float
    """The final lead in points that the move promises; the final score in a solo game."""
    chance: float | None
    """The winning chance after it; None in a solo game."""
    reason: Message

    def worth(self) -> str:
        if self.chance is None:
            return f"expect {self.lead:.1f} points"
        return f"wins {self.chance:.0%}, lead {self.lead:+.1f}"

    def to_json(self) -> Json:
        return {
            "text": self.text,
            "lead": round(self.lead, 2),
            "chance": None if self.chance is None else round(self.chance, 4),
            "reason": self.reason.to_json(),
        }


def hints(state: State, seat: int, count: int = 3, seconds: float | None = None) -> list[Hint]:
    """Up to `count` hints for a seat, best first, from what it may see; none if it is not to act."""
    if seat < 0 or not state.legal(seat):
        return []
    judge = Judge(state.game)
    seen = state.seen_by(seat)
    halfway = Budget(0, None if seconds is None else seconds / 2)
    best = judge.ranking(state, seat, seconds)[:count]
    # Turning leads into points may take a second search.
    points = (
        dict(best) if halfway.out_of_time() else judge.strategy.in_points(seen, seat, dict(best))
    )
    return [
        Hint(
            action,
            seen.text(seat, action),
            points[action],
            None if judge.solo else judge.value_of(seen, seat, lead),
            judge.strategy.reason(seen, seat, action),
        )
        for action, lead in best
    ]
