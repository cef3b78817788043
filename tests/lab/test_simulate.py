import json
import signal
from collections import Counter
from functools import partial

import psutil
import pytest

import gemtable
import magpie
from gemtable import CHANCE, BadSetup, Record
from gemtable.lab import Match, simulate
from tests.lab.bench import (
    BOLD,
    CHEAT,
    COMMAND,
    FATAL,
    TIMID,
    Bold,
    run,
    started,
    table,
    wait_until,
)


def events(match, number):
    seen = []
    match.play(number, lambda state, actor, action: seen.append((actor, action)))
    return seen


def rolls(match, number):
    return [action for actor, action in events(match, number) if actor == CHANCE]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_rotation_puts_every_bot_in_every_seat(players):
    match = Match(table(players), [TIMID, *["random"] * (players - 1)])
    for first in range(0, 3 * players, players):
        taken = {
            pair for n in range(first, first + players) for pair in enumerate(match.seating(n))
        }
        assert len(taken) == players * players


def test_three_bots_meet_in_all_six_orders():
    match = Match(table(3), [TIMID, BOLD, "random"])
    assert len({tuple(match.seating(number)) for number in range(6)}) == 6


def test_a_rotation_shares_its_dice_and_the_next_has_others():
    match = Match(table(), [TIMID, BOLD], seed=3)
    assert rolls(match, 0)[:8] == rolls(match, 1)[:8] != rolls(match, 2)[:8]


def test_equal_bots_never_repeat_a_game():
    match = Match(table(), [BOLD])
    assert len({tuple(events(match, number)) for number in range(10)}) == 10


def test_the_dice_fall_by_their_odds():
    match = Match(table(turns=20), [BOLD])
    faces = Counter(face for number in range(40) for face in rolls(match, number))
    shares = [faces[face] / faces.total() for face in range(4)]
    assert shares == pytest.approx([1 / 6, 2 / 6, 2 / 6, 1 / 6], abs=0.02)


def test_the_figures_are_those_of_the_records(tmp_path):
    summary = simulate(table(turns=1), [TIMID, "random"], 41, seed=2, records=tmp_path / "new")
    wins, points, ties = Counter(), Counter(), 0
    for path in (tmp_path / "new").iterdir():
        record = Record.loads(path.read_text(), path.name, lambda name: magpie.SPEC)
        scores = record.replay().scores()
        ties += scores[0] == scores[1]
        for name, score in zip(record.names, scores, strict=True):
            wins[name] += (score == max(scores)) / scores.count(max(scores))
            points[name] += score
    assert ties > 0
    assert wins.total() == summary.games == 41
    for standing in summary.bots:
        assert standing.win_rate.value == pytest.approx(wins[standing.name] / 41)
        assert standing.score.value == pytest.approx(points[standing.name] / 41)


def test_two_bots_make_two_teams_whose_wins_add_up():
    game = gemtable.load("gemlok", 4, teams=True)
    assert Match(game, ["easy", "random"]).seating(1) == [1, 0, 1, 0]
    summary = simulate(game, ["random", partial(gemtable.bot, "random")], 6)
    assert sum(bot.win_rate.value for bot in summary.bots) == pytest.approx(1)
    assert summary.seats[0].win_rate == summary.seats[2].win_rate


def test_one_bot_plays_a_solo_game_alone():
    data = json.loads(run("simulate", "galactic", "--bots=random", "--games=3", "--json").stdout)
    assert (data["players"], len(data["bots"])) == (1, 1)
    assert data["bots"][0]["mean_lead"] == data["bots"][0]["mean_score"] > 0


def test_any_number_of_workers_gives_the_same_results():
    bots = [partial(gemtable.bot, "random"), BOLD, "random"]
    one, three = (simulate(table(3), bots, 100, seed=5, workers=n) for n in (1, 3))
    assert one == three
    assert one.bots != simulate(table(3), bots, 100, seed=6).bots


def test_a_factory_plays_like_the_class_that_it_makes():
    by_name = simulate(table(), [BOLD, "random"], 20)
    by_factory = simulate(table(), [lambda seed: Bold(), "random"], 20)
    assert by_name.seats == by_factory.seats


@pytest.mark.parametrize(
    ("bots", "keywords", "cause"),
    [
        (["random"] * 3, {}, "2 seats, but the bots number 3"),
        ([], {}, "the bots number 0"),
        (["exprt"], {}, "expert"),
        (["random"], {"games": 0}, "games must be from 1"),
        (["random"], {"workers": 0}, "workers must be from 1"),
        ([CHEAT], {"workers": 2}, "chose action 1"),
        ([FATAL], {"workers": 2}, "a worker process died"),
        ([lambda seed: Bold()], {"workers": 2}, "cannot be sent to other processes"),
        (["random"], {"records": __file__}, "cannot be written"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(bots, keywords, cause):
    with pytest.raises(BadSetup, match=cause):
        simulate(table(), bots, **keywords)


def test_the_command_lists_the_bots_in_the_order_given():
    done = run("simulate", "magpie", "--bots", f"random,{BOLD},{TIMID}", "--games", 90, "--json")
    data = json.loads(done.stdout)
    assert (data["games"], data["players"]) == (90, 3)
    assert [bot["name"] for bot in data["bots"]] == ["random", BOLD, TIMID]
    assert sum(bot["win_rate"] for bot in data["bots"]) == pytest.approx(1)
    assert all(bot["ci95"][0] < bot["win_rate"] < bot["ci95"][1] for bot in data["bots"])
    assert data["bots"][1]["mean_score"] > data["bots"][2]["mean_score"]


def test_a_single_game_has_no_interval_for_its_score():
    assert simulate(table(), ["random"], 1).to_json()["bots"][0]["score_ci95"] is None
    assert "inf" not in run("simulate", "magpie", "--bots", "random", "--games", 1).stdout


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_workers_do_not_outlive_the_command(stop, tmp_path):
    words = ["simulate", "magpie", "--bots=random", "--games=1000000", "--workers=2"]
    with started([*COMMAND, *words, "--records", tmp_path]) as command:
        wait_until(lambda: any(tmp_path.glob("*.json")))
        assert len(psutil.Process(command.pid).children()) >= 2
        command.send_signal(stop)
        # The pipe closes only when the last worker has gone.
        assert "Traceback" not in command.communicate(timeout=60)[1]
