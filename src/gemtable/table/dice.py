# mypyc: compile
"""Dice that nobody can foresee and anybody can check once the seed is shown."""

from gemtable.table.encoding import digest


def draw(seed: str, number: int, odds: list[tuple[int, int]]) -> int:
    """The table's draw with that number, counted from 0, among `(outcome, weight)` pairs."""
    ticket = int(digest(f"{seed}:{number}"), 16) % sum([weight for _, weight in odds])
    for outcome, weight in odds:
        ticket -= weight
        if ticket < 0:
            return outcome
    raise AssertionError("a ticket below the total always falls on an outcome")
