"""Any game as a PettingZoo or Gymnasium environment or an OpenSpiel game. Each needs its extra."""

import importlib
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """An adapter is loaded when it is first named, and says which extra it lacks."""
    if name not in ("pettingzoo", "gymnasium", "openspiel"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return importlib.import_module(f"{__name__}.{name}")
    except ModuleNotFoundError as error:
        error.add_note(f"Install gemtable[{name}].")
        raise
