"""All the tables of one process, and the loop that saves before anybody is told.

Work is done in rounds: catch up with the database, run every waiting job, write all their entries in
one transaction, and only then update the viewers and answer. What arrives meanwhile waits for the next
round, so one fsync serves many tables, and no device ever sees what is not on disk.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.table.clock import Clock
from gemtable.table.commands import Call
from gemtable.table.errors import Busy, Forbidden, TooSoon, Unavailable
from gemtable.table.limits import Limits
from gemtable.table.live.pending import Job, Visit
from gemtable.table.live.room import Room
from gemtable.table.live.scheduler import Steward
from gemtable.table.storage import queries
from gemtable.table.storage.store import Batch, Store
from gemtable.table.table import Table
from gemtable.table.viewer import Presence, Viewer

logger = logging.getLogger(__name__)

T = TypeVar("T")

SWEEP_SECONDS = 2.0
NEGLECT_SECONDS = 5.0
"""How long a table that another process wrote may be overdue before this one takes it up."""
ROOMS_A_ROUND = 64
"""More would keep the first of them waiting, and save little."""


class Hall:
    def __init__(
        self, store: Store, limits: Limits, clock: Clock | None = None, pace: float = 1.0
    ) -> None:
        """`pace` scales the pauses between bots' actions."""
        self.store = store
        self.limits = limits
        self.clock = clock or Clock()
        self.rooms: dict[str, Room] = {}
        self.living = {store.process}
        self.steward = Steward(self, pace)
        self._visits: dict[str, Visit] = {}
        self._current: dict[str, Visit] = {}
        self._work = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._opened = self.clock.now()

    async def open(self) -> None:
        await self.store.listen(self)
        self.living = await self.store.processes()
        self._tasks = [asyncio.create_task(loop()) for loop in (self._serve, self._patrol)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for room in self.rooms.values():
            room.stop()
        await self.steward.workers.close()
        await self.store.close()

    # What callers use. Each returns once its effect is on disk and has been sent to the viewers.

    async def run(
        self,
        table_id: str,
        visitor: str | None,
        work: Callable[[Call], T],
        on_saved: Callable[[Room], None] | None = None,
    ) -> T:
        """Call `work` on the table. `on_saved` is called just before the viewers are updated."""
        while True:
            job = Job(work, visitor, asyncio.get_running_loop().create_future(), on_saved)
            self._visit(table_id).jobs.append(job)
            try:
                result: T = await job.future
            except TooSoon as wait:
                await self.clock.sleep_until(wait.when)
            else:
                return result

    async def found(self, table: Table) -> None:
        """Store a new table, unless one with its id exists."""
        self._visit(table.id).founding = table
        await self.run(table.id, None, _nothing)

    async def delete(self, table_id: str) -> None:
        self._visit(table_id).deleting = True
        await self.run(table_id, None, _nothing)

    async def join(self, table_id: str, viewer: Viewer) -> None:
        """The viewer gets a snapshot, and then every change until it leaves."""

        def admit(call: Call) -> None:
            seating = call.table.seating
            if call.visitor in seating.removed:
                raise Forbidden(Message("table.removed"))
            crowded = len(self.rooms[table_id].viewers) >= self.limits.table_sockets
            if crowded and call.visitor not in seating.members():
                raise Busy(Message("table.busy.table", limit=self.limits.table_sockets))

        await self.run(table_id, viewer.visitor, admit, lambda room: room.enter(viewer))

    def leave(self, table_id: str, viewer: Viewer) -> None:
        if room := self.rooms.get(table_id):
            room.leave(viewer)
            self.touch(table_id)

    def touch(self, table_id: str) -> None:
        """Have a table in memory catch up, do what is due and update its viewers."""
        if table_id in self.rooms:
            self._visit(table_id)

    # What other processes say.

    def heard(self, process: int, news: Json) -> None:
        self.living.add(process)
        for table_id in news.get("changed", ()):
            self.touch(table_id)
        if room := self.rooms.get(news.get("table", "")):
            room.elsewhere[process] = Presence(*news["here"])
            if news["asking"]:
                self._announce(room, asking=False)
            self.touch(room.id)

    def missed_news(self) -> None:
        for room in list(self.rooms.values()):
            self._announce(room, asking=True)
            self.touch(room.id)

    def _announce(self, room: Room, asking: bool) -> None:
        self.store.announce({"table": room.id, "here": list(room.here), "asking": asking})

    # Rounds.

    def _visit(self, table_id: str) -> Visit:
        if table_id not in self._visits:
            self._visits[table_id] = Visit(self.rooms.get(table_id) or self._new_room(table_id))
            self._work.set()
        return self._visits[table_id]

    def _new_room(self, table_id: str) -> Room:
        if len(self.rooms) >= self.limits.tables:
            self._evict(self.clock.now())
        if len(self.rooms) >= self.limits.tables:
            raise Busy(Message("table.busy.tables", limit=self.limits.tables))
        room = self.rooms[table_id] = Room(table_id)
        self._announce(room, asking=True)
        return room

    async def _serve(self) -> None:
        while True:
            await self._work.wait()
            first = list(self._visits)[:ROOMS_A_ROUND]
            self._current = {table_id: self._visits.pop(table_id) for table_id in first}
            if not self._visits:
                self._work.clear()
            visits = list(self._current.values())
            await self._round(visits)
            for visit in visits:
                self._conclude(visit)
            self._current = {}
            # A round that wrote has let others run already. The next then starts at once, so that
            # this one's messages go out while that one's batch is being synced.
            if not any(visit.wrote for visit in visits):
                await asyncio.sleep(0)

    async def _round(self, visits: list[Visit]) -> None:
        rooms = [visit.room for visit in visits]
        known = {
            room.id: room.journal.rows if room.journal else 0
            for room in rooms
            if self.store.shared or room.journal is None
        }
        read, batch = False, Batch()
        try:
            tails = await self.store.begin(known) if known else {}
            read = True
            if any(
                tail.writer not in self.living and known[key] == 0 for key, tail in tails.items()
            ):
                self.living = await self.store.processes()
            for visit in visits:
                now = self.clock.now()
                if visit.room.id in known:
                    visit.catch_up(tails.get(visit.room.id), self.living, now, batch)
                visit.perform(self.store.process, now, batch)
            if batch or known:
                await self.store.commit(batch)
        except Exception as error:
            logger.error("not saved: %s", error, exc_info=not isinstance(error, Unavailable))
            failure = (
                error if isinstance(error, Unavailable) else Unavailable(Message("table.fault"))
            )
            for visit in visits:
                if visit.wrote or not read or visit.room.journal is None:
                    visit.error = failure

    def _conclude(self, visit: Visit) -> None:
        room, now = visit.room, self.clock.now()
        room.last_used = now
        room.interrupted = isinstance(visit.error, Unavailable)
        if room.interrupted:
            room.journal = None
            self.steward.retry_later(room, now)
        elif visit.error or visit.deleting:
            self._close_room(room, visit.error.message if visit.error else Message("table.deleted"))
        else:
            try:
                self._publish(visit, now)
            except Exception:
                logger.exception("table %s cannot go on", room.id)
                self._close_room(room, Message("table.fault"))
        visit.answer()

    def _publish(self, visit: Visit, now: float) -> None:
        room = visit.room
        assert room.journal
        if visit.wrote:
            room.writer = self.store.process
        visit.note_saved()
        before = room.here
        room.show(room.journal.table, now)
        if room.here != before:
            self._announce(room, asking=False)
        self.steward.attend(room, room.journal.table, now)

    def _close_room(self, room: Room, reason: Message) -> None:
        room.stop()
        room.journal = None
        for viewer in list(room.viewers):
            room.send_away(viewer, reason, retry=False)
        if room.id not in self._visits:
            del self.rooms[room.id]

    # Housekeeping.

    async def _patrol(self) -> None:
        while True:
            try:
                await self.sweep()
            except Exception as error:
                logger.warning("%s", error, exc_info=not isinstance(error, GemtableError))
            await asyncio.sleep(SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Let idle tables go, take over from dead processes, and wake tables that have work."""
        now = self.clock.now()
        self._evict(now - self.limits.idle_seconds)
        before, self.living = self.living, await self.store.processes()
        for process in before - self.living:
            for room in self.rooms.values():
                if room.elsewhere.pop(process, None) or room.writer == process:
                    self.touch(room.id)
        neglected = max(now - NEGLECT_SECONDS, self._opened + SWEEP_SECONDS)
        due = await self.store.ask(queries.due, self.store.process, now + SWEEP_SECONDS, neglected)
        for table_id in due:
            if table_id not in self.rooms:
                self._visit(table_id)

    def _evict(self, unused_since: float) -> None:
        soon = self.clock.now() + 2 * SWEEP_SECONDS
        for room in list(self.rooms.values()):
            if room.viewers or room.thinking or room.last_used > unused_since:
                continue
            waking = room.alarm_time is not None and room.alarm_time <= soon
            if not waking and room.id not in self._visits and room.id not in self._current:
                room.stop()
                del self.rooms[room.id]


def _nothing(call: Call) -> None:
    pass
