"""Reading a file's data so that every mistake is reported with its place."""

import re
from collections.abc import Iterable
from typing import Any

from gemtable.core.errors import BadFile
from gemtable.core.text import Json, Message
from gemtable.core.words import match, shown, unknown, whole_number, yes_or_no

MAX_PROBLEMS = 20


class Field:
    """One value in a file, or its absence.

    A getter that meets a mistake notes it and returns a harmless stand-in, so that one pass finds
    them all. Call `raise_problems` before relying on what was read, and `finish` at the end.
    """

    def __init__(self, value: Any, place: str, file: "_File", quiet: bool = False) -> None:
        self.value = value
        self.place = place
        self._file = file
        self._quiet = quiet
        self._children: dict[str, Field] = {}

    @classmethod
    def root(cls, data: Json, source: str, most: int = MAX_PROBLEMS) -> "Field":
        """The whole of a file's tidy data. Reading stops at the `most`th mistake."""
        return cls(data, "", _File(source, most))

    @property
    def present(self) -> bool:
        return self.value is not None

    @property
    def problem_count(self) -> int:
        """The file's mistakes so far. A check that would trip over stand-ins can wait for none."""
        return len(self._file.problems)

    def __getitem__(self, key: str) -> "Field":
        if key not in self._children:
            is_table = isinstance(self.value, dict)
            if not is_table and self.present:
                self.report(Message("core.want_table"))
            if is_table and not self._children:
                self._file.tables.append(self)
            place = f"{self.place}.{key}" if self.place else key
            value = self.value.get(key) if is_table else None
            quiet = self._quiet and not is_table
            self._children[key] = Field(value, place, self._file, quiet)
        return self._children[key]

    def items(self, low: int = 0, high: int = 1000) -> list["Field"]:
        """A list's entries, of which there are `low` to `high`. With `low` 0 it may be absent."""
        if not self.present and low == 0:
            return []
        if not isinstance(self.value, list):
            self._want(Message("core.want_list"))
            return []
        if not low <= len(self.value) <= high:
            key = "core.want_exactly" if low == high else "core.want_count"
            self.report(Message(key, low=low, high=high, found=len(self.value)))
        return [
            Field(item, f"{self.place}[{number}]", self._file)
            for number, item in enumerate(self.value[:high], 1)
        ]

    def words(self, low: int = 0, high: int = 1000) -> list["Field"]:
        """As `items`, and a text such as "1, 5, 2" or "ruby ruby" also counts as a list."""
        if not isinstance(self.value, str):
            return self.items(low, high)
        words = re.findall(r"""[^\s,;|/、()\[\]"']+""", self.value)
        return Field(words, self.place, self._file).items(low, high)

    def table(self) -> Json:
        """A table whose keys are for someone else to check; empty if it is absent."""
        if isinstance(self.value, dict):
            return self.value
        if self.present:
            self.report(Message("core.want_table"))
        return {}

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        if not self.present and default is not None:
            return default
        number = whole_number(self.value)
        if number is None or not low <= number <= high:
            self._want(Message("core.want_number", value=shown(self.value), low=low, high=high))
            return low
        return number

    def flag(self, default: bool | None = None) -> bool:
        if not self.present and default is not None:
            return default
        flag = yes_or_no(self.value)
        if flag is None:
            self._want(Message("core.want_flag", value=shown(self.value)))
        return bool(flag)

    def text(self, default: str | None = None, longest: int = 200) -> str:
        """Text without the spaces around it."""
        if not self.present and default is not None:
            return default
        if not isinstance(self.value, str | int) or len(str(self.value)) > longest:
            self._want(Message("core.want_text", limit=longest))
            return ""
        return str(self.value).strip()

    def choice(self, known: Iterable[str], default: str | None = None) -> str:
        """One of the known words, in its known spelling."""
        if not self.present and default is not None:
            return default
        names = list(known)
        found = match(self.value, names)
        if found is None:
            self._want(unknown(self.value, names))
        return found or (names[0] if names else "")

    def lines(self, low: int, high: int) -> list["Field"]:
        """A drawing's rows, from a text of several lines or a list. Blank rows do not count."""
        if not isinstance(self.value, str):
            return self.items(low, high)
        rows = [line.strip() for line in self.value.splitlines() if line.strip()]
        return Field(rows, self.place, self._file).items(low, high)

    def version(self, key: str, newest: int) -> int:
        """The version number under `key`. One that this release does not know stops the reading."""
        number = self[key].integer(1, 10**9)
        if number > newest:
            self[key].report(Message("core.newer", found=number, newest=newest))
            self.raise_problems(guess=False)
        return number

    def game(self, wanted: str, optional: bool = False) -> None:
        """Check that the file names this game."""
        found = self["game"].text(default=wanted if optional else None)
        if match(found, [wanted]) is None:
            self["game"].report(Message("core.other_game", found=shown(found), wanted=wanted))

    def report(self, cause: Message) -> None:
        """Note a mistake here. Only a field's first is kept, since the others follow from it."""
        if self._quiet:
            return
        self._quiet = True
        self._file.note(self.place, cause)

    def raise_problems(self, guess: bool = True) -> None:
        """Raise BadFile if anything in the file has been found wrong so far.

        Turn `guess` off while most keys are still to be read, or good ones pass for misspellings.
        """
        if self._file.problems:
            if guess:
                self._file.note_misspellings()
            raise BadFile(*self._file.problems)

    def finish(self) -> None:
        """As `raise_problems`, after also noting every key that nothing asked for."""
        for table in self._file.tables:
            for key in table.unread():
                self._file.note(table.place, unknown(key, table.asked()))
        self._file.tables.clear()
        self.raise_problems()

    def asked(self) -> list[str]:
        """The keys that have been looked up in this table."""
        return list(self._children)

    def unread(self) -> list[str]:
        """This table's keys that have not."""
        return [key for key in self.value if key not in self._children]

    def _want(self, cause: Message) -> None:
        self.report(cause if self.present else Message("core.missing"))


class _File:
    """What the fields of one file share."""

    def __init__(self, source: str, most: int) -> None:
        self.source = source
        self.most = most
        self.problems: list[Message] = []
        self.tables: list[Field] = []

    def note(self, place: str, cause: Message) -> None:
        key = "core.file.at" if place else "core.file"
        self.problems.append(Message(key, file=self.source, place=place, cause=cause))
        if len(self.problems) >= self.most:
            raise BadFile(*self.problems)

    def note_misspellings(self) -> None:
        """A key that is missing is often there under a wrong name; say so before giving up."""
        for table in self.tables:
            absent = [key for key in table.asked() if key not in table.value]
            for key in table.unread()[:MAX_PROBLEMS]:
                cause = unknown(key, absent)
                if cause.key == "core.unknown.guess":
                    self.note(table.place, cause)
