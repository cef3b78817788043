"""Gem Hens: roll against the clock, then walk, push and scratch for the gems of a jewelled egg."""

from gemtable.core.options import Option, house_rule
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
        Option("stacked", "flag", False, ruling=1),
        house_rule(6, "whole_hand"),
        house_rule(9, "push_in_step"),
        Option("pink_penalty", "choice", choices=("complete", "incomplete"), ruling=14),
        Option("incomplete", "choice", choices=("zero", "unused"), ruling=14),
    ),
    race=Race(20, "reroll", 0.7, "rerolls", "stop"),
)
