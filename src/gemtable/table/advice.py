"""Hints and reviews for a client, with each move in words and with what a board needs to draw it."""

from collections.abc import Callable

from gemtable.bots.hints import hints
from gemtable.bots.review import REVIEW_SECONDS, review
from gemtable.bots.wording import phrases
from gemtable.core.contract import State
from gemtable.core.records import Record
from gemtable.core.text import Json

HINT_SECONDS = 2.0
_MOVES = ("played", "better")


def worded(state: State, seat: int, action: int) -> Json | None:
    """What the game's `phrases.py` calls a legal action; None if it has only its notation."""
    return _worded_apart(state, seat, [action])[0]


def _worded_apart(state: State, seat: int, actions: list[int]) -> list[Json | None]:
    return [None if words is None else words.to_json() for words in phrases(state, seat, actions)]


def hinted(state: State, seat: int) -> list[Json]:
    found = hints(state, seat, seconds=HINT_SECONDS)
    words = _worded_apart(state, seat, [hint.action for hint in found])
    return [{**hint.to_json(), "words": said} for hint, said in zip(found, words, strict=True)]


def reviewed(
    record: Record, progress: Callable[[float], None], seconds: float | None = REVIEW_SECONDS
) -> Json:
    """The review, whose mistakes also have words and an offer for the played and the better move."""
    found = review(record, progress, seconds)
    told = found.to_json()
    for point in told["turning_points"]:
        if state := found.positions.get(point["event"]):
            seat = point["seat"]
            actions = [state.parse(seat, point[move]) for move in _MOVES]
            words = _worded_apart(state, seat, actions)
            for move, action, said in zip(_MOVES, actions, words, strict=True):
                point[f"{move}_words"] = said
                point[f"{move}_offer"] = {**state.preview(seat, action), "text": point[move]}
    return told
