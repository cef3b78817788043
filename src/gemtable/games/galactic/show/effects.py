"""What an action would bring about, for previews, the log and hints."""

from typing import NamedTuple

from gemtable.core.bits import has_bit
from gemtable.games.galactic.rules import flow
from gemtable.games.galactic.rules.actions import BUY, CHOOSE
from gemtable.games.galactic.rules.constants import unpack
from gemtable.games.galactic.rules.state import Mine


class Effects(NamedTuple):
    after: Mine
    found: list[int]
    """The elements that the piece uncovers or wins as bonuses and that have room on their tracks."""
    wasted: list[int]
    """Those whose tracks are full."""
    destroyed: list[int]
    goals: list[int]
    """The places, among the sheet's goals, of those that it completes."""
    rewards: list[int]
    """The places, among the tracks' rewards, of the bonus digs that it earns."""


def places(bits: int) -> list[int]:
    """The places of the bits that are set."""
    return [index for index in range(bits.bit_length()) if has_bit(bits, index)]


def effects(mine: Mine, action: int, offered: int) -> Effects:
    """A legal action's effects. A piece's finds count as its own though they wait for the rest."""
    asteroid = mine.asteroid
    after = flow.after(mine, action, offered)
    spot = asteroid.spots[action]
    goals = places(after.cleared & ~mine.cleared)
    uncovered = [action - BUY] if BUY <= action < CHOOSE else []
    if spot is not None:
        uncovered = [*spot.finds, *(e for goal in goals for e in asteroid.sheet.goals[goal].bonus)]
    filled = [sum(pair) for pair in zip(unpack(mine.counts), unpack(mine.haul), strict=True)]
    found: list[int] = []
    wasted: list[int] = []
    for element in uncovered:
        (found if filled[element] < asteroid.lengths[element] else wasted).append(element)
        filled[element] += 1
    destroyed = [] if spot is None else list(spot.destroys)
    return Effects(after, found, wasted, destroyed, goals, places(after.pending & ~mine.pending))
