"""Editions unlike ours, through everything that takes one; and the files that the editor saves."""

import json
import re
import tomllib

import pytest

import gemtable
from gemtable import BadSetup, Record
from gemtable.bots.review import review
from gemtable.games import find
from gemtable.lab import simulate
from gemtable.paper import editions
from tests.box.samples import every_game, every_odd_edition, standard
from tests.conformance.tables import finished, settings, walk


@every_odd_edition
def test_an_odd_edition_plays_at_the_fullest_table_and_its_record_replays(edition):
    spec = find(edition["game"])
    players, options = list(settings(spec))[-1]
    flags = {name: value for name, value in options.items() if isinstance(value, bool)}
    game = spec.build(players, edition, flags)
    record, state = finished(game, 1)
    assert state.census() == game.start().census()
    assert json.dumps([game.components(), state.view(0), state.diagram(0)])
    assert Record.loads(record.dumps(), "record", find).replay().scores() == state.scores()


@every_odd_edition
def test_the_lab_and_every_level_of_bot_play_an_odd_edition(edition):
    game = gemtable.load(edition["game"], edition=edition)
    assert len(simulate(game, ["random", "random"], games=2, seed=1, workers=1).bots) == 2
    choices = [(state.copy(), actor) for state, actor, _ in walk(game, 2) if actor >= 0]
    spread = choices[:: max(1, len(choices) // 8)]
    for level, (state, seat) in zip(gemtable.LEVELS[1:] * 2, spread, strict=False):
        assert gemtable.bot(level, seed=1, effort=0.003).choose(state, seat) in state.legal(seat)


@every_odd_edition
def test_a_game_on_an_odd_edition_is_reviewed(edition, monkeypatch):
    monkeypatch.setattr("gemtable.bots.judge.COACH_EFFORT", 0.002)
    record, _ = finished(gemtable.load(edition["game"], edition=edition), 3)
    decisions = [number for number, (actor, _) in enumerate(record.events, 1) if actor >= 0]
    del record.events[decisions[:8][-1] :]
    reviewed = review(record)
    assert len(reviewed.curve) > 1
    assert json.dumps(reviewed.to_json(), allow_nan=False)


@every_game
def test_the_editors_form_of_the_built_in_edition_has_all_its_keys_and_plays_alike(game):
    def keys(value):
        if isinstance(value, list):
            return [keys(item) for item in value]
        return {key: keys(item) for key, item in value.items()} if isinstance(value, dict) else None

    assert keys(standard(game)) == keys(find(game).read_edition())
    assert (
        gemtable.load(game, edition=standard(game)).components() == gemtable.load(game).components()
    )


@every_odd_edition
def test_a_saved_file_has_the_editions_values_and_the_built_in_comments(edition):
    spec = find(edition["game"])
    edition = spec.read_edition(edition | {"name": 'Zoë\'s "box" \\ 상자'})
    text = editions.to_toml(spec, edition)
    assert editions.plain(spec, spec.read_edition(tomllib.loads(text))) == editions.plain(
        spec, edition
    )
    built_in = spec.standard_edition.read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^# [^|\n]*$", built_in)) <= set(
        re.findall(r"(?m)^# [^|\n]*$", text)
    )


def test_a_seed_gives_the_same_valid_sheets_on_the_command_line(gemtable_command):
    made = gemtable_command("edition", "generate", "galactic", "--seed", 7, "--count", 2).stdout
    spec = find("galactic")
    sheets = spec.read_edition(tomllib.loads(made))["dig_sheets"]
    assert [sheet["name"] for sheet in sheets] == ["Asteroid 7", "Asteroid 8"]
    assert sheets[0]["map"] != sheets[1]["map"]
    assert sheets[1] == editions.generate(spec, spec.read_edition(), 8)["dig_sheets"][0]


@pytest.mark.parametrize(
    ("game", "seed", "count", "cause"),
    [("hens", 1, 1, "no sheets"), ("galactic", -1, 1, "seed"), ("galactic", 1, 51, "count")],
)
def test_what_cannot_be_generated_is_refused(game, seed, count, cause):
    with pytest.raises(BadSetup, match=cause):
        editions.generate(find(game), find(game).read_edition(), seed, count)
