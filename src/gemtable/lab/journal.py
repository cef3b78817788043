"""The results of an unfinished run, kept on disk so that it can go on where it stopped."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gemtable.lab.output import writing

JOURNAL_FORMAT = 1


class Journal:
    """A line a job, in order, each under a checksum. Whatever follows a bad line is played again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._count = 0
        with writing(path):
            self._file = path.open("a+b")

    def replay(self) -> Iterator[Any]:
        """The results so far. Read them all before adding more."""
        self._file.seek(0)
        sound = 0
        for line in self._file:
            text = line[9:-1]
            if line != self._line(text):
                break
            sound += len(line)
            self._count += 1
            yield json.loads(text)
        with writing(self.path):
            self._file.truncate(sound)

    def add(self, result: Any) -> None:
        with writing(self.path):
            self._file.write(self._line(json.dumps(result, separators=(",", ":")).encode()))
            self._file.flush()
        self._count += 1

    def _line(self, text: bytes) -> bytes:
        """The checksum covers the line's place too, so a repeated or missing line is noticed."""
        return b"%08x %s\n" % (zlib.crc32(b"%d %d %s" % (JOURNAL_FORMAT, self._count, text)), text)

    def close(self) -> None:
        self._file.close()
        if self.path.exists() and self.path.stat().st_size == 0:
            self.path.unlink()
