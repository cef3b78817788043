# mypyc: compile
"""Bumping pawns: the mover picks up the pawn that it lands on, and puts it down nearby."""

from mypy_extensions import i64

from gemtable.games.gemlok.rules import turns
from gemtable.games.gemlok.rules.constants import BUMPING, NONE
from gemtable.games.gemlok.rules.state import Position


def pick_up(state: Position, pawn: i64, square: i64) -> None:
    state.held = pawn
    state.held_from = square
    state.phase = BUMPING


def put_down(state: Position, square: i64) -> None:
    state.board.put(state.held, square)
    state.held = NONE
    state.held_from = NONE
    turns.play_on(state)
