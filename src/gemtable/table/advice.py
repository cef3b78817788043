"""Hints and reviews for a client, with each move in words and with what a board needs to draw it."""

from collections.abc import Callable

from gemtable.bots.hints import hints
from gemtable.bots.review import review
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


def reviewed(record: Record, progress: Callable[[float], None]) -> Json:
    """The review, whose mistakes also have `played_words`, `better_words` and `better_offer`."""
    found = review(record, progress).to_json()
    mistakes = {point["event"]: point for point in found["turning_points"] if point["better"]}
    for number, (state, seat, action) in enumerate(record.steps(), 1):
        if point := mistakes.get(number):
            better = state.parse(seat, point["better"])
            point["played_words"] = worded(state, seat, action)
            point["better_words"] = worded(state, seat, better)
            point["better_offer"] = {**state.preview(seat, better), "text": point["better"]}
    return found
