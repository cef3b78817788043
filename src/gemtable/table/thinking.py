"""What bots and the coach do in a worker process."""

from functools import lru_cache

from gemtable.bots import Bot, bot
from gemtable.core.contract import State
from gemtable.core.rng import derive_seed
from gemtable.core.text import Json
from gemtable.table import advice


def choose(name: str, state: State, seat: int, seed: int, version: int, seconds: float) -> str:
    """The text of a bot's action."""
    if ":" in name:
        player = _guest(name, seed)
    else:
        player = bot(name, derive_seed(seed, version), seconds=seconds)
    return state.text(seat, player.choose(state, seat))


def advise(state: State, seat: int) -> list[Json]:
    return advice.hinted(state, seat)


@lru_cache(maxsize=32)
def _guest(name: str, seed: int) -> Bot:
    """A user's bot may be slow to make, so each worker keeps it for its seat."""
    return bot(name, seed)
