# mypyc: compile
"""A moment in a game of Gemlok, and what each action does to it."""

from typing import Any, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.rng import Rng
from gemtable.core.text import Json, Message
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import (
    BOTH_DICE,
    BUMPING,
    CLOSING,
    DECLARE,
    ENDED,
    GEMLOK,
    NONE,
    PLACE,
    PLACING,
    PLAYING,
    REROLL,
    ROLLING,
    SEAT_SHIFT,
    STARTING,
)
from gemtable.games.gemlok.rules.legal import choices, random_choice
from gemtable.games.gemlok.rules.notation import read_action, read_roll, write_action, write_roll
from gemtable.games.gemlok.rules.refusals import refuse_action, refuse_roll
from gemtable.games.gemlok.rules.scoring import parts
from gemtable.games.gemlok.show.diagram import draw
from gemtable.games.gemlok.show.narration import narrate, prompt
from gemtable.games.gemlok.show.view import show


@final
class GemlokState(State):
    """The order of play. `choices` lists what is legal, and `refusals` says why the rest is not."""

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
        showing: i64 = (1 if self.face1 == GEMLOK else 0) | (2 if self.face2 == GEMLOK else 0)
        return showing & self.unused

    def patterns(self) -> i64:
        """The set of unused dice that show a pattern."""
        return self.unused ^ self.gemloks()

    def rerolls(self) -> i64:
        """The set of dice that may be rolled again: GEMLOKs of a first turn, before any play."""
        return self.gemloks() if self.round == 1 and self.unused == BOTH_DICE else 0

    def die_due(self) -> i64:
        return 0 if self.due & 1 != 0 else 1

    def next_seat(self) -> i64:
        return self.turn + 1 if self.turn + 1 < self.layout.players else 0

    def actor(self) -> i64:
        if self.due != 0:
            return CHANCE
        return OVER if self.phase == ENDED else self.turn

    def moves(self, seat: i64) -> list[int]:
        return choices(self)

    def odds(self) -> list[tuple[int, int]]:
        weights: dict[int, int] = {}
        for outcome in self.layout.die_sides[self.die_due()]:
            weights[outcome] = weights.get(outcome, 0) + 1
        return list(weights.items())

    def refusal(self, actor: i64, action: i64) -> Message | None:
        return refuse_roll(self, action) if actor == CHANCE else refuse_action(self, action)

    def sample(self, actor: i64, rng: Rng) -> i64:
        if actor != CHANCE:
            return random_choice(self, rng)
        sides = self.layout.die_sides[self.die_due()]
        return sides[rng.below(len(sides))]

    def play_out(self, rng: Rng) -> i64:
        """The contract's loop, repeated here because calls on a final class are direct."""
        steps: i64 = 0
        while self.phase != ENDED:
            actor = self.actor()
            self.play(actor, self.sample(actor, rng))
            steps += 1
        return steps

    def play(self, actor: i64, action: i64) -> None:
        layout = self.layout
        if actor == CHANCE:
            self._roll(action)
        elif action >= layout.first_move:
            self._move(layout.move_die(action), layout.move_hop(action))
        elif action >= layout.first_lock:
            self._lock(action - layout.first_lock)
        elif action >= layout.first_bump:
            self._bump(action - layout.first_bump)
        elif action >= PLACE:
            self._place(action - PLACE)
        elif action >= REROLL:
            self.phase = ROLLING
            self.due = 1 << (action - REROLL)
        elif self.phase == CLOSING:
            if action == DECLARE:
                self.declarer = self.turn
            self._pass_the_dice()
        else:
            self.close_turn()

    def _place(self, square: i64) -> None:
        self.board.put((self.turn << SEAT_SHIFT) + self.placed, square)
        self.placed += 1
        if self.placed == self.layout.pawns:
            self.placed = 0
            self.turn = self.next_seat()
            if self.turn == 0:
                self.phase = STARTING
                self.due = 1

    def _roll(self, outcome: i64) -> None:
        if self.due & 1 != 0:
            self.face1 = outcome
        else:
            self.face2 = outcome - self.layout.second_die
        if self.phase == ROLLING:
            self.due &= self.due - 1
            if self.due == 0:
                self.phase = PLAYING
        elif outcome == GEMLOK:
            self.starter = self.turn
            self.round = 1
            self._open_turn()
        else:
            self.turn = self.next_seat()

    def _move(self, die: i64, hop: i64) -> None:
        end = self.layout.hop_end[hop]
        self.unused ^= 1 << die
        self.held = self.board.move(self.layout.hop_start[hop], end)
        if self.held != NONE:
            self.held_from = end
            self.phase = BUMPING
        elif self.unused == 0:
            self.close_turn()

    def _bump(self, square: i64) -> None:
        self.board.put(self.held, square)
        self.held = NONE
        self.held_from = NONE
        self.phase = PLAYING
        if self.unused == 0:
            self.close_turn()

    def _lock(self, square: i64) -> None:
        pawn = self.board.cells[square]
        self.board.lock(pawn)
        # One GEMLOK is spent, and a pattern that was not played before it is given up.
        owed = self.gemloks()
        self.unused = owed & (owed - 1)
        if self.board.all_locked(pawn >> SEAT_SHIFT):
            self.unused = 0
            self.phase = ENDED
        elif self.unused == 0:
            self.close_turn()

    def close_turn(self) -> None:
        """Go on from a turn whose dice are done with."""
        self.unused = 0
        if self.round > self.layout.rounds and self.declarer == NONE:
            self.phase = CLOSING
        else:
            self._pass_the_dice()

    def _pass_the_dice(self) -> None:
        if self.next_seat() == self.declarer:
            self.phase = ENDED
            return
        self.turn = self.next_seat()
        if self.turn == self.starter:
            self.round += 1
        self._open_turn()

    def _open_turn(self) -> None:
        self.phase = ROLLING
        self.due = BOTH_DICE
        self.unused = BOTH_DICE

    def scores(self) -> list[int]:
        return [self.board.score(seat) for seat in range(self.layout.players)]

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        edition = self.layout.edition
        squares = self.board.squares_of(seat, True) + self.board.squares_of(seat, False)
        return parts(edition, [edition.gems[square] for square in squares])

    def census(self) -> dict[str, int]:
        layout = self.layout
        counts = [0] * layout.players
        for pawn in self.board.cells:
            if pawn != NONE:
                counts[pawn >> SEAT_SHIFT] += 1
        if self.held != NONE:
            counts[self.held >> SEAT_SHIFT] += 1
        if self.phase == PLACING:
            counts[self.turn] -= self.placed
            for waiting in range(self.turn, layout.players):
                counts[waiting] += layout.pawns
        return {f"{self.game.colour(seat)} pawns": count for seat, count in enumerate(counts)}

    def commits(self, seat: int, action: int) -> bool:
        return REROLL <= action < PLACE

    def write(self, actor: i64, action: i64) -> str:
        if actor == CHANCE:
            return write_roll(self.layout, action)
        return write_action(self.layout, action)

    def read(self, actor: i64, words: list[str]) -> int:
        return read_roll(self.layout, words) if actor == CHANCE else read_action(self.layout, words)

    def show(self, seat: int | None) -> Json:
        return show(self)

    def diagram(self, seat: int | None) -> str:
        return draw(self)

    def prompt(self, seat: int) -> Message:
        return prompt(self)

    def narrate(self, actor: int, action: int) -> list[Message]:
        return narrate(self, actor, action)

    def copy(self) -> "GemlokState":
        twin = GemlokState(self.game, self.board.copy())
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
        return twin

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
