"""What a game's optional `paper.py` is given, and the parts that every game's print set shares.

The module has `PARTS: dict[str, Part]`, in the order of printing. A part's name is labelled by the
message `<game>.paper.<name>`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from gemtable.core.drawing import CUT, GREY, HEIGHT, WIDTH, Figure, Page, Pen, Words
from gemtable.core.text import Json, Message, Value


class Order(NamedTuple):
    """What is to be printed."""

    components: Any
    """What the game's `edition.read` returned."""
    options: Json
    """The game's options as far as they were given, checked."""
    names: Sequence[str] = ()
    """The players, where sheets are to carry their names."""

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""


Part: TypeAlias = Callable[[Order], Iterable[Page]]


def paper_words(game: str, key: str, /, **values: Value) -> Message:
    """The message `<game>.paper.<key>`."""
    return Message(f"{game}.paper.{key}", **values)


def blank_card(width: float, height: float) -> Figure:
    """A card's frame, within the line to cut along."""
    card = Figure(width, height)
    card.box(0, 0, width, height, CUT)
    card.box(2, 2, width - 4, height - 4, Pen(width=0.4), 2.5)
    return card


def name_line(figure: Figure, left: float, top: float, name: str) -> None:
    """A line for a player's name, from `left` to the page's edge."""
    figure.label(left, top + 1.5, Message("paper.name"), 2.6, align="left", colour=GREY)
    figure.label(left, top + 7, name, 4.6, align="left", bold=True)
    figure.line((left, top + 10.5), (WIDTH, top + 10.5))


def rules_card(
    game: str, sections: Iterable[str], key: Figure | None = None, **values: Any
) -> list[Page]:
    """One page of rules, with a key to the symbols under them.

    A section is the message `<game>.summary.<section>`, which is given `values`, and its `.title`.
    """
    paragraphs: list[tuple[Words | None, Words]] = [
        (Message(f"{game}.summary.{name}.title"), Message(f"{game}.summary.{name}", **values))
        for name in sections
    ]
    figure = Figure()
    room = min(key.height, HEIGHT / 3) if key else 0
    figure.prose(0, 0, WIDTH, HEIGHT - room - 3, paragraphs, 4.7)
    if key:
        figure.fit(key, 0, HEIGHT - room, WIDTH, room)
    return [Page(paper_words(game, "rules"), figure)]
