"""Hints and reviews for a client, with each move in words and with what a board needs to draw it."""

from collections.abc import Callable

from gemtable.bots.hints import hints
from gemtable.bots.review import REVIEW_SECONDS, review
from gemtable.core.contract import State
from gemtable.core.records import Record
from gemtable.core.text import Json

HINT_SECONDS = 2.0


def worded(state: State, seat: int, action: int) -> Json | None:
    """What the game's `phrases.py` calls a legal action; None if it has only its notation."""
    module = state.game.spec.part("phrases")
    return None if module is None else module.phrase(state, seat, action).to_json()


def hinted(state: State, seat: int) -> list[Json]:
    found = hints(state, seat, seconds=HINT_SECONDS)
    return [{**hint.to_json(), "words": worded(state, seat, hint.action)} for hint in found]


def reviewed(
    record: Record, progress: Callable[[float], None], seconds: float | None = REVIEW_SECONDS
) -> Json:
    """The review, whose mistakes also have words and an offer for the played and the better move."""
    found = review(record, progress, seconds)
    told = found.to_json()
    for point in told["turning_points"]:
        if state := found.positions.get(point["event"]):
            for move in ("played", "better"):
                seat, text = point["seat"], point[move]
                action = state.parse(seat, text)
                point[f"{move}_words"] = worded(state, seat, action)
                point[f"{move}_offer"] = {**state.preview(seat, action), "text": text}
    return told
