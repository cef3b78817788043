"""Many games: bots against bots, their statistics, and balance reports."""

from gemtable.lab.arena import Entrant, Match
from gemtable.lab.simulation import Standing, Summary, simulate
from gemtable.lab.stats import Estimate

__all__ = ["Entrant", "Estimate", "Match", "Standing", "Summary", "simulate"]
