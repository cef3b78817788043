"""Bots of five levels for any game, and the coach's hints and reviews."""

from gemtable.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
