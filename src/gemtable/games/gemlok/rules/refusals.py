# mypyc: compile
"""Why an action is illegal. Each function gives None exactly when `legal.moves` lists the action."""

from mypy_extensions import i64

from gemtable.core.text import Message
from gemtable.games.gemlok.rules import ending
from gemtable.games.gemlok.rules.actions import DECLARE, PASS, PLACE, REROLL
from gemtable.games.gemlok.rules.board import owner
from gemtable.games.gemlok.rules.constants import (
    BUMPING,
    DECLARING,
    GEMLOK,
    NONE,
    PLACING,
)
from gemtable.games.gemlok.rules.dice import has_die
from gemtable.games.gemlok.rules.legal import can_move
from gemtable.games.gemlok.rules.notation import face_name
from gemtable.games.gemlok.rules.state import Position
from gemtable.games.gemlok.rules.tables import orientations


def of_outcome(state: Position, outcome: i64) -> Message | None:
    die = state.die_due()
    if (outcome >= state.layout.second_die) == (die == 1):
        return None
    return Message("gemlok.no.other_die", die=die + 1)


def of_action(state: Position, action: i64) -> Message | None:
    layout = state.layout
    is_place = PLACE <= action < layout.first_bump
    is_bump = layout.first_bump <= action < layout.first_lock
    if state.phase == PLACING:
        return _place(state, action - PLACE) if is_place else Message("gemlok.no.place_first")
    if state.phase == BUMPING:
        if is_bump:
            return _bump(state, action - layout.first_bump)
        return Message("gemlok.no.bump_first")
    if state.phase == DECLARING:
        return None if action in (PASS, DECLARE) else Message("gemlok.no.turn_played")
    if action >= layout.first_move:
        return _move(state, layout.move_die(action), layout.move_hop(action))
    if action >= layout.first_lock:
        return _lock(state, action - layout.first_lock)
    if is_bump:
        return Message("gemlok.no.nothing_bumped")
    if is_place:
        return Message("gemlok.no.all_placed")
    if action >= REROLL:
        return _reroll(state, action - REROLL)
    return _declare(state) if action == DECLARE else _pass(state)


def _place(state: Position, square: i64) -> Message | None:
    layout = state.layout
    home = layout.homes[state.turn]
    if square in home:
        return _taken(state, square)
    first, last, step = home[0], home[-1], home[1] - home[0]
    if layout.players > 2 and square in (first - step, last + step):
        return Message("gemlok.no.corner")
    return Message("gemlok.no.not_home", first=layout.names[first], last=layout.names[last])


def _bump(state: Position, square: i64) -> Message | None:
    layout = state.layout
    if layout.distance(square, state.held_from) > layout.bump:
        origin = layout.names[state.held_from]
        return Message("gemlok.no.bump_far", count=layout.bump, square=origin)
    cut_off = layout.clear_way and square not in state.board.refuges(state.held_from)
    if cut_off and state.board.cells[square] == NONE:
        return _at(state, "gemlok.no.no_way", square)
    return _taken(state, square)


def _taken(state: Position, square: i64) -> Message | None:
    return None if state.board.cells[square] == NONE else _at(state, "gemlok.no.taken", square)


def _move(state: Position, die: i64, hop: i64) -> Message | None:
    layout, board = state.layout, state.board
    start, end = layout.hop_start[hop], layout.hop_end[hop]
    if state.face(die) == GEMLOK:
        return Message("gemlok.no.shows_gemlok", die=die + 1)
    if not has_die(state.unused, die):
        return Message("gemlok.no.die_used", die=die + 1)
    unfit = _own_pawn(state, start, state.turn)
    if unfit is not None:
        return unfit
    fan = layout.fan(layout.outcome(die, state.face(die)), start)
    for index in range(fan, fan + layout.orientations()):
        if layout.landings[index] == end:
            if board.may_land(start, end):
                return None
            locked = board.is_locked(board.cells[end])
            return _at(state, "gemlok.no.onto_locked" if locked else "gemlok.no.no_room", end)
    return _off_pattern(state, die, start, end)


def _off_pattern(state: Position, die: i64, start: i64, end: i64) -> Message:
    layout, face = state.layout, state.face(die)
    columns = layout.columns
    offset = (int(end % columns - start % columns), int(end // columns - start // columns))
    pattern = layout.edition.dice[die].patterns[face - 1]
    key = "gemlok.no.pattern"
    if offset in [path[-1] for path in orientations(pattern, layout.mirror)]:
        key = "gemlok.no.off_board"
    elif offset in [path[-1] for path in orientations(pattern, True)]:
        key = "gemlok.no.mirrored"
    shape = face_name(layout, die, face)
    return Message(key, die=die + 1, face=shape, start=layout.names[start], end=layout.names[end])


def _lock(state: Position, square: i64) -> Message | None:
    layout = state.layout
    if state.gemloks() == 0:
        return Message("gemlok.no.no_gemlok")
    if layout.must_move and can_move(state):
        return Message("gemlok.no.move_first")
    partner = layout.partner(state.turn) if layout.partner_locks else state.turn
    return _own_pawn(state, square, partner)


def _own_pawn(state: Position, square: i64, also: i64) -> Message | None:
    """Unless the square holds an unlocked pawn of the seat to act, or of the seat `also`."""
    pawn = state.board.cells[square]
    if pawn == NONE:
        return _at(state, "gemlok.no.no_pawn", square)
    seat = owner(pawn)
    if seat != state.turn and seat != also:
        return Message("gemlok.no.not_yours", square=state.layout.names[square], seat=seat)
    return _at(state, "gemlok.no.locked", square) if state.board.is_locked(pawn) else None


def _reroll(state: Position, die: i64) -> Message | None:
    if has_die(state.rerolls(), die):
        return None
    if state.round > 1:
        return Message("gemlok.no.reroll_late")
    if state.face(die) != GEMLOK:
        return Message("gemlok.no.reroll_pattern")
    return Message("gemlok.no.reroll_played")


def _declare(state: Position) -> Message:
    if state.declarer != NONE:
        return Message("gemlok.no.declared", seat=state.declarer)
    if not ending.may_declare(state):
        if state.layout.declare_early:
            return Message("gemlok.no.declare_before_close", round=state.layout.rounds)
        return Message("gemlok.no.declare_early", round=state.layout.rounds + 1)
    return Message("gemlok.no.declare_mid_turn")


def _pass(state: Position) -> Message | None:
    if state.gemloks() != 0:
        return Message("gemlok.no.lock_owed")
    return Message("gemlok.no.must_play") if not state.layout.may_skip and can_move(state) else None


def _at(state: Position, key: str, square: i64) -> Message:
    return Message(key, square=state.layout.names[square])
