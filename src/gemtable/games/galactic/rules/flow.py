# mypyc: compile
"""Hands each action, known to be legal, to its step of the round, and finds what comes next."""

from mypy_extensions import i64

from gemtable.games.galactic.rules import collecting, digging, elements, rolling
from gemtable.games.galactic.rules.actions import CHOOSE, FLY
from gemtable.games.galactic.rules.constants import BONUS_DIGGING, CHOOSING, DECIDING, NO_PATTERN
from gemtable.games.galactic.rules.state import Mine, Position


def play_chance(state: Position, outcome: i64) -> None:
    rolling.land(state, outcome)


def replace_mine(state: Position, seat: i64, mine: Mine) -> None:
    """Take a seat's action, given as the mine `after` it."""
    state.mines[seat] = mine
    if mine.asteroid.open_digs:
        state.revealed = state.mines.copy()
    if mine.rounds_done > state.rounds_done:
        rolling.seat_finished(state)


def after(mine: Mine, action: i64, offered: i64) -> Mine:
    """The mine after an action. `offered` has the bits of the rolled patterns."""
    changed = mine.copy()
    play_seat(changed, action, offered)
    return changed


def play_seat(mine: Mine, action: i64, offered: i64) -> None:
    """As `after`, but in place: only for a fresh `copy`."""
    if action >= mine.asteroid.first_placement:
        spot = mine.asteroid.spots[action]
        assert spot is not None
        digging.place(mine, spot)
        # Ruling 4: nothing is collected until the pattern's last piece is down.
        if mine.left == 0:
            collecting.collect_haul(mine)
            _go_on(mine)
    elif action >= CHOOSE:
        digging.choose(mine, action - CHOOSE, offered)
    elif action == FLY:
        digging.fly(mine)
    elif mine.phase == DECIDING:
        elements.decide(mine, action)
        _go_on(mine)
    else:
        digging.give_up(mine)
        _go_on(mine)


def _go_on(mine: Mine) -> None:
    # Ruling 14: choices are made before the next piece.
    elements.drop_empty_purchase(mine)
    if mine.may_buy or mine.owes_number() or mine.owes_multiplier():
        mine.phase = DECIDING
    elif mine.pending:
        mine.phase = BONUS_DIGGING
    else:
        mine.phase = CHOOSING
        mine.pattern = NO_PATTERN
        mine.rounds_done += 1
