"""Seeded games in readable form. They pin each game's behaviour, so a speed-up shows as no change.

After a deliberate change to a game's rules or built-in edition, record its transcript anew with
`python -m tests.conformance.transcripts GAME` (with `examples` on PYTHONPATH) and read the diff.
"""

import hashlib
import sys
from pathlib import Path

from tests.conformance.tables import settings, spec_named, walk

FOLDER = Path(__file__).parent / "transcripts"


def lines(game):
    state = game.start()
    for _, actor, action in walk(game, 2026, state):
        yield f"{actor:>2} {state.text(actor, action)}  (of {len(state.legal(actor))})"
    yield f"scores {state.scores()}, winners {state.winners()}"


def transcript(spec):
    """A signature for each table, and then the whole game at the first."""
    games = [spec.build(count, None, options) for count, options in settings(spec)]
    played = ["\n".join(lines(game)) for game in games]
    signatures = [
        f"{hashlib.sha256(text.encode()).hexdigest()[:16]} {game!r}"
        for game, text in zip(games, played, strict=True)
    ]
    return "\n".join([*signatures, "", played[0], ""])


if __name__ == "__main__":
    for name in sys.argv[1:]:
        (FOLDER / f"{name}.txt").write_text(transcript(spec_named(name)), encoding="utf-8")
