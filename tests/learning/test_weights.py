"""Which weights a table gets, and what a file of them must be like."""

import json

import pytest

import gemtable
from gemtable.core import weight_files
from gemtable.core.strategy import strategy_for
from gemtable.core.variations import changed
from gemtable.core.weight_files import WeightFile
from gemtable.core.weights import (
    find,
    full_key,
    needs_of,
    origin_of,
    prepared,
    shift,
    tables_by_network,
)
from gemtable.games import BUILT_IN
from gemtable.games import find as spec_of
from gemtable.learning.training import adopt, store
from tests.conformance.tables import walk


def varied(name, *changes, players=None, **options):
    spec = spec_of(name)
    return spec.build(players, changed(spec.read_edition(), changes), options)


def store_for(game):
    need = needs_of(game)[0]
    weights = find(gemtable.load(game.name, game.players), need).weights
    store(game.spec, WeightFile(game.edition, {full_key(game, need): weights}))
    return weight_files.trained_path(game.spec, game.edition)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_edition_comes_with_all_its_networks(name):
    spec = spec_of(name)
    for edition in spec.editions():
        tables = tables_by_network(spec, spec.built_in(edition) | {"name": "My copy"})
        assert {origin_of(game) for game in tables.values()} == {"shipped"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_edition_keeps_its_weights_through_the_editor(name):
    spec = spec_of(name)
    for edition in spec.editions():
        assert origin_of(spec.build(None, spec.plain(spec.built_in(edition)))) == "shipped"


def test_trained_weights_are_found_however_the_edition_is_spelled():
    game = varied("galactic", "diamond.points[7]=29")
    store_for(game)
    respelled = game.spec.plain(game.edition)
    assert respelled != game.edition
    assert origin_of(game.spec.build(None, respelled)) == "trained"


@pytest.mark.parametrize(
    ("name", "change", "lender"),
    [
        ("galactic", "diamond.points[7]=29", "standard.weights.json"),
        ("galactic", "diamond.points[7]=500", None),
        ("galactic", "rounds=6", None),
        ("gemlok", "points.diamond=11", "standard.weights.json"),
        ("gemlok", "points.diamond=40", "varied.json"),
        ("gemlok", "pawns=6", "varied.json"),
        ("gemlok", "pawns=3", None),
        ("pyramid", "cubes.clear=9", "standard.weights.json"),
        ("pyramid", "board.shape=square", "varied.json"),
        ("pyramid", "board.side=3", None),
        ("hens", "gems.diamond.count=9", "standard.weights.json"),
        ("hens", "dice=7", "varied.json"),
        ("hens", "dice=16", None),
    ],
)
def test_an_edition_takes_the_standard_weights_or_the_varied_ones_or_none(name, change, lender):
    game = varied(name, change)
    need = needs_of(game)[0]
    if lender is None:
        assert find(game, need) == ("none", None)
    else:
        file = weight_files.read(game.spec, game.spec.standard_edition.with_name(lender))
        assert find(game, need) == ("carried", file.networks[need.key])


@pytest.mark.parametrize(
    ("name", "change"), [("gemlok", "pawns=6"), ("pyramid", "board.side=6"), ("hens", "dice=7")]
)
def test_the_varied_weights_serve_every_table(name, change):
    tables = [varied(name, change, players=count) for count in (2, 3, 4)]
    tables += [varied(name, change, players=4, teams=True)] if name == "gemlok" else []
    assert {origin_of(game) for game in tables} == {"carried"}


def test_a_shift_is_the_share_of_the_whole_that_moved():
    assert shift([1, 3], [2, 6]) == 0
    assert shift([1, 3], [3, 1]) == 0.5
    assert shift([4], [0, 7]) == 1


def test_with_all_points_doubled_every_lead_doubles():
    plain = gemtable.load("gemlok")
    doubled = varied("gemlok", *(f"points.{k}={2 * n}" for k, n in plain.edition["points"].items()))
    twin, judges = doubled.start(), [strategy_for(plain), strategy_for(doubled)]
    for step, (state, actor, action) in enumerate(walk(plain, 3)):
        if step % 20 == 0:
            assert judges[1].lead(twin, 0) == pytest.approx(2 * judges[0].lead(state, 0), abs=0.01)
        twin.apply(actor, action)


def test_trained_weights_serve_their_table_and_lend_themselves_to_a_slight_change():
    store_for(varied("hens", "dice=16"))
    assert origin_of(varied("hens", "dice=16")) == "trained"
    assert origin_of(varied("hens", "dice=16", fights=True, rerolls=28)) == "trained"
    assert origin_of(varied("hens", "dice=16", players=3)) == "none"
    assert origin_of(varied("hens", "dice=16", "gems.gold.count=20")) == "carried"
    assert origin_of(gemtable.load("hens")) == "shipped"


def test_weights_for_a_house_rule_are_kept_apart():
    store_for(gemtable.load("pyramid", best_pyramid=True))
    assert origin_of(gemtable.load("pyramid", best_pyramid=True)) == "trained"
    assert origin_of(gemtable.load("pyramid")) == "shipped"


def tables(data):
    return data["networks"][0]["tables"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.update(format=2), "newer"),
        (lambda data: data.update(game="hens"), "hens"),
        (lambda data: data["edition"].update(pawns=0), "edition: pawns"),
        (lambda data: data.update(networks=[]), "networks"),
        (lambda data: tables(data)["seat"][3].pop(), "seat: must be rows of equal length"),
        (lambda data: tables(data)["out"].append([float("nan")]), "out: must hold only numbers"),
        (lambda data: tables(data)["out"].append([1e9]), "out: must hold only numbers"),
        (lambda data: tables(data)["out"].pop(), "does not fit"),
        (lambda data: tables(data).pop("item"), "does not fit"),
        (lambda data: tables(data).update(spreads=[[0] * 9]), "does not fit"),
        (lambda data: data["networks"][0].update({"for": "7"}), "does not fit"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_cause(spoil, cause, tmp_path):
    game = varied("gemlok", "pawns=3")
    path, copy = store_for(game), tmp_path / "copy.json"
    data = json.loads(path.read_bytes())
    path.unlink()
    spoil(data)
    copy.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(gemtable.BadFile, match=f"copy.json.*{cause}"):
        adopt(game.spec, copy)
    assert origin_of(game) == "none"


def test_an_export_carries_the_edition_and_its_weights_to_another_machine(
    gemtable_command, tmp_path
):
    assert "nothing has been trained" in gemtable_command("train", "hens", "--export", "x").stderr
    store_for(varied("hens", "dice=16"))
    gemtable_command("train", "hens", "--set", "dice=16", "--export", "mine.json")
    away = {"GEMTABLE_DATA": str(tmp_path / "away")}
    assert "no weights" in gemtable_command("edition", "check", "mine.json", **away).stdout
    assert gemtable_command("train", "hens", "--import", "mine.json", **away).returncode == 0
    said = gemtable_command("edition", "check", "mine.json", **away).stdout
    assert "2 players: The expert bot uses weights that were trained" in said


def test_what_is_prepared_from_weights_is_made_once_for_each_owner_and_weights():
    made = []

    def make(owner, weights):
        made.append((owner, weights))
        return len(made)

    asked = [
        ("a", None),
        ("a", {"out": [[1.0]]}),
        ("b", None),
        ("a", {"out": [[1.0]]}),
        ("a", None),
    ]
    assert [prepared(make, *one) for one in asked] == [1, 2, 3, 2, 1]
