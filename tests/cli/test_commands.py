import json

import pytest

import gemtable
from gemtable.games import BUILT_IN
from tests.effort import slow_but

# Each line that a prompt gets takes the first legal action.
FIRST_EVERY_TIME = "1\n" * 3000


def test_the_version_says_whether_the_rules_are_compiled(gemtable_command):
    assert "(uncompiled: " in gemtable_command("--version", GEMTABLE_PURE="1").stdout
    assert ("(compiled)" in gemtable_command("--version").stdout) == gemtable.COMPILED


@pytest.mark.parametrize("game", slow_but("hens", [*BUILT_IN, "magpie"]))
def test_a_terminal_game_leaves_a_record_that_replays(gemtable_command, game):
    arguments = ("play", game, "--bots", "easy", "--seed", 1, "--record", "game.json")
    played = gemtable_command(*arguments, typed=f"help\nlist\n{FIRST_EVERY_TIME}")
    assert played.returncode == 0, played.stderr
    result = json.loads(gemtable_command("replay", "game.json", "--json").stdout)
    assert result["finished"]
    assert all(f": {score}" in played.stdout[-800:] for score in result["scores"])
    assert gemtable_command("replay", "game.json").stdout[-100:] == played.stdout[-100:]


def test_the_terminal_explains_refusals_gives_hints_and_takes_back(gemtable_command, tmp_path):
    typed = "place c1\nplace z9\nplace d1\nundo\nhint\nPlace  E1\nquit\n"
    played = gemtable_command("play", "gemlok", "--record", "game.json", typed=typed)
    assert "Seat 0, Blue: you\n  Seat 1, Yellow: a bot\n" in played.stdout
    assert "'z9' is not a square" in played.stdout
    assert "(wins " in played.stdout
    events = json.loads((tmp_path / "game.json").read_text())["events"]
    assert events == [[0, "place c1"], [0, "place e1"]]


def test_a_name_keeps_its_spelling_at_the_start_of_a_line(gemtable_command, tmp_path):
    events = [(0, f"place {column}1") for column in "abcdefgh"]
    record = gemtable.Record(gemtable.load("gemlok"), events, names=["de Vries", "Bo"])
    (tmp_path / "game.json").write_text(record.dumps())
    assert gemtable_command("replay", "game.json").stdout.startswith("de Vries sets up on a1")


def test_a_roll_cannot_be_taken_back(gemtable_command):
    played = gemtable_command("play", "magpie", "--bots", "me,me", typed="roll\nundo\n")
    assert "nothing that you can take back" in played.stdout


def test_ctrl_c_leaves_a_game_and_names_its_record(gemtable_command, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Slow:\n    def choose(self, state, seat):\n        raise KeyboardInterrupt\n"
    )
    arguments = ("play", "gemlok", "--bots", "mine:Slow", "--record", "game.json")
    played = gemtable_command(*arguments, typed=FIRST_EVERY_TIME)
    assert played.stdout.endswith("You left the game. Its record is in game.json.\n")
    assert played.stderr == ""
    assert len(gemtable.read_record(tmp_path / "game.json").events) == 8


def test_ctrl_c_while_the_commands_load_ends_in_one_line(gemtable_command, tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt\n")
    ended = gemtable_command("--version")
    assert (ended.returncode, ended.stderr) == (130, "\ngemtable: stopped\n")


def test_a_users_bot_takes_a_seat(gemtable_command, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Last:\n    def choose(self, state, seat):\n        return state.legal(seat)[-1]\n"
        "class Wrong:\n    def choose(self, state, seat):\n        return 99\n"
    )
    assert (
        "Blue: home"
        in gemtable_command(
            "play", "magpie", "--bots", "mine:Last", "--seed", 1, typed=FIRST_EVERY_TIME
        ).stdout
    )
    wrong = gemtable_command("play", "magpie", "--bots", "mine:Wrong,me")
    assert (wrong.returncode, wrong.stderr) == (
        2,
        "gemtable: the bot mine:Wrong chose action 99, but the game has no action 99\n",
    )


@pytest.mark.parametrize("game", BUILT_IN)
def test_an_exported_edition_is_valid_and_plays_as_the_built_in_one(
    gemtable_command, tmp_path, game
):
    path = tmp_path / "mine.toml"
    path.write_text(gemtable_command("edition", "export", game).stdout, encoding="utf-8")
    assert "a valid edition" in gemtable_command("edition", "check", path).stdout
    assert gemtable.load(game, edition=path).edition == gemtable.load(game).edition


def test_a_review_is_printed_as_text_and_as_json(gemtable_command):
    gemtable_command("play", "magpie", "--seed", 2, "--record", "game.json", typed=FIRST_EVERY_TIME)
    assert "Winning chances" in gemtable_command("review", "game.json").stdout
    found = json.loads(gemtable_command("review", "game.json", "--json").stdout)
    assert found["curve"][0]["values"] == [0.5, 0.5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "'chess' is not known"),
        (["play", "gemlok", "--bots", "exprt"], "did you mean 'expert'"),
        (["play", "gemlok", "--bots", "no_such:Bot"], "cannot be loaded"),
        (["play", "gemlok", "--option", "mirror=7"], "must be true or false"),
        (["play", "gemlok", "--players", "9"], "2 to 4 players, not 9"),
        (["play", "gemlok", "--players", "0"], "2 to 4 players, not 0"),
        (["play", "gemlok", "--record", "no/folder.json"], "No such file"),
        (["replay", "absent.json"], "absent.json: cannot be read"),
        (["edition", "check", "."], "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(gemtable_command, arguments, cause):
    ended = gemtable_command(*arguments)
    assert ended.returncode == 2
    assert cause in ended.stderr
    assert len(ended.stderr.splitlines()) == 1
