# mypyc: compile
"""Preparation: the pawns go on their owners' edges, and a die says who starts."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import turns
from gemtable.games.gemlok.rules.board import first_pawn
from gemtable.games.gemlok.rules.constants import GEMLOK, STARTING
from gemtable.games.gemlok.rules.dice import only
from gemtable.games.gemlok.rules.state import Position


def place(state: Position, square: i64) -> None:
    state.board.put(first_pawn(state.turn) + state.placed, square)
    state.placed += 1
    # Ruling 2: a seat places all its pawns before the next begins, and seat 0 rolls first.
    if state.placed == state.layout.pawns:
        state.placed = 0
        state.turn = state.next_seat()
        if state.turn == 0:
            state.phase = STARTING
            state.due = only(0)


def roll_for_start(state: Position, face: i64) -> None:
    state.face1 = face
    if face == GEMLOK:
        state.starter = state.turn
        state.round = 1
        turns.open_turn(state)
    else:
        state.turn = state.next_seat()
