import json

import numpy as np
import pytest

import gemtable
from gemtable import BadSetup, IllegalAction, Record
from gemtable.adapters.observation import encoder
from gemtable.lab.dataset import Recipe, write_dataset
from magpie.game import HOME
from tests.lab.bench import TIMID, run, table

RECIPE = Recipe(table(turns=1), "normal", seed=1, shard=2)


def contents(folder):
    shards = [dict(np.load(path)) for path in sorted(folder.glob("shard-*.npz"))]
    return [{name: array.tobytes() for name, array in shard.items()} for shard in shards]


def test_analyse_gives_the_leads_that_the_bot_chooses_by():
    events = [(0, "roll"), (-1, "die 0"), *[(1, "roll"), (-1, "die 1")] * 11]
    state = Record(table(turns=1), events).replay()
    leads = gemtable.bot("expert", seed=1, effort=0.05).analyse(state, 1)
    assert [state.text(1, action) for action in leads] == ["home", "roll"]
    assert leads[state.parse(1, "home")] == 11
    with pytest.raises(IllegalAction, match="seat 0 has no action"):
        gemtable.bot("expert").analyse(state, 0)


@pytest.mark.parametrize("name", gemtable.games.BUILT_IN)
def test_a_shard_holds_each_decision_with_the_teachers_opinion(name, tmp_path):
    game = gemtable.load(name)
    written = write_dataset(Recipe(game, "normal", temperature=2), 1, tmp_path)
    shard = dict(np.load(*written.shards))
    rows = np.arange(written.decisions)
    assert shard["observation"].shape == (len(rows), encoder(game).size)
    assert shard["mask"].shape == shard["policy"].shape == (len(rows), game.actions)
    assert np.array_equal(shard["observation"][:, :2].argmax(axis=1), shard["seat"])
    assert np.allclose(shard["policy"].sum(axis=1), 1)
    assert not shard["policy"][~shard["mask"]].any()
    assert np.array_equal(shard["policy"][rows, shard["action"]], shard["policy"].max(axis=1))
    assert np.abs(shard["value"]).max() <= 1
    assert len(set(shard["outcome"] * (1 - 2 * shard["seat"]))) == 1
    row = np.bincount(shard["searched_row"]).argmax()
    weighed = shard["searched_row"] == row
    weights = np.exp((shard["searched_lead"][weighed] - shard["searched_lead"][weighed][0]) / 2)
    policy = shard["policy"][row, shard["searched_action"][weighed]]
    assert policy == pytest.approx(weights / weights.sum(), abs=1e-4)


def test_values_foretell_outcomes(tmp_path):
    shard = np.load(*write_dataset(RECIPE._replace(shard=60), 60, tmp_path).shards)
    # The second seat's flight home ends the game, so its lead is no guess.
    last = (shard["seat"] == 1) & (shard["action"] == HOME)
    assert np.array_equal(np.sign(shard["value"][last]), shard["outcome"][last])
    assert {1, -1} <= set(shard["outcome"][last])


def test_a_bot_with_no_opinion_teaches_its_actions(tmp_path):
    shard = np.load(*write_dataset(RECIPE._replace(bot=TIMID), 2, tmp_path).shards)
    assert np.array_equal(shard["policy"], np.eye(2)[shard["action"]])
    assert np.isnan(shard["value"]).all()


def test_an_interrupted_damaged_or_shorter_dataset_is_completed(tmp_path):
    def interrupt(done):
        if done == 5:
            raise KeyboardInterrupt

    whole, folder = tmp_path / "whole", tmp_path / "parts"
    write_dataset(RECIPE, 9, whole)
    with pytest.raises(KeyboardInterrupt):
        write_dataset(RECIPE, 7, folder, progress=interrupt)
    assert write_dataset(RECIPE, 7, folder).kept == 4
    (folder / "shard-000001.npz").write_bytes(b"PK\x03\x04 cut short")
    written = write_dataset(RECIPE, 9, folder)
    assert (written.games, written.kept, len(written.shards)) == (9, 4, 5)
    assert contents(folder) == contents(whole)
    assert write_dataset(RECIPE, 3, folder).kept == 4
    assert contents(folder) == contents(whole)


def test_another_recipe_or_a_strangers_files_are_left_alone(tmp_path):
    write_dataset(RECIPE, 1, tmp_path)
    before, manifest = contents(tmp_path), tmp_path / "dataset.json"
    with pytest.raises(BadSetup, match="another seed"):
        write_dataset(RECIPE._replace(seed=2), 2, tmp_path)
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "format": 2}))
    with pytest.raises(BadSetup, match="newer gemtable"):
        write_dataset(RECIPE, 2, tmp_path)
    assert contents(tmp_path) == before
    (tmp_path / "shard-000000.npz").unlink()
    manifest.write_text("[1]")
    with pytest.raises(BadSetup, match="that gemtable can read"):
        write_dataset(RECIPE, 2, tmp_path)
    assert manifest.read_text() == "[1]"


@pytest.mark.parametrize("change", [{"shard": 0}, {"temperature": float("nan")}, {"bot": "hard"}])
def test_a_bad_recipe_writes_nothing(change, tmp_path):
    with pytest.raises(BadSetup, match=next(iter(change))):
        write_dataset(RECIPE._replace(**change), 1, tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_the_command_writes_the_same_on_workers(tmp_path):
    table_words = ["magpie", "--option", "turns=1", "--bot", "normal", "--seed", 1, "--shard", 2]
    done = run("dataset", *table_words, "--games", 5, "-o", tmp_path / "a", "--workers", 2)
    written = write_dataset(RECIPE, 5, tmp_path / "b")
    assert f"{written.decisions} decisions of 5 games" in done.stdout
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


@pytest.mark.slow
def test_a_cluster_writes_the_same(tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as local:
        write_dataset(RECIPE, 5, tmp_path / "a", scheduler=local.scheduler_address)
    write_dataset(RECIPE, 5, tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
