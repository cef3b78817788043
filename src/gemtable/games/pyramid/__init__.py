"""GemBlo Pyramid: push your luck at a bag of cubes, and stack them in pyramids of few colours."""

from gemtable.core.options import Option
from gemtable.core.spec import GameSpec

SPEC = GameSpec(
    name="pyramid",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(
        Option("special", "seats"),
        Option("catch_up", "flag", True),
        Option("reset", "choice", choices=("hand", "cube")),
    ),
    first_seat_opens=True,
    one_view=True,
)
