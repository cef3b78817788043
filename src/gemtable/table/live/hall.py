"""All the tables of one process, and the loop that saves before anybody is told.

Work is done in rounds: catch up with the database, run every waiting job, write all their entries in
one transaction, and only then update the viewers and answer. What arrives meanwhile waits for the next
round, so one fsync serves many tables, and no device ever sees what is not on disk.

Only plain tables share rounds, on the event loop. A dear table has rounds of its own, whose work is
done aside, and every journal is replayed aside.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.table.clock import Clock
from gemtable.table.commands import Call
from gemtable.table.errors import Busy, Forbidden, NotFound, TooSoon, Unavailable
from gemtable.table.limits import Limits
from gemtable.table.live.journal import Journal
from gemtable.table.live.pending import Job, Pending
from gemtable.table.live.ports import ASKER, Aside, Batch, Journals, Pool, Tail, Writer, in_place
from gemtable.table.live.room import Room
from gemtable.table.live.scheduler import Scheduler
from gemtable.table.table import Table
from gemtable.table.viewer import Presence, Viewer

logger = logging.getLogger(__name__)

T = TypeVar("T")

SWEEP_SECONDS = 2.0
NEGLECT_SECONDS = 5.0
"""How long a table that another process wrote may be overdue before this one takes it up."""
ROOMS_A_ROUND = 64
"""More would keep the first of them waiting, and save little."""
_PASSING = (Unavailable, Busy)
_NO_ROWS = 2**31 - 1
"""A row number beyond every journal, with which only a table's head is read."""


class Hall:
    def __init__(
        self,
        store: Journals,
        limits: Limits,
        clock: Clock | None = None,
        pace: float = 1.0,
        workers: Pool | None = None,
        aside: Aside = in_place,
    ) -> None:
        """`pace` scales the pauses between bots' actions. `workers` default to processes."""
        if workers is None:
            from gemtable.table.live.pools import for_bots

            workers = for_bots(limits)
        self.store = store
        self.limits = limits
        self.clock = clock or Clock()
        self.workers = workers
        self.aside = aside
        self.rooms: dict[str, Room] = {}
        self.living = {store.process}
        self.scheduler = self.steward = Scheduler(self, pace)
        self._waiting: dict[str, Pending] = {}
        """What has come for each table since its last round began."""
        self._busy: set[str] = set()
        """The tables that are being opened, are in a round, or are queued for one."""
        self._queue: list[str] = []
        self._work = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._opened = self.clock.now()

    async def open(self) -> None:
        await self.store.listen(self)
        self.living = await self.store.processes()
        self._start(self._serve())
        self._start(self._patrol())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for room in self.rooms.values():
            room.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.workers.close()
        await self.store.close()

    def leads(self, room: Room) -> bool:
        """Whether this process is the one to move the table's bots."""
        return room.writer == self.store.process or room.writer not in self.living

    def seats(self, table_id: str, visitor: str) -> bool:
        """Whether the table is in memory, and the visitor has a seat at it."""
        journal = self.rooms[table_id].journal if table_id in self.rooms else None
        return bool(journal and journal.table.seating.held_by(visitor))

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
            self._pending(table_id).jobs.append(job)
            try:
                result: T = await job.future
            except TooSoon as wait:
                await self.clock.sleep_until(wait.when)
            else:
                return result

    async def found(self, table: Table) -> None:
        """Store a new table, unless one with its id exists."""
        self._pending(table.id).founding = table
        await self.run(table.id, None, _nothing)

    async def delete(self, table_id: str) -> None:
        self._pending(table_id).deleting = True
        await self.run(table_id, None, _nothing)
        await self.store.erase(table_id)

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
            self._pending(table_id)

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

    def _pending(self, table_id: str) -> Pending:
        pending = self._waiting.get(table_id)
        if pending is None:
            room = self.rooms.get(table_id) or self._new_room(table_id)
            pending = self._waiting[table_id] = Pending(room)
            if table_id not in self._busy:
                self._take_up(room)
        return pending

    def _new_room(self, table_id: str) -> Room:
        if len(self.rooms) >= self.limits.tables:
            self._evict(self.clock.now())
        if len(self.rooms) >= self.limits.tables:
            raise Busy(Message("table.busy.tables", limit=self.limits.tables))
        room = self.rooms[table_id] = Room(table_id)
        self._announce(room, asking=True)
        return room

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _take_up(self, room: Room) -> None:
        self._busy.add(room.id)
        if room.journal is None:
            self._start(self._open_room(room))
        else:
            self._line_up(room)

    def _line_up(self, room: Room) -> None:
        if room.is_dear and self.aside is not in_place:
            self._start(self._serve_apart(room))
        else:
            self._queue.append(room.id)
            self._work.set()

    async def _open_room(self, room: Room) -> None:
        pending = self._waiting[room.id]
        try:
            if not pending.deleting:
                await self._load(room, pending)
        except GemtableError as error:
            pending.error = error
        self._line_up(room)

    async def _load(self, room: Room, pending: Pending) -> None:
        if rows := await self.store.rows(room.id):
            await self.aside(partial(room.replay, rows, only_quickly=True))
            if room.journal is None:
                await self.aside(partial(room.replay, rows), long=True)
        elif pending.founding:
            room.hold(Journal(pending.founding))
        else:
            raise NotFound(Message("table.not_found"))

    async def _serve(self) -> None:
        """While one round's batch is being synced, the round before it is shown."""
        saved: list[Pending] = []
        while True:
            if not saved:
                await self._work.wait()
            pendings = [self._waiting.pop(key) for key in self._queue[:ROOMS_A_ROUND]]
            del self._queue[:ROOMS_A_ROUND]
            if not self._queue:
                self._work.clear()
            asyncio.get_running_loop().call_soon(self._publish, saved)
            await self._round(pendings, self.store, in_place)
            if not any(pending.wrote for pending in pendings):
                await asyncio.sleep(0)
            saved = pendings

    def _publish(self, pendings: list[Pending]) -> None:
        now = self.clock.now()
        for pending in pendings:
            if table := self._settle(pending, now):
                pending.room.show(table, now)
            self._conclude(pending)

    async def _serve_apart(self, room: Room) -> None:
        ASKER.set(room.id)
        async with self.store.apart() as writer:
            pending = self._waiting.pop(room.id)
            await self._round([pending], writer, partial(self.aside, long=room.has_past))
        if table := self._settle(pending, self.clock.now()):
            await self.aside(partial(room.show, table, self.clock.now()))
        self._conclude(pending)

    async def _round(self, pendings: list[Pending], writer: Writer, aside: Aside) -> None:
        known = {
            room.id: room.journal.rows if room.journal else _NO_ROWS
            for room in (pending.room for pending in pendings)
            if self.store.shared or room.fresh or room.journal is None
        }
        read = False
        try:
            tails = await writer.begin(known) if known else {}
            read = True
            if any(
                tail.writer not in self.living and self.rooms[key].fresh
                for key, tail in tails.items()
            ):
                self.living = await self.store.processes()
            batch = await aside(partial(self._perform, pendings, known, tails))
            if batch or known:
                await writer.commit(batch)
        except Exception as error:
            failure = error if isinstance(error, _PASSING) else Unavailable(Message("table.fault"))
            logger.error("not saved: %s", error, exc_info=error is not failure)
            if read and known:
                # Let go of the tables' locks.
                with contextlib.suppress(Unavailable):
                    await writer.commit(Batch())
            for pending in pendings:
                if pending.wrote or not read or pending.room.fresh or isinstance(error, Busy):
                    pending.error = failure

    def _perform(
        self, pendings: list[Pending], known: dict[str, int], tails: dict[str, Tail]
    ) -> Batch:
        batch, now = Batch(), self.clock.now()
        for pending in pendings:
            if pending.room.id in known:
                pending.catch_up(tails.get(pending.room.id), self.living, now, batch)
            pending.perform(self.store.process, now, batch)
        return batch

    def _settle(self, pending: Pending, now: float) -> Table | None:
        """Take in how a round went; gives the table if its viewers are to be updated."""
        room = pending.room
        room.last_used = now
        room.interrupted = isinstance(pending.error, _PASSING)
        if room.interrupted:
            room.journal = None
            if room.viewers or isinstance(pending.error, Unavailable):
                self.scheduler.retry_later(room, now)
            return None
        if pending.error or pending.deleting:
            reason = pending.error.message if pending.error else Message("table.deleted")
            self._close_room(room, reason)
            return None
        assert room.journal
        try:
            if pending.wrote:
                room.writer = self.store.process
            if room.journal.successor:
                self._adopt(room.journal.successor, now)
                room.journal.successor = None
            pending.note_saved()
            before = room.here
            room.call_roll(room.journal.table)
            if room.here != before:
                self._announce(room, asking=False)
            if not pending.wrote or room.journal.wake is not None or room.alarm or room.bots.spent:
                self.scheduler.attend(room, room.journal.table, now)
        except Exception:
            logger.exception("table %s cannot go on", room.id)
            self._close_room(room, Message("table.fault"))
            return None
        return room.journal.table

    def _adopt(self, journal: Journal, now: float) -> None:
        """Keep a rematch that has just been saved, since its players are on their way."""
        if journal.table.id not in self.rooms and len(self.rooms) < self.limits.tables:
            room = self._new_room(journal.table.id)
            room.hold(journal)
            room.fresh, room.writer, room.last_used = False, self.store.process, now
            self.touch(room.id)

    def _conclude(self, pending: Pending) -> None:
        room = pending.room
        pending.answer()
        self._busy.discard(room.id)
        if room.id in self._waiting:
            self._take_up(room)

    def _close_room(self, room: Room, reason: Message) -> None:
        room.stop()
        room.journal = None
        for viewer in list(room.viewers):
            room.send_away(viewer, reason, retry=False)
        if room.id not in self._waiting:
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
        due = await self.store.due(now + SWEEP_SECONDS, neglected)
        for table_id in due:
            if table_id not in self.rooms:
                self._pending(table_id)

    def _evict(self, unused_since: float) -> None:
        soon = self.clock.now() + 2 * SWEEP_SECONDS
        for room in list(self.rooms.values()):
            if room.viewers or room.thinking or room.last_used > unused_since:
                continue
            waking = room.alarm_time is not None and room.alarm_time <= soon
            if not waking and room.id not in self._busy:
                room.stop()
                del self.rooms[room.id]


def _nothing(call: Call) -> None:
    pass
