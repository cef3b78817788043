# mypyc: compile
"""Between a table in memory and its rows in the database."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from gemtable.core.text import Json
from gemtable.table import referee, results
from gemtable.table.encoding import dumps, loads
from gemtable.table.journal import card, progress
from gemtable.table.live.ports import Batch
from gemtable.table.setup import TableSetup
from gemtable.table.table import Table

_ROWS_A_STRETCH = 500


@mypyc_attr(allow_interpreted_subclasses=True)
class Journal:
    """A table, and how much of it is stored."""

    def __init__(self, table: Table, rows: int = 0) -> None:
        self.table = table
        self.rows = rows
        self.successor: Journal | None = None
        """A rematch that was saved with the table, until the hall takes it."""
        self.wake: float | None = None
        """When the table next needs a process though nobody acts, as last saved."""
        self._revision = -1
        self._members: set[str] = set()
        self._scored = False

    @classmethod
    def replay(cls, table_id: str, rows: Sequence[str]) -> "Journal":
        journal = cls(Table(table_id, TableSetup.from_json(loads(rows[0]))), 1)
        for start in range(1, len(rows) + 1, _ROWS_A_STRETCH):
            journal.catch_up(rows[start : start + _ROWS_A_STRETCH])
            journal.table.play.forget_old_log()
        return journal

    def catch_up(self, rows: Sequence[str]) -> None:
        """Apply rows that are already stored."""
        for row in rows:
            for entry in loads(row):
                self.table.apply(entry)
        self.rows += len(rows)
        self._revision, self._members = self.table.revision, self.table.seating.members()
        self._scored = self.table.play.over

    def save(self, batch: Batch, process: int, now: float, anyway: bool = False) -> bool:
        """Add what is not yet stored to the batch; says whether there was anything."""
        if not (self.table.unsaved or self.rows == 0 or anyway):
            return False
        table = self.table
        if self._revision == table.revision and not table.play.over:
            # An ordinary move, whose two rows are ready before either is added.
            row, latest = self._row(table.unsaved), self._progress(process, now)
            table.unsaved, latest["key"] = [], table.id
            batch.rows.append(row)
            batch.progress.append(latest)
            return True
        # Gathered apart, so that a fault on the way leaves nothing of this table in the batch.
        own = Batch()
        self._gather(own, process, now)
        batch.extend(own)
        return True

    def _gather(self, batch: Batch, process: int, now: float) -> None:
        table, is_new = self.table, self.rows == 0
        if is_new:
            batch.rows.append(self._row(table.setup.to_json()))
        batch.rows.append(self._row(table.unsaved))
        table.unsaved = []
        latest = self._progress(process, now)
        if is_new:
            founding = {"id": table.id, "code": table.setup.code, "created": now}
            batch.founded.append({**founding, "card": dumps(card(table)), **latest})
        else:
            batch.progress.append({"key": table.id, **latest})
            if self._revision != table.revision:
                batch.cards.append({"key": table.id, "card": dumps(card(table))})
        if self._revision != table.revision:
            self._save_members(batch)
        if table.play.over and not self._scored:
            self._scored = True
            batch.scores += filter(None, [results.solo_score(table)])
        if table.successor:
            self.successor = Journal(table.successor)
            self.successor.save(batch, process, now)
            table.successor = None

    def _row(self, data: object) -> Json:
        self.rows += 1
        return {"table_id": self.table.id, "number": self.rows - 1, "data": dumps(data)}

    def _progress(self, process: int, now: float) -> Json:
        table = self.table
        self.wake = now if referee.bot_seats(table, now) else referee.next_alarm(table, now)
        return {
            "updated": now,
            "rows": self.rows,
            "status": table.status,
            "progress": dumps(progress(table)),
            "writer": process,
            "wake": self.wake,
        }

    def _save_members(self, batch: Batch) -> None:
        table = self.table
        before, self._members = self._members, table.seating.members()
        batch.joined += [{"visitor": one, "table_id": table.id} for one in self._members - before]
        batch.left += [{"visitor": one, "table_id": table.id} for one in before - self._members]
        self._revision = table.revision
