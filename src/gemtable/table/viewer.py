# mypyc: compile
"""The one filter between a table and a device: what it may see, and what of that has changed."""

from functools import lru_cache
from typing import NamedTuple, Protocol

from mypy_extensions import mypyc_attr

from gemtable.core.contract import Game
from gemtable.core.text import Json, Message
from gemtable.table import results
from gemtable.table.clock import milliseconds
from gemtable.table.encoding import Raw, digest, dumps
from gemtable.table.play import LOG_KEPT, Play
from gemtable.table.seats import removed_guests
from gemtable.table.table import Table
from gemtable.table.views import Fields

FOLLOWED_SEATS = 8
"""Up to this many seats, views are redrawn whenever a rival ends its secret turn. Beyond it only
`waiting` changes, or a round would cost the square of the seats."""


class Line(Protocol):
    """The way to a device. Neither method waits."""

    def send(self, message: str) -> None: ...

    def close(self, reason: Message, retry: bool) -> None: ...


class Presence(NamedTuple):
    connected: list[int]
    watching: int


def shared_facts(table: Table, presence: Presence) -> Json:
    """The often-changing fields that are the same for every viewer."""
    return {
        "connected": presence.connected,
        "watching": presence.watching,
        "waiting": table.waiting(),
        "deadlines": [(seat, milliseconds(when)) for seat, when in table.deadlines.items()],
        "late": sorted(table.clocks.late),
        "missed": sorted(table.missed),
        "race": table.race.to_json() if table.race else None,
    }


@mypyc_attr(allow_interpreted_subclasses=True)
class Viewer:
    """One device at one table."""

    def __init__(
        self,
        line: Line,
        visitor: str,
        address: str = "",
        watching: bool = False,
        covers: bool = False,
    ) -> None:
        """`address` is where this device's invitations lead. A device that `covers` itself gets a
        spectator's view while it is passed on, until its next holder says that they have it."""
        self.line = line
        self.visitor = visitor
        self.player = None if watching else visitor
        """The visitor for whom this device acts; None for a screen that only watches."""
        self.address = address
        self.mine: list[int] = []
        self.seat: int | None = None
        self.covers = covers
        self.answering: str | None = None
        """The command that the next message acknowledges."""
        self._telling: tuple[Game, int] | None = None
        self._revision: object = None
        self._moment: object = None
        self._live: Json = {}
        self._facts: Json = {}
        self._choices: Json = {}
        self._view: Fields = {}
        self._pending: list[str] = []
        self._logged = 0

    def refresh(self, table: Table, facts: Json, now: float) -> None:
        """Send what has changed. The table must hold nothing that is not yet on disk."""
        play = table.play
        if (play.game, play.retellings) != self._telling or play.public - self._logged > len(
            play.log
        ):
            self.line.send(dumps(self._snapshot(table, facts, now)))
        message = self._update(table, facts)
        if self.answering is not None:
            message["id"], self.answering = self.answering, None
        if len(message) > 2 or message["changes"]:
            self.line.send(dumps(message))

    def _snapshot(self, table: Table, facts: Json, now: float) -> Json:
        play = table.play
        self._telling, self._revision, self._moment = (play.game, play.retellings), None, None
        self._live, self._view, self._pending, self._logged = {}, {}, [], play.public
        self._facts = self._choices = {}
        live = self._update(table, facts)["changes"]
        log = play.log[-LOG_KEPT:]
        return {
            "type": "snapshot",
            "now": milliseconds(now),
            "table": _table_info(table, self.address),
            "components": _components(play.game),
            "live": live,
            "log": _entries(log),
            "log_start": play.public - len(log),
            "pending": _entries(self._pending),
        }

    def _update(self, table: Table, facts: Json) -> Json:
        play = table.play
        changes: Json = {}
        message: Json = {"type": "update", "changes": changes}
        if self._revision != (table.revision, play.over):
            self._revision = (table.revision, play.over)
            self.mine = table.seating.held_by(self.player)
            self._note(self._arrangements(table), changes)
        if facts != self._facts:
            self._facts = facts
            self._note(facts, changes)
        seat, cover = self._choose_seat(table)
        self.seat = seat
        version = 0 if seat is None else play.version(seat)
        rivals = play.actors if play.game.players <= FOLLOWED_SEATS else None
        moment = (
            seat,
            cover,
            seat in table.clocks.late,
            version,
            play.public,
            rivals,
            self._revision,
        )
        if moment != self._moment:
            self._moment = moment
            fields = _choices(table, seat)
            fields["seat"], fields["cover"] = seat, cover
            # Those of a seat that waits seldom change, and are compared at a stroke.
            if fields != self._choices:
                self._choices = fields
                self._note(fields, changes)
                if "offers" in changes:
                    changes["offers"] = Raw(changes["offers"])
            if version != self._live.get("version"):
                self._live["version"] = changes["version"] = version
            self._note_view(play, play.view(seat), message)
            self._note_pending([] if seat is None else play.pending(seat), message)
        if play.public > self._logged:
            message["log"] = _entries(play.log[self._logged - play.public :])
            self._logged = play.public
        return message

    def _arrangements(self, table: Table) -> Json:
        host = self.player == table.seating.host
        return {
            **_public_arrangements(table, table.revision, table.play.over),
            "host": host,
            "removed": removed_guests(table.seating) if host else [],
            "mine": self.mine,
        }

    def _choose_seat(self, table: Table) -> tuple[int | None, int | None]:
        """Whose view the device shows, and to whom it is being passed."""
        if not self.mine:
            return None, None
        seat, covered = table.holders.of.get(self.visitor) or (self.mine[0], False)
        if covered:
            return None if self.covers else seat, seat
        # Nobody studies their dice before their clock runs, whoever plays the seat meanwhile.
        early = table.race and seat in table.play.actors and not table.race.runs_for(seat)
        return None if early else seat, None

    def _note(self, fields: Json, changes: Json) -> None:
        live = self._live
        for name, value in fields.items():
            if name not in live or live[name] != value:
                live[name] = changes[name] = value

    def _note_view(self, play: Play, view: Fields, message: Json) -> None:
        changed, self._view = play.public_view.changes(self._view, view), view
        if changed is None:
            message["changes"]["view"] = view
        elif changed:
            message["view_changes"] = changed

    def _note_pending(self, pending: list[str], message: Json) -> None:
        old, self._pending = self._pending, pending
        if pending != old:
            pairs = enumerate(zip(old, pending, strict=False))
            keep = next((at for at, (a, b) in pairs if a != b), min(len(old), len(pending)))
            message["pending"] = {"keep": keep, "add": _entries(pending[keep:])}


@lru_cache(maxsize=8)
def _public_arrangements(table: Table, _revision: int, _over: bool) -> Json:
    """Made once for all the viewers of a table that has come so far."""
    return {
        "status": table.status,
        "seats": table.seating.to_json(table.play.game),
        "settings": table.settings,
        "series": results.series(table),
        "next": table.next,
        "awaited": table.awaited(),
        "help": results.help_had(table),
        "result": results.result(table),
    }


def _choices(table: Table, seat: int | None) -> Json:
    """What the seat may do, with the offers already as JSON, and the scores as it knows them."""
    play, race = table.play, table.race
    fields: Json = {
        "scores": list(play.seen(seat).scores()),
        "prompt": None,
        "offers": "[]",
        "drafted": 0,
        "confirm": False,
        "next_roll": None,
    }
    if seat is None or not table.started or seat not in play.actors:
        return fields
    if table.seating.seats[seat].bot or seat in table.clocks.late:
        return fields
    fields["drafted"] = len(play.drafted(seat))
    if play.awaits_confirm(seat):
        return {**fields, "confirm": True, "prompt": Message("table.prompt.confirm").to_json()}
    state = play.position(seat)
    write, preview = state.write, state.preview
    offers = [
        {**preview(seat, action), "text": write(seat, action)} for action in state.moves(seat)
    ]
    fields["prompt"] = state.prompt(seat).to_json()
    fields["offers"] = dumps(offers)
    fields["next_roll"] = milliseconds(race.next_roll(seat)) if race else None
    return fields


def _table_info(table: Table, address: str) -> Json:
    setup, game = table.setup, table.play.game
    return {
        "id": table.id,
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "edition": results.edition_name(game.edition),
        "code": setup.code,
        "invite": f"{address}/join/{setup.code}",
        "race_seconds": setup.race_seconds,
        "daily": setup.daily,
        "guided": setup.guided,
        "dice_hash": digest(setup.seed),
        "chosen_seed": setup.chosen_seed,
        "first_event": len(setup.events),
    }


@lru_cache(maxsize=32)
def _components(game: Game) -> Raw:
    return Raw(dumps(game.components()))


def _entries(written: list[str]) -> Raw:
    return Raw(f"[{','.join(written)}]")
