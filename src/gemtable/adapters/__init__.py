"""Any game as a batch of arrays, a PettingZoo or Gymnasium environment, or an OpenSpiel game."""

import importlib
from types import ModuleType

_LIBRARIES = {
    "batch": "numpy",
    "pettingzoo": "pettingzoo",
    "gymnasium": "gymnasium",
    "vector": "gymnasium",
    "sb3": "stable-baselines3",
    "openspiel": "open_spiel",
}


def __getattr__(name: str) -> ModuleType:
    """An adapter is loaded when it is first named, and says which library it lacks."""
    if name not in _LIBRARIES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return importlib.import_module(f"{__name__}.{name}")
    except ModuleNotFoundError as error:
        error.add_note(f"Run: pip install {_LIBRARIES[name]}")
        raise
