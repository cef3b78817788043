import pickle
import subprocess
import sys

import numpy
import pytest

import gemtable
from gemtable import BadSetup


def test_the_games_are_listed(monkeypatch):
    monkeypatch.setattr("gemtable.games._added", {})
    assert gemtable.games() == ("gemlok", "pyramid", "galactic", "hens")


@pytest.mark.parametrize(
    ("name", "keywords", "cause"),
    [
        ("gemlock", {}, "did you mean 'gemlok'"),
        ("gemlok", {"players": 5}, "for 2 to 4 players, not 5"),
        ("gemlok", {"miror": True}, "did you mean 'mirror'"),
        ("gemlok", {"mirror": "perhaps"}, "option mirror: must be true or false"),
        ("gemlok", {"teams": True}, "option teams needs 4 players"),
        ("gemlok", {"players": 4, "partner_locks": True}, "needs option teams"),
        ("pyramid", {"special": (2,)}, "from 0 to 1, not '2'"),
        ("pyramid", {"reset": "cubes"}, "did you mean 'cube'"),
    ],
)
def test_a_bad_set_up_names_its_cause(name, keywords, cause):
    with pytest.raises(BadSetup, match=cause):
        gemtable.load(name, **keywords)


@pytest.mark.parametrize("typed", [(2, 0), [0, 2], {0, 2}, "0,2", "(0, 2)", " 2 ; 0 "])
def test_options_read_alike_however_they_are_given(typed):
    assert gemtable.load("Pyramid", players=3, special=typed).options["special"] == [0, 2]


def test_a_missing_edition_is_named(tmp_path):
    with pytest.raises(gemtable.BadFile, match=r"mine\.toml: cannot be read"):
        gemtable.load("gemlok", edition=tmp_path / "mine.toml")


def test_numpy_integers_are_actors_and_actions():
    state = gemtable.load("gemlok").start()
    action = numpy.int64(state.parse(0, "place c1"))
    state.apply(numpy.int8(0), action)
    assert action not in state.legal(numpy.int64(0))


def test_errors_cross_process_borders_whole():
    with pytest.raises(BadSetup) as caught:
        gemtable.load("gemlok", players=1)
    assert str(pickle.loads(pickle.dumps(caught.value))) == "Gemlok is for 2 to 4 players, not 1"


def test_playing_loads_no_web_chart_or_research_library():
    program = (
        "import sys, gemtable\n"
        "for name in gemtable.games(): gemtable.load(name).playouts(1)\n"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    heavy = {"fastapi", "pydantic", "sqlalchemy", "matplotlib", "numpy", "typer", "rich", "pyspiel"}
    assert "gemtable" in loaded
    assert not loaded & heavy
