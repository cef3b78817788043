"""Magpie: a tiny push-your-luck game in plain Python, outside the gemtable package."""

from gemtable.core.options import Option
from gemtable.core.spec import GameSpec

SPEC = GameSpec(
    name="magpie",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(Option("turns", "number", 4, limits=(1, 20)),),
)
