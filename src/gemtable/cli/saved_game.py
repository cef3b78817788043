"""The file that a game in the terminal is kept in, and taken up from."""

import shutil
from pathlib import Path

from gemtable.core.contract import OVER
from gemtable.core.errors import BadFile, BadSetup
from gemtable.core.records import Record
from gemtable.core.text import Message
from gemtable.games import read_record


class SavedGame:
    """It writes over nothing but what it has itself read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: A device or a pipe takes one record, when the game is left.
        self.is_stream = path.exists() and not path.is_file() and not path.is_dir()
        self._known = b"" if self.is_stream else self._contents()

    def unfinished(self) -> Record | None:
        """The game to go on with; None if the file is new or empty. Any other file is refused."""
        if not self._known.strip():
            return None
        try:
            record = read_record(self.path)
        except BadFile as error:
            raise BadSetup(Message("cli.record.unreadable", cause=error.message)) from None
        if record.replay().actor() == OVER:
            raise BadSetup(Message("cli.record.finished", file=str(self.path)))
        return record

    def save(self, record: Record) -> None:
        """Replace the file in one step, so that a process that is killed leaves a whole record."""
        text = record.dumps().encode()
        if self.is_stream:
            self.path.write_bytes(text)
            return
        if self._contents() not in (self._known, text, b""):
            raise BadSetup(Message("cli.record.changed", file=str(self.path)))
        target = self.path.resolve()
        draft = target.with_name(f".{target.name}.part")
        try:
            # This refuses a file that is read-only, which a rename would replace.
            target.open("ab").close()
            draft.write_bytes(text)
            shutil.copymode(target, draft)
            draft.replace(target)
            self._known = text
        finally:
            draft.unlink(missing_ok=True)

    def _contents(self) -> bytes:
        return self.path.read_bytes() if self.path.exists() else b""
