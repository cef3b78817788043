# mypyc: compile
"""One table's part in one of the hall's rounds: the jobs that wait for it, and how they went."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.table import referee
from gemtable.table.commands import Call
from gemtable.table.errors import Broken, NotFound, TooSoon, Unavailable
from gemtable.table.live.ports import Batch, Tail
from gemtable.table.live.room import Room
from gemtable.table.table import Table

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    work: Callable[[Call], Any]
    visitor: str | None
    future: "asyncio.Future[Any]"
    on_saved: Callable[[Room], None] | None = None
    result: Any = None
    error: Exception | None = None

    def perform(self, table: Table, now: float) -> None:
        """A refusal is the job's own affair, as long as it left the table as it was."""
        entries = len(table.unsaved)
        try:
            self.result = self.work(Call(table, self.visitor, now))
        except (GemtableError, TooSoon) as error:
            if len(table.unsaved) != entries:
                raise
            self.error = error


@dataclass(slots=True)
class Pending:
    room: Room
    jobs: list[Job] = field(default_factory=list)
    founding: Table | None = None
    deleting: bool = False
    wrote: bool = False
    mended: bool = False
    """Whether a table that is listed as broken has replayed after all."""
    error: GemtableError | None = None
    """What befell the whole table, and so every job."""

    def catch_up(self, tail: Tail | None, living: set[int], now: float, batch: Batch) -> None:
        """Take in what the database has of the table: with None, nothing."""
        if self.deleting:
            return
        try:
            if not self.error:
                self.room.read(tail, living, now)
                self.mended = tail is not None and tail.status == "broken"
        except (NotFound, Broken) as error:
            self.error = error
        if isinstance(self.error, Broken) and tail and tail.status != "broken":
            batch.marks.append({"key": self.room.id, "status": "broken", "wake": None})

    def perform(self, process: int, now: float, batch: Batch) -> None:
        """Do what is due, then the jobs, and add the changes to the batch."""
        journal = self.room.journal
        if self.deleting:
            batch.deleted.append(self.room.id)
            self.wrote, self.error = True, None
        elif journal and not self.error:
            try:
                referee.advance(journal.table, now)
                for job in self.jobs:
                    job.perform(journal.table, now)
                self.wrote = journal.save(batch, process, now, anyway=self.mended)
            except Exception:
                logger.exception("table %s failed, and goes back to what is stored", self.room.id)
                self.error = Unavailable(Message("table.fault"))

    def note_saved(self) -> None:
        for job in self.jobs:
            if job.on_saved and not job.error and not job.future.done():
                job.on_saved(self.room)

    def answer(self) -> None:
        for job in self.jobs:
            if job.future.done():
                continue
            if error := self.error or job.error:
                job.future.set_exception(error)
            else:
                job.future.set_result(job.result)
