"""Editions, tallies and records, as people and their programs save them."""

import codecs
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


ROWS = """\
rhodium,3
titanium,7
platinum,2
gold,5
getterite,"1, 5, 2, 3, 2"
space_pearls,2
pearls_multiply,getterite
crescentite,3
lithium,6
explodium,3
uranium,2
uranium_unused,1
"""
NUMBERS = '"1, 5, 2, 3, 2"'
SPACED = ROWS.replace(NUMBERS, "1 5 2 3 2")
PAIRS = [line.split(",") for line in SPACED.splitlines()]
SHEETS = {
    "plain": ROWS,
    "heading": "element,count\n" + ROWS,
    "name and value": "Name,Value\n" + ROWS,
    "title": "Ann's game, Friday\n\nElement,Count\n" + ROWS,
    "title with a number": "Game night,12\nElement,Count\n" + ROWS,
    "title alone": "Gold rush\n" + ROWS,
    "empty rows": ROWS.replace("\n", "\n,\n\n"),
    "semicolons": SPACED.replace(",", ";").replace("1 5 2 3 2", "1,5,2,3,2"),
    "declared": "sep=;\n" + SPACED.replace(",", ";"),
    "tabs": SPACED.replace(",", "\t"),
    "spilt list": ROWS.replace(NUMBERS, "1,5,2,3,2"),
    "list over rows": ROWS.replace(NUMBERS, "1;5\ngetterite,[2 3 2]"),
    "decimals": SPACED.replace(",3\n", ",3.0\n"),
    "empty value": ROWS + "diamond,\n",
    "margins": "".join(f",{line},,\n" for line in ROWS.splitlines()),
    "notes": "key,value,notes\n" + ROWS.replace("gold,5", "gold,5,bought one"),
    "values first": "count,element\n" + "".join(f"{value},{key}\n" for key, value in PAIRS),
    "values between": "no,count,element,notes\n" + "".join(f"1,{v},{k}\n" for k, v in PAIRS),
    "limits first": "element,most,count\n" + "".join(f"{key},1,{value}\n" for key, value in PAIRS),
    "numbered": "no,element,Ann\n" + "".join(f"{n},{k},{v}\n" for n, (k, v) in enumerate(PAIRS)),
    "across": "\n".join(",".join(cells) for cells in zip(*PAIRS, strict=True)),
}


@pytest.mark.parametrize("text", SHEETS.values(), ids=SHEETS)
def test_a_csv_tally_scores_the_same_in_any_layout(text):
    for save in (str.encode, *SAVED.values()):
        assert scored("galactic", save(text), "t.csv")["total"] == 57
    assert scored("galactic", text, "t.txt")["total"] == 57


@pytest.mark.parametrize(
    "text",
    [
        "Element;Ann;Bö\nGold;1;2\nDiamond;;1\n",
        "Name,Gold,Diamond\nAnn,1\nBö,2,1\n",
        "```\nName,Gold,Diamond\nAnn,1\nBö,2,1\nTotal,3,1\n```\n",
        ",Ann,Bö,Total\nGold,1,2,3\nDiamond,0,1,1\n",
        "Ann,Bö,Element\n1,2,Gold\n,1,Diamond\n",
        "Ann,Element,Bö\n1,Gold,2\n,Diamond,1\n",
        "No,Kind,Element,Ann,Bö\n1,metal,Gold,1,2\n2,gem,Diamond,,1\n",
    ],
)
def test_a_csv_tally_may_have_several_players(text):
    result = scored("galactic", text.encode("cp1252"), "t.csv")
    assert (result["names"], result["total"]) == (["Ann", "Bö"], [2, 9])


def test_a_row_for_each_player_may_end_with_the_name():
    result = scored("gemlok", "pawns,name\n9 7,Ann\n8 1,Bo\n", "t.csv")
    assert (result["names"], result["total"]) == (["Ann", "Bo"], [16, 9])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rodium,3\ngold,1\n", "did you mean 'rhodium'"),
        ("rodium,3\nelement,count\ngold,1\n", "did you mean 'rhodium'"),
        ("silver,3\ngold,1\n", "'silver' is not known"),
        ("key,value\ngold,1\nSpace Perls,1\n", "did you mean 'space_pearls'"),
        ("pearl multiply,gold\nspace pearls,1\n", "did you mean 'pearls_multiply'"),
        ("gold,1\nGold,2\n", "line 2: has the key 'Gold' twice"),
        ("gold,1,2\n", "line 1: 'gold' has more than one value"),
        ("gold,1\n,4\n", "line 2: '4' has no key"),
        (",Ann,Bo\ngold,1,2\n,3,4\n", "line 3: '3' has no key"),
        ("just a title\n", "has no row with a key"),
        ("gold,1\n" * 6000, "limit of 5000 rows"),
    ],
    ids=lambda text: text[:20],
)
def test_a_csv_mistake_is_never_passed_over(text, cause):
    with pytest.raises(BadFile, match=re.escape(cause)):
        scored("galactic", text, "t.csv")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"#" * (4 * 2**20 + 1), "limit of 4 MB"),
        (b"gold = " + b"[" * 100_000, "limit of 16 levels"),
        (b'{"gold":' + b"[" * 20 + b"]" * 20 + b"}", "limit of 16 levels"),
        (b"a." * 100_000 + b"a = 1", "limit of 16 levels"),
        (b"gold = " + b"9" * 100_000, "not valid TOML"),
        (codecs.BOM_UTF16_LE + b"\x00\xd8", "not a text file"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00", "save it as"),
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
