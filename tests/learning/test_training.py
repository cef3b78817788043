"""Self-play, learning, the exam, and going on after an interruption."""

import json
from functools import partial

import numpy as np
import pytest

import gemtable
from gemtable.core import weight_files
from gemtable.core.pupil import Moment, Opinion
from gemtable.core.weights import origin_of
from gemtable.games import BUILT_IN, find
from gemtable.lab import Estimate, simulate
from gemtable.lab.workers import Workers
from gemtable.learning import lessons, model, train, training
from gemtable.learning.course import Practice, courses
from gemtable.learning.exam import Candidate, Mark


def course_of(name, **options):
    spec = find(name)
    return courses(spec, spec.players[:1], spec.read_edition(), options)[0]


def test_a_target_is_the_best_moves_result_and_a_share_of_the_later_surprises():
    steps = [(0, 1, False), (2, 6, True), (2, 6, False), (4, 12, False)]
    moments = [Moment(b"", Opinion([a]), Opinion([b]), same_turn=same) for a, b, same in steps]
    # 12; 6 + (12 - 4) / 2 for both moments of that turn; 1 + (10 - 2) / 2.
    assert lessons._targets(moments, 0.5)[:, 0, 0].tolist() == [5, 10, 10, 12]


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_model_sees_a_games_lessons_as_its_bot_does_and_learns_from_them(name, monkeypatch):
    course = course_of(name)
    game, weights = course.tables[0], course.first_weights(0)
    pupil = lessons.pupil_for(game, weights)

    def error(weights, played):
        played = played.sample(500, np.random.default_rng(1))
        tables = {key: np.array(rows, float) for key, rows in weights.items()}
        made = (pupil.model or model.Model)(
            pupil.shape, {k: t.copy() for k, t in tables.items()}, played
        )
        return float(model._centred(made.totals(tables, played) - played.totals).std())

    real = lessons.self_play(game, weights, 4, seed=1)
    assert error(model.improved(pupil, weights, [real], 20_000, 0.002, 1), real) < 0.9 * error(
        weights, real
    )
    # With the bot's own opinions as targets there is nothing to learn.
    monkeypatch.setattr(
        lessons, "_targets", lambda moments, _: lessons._judged([m.now for m in moments])
    )
    own = lessons.self_play(game, weights, 4, seed=1)
    if name == "galactic":
        own = lessons.Lessons(*(array[own.stages == 9] for array in own))
    assert error(weights, own) < (3 if name == "galactic" else 0.1)


@pytest.mark.slow
def test_an_outside_game_learns_to_beat_random_play_from_nothing():
    course = course_of("magpie")
    practice = Practice(course, course.first_weights(1), 0, seed=1)

    def wins():
        learner = partial(Candidate, "2", practice.weights, 0)
        return simulate(course.tables[0], [learner, "random"], 100, seed=5).bots[0].lead.value

    before = wins()
    for generation in range(18):
        practice.advance(Workers(), generation / 30)
    assert wins() > max(before, 0) + 2


@pytest.mark.parametrize(("least", "origin"), [(0.1, "trained"), (-0.1, "none")])
def test_new_weights_are_kept_only_if_they_are_surely_better(least, origin, monkeypatch):
    monkeypatch.setattr(training, "examine", lambda *_: Mark(Estimate(0.2, least, 1), False, 8))
    (result,) = train("magpie", minutes=0)
    assert (result.kept, origin_of(gemtable.load("magpie"))) == (least > 0, origin)
    state = gemtable.load("magpie").start()
    assert list(gemtable.bot("expert", seed=1).analyse(state, 0)) == [0]


def test_an_interrupted_training_goes_on_from_its_last_generation():
    def interrupt(done):
        raise KeyboardInterrupt

    spec = find("magpie")
    path = weight_files.trained_path(spec, spec.read_edition()).with_suffix(".progress")
    for generation in (1, 2):
        with pytest.raises(KeyboardInterrupt):
            train("magpie", minutes=60, progress=interrupt)
        (note,) = json.loads(path.read_bytes())["progress"]["networks"]
        assert (note["generation"], note["games"]) == (generation, 40 * generation)


def test_an_edition_is_trained_by_one_command_at_a_time():
    with pytest.raises(gemtable.BadSetup, match="being trained already"):
        train("magpie", minutes=60, progress=lambda _: train("magpie"))


def test_each_sheet_is_a_course_with_every_roll_sheet_unless_one_is_named():
    spec = find("galactic")
    every = courses(spec, [1], spec.read_edition(), {})
    assert [len(course.tables) for course in every] == [4] * 6
    (named,) = courses(spec, [1], spec.read_edition(), {"Sheets": "vesta"})
    assert named.need.title == "Vesta"


@pytest.mark.slow
def test_the_command_trains_on_workers_and_says_how_it_went(gemtable_command):
    ran = gemtable_command("train", "magpie", "--minutes", 0, "--workers", 2, "--players", "2,3")
    lines = ran.stdout.splitlines()
    assert [line.split(" the new weights gained ")[0] for line in lines[:2]] == [
        f"{count} players: after 40 games of practice," for count in (2, 3)
    ]
    assert "minutes" in gemtable_command("train", "magpie", "--minutes", "-1").stderr
