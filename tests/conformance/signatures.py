"""Seeded games of every bot level. They pin the bots' play, so a speed-up shows as no change.

After a deliberate change to a game's bots, record its signatures anew with
`python -m tests.conformance.signatures GAME`. This module needs no test library, so that any build
of the engine can run it.
"""

import hashlib
import sys
from pathlib import Path

import gemtable
from gemtable.core.rng import Rng

FOLDER = Path(__file__).parent / "transcripts"
EFFORT = {"gemlok": 0.08, "pyramid": 0.02, "galactic": 0.05, "hens": 0.05}
"""Enough for `strong` to part from `normal`."""
DECISIONS = 240
TABLES = {
    "gemlok": [(2, {}), (4, {"teams": True})],
    "pyramid": [(2, {}), (4, {})],
    "galactic": [(1, {}), (2, {})],
    "hens": [(2, {}), (3, {"power_chickens": True, "fights": True})],
}


def signature(game, level):
    """A digest of the first decisions of a game among bots of one level, and the scores by then."""
    state, luck, decisions = game.start(), Rng(2026), []
    effort = EFFORT[game.spec.name]
    bots = [gemtable.bot(level, seed=seat + 1, effort=effort) for seat in range(game.players)]
    while state.actors() and len(decisions) < DECISIONS:
        actor = min(state.actors())
        if actor == gemtable.CHANCE:
            action = luck.pick(sorted(state.odds()))
        else:
            action = bots[actor].choose(state, actor)
            decisions.append(f"{actor} {state.text(actor, action)}")
        state.apply(actor, action)
    digest = hashlib.sha256("\n".join(decisions).encode()).hexdigest()[:16]
    return f"{digest} {level:<6} {len(decisions)} decisions, scores {state.scores()}"


def signatures(name):
    games = [gemtable.load(name, players, **options) for players, options in TABLES[name]]
    return "".join(f"{signature(game, level)}\n" for game in games for level in gemtable.LEVELS)


def path_of(name):
    return FOLDER / f"{name}-bots.txt"


if __name__ == "__main__":
    for name in sys.argv[1:]:
        path_of(name).write_text(signatures(name), encoding="utf-8")
