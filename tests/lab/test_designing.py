"""A designer's loop: changes, sweeps, several arms, people's records, and tuning."""

import csv
import json
import tomllib

import pytest

import gemtable
from gemtable import BadFile, BadSetup
from gemtable.core.variations import changed, differences, merged, told
from gemtable.lab import simulate
from gemtable.lab.aims import read_aim
from gemtable.lab.balance import Plan
from gemtable.lab.tuning import Tuning, read_dial, tune
from gemtable.server.jobs import trial
from tests.lab.bench import TIMID, run, table

PYRAMID = gemtable.load("pyramid").edition
QUICK = ["--bot", TIMID, "--skill=", "--players=2", "--games=30"]


def lines(path, chart):
    with path.open(encoding="utf-8-sig") as file:
        return {n["table"]: float(n["value"]) for n in csv.DictReader(file) if n["chart"] == chart}


def test_changes_reach_numbers_lists_and_texts():
    made = changed(
        PYRAMID, ["Special Card.behind = 20", "score_card.pick[4]=5", "cards.deck:+12=+9"]
    )
    assert list(told(PYRAMID, made))[::3] == [
        'cards.deck[3]: "r2+12/bgy2" → "r2+9/bgy2"',
        'cards.deck[21]: "y2+12/rbg2" → "y2+9/rbg2"',
    ]
    assert list(told(PYRAMID, made))[4:] == [
        "score_card.pick[4]: 4 → 5",
        "special_card.behind: 30 → 20",
    ]
    assert merged(PYRAMID, differences(PYRAMID, made)) == made


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("behind", "PLACE=VALUE"),
        ("=3", "PLACE=VALUE"),
        ("..=3", "no place"),
        ("special_crd.behind=1", "special_card"),
        ("score_card.pick[0]=1", "count from 1"),
        ("score_card.pick[5]=1", "no place"),
        ("resets.each.more=1", "no place"),
        ("cards.deck:+99=+1", "holds the text"),
    ],
)
def test_a_change_that_cannot_be_made_names_the_cause(change, cause):
    with pytest.raises(BadSetup, match=cause):
        changed(PYRAMID, [change])


def test_a_file_may_hold_only_its_differences(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(
        'format = 1\ngame = "pyramid"\nbase = "standard"\n[special_card]\nbehind = 20\n'
    )
    expected = {**PYRAMID, "name": "", "special_card": {**PYRAMID["special_card"], "behind": 20}}
    assert gemtable.load("pyramid", edition=file).edition == expected
    file.write_text('format = 1\ngame = "pyramid"\nbase = "standart"\n')
    with pytest.raises(BadFile, match="standard"):
        gemtable.load("pyramid", edition=file)


def test_set_works_on_a_command_and_a_wrong_value_is_refused():
    words = ["simulate", "magpie", "--bots", TIMID, "--games=3", "--json"]
    summary = json.loads(run(*words, "--set", "die=[0, 7, 7, 7]").stdout)
    assert [round(seat["mean_score"] * 3) % 7 for seat in summary["seats"]] == [0, 0]
    assert "dye=3" in run(*words, "--set", "dye=3", status=2).stderr
    assert "--set" in run(*words, "--set", "die[2]=3", "--set", "die[2]=4", status=2).stderr


def test_a_sweep_draws_curves_from_paired_dice(tmp_path):
    sweep = ["--set", "die=[0, 1]", "--sweep", "die[2]=1,2,4"]
    run("lab", "magpie", *QUICK, *sweep, "-o", tmp_path / "r.html")
    one, two, four = lines(tmp_path / "r.csv", "Score").values()
    assert (two, four) == pytest.approx((2 * one, 4 * one), abs=1e-5)
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert page.index("die[2]: 1 → 4") < page.index('id="findings"') < page.index('class="band"')


def test_every_repeated_versus_flag_makes_an_arm_that_every_section_covers(tmp_path):
    for name, gems in (("change", 1), ("rich", 9)):
        (tmp_path / f"{name}.json").write_text(
            json.dumps({"format": 1, "game": "magpie", "die": [0, gems]})
        )
    editions = [f"--versus-edition={tmp_path / name}.json" for name in ("change", "rich")]
    options = ["--versus-option=turns=1", "--versus-option=turns=2"]
    run("lab", "magpie", *QUICK, *editions, *options, "-o", tmp_path / "r.html")
    scores = lines(tmp_path / "r.csv", "Score")
    assert list(scores) == ["", *(f"{e}, turns={n}" for e in ("change", "rich") for n in (1, 2))]
    assert scores["rich, turns=2"] == pytest.approx(9 * scores["change, turns=2"], abs=1e-4)
    assert len(lines(tmp_path / "r.csv", "Wins by seat")) == 5


def test_a_folder_of_records_is_studied_in_place_of_bots(tmp_path):
    summary = simulate(table(), [TIMID], 12, records=tmp_path / "games")
    (tmp_path / "games" / "begun.json").write_text(gemtable.Record(table()).dumps())
    words = ["lab", "magpie", "--from", tmp_path / "games", "-o", tmp_path / "r.html"]
    run(*words)
    mean = sum(seat.score.value for seat in summary.seats) / 2
    assert list(lines(tmp_path / "r.csv", "Score").values()) == pytest.approx([mean], abs=1e-5)
    assert "1 unfinished" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "--games has no effect" in run(*words, "--games=5", status=2).stderr


def test_tuning_finds_the_value_that_arithmetic_gives_and_writes_only_the_difference(tmp_path):
    # A timid magpie's four turns each bring the face's gems half the time: 7 gems make 14 points.
    wish = ["--set", "die=[0, 1]", "--vary", "die[2]=1..9", "--aim", "score=13.5..14.5"]
    done = run("tune", "magpie", "--bot", TIMID, *wish, "--trials=20", "-o", tmp_path / "b.toml")
    assert "On fresh dice" in done.stdout
    written = tomllib.loads((tmp_path / "b.toml").read_text())
    assert (written["base"], written["die"]) == ("standard", [0, 7])
    assert [path.name for path in tmp_path.iterdir()] == ["b.toml"]


def test_an_interrupted_tuning_goes_on_to_the_same_result_without_playing_again(tmp_path):
    plan = Plan([table()], bot=TIMID, ladder=(), games=10)
    tuning = Tuning(plan, [read_dial("die[2]=-1,1..9")], [read_aim(table(), "score=12")], trials=12)

    def interrupt(done):
        if done == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tune(tuning, journal=tmp_path / "kept", progress=interrupt)
    begun = (tmp_path / "kept").read_bytes()
    assert tune(tuning, journal=tmp_path / "kept", workers=2) == tune(tuning)
    kept = (tmp_path / "kept").read_bytes().splitlines()
    assert kept[: begun.count(b"\n")] == begun.splitlines()
    assert len({line.split(b'"')[1] for line in kept}) == len(kept)


@pytest.mark.parametrize(
    ("aim", "cause"), [("seets", "seats"), ("length=9..3", "LOW..HIGH"), ("score=x", "LOW..HIGH")]
)
def test_an_aim_that_cannot_be_read_names_the_cause(aim, cause):
    with pytest.raises(BadSetup, match=cause):
        read_aim(table(), aim)


def test_the_editors_quick_report_sets_a_draft_beside_its_original(monkeypatch):
    monkeypatch.setattr(trial, "SECONDS", 0)
    told = []
    found = trial.compared("pyramid", changed(PYRAMID, ["board.side=3"]), None, told.append)
    (length,) = (one for one in found["figures"] if one["label"] == "length")
    # Ten places hold far fewer hands than the bag's 80 cubes make.
    assert length["changed"]
    assert float(length["values"][1]) < 6 < float(length["values"][0])
    assert "board.side: 7 → 3" in found["html"]
    assert told[-1] == 1
