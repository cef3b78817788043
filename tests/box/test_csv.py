"""Tallies as spreadsheets save them."""

import re

import pytest

from gemtable import BadFile
from tests.box.samples import scored
from tests.box.test_files import SAVED
from tests.words import assert_reads_well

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
    "text",
    [
        "Element,,Red\nGold,,4\nStellarite,,3\n",
        "Element,Notes,Red\nGold,,4\nStellarite,,3\n",
        "Element,Notes,Red\nGold,2 bought,4\nStellarite,7,3\nTotal,,20\n",
        "Element,Red,Points\nGold,4,11\nStellarite,3,9\nTotal:,,20\n",
        ",Element,Red\n0,Gold,4\n1,Stellarite,3\n",
        "Name,,Notes,Gold,Stellarite,Total\nRed,,won,4,3,20\n",
    ],
)
def test_columns_that_hold_no_entries_do_not_stand_in_for_a_player(text):
    result = scored("galactic", text, "t.csv")
    assert (result["name"], result["total"]) == ("Red", 11 + 9)


@pytest.mark.parametrize(
    "text",
    [
        "Element,Red,Blue\nGold,4,2\nStellarite,3,1\nTotal,20,7\n",
        "Element,Red,,Notes,Blue\nGold,4,,x,2\nSubtotal,11,,,5\nStellarite,3,,,1\n",
        "항목,Red,Blue,합계\nGold,4,2,6\nStellarite,3,1,4\n合計,20,7,27\n",
        "#,Element,Red,Blue\n1,Gold,4,2\n2,Stellarite,3,1\n",
        "Club night,12\nElement,Red,Blue\nGold,4,2\nStellarite,3,1\n",
        ",Gold,Stellarite,Total\nRed,4,3,20\nBlue,2,1,7\nTotal,6,4,27\n",
        "Player,Element,Count\nRed,Gold,4\nBlue,Gold,2\nRED,Stellarite,3\nBlue,Stellarite,1\n",
    ],
)
def test_a_spreadsheets_own_sums_are_passed_over(text):
    result = scored("galactic", text, "t.csv")
    assert (result["names"], result["total"]) == (["Red", "Blue"], [11 + 9, 5 + 2])


def test_elements_as_values_do_not_turn_the_sheet_round():
    text = "Element,A,B,C\nSpace Pearls,1,1,1\nPearls multiply,gold,gold,diamond\nGold,1,2,\n"
    assert scored("galactic", text, "t.csv")["total"] == [2 + 1, 5 + 2, 0]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("galactic", "Element,Extra,Red\nGold,,4\n", "'Extra' has no entries"),
        ("galactic", "Element,Red,\nGold,,4\n", "'Red' has no entries"),
        ("galactic", "Element,Count,Value\nGold,4,11\n", "which of the columns Count, Value"),
        ("galactic", "Element,Red,Count\nGold,4,2\n", "which of the columns Red, Count"),
        ("galactic", "Element,Points\nGold,5\n", "only numbers are under 'Points'"),
        ("galactic", "Element,Notes\nGold,5\n", "only numbers are under 'Notes'"),
        ("galactic", "Gold,4,\nDiamond,,2\n", "line 2: '2' is in a column with no player"),
        ("galactic", "4,Gold,2\n3,Diamond,1\n", "'Gold' has more than one value"),
        ("galactic", "Element,Red,,Blue\nGold,1,2,3\n", "'2' is in a column with no player"),
        ("galactic", "Key,Value,Notes\nGetterite,1,5,2\n", "more than one value"),
        ("galactic", 'Key,Value,Notes\nGold,1,"oh\nDiamond,2\n', "line 2: a quotation mark"),
        ("galactic", "Name,Gold\nRed,4\nPlayed on Friday\n", "'Played on Friday' has no entries"),
        ("galactic", "Name,Gold\nRed,4\nBlue,2\n,6\n", "line 4: this row has no player's name"),
        ("galactic", "game,hens\ngold,1\n", "is for 'hens'"),
        ("gemlok", "pawns,9 7,8 1\n", "more than one value"),
        ("gemlok", "Game,Ann,Bo\n1,4,5\n1,6,7\n", "line 3: has the key 'game 1' twice"),
        ("gemlok", "Game,Ann,Bo\n1,4,\n2,6,7\n", "players[2].games[1]: is missing"),
        ("gemlok", "Game,Ann,Bo\n1,4,5\nRounds,3,4\n", "'Rounds' is for the whole table"),
        ("hens", "Decoration,Gems\n2,ruby ruby\n", "such as 'size 2'"),
        ("hens", "Player,Size\nAnn,2\n", "no column holds the values"),
        ("pyramid", "turn,cubes\n1,2\n", "TOML or JSON, not CSV"),
    ],
)
def test_a_layout_in_doubt_is_refused(game, text, cause):
    with pytest.raises(BadFile, match=re.escape(cause)) as refusal:
        scored(game, text, "t.csv")
    assert_reads_well(refusal.value.message)


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ann,Bo\n1,40,38\n2,9 ruby 6 5 4,9 8 7\nTotal,71,62\n",
        ",Ann,Bo\nGame 2,31,24\nGame 1,40,38\nSeries,2\n",
        "Name,Game 1,Game 2,Total\nAnn,40,31,71\nBo,38,24,62\n",
        "Game,1,2\nAnn,40,31\nBo,38,24\n",
        "Name,Game,Points\nAnn,1,40\nBo,1,38\nAnn,2,31\nBo,2,24\n",
    ],
)
def test_a_gemlok_series_may_be_csv(text):
    result = scored("gemlok", text, "t.csv")
    assert (result["names"], result["total"]) == (["Ann", "Bo"], [71, 62])


@pytest.mark.parametrize(
    "text",
    [
        "Size,Ann,Bo\n2,ruby ruby,gold\n2,gold pink,\nUnused,fire opal,pink\n",
        'Name,Size 2,Size 2,Unused\nAnn,"Ruby, Ruby",gold pink,opal\nBo,gold,,pink\n',
        "Player,Size,Gems\nAnn,2,ruby,ruby\nAnn,2,gold pink\nAnn,unused,opal\nBo,unused,pink\n",
    ],
)
def test_hens_may_be_csv(text):
    result = scored("hens", text, "t.csv")
    assert (result["names"], result["total"]) == (["Ann", "Bo"], [4 + (1 - 2) - 5, 1])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", ["민수", "지영"]),
        ("cp932", ["太郎", "さくら"]),
        ("cp1252", ["Zoë", "François"]),
        ("utf-8", ["Иван", "ÅÖ"]),
        ("utf-16-le", ["민수", "Bo"]),
        ("utf-32", ["太郎", "😀"]),
    ],
)
def test_names_come_through_in_each_excels_encoding(encoding, names):
    text = f"Element,{','.join(names)}\r\nGold,4,2\r\nStellarite,3,1\r\n"
    result = scored("galactic", text.encode(encoding), "t.csv")
    assert (result["names"], result["total"]) == (names, [20, 7])


def test_the_command_takes_an_encoding_tells_names_apart_and_passes_no_escape_codes(
    gemtable_command, tmp_path
):
    text = "Element,João,João,\x1b[2JBo\nGold,1,2,3\n"
    (tmp_path / "t.csv").write_bytes(text.encode("cp1252"))
    table = gemtable_command("score", "galactic", "t.csv", "--csv", "--encoding", "CP1252").stdout
    assert [row.split(",")[0] for row in table.splitlines()[1:]] == ["João", "João (2)", "[2JBo"]
