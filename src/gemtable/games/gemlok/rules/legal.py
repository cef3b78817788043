# mypyc: compile
"""What the seat whose turn it is may do: as a list, and as one uniformly random pick."""

from typing import Final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.gemlok.rules.actions import DECLARE, PASS, PLACE, REROLL
from gemtable.games.gemlok.rules.board import first_pawn
from gemtable.games.gemlok.rules.constants import BUMPING, MOVING, NONE, PLACING
from gemtable.games.gemlok.rules.dice import BOTH_DICE, NO_DICE, count_dice, first_die, has_die
from gemtable.games.gemlok.rules.state import Position

_DRAWS: Final = 64
"""Blind draws before `sample` lists the actions, as it must when only a pass is left."""


def moves(state: Position) -> list[int]:
    """The legal actions."""
    layout, cells = state.layout, state.board.cells
    if state.phase == MOVING:
        return _plays(state)
    if state.phase == PLACING:
        return [PLACE + square for square in layout.homes[state.turn] if cells[square] == NONE]
    if state.phase == BUMPING:
        return [layout.first_bump + square for square in state.board.refuges(state.held_from)]
    return [PASS, DECLARE]


def _plays(state: Position) -> list[int]:
    layout = state.layout
    actions: list[int] = []
    # Ruling 4: either die may be played first.
    for die in range(i64(2)):
        if has_die(state.patterns(), die):
            _add_moves(state, die, actions)
    # Ruling 6: the move before a lock is optional, unless `must_move` is on.
    if state.gemloks() != 0 and not (layout.must_move and actions):
        _add_locks(state, state.turn, actions)
        # Ruling 11.
        if layout.partner_locks:
            _add_locks(state, layout.partner(state.turn), actions)
    for die in range(i64(2)):
        if has_die(state.rerolls(), die):
            actions.append(REROLL + die)
    # Ruling 5: a die is given up only when nothing else can be done, unless `may_skip` is on.
    if not actions or (layout.may_skip and state.gemloks() == 0):
        actions.append(PASS)
    return actions


def _add_moves(state: Position, die: i64, actions: list[int]) -> None:
    layout, board = state.layout, state.board
    outcome = layout.outcome(die, state.face(die))
    first = first_pawn(state.turn)
    for pawn in range(first, first + layout.pawns):
        if board.is_locked(pawn):
            continue
        start = board.spots[pawn]
        fan = layout.fan(outcome, start)
        for index in range(fan, fan + layout.orientations()):
            end = layout.landings[index]
            if end != NONE and board.may_land(start, end):
                actions.append(layout.move(die, layout.landing_hops[index]))


def _add_locks(state: Position, seat: i64, actions: list[int]) -> None:
    first = first_pawn(seat)
    for pawn in range(first, first + state.layout.pawns):
        if not state.board.is_locked(pawn):
            actions.append(state.layout.first_lock + state.board.spots[pawn])


def can_move(state: Position) -> bool:
    """Whether any unused pattern can be played."""
    actions: list[int] = []
    for die in range(i64(2)):
        if has_die(state.patterns(), die):
            _add_moves(state, die, actions)
    return len(actions) > 0


def sample(state: Position, rng: Rng) -> i64:
    """One of `moves`, each as likely. It draws from a plain superset until a draw is legal."""
    layout = state.layout
    if layout.may_skip or layout.clear_way:
        actions = moves(state)
        return actions[rng.below(len(actions))]
    if state.phase == MOVING:
        return _random_play(state, rng)
    if state.phase != PLACING and state.phase != BUMPING:
        return rng.below(2)
    placing = state.phase == PLACING
    squares = layout.homes[state.turn] if placing else layout.near[state.held_from]
    square = squares[rng.below(len(squares))]
    while state.board.cells[square] != NONE:
        square = squares[rng.below(len(squares))]
    return square + (i64(PLACE) if placing else layout.first_bump)


def _random_play(state: Position, rng: Rng) -> i64:
    layout = state.layout
    patterns = state.patterns()
    owes_lock = patterns != state.unused
    if not (owes_lock and layout.must_move):
        hops = layout.pawns * layout.orientations() * count_dice(patterns)
        locks: i64 = 0
        if owes_lock:
            locks = 2 * layout.pawns if layout.partner_locks else layout.pawns
        rerolls = state.rerolls()
        tickets = hops + locks if rerolls == NO_DICE else hops + locks + 2
        for _ in range(i64(_DRAWS)):
            ticket = rng.below(tickets)
            if ticket < hops:
                action = _drawn_move(state, patterns, ticket)
            elif ticket < hops + locks:
                action = _drawn_lock(state, ticket - hops)
            else:
                die = ticket - hops - locks
                action = REROLL + die if has_die(rerolls, die) else i64(NONE)
            if action != NONE:
                return action
    actions = _plays(state)
    return actions[rng.below(len(actions))]


def _drawn_move(state: Position, patterns: i64, ticket: i64) -> i64:
    """The move that a ticket's bits name (pawn, orientation, die), or NONE if it is illegal."""
    layout, board = state.layout, state.board
    die = first_die(patterns)
    if patterns == BOTH_DICE:
        die = ticket & 1
        ticket >>= 1
    pawn = first_pawn(state.turn) + (ticket >> layout.fan_shift)
    if board.is_locked(pawn):
        return NONE
    start = board.spots[pawn]
    orientation = ticket & (layout.orientations() - 1)
    index = layout.fan(layout.outcome(die, state.face(die)), start) + orientation
    end = layout.landings[index]
    if end == NONE or not board.may_land(start, end):
        return NONE
    return layout.move(die, layout.landing_hops[index])


def _drawn_lock(state: Position, ticket: i64) -> i64:
    layout = state.layout
    pawn = first_pawn(state.turn) + ticket
    if ticket >= layout.pawns:
        pawn = first_pawn(layout.partner(state.turn)) + ticket - layout.pawns
    if state.board.is_locked(pawn):
        return NONE
    return layout.first_lock + state.board.spots[pawn]
