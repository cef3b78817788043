# mypyc: compile
"""What tells one position from another. Pawns of a colour are alike, and a played die is gone."""

from gemtable.games.gemlok.rules.board import owner
from gemtable.games.gemlok.rules.constants import NONE
from gemtable.games.gemlok.rules.dice import has_die
from gemtable.games.gemlok.rules.state import Position


def facts(state: Position) -> list[int]:
    # After the first round, only whether the end may be declared depends on the round.
    round_number = min(state.round, max(2, state.layout.rounds + 1))
    found: list[int] = [state.phase, state.turn, round_number, state.starter, state.declarer]
    found += [state.due, state.unused]
    to_play = state.unused & ~state.due
    for die in range(2):
        found.append(state.face(die) if has_die(to_play, die) else NONE)
    found += [NONE, NONE] if state.held == NONE else [owner(state.held), state.held_from]
    for seat in range(state.layout.players):
        for locked in (False, True):
            found += state.board.squares_of(seat, locked)
            found.append(NONE)
    return found
