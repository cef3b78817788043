"""Editions, tallies and records, as people and their programs save them."""

import json
import re
import tomllib

import pytest

import gemtable
from gemtable import BadFile
from gemtable.games import find
from gemtable.paper import editions
from tests.box.samples import TALLIES, TOTALS, every_game, scored, standard
from tests.conformance.tables import finished

SAVED = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "upper case": lambda text: text.upper().encode(),
    "stray spaces": lambda text: ("\n  " + text.replace("\n", " \t\n  ")).encode(),
    "pasted": lambda text: f"```text\n// From Ann\n{text}\n```\n".encode(),
    "spaces in words": lambda text: re.sub(r"(?<=\w)_(?=\w)", " ", text).title().encode(),
}
every_way = pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)


@every_game
@every_way
def test_a_tally_scores_the_same_however_it_is_saved(game, save):
    as_json = json.dumps(tomllib.loads(TALLIES[game]), indent=1)
    for text in (TALLIES[game], as_json):
        assert scored(game, save(text))["total"] == TOTALS[game]


def without_names(data):
    """Names keep the case that they were typed in."""
    return re.sub(r'"name": "[^"]*"', lambda found: found[0].lower(), json.dumps(data))


@every_game
@every_way
def test_an_edition_is_the_same_however_it_is_saved(game, save, tmp_path):
    spec = find(game)
    (tmp_path / "e.toml").write_bytes(save(spec.standard_edition.read_text(encoding="utf-8")))
    read = editions.plain(spec, spec.read_edition(tmp_path / "e.toml"))
    assert without_names(read) == without_names(standard(game))


@pytest.fixture(scope="module", params=gemtable.games.BUILT_IN)
def played(request):
    return finished(gemtable.load(request.param), 5)


@every_way
def test_a_record_replays_the_same_however_it_is_saved(played, save, tmp_path):
    record, state = played
    # A drawing's `\n` is JSON's own syntax, which no change of case may touch.
    text = record.dumps().replace("\\n", "\\u000a")
    raw = save(text).replace(b"\\U000", b"\\u000")
    (tmp_path / "r.json").write_bytes(raw)
    assert gemtable.read_record(tmp_path / "r.json").replay().scores() == state.scores()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"#" * (4 * 2**20 + 1), "limit of 4 MB"),
        (b"gold = " + b"[" * 100_000, "limit of 16 levels"),
        (b'{"gold":' + b"[" * 20 + b"]" * 20 + b"}", "limit of 16 levels"),
        (b"a." * 100_000 + b"a = 1", "limit of 16 levels"),
        (b"gold = " + b"9" * 100_000, "not valid TOML"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00", "save it as"),
        (rb'{"name": "Ann \ud83d"}', r"half of a character \(\\ud83d"),
        (rb'{"\udc00": 1}', "half of a character"),
        (b'{"gold": 1e20}', r"from 0 to 8, not '1e\+20'"),
        (b" \n", "is empty"),
        (b"[1, 2]", "not valid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_the_limits_is_refused(raw, cause):
    with pytest.raises(BadFile, match=cause):
        scored("galactic", raw)


def test_no_good_key_is_taken_for_a_misspelling_of_a_missing_game(tmp_path):
    edition = {key: value for key, value in standard("hens").items() if key != "game"}
    with pytest.raises(BadFile, match=r"game: is missing$"):
        gemtable.load("hens", edition=edition)
    (tmp_path / "r.json").write_text('{"format": 1, "names": ["Ann"]}')
    with pytest.raises(BadFile, match=r"game: is missing$"):
        gemtable.read_record(tmp_path / "r.json")


def test_a_file_of_another_game_or_kind_is_called_that():
    with pytest.raises(BadFile, match="this file is for 'gemlok', not 'hens'"):
        gemtable.load("hens", edition=standard("gemlok"))
    with pytest.raises(BadFile, match="this file is for 'gemlok', not 'hens'"):
        scored("hens", {"game": "gemlok"})
    record = gemtable.Record(gemtable.load("hens")).to_json()
    with pytest.raises(BadFile, match="is a game's record, not an edition") as refused:
        gemtable.load("hens", edition=record)
    assert len(refused.value.problems) == 1
