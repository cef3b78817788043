# mypyc: compile
"""Where everything lies at one moment. The modules of the rulebook's headings change it."""

from typing import Any

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import (
    GEMLOK,
    NONE,
    PLACING,
)
from gemtable.games.gemlok.rules.dice import BOTH_DICE, NO_DICE, first_die, only


class Position(State):
    """The fields of a state. `GemlokState` adds the contract's methods."""

    def __init__(self, game: Game, board: Board) -> None:
        self.game = game
        self.board = board
        self.layout = board.layout
        self.phase: i64 = PLACING
        #: The seat that is placing, rolling or playing.
        self.turn: i64 = 0
        #: How many pawns that seat has placed, while it sets up.
        self.placed: i64 = 0
        #: From 1, once the start is settled.
        self.round: i64 = 0
        self.starter: i64 = NONE
        self.declarer: i64 = NONE
        #: The dice keep their faces until they are rolled again.
        self.face1: i64 = NONE
        self.face2: i64 = NONE
        #: The set of dice that chance has yet to roll.
        self.due: i64 = 0
        #: The set of dice that the turn has yet to play.
        self.unused: i64 = 0
        #: The bumped pawn that waits for a square, and the square that it lost.
        self.held: i64 = NONE
        self.held_from: i64 = NONE

    def face(self, die: i64) -> i64:
        return self.face1 if die == 0 else self.face2

    def gemloks(self) -> i64:
        """The set of unused dice that show GEMLOK; each owes a lock."""
        first = only(0) if self.face1 == GEMLOK else i64(NO_DICE)
        second = only(1) if self.face2 == GEMLOK else i64(NO_DICE)
        return (first | second) & self.unused

    def patterns(self) -> i64:
        """The set of unused dice that show a pattern."""
        return self.unused ^ self.gemloks()

    def rerolls(self) -> i64:
        """The set of dice that may be rolled again: GEMLOKs of a first turn."""
        # Ruling 7: re-rolls come before any move or lock.
        return self.gemloks() if self.round == 1 and self.unused == BOTH_DICE else i64(NO_DICE)

    def die_due(self) -> i64:
        return first_die(self.due)

    def next_seat(self) -> i64:
        return self.turn + 1 if self.turn + 1 < self.layout.players else i64(0)

    def copy_to(self, twin: "Position") -> None:
        """Copy the fields that the constructor does not take."""
        twin.phase = self.phase
        twin.turn = self.turn
        twin.placed = self.placed
        twin.round = self.round
        twin.starter = self.starter
        twin.declarer = self.declarer
        twin.face1 = self.face1
        twin.face2 = self.face2
        twin.due = self.due
        twin.unused = self.unused
        twin.held = self.held
        twin.held_from = self.held_from

    def save(self) -> Any:
        return (
            ([int(square) for square in self.board.spots], self.board.locked),
            (self.phase, self.turn, self.placed, self.round, self.starter, self.declarer),
            (self.face1, self.face2, self.due, self.unused, self.held, self.held_from),
        )

    def restore(self, saved: Any) -> None:
        spots, self.board.locked = saved[0]
        self.phase, self.turn, self.placed, self.round, self.starter, self.declarer = saved[1]
        self.face1, self.face2, self.due, self.unused, self.held, self.held_from = saved[2]
        for pawn, square in enumerate(spots):
            if square != NONE:
                self.board.put(pawn, square)
