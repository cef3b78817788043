"""What the coach and the replay say, in every language."""

import re
from functools import cache

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.bots import wording
from gemtable.core.strategy import strategy_for
from gemtable.core.text import Message, catalogue
from gemtable.games import BUILT_IN
from tests.conformance.tables import fullest, spec_named, walk
from tests.galactic.positions import edition, sheet
from tests.words import assert_reads_well

LANGUAGES = ("en", "ko", "ja")
every_game = pytest.mark.parametrize("name", BUILT_IN)


@cache
def steps(name):
    """Of a plain game, and of those with every option. Hens has the most kinds of action."""
    spec = spec_named(name)
    games = [spec.build(2), *[fullest(spec)] * (3 if name == "hens" else 1)]
    walks = [walk(game, seed) for seed, game in enumerate(games)]
    return [(state.copy(), actor, action) for each in walks for state, actor, action in each]


def decisions(name):
    found = [(state, actor) for state, actor, _ in steps(name) if actor != CHANCE]
    return found[:: {"hens": 2, "galactic": 9}.get(name, 4)]


def texts(message):
    assert_reads_well(message)
    return [message.render(["Ann", "Bo", "Cy", "Di", "Ed"], language) for language in LANGUAGES]


@every_game
def test_no_two_legal_actions_have_the_same_words(name):
    for state, seat in decisions(name):
        said = [texts(wording.phrase(state, seat, action)) for action in state.legal(seat)]
        for language in zip(*said, strict=True):
            assert len(set(language)) == len(language), sorted(language)


def test_a_game_whose_words_fall_short_gets_its_notation_added(monkeypatch):
    state = gemtable.load("gemlok").start()
    monkeypatch.setattr(wording, "phrase", lambda *_: Message("gemlok.button.pass"))
    actions = [state.parse(0, text) for text in ("place a1", "place b1")]
    said = [words.render() for words in wording.phrases(state, 0, actions)]
    assert said == ["Pass (place a1)", "Pass (place b1)"]


@every_game
def test_every_event_has_a_sentence_of_the_games_own(name):
    silent = [step for step in steps(name) if not step[0].narrate(*step[1:])]
    assert silent
    for state, actor, action in silent:
        caption = wording.caption(state, actor, action)
        assert caption.key.startswith(f"{name}.caption.")
        assert all(text.endswith((".", "。")) for text in texts(caption))


@every_game
def test_reasons_have_no_numbers_that_run_together_and_count_no_zero_things(name):
    strategies = {}
    for state, seat in decisions(name):
        strategy = strategies.setdefault(state.game, strategy_for(state.game))
        legal = state.legal(seat)
        for action in legal[:: 1 + len(legal) // 5]:
            english, *_ = said = texts(strategy.reason(state.seen_by(seat), seat, action))
            assert not any(re.search(r"\d \d|\{", text) for text in said), said
            assert not re.search(r"\b(0|1) (cubes|squares|spaces|gems|points)\b", english)


@every_game
def test_the_coach_speaks_every_language(name):
    keys = [key for key in catalogue(name) if re.search(r"\.(why|reason|move|caption)\.", key)]
    for language in LANGUAGES[1:]:
        assert {key for key in keys if not key.endswith(".one")} <= set(catalogue(name, language))


def reason(state, text):
    return strategy_for(state.game).reason(state, 0, state.parse(0, text)).render()


def played(game, *events):
    return gemtable.Record(game, events).replay()


def test_an_explosion_says_what_it_destroys():
    seen = set()
    for state, seat, _ in steps("galactic"):
        for action in [] if seat == CHANCE else state.legal(seat)[::7]:
            if state.text(seat, action).startswith("explode") and len(seen) < 2:
                log = [line.render() for line in state.narrate(seat, action)]
                lost = next((line for line in log if line.startswith("Destroys")), None)
                said = strategy_for(state.game).reason(state, seat, action).render()
                assert said.endswith(f"d{lost[1:-1]}" if lost else "destroys nothing")
                seen.add(lost is None)
    assert seen == {True, False}


def test_a_dig_says_what_it_collects_or_else_what_is_left_to_dig():
    game = gemtable.load("galactic", 1, edition(sheet("Di< Di\n..  ..\n..< .."), rounds=1))
    state = played(game, (-1, "blue 1"), (-1, "white 2"), (0, "choose blue 1"))
    assert reason(state, "dig a1") == "collects Diamond"
    assert reason(state, "dig a3") == "leaves one square to dig in row 3"


def test_a_card_is_told_by_its_limit_and_that_colours_share_of_the_bag():
    state = next(s for s, a, x in steps("pyramid") if s.text(a, x).startswith("take"))
    bag = state.view(None)["bag"]
    seat = state.actor()
    said = [strategy_for(state.game).reason(state, seat, a).render() for a in state.legal(seat)]
    limits = [re.search(r"at most \d may be (.*) \((\d+)% of the bag\)", text) for text in said]
    assert any(limits)
    for limit in filter(None, limits):
        cubes = sum(bag[colour] for colour in limit[1].split(" or "))
        assert int(limit[2]) == round(100 * cubes / sum(bag.values()))
