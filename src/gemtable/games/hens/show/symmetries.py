"""Swaps of decorations of one size, and the mirror of a garden whose ramps allow it."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.symmetry import Symmetry, moved, turns_and_mirrors
from gemtable.games.hens.game import HensGame, HensState
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.garden import Garden
from gemtable.games.hens.rules.tables import Rules
from gemtable.games.hens.rules.trail import after_step, extended, next_direction, trail_squares

_MIRROR = "columns mirrored"


class _View:
    """The garden as it lies or in the mirror: where each square, line and direction goes."""

    def __init__(self, garden: Garden, name: str) -> None:
        self.name = name
        self.squares = turns_and_mirrors(garden.rows, garden.columns)[name]
        columns = [garden.column_of(square) for square in self.squares[: garden.columns]]
        self.lines = [*range(garden.rows), *columns]
        self.ways = [0, n.UP, n.DOWN, *((n.RIGHT, n.LEFT) if name else (n.LEFT, n.RIGHT))]
        #: The same for the words of the notation.
        self.words = {garden.name(old): garden.name(new) for old, new in enumerate(self.squares)}
        self.words |= {n.DIRECTIONS[old]: n.DIRECTIONS[new] for old, new in enumerate(self.ways)}
        for old, new in enumerate(columns, garden.rows):
            self.words[garden.line_name(old).split()[1]] = garden.line_name(new).split()[1]

    def square(self, square: int) -> int:
        return n.NONE if square == n.NONE else self.squares[square]

    def route(self, route: int) -> int:
        if route == 0:
            return 0
        return self.route(after_step(route)) << n.STEP_BITS | self.ways[next_direction(route)]


def symmetries(game: HensGame) -> Iterator[Symmetry]:
    rules, garden = game.rules, game.rules.garden
    views = [_View(garden, name) for name in ("", _MIRROR)]
    views = [view for view in views if {*map(view.square, garden.ramps)} == {*garden.ramps}]
    for view, (swap, decorations) in product(views, _swaps(list(rules.sizes))):
        if not (view.name or swap):
            continue
        planes = ("feed", "hens", "ramps", "trail", "plates")
        yield Symmetry(
            ", ".join(filter(None, (view.name, swap))),
            partial(_image, view, decorations),
            _actions(rules, view, decorations),
            range(game.outcomes),
            {
                **dict.fromkeys(planes, (view.squares,)),
                "marks": (view.lines, range(2 + game.players)),
                "route": ([way - 1 for way in view.ways[1:]],),
                "egg": (decorations, range(n.GEM_TYPES)),
                "points": ([*decorations, len(decorations)],),
            },
            partial(_holds, view),
            # Gems fall from left to right, in the mirror too.
            exact=not view.name,
        )


def _swaps(sizes: list[int]) -> Iterator[tuple[str, list[int]]]:
    """Decorations of one size are paired off in order, and each pair is swapped or not."""
    pairs: list[tuple[int, int]] = []
    for size in dict.fromkeys(sizes):
        alike = [index for index, other in enumerate(sizes) if other == size]
        pairs += zip(alike[::2], alike[1::2], strict=False)
    for choice in product((False, True), repeat=len(pairs)):
        swapped = [pair for pair, chosen in zip(pairs, choice, strict=True) if chosen]
        order = list(range(len(sizes)))
        for one, other in swapped:
            order[one], order[other] = other, one
        yield ", ".join(f"decorations {a + 1} and {b + 1} swapped" for a, b in swapped), order


def _actions(rules: Rules, view: _View, decorations: list[int]) -> list[int]:
    actions = []
    for act in rules.menu.all:
        words = [view.words.get(word, word) for word in act.text.split()]
        if act.decoration != n.NONE:
            words[-1] = str(decorations[act.decoration] + 1)
        actions.append(rules.numbers[" ".join(words)])
    return actions


def _holds(view: _View, state: State) -> bool:
    """The mirror does not hold while gems are falling."""
    assert isinstance(state, HensState)
    return not view.name or (state.line == n.NONE and state.phase not in (n.FARMER_DICE, n.SCATTER))


def _image(view: _View, decorations: list[int], state: State) -> State:
    assert isinstance(state, HensState)
    image = state.copy()
    image.feed = vec[i64](moved(list(state.feed), view.squares))
    image.marks = vec[i64](moved(list(state.marks), view.lines))
    image.plate, image.route, image.trail = view.square(state.plate), view.route(state.route), 0
    for square in trail_squares(state.trail):
        image.trail = extended(image.trail, view.square(square))
    for hen in image.hens:
        hen.square = view.square(hen.square)
        hen.egg = vec[i64](moved(list(hen.egg), decorations))
    return image
