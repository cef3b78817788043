"""Who sits where in the next round: near their equals, with new faces, and in a seat not had yet."""

import random
from collections import Counter, defaultdict
from itertools import combinations, permutations

from gemtable.club.event import Event
from gemtable.club.standings import standings

LARGEST_TABLE = 6
_REPEAT = 100.0
"""Meeting somebody again weighs more than any gap in points."""
_TRIES = 12

Seats = list[int | None]


def table_sizes(people: int, wanted: int, allowed: list[int]) -> list[int]:
    """How many people sit at each table: evenly, and no more than `wanted` unless one would be short.

    Where no split fits the allowed sizes, bots will fill the tables up.
    """

    def split(tables: int) -> list[int]:
        return [people // tables + (number < people % tables) for number in range(tables)]

    enough = -(-people // wanted)
    fitting = (split(tables) for tables in (enough, enough - 1) if tables)
    return next((sizes for sizes in fitting if set(sizes) <= set(allowed)), split(enough))


def seat(event: Event, seed: str) -> list[Seats]:
    """The next round's tables, the leaders' first."""
    rng, past = random.Random(seed), _Past(event)
    people = event.present()
    sizes = table_sizes(len(people), event.table_size, list(event.layouts))
    tries = []
    for _ in range(_TRIES):
        rng.shuffle(people)
        by_standing = iter(sorted(people, key=lambda one: -past.points[one]))
        tables = [[next(by_standing) for _ in range(size)] for size in sizes]
        _swap_while_better(tables, past)
        tries.append(tables)
        if not any(past.met[pair] for table in tables for pair in combinations(table, 2)):
            break
    best = min(tries, key=lambda tables: sum(map(past.table_cost, tables)))
    best.sort(key=lambda table: -sum(past.points[one] for one in table) / len(table))
    return [_in_order(table, event, past) for table in best]


class _Past:
    """What the earlier rounds mean for this one."""

    def __init__(self, event: Event) -> None:
        self.points = {one.entrant: one.points for one in standings(event)}
        self.met: Counter[tuple[int, ...]] = Counter()
        self.sat: dict[int | None, list[int]] = defaultdict(list)
        for meeting in (meeting for one in event.rounds for meeting in one.meetings):
            people = [one for one in meeting.seats if one is not None]
            self.met.update(permutations(people, 2))
            for one in people:
                self.sat[one].append(meeting.seats.index(one))

    def cost(self, one: int, table: list[int], leaving: int) -> float:
        """Of `one` taking the place of `leaving` at a table."""
        return sum(
            _REPEAT * self.met[one, other] + abs(self.points[one] - self.points[other])
            for other in table
            if other != leaving
        )

    def table_cost(self, table: list[int]) -> float:
        return sum(self.cost(one, table, one) for one in table)


def _swap_while_better(tables: list[list[int]], past: _Past) -> None:
    improved = True
    while improved:
        improved = False
        for here, there in combinations(tables, 2):
            for near in range(len(here)):
                for far in range(len(there)):
                    one, other = here[near], there[far]
                    staying = past.cost(one, here, one) + past.cost(other, there, other)
                    swapping = past.cost(other, here, one) + past.cost(one, there, other)
                    if swapping < staying - 1e-9:
                        here[near], there[far], improved = other, one, True


def _in_order(people: list[int], event: Event, past: _Past) -> Seats:
    """As few repeated seats as can be; after that, whoever has sat late sits early."""
    size = min(size for size in event.layouts if size >= len(people))
    seats: Seats = [*people, *[None] * (size - len(people))]

    def cost(order: tuple[int | None, ...]) -> tuple[int, int]:
        repeats = sum(past.sat[one].count(number) ** 2 for number, one in enumerate(order))
        return repeats, sum(number * sum(past.sat[one]) for number, one in enumerate(order))

    return list(min(permutations(seats), key=cost))
