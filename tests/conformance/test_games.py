"""What every game owes its callers, whatever the table: a text for all, fair samples, names."""

import math
from collections import Counter

import pytest

from gemtable import CHANCE, BadNotation
from gemtable.core.rng import Rng
from gemtable.core.text import Message
from tests.conformance.checks.step import action_range
from tests.conformance.tables import every_spec, fullest, walk
from tests.words import assert_reads_well


@every_spec
def test_every_action_has_a_text_and_nonsense_has_no_action(spec):
    game = fullest(spec)
    for step, (state, actor, action) in enumerate(walk(game, 14)):
        if step == 20:
            for who in (CHANCE, 0):
                assert all(state.text(who, any_action) for any_action in action_range(game, who))
        for text in ("", "xyzzy", f"{state.text(actor, action)} xyzzy"):
            with pytest.raises(BadNotation):
                state.parse(actor, text)


@every_spec
def test_sample_draws_by_the_true_odds(spec):
    rng, excess, freedom = Rng(1), 0.0, 0
    for step, (state, actor, _) in enumerate(walk(fullest(spec), 19)):
        legal = state.legal(actor)
        assert state.sample(actor, rng) in legal
        if step % 5 or len(legal) > 120:
            continue
        odds = state.chances() or [(action, 1 / len(legal)) for action in legal]
        draws = 15 * len(legal) + 100
        drawn = Counter(state.sample(actor, rng) for _ in range(draws))
        assert set(drawn) <= set(legal)
        excess += sum((drawn[a] - draws * p) ** 2 / (draws * p) for a, p in odds)
        freedom += len(legal) - 1
    # Chi-squared has the mean `freedom` and the variance of twice that.
    assert excess < freedom + 5 * math.sqrt(2 * freedom)


@every_spec
def test_the_game_and_its_options_have_names(spec):
    assert_reads_well(spec.title)
    for option in spec.options:
        words = () if callable(option.choices) else option.choices
        for suffix in ("", ".help", *[f".{word}" for word in words]):
            assert_reads_well(Message(f"{spec.name}.option.{option.name}{suffix}"))
