"""Seeded games in readable form. They pin each game's behaviour, so a speed-up shows as no change.

After a deliberate change to a game's rules or built-in edition, record its transcript anew with
`python -m tests.conformance.transcripts GAME` (with `examples` on PYTHONPATH) and read the diff.
"""

import hashlib
import sys
from pathlib import Path

from tests.conformance.tables import house_settings, settings, spec_named, walk

FOLDER = Path(__file__).parent / "transcripts"


def lines(game):
    state = game.start()
    for _, actor, action in walk(game, 2026, state):
        yield f"{actor:>2} {state.text(actor, action)}  (of {len(state.legal(actor))})"
    yield f"scores {state.scores()}, winners {state.winners()}"


def transcript(spec, tables=settings):
    """A signature for each table, and then the whole game at the first."""
    games = [spec.build(count, None, options) for count, options in tables(spec)]
    played = ["\n".join(lines(game)) for game in games]
    signatures = [
        f"{hashlib.sha256(text.encode()).hexdigest()[:16]} {game!r}"
        for game, text in zip(games, played, strict=True)
    ]
    return "\n".join([*signatures, "", *played[: tables is settings], ""])


def transcripts(spec):
    """By file: one for the tables of `settings`, and one of signatures for the other house rules."""
    yield FOLDER / f"{spec.name}.txt", transcript(spec)
    if any(house_settings(spec)):
        yield FOLDER / f"{spec.name}-house.txt", transcript(spec, house_settings)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for path, text in transcripts(spec_named(name)):
            path.write_text(text, encoding="utf-8")
