"""Compiled code checks less than Python does, so it is tried at the limits of every edition."""

import copy
import os
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable
from gemtable.games import BUILT_IN, find
from tests.conftest import SOURCE
from tests.limits.editions import MAKERS, MOST, table

ROOT = Path(__file__).parents[2]
HAS_GC_HEADER = 1 << 14

compiled_only = pytest.mark.skipif(not gemtable.COMPILED, reason="the engine is not compiled")
every_game = pytest.mark.parametrize("name", BUILT_IN)


def played(name, decisions, seeds, **variables):
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.limits.play", name]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, [ROOT, SOURCE])), **variables}
    arguments = map(str, [decisions, *seeds])
    ran = subprocess.run([*command, *arguments], env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout.splitlines()


def assert_builds_agree(name, decisions, seeds):
    compiled = played(name, decisions, seeds, PYTHONMALLOC="debug")
    assert len(compiled) == len(seeds)
    assert compiled == played(name, decisions, seeds, GEMTABLE_PURE="1")


@compiled_only
@every_game
def test_games_at_the_limits_are_the_same_compiled_or_not(name):
    assert_builds_agree(name, 0, range(4))


@compiled_only
@every_game
def test_bots_at_the_limits_keep_to_their_memory(name):
    assert len(played(name, 2, range(4), PYTHONMALLOC="debug")) == 4


@pytest.mark.slow
@compiled_only
@every_game
def test_games_and_bots_are_the_same_on_many_editions(name):
    assert_builds_agree(name, 1, range(8))
    assert len(played(name, 4, range(8, 30), PYTHONMALLOC="debug")) == 22


def numbers_in(data, path=()):
    """The paths of an edition's numbers. Of a list, only the first item is looked into."""
    if isinstance(data, int):
        yield path
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data[:1]):
            yield from numbers_in(value, (*path, key))


@every_game
def test_the_largest_edition_has_no_number_that_could_be_larger(name):
    edition = table(name, MOST)["edition"]
    paths = list(numbers_in(edition))
    assert len(paths) > 10
    for *within, last in paths:
        holder = larger = copy.deepcopy(edition)
        for key in within:
            holder = holder[key]
        holder[last] += 1
        with pytest.raises(gemtable.BadFile):
            find(name).read_edition(larger)


def test_every_game_is_tried():
    assert set(MAKERS) == set(BUILT_IN)


@compiled_only
@every_game
def test_every_compiled_class_can_be_freed_however_deep_it_lies(name):
    """mypyc's `acyclic` drops the GC header, which freeing an object 50 deep then writes to."""
    find(name).part("strategy").strategy(gemtable.load(name))
    ours = [kind for kind in object.__subclasses__() if kind.__module__.startswith("gemtable.")]
    assert any(f".{name}.bot." in kind.__module__ for kind in ours)
    assert [kind for kind in ours if not kind.__flags__ & HAS_GC_HEADER] == []
