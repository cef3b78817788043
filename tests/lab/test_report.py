import base64
import csv
import io
import re

import pytest

import gemtable
import magpie
from gemtable import Record
from gemtable.lab import balance
from gemtable.lab.balance import Plan
from gemtable.lab.figures import NOISE
from tests.lab.bench import BOLD, TIMID, run, table


def edition(die, name="Test"):
    return {"format": 1, "game": "magpie", "name": name, "die": die}


def chart(report, title):
    return next(chart for chart in report.charts() if chart.title == title)


def values(report, title):
    return {figure.label: figure.estimate.value for figure in chart(report, title).figures}


class FirstSeatBold:
    def choose(self, state, seat):
        return int(state.view(seat)["carried"] >= (8 if seat == 0 else 1))


@pytest.fixture(scope="module")
def report():
    """Timid magpies on a die with no luck but the cat, against one with three times the gems."""
    a, b = ([table(n, edition([0, gems, gems])) for n in (2, 3)] for gems in (1, 3))
    return balance.run(Plan(a, b, bot=TIMID, ladder=[TIMID, BOLD], games=150, seed=1))


def test_the_figures_agree_with_arithmetic(report):
    # Four turns, each bringing a gem two times in three, and taking a second decision when it does.
    assert values(report, "Score")["2 players"] == pytest.approx(4 * 2 / 3, rel=0.05)
    lengths = {"2 players": 8 * 5 / 3, "3 players": 12 * 5 / 3}
    assert values(report, "Length") == pytest.approx(lengths, rel=0.03)
    assert sum(values(report, "Wins by seat").values()) == pytest.approx(1)


def test_a_and_b_meet_the_same_dice(report):
    assert chart(report, "Change in length").figures[0].estimate == (0, 0, 0)
    change = chart(report, "Change in score")
    (_, a), (_, b) = change.figures[0].beside
    assert b.value == pytest.approx(3 * a.value)
    assert change.figures[0].estimate.value == pytest.approx(2 * a.value)
    said = f"ith 2 players, a seat's score rises from {a.value:.2f} to {3 * a.value:.2f}."
    assert said in change.conclusion()
    assert said in report.findings()[0][1]
    assert [change.verdict(figure) for figure in change.figures] == ["above", "above"]
    unchanged = chart(report, "Change in ties").figures[0].estimate
    assert unchanged.low < unchanged.value == 0 < unchanged.high


def test_a_fair_game_is_called_even_and_an_unfair_one_is_not(report):
    assert chart(report, "Wins by seat").conclusion() == f"Every difference from 50.0% is {NOISE}."
    tilted = balance.run(Plan([table()], bot=lambda seed: FirstSeatBold(), ladder=[], games=100))
    seats = chart(tilted, "Wins by seat")
    assert [seats.verdict(figure) for figure in seats.figures] == ["above", "below"]


def test_a_handful_of_games_gives_no_verdict_however_alike_they_are():
    a, b = ([table(2, edition([0, gems, gems]))] for gems in (1, 9))
    few = balance.run(Plan(a, b, bot=TIMID, ladder=[], games=9))
    assert not any(chart.standing_out() for chart in few.charts())
    assert chart(few, "Change in score").conclusion().startswith("There are too few games")
    enough = balance.run(Plan(a, b, bot=TIMID, ladder=[], games=10))
    assert chart(enough, "Change in score").conclusion().startswith("With 2 players, a seat's")


def test_every_line_of_the_csv_has_its_interval(report):
    lines = list(csv.DictReader(io.StringIO(report.csv())))
    assert {line["section"] for line in lines} == {section.title for section in report.sections}
    assert all(float(n["low"]) <= float(n["value"]) <= float(n["high"]) for n in lines)
    assert all(bool(line["par"]) == bool(line["verdict"]) for line in lines)


def test_the_page_needs_nothing_else_and_holds_records_that_replay(report):
    page = report.html()
    assert not re.search(r"<script|<link|<img|https?:|url\(", page)
    links = dict(re.findall(r'download="(.+?)" href="data:application/json;base64,(.+?)"', page))
    assert len(links) == len(report.outliers) == 2 * 12

    def scores(name):
        text = base64.b64decode(links[f"magpie-2p-{name}.json"]).decode()
        return Record.loads(text, name, lambda _: magpie.SPEC).replay().scores()

    assert max(scores("highest-score")) == 4
    assert min(scores("lowest-score")) == 0
    widest = scores("widest-margin")
    assert str(max(widest) - min(widest)) == chart(report, "Spread of margins").figures[-1].label


def test_an_editions_name_stays_text():
    game = table(2, edition([0, 1], "<script>alert(1)</script>"))
    page = balance.run(Plan([game], bot=BOLD, ladder=[], games=1)).html()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "too few games" in page


OWN = {
    "gemlok": ["Wins by order of play", "What each pattern is worth", "Causes of ending"],
    "pyramid": ["What each card is worth", "How often each card is taken", "Causes of ending"],
    "galactic": ["What each element scores", "What each dig sheet is worth"],
    "hens": ["What each Power Chicken is worth", "Causes of ending"],
}


@pytest.mark.parametrize("name", OWN)
def test_each_game_answers_its_own_questions(name):
    report = balance.run(Plan([gemtable.load(name)], bot="random", ladder=[], games=4))
    for title in OWN[name]:
        assert any(values(report, title).values())
        assert title in report.html()


def test_the_command_writes_the_report_the_figures_and_the_records(tmp_path):
    words = ["--bot", BOLD, "--skill", f"random,{BOLD}", "--games=10", "--versus-option=turns=2"]
    done = run("lab", "magpie", *words, "-o", tmp_path / "r.html", "--records", tmp_path / "odd")
    assert "Change in length\n  B: With 4 players, a game's length falls from " in done.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["odd", "r.csv", "r.html"]
    assert "turns: 4 → 2" in (tmp_path / "r.html").read_text(encoding="utf-8")
    run("replay", tmp_path / "odd" / "magpie-4p-longest-game.json")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--players=2,x"], "players must be numbers"),
        (["--players=2,2"], "none twice"),
        (["--versus-option=trns=2"], "turns"),
        (["-o", "{}/none/r.html"], "its folder does not exist"),
        (["-o", "{}/r.csv"], "would both be"),
    ],
)
def test_a_mistake_is_refused_before_any_game_is_played(words, cause, tmp_path):
    words = [
        word.format(tmp_path) for word in [*(() if "-o" in words else ("-o", "{}/r.html")), *words]
    ]
    assert cause in run("lab", "magpie", *words, status=2).stderr
    assert not any(tmp_path.iterdir())
