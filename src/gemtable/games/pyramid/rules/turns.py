# mypyc: compile
"""Step 5: the turn is scored, and the next seat's begins, unless the game is over."""

from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.games.pyramid.rules.constants import CHOOSING, ENDED
from gemtable.games.pyramid.rules.cubes import NONE
from gemtable.games.pyramid.rules.scoring import far_behind
from gemtable.games.pyramid.rules.state import BONUSES, PICKS, Position


def end_turn(position: Position) -> None:
    players = position.rules.players
    position.enter(position.seat, BONUSES, position.gem_card().bonus(position.counted))
    # Ruling 7: every seat scores the kept cubes of its own colour, whoever drew them.
    for seat in range(players):
        position.enter(seat, PICKS, position.pick_points(seat, position.counted))
    position.card = NONE
    position.counted = position.tally = 0
    if position.rules.rounds:
        position.turns += 1
    if _is_over(position):
        position.phase = ENDED
        return
    position.seat = position.seat + 1 if position.seat + 1 < players else 0
    # Ruling 10: who has the special score card is settled as each turn starts.
    position.special = position.lasting_special() | _far_behind(position)
    position.phase = CHOOSING


def _is_over(position: Position) -> bool:
    # Ruling 11. These three end any game, whatever else was agreed.
    if position.bag == 0 or position.board.empty_places() == 0 or not position.has_open_card():
        return True
    return reached_agreed_end(position)


def reached_agreed_end(position: Position) -> bool:
    """Whether the turn just scored closes the last round, or one in which the target was reached."""
    rules = position.rules
    if rules.rounds:
        return position.turns == rules.rounds * rules.players
    return (
        rules.target > 0
        and position.seat == rules.players - 1
        and position.best_points() >= rules.target
    )


def _far_behind(position: Position) -> i64:
    """The set of seats that the leader has left far enough behind."""
    rules = position.rules
    if not rules.catch_up:
        return 0
    best = position.best_points()
    seats: i64 = 0
    for seat in range(rules.players):
        if far_behind(position.points(seat), best, rules.edition.catch_up_gap):
            seats |= bit(seat)
    return seats
