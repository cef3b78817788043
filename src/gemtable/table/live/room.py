# mypyc: compile
"""A table in memory, with the devices that look at it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from mypy_extensions import mypyc_attr

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.table import referee
from gemtable.table.clock import Alarm
from gemtable.table.errors import Broken, NotFound
from gemtable.table.live import costs
from gemtable.table.live.journal import Journal
from gemtable.table.live.ports import Tail
from gemtable.table.table import Table
from gemtable.table.viewer import Presence, Viewer, shared_facts

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class BotNotes:
    """What the scheduler remembers of a table's bots."""

    failures: Counter[str] = field(default_factory=Counter)
    seat: int | None = None
    spent: float = 0
    """The seconds that this seat's turn has had."""
    plan: dict[tuple[str, int, int, int], list[str]] = field(default_factory=dict)
    """The actions still to play, under the order for which they hold."""
    stand_in: str | None = None
    """The bot that chose them, if the seat's own failed."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Room:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.journal: Journal | None = None
        """None until it is read, and again whenever memory may be ahead of the disk."""
        self.fresh = True
        """Whether the journal has yet to be checked against the database."""
        self.interrupted = False
        """Whether the last attempt to save failed, so that its players may have lost time."""
        self.writer = 0
        """The process that wrote last, whose bots do the thinking."""
        self.viewers: list[Viewer] = []
        self.here = Presence([], 0)
        self.elsewhere: dict[int, Presence] = {}
        """Who is connected to the other processes."""
        self.last_used = 0.0
        self.alarm: Alarm | None = None
        self.alarm_time: float | None = None
        self.thinking: asyncio.Task[None] | None = None
        self.bots = BotNotes()
        self._plain = False
        self._roll_call: object = None

    @property
    def is_dear(self) -> bool:
        """Whether a step of this table could cost more than the event loop may spend."""
        if self.journal is None:
            return False
        return not self._plain or len(self.viewers) > costs.PLAIN_VIEWERS or self.has_past

    @property
    def has_past(self) -> bool:
        """Whether the table has yet to play the record that it goes on from."""
        table = self.journal and self.journal.table
        return bool(table and not table.started and table.setup.events)

    def hold(self, journal: Journal) -> None:
        self.journal, self.fresh, self._plain = journal, True, costs.is_plain(journal.table)

    def replay(self, rows: Sequence[str], only_quickly: bool = False) -> None:
        with self._replaying():
            if not only_quickly or costs.replays_quickly(rows):
                self.hold(Journal.replay(self.id, rows))

    def read(self, tail: Tail | None, living: set[int], now: float) -> Table:
        """Catch up with the database."""
        assert self.journal
        journal, fresh, self.fresh = self.journal, self.fresh, False
        if journal.rows == 0 and tail is None:
            return journal.table
        if tail is None:
            raise NotFound(Message("table.not_found"))
        self.writer = tail.writer
        with self._replaying():
            if journal.rows == 0:
                # Another process has founded it meanwhile.
                self.journal = journal = Journal.replay(self.id, tail.rows)
            elif tail.rows:
                journal.catch_up(tail.rows)
            if fresh:
                if self.interrupted or tail.writer not in living:
                    referee.recover(journal.table, now)
                referee.advance(journal.table, now)
        return journal.table

    @contextmanager
    def _replaying(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            logger.warning("table %s cannot be replayed: %s", self.id, error)
            cause = error.message if isinstance(error, GemtableError) else type(error).__name__
            raise Broken(Message("table.broken", cause=cause)) from error

    def enter(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self._roll_call = None

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self._roll_call = None

    def show(self, table: Table, now: float) -> None:
        """Bring every viewer up to date with a table that is wholly on disk."""
        if self.viewers:
            facts = shared_facts(table, self._presence())
            for viewer in list(self.viewers):
                try:
                    viewer.refresh(table, facts, now)
                except Exception:
                    logger.exception("table %s cannot be shown", self.id)
                    self.send_away(viewer, Message("table.fault"), retry=False)
        table.play.forget_old_log()

    def send_away(self, viewer: Viewer, reason: Message, retry: bool) -> None:
        self.leave(viewer)
        viewer.line.close(reason, retry)

    def stop(self) -> None:
        if self.alarm:
            self.alarm.cancel()
        if self.thinking:
            self.thinking.cancel()

    def call_roll(self, table: Table) -> None:
        """Note who is here, and send away whoever has been removed."""
        if self._roll_call == table.revision:
            return
        for viewer in [one for one in self.viewers if one.visitor in table.seating.removed]:
            self.send_away(viewer, Message("table.removed"), retry=False)
        visitors = {viewer.player for viewer in self.viewers}
        seats = table.seating.seats
        owners = {seat.owner for seat in seats if seat.owner}
        self.here = Presence(
            [number for number, seat in enumerate(seats) if seat.owner and seat.owner in visitors],
            sum(viewer.player not in owners for viewer in self.viewers),
        )
        self._roll_call = table.revision

    def _presence(self) -> Presence:
        if not self.elsewhere:
            return self.here
        parts = [self.here, *list(self.elsewhere.values())]
        connected = sorted({seat for part in parts for seat in part.connected})
        return Presence(connected, sum(part.watching for part in parts))
