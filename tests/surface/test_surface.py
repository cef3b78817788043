"""A program written against a release keeps working: all that `pinned.json` lists is still there."""

import importlib
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import gemtable
from gemtable.games import BUILT_IN
from tests.surface import listing

PICKLES = Path(__file__).parents[1] / "frozen" / "pickles-1"


def takes_every_call(old, new):
    """Whether a function with the parameters `new` takes all calls of one with `old`."""

    def by_place(parameters):
        return [one for one in parameters if ":" not in one.partition("=")[0] and one[0] != "*"]

    def kept(before, now):
        before, now = before.replace(":", "", 1), now.replace(":", "", 1)
        return now == before or ("=" not in before and now.startswith(f"{before}="))

    places = by_place(old), by_place(new)
    in_order = len(places[1]) >= len(places[0]) and all(map(kept, *places))
    all_kept = all(any(kept(before, now) for now in new) for before in old)
    added = [now for now in new if not any(kept(before, now) for before in old)]
    return in_order and all_kept and all("=" in one or one[0] == "*" for one in added)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (["game", "seed=1", "quiet:=False"], True),
        (["game=None", "seed=1", "quiet=False", "more=2"], True),
        (["seed=1", "game", "quiet:=False"], False),
        (["game", "seed=2", "quiet:=False"], False),
        (["game", "seed", "quiet:=False"], False),
        (["game", "seed:=1", "quiet:=False"], False),
        (["game", "seed=1"], False),
        (["game", "seed=1", "quiet:=False", "more:"], False),
    ],
)
def test_which_changes_of_a_signature_count_as_breaks(new, fits):
    assert takes_every_call(["game", "seed=1", "quiet:=False"], new) == fits


def test_names_signatures_flags_and_routes_are_as_released():
    shown = subprocess.check_output([sys.executable, listing.__file__, "--show"])
    now = json.loads(shown)
    breaks = []
    for part, entries in listing.pinned().items():
        if part not in now:
            breaks.append(f"{part} is gone")
        for name, old in entries.items() if part in now else ():
            if name not in now[part]:
                breaks.append(f"{part}: {name} is gone")
            elif old is not None and not takes_every_call(old, now[part][name] or []):
                breaks.append(f"{part}: {name}{old} became {now[part][name]}")
    assert not breaks, "\n".join(breaks)


def test_old_paths_import_with_the_running_engine():
    missing = [
        f"{module}.{name}"
        for module, names in listing.pinned_modules().items()
        for name in names
        if not hasattr(importlib.import_module(module), name)
    ]
    assert missing == []


def test_an_old_path_gives_the_same_objects_and_no_others():
    from gemtable.table.hall import Hall

    from gemtable.games.hens import rules
    from gemtable.table.live import hall

    assert Hall is hall.Hall
    assert not hasattr(rules, "Hall")
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("gemtable.table.ballroom")


@pytest.mark.parametrize("name", BUILT_IN)
def test_released_pickles_load_and_play_on(name):
    loaded = pickle.loads((PICKLES / f"{name}.pickle").read_bytes())
    said = json.loads((PICKLES / "said.json").read_bytes())[name]
    for state, then in zip(loaded["states"], said, strict=True):
        assert state.scores() == then["scores"]
        assert [[actor, state.legal(actor)] for actor in state.actors()] == then["legal"]
        for seat in set(state.actors()) - {gemtable.CHANCE}:
            assert loaded["bot"].choose(state, seat) in state.legal(seat)
    assert json.loads(loaded["record"].dumps())["game"] == name
