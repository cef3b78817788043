"""One server to an SQLite file. A second would keep tables of its own, and never see the first's."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.table.storage import sqlite_file


class Occupied(BadSetup):
    """Another server has the file."""

    @property
    def address(self) -> str:
        return str(self.message.values["address"])


@contextlib.contextmanager
def occupy(database: str | Path, address: str | None = None) -> Iterator[None]:
    """Hold the file's lock, which the system frees however the process ends, or raise Occupied.

    `address` is where a latecomer is sent.
    """
    file = sqlite_file(database)
    with contextlib.ExitStack() as stack:
        # A folder that is missing or closed is told of when the database is opened.
        if file and file.parent.is_dir():
            # Apart from the lock, since on Windows a locked file cannot be read.
            note = Path(f"{file}-address")
            try:
                stack.enter_context(FileLock(f"{file}-lock", timeout=0))
                if address:
                    note.write_text(address, "utf-8")
            except Timeout:
                there = note.read_text("utf-8") if note.exists() else "?"
                raise Occupied(Message("server.occupied", file=str(file), address=there)) from None
            except OSError:
                pass
        yield


def check_vacant(database: str | Path) -> None:
    """Raise Occupied if another server has the file."""
    with occupy(database):
        pass
