# mypyc: compile
"""What tells one position from another: not the order of the row, nor what the points were for."""

from gemtable.games.pyramid.game import PyramidState


def facts(state: PyramidState) -> list[int]:
    at = state.position
    found: list[int] = [
        at.phase,
        at.seat,
        at.card,
        at.special,
        at.bag,
        at.hand,
        at.wrong,
        at.counted,
        at.turns,
        at.tally,
    ]
    found += [at.board.cube(place) for place in range(at.board.layout.places)]
    found += [int(copies) for copies in at.deck]
    found += sorted([int(card) for card in at.row])
    for seat in range(at.rules.players):
        found += [at.points(seat), at.resets(seat)]
    return found
