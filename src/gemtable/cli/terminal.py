"""How a game looks in the terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence

from gemtable.core.contract import Game, State
from gemtable.core.names import distinct
from gemtable.core.records import Record
from gemtable.core.text import Message


def printable(text: str) -> str:
    """Text from a file without the control characters that a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def wrapped(text: str, indent: str = "") -> None:
    """Print a paragraph, broken between words to fit the terminal."""
    lines = textwrap.wrap(
        text,
        _width(),
        initial_indent=indent,
        subsequent_indent=indent and f"{indent}  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    print("\n".join(lines))


def in_rows(entries: Iterable[str]) -> None:
    """Print entries side by side, with as many in a line as fit whole."""
    lines: list[str] = []
    for entry in entries:
        if lines and len(lines[-1]) + 2 + len(entry) <= _width():
            lines[-1] += f"  {entry}"
        else:
            lines.append(entry)
    for line in lines:
        wrapped(line)


def _width() -> int:
    return max(20, shutil.get_terminal_size().columns - 1)


def sentence(message: Message, names: Sequence[str]) -> str:
    """The message with a capital letter, unless it begins with a name."""
    text = message.render(names)
    is_named = text.startswith(tuple(f"{name} " for name in names))
    return printable(text if is_named else text[:1].upper() + text[1:])


def say(messages: Iterable[Message], names: Sequence[str]) -> None:
    for message in messages:
        wrapped(sentence(message, names))


def seat_labels(game: Game) -> list[str]:
    """What boards and prompts call the seats: their colours, or their numbers where those repeat."""
    colours = [game.colour(seat).capitalize() for seat in range(game.players)]
    return (
        colours if len(set(colours)) == game.players else [f"Seat {n}" for n in range(game.players)]
    )


def seat_names(record: Record) -> list[str]:
    """The players' names, with their labels for those that have none."""
    given = [*record.names, *[""] * record.game.players]
    labels = seat_labels(record.game)
    return distinct([printable(given[seat]) or label for seat, label in enumerate(labels)])


def board(state: State, seat: int | None) -> str:
    """The game's diagram, in which "Seat 0" has become that seat's label."""
    labels = {str(number): label for number, label in enumerate(seat_labels(state.game))}
    diagram = printable(state.diagram(seat))
    return re.sub(r"\b[Ss]eat (\d+)\b", lambda found: labels.get(found[1], found[0]), diagram)


def show_result(state: State, names: Sequence[str]) -> None:
    """The position, each score with its parts, and who won."""
    print(f"\n{board(state, None)}\n")
    for seat, (label, score) in enumerate(
        zip(seat_labels(state.game), state.scores(), strict=True)
    ):
        who = label if names[seat] == label else f"{names[seat]} ({label})"
        parts = [f"{part.render(names)} {n}" for part, n in state.breakdown(seat) if n]
        wrapped(f"{who}: {score}" + (f" ({', '.join(parts)})" if len(parts) > 1 else ""))
    winners = state.winners()
    if not winners:
        print("The game is not finished.")
    elif state.game.players > 1:
        say([Message("cli.winners", winner_seat=winners, count=len(winners))], names)
