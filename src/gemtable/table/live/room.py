"""A table in memory, with the devices that look at it."""

import asyncio
import logging

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.table import referee
from gemtable.table.clock import Alarm
from gemtable.table.errors import Broken, NotFound
from gemtable.table.journal import Journal
from gemtable.table.storage.store import Tail
from gemtable.table.table import Table
from gemtable.table.viewer import Presence, Viewer, shared_facts

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.journal: Journal | None = None
        """None until it is read, and again whenever memory may be ahead of the disk."""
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
        self.bot_failures: dict[str, int] = {}
        self._roll_call: object = None

    def read(self, tail: Tail | None, living: set[int], now: float) -> Table:
        """Catch up with the database."""
        if tail is None:
            raise NotFound(Message("table.not_found"))
        self.writer = tail.writer
        try:
            if self.journal is None:
                self.journal = Journal.replay(self.id, tail.rows)
                if self.interrupted or tail.writer not in living:
                    referee.recover(self.journal.table, now)
                referee.advance(self.journal.table, now)
            elif tail.rows:
                self.journal.catch_up(tail.rows)
        except Exception as error:
            logger.warning("table %s cannot be replayed: %s", self.id, error)
            cause = error.message if isinstance(error, GemtableError) else type(error).__name__
            raise Broken(Message("table.broken", cause=cause)) from error
        return self.journal.table

    def enter(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self._roll_call = None

    def leave(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self._roll_call = None

    def show(self, table: Table, now: float) -> None:
        """Bring every viewer up to date with a table that is wholly on disk."""
        if self._roll_call != table.revision:
            self._call_roll(table)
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

    def _call_roll(self, table: Table) -> None:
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
        parts = [self.here, *self.elsewhere.values()]
        connected = sorted({seat for part in parts for seat in part.connected})
        return Presence(connected, sum(part.watching for part in parts))
