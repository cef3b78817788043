# mypyc: compile
"""Measures the `features` of a position, seat by seat in the order of their next turns."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.hens.bot import measures as f
from gemtable.games.hens.bot.egg_tables import HELPINGS, EggTables, Nest, Nests
from gemtable.games.hens.bot.egg_value import BLANK
from gemtable.games.hens.bot.keeping import Keeping
from gemtable.games.hens.bot.planner import Walks
from gemtable.games.hens.bot.stages import dice_to_come
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import scratching, turns
from gemtable.games.hens.rules.heap import count, distinct, nth, one, size
from gemtable.games.hens.rules.movement import move_dice
from gemtable.games.hens.rules.state import Farm, Hen, seat_in_place

_SERVING_BITS: Final = 5
_SERVING: Final = 31
# What is known of a square, one bit each.
_COMING: Final = 1
_REACHED: Final = 2
_CLAIMED: Final = 4


@final
class Features:
    def __init__(self, egg_tables: EggTables, keeping: Keeping) -> None:
        rules, squares = egg_tables.rules, egg_tables.rules.garden.squares
        self.egg_tables = egg_tables
        self.nests = Nests(egg_tables)
        self.keeping = keeping
        self.walks = Walks(rules.garden)
        #: By seat: its features, and what its egg can be expected to score.
        self.rows = [vec[float]([0.0] * f.FEATURES) for _ in range(rules.players)]
        self.eggs = vec[float]([0.0] * rules.players)
        self._table = vec[float]([0.0] * f.FEATURES)
        self._notes = vec[i64]([0] * squares)
        # Each square's feed as last seen, and the same as a list of places in a nest's tastes.
        self._feed = vec[i64]([0] * squares)
        self._servings = vec[i64]([0] * squares)
        self._supply: i64 = 0
        self._free_lines: i64 = 0
        self._moves: i64 = 0
        self._scratches: i64 = 0

    def measure(self, farm: Farm) -> None:
        self._measure_table(farm)
        self.walks.block(farm, 1)
        players = farm.rules.players
        ordered = n.DRAFTING <= farm.phase < n.WASTE_NOT_CHOICE and farm.turn != n.NONE
        place: i64 = 0
        if ordered:
            place = turns.next_place(farm) if farm.spent else farm.hens[farm.turn].place
        wait: i64 = 0
        for step in range(players):
            seat = seat_in_place(farm, (place + step) % players) if ordered else step
            hen, row = farm.hens[seat], self._table[:]
            nest = self.nests.of(hen, dice_to_come(farm, hen))
            self.rows[seat] = row
            self.eggs[seat] = nest.worth + float(farm.rules.table.unused(hen.unused))
            if ordered and hen.dice:
                row[f.NEXT if wait == 0 else f.WAIT] = float(max(1, wait))
                wait += 1
            self._measure_dice(farm, hen, nest, row)
            self._measure_garden(farm, hen, nest, row)
            self._measure_square(farm, hen, row)
            self._measure_walks(farm, hen, row, ordered)
            self._measure_egg(farm, nest, row)
        self.walks.block(farm, 0)

    def _measure_table(self, farm: Farm) -> None:
        rules, garden, row, notes = farm.rules, farm.rules.garden, self._table, self._notes
        feed, seen = farm.feed, self._feed
        supply: i64 = 0
        for square in range(len(feed)):
            gems = feed[square]
            supply += gems
            notes[square] = 0
            if gems != seen[square]:
                seen[square], self._servings[square] = gems, _servings(gems)
        rows: i64 = 0
        columns: i64 = 0
        coming: i64 = 0
        for line in range(garden.lines):
            if farm.marks[line]:
                rows += line < garden.rows
                columns += line >= garden.rows
                if farm.phase == n.SCRATCHING and line >= farm.cursor:
                    square = scratching.fed_square(farm, farm.line, line)
                    if square != n.NONE and coming < size(farm.bag):
                        notes[square] = _COMING
                        coming += 1
        self._supply, self._free_lines = supply, garden.lines - rows - columns
        self._moves = self._scratches = 0
        for hen in farm.hens:
            self._moves += move_dice(hen.dice)
            self._scratches += _scratch_dice(hen.dice)
        most = max(rows if columns < garden.columns else 0, columns if rows < garden.rows else 0)
        row[f.ALWAYS] = 1.0
        row[f.LAST_ROUND] = _flag(farm.round + 1 == rules.rounds or not farm.bag)
        row[f.FIRST_ROUND] = _flag(farm.round == 0)
        row[f.RIVALS] = float(rules.players - 2)
        row[f.UNSCATTERED] = _flag(farm.phase <= n.SCATTER)
        row[f.UNROLLED] = _flag(farm.phase <= n.ROLL)
        row[f.UNPECKED] = _flag(n.PECKING_ORDER <= farm.phase <= n.ROLL_OFF)
        row[f.FREE_LINES] = float(self._free_lines)
        row[f.CROSSINGS] = float(min(most, size(farm.bag)))
        row[f.GEMS] = float(size(supply) + coming)
        row[f.COMING] = float(coming)
        row[f.FIGHTS] = _flag(rules.fights)

    def _measure_dice(self, farm: Farm, hen: Hen, nest: Nest, row: vec[float]) -> None:
        row[f.DONE] = _flag(nest.dice == 0)
        if farm.phase <= n.ROLL:
            return
        dice, rivals = hen.dice, float(farm.rules.players - 1)
        lengths: i64 = 0
        pips: i64 = 1
        while pips <= n.LONGEST_MOVE:
            row[f.ONES + pips - 1] = float(count(dice, pips))
            lengths += count(dice, pips) + count(dice, n.WILD) > 0
            pips += 1
        scratches = _scratch_dice(dice)
        row[f.LENGTHS] = float(lengths)
        row[f.SCRATCHES] = float(scratches)
        row[f.WILDS] = float(count(dice, n.WILD))
        row[f.HAND] = self.keeping.hand(dice, False)
        if self._scratches > self._free_lines:
            row[f.IDLE] = float(scratches) * (
                1.0 - float(self._free_lines) / float(self._scratches)
            )
        row[f.RIVAL_MOVES] = float(self._moves - move_dice(dice)) / rivals
        row[f.RIVAL_SCRATCHES] = float(min(self._scratches - scratches, self._free_lines))
        if farm.phase == n.PECKING_ORDER:
            row[f.SIXES] = float(hen.to_roll)
            row[f.HAND] += float(hen.to_roll) * self.keeping.usual
            best = max([_pecking(other) for other in farm.hens if other is not hen])
            row[f.PECKING] = max(-1.0, min(1.0, (_pecking(hen) - best) / float(n.FACES)))
        for index in range(size(hen.unused) if hen.power == n.WASTE_NOT else 0):
            saved = -farm.rules.table.unused_gem(nth(hen.unused, index))
            row[f.WASTE] = max(row[f.WASTE], float(saved))
        if hen.power != n.NONE and dice:
            row[f.POWER + hen.power] = min(1.0, 0.2 + float(size(dice)) / 5.0)

    def _measure_garden(self, farm: Farm, hen: Hen, nest: Nest, row: vec[float]) -> None:
        """Also fills the walks' `meals`."""
        tastes = self.egg_tables.tasted(nest)
        mean, liked = 0.0, 0.0
        gem: i64 = 0
        while gem < n.GEM_TYPES:
            taste = tastes[gem * HELPINGS] * float(count(farm.bag, gem))
            mean += taste
            liked += max(0.0, taste)
            gem += 1
        bag = float(max(1, size(farm.bag)))
        mean /= bag
        row[f.MEAN_TASTE] = mean
        if nest.dice == 0:
            return
        row[f.GOOD_TASTE] = liked / bag
        meals, notes, all_servings = self.walks.meals, self._notes, self._servings
        first, second, third, good, bad = 0.0, 0.0, 0.0, 0.0, 0.0
        for square in range(len(notes)):
            meal = mean if notes[square] & _COMING and not self.walks.blocked[square] else 0.0
            servings = all_servings[square]
            while servings:
                meal += tastes[(servings & _SERVING) - 1]
                servings >>= _SERVING_BITS
            meals[square] = meal
            good += max(0.0, meal)
            bad += min(0.0, meal)
            if meal > third:
                third = min(meal, second)
                second = max(second, min(meal, first))
                first = max(first, meal)
        row[f.TOP], row[f.TOP + 1], row[f.TOP + 2] = first, second, third
        row[f.GOOD], row[f.BAD] = good, bad
        moves = move_dice(hen.dice) if farm.phase > n.ROLL else 0
        if moves:
            rest = (good - first - second - third) * float(max(0, moves - 3)) / 8.0
            row[f.GOOD_FOR_MOVES] = (
                first + _flag(moves > 1) * second + _flag(moves > 2) * third + rest
            )
        if not row[f.LAST_ROUND]:
            for square in self.walks.entries:
                row[f.FROM_COOP] = max(row[f.FROM_COOP], meals[square])

    def _measure_square(self, farm: Farm, hen: Hen, row: vec[float]) -> None:
        garden, square = farm.rules.garden, hen.square
        if square == n.NONE:
            row[f.IN_COOP] = 1.0
            return
        down, across = garden.row_of(square), garden.column_of(square)
        if move_dice(hen.dice):
            inland = min(down, garden.rows - 1 - down)
            row[f.INLAND] = float(inland + min(across - garden.rows, garden.lines - 1 - across))
        if self._notes[square] & _COMING:
            row[f.UNDERFOOT] = row[f.MEAN_TASTE]
        if (farm.marks[down] == 0) != (farm.marks[across] == 0):
            row[f.FED_BY_SCRATCH] = 1.0
            if row[f.SCRATCHES] or row[f.WILDS]:
                row[f.OWN_SCRATCH] = max(0.0, row[f.MEAN_TASTE])
            if row[f.RIVAL_SCRATCHES]:
                row[f.RIVAL_SCRATCH] = row[f.MEAN_TASTE]
        elif farm.marks[down] == 0:
            row[f.OFF_THE_LINES] = 1.0
        for other in farm.hens:
            if other is not hen and garden.adjacent(square, other.square):
                row[f.BESIDE_RIVAL] = 1.0
                if farm.rules.fights and size(hen.dice) > 1:
                    table, sizes = farm.rules.table, farm.rules.sizes
                    more = float(table.egg(sizes, other.egg, 0)) - 0.3 * float(
                        table.egg(sizes, hen.egg, 0)
                    )
                    row[f.FIGHT_ROLL] = max(row[f.FIGHT_ROLL], more)

    def _measure_walks(self, farm: Farm, hen: Hen, row: vec[float], ordered: bool) -> None:
        """Where the order is known, the hen claims its best meal from those that follow."""
        walks, notes, meals = self.walks, self._notes, self.walks.meals
        dice = one(1) + one(2) + one(3) if farm.phase <= n.ROLL else hen.dice
        found = walks.first_moves(hen, dice) if move_dice(dice) else 0
        if found == 0:
            return
        best, second, safe = meals[walks.stops[0]], 0.0, 0.0
        for index in range(found):
            square = walks.stops[index]
            if notes[square] & _CLAIMED:
                row[f.LOST] += meals[square]
                meals[square] = 0.0
            meal = meals[square]
            if index == 0:
                best = meal
            else:
                second, best = max(second, min(meal, best)), max(best, meal)
            if not notes[square] & _REACHED:
                safe = max(safe, meal)
            row[f.CHOICES] += _flag(meal > 0.0)
            row[f.COMING_NEAR] += _flag(notes[square] & _COMING != 0)
            if ordered:
                notes[square] |= _REACHED
        row[f.BEST], row[f.SECOND], row[f.SAFE] = best, second, safe
        row[f.COMING_GOOD] = row[f.COMING_NEAR] * row[f.GOOD_TASTE]
        start = walks.best_start(found, dice)
        square, die = walks.stops[start], walks.dice[start]
        meal = meals[square]
        if ordered and meal > 0.0:
            notes[square] |= _CLAIMED
        step: i64 = 0
        while die:
            row[f.WALK + min(step, f.WALK_STEPS - 1)] += meal
            meals[square] = 0.0
            dice -= one(die)
            meal, square, die = walks.onward(square, dice)
            step += 1

    def _measure_egg(self, farm: Farm, nest: Nest, row: vec[float]) -> None:
        if nest.dice == 0:
            return
        egg_tables, supply = self.egg_tables, self._supply
        row[f.HOPE], row[f.ROOM], row[f.NEARLY] = nest.hope, float(nest.room), float(nest.nearly)
        blanks = count(nest.openings, BLANK)
        row[f.BLANKS] = float(blanks)
        row[f.OPEN_TYPES] = float(size(distinct(nest.openings - blanks * one(BLANK))))
        for index in range(len(nest.shapes)):
            shape = nest.shapes[index]
            need, gem = egg_tables.needs[shape], egg_tables.types[shape]
            if need == 0:
                continue
            if gem == BLANK:
                points = self._blank_points(farm, farm.rules.sizes[index], need, nest.openings)
                row[f.BLANK_SUPPLY] = max(row[f.BLANK_SUPPLY], points)
                continue
            worth, spare = egg_tables.worth(shape, nest.dice), count(supply, gem) - need
            gain = egg_tables.complete[shape] - worth
            row[(f.UNSUPPLIED if spare < 0 else f.SUPPLIED) + min(need, 3) - 1] += gain
            row[f.PLENTY] += gain * float(max(0, min(spare, 2))) / float(need)
            row[f.SCARCE] += worth / float(1 + max(0, spare + count(farm.bag, gem)))

    def _blank_points(self, farm: Farm, spaces: i64, need: i64, openings: i64) -> float:
        gem: i64 = n.PINK - 1
        while gem >= 0:
            if count(self._supply, gem) >= need and not count(openings, gem):
                return float(farm.rules.table.points(gem, spaces))
            gem -= 1
        return 0.0


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _scratch_dice(dice: i64) -> i64:
    return count(dice, 4) + count(dice, 5)


def _pecking(hen: Hen) -> float:
    return float(hen.total) + 3.5 * float(hen.to_roll)


def _servings(gems: i64) -> i64:
    """For each gem its place in a nest's tastes, plus 1, in five bits."""
    servings: i64 = 0
    gem: i64 = 0
    while gem < n.GEM_TYPES:
        for helping in range(count(gems, gem)):
            place = gem * HELPINGS + min(helping, HELPINGS - 1)
            servings = (servings << _SERVING_BITS) | (place + 1)
        gem += 1
    return servings
