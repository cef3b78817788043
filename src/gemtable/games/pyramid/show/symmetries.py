"""The turns and mirrors of the pyramid, and swaps of the colours that no seat has."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.symmetry import Symmetry, moved, turns_and_mirrors
from gemtable.games.pyramid.game import Pyramid, PyramidState
from gemtable.games.pyramid.rules.actions import CARD, NAME, RETURN, TAKE
from gemtable.games.pyramid.rules.board import empty_board
from gemtable.games.pyramid.rules.cubes import CLEAR, COLOURS, KINDS, NAMES, NONE, count, pile_of
from gemtable.games.pyramid.rules.layout import TRIANGLE, Layout
from gemtable.games.pyramid.rules.tables import Rules

_CORNERS = {
    "": (0, 1, 2),
    "third of a turn": (1, 2, 0),
    "two thirds of a turn": (2, 0, 1),
    "mirrored about the first corner": (1, 0, 2),
    "mirrored about the second corner": (2, 1, 0),
    "mirrored about the third corner": (0, 2, 1),
}
"""Orders of a place's distances from a triangle's three sides."""


def symmetries(game: Pyramid) -> Iterator[Symmetry]:
    rules = game.rules
    for swap, kinds, cards in _swaps(rules):
        for turn, places in _turns(rules.edition.layout).items():
            if not (turn or swap):
                continue
            colours = kinds[:COLOURS]
            actions = [*range(RETURN), *(RETURN + kind for kind in kinds)]
            actions += [NAME + colour for colour in colours] + [TAKE + card for card in cards]
            actions += [rules.build_action(kind, place) for place in places for kind in kinds]
            yield Symmetry(
                ", ".join(filter(None, (turn, swap))),
                partial(_image, places, kinds, cards),
                actions,
                [*kinds, *(CARD + card for card in cards)],
                {
                    "board": (kinds, places),
                    "open": (places,),
                    "counted": (colours,),
                    "risk": ([*colours, COLOURS, COLOURS + 1],),
                    **dict.fromkeys(("bag", "hand", "wrong"), (kinds,)),
                    **dict.fromkeys(("deck", "row", "card"), (cards,)),
                },
            )


def _turns(layout: Layout) -> dict[str, list[int]]:
    """Each layer turns alike."""
    turns: dict[str, list[int]] = {}
    for side in range(layout.side, 0, -1):
        first = layout.numbers[layout.side - side + 1, 1, 1]
        ways = _triangle(side) if layout.shape == TRIANGLE else turns_and_mirrors(side, side)
        for name, places in ways.items():
            turns.setdefault(name, []).extend(first + place for place in places)
    return turns


def _triangle(side: int) -> dict[str, list[int]]:
    spots = [(at, row - at, side - 1 - row) for row in range(side) for at in range(row + 1)]
    return {
        name: [spots.index((spot[a], spot[b], spot[c])) for spot in spots]
        for name, (a, b, c) in _CORNERS.items()
    }


def _swaps(rules: Rules) -> Iterator[tuple[str, list[int], list[int]]]:
    """The swaps that leave the bag and the deck as they are, each with its kinds and its cards."""
    edition, free = rules.edition, range(rules.players, COLOURS)
    numbers = {card.key: number for number, card in enumerate(edition.cards)}
    for order in permutations(free):
        kinds = [*range(rules.players), *order, CLEAR]
        keys = [
            frozenset(
                group._replace(colours=tuple(sorted(kinds[colour] for colour in group.colours)))
                for group in card.groups
            )
            for card in edition.cards
        ]
        if set(keys) == set(numbers) and moved(edition.cubes, kinds) == edition.cubes:
            cards = [numbers[key] for key in keys]
            if moved(edition.copies, cards) == edition.copies:
                words = [
                    f"{NAMES[old]} to {NAMES[kinds[old]]}" for old in free if kinds[old] != old
                ]
                yield " and ".join(words), kinds, cards


def _image(places: list[int], kinds: list[int], cards: list[int], state: State) -> State:
    assert isinstance(state, PyramidState)
    image = state.copy()
    at, board = image.position, state.position.board
    at.board = empty_board(board.layout)
    for place, target in enumerate(places):
        if board.cube(place) != NONE:
            at.board.put(kinds[board.cube(place)], target)
    at.bag, at.hand, at.counted = (
        pile_of(moved([count(pile, kind) for kind in range(KINDS)], kinds))
        for pile in (at.bag, at.hand, at.counted)
    )
    at.wrong = NONE if at.wrong == NONE else kinds[at.wrong]
    at.deck = vec[i64](moved(list(at.deck), cards))
    at.card, *row = (NONE if card == NONE else cards[card] for card in (at.card, *at.row))
    at.row = vec[i64](row)
    return image
