# mypyc: compile
"""What tells one position from another: which squares are dug, not when or by which pieces."""

from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.sums import number_set


def facts(state: GalacticState) -> list[int]:
    found: list[int] = [state.rounds_done, state.blue, state.white]
    # What the rivals last saw of a mine is part of the position too.
    for mine in state.mines + state.revealed:
        found += _mine(mine)
    return found


def _mine(mine: Mine) -> list[int]:
    return [
        mine.dug[0],
        mine.dug[1],
        mine.dug[2],
        *(mine.reach if mine.left else (0, 0, 0)),
        mine.rounds_done,
        mine.phase,
        int(mine.flying),
        mine.pattern if mine.left else -1,
        mine.left,
        mine.pending,
        mine.counts,
        mine.haul,
        mine.complete,
        number_set(mine.numbers, mine.numbered),
        mine.numbered,
        mine.multiplier,
        int(mine.may_buy),
        mine.spent,
    ]
