"""The rules alone: what may be done, what it does, and what it scores."""

from gemtable import _moves

_moves.keep_names(__name__)
