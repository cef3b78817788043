"""Gem Hens: roll against the clock, then walk, push and scratch for the gems of a jewelled egg."""

from gemtable.core.options import Option
from gemtable.core.spec import GameSpec, Race

SPEC = GameSpec(
    name="hens",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(
        Option("power_chickens", "flag", False),
        Option("fights", "flag", False),
        Option("rerolls", "number", 3, limits=(0, 1000)),
        Option("stacked", "flag", False),
        Option("pink_penalty", "choice", choices=("complete", "incomplete")),
        Option("incomplete", "choice", choices=("zero", "unused")),
    ),
    race=Race(20, "reroll", 0.7, "rerolls", "stop"),
)
