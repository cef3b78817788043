"""The ways in which a table says no."""

from gemtable.core.errors import GemtableError


class Refusal(GemtableError):
    """A command that does not suit the table as it stands."""


class Forbidden(GemtableError):
    """A command that is not this visitor's to give."""


class NotFound(GemtableError):
    """No such table."""


class Broken(GemtableError):
    """A table whose journal cannot be replayed."""


class Busy(GemtableError):
    """A limit is reached; the same request may succeed later."""


class Unavailable(GemtableError):
    """The database or a worker failed, and nothing was acknowledged."""


class TooSoon(Exception):
    """The command is good, but must wait until `when`."""

    def __init__(self, when: float) -> None:
        super().__init__(when)
        self.when = when
