"""What a game's optional `paper.py` is given, and the parts that every game's print set shares.

The module has `PARTS: dict[str, Part]`, in the order of printing. A part's name is labelled by the
message `<game>.paper.<name>`. It may also have `OPTIONS`, the names of the game's options that choose
what is printed, and `CUBE_SIZE`, the usual size in millimetres of cubes that players bring.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from gemtable.core.drawing import CUT, GREY, HEIGHT, TRUE_WIDTH, WIDTH, Figure, Page, Pen, Words
from gemtable.core.options import Option
from gemtable.core.text import Json, Message, Value

_RULER = 50


class Order(NamedTuple):
    """What is to be printed."""

    components: Any
    """What the game's `edition.read` returned."""
    options: Json
    """The game's options as far as they were given, checked."""
    names: Sequence[str] = ()
    """The players, where sheets are to carry their names."""
    players: int | None = None
    """How many will play, if the order says so or gives their names."""
    parts: Sequence[str] = ()
    """The names of all that are printed."""
    cube_size: float | None = None
    """In millimetres, if it was given."""
    house_rules: Sequence[Option] = ()
    """Those of the options that read a ruling another way."""

    def seats(self, usual: int = 4) -> range:
        """Those that get pieces."""
        return range(self.players or len(self.names) or usual)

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


def start_page(game: str, order: Order, bring: Iterable[str] = (), **values: Any) -> list[Page]:
    """What a set opens with: what is in it, what to bring, how to set up and how to win.

    Its messages are `<game>.start.<name>`, for each printed part and for `bring`, `setup` and `win`.
    All are given `values` and `players`. `bring` names more lines for that section.
    """
    values = {"players": len(order.seats())} | values

    def section(name: str, keys: Iterable[str]) -> list[tuple[Words | None, Words]]:
        lines = [Message(f"{game}.start.{key}", **values) for key in keys]
        heading = Message(f"paper.start.{name}", count=values["players"])
        return [(None if number else heading, line) for number, line in enumerate(lines)]

    figure = Figure(TRUE_WIDTH)
    paragraphs = [
        *section("contents", (part for part in order.parts if part != "start")),
        *section("bring", ("bring", *bring)),
        *section("setup", ["setup"]),
        *section("win", ["win"]),
    ]
    figure.prose(0, 0, TRUE_WIDTH, HEIGHT - 16, paragraphs, 5.2)
    for tick in range(0, _RULER + 1, 10):
        figure.line((tick + 0.2, HEIGHT - 7), (tick + 0.2, HEIGHT - 4))
    figure.line((0.2, HEIGHT - 4), (_RULER + 0.2, HEIGHT - 4))
    check = Message("paper.start.ruler", length=_RULER)
    figure.label(_RULER + 4, HEIGHT - 5, check, align="left", colour=GREY)
    return [Page(paper_words(game, "start"), figure)]


def rules_card(
    game: str,
    sections: Iterable[str],
    key: Figure | None = None,
    order: Order | None = None,
    **values: Any,
) -> list[Page]:
    """One page of rules, with a key to the symbols under them.

    A section is the message `<game>.summary.<section>`, which is given `values`, and its `.title`.
    The order's house rules follow the sections.
    """
    paragraphs: list[tuple[Words | None, Words]] = [
        (Message(f"{game}.summary.{name}.title"), Message(f"{game}.summary.{name}", **values))
        for name in sections
    ]
    for number, rule in enumerate(_house_rules(game, order) if order else []):
        paragraphs.append((None if number else Message("paper.house_rules"), rule))
    figure = Figure()
    room = min(key.height, HEIGHT / 3) if key else 0
    figure.prose(0, 0, WIDTH, HEIGHT - room - 3, paragraphs, 4.7)
    if key:
        figure.fit(key, 0, HEIGHT - room, WIDTH, room)
    return [Page(paper_words(game, "rules"), figure)]


def _house_rules(game: str, order: Order) -> Iterable[Message]:
    for option in order.house_rules:
        key, value = f"{game}.option.{option.name}", order.options[option.name]
        if option.kind == "flag":
            value = Message(f"{key}.help")
        elif option.kind == "choice":
            value = Message(f"{key}.{value}")
        yield Message("paper.house_rule", name=Message(key), value=value)
