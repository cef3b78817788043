"""A quick balance report of an editor's draft beside its original. It runs in a worker process."""

import time
from collections.abc import Callable
from dataclasses import replace

from gemtable.core.study import study_for
from gemtable.core.text import Json
from gemtable.games import find

SECONDS = 15.0
MOST_GAMES = 200


def compared(
    game: str, draft: Json, original: Json | None, progress: Callable[[float], None]
) -> Json:
    """With as many games as fit the time, going by how long one of each experiment takes."""
    # Here, since the server imports this module only to name the function.
    from gemtable.lab import balance
    from gemtable.lab.experiment import VERSUS
    from gemtable.lab.figures import FEWEST_GROUPS

    spec = find(game)
    players = next(count for count in study_for(spec.build()).players if count in spec.players)
    before, after = ([spec.build(players, edition)] for edition in (original, draft))
    plan = balance.Plan(
        before, ladder=(), games=1, name="Original", others=[balance.Arm("Draft", after)]
    )
    began = time.monotonic()
    balance.run(plan)
    fitting = int(SECONDS / (time.monotonic() - began))
    plan = replace(plan, games=max(FEWEST_GROUPS, min(fitting, MOST_GAMES)))
    total = plan.total_games()
    report = balance.run(plan, progress=lambda done: progress(done / total))
    changes = [chart for title, charts in report.sections if title == VERSUS for chart in charts]
    return {
        "games": total,
        "findings": [{"text": one.text, "warns": one.warns} for one in report.standing_out()],
        "figures": [
            {
                "label": chart.title.removeprefix("Change in ").replace(
                    "by seat", f"of {one.label}"
                ),
                "values": [chart.number(estimate.value) for _, estimate in one.beside],
                "changed": one in chart.standing_out(),
            }
            for chart in changes
            for one in chart.figures
        ],
        "html": report.html(),
    }
