# mypyc: compile
"""The numbers of `tensor.encode`, in its order, straight from the position."""

from typing import final

from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.entries import Entries, TensorWriter, ratio, seat_from
from gemtable.games.gemlok.game import Gemlok
from gemtable.games.gemlok.rules.board import Board, first_pawn, owner
from gemtable.games.gemlok.rules.constants import NONE, PHASES
from gemtable.games.gemlok.rules.state import Position


@final
class Writer(TensorWriter):
    def __init__(self, game: Gemlok) -> None:
        super().__init__(game)
        self.highest: i64 = max([int(points) for points in game.layout.worth])
        self.faces: i64 = 1 + max([len(die.patterns) for die in game.layout.edition.dice])
        self.phases: i64 = len(PHASES)

    def write_parts(self, state: State, seat: i64, out: Entries) -> None:
        assert isinstance(state, Position)
        layout, players = state.layout, self.players
        _pawns(state.board, seat, out)
        if out.changed(1):
            for square in range(layout.squares):
                if layout.worth[square]:
                    out.put(square, ratio(layout.worth[square], self.highest))
        out.skip(layout.squares)
        out.one_hot(NONE if state.held == NONE else state.held_from, layout.squares)
        out.one_seat(NONE if state.held == NONE else owner(state.held), seat, players)
        out.one_hot(state.face1, self.faces)
        out.one_hot(state.face2, self.faces)
        out.bits(state.due, 2)
        out.bits(state.unused, 2)
        out.one_hot(state.phase, self.phases)
        out.share(state.round, layout.rounds + 1)
        out.one_seat(state.turn, seat, players)
        out.one_seat(state.starter, seat, players)
        out.one_seat(state.declarer, seat, players)


def _pawns(board: Board, observer: i64, out: Entries) -> None:
    """Every seat's plane of free pawns, and then every seat's plane of locked ones."""
    players, squares = board.layout.players, board.layout.squares
    for step in range(players):
        first = first_pawn(seat_from(observer, step, players))
        for pawn in range(first, first + board.layout.pawns):
            square, plane = board.spots[pawn], players + step if board.is_locked(pawn) else step
            out.one_hot(NONE if square == NONE else plane * squares + square, 0)
    out.skip(2 * players * squares)


def writer(game: Gemlok) -> TensorWriter:
    return Writer(game)
