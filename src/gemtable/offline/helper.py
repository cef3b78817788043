"""A helper: a worker that makes the calls which `Helpers` sends it, one at a time."""

import gc
import importlib
import pickle
import pkgutil
from collections.abc import Callable

from gemtable.games import find, names
from gemtable.offline.browser import Bytes
from gemtable.server import jobs
from gemtable.table.live import worker

_USUAL = ("gemtable.table.live.thinking", "gemtable.paper.requests")
_PARTS = ("phrases", "strategy", "picture", "paper", "tally")


def prepare() -> None:
    """Do now what every first call would, so that the image of this memory holds it."""
    found = pkgutil.iter_modules(jobs.__path__, f"{jobs.__name__}.")
    for module in (*_USUAL, *(one.name for one in found)):
        importlib.import_module(module)
    for spec in map(find, names()):
        spec.build().start().view(None)
        spec.is_built_in(spec.read_edition())
        for part in _PARTS:
            spec.part(part)
    settle()


def settle() -> None:
    """What is here now stays for good, and the collector need not look at it again."""
    gc.collect()
    gc.freeze()


def answer(call: Bytes, send: Callable[[bytes], None]) -> None:
    worker.answer(call.to_bytes(), lambda kind, value: send(pickle.dumps((kind, value))))
