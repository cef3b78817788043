# mypyc: compile
"""What a seat is asked to do, and the log's account of what happened."""

from typing import cast

from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.text import Message
from gemtable.games.gemlok.rules.actions import DECLARE, PASS, PLACE, REROLL
from gemtable.games.gemlok.rules.board import owner
from gemtable.games.gemlok.rules.constants import (
    BUMPING,
    DECLARING,
    ENDED,
    NONE,
    PLACING,
    STARTING,
)
from gemtable.games.gemlok.rules.dice import BOTH_DICE
from gemtable.games.gemlok.rules.legal import can_move
from gemtable.games.gemlok.rules.notation import face_name
from gemtable.games.gemlok.rules.scoring import gem_name
from gemtable.games.gemlok.rules.state import Position
from gemtable.games.gemlok.rules.tables import Layout


def spot_name(layout: Layout, square: i64) -> Message:
    """A square with its gem, if it has one."""
    gem, name = layout.edition.gems[square], layout.names[square]
    if gem == 0:
        return Message("gemlok.spot.blank", square=name)
    return Message("gemlok.spot.gem", square=name, gem=gem_name(gem), points=layout.worth[square])


def prompt(state: Position) -> Message:
    layout = state.layout
    if state.phase == PLACING:
        return Message("gemlok.prompt.place", count=layout.pawns - state.placed)
    if state.phase == BUMPING:
        whose = owner(state.held)
        key = "gemlok.prompt.bump_own" if whose == state.turn else "gemlok.prompt.bump"
        task = Message(key, seat=whose, count=layout.bump)
        return Message("gemlok.prompt.clear_way", task=task) if layout.clear_way else task
    if state.phase == DECLARING:
        return Message("gemlok.prompt.close")
    task = _task(state)
    if state.rerolls() != 0:
        return Message("gemlok.prompt.first_turn", task=task)
    return task if state.declarer == NONE else Message("gemlok.prompt.last_turn", task=task)


def _task(state: Position) -> Message:
    gemloks = state.gemloks()
    if gemloks == BOTH_DICE:
        return Message("gemlok.prompt.lock_two")
    if not can_move(state):
        return Message("gemlok.prompt.stuck" if gemloks == 0 else "gemlok.prompt.lock")
    if gemloks != 0:
        must = state.layout.must_move
        return Message("gemlok.prompt.move_then_lock" if must else "gemlok.prompt.move_or_lock")
    if state.layout.may_skip:
        return Message("gemlok.prompt.move_or_pass")
    return Message("gemlok.prompt.move" if state.unused == BOTH_DICE else "gemlok.prompt.move_last")


def narrate(state: Position, actor: i64, action: i64) -> list[Message]:
    after = cast(Position, state.copy())
    after.play(actor, action)
    lines = _roll(state, after) if actor == CHANCE else _action(state, after, action)
    if after.phase == ENDED:
        lines.append(_ending(after))
    return lines


def _roll(state: Position, after: Position) -> list[Message]:
    """A turn's two dice are told together, once both lie. A round's first die opens it."""
    if state.phase == STARTING:
        key = "gemlok.log.no_start" if after.phase == STARTING else "gemlok.log.start"
        return [Message(key, seat=state.turn)]
    if after.due != 0:
        if state.turn != state.starter:
            return []
        opens = state.round == state.layout.rounds + 1
        return [
            Message("gemlok.log.round_open" if opens else "gemlok.log.round", round=state.round)
        ]
    first, second = face_name(state.layout, 0, after.face1), face_name(state.layout, 1, after.face2)
    return [Message("gemlok.log.roll", seat=state.turn, first=first, second=second)]


def _action(state: Position, after: Position, action: i64) -> list[Message]:
    layout, seat = state.layout, state.turn
    if action >= layout.first_move:
        hop = layout.move_hop(action)
        start, spot = layout.names[layout.hop_start[hop]], spot_name(layout, layout.hop_end[hop])
        return [Message("gemlok.log.move", seat=seat, start=start, spot=spot)]
    if action >= layout.first_lock:
        square = action - layout.first_lock
        whose = owner(state.board.cells[square])
        key = "gemlok.log.lock" if whose == seat else "gemlok.log.lock_partner"
        return [Message(key, seat=seat, owner_seat=whose, spot=spot_name(layout, square))]
    if action >= layout.first_bump:
        whose, spot = owner(state.held), spot_name(layout, action - layout.first_bump)
        key = "gemlok.log.bump_own" if whose == seat else "gemlok.log.bump"
        return [Message(key, seat=seat, owner_seat=whose, spot=spot)]
    if action >= PLACE:
        if after.turn == seat:
            return []
        squares = [layout.names[square] for square in after.board.squares_of(seat, False)]
        return [Message("gemlok.log.placed", seat=seat, squares=squares)]
    if action >= REROLL:
        return [Message("gemlok.log.reroll", seat=seat)]
    if action == PASS and state.phase != DECLARING:
        return [Message("gemlok.log.skip" if can_move(state) else "gemlok.log.stuck", seat=seat)]
    return [Message("gemlok.log.declare" if action == DECLARE else "gemlok.log.play_on", seat=seat)]


def _ending(state: Position) -> Message:
    for seat in range(state.layout.players):
        if state.board.all_locked(seat):
            return Message("gemlok.log.all_locked", seat=seat)
    return Message("gemlok.log.last_turn_played")
