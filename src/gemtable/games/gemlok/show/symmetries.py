"""The turns and mirrors of the board that keep its gems and the dice's patterns."""

from collections.abc import Iterator
from functools import partial

from gemtable.core.contract import State
from gemtable.core.symmetry import Symmetry, turns_and_mirrors
from gemtable.games.gemlok.game import Gemlok, GemlokState
from gemtable.games.gemlok.rules.actions import PLACE
from gemtable.games.gemlok.rules.board import empty_board
from gemtable.games.gemlok.rules.constants import NONE, PLACING
from gemtable.games.gemlok.rules.tables import Layout

_PLANES = ("pawns", "locked", "worth", "bumped_from")


def symmetries(game: Gemlok) -> Iterator[Symmetry]:
    layout = game.layout
    for name, squares in turns_and_mirrors(layout.rows, layout.columns).items():
        if name and _keeps_the_rules(layout, squares):
            keeps_homes = all({squares[s] for s in home} == set(home) for home in layout.homes)
            yield Symmetry(
                name,
                partial(_image, squares),
                _actions(layout, squares),
                range(game.outcomes),
                dict.fromkeys(_PLANES, (squares,)),
                partial(_holds, keeps_homes),
            )


def _keeps_the_rules(layout: Layout, squares: list[int]) -> bool:
    def ends(outcome: int, square: int) -> set[int]:
        first = layout.fan(outcome, square)
        return set(layout.landings[first : first + (1 << layout.fan_shift)]) - {NONE}

    return all(
        layout.worth[square] == layout.worth[image]
        and all(
            {squares[end] for end in ends(outcome, square)} == ends(outcome, image)
            for outcome in range(layout.outcomes)
        )
        for square, image in enumerate(squares)
    )


def _actions(layout: Layout, squares: list[int]) -> list[int]:
    hops = [layout.hop_numbers[squares[start], squares[end]] for start, end in layout.hop_numbers]
    firsts = (PLACE, layout.first_bump, layout.first_lock)
    on_squares = [first + square for first in firsts for square in squares]
    return [*range(PLACE), *on_squares, *(layout.move(die, hop) for die in (0, 1) for hop in hops)]


def _holds(keeps_homes: bool, state: State) -> bool:
    """A seat's own edge matters only while the pawns are being placed."""
    assert isinstance(state, GemlokState)
    return keeps_homes or state.phase != PLACING


def _image(squares: list[int], state: State) -> State:
    assert isinstance(state, GemlokState)
    image = state.copy()
    image.board = empty_board(state.layout)
    image.board.locked = state.board.locked
    for pawn, square in enumerate(state.board.spots):
        if square != NONE:
            image.board.put(pawn, squares[square])
    if state.held != NONE:
        image.held_from = squares[state.held_from]
    return image
