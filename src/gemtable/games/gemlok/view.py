# mypyc: compile
"""The table as data for a client and as text for a terminal. Gemlok hides nothing from anybody."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from gemtable.core.text import Json
from gemtable.games.gemlok.layout import COLOURS, Layout
from gemtable.games.gemlok.narration import face_name
from gemtable.games.gemlok.terms import BUMPING, NONE, PHASE_NAMES, PLAYING, SEAT_SHIFT

if TYPE_CHECKING:
    from gemtable.games.gemlok.state import GemlokState


def components(layout: Layout) -> Json:
    edition, names = layout.edition, layout.names
    faces = [
        [
            {
                "path": [list(step) for step in path],
                "name": face_name(layout, die, face).to_json(),
            }
            for face, path in enumerate([(), *edition.dice[die].patterns])
        ]
        for die in range(2)
    ]
    seats = [
        {
            "side": side,
            "home": [names[square] for square in layout.homes[seat]],
            "standard": [names[square] for square in layout.standard_places(seat)],
        }
        for seat, side in enumerate(layout.sides)
    ]
    return {
        "columns": edition.columns,
        "rows": edition.rows,
        "gems": list(edition.gems),
        "points": list(edition.points),
        "dice": faces,
        "pawns": edition.pawns,
        "rounds": edition.rounds,
        "bump": edition.bump,
        "seats": seats,
    }


def show(state: "GemlokState") -> Json:
    held = None
    if state.held != NONE:
        held = {"seat": state.held >> SEAT_SHIFT, "square": state.layout.names[state.held_from]}
    return {
        "phase": PHASE_NAMES[state.phase],
        "turn": state.turn,
        "round": state.round,
        "starter": _or_null(state.starter),
        "declarer": _or_null(state.declarer),
        "dice": [_or_null(state.face1), _or_null(state.face2)],
        "due": _flags(state.due),
        "unused": _flags(state.unused),
        "pawns": _squares(state, False),
        "locked": _squares(state, True),
        "held": held,
    }


def _or_null(value: i64) -> int | None:
    return None if value == NONE else int(value)


def _flags(dice: i64) -> list[bool]:
    return [dice & 1 != 0, dice & 2 != 0]


def _squares(state: "GemlokState", locked: bool) -> list[list[str]]:
    names = state.layout.names
    return [
        [names[square] for square in state.board.squares_of(seat, locked)]
        for seat in range(state.layout.players)
    ]


def diagram(state: "GemlokState") -> str:
    """A pawn is its colour's initial before the points under it, in brackets once it is locked."""
    layout = state.layout
    columns = int(layout.columns)
    letters = "  " + "".join([f"{name[0]:>3} " for name in layout.names[:columns]])
    lines = [letters]
    for row in reversed(range(int(layout.rows))):
        cells = [_cell(state, row * columns + column) for column in range(columns)]
        lines.append(f"{row + 1:>2}{''.join(cells)}")
    return "\n".join([line.rstrip() for line in [*lines, letters, *_status(state)]])


def _cell(state: "GemlokState", square: i64) -> str:
    pawn, worth = state.board.cells[square], state.layout.worth[square]
    text = str(worth) if worth != 0 else "."
    if pawn == NONE:
        return f"{text:>3} "
    text = _colour(state, pawn >> SEAT_SHIFT)[0].upper() + text
    return f"[{text}]"[:4] if state.board.is_locked(pawn) else f"{text:>3} "


def _status(state: "GemlokState") -> list[str]:
    layout = state.layout
    lines = [f"round {state.round}"] if state.round > 0 else []
    if state.declarer != NONE:
        lines.append(f"{_colour(state, state.declarer)} has declared the end")
    if state.phase in (PLAYING, BUMPING):
        for die in range(2):
            used = "" if (state.unused >> die) & 1 != 0 else " (used)"
            lines.append(f"die {die + 1}: {face_name(layout, die, state.face(die))}{used}")
    if state.held != NONE:
        owner = _colour(state, state.held >> SEAT_SHIFT)
        lines.append(f"a {owner} pawn is bumped from {layout.names[state.held_from]}")
    return lines


def _colour(state: "GemlokState", seat: i64) -> str:
    return COLOURS[state.layout.sides[seat]]
