"""Whatever a game says is in its catalogue, with a value for each placeholder."""

import random

import pytest

from gemtable import CHANCE
from gemtable.core.text import Message
from tests.conformance.tables import every_spec, every_table, walk
from tests.words import assert_reads_well


@every_table
def test_prompts_log_lines_and_refusals_are_worded(game):
    rng = random.Random(0)
    for state, actor, action in walk(game, 30):
        said = state.narrate(actor, action)
        if actor != CHANCE:
            said += [state.prompt(actor), *[label for label, _ in state.breakdown(actor)]]
            said += [state.why_not(actor, rng.randrange(game.actions)) for _ in range(5)]
            assert state.diagram(actor)
        for message in filter(None, said):
            assert_reads_well(message)


@every_table
def test_every_legal_action_has_a_phrase(game):
    if (phrases := game.spec.part("phrases")) is None:
        pytest.skip("the game speaks in its notation")
    for state, actor, _ in walk(game, 30):
        for action in () if actor == CHANCE else state.legal(actor)[-8:]:
            assert_reads_well(phrases.phrase(state, actor, action))


@every_spec
def test_the_game_and_its_options_have_names(spec):
    assert_reads_well(spec.title)
    for option in spec.options:
        words = () if callable(option.choices) else option.choices
        for suffix in ("", ".help", *[f".{word}" for word in words]):
            assert_reads_well(Message(f"{spec.name}.option.{option.name}{suffix}"))
