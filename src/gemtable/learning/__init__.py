"""`expert` learns an edition by self-play."""

from gemtable.learning.training import Result, train

__all__ = ["Result", "train"]
