"""What an action has going for it, in the game's words, worked out from the position."""

from gemtable.core import strategy
from gemtable.core.results import leads
from gemtable.core.text import Message
from gemtable.games.gemlok.bot.terrain import Terrain, terrain_of
from gemtable.games.gemlok.game import GemlokState
from gemtable.games.gemlok.rules.actions import DECLARE, PLACE, REROLL
from gemtable.games.gemlok.rules.board import Board
from gemtable.games.gemlok.rules.constants import DECLARING, ENDED, NONE, SEAT_SHIFT
from gemtable.games.gemlok.rules.legal import can_move


def reason(terrain: Terrain, state: GemlokState, action: int) -> Message:
    layout = state.layout
    after = strategy.after(state, state.turn, action)
    if action >= layout.first_move:
        hop = layout.move_hop(action)
        return _move(terrain, state, after, layout.hop_start[hop], layout.hop_end[hop])
    if action >= layout.first_lock:
        return _lock(state, after, action - layout.first_lock)
    if action >= layout.first_bump:
        owner, points = state.held >> SEAT_SHIFT, layout.worth[action - layout.first_bump]
        kind = "friend" if _friends(state, owner) else "rival"
        return Message(f"gemlok.why.send_{kind}{'' if points else '_blank'}", points=points)
    if action >= PLACE:
        return Message("gemlok.why.place")
    if action >= REROLL:
        return Message("gemlok.why.reroll")
    if state.phase != DECLARING:
        return Message("gemlok.why.skip" if can_move(state) else "gemlok.why.stuck")
    return _closing(state, action == DECLARE)


def bumping_rolls(board: Board, seat: int, square: int) -> tuple[int, int]:
    """On how many rolls one of the seat's dice alone lands on the square, and of how many."""
    layout = board.layout
    ends, starts = terrain_of(layout).ends, set(board.squares_of(seat, False))
    rolls = misses = 1
    for die in range(2):
        sides = list(layout.die_sides[die])
        rolls *= len(sides)
        misses *= sum(square not in ends(starts, outcome) for outcome in sides)
    return rolls - misses, rolls


def _friends(state: GemlokState, seat: int) -> bool:
    return seat in (state.turn, state.layout.partner(state.turn))


def _danger(state: GemlokState, board: Board, square: int) -> dict[str, int] | None:
    """The rival most likely to bump a pawn on the square, as a message's values."""
    rivals = [seat for seat in range(state.layout.players) if not _friends(state, seat)]
    if state.declarer != NONE:
        to_go = (state.declarer - state.turn) % state.layout.players
        rivals = [seat for seat in rivals if (seat - state.turn) % state.layout.players < to_go]
    odds = [(bumping_rolls(board, seat, square), seat) for seat in rivals]
    (hits, rolls), seat = max(odds, default=((0, 0), NONE))
    return {"seat": seat, "hits": hits, "rolls": rolls} if hits else None


def _move(
    terrain: Terrain, state: GemlokState, after: GemlokState, start: int, end: int
) -> Message:
    layout = state.layout
    points, left = layout.worth[end], layout.worth[start]
    if after.held != NONE:
        owner = after.held >> SEAT_SHIFT
        if not _friends(state, owner):
            key = "gemlok.why.bump" if points else "gemlok.why.bump_blank"
            return Message(key, seat=owner, points=points)
        best = max(layout.worth[square] for square in after.board.refuges(end))
        return Message(f"gemlok.why.bump_friend{'' if best else '_blank'}", points=best)
    if points > left:
        if after.phase == state.phase and after.gemloks():
            return Message("gemlok.why.gain_to_lock", points=points)
        danger = _danger(state, after.board, end)
        if danger is None:
            return Message("gemlok.why.gain_safe", points=points)
        return Message("gemlok.why.gain_exposed", points=points, **danger)
    if terrain.promise[end] > terrain.promise[start]:
        key = "closer" if points == left else "closer_at_cost"
    else:
        key = "keep" if points == left else "give_up"
    return Message(f"gemlok.why.{key}", count=left - points)


def _lock(state: GemlokState, after: GemlokState, square: int) -> Message:
    points = state.layout.worth[square]
    if after.phase == ENDED and after.board.all_locked(state.board.cells[square] >> SEAT_SHIFT):
        return Message("gemlok.why.lock_last")
    if points == 0:
        return Message("gemlok.why.lock_blank")
    danger = _danger(state, state.board, square)
    if danger is None:
        return Message("gemlok.why.lock", points=points)
    return Message("gemlok.why.lock_exposed", points=points, **danger)


def _closing(state: GemlokState, declares: bool) -> Message:
    lead = leads(state)[state.turn]
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    return Message(f"gemlok.why.{'declare' if declares else 'play_on'}_{standing}", lead=abs(lead))
