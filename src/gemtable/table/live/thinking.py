"""What bots and the coach do in a worker process."""

from functools import lru_cache

from gemtable.bots import Bot, bot
from gemtable.bots.levels import LevelBot
from gemtable.core.contract import State
from gemtable.core.rng import derive_seed
from gemtable.core.text import Json
from gemtable.table import advice


def choose(name: str, state: State, seat: int, seed: int, version: int, seconds: float) -> str:
    """The text of a bot's action."""
    player = _seated(name, seed)
    if isinstance(player, LevelBot):
        player.prepare(derive_seed(seed, version), seconds)
    return state.text(seat, player.choose(state, seat))


def advise(state: State, seat: int) -> list[Json]:
    return advice.hinted(state, seat)


@lru_cache(maxsize=32)
def _seated(name: str, seed: int) -> Bot:
    """Each worker keeps a seat's bot: ours remember a turn's plan, and a user's may be slow to make."""
    return bot(name, seed)
