# mypyc: compile
"""What no action changes, worked out once into tables: squares, landings and action numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.squares import square_name
from gemtable.core.text import Json
from gemtable.core.threads import let_others_run
from gemtable.games.gemlok.edition import Edition, Path
from gemtable.games.gemlok.rules.actions import PLACE
from gemtable.games.gemlok.rules.constants import NONE

COLOURS: Final = ("blue", "red", "yellow", "green")
"""By side of the board, clockwise from row 1."""


def orientations(path: Path, mirror: bool) -> list[Path]:
    """Ruling 3: a pattern's four quarter turns, and with `mirror` those of its mirror image."""
    turned: list[Path] = []
    for image in [path, tuple([(-x, y) for x, y in path])] if mirror else [path]:
        for _ in range(4):
            turned.append(image)
            image = tuple([(y, -x) for x, y in image])
    return turned


@final
class Layout:
    """An edition as one table plays it. A square is `row * columns + column`, counted from a1.

    A *hop* numbers a pair of squares no further apart than the longest pattern, and a move's
    action is `first_move + die * hops + hop`.
    """

    def __init__(self, edition: Edition, players: int, options: Json) -> None:
        self.edition = edition
        self.players: i64 = players
        self.teams: bool = options["teams"]
        self.partner_locks: bool = options["partner_locks"]
        self.mirror: bool = options["mirror"]
        self.must_move: bool = options["must_move"]
        self.may_skip: bool = options.get("may_skip", False)
        self.clear_way: bool = options.get("clear_way", False)
        self.declare_early: bool = options.get("declare_early", False)
        self.columns: i64 = edition.columns
        self.rows: i64 = edition.rows
        self.squares: i64 = edition.columns * edition.rows
        self.pawns: i64 = edition.pawns
        self.rounds: i64 = edition.rounds
        self.bump: i64 = edition.bump
        # Ruling 1: two players sit opposite, and so do partners.
        self.sides: list[int] = [0, 2] if players == 2 else list(range(players))
        self.names: list[str] = [
            square_name(column, row)
            for row in range(edition.rows)
            for column in range(edition.columns)
        ]
        self.worth = vec[i64]([edition.points[gem] for gem in edition.gems])
        paths = [path for die in edition.dice for path in die.patterns]
        self.reach: i64 = max([max(abs(path[-1][0]), abs(path[-1][1])) for path in paths])

        #: Where each seat may set up, from its left hand to its right.
        self.homes = vec[vec[i64]]([vec[i64](_home(edition, s, players)) for s in self.sides])
        #: Where a pawn that is bumped from each square may be sent.
        self.near = vec[vec[i64]]([vec[i64](squares) for squares in _around(edition, edition.bump)])
        self.adjacent = vec[vec[i64]]([vec[i64](squares) for squares in _around(edition, 1)])

        self.hop_numbers = _hop_numbers(edition, self.reach)
        self.hop_start = vec[i64]([start for start, _ in self.hop_numbers])
        self.hop_end = vec[i64]([end for _, end in self.hop_numbers])
        self.hops: i64 = len(self.hop_numbers)

        self.first_bump: i64 = PLACE + self.squares
        self.first_lock: i64 = self.first_bump + self.squares
        self.first_move: i64 = self.first_lock + self.squares
        self.actions: i64 = self.first_move + 2 * self.hops

        #: Chance's outcome for a face is the face itself, plus this for the second die.
        self.second_die: i64 = len(edition.dice[0].patterns) + 1
        self.outcomes: i64 = len(paths) + 2
        #: Each die's outcomes, once for every side of it that shows them.
        self.die_sides = vec[vec[i64]](
            [vec[i64](_die_sides(edition, 0, 0)), vec[i64](_die_sides(edition, 1, self.second_die))]
        )

        #: A pattern has `1 << fan_shift` orientations.
        self.fan_shift: i64 = 3 if self.mirror else 2
        ends, hops = _landings(edition, self.mirror, self.hop_numbers)
        #: Where each orientation lands, or NONE; `fan` gives the first index.
        self.landings = vec[i64](ends)
        self.landing_hops = vec[i64](hops)

    def outcome(self, die: i64, face: i64) -> i64:
        return die * self.second_die + face

    def orientations(self) -> i64:
        """How many ways a pattern may be turned, and so the length of a `fan`."""
        return 1 << self.fan_shift

    def fan(self, outcome: i64, square: i64) -> i64:
        """Where `landings` starts for a pawn on that square and a die that shows that outcome."""
        return (outcome * self.squares + square) << self.fan_shift

    def move(self, die: i64, hop: i64) -> i64:
        return self.first_move + die * self.hops + hop

    def move_die(self, action: i64) -> i64:
        return 1 if action >= self.first_move + self.hops else 0

    def move_hop(self, action: i64) -> i64:
        return action - self.first_move - self.move_die(action) * self.hops

    def distance(self, one: i64, other: i64) -> i64:
        """How many steps, straight or diagonal, lie between two squares."""
        across = one % self.columns - other % self.columns
        along = one // self.columns - other // self.columns
        return max(max(across, -across), max(along, -along))

    def partner(self, seat: i64) -> i64:
        """The seat opposite in a team game, or else the seat itself."""
        return seat ^ 2 if self.teams else seat

    def standard_places(self, seat: int) -> list[int]:
        """The middle squares of the seat's edge, one for each pawn."""
        home = [int(square) for square in self.homes[seat]]
        skipped = (len(home) - self.pawns) // 2
        return home[skipped : skipped + self.pawns]


def _home(edition: Edition, side: int, players: int) -> list[int]:
    columns, squares = edition.columns, edition.columns * edition.rows
    edges = [
        range(columns),
        range(squares - columns, -1, -columns),
        range(squares - 1, squares - columns - 1, -1),
        range(columns - 1, squares, columns),
    ]
    edge = list(edges[side])
    return edge if players == 2 else edge[1:-1]


def _around(edition: Edition, steps: int) -> list[list[int]]:
    """For each square, the others that are at most that many steps away."""
    columns, rows = edition.columns, edition.rows
    return [
        [
            y * columns + x
            for y in range(max(0, row - steps), min(rows, row + steps + 1))
            for x in range(max(0, column - steps), min(columns, column + steps + 1))
            if x != column or y != row
        ]
        for row in range(rows)
        for column in range(columns)
    ]


def _hop_numbers(edition: Edition, reach: int) -> dict[tuple[int, int], int]:
    numbers: dict[tuple[int, int], int] = {}
    for start, ends in enumerate(_around(edition, reach)):
        for end in ends:
            numbers[start, end] = len(numbers)
        let_others_run()
    return numbers


def _die_sides(edition: Edition, die: int, first: int) -> list[int]:
    patterns = len(edition.dice[die].patterns)
    return [first] * edition.dice[die].gemloks + list(range(first + 1, first + patterns + 1))


def _landings(
    edition: Edition, mirror: bool, hop_numbers: dict[tuple[int, int], int]
) -> tuple[list[int], list[int]]:
    """The end and the hop, or NONE, for every outcome, square and orientation, in that order."""
    squares = edition.columns * edition.rows
    ends: list[int] = []
    hops: list[int] = []
    for die in edition.dice:
        for_gemlok = [NONE] * (squares * (8 if mirror else 4))
        ends += for_gemlok
        hops += for_gemlok
        for pattern in die.patterns:
            paths = orientations(pattern, mirror)
            for start in range(squares):
                fan: list[int] = []
                for path in paths:
                    end = _follow(edition, start, path)
                    fan.append(NONE if end in fan else end)
                ends += fan
                hops += [hop_numbers.get((start, end), NONE) for end in fan]
            let_others_run()
    return ends, hops


def _follow(edition: Edition, start: int, path: Path) -> int:
    """The square at the end of a path, or NONE if any of it leaves the board (ruling 3)."""
    columns, rows = edition.columns, edition.rows
    row, column = divmod(start, columns)
    for x, y in path:
        if not (0 <= column + x < columns and 0 <= row + y < rows):
            return NONE
    return start + path[-1][1] * columns + path[-1][0]
