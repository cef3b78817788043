# mypyc: compile
"""The table as data for a client. Gemlok hides nothing from anybody."""

from typing import TYPE_CHECKING, cast

from mypy_extensions import i64

from gemtable.games.gemlok.rules.board import owner
from gemtable.games.gemlok.rules.constants import NONE, PHASES
from gemtable.games.gemlok.rules.dice import has_die
from gemtable.games.gemlok.rules.notation import face_name
from gemtable.games.gemlok.rules.state import Position
from gemtable.games.gemlok.rules.tables import Layout

if TYPE_CHECKING:
    from gemtable.core.schema import Text
    from gemtable.games.gemlok.show import schema


def components(layout: Layout) -> "schema.Components":
    edition, names = layout.edition, layout.names
    faces: list[list[schema.Face]] = [
        [
            {
                "path": [list(step) for step in path],
                "name": cast("Text", face_name(layout, die, face).to_json()),
            }
            for face, path in enumerate([(), *edition.dice[die].patterns])
        ]
        for die in range(2)
    ]
    seats: list[schema.Edge] = [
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
        "declare_early": layout.declare_early,
        "bump": edition.bump,
        "seats": seats,
    }


def show(state: Position) -> "schema.View":
    held: schema.Held | None = None
    if state.held != NONE:
        held = {"seat": owner(state.held), "square": state.layout.names[state.held_from]}
    return {
        "phase": PHASES[state.phase],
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
    return [has_die(dice, 0), has_die(dice, 1)]


def _squares(state: Position, locked: bool) -> list[list[str]]:
    names = state.layout.names
    return [
        [names[square] for square in state.board.squares_of(seat, locked)]
        for seat in range(state.layout.players)
    ]
