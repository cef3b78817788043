"""What a game's optional `paper.py` is given, and the parts that every game's print set shares.

The module has `PARTS: dict[str, Part]`, in the order of printing. A part's name is labelled by the
message `<game>.paper.<name>`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from gemtable.core.drawing import HEIGHT, WIDTH, Figure, Page, Words
from gemtable.core.text import Json, Message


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
    return [Page(Message(f"{game}.paper.rules"), figure)]
