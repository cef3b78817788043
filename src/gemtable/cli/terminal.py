"""How a game looks in the terminal."""

from collections.abc import Iterable, Sequence

from gemtable.core.contract import State
from gemtable.core.records import Record
from gemtable.core.text import Message


def printable(text: str) -> str:
    """Text from a file without the control characters that a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def sentence(message: Message, names: Sequence[str]) -> str:
    """The message with a capital letter, unless it begins with a name."""
    text = message.render(names)
    is_named = text.startswith(tuple(f"{name} " for name in names))
    return printable(text if is_named else text[:1].upper() + text[1:])


def say(messages: Iterable[Message], names: Sequence[str]) -> None:
    for message in messages:
        print(sentence(message, names))


def seat_names(record: Record) -> list[str]:
    """The players' names, with their colours for those that have none."""
    game = record.game
    given = [*record.names, *[""] * game.players]
    colours = [game.colour(seat).capitalize() for seat in range(game.players)]
    distinct = len(set(colours)) == game.players
    return [
        printable(given[seat]) or (colours[seat] if distinct else f"Seat {seat}")
        for seat in range(game.players)
    ]


def show_result(state: State, names: Sequence[str]) -> None:
    """The position, each score with its parts, and who won."""
    print(f"\n{printable(state.diagram(None))}\n")
    for seat, score in enumerate(state.scores()):
        parts = [f"{label.render(names)} {n}" for label, n in state.breakdown(seat) if n]
        print(f"{names[seat]}: {score}" + (f" ({', '.join(parts)})" if len(parts) > 1 else ""))
    winners = state.winners()
    if not winners:
        print("The game is not finished.")
    elif state.game.players > 1:
        say([Message("cli.winners", winner_seat=winners, count=len(winners))], names)
