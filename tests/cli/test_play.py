"""A game in the terminal: its file, and how it reads."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import gemtable
from gemtable.cli.app import app
from gemtable.cli.saved_game import SavedGame
from gemtable.core.errors import BadSetup
from gemtable.games.galactic.rules.constants import label
from tests.conformance.tables import finished
from tests.conftest import SOURCE
from tests.systems import posix_only

KEPT = ("--record", "game.json")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs `gemtable play` in this process, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, typed=""):
        words = ["play", *map(str, arguments)]
        return CliRunner().invoke(app, words, input=typed, catch_exceptions=False).stdout

    return run


def events(file="game.json"):
    return gemtable.read_record(file).events


@pytest.mark.parametrize("game", ["gemlok", "pyramid", "galactic", "hens"])
def test_a_game_goes_on_from_its_file_with_the_same_dice(play, game):
    both = ("--bots", "me,me", "--seed", 4)
    play(game, *both, "--record", "whole.json", typed="1\n" * 25)
    play(game, *both, *KEPT, typed="1\n" * 11)
    assert "Going on with the game in game.json" in play(game, "--seed", 4, *KEPT, typed="1\n" * 14)
    assert events() == events("whole.json")


def test_the_bots_and_options_come_back_with_the_game(play):
    play("gemlok", "--bots", "easy,me,random", "--option", "mirror", *KEPT, typed="1\n")
    before = events()
    assert re.search(r"Seat 1, \w+: you", play("Gemlok", *KEPT, typed="1\n"))
    record = gemtable.read_record("game.json")
    assert (record.events[:-1], record.meta["bots"]) == (before, ["easy", None, "random"])
    assert record.game.options["mirror"]


UNFINISHED = gemtable.Record(gemtable.load("gemlok"), [(0, "place c1")])
PLANTED = gemtable.Record(UNFINISHED.game, UNFINISHED.events, meta={"bots": [None, "os:abort"]})


@pytest.mark.parametrize(
    ("contents", "arguments", "cause"),
    [
        (finished(UNFINISHED.game, 1)[0].dumps(), ["gemlok"], "holds a finished game"),
        (UNFINISHED.dumps(), ["hens"], "'gemtable play gemlok --record game.json'"),
        (UNFINISHED.dumps(), ["gemlok", "--players", 3], "does not go with this --players"),
        (UNFINISHED.dumps(), ["gemlok", "--option", "mirror"], "does not go with this --option"),
        (UNFINISHED.dumps(), ["gemlok", "--bots", "a,b,c"], "--bots names 3 seats"),
        (UNFINISHED.dumps()[:-9], ["gemlok"], "The file is left as it is"),
        (PLANTED.dumps(), ["gemlok"], "name the seats again with --bots"),
        ("Shopping: eggs", ["gemlok"], "The file is left as it is"),
    ],
    ids=["finished", "game", "players", "option", "bots", "cut", "planted", "notes"],
)
def test_no_other_file_is_written_over(play, tmp_path, contents, arguments, cause):
    (tmp_path / "game.json").write_text(contents)
    with pytest.raises(BadSetup, match=cause):
        play(*arguments, *KEPT, typed="1\n")
    assert (tmp_path / "game.json").read_text() == contents


def test_a_second_terminal_does_not_write_over_the_first(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    first, second = SavedGame(path), SavedGame(path)
    first.save(UNFINISHED)
    with pytest.raises(BadSetup, match="another terminal"):
        second.save(gemtable.Record(UNFINISHED.game))
    assert (events(path), os.listdir(tmp_path)) == (UNFINISHED.events, ["game.json"])


def test_a_move_that_is_taken_back_leaves_the_file(play):
    play("gemlok", *KEPT, typed="place c1\nplace d1\nundo\n")
    assert events() == [(0, "place c1")]


@posix_only
def test_a_link_stays_a_link_and_a_device_a_device(play, tmp_path):
    (tmp_path / "game.json").symlink_to("elsewhere.json")
    play("gemlok", *KEPT, typed="place c1\n")
    assert events("elsewhere.json") == [(0, "place c1")]
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    play("gemlok", "--record", "pipe", typed="place c1\n")
    assert json.loads(os.read(reader, 60_000))["events"] == [[0, "place c1"]]
    os.close(reader)


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_closed_terminal_loses_no_move(tmp_path, name):
    command = [sys.executable, "-u", "-m", "gemtable", "play", "gemlok", *KEPT]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = {**os.environ, "PYTHONPATH": str(SOURCE)}
    with subprocess.Popen(command, cwd=tmp_path, env=env, **pipes) as game:
        game.stdin.write("place c1\nplace d1\n")
        game.stdin.flush()
        assert any("Set 6 pawns" in line for line in game.stdout)
        game.send_signal(getattr(signal, name))
        game.wait()
    assert events(tmp_path / "game.json") == [(0, "place c1"), (0, "place d1")]


@pytest.mark.parametrize("game", ["gemlok", "pyramid", "galactic", "hens"])
def test_boards_name_seats_as_the_prompts_do(play, game):
    _, screen = play(game, "--seed", 1, typed="1\n" * 12).split("\n\n", 1)
    assert not re.search(r"[Ss]eat \d", screen)
    own = re.search(r"^(\w+)> ", screen, re.MULTILINE)[1]
    assert re.search(rf"^(round \d+: )?{own}(:| on| \(@0\)| \d)", screen, re.I | re.M)


def test_hints_and_lists_break_between_words(play, monkeypatch):
    wide = play("pyramid", "--seed", 1, typed="1\nhint\n").rpartition("> hint\n")[2]
    monkeypatch.setenv("COLUMNS", "40")
    narrow = play("pyramid", "--seed", 1, typed="1\nhint\n").rpartition("> hint\n")[2]
    assert "(wins " in narrow
    assert narrow.split() == wide.split()
    assert max(map(len, narrow.splitlines())) < 40 < max(map(len, wide.splitlines()))


def test_galactics_choices_say_what_they_collect_and_can_be_searched_by_it(play):
    screen = play("galactic", "--players", 1, "--seed", 1, *KEPT, typed="1\nlist collects\n")
    state = gemtable.read_record("game.json").replay()
    listed = " ".join(screen.rpartition("> list collects\n")[2].split())
    choices = re.findall(r"\[\d+\] (dig [^(\[]*) \(collects ([^;)]*)", listed)
    assert len(choices) == listed.count("[") > 0
    for text, named in choices:
        found = state.preview(0, state.parse(0, text))["collects"]
        assert set(re.findall(r"[A-Z][A-Za-z ]+", named)) == {
            label(each).render() for each in found
        }
