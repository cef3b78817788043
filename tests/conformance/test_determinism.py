"""One seed gives one game: from release to release, and in any process, compiled or not."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable
from tests.conformance import signatures
from tests.conformance.tables import every_spec, fullest, walk
from tests.conformance.transcripts import transcripts
from tests.conftest import EXAMPLES, SOURCE

ROOT = Path(__file__).parents[2]


def fingerprint(spec):
    """Playouts, and bots' choices along a random game."""
    game = fullest(spec)
    bots = [gemtable.bot(level, seed=3, effort=0.002) for level in gemtable.LEVELS]
    choices = [
        bots[step // 9 % len(bots)].choose(state, actor)
        for step, (state, actor, _) in enumerate(walk(game, 4))
        if step % 9 == 0 and actor != gemtable.CHANCE
    ]
    return repr([[game.playouts(3, seed=seed) for seed in (1, 2)], choices[:20]])


@every_spec
def test_seeded_games_follow_their_transcript(spec):
    for path, text in transcripts(spec):
        assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", signatures.TABLES)
def test_every_level_plays_to_its_signature(name):
    assert signatures.signatures(name) == signatures.path_of(name).read_text(encoding="utf-8")


@every_spec
def test_an_uncompiled_process_plays_the_same_games(spec):
    program = (
        "import gemtable; assert not gemtable.COMPILED\n"
        "from tests.conformance.tables import spec_named\n"
        "from tests.conformance.test_determinism import fingerprint\n"
        f"print(fingerprint(spec_named({spec.name!r})))"
    )
    paths = os.pathsep.join(map(str, [ROOT, EXAMPLES, SOURCE]))
    env = {**os.environ, "GEMTABLE_PURE": "1", "PYTHONHASHSEED": "7", "PYTHONPATH": paths}
    other = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
    assert other.stdout.strip() == fingerprint(spec), other.stderr
