"""Effects of a known size are planted, and the report must find them at that size."""

import random
from statistics import fmean

import pytest

import gemtable
import magpie
from gemtable.core.variations import changed
from gemtable.games.pyramid.study import CardNotes, kind_of
from gemtable.lab import balance, findings
from gemtable.lab.balance import Arm, Plan
from gemtable.lab.experiment import VERSUS
from gemtable.lab.figures import Chart, Section, figure
from gemtable.lab.stats import Mean
from tests.lab.bench import TIMID, table


def by_arm(report, title):
    return {
        chart.arm: {one.label: one.estimate.value for one in chart.figures}
        for chart in report.charts()
        if chart.title == title
    }


def compared(name, changes, games, start=(), players=2):
    """The random bot plays the same games whatever the points are, so a planted effect shows exactly."""
    first = changed(gemtable.load(name).edition, start)
    a, b = ([gemtable.load(name, players, edition)] for edition in (first, changed(first, changes)))
    return balance.run(Plan(a, b, bot="random", ladder=[], games=games))


def test_cards_that_differ_only_in_colour_are_one_kind():
    assert kind_of("y3+1/rbg3") == kind_of("bgy3/r3+1") == "3+1/3"
    assert len(set(map(kind_of, gemtable.load("pyramid").edition["cards"]["deck"]))) == 7


def test_a_card_worth_five_more_is_found_five_better():
    # One cube fills either group of the first card, and both groups of the second are as good.
    deck = 'cards.deck=["rbgy1+1", "rbgy1+1", "rbgy1+1", "rb1/gy1", "rg1/by1", "ry1/bg1"]'
    report = compared("pyramid", ["cards.deck:1+1=1+6"], 12, [deck, "special_card.behind=999"])
    worth = by_arm(report, "What each card is worth")
    assert worth["B"]["1+6 (4)"] - worth["A"]["1+1 (4)"] == pytest.approx(5)
    assert worth["B"]["1/1 (2:2)"] == worth["A"]["1/1 (2:2)"]


def test_a_burnt_reset_card_counts_against_the_card():
    game = gemtable.load("pyramid")
    notes, state = CardNotes(game), game.start()
    steps = ["card r2+12/bgy2", "card rb3/gy3", "card rg3/by3"]
    while state.text(state.actor(), state.legal(state.actor())[0]).split()[0] != "take":
        actor = state.actor()
        text = state.text(actor, state.legal(actor)[0])
        state.apply(actor, state.parse(actor, steps.pop(0) if text.startswith("card") else text))
    turn = ["take r2+12/bgy2", "card ry3/bg3", *["draw", "cube green"] * 3, "reset"]
    for text in turn:
        action = state.parse(state.actor(), text)
        notes.watch(state, state.actor(), action)
        state.apply(state.actor(), action)
    notes.finish(state)
    assert notes.answers["What each card is worth"] == {"2+12/2": [-5, 1]}


def test_a_dearer_unused_gem_shows_in_hens_at_its_size():
    report = compared("hens", ["gems.gold.unused=-2"], 10)
    scored, score = by_arm(report, "What each gem scores"), by_arm(report, "Score")
    lost = score["A"]["2 players"] - score["B"]["2 players"]
    assert lost > 0
    assert {gem: scored["A"][gem] - scored["B"][gem] for gem in scored["A"]} == pytest.approx(
        {**dict.fromkeys(scored["A"], 0), "gold": lost}
    )


def test_a_track_worth_five_more_a_piece_shows_in_galactic_at_that_size():
    report = compared("galactic", ["diamond.points=[9, 18, 27, 36, 45, 54, 63]"], 3, players=1)
    each = by_arm(report, "What one piece of each element is worth")
    assert each["B"]["Diamond"] - each["A"]["Diamond"] == pytest.approx(5)
    assert each["B"]["Gold"] == each["A"]["Gold"]


def test_a_seat_ten_ahead_is_found_ten_ahead_and_warned_of(monkeypatch):
    plan = Plan([table()], bot=TIMID, ladder=[], games=30)
    (before, _) = by_arm(balance.run(plan), "Points by seat")["A"].values()
    scores = magpie.game.MagpieState.scores
    monkeypatch.setattr(
        magpie.game.MagpieState, "scores", lambda self: [scores(self)[0] + 10, scores(self)[1]]
    )
    report = balance.run(plan)
    edges = list(by_arm(report, "Points by seat")["A"].values())
    assert edges == pytest.approx([before + 5, -before - 5])
    warnings = [one.text for one in report.standing_out() if one.warns]
    assert any(text.startswith("With 2 players, seat 0, red, wins too often") for text in warnings)


def test_a_game_that_is_only_less_often_level_has_no_more_comebacks():
    """One gem in eight parts the level games of the first die, and hardly changes anybody's chances."""

    def comebacks(die):
        edition = {"format": 1, "game": "magpie", "die": die}
        report = balance.run(Plan([table(2, edition)], bot=TIMID, ladder=[], games=200))
        return by_arm(report, "Comebacks")["A"]["2 players"]

    assert comebacks([0, 8, 9]) == pytest.approx(comebacks([0, 8, 8]), abs=0.03)


def test_a_against_a_finds_nothing():
    tables = [table(2), table(3)]
    report = balance.run(Plan(tables, bot=TIMID, ladder=[], games=60, others=[Arm("Same", tables)]))
    (versus,) = (section for section in report.sections if section.title == VERSUS)
    assert versus.charts
    assert not any(chart.standing_out() for chart in versus.charts)
    assert "No different from A." in report.html()


def test_a_hundred_even_figures_raise_an_alarm_in_about_one_report_of_twenty():
    rng = random.Random(1)

    def even():
        mean = Mean()
        for _ in range(12):
            mean.add(rng.gauss(0, 1))
        return figure("even", mean, "points")

    def report():
        return [Section("", [Chart("", "", "points", [even() for _ in range(100)], 0.0)])]

    reports = [report() for _ in range(200)]
    assert fmean(bool(findings.findings(one, False)) for one in reports) > 0.95
    assert fmean(bool(findings.findings(findings.corrected(one), False)) for one in reports) < 0.1
