"""Who really made each move: stand-ins and a seat's earlier players, in the log and in a record."""

from typing import Any, NamedTuple

from gemtable.core.text import Json, Message
from gemtable.table.entries import Why

_LINES = {
    "clock": "table.stand_in.clock",
    "asked": "table.stand_in.asked",
    "failed": "table.stand_in.failed",
    "confirmed": "table.stand_in.confirmed",
    "time_up": "table.stand_in.time_up",
}


class StandIn(NamedTuple):
    """A way in which the table has acted for a seat."""

    seat: int
    why: Why
    bot: str | None

    def tell(self, entry: Json) -> Json:
        """The log entry, with a line in front that says so."""
        line = Message(_LINES[self.why], seat=self.seat)
        return {**entry, "lines": [line.to_json(), *entry["lines"]]}


class Former(NamedTuple):
    """Somebody who had a seat before its present player."""

    seat: int
    name: str
    until: int
    """How many events there had been when the seat changed hands."""

    def tell(self, entry: Json) -> Json:
        """The log entry, naming this player wherever it names the seat."""
        return {**entry, "lines": self._named(entry["lines"], is_seat=False)}

    def _named(self, value: Any, is_seat: bool) -> Any:
        if isinstance(value, list):
            return [self._named(item, is_seat) for item in value]
        if isinstance(value, dict):
            values = {
                name: self._named(item, name == "seat" or name.endswith("_seat"))
                for name, item in value["values"].items()
            }
            return {**value, "values": values}
        if is_seat and value == self.seat:
            return self.name or Message("table.former").to_json()
        return value


class Annals:
    """What a record's `meta` says of these. It is free-form, so what does not fit is passed over."""

    def __init__(self, meta: Json) -> None:
        self._stand_ins = {
            number: StandIn(item["seat"], item["why"], item.get("bot"))
            for item in _items(meta, "stand_ins", seat=int, why=str, events=list)
            if item["why"] in _LINES
            for number in item["events"]
            if isinstance(number, int)
        }
        self._former = [
            Former(item["seat"], item["name"], item["until"])
            for item in _items(meta, "former", seat=int, name=str, until=int)
        ]
        self.by_bots = {number for number, stand_in in self._stand_ins.items() if stand_in.bot}
        """The events, counted from 1, that a stand-in chose."""

    def tell(self, entry: Json, number: int) -> Json:
        """The log entry of the event with that number, as the table told it."""
        if number in self._stand_ins:
            entry = self._stand_ins[number].tell(entry)
        for former in self._former:
            if number <= former.until:
                entry = former.tell(entry)
        return entry


def _items(meta: Json, key: str, /, **fields: type) -> list[Json]:
    found = meta.get(key)
    return [
        item
        for item in (found if isinstance(found, list) else [])
        if isinstance(item, dict) and all(isinstance(item.get(k), t) for k, t in fields.items())
    ]
