"""The table as plain text for a terminal."""

from gemtable.core.squares import column_name
from gemtable.games.gemlok.rules.constants import BUMPING, MOVING, NONE, SEAT_SHIFT
from gemtable.games.gemlok.rules.notation import face_name
from gemtable.games.gemlok.rules.state import Position

_KEY = "A number is a gem's points. B5 is a blue pawn on a 5, and [B5] a locked one."


def draw(state: Position) -> str:
    layout = state.layout
    columns = range(layout.columns)
    # A square has room for a pawn's initial, its points and two brackets.
    width = len(str(max(layout.worth))) + 3
    letters = "  " + "".join(_padded(column_name(column), width) for column in columns)
    lines = [letters]
    for row in reversed(range(layout.rows)):
        cells = [_cell(state, row * layout.columns + column, width) for column in columns]
        lines.append(f"{row + 1:>2}{''.join(cells)}")
    return "\n".join(line.rstrip() for line in [*lines, letters, _KEY, *_status(state)])


def _padded(text: str, width: int) -> str:
    return f"{text} ".rjust(width)


def _cell(state: Position, square: int, width: int) -> str:
    pawn, text = state.board.cells[square], str(state.layout.worth[square] or ".")
    if pawn == NONE:
        return _padded(text, width)
    text = state.game.colour(pawn >> SEAT_SHIFT)[0].upper() + text
    return f"[{text}]".rjust(width) if state.board.is_locked(pawn) else _padded(text, width)


def _status(state: Position) -> list[str]:
    layout, colour = state.layout, state.game.colour
    lines = []
    if state.round:
        scores = ", ".join(f"{colour(seat)} {score}" for seat, score in enumerate(state.scores()))
        lines.append(f"round {state.round}: {scores}")
    if state.declarer != NONE:
        lines.append(f"{colour(state.declarer)} has declared the end")
    if state.phase in (MOVING, BUMPING):
        for die in range(2):
            used = "" if state.unused >> die & 1 else " (used)"
            lines.append(f"die {die + 1}: {face_name(layout, die, state.face(die))}{used}")
    if state.held != NONE:
        owner = colour(state.held >> SEAT_SHIFT)
        lines.append(f"a {owner} pawn is bumped from {layout.names[state.held_from]}")
    return lines
