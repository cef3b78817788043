# mypyc: compile
"""Which actions a position allows, by their numbers: listing, checking, sampling and playing them."""

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS, NONE, count, nth, size
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.rules.tables import (
    BUILDING,
    CARD,
    DEALING,
    DRAW,
    MAY_DRAW,
    MISTAKE,
    MUST_DRAW,
    NAME,
    NAMING,
    PULLING,
    RESET,
    RETURN,
    STOP,
    TAKE,
    TAKING,
)


def allows(position: Position, action: i64) -> bool:
    """Whether the seat that is to act may take an action in range."""
    phase, rules = position.phase, position.rules
    if action >= rules.first_build:
        held = phase == BUILDING and count(position.hand, rules.built_kind(action)) > 0
        return held and position.board.is_open(rules.built_place(action))
    if action >= TAKE:
        return phase == TAKING and position.slot_of(action - TAKE) != NONE
    if action >= NAME:
        return phase == NAMING and position.gem_card().room(position.counted, action - NAME) > 0
    if action >= RETURN:
        return phase == MISTAKE and count(position.hand, action - RETURN) > 0
    if action == RESET:
        return phase == MISTAKE and position.resets(position.seat) > 0
    return phase == MAY_DRAW or (phase == MUST_DRAW and action == DRAW)


def legal(position: Position) -> list[int]:
    """The actions of the seat that is to act, in rising order."""
    phase = position.phase
    if phase == BUILDING:
        return _builds(position)
    if phase == MAY_DRAW:
        return [DRAW, STOP]
    if phase == MUST_DRAW:
        return [DRAW]
    first: i64 = TAKE if phase == TAKING else RESET
    end: i64 = position.rules.first_build if phase == TAKING else TAKE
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


def random_action(position: Position, rng: Rng) -> i64:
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
    while phase == TAKING:
        slot = rng.below(len(position.row))
        card = position.row[slot]
        # Two copies of a card are one action, so only the first counts.
        if card != NONE and position.slot_of(card) == slot:
            return TAKE + card
    while True:
        action = NAME + rng.below(COLOURS) if phase == NAMING else RESET + rng.below(1 + KINDS)
        if allows(position, action):
            return action


def play(position: Position, action: i64) -> None:
    rules = position.rules
    if action == DRAW:
        position.phase = PULLING
    elif action >= rules.first_build:
        position.build(rules.built_kind(action), rules.built_place(action))
    elif action >= TAKE:
        position.take(action - TAKE)
    elif action >= NAME:
        position.name(action - NAME)
    elif action >= RETURN:
        position.give_back(action - RETURN)
    elif action == RESET:
        position.reset()
    else:
        position.stop()


def weight(position: Position, outcome: i64) -> i64:
    """How many cubes in the bag, or cards in the deck, would give chance's outcome now."""
    if outcome < CARD:
        return count(position.bag, outcome) if position.phase == PULLING else 0
    return position.deck[outcome - CARD] if position.phase == DEALING else 0


def outcomes(position: Position) -> list[tuple[int, int]]:
    end: i64 = CARD if position.phase == PULLING else CARD + len(position.deck)
    odds: list[tuple[int, int]] = []
    for outcome in range(end):
        if weight(position, outcome):
            odds.append((outcome, weight(position, outcome)))
    return odds


def random_outcome(position: Position, rng: Rng) -> i64:
    if position.phase == PULLING:
        return nth(position.bag, rng.below(size(position.bag)))
    card: i64 = 0
    ticket = rng.below(position.deck_size) - position.deck[0]
    while ticket >= 0:
        card += 1
        ticket -= position.deck[card]
    return CARD + card


def play_outcome(position: Position, outcome: i64) -> None:
    if outcome < CARD:
        position.pull(outcome)
    else:
        position.turn_up(outcome - CARD)
