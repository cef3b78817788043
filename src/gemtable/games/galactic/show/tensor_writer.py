# mypyc: compile
"""The numbers of `tensor.encode`, in its order, straight from the mines that the seat may see."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.entries import Entries, TensorWriter, ratio, seat_from
from gemtable.games.galactic.game import Galactic, GalacticState
from gemtable.games.galactic.rules import constants as n
from gemtable.games.galactic.rules import legal
from gemtable.games.galactic.rules.constants import ELEMENTS, count_of
from gemtable.games.galactic.rules.sheets import DigSheet
from gemtable.games.galactic.rules.squareset import WORD, ones
from gemtable.games.galactic.rules.state import Dig, Mine
from gemtable.games.galactic.rules.sums import LINES, PLAIN_LINES, Sum, number_set

_USUAL_SIDE: Final = 12
_FACES: Final = 6
_COUNT_BITS: Final = 4
_SHEET_PLANES: Final = 3 + ELEMENTS
_BONUSES: Final = (n.RHODIUM, n.TITANIUM, n.PLATINUM, n.LITHIUM, n.EXPLODIUM)
_FIRST_BONUS_PLANE: Final = 4
_DIG_PLANES: Final = 9


@final
class Sheet:
    """A dig sheet's constant entries, and where its squares lie in a plane."""

    def __init__(self, number: int, sheet: DigSheet, side: int) -> None:
        self.number: i64 = number
        marked = [(0, square) for square, _ in sheet.ground]
        marked += [(1, square) for square in sheet.boulders]
        marked += [(2, square) for square, _ in sheet.openings]
        marked += [(3 + found, square) for square, found in sheet.ground if found != n.NOTHING]
        counts = {(plane * side + at[0]) * side + at[1]: 1 for plane, at in marked}
        for index, goal in enumerate(sheet.goals):
            first = _SHEET_PLANES * side * side + index * ELEMENTS
            counts |= {first + element: goal.bonus.count(element) for element in goal.bonus}
        #: The entries of the sheet's planes and its goals' bonuses.
        self.places: Final = vec[i64](list(counts))
        self.counts: Final = vec[i64](list(counts.values()))
        #: By a square's bit in a set of squares.
        self.cells: Final = vec[i64]([square[0] * side + square[1] for square, _ in sheet.ground])


@final
class Writer(TensorWriter):
    def __init__(self, game: Galactic) -> None:
        super().__init__(game)
        seated = [mine.asteroid for mine in game.blank]
        in_play = list(dict.fromkeys(seated))
        side = max([_USUAL_SIDE] + [max(each.sheet.rows, each.sheet.columns) for each in in_play])
        self.in_play = [Sheet(number, each.sheet, side) for number, each in enumerate(in_play)]
        #: Each seat's.
        self.sheets = [self.in_play[in_play.index(asteroid)] for asteroid in seated]
        self.plane: i64 = side * side
        self.goals: i64 = max([len(each.sheet.goals) for each in in_play])
        self.rounds: i64 = game.rounds
        first = seated[0]
        #: Stands for the observer's mine while it has no round to finish.
        self.idle = Mine(first)
        self.lengths = first.lengths
        self.patterns: i64 = len(first.patterns)
        self.pieces: i64 = max([len(pattern.pieces) for pattern in first.roll_sheet.patterns])
        #: The plane of each reward's bonus.
        self.bonus_planes = vec[i64](
            [_FIRST_BONUS_PLANE + _BONUSES.index(each.element) for each in first.tracks.rewards]
        )

    def write_parts(self, state: State, seat: i64, out: Entries) -> None:
        assert isinstance(state, GalacticState)
        players, own = self.players, state.mines[seat]
        mines = [state.revealed[seat_from(seat, step, players)] for step in range(players)]
        mines[0] = own
        self._sheet(self.sheets[seat], out)
        for step in range(players):
            out.one_hot(self.sheets[seat_from(seat, step, players)].number, len(self.in_play))
        for step in range(players):
            self._digs(mines[step].last, self.sheets[seat_from(seat, step, players)], out)
        self._tracks(mines, out)
        _scores(mines, out)
        self._dice(state, out)
        self._turn(own if state.may_act(seat) else self.idle, state, out)

    def _sheet(self, sheet: Sheet, out: Entries) -> None:
        old = out.swap(sheet.number + 1) - 1
        if old != sheet.number:
            if old >= 0:
                for place in self.in_play[old].places:
                    out.clear(place)
            for index in range(len(sheet.places)):
                out.put(sheet.places[index], float(sheet.counts[index]))
        out.skip(_SHEET_PLANES * self.plane + self.goals * ELEMENTS)

    def _digs(self, last: Dig | None, sheet: Sheet, out: Entries) -> None:
        """Only the new digs, if this is the mine of the last walk; else that one's are wiped."""
        old, old_sheet = cast("Dig | None", out.swap_thing(last)), out.swap(sheet.number)
        if old is not last:
            pieces, goes_on = i64(0), old is None
            dig = last
            while dig is not None:
                pieces, goes_on, dig = pieces + 1, goes_on or dig is old, dig.before
            while old is not None and not goes_on:
                self._dig(old, 0, self.in_play[old_sheet], out)
                old = old.before
            while last is not None and last is not old:
                self._dig(last, pieces, sheet, out)
                pieces, last = pieces - 1, last.before
        out.skip(_DIG_PLANES * self.plane)

    def _dig(self, dig: Dig, piece: i64, sheet: Sheet, out: Entries) -> None:
        """Write a mine's piece of that number, or with 0 wipe it."""
        cover = dig.spot.cover
        for part in range(i64(3)):
            word = cover[0] if part == 0 else cover[1] if part == 1 else cover[2]
            while word:
                lowest = word & -word
                word ^= lowest
                self._square(dig, piece, sheet.cells[part * WORD + ones(lowest - 1)], out)

    def _square(self, dig: Dig, piece: i64, cell: i64, out: Entries) -> None:
        plane = self.plane
        _ink(piece, cell, 1.0, out)
        _ink(piece, plane + cell, ratio(dig.round, self.rounds), out)
        _ink(piece, 2 * plane + cell, ratio(piece, 40), out)
        if dig.flown:
            _ink(piece, 3 * plane + cell, 1.0, out)
        if dig.reward != n.NO_REWARD:
            _ink(piece, self.bonus_planes[dig.reward] * plane + cell, 1.0, out)

    def _tracks(self, mines: list[Mine], out: Entries) -> None:
        for mine in mines:
            out.bits(mine.complete, self.goals)
        for mine in mines:
            differing = out.swap(mine.counts) ^ mine.counts
            for element in range(i64(ELEMENTS) if differing else 0):
                if count_of(differing, element):
                    out.put(element, ratio(mine.count(element), self.lengths[element]))
            out.skip(ELEMENTS)
        for mine in mines:
            for index in range(self.lengths[n.GETTERITE]):
                out.one_hot(count_of(mine.numbers, index) - 1, _FACES)
        for mine in mines:
            out.one_hot(mine.multiplier, ELEMENTS)
        for mine in mines:
            out.one_hot(mine.bought, ELEMENTS)
        for mine in mines:
            out.share(mine.spent, 4)

    def _dice(self, state: GalacticState, out: Entries) -> None:
        done, rolled = state.rounds_done, state.rolled
        out.share(min(done + 1, self.rounds), self.rounds)
        out.flag(done == self.rounds)
        out.one_hot(state.blue - 1, _FACES)
        out.one_hot(state.white - 1, _FACES)
        for die in rolled:
            out.one_hot(die - 1, _FACES)
        for later in range(done, self.rounds):
            out.one_hot(state.blue - 1 if later == done else -1, _FACES)
            out.one_hot(state.white - 1 if later == done else -1, _FACES)

    def _turn(self, mine: Mine, state: GalacticState, out: Entries) -> None:
        acting = mine is not self.idle
        out.one_hot(mine.phase if acting else -1, len(n.PHASES))
        out.flag(acting and mine.phase == n.CHOOSING and legal.may_place(mine, state.offered()))
        out.flag(mine.flying)
        out.flag(mine.may_buy)
        out.one_hot(mine.pattern, self.patterns)
        out.bits(mine.left, self.pieces)
        out.bits(mine.pending, len(self.bonus_planes))
        out.counts(mine.haul, _COUNT_BITS, ELEMENTS, 1)


def _ink(piece: i64, offset: i64, value: float, out: Entries) -> None:
    if piece:
        out.put(offset, value)
    else:
        out.clear(offset)


def _scores(mines: list[Mine], out: Entries) -> None:
    """Every seat's points, and then every seat's multipliers."""
    multiplied: i64 = LINES - PLAIN_LINES
    for step, mine in enumerate(mines):
        if out.swap_thing(mine) is not mine:
            sums, times = _sum(mine), len(mines) * LINES + step * multiplied
            for line in range(i64(LINES)):
                out.put(step * LINES + line, ratio(sums.points(line), 30))
            for line in range(multiplied):
                out.put(times + line, ratio(sums.times[PLAIN_LINES + line], 10))
    out.skip(len(mines) * (LINES + multiplied))


def _sum(mine: Mine) -> Sum:
    numbers = ones(number_set(mine.numbers, mine.numbered))
    boulders = ones(mine.complete & mine.asteroid.boulders)
    lines = ones(mine.complete) - boulders
    tracks = mine.asteroid.tracks
    return Sum(tracks, mine.counts, numbers, mine.multiplier, lines, boulders, mine.uranium())


def writer(game: Galactic) -> TensorWriter:
    return Writer(game)
