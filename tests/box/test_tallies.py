import csv
import io
import json
import re
from pathlib import Path

import pytest

import gemtable
from gemtable import BadFile, BadSetup
from gemtable.games import find
from gemtable.games.pyramid.rules.cubes import COLOURS, NAMES, by_name
from gemtable.paper import pads
from tests.box.samples import TALLIES, TOTALS, UNLIKE_OURS, every_game, scored
from tests.conformance.tables import walk
from tests.words import assert_reads_well


@every_game
def test_the_sample_tallies_score_as_worked_out_by_hand(game):
    assert scored(game, TALLIES[game])["total"] == TOTALS[game]


@every_game
def test_every_line_of_the_sums_has_words(game):
    spec = find(game)
    result = pads.score(spec, pads.parse(spec, TALLIES[game], "tally")).result
    for line in result.lines[0]:
        assert_reads_well(line.label)
        if not isinstance(line.working, str):
            assert_reads_well(line.working)


def test_galactic_multiplies_by_kinds_lines_and_boulders():
    tally = {"diamond": 2, "stellarite": 1, "nebulite": 3, "linearite": 2, "boulderite": 3}
    parts = scored("galactic", tally | {"rows": 3, "columns": 2, "boulders": 4})["parts"]
    assert {key: points for key, points in parts.items() if points} == {
        "diamond": 8,
        "stellarite": 2,
        "nebulite": 4 * 4,
        "linearite": 2 * 5,
        "boulderite": 7 * 4,
    }


def test_an_edition_sets_the_limits_and_the_points():
    assert scored("galactic", {"gold": 9}, edition=UNLIKE_OURS["galactic-large"])["total"] == 27


@pytest.mark.parametrize(
    ("options", "total"),
    [({}, 1), ({"pink_penalty": "incomplete"}, 3 - 2), ({"incomplete": "unused"}, 1 - 4 + 1)],
)
def test_hens_options_apply_from_the_command_and_from_the_file(options, total):
    eggs = [{"size": 2, "gems": "sapphire pink"}, {"size": 3, "gems": "ruby pink"}]
    assert scored("hens", {"decorations": eggs}, **options)["total"] == total
    assert scored("hens", {"decorations": eggs, "options": options})["total"] == total


def test_pieces_that_only_our_stand_ins_lack_get_a_note_and_a_score():
    eggs = scored("hens", {"decorations": [{"size": 5, "gems": ["gold"] * 5}] * 2})
    assert (eggs["total"], len(eggs["notes"])) == (8, 1)
    board = scored("gemlok", {"pawns": [9] * 5})
    assert board["total"] == 45
    assert "5 pawns on gems worth 9" in board["notes"][0]


def test_a_gemlok_series_is_won_by_the_team_with_the_best_grand_total():
    games = [[[9, 8], 30], [[7], 50], [[6, 6], 10], [[], 5]]
    result = scored("gemlok", {"players": [{"games": own} for own in games]}, teams=True)
    assert result["total"] == [47, 57, 22, 5]
    assert result["teams"] == [{"seats": [0, 2], "total": 69}, {"seats": [1, 3], "total": 62}]
    assert result["winners"] == [0, 2]


@pytest.mark.parametrize(("rounds", "words"), [(9, "1 more round"), (10, "may now declare")])
def test_the_gemlok_round_counter_says_when_the_end_may_be_declared(rounds, words):
    assert words in scored("gemlok", {"rounds": rounds})["notes"][0]


@pytest.mark.parametrize(
    ("bonus", "catch_up", "special"), [(1, True, 0), (2, True, 1), (2, False, 0)]
)
def test_thirty_behind_gives_the_notice_and_the_special_card(bonus, catch_up, special):
    lead = {"cubes": {"green": 4}, "pyramids": [1, 1, 1, 1], "bonus": bonus}
    tally = {"players": ["Ann", "Bo"], "finished": False, "turns": [lead]}
    notes = scored("pyramid", tally, catch_up=catch_up).get("notes", [])
    assert [note[:23] for note in notes] == ["Bo is 30 or more behind"] * special
    tally["turns"].append({"cubes": {"blue": 3}, "pyramids": [1]})
    assert scored("pyramid", tally, catch_up=catch_up)["total"][1] == (10 + 3 if special else 7 + 2)


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"special": [1]}), (4, {})])
def test_the_pyramid_pad_agrees_with_a_game_at_the_table(players, options):
    game = gemtable.load("pyramid", players, **options)
    state, turns = game.start(), []
    for _, actor, action in walk(game, players, state):
        verb, *words = state.text(actor, action).split()
        if verb == "take":
            turns.append({"card": words[0], "pyramids": [], "resets": 0})
        elif verb == "reset":
            turns[-1]["resets"] += 1
        elif verb == "build" and turns:
            position = state.position
            turns[-1]["cubes"] = by_name(position.counted, COLOURS)
            place = position.board.layout.names.index(words[1])
            if colours := position.board.colours_with(NAMES.index(words[0]), place):
                turns[-1]["pyramids"].append(colours)
    result = scored("pyramid", {"players": [""] * players, "turns": turns}, **options)
    assert result["total"] == state.scores()


def turn(**entries):
    return {"players": ["Ann", "Bo"], "turns": [entries]}


@pytest.mark.parametrize(
    ("game", "tally", "cause"),
    [
        ("galactic", {"gold": 9}, "gold: the Gold track holds at most 8, not 9"),
        ("galactic", {"gold": -1}, "gold: must be a whole number from 0 to 8"),
        ("galactic", {"gold": 2.5}, "gold: must be a whole number"),
        ("galactic", {"golb": 2}, "did you mean 'gold'"),
        ("galactic", {"getterite": [1] * 7}, "Getterite track holds at most 6"),
        ("galactic", {"getterite": [1, 7]}, "getterite[2]: must be a whole number from 1 to 6"),
        ("galactic", {"getterite": 3}, "list the number written for each"),
        ("galactic", {"space_pearls": 1}, "pearls_multiply: Space Pearls need"),
        ("galactic", {"space_pearls": 1, "pearl_multiply": "gold"}, "mean 'pearls_multiply'"),
        ("galactic", {"pearls_multiply": "lithium"}, "choose from gold, diamond"),
        ("galactic", {"uranium": 1, "uranium_unused": 2}, "2 Uranium cannot be unused"),
        ("galactic", {"boulders": 6}, "boulders: must be a whole number from 0 to 5"),
        ("galactic", {"rows": 13}, "rows: must be a whole number from 0 to 12"),
        ("galactic", {"game": "hens"}, "is for 'hens', not 'galactic'"),
        ("galactic", {"format": 2}, "newer"),
        ("hens", {"decorations": [{"size": 3, "gems": "ruby gold"}]}, "gold and ruby mixed"),
        ("hens", {"decorations": [{"size": 2, "gems": ["ruby"] * 3}]}, "cannot hold 3"),
        ("hens", {"decorations": [{"size": 6}]}, "decorations[1].size: must be"),
        ("hens", {"unused": ["rubby"]}, "did you mean 'ruby'"),
        ("hens", {"players": [{"unused": ["pink"] * 4}] * 2}, "8 pink gems, but the bag holds 6"),
        ("hens", {"players": ["A"] * 5}, "players: must have 1 to 4"),
        ("gemlok", {"pawns": [1] * 9}, "a player has 8 pawns, not 9"),
        ("gemlok", {"pawns": [10]}, "no gem is worth 10"),
        ("gemlok", {"games": [73]}, "games[1]: must be a whole number from 0 to 72"),
        ("gemlok", {"players": [{"games": [1, 2]}, {"games": [3]}]}, "another player has 2"),
        ("gemlok", {"games": [1, 2, 3], "series": 2}, "the series has 2 games"),
        ("pyramid", turn(card="y3+1/rbg3", cubes={"red": 2, "blue": 2}), "holds 3 of red, blue"),
        ("pyramid", turn(card="y3"), "has no group for red"),
        ("pyramid", turn(card="y3+1/rbg3", bonus=1), "the card pays 0"),
        ("pyramid", turn(cubes={"red": 1}, pyramids=[1, 1]), "1 cube cannot complete 2"),
        ("pyramid", turn(cubes={"red": 1}, pyramids=[5]), "pyramids[1]: must be"),
        ("pyramid", turn(cubes={"clear": 1}), "under the colour that it was named"),
        ("pyramid", turn(resets=3), "only 2 reset cards"),
        ("pyramid", turn(player="Anne"), "did you mean 'Ann'"),
        ("pyramid", {"turns": [{"cubes": {"red": 8}}] * 10}, "80 cubes, but the bag holds 79"),
        ("pyramid", {"players": [{"colour": "blue"}, "Bo"]}, "two players are blue"),
    ],
)
def test_an_impossible_tally_is_refused_by_name(game, tally, cause):
    with pytest.raises(BadFile, match=re.escape(cause)) as refusal:
        scored(game, tally)
    for problem in refusal.value.problems:
        assert_reads_well(problem)


def test_teams_need_four_players():
    with pytest.raises(BadSetup, match="needs 4 players"):
        scored("gemlok", {"players": ["Ann", "Bo"]}, teams=True)


def test_the_command_shows_sums_and_keeps_names_as_text(gemtable_command, tmp_path):
    names = ["=1+1", "김하늘 [bold]", "@Bo, Jr."]
    players = [{"name": name, "gold": gold} for gold, name in enumerate(names, 1)]
    (tmp_path / "t.json").write_text(json.dumps({"players": players}))
    shown = gemtable_command("score", "galactic", "t.json").stdout
    assert "김하늘 [bold]" in shown
    assert re.search(r"Gold +2 collected +5", shown)
    assert "@Bo, Jr. has the best total." in shown
    table = gemtable_command("score", "galactic", "t.json", "--csv").stdout
    rows = [(row["\ufeffname"], row["total"]) for row in csv.DictReader(io.StringIO(table))]
    assert rows == [("'=1+1", "2"), ("김하늘 [bold]", "5"), ("'@Bo, Jr.", "8")]


def test_the_command_gives_json_or_one_message(gemtable_command, tmp_path):
    (tmp_path / "t.toml").write_text(TALLIES["hens"])
    result = json.loads(gemtable_command("score", "hens", "t.toml", "--json").stdout)
    assert (result["total"], list(result["parts"].values())) == (7, [6, 4, 0, -5, 2])
    (tmp_path / "t.csv").write_text("Gold;9\n")
    refused = gemtable_command("score", "galactic", "t.csv")
    assert refused.returncode == 2
    assert refused.stderr == "gemtable: t.csv: gold: the Gold track holds at most 8, not 9\n"


def test_the_manuals_tallies_score_what_it_says():
    manual = (Path(__file__).parents[2] / "docs/score-pads.md").read_text(encoding="utf-8")
    found = re.findall(r"(?s)### (\w+)\n.*?scores ([\d and]+)\.\n\n```toml\n(.*?)```", manual)
    assert len(found) == 4
    for game, totals, text in found:
        total = scored(game.lower(), text)["total"]
        assert re.findall(r"\d+", str(total)) == re.findall(r"\d+", totals)
    sheets = zip(
        ("galactic", "gemlok", "hens"), re.findall(r"(?s)```csv\n(.*?)```", manual), strict=True
    )
    assert [scored(game, text)["total"] for game, text in sheets] == [[19, 9], [71, 62], [-1, 2]]


def test_a_turn_of_one_of_two_namesakes_must_say_which():
    tally = {"players": ["Ann", "Ann"], "turns": [{"player": "Ann (2)", "bonus": 3}]}
    assert scored("pyramid", tally)["total"] == [10, 13]
    with pytest.raises(BadFile, match="two players are called Ann"):
        scored("pyramid", tally | {"turns": [{"player": "Ann"}]})


def test_a_player_called_red_does_not_get_the_red_players_turns():
    tally = {"players": ["Ann", "Red"], "turns": [{"player": "red", "bonus": 3}]}
    tally["turns"] += [{"player": "red", "bonus": 1}, {"player": "Red", "bonus": 2}]
    assert scored("pyramid", tally)["total"] == [14, 12]


@pytest.mark.parametrize(
    ("game", "tally", "place", "total"),
    [
        ("galactic", {"players": [{"space_pearls": 1}] * 30 + [{"gold": 4}]}, "players[1]", 11),
        ("gemlok", {"players": [{"games": [99, 1]}, {"games": [5, 6]}]}, "players[1].games[1]", 11),
        (
            "hens",
            {"players": [{"decorations": [{"size": 2, "gems": "ruby gold"}]}, {"unused": "pink"}]},
            "players[1].decorations[1]",
            1,
        ),
        (
            "pyramid",
            {"players": ["A", "B"], "turns": [{"pyramids": [1]}, {"bonus": 3}]},
            "turns[1].pyramids",
            13,
        ),
    ],
)
def test_a_pad_scores_the_others_around_a_wrong_entry(game, tally, place, total):
    result, mistakes = pads.score_what_can_be(find(game), tally)
    assert mistakes[0].values["place"].startswith(place)
    assert result.result.totals()[-1] == total
