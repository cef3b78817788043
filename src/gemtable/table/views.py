# mypyc: compile
"""A game's view as devices get it: field by field, each already written as JSON."""

from typing import TypeAlias

from msgspec import Raw, json

from gemtable.core.contract import State

Fields: TypeAlias = dict[str, Raw]

_encode = json.Encoder().encode
_split = json.Decoder(Fields).decode


def written(state: State, seat: int | None) -> Fields:
    return _split(_encode(state.view(seat)))


class PublicView:
    """The spectators' view, built, written and compared once however many devices show it."""

    def __init__(self) -> None:
        self._events = -1
        self._before: Fields = {}
        self._now: Fields = {}
        self._changes: Fields | None = None

    def at(self, state: State, events: int) -> Fields:
        """The view of a state that has had so many events."""
        if events != self._events:
            self._events, self._before, self._now = events, self._now, written(state, None)
            self._changes = changes(self._before, self._now)
        return self._now

    def changes(self, old: Fields, new: Fields) -> Fields | None:
        """As the function `changes`, at no cost for a device that had the public view before."""
        return self._changes if old is self._before and new is self._now else changes(old, new)


def changes(old: Fields, new: Fields) -> Fields | None:
    """The fields that differ; None if the whole view must be sent."""
    if not old or old.keys() != new.keys():
        return None
    return {name: data for name, data in new.items() if data != old[name]}
