# mypyc: compile
"""What the seat to act may do: the check of one action, the list of all, and a random pick."""

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.pyramid.rules.actions import DRAW, NAME, RESET, RETURN, STOP, TAKE
from gemtable.games.pyramid.rules.constants import (
    BUILDING,
    CHOOSING,
    MAY_DRAW,
    MISTAKE,
    MUST_DRAW,
    NAMING,
)
from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS, NONE, count
from gemtable.games.pyramid.rules.state import Position


def allows(position: Position, action: i64) -> bool:
    """Whether the seat that is to act may take an action in range."""
    phase, rules = position.phase, position.rules
    if action >= rules.first_build:
        # Ruling 8: the cubes are placed in any order, on any open place.
        held = phase == BUILDING and count(position.hand, rules.built_kind(action)) > 0
        return held and position.board.is_open(rules.built_place(action))
    if action >= TAKE:
        return phase == CHOOSING and position.slot_of(action - TAKE) != NONE
    if action >= NAME:
        # Ruling 6: a name must be within the card's limits.
        return phase == NAMING and position.gem_card().room(position.counted, action - NAME) > 0
    if action >= RETURN:
        return phase == MISTAKE and count(position.hand, action - RETURN) > 0
    if action == RESET:
        return phase == MISTAKE and position.resets(position.seat) > 0
    return phase == MAY_DRAW or (phase == MUST_DRAW and action == DRAW)


def moves(position: Position) -> list[int]:
    """The actions of the seat that is to act, in rising order."""
    phase = position.phase
    if phase == BUILDING:
        return _builds(position)
    if phase == MAY_DRAW:
        return [DRAW, STOP]
    if phase == MUST_DRAW:
        return [DRAW]
    first: i64 = TAKE if phase == CHOOSING else RESET
    end: i64 = position.rules.first_build if phase == CHOOSING else TAKE
    return [action for action in range(first, end) if allows(position, action)]


def _builds(position: Position) -> list[int]:
    board = position.board
    actions: list[int] = []
    place: i64 = 0
    left = board.openings
    while left:
        if board.is_open(place):
            left -= 1
            for kind in range(i64(KINDS)):
                if count(position.hand, kind):
                    actions.append(position.rules.build_action(kind, place))
        place += 1
    return actions


def sample(position: Position, rng: Rng) -> i64:
    """Each legal action is as likely: candidates are drawn evenly until one is allowed."""
    phase = position.phase
    if phase == MAY_DRAW:
        return DRAW + (rng.bits() & 1)
    if phase == MUST_DRAW:
        return DRAW
    if phase == BUILDING:
        kind = rng.below(KINDS)
        while count(position.hand, kind) == 0:
            kind = rng.below(KINDS)
        board = position.board
        return position.rules.build_action(kind, board.open_places[rng.below(board.openings)])
    while phase == CHOOSING:
        slot = rng.below(len(position.row))
        card = position.row[slot]
        # Two copies of a card are one action, so only the first counts.
        if card != NONE and position.slot_of(card) == slot:
            return TAKE + card
    while True:
        action = NAME + rng.below(COLOURS) if phase == NAMING else RESET + rng.below(1 + KINDS)
        if allows(position, action):
            return action
