# mypyc: compile
"""A small network for one asteroid, which tells the final score that good play can expect.

Each feature that holds adds its row of weights to the units' sums. A *head*, one for each number of
rounds to come, weighs the squares of the positive sums, a plain sum and the score so far. The
weights are made whole numbers, so every machine gets the same values.
"""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.core.network import Matrix, Weights
from gemtable.games.galactic.bot.features import ALIKE, FACES, NEAR, SIZES, Features, Reading
from gemtable.games.galactic.bot.lanes import UNITS, Lanes, Row, lanes_of, plus, weighed
from gemtable.games.galactic.rules import constants as el
from gemtable.games.galactic.rules.squareset import WORD, SquareSet, ones
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.rules.tables import Asteroid, Spot

ROW: Final = 33
"""A row has a weight for each of the `UNITS`, and one for the plain sum."""
HEAD: Final = ROW + 2
"""A head has a weight for each unit, the plain sum and the score, and then a constant."""
ROW_SCALE: Final = 256
HEAD_SCALE: Final = 64
"""What a weight of 1 is stored as, in a row and in a head."""
SCORE_SCALE: Final = 64
"""A head is given the score divided by this."""

CIRCLES: Final = 16
STEPS: Final = 5
"""`NEAR` and one, written out so that it compiles to a constant."""
_LARGEST_IN_ROW: Final = 1 << 14
_LARGEST_IN_HEAD: Final = 1 << 18
"""Whatever a file holds, a packed row fits its words."""
_GOALS_A_WORD: Final = 6
_BYTES_A_WORD: Final = 8
_POINT: Final = 1.0 / (ROW_SCALE * ROW_SCALE * HEAD_SCALE)


@final
class Site:
    """A spot with the rows of its squares added up, and what a scan needs packed beside them."""

    def __init__(self, spot: Spot, lanes: Lanes) -> None:
        finds: i64 = 0
        for element in spot.finds:
            finds = finds << 4 | element + 1
        self.lanes: Lanes = lanes
        #: Four bits for each element, plus one.
        self.finds: i64 = finds
        #: Ten bits for each goal that it nears: the goal times 16, plus the squares that it gives.
        self.goals: i64 = _packed_goals(spot, 0)
        self.more_goals: i64 = _packed_goals(spot, _GOALS_A_WORD)
        self.spot = spot


@final
class Network:
    """The weights, added up in advance in the ways that a search needs. It never changes."""

    def __init__(self, asteroid: Asteroid, weights: Weights) -> None:
        """`weights` has `rows` for the features, a row for each number of `rounds`, and the `heads`."""
        features, real = Features(asteroid), weights["rows"] + weights["rounds"]
        rows = [Row(lanes_of(row)) for row in _whole(real, ROW_SCALE, _LARGEST_IN_ROW)]
        self.asteroid = asteroid
        self.features = features
        self.rows = vec[Row](rows)
        self.heads = vec[i64](
            [n for row in _whole(weights["heads"], HEAD_SCALE, _LARGEST_IN_HEAD) for n in row]
        )
        tracks = asteroid.tracks
        self.gems = vec[i64](tracks.gems)
        self.gems_needed: i64 = tracks.gems_needed
        self.unused_uranium: i64 = tracks.unused_uranium
        #: By element and circles: the track's points, and the sum of its features' rows.
        self.points = vec[i64](
            [p for track in tracks.points for p in [0, *track, *[0] * CIRCLES][:CIRCLES]]
        )
        circles = [(element, n) for element in range(el.ELEMENTS) for n in range(CIRCLES)]
        self.tracks = vec[Row](
            [_total(rows, features.tracks[e], min(n, tracks.lengths[e])) for e, n in circles]
        )
        #: By element and circles filled: what filling the next adds, with all that it earns.
        self.circles = vec[Row]([_circle(asteroid, features, rows, e, n) for e, n in circles])
        self.numbers = vec[Row]([_total(rows, features.different, n) for n in range(FACES + 1)])
        #: By goal, the squares that it lacked and those that it lacks now, both up to `NEAR`.
        self.steps = vec[Row](
            [
                _total(rows, features.goals + (goal + 1) * NEAR - before, before - after)
                for goal in range(len(asteroid.targets))
                for before in range(STEPS)
                for after in range(STEPS)
            ]
        )
        #: By each byte of a set of squares, and its value.
        self.squares, area = vec[Row](), len(asteroid.sheet.ground)
        for start in [word * WORD + 8 * byte for word in range(3) for byte in range(_BYTES_A_WORD)]:
            own = list(range(features.squares + start, features.squares + min(start + 8, area)))
            for bits in range(256 if own else 0):
                places = [place for n, place in enumerate(own) if bits >> n & 1]
                self.squares = append(self.squares, _added(rows, places))
        #: By a piece's kind: all its sites, and those on an open edge.
        self.everywhere: dict[int, Ground] = {}
        self.landings: dict[int, Ground] = {}
        for bundle in [asteroid.single, asteroid.rewards, *asteroid.patterns]:
            for piece in bundle.pieces:
                if piece.kind not in self.everywhere:
                    self.everywhere[piece.kind] = Ground(piece.spots, self)
                    self.landings[piece.kind] = Ground(piece.landings, self)

    def sums(self, mine: Mine, reading: Reading, lacking: vec[i64]) -> Lanes:
        """The rows of the features that hold, added up. `lacking` has each goal's missing squares."""
        features, rows = self.features, self.rows
        sums = plus(
            rows[features.count + reading.to_come].lanes, self.numbers[reading.different].lanes
        )
        for element in range(i64(el.ELEMENTS)):
            circles = el.count_of(reading.counts, element)
            sums = plus(sums, self.tracks[element * CIRCLES + circles].lanes)
        for spent in range(mine.spent):
            sums = plus(sums, rows[features.spent + spent].lanes)
        for area in range(i64(SIZES if reading.left else 0)):
            for piece in range(reading.pieces(mine, area + 1)):
                sums = plus(sums, rows[features.pieces + area * ALIKE + piece].lanes)
        reward: i64 = 0
        while reading.pending >> reward:
            if reading.pending & bit(reward):
                sums = plus(sums, rows[features.pending + reward].lanes)
            reward += 1
        for place in range(len(self.asteroid.multipliers)):
            if self.asteroid.multipliers[place] == mine.multiplier:
                sums = plus(sums, rows[features.multiplier + place].lanes)
        if reading.may_buy:
            sums = plus(sums, rows[features.may_buy].lanes)
        for goal in range(len(lacking)):
            if lacking[goal] < NEAR:
                sums = plus(sums, self.steps[(goal * STEPS + NEAR) * STEPS + lacking[goal]].lanes)
        return self.with_squares(sums, mine.dug)

    def with_squares(self, sums: Lanes, squares: SquareSet) -> Lanes:
        for word in range(i64(3)):
            dug = squares[0] if word == 0 else squares[1] if word == 1 else squares[2]
            first = word * _BYTES_A_WORD * 256
            while dug:
                sums = plus(sums, self.squares[first + (dug & 255)].lanes)
                dug >>= 8
                first += 256
        return sums

    def output(self, sums: Lanes, to_come: i64, score: i64) -> float:
        heads, first = self.heads, to_come * HEAD
        plain = sums[8] * heads[first + UNITS] * ROW_SCALE
        plain += score * heads[first + UNITS + 1] * (ROW_SCALE * ROW_SCALE // SCORE_SCALE)
        plain += heads[first + UNITS + 2] * (ROW_SCALE * ROW_SCALE)
        total = plain + weighed(sums, heads, first)
        return float(total) * _POINT

    def score(self, mine: Mine, counts: i64, different: i64, cleared: i64) -> i64:
        """The mine's score if it had those counts, numbers and goals, and the best multiplier."""
        boulders = ones(cleared & self.asteroid.boulders)
        kinds: i64 = 0
        for place in range(len(self.gems)):
            kinds += 1 if el.count_of(counts, self.gems[place]) >= self.gems_needed else 0
        times: i64 = 0
        if mine.multiplier != el.NOTHING:
            times = el.count_of(counts, mine.multiplier)
        elif el.count_of(counts, el.SPACE_PEARLS):
            for element in self.asteroid.multipliers:
                times = max(times, el.count_of(counts, element))
        total = (el.count_of(counts, el.URANIUM) - mine.spent) * self.unused_uranium
        total += self.points[el.RHODIUM * CIRCLES + _sets(counts, el.RHODIUM)]
        total += self.points[el.GETTERITE * CIRCLES + different]
        total += self._above(counts, el.GOLD) + self._above(counts, el.DIAMOND)
        total += self._above(counts, el.STELLARITE)
        total += self._above(counts, el.SPACE_PEARLS) * times
        total += self._above(counts, el.NEBULITE) * kinds
        total += self._above(counts, el.CRESCENTITE) * _sets(counts, el.LITHIUM)
        total += self._above(counts, el.LINEARITE) * (ones(cleared) - boulders)
        return total + self._above(counts, el.BOULDERITE) * boulders

    def _above(self, counts: i64, element: i64) -> i64:
        return self.points[element * CIRCLES + el.count_of(counts, element)]


@final
class Ground:
    """Some sites of one piece."""

    def __init__(self, spots: vec[Spot], network: Network) -> None:
        none = network.numbers[0].lanes
        self.sites = vec[Site](
            [Site(spot, network.with_squares(none, spot.cover)) for spot in spots]
        )
        #: Each site's squares, side by side, where a scan reads them fastest.
        self.covers = vec[i64]([word for spot in spots for word in spot.cover])


def _whole(matrix: Matrix, scale: int, most: int) -> list[list[int]]:
    return [[max(-most, min(most, round(weight * scale))) for weight in row] for row in matrix]


def _packed_goals(spot: Spot, first: i64) -> i64:
    goals: i64 = 0
    for place in range(first, min(first + _GOALS_A_WORD, len(spot.shares))):
        goals = goals << 10 | spot.targets[place].index << 4 | spot.shares[place]
    return goals


def _sets(counts: i64, first: i64) -> i64:
    """The least of three elements that follow one another."""
    least = min(el.count_of(counts, first), el.count_of(counts, first + 1))
    return min(least, el.count_of(counts, first + 2))


def _added(rows: list[Row], places: Iterable[int]) -> Row:
    lanes: Lanes = (0, 0, 0, 0, 0, 0, 0, 0, 0)
    for place in places:
        lanes = plus(lanes, rows[place].lanes)
    return Row(lanes)


def _total(rows: list[Row], first: i64, count: i64) -> Row:
    return _added(rows, range(first, first + count))


def _circle(
    asteroid: Asteroid, features: Features, rows: list[Row], element: i64, filled: i64
) -> Row:
    if filled >= asteroid.lengths[element]:
        return _total(rows, 0, 0)
    earned, places = asteroid.earned(element, filled + 1), [int(features.tracks[element] + filled)]
    places += [features.pending + reward for reward in range(WORD) if earned >> reward & 1]
    buys = element == el.GOLD and filled + 1 == asteroid.purchase_at
    return _added(rows, [*places, features.may_buy] if buys else places)
