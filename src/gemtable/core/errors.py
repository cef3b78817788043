"""The errors that bad input causes. Each carries a message that names the cause."""

from gemtable.core.text import Message


class GemtableError(ValueError):
    """Input that gemtable refuses; `str()` gives the reason in English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalAction(GemtableError):
    """An action that the rules do not allow here."""


class BadNotation(IllegalAction):
    """A text that names no action of the game."""


class BadSetup(GemtableError):
    """An unknown game, bot or option, or a value or player count that does not suit."""


class BadFile(GemtableError):
    """An edition, record or tally with mistakes; `problems` has a message for each."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(problems[0])
        self.args = problems
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)
