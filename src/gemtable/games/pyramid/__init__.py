"""GemBlo Pyramid: push your luck at a bag of cubes, and stack them in pyramids of few colours."""

from gemtable.core.options import Option, house_rule
from gemtable.core.spec import GameSpec

USUAL_TARGET = 60

SPEC = GameSpec(
    name="pyramid",
    package=__name__,
    rules=1,
    players=range(2, 5),
    options=(
        Option("special", "seats"),
        Option("catch_up", "flag", True),
        house_rule(11, "ending", "bag", "rounds", "target"),
        house_rule(11, "rounds", default=0, limits=(0, 99), needs="ending=rounds"),
        house_rule(11, "target", default=USUAL_TARGET, limits=(1, 999), needs="ending=target"),
        house_rule(2, "late_refill"),
        house_rule(2, "reshuffle"),
        house_rule(3, "no_stopping"),
        Option("reset", "choice", choices=("hand", "cube"), ruling=5),
        house_rule(6, "unnamed_clear"),
        house_rule(9, "best_pyramid"),
        house_rule(10, "keep_special", needs="catch_up"),
    ),
    first_seat_opens=True,
    one_view=True,
    suggested="even",
)
