"""A mine as plain values, for pickles."""

from typing import Any, TypeAlias

from gemtable.games.galactic.rules.state import Dig, Mine
from gemtable.games.galactic.rules.tables import Asteroid

Saved: TypeAlias = tuple[list[tuple[int, int, int, bool]], list[Any]]

_FIELDS = (
    *("dug", "reach", "rounds_done", "phase", "flying", "pattern", "left", "pending", "counts"),
    *("haul", "cleared", "complete", "numbers", "numbered", "multiplier", "may_buy", "bought"),
    *("spent", "lost"),
)


def save_mine(mine: Mine) -> Saved:
    digs = [(dig.spot.action, dig.round, dig.reward, dig.flown) for dig in mine.digs()]
    return digs, [getattr(mine, field) for field in _FIELDS]


def restore_mine(asteroid: Asteroid, saved: Saved) -> Mine:
    digs, values = saved
    mine = Mine(asteroid)
    for action, round_number, reward, flown in digs:
        spot = asteroid.spots[action]
        assert spot is not None
        mine.last = Dig(mine.last, spot, round_number, reward, flown)
    for field, value in zip(_FIELDS, values, strict=True):
        setattr(mine, field, value)
    return mine
