"""What every game owes its callers, at every player count and with every option."""

import copy
import json
import math
import pickle
import random
from collections import Counter

import pytest

from gemtable import CHANCE, BadNotation, IllegalAction, Record
from gemtable.core.rng import Rng
from tests.conformance.tables import (
    every_spec,
    every_table,
    finished,
    fullest,
    portrait,
    random_step,
    spec_named,
    walk,
)


def action_range(game, actor):
    return range(game.outcomes if actor == CHANCE else game.actions)


@every_table
def test_random_games_end_with_winners_and_every_component(game):
    for seed in range(3):
        state = game.start()
        components = state.census()
        for _ in walk(game, seed, state):
            assert state.census() == components
            assert state.winners() == []
        assert state.census() == components
        assert len(state.scores()) == game.players
        assert state.winners()
        assert all(state.legal(actor) == [] for actor in range(CHANCE, game.players))


@every_table
def test_an_action_is_accepted_exactly_when_it_is_listed(game):
    rng, met = random.Random(0), set()
    for step, (state, actor, _) in enumerate(walk(game, 10)):
        legal, everything = state.legal(actor), action_range(game, actor)
        assert legal
        assert len(set(legal)) == len(legal)
        # Actions that were legal earlier are the likeliest to be accepted wrongly.
        met |= set(legal)
        some = {*legal, *rng.sample(sorted(met), min(len(met), 150))}
        tried = everything if step % 40 == 7 else sorted(a for a in some if a in everything)
        assert [a for a in tried if state.why_not(actor, a) is None] == sorted(legal)


@every_table
def test_a_refused_action_changes_nothing(game):
    rng = random.Random(0)
    for state, actor, action in walk(game, 11):
        before, legal = pickle.dumps(state), state.legal(actor)
        wrong = [(actor, a) for a in (-1, 2**70, None, rng.choice(action_range(game, actor)))]
        idle = [a for a in range(-3, game.players + 1) if a not in state.actors()]
        for who, what in [*wrong, *[(other, action) for other in idle]]:
            if who != actor or what not in legal:
                with pytest.raises(IllegalAction):
                    state.apply(who, what)
        assert pickle.dumps(state) == before


@every_table
def test_chance_acts_alone_and_its_chances_sum_to_one(game):
    for state, actor, _ in walk(game, 12):
        assert state.actor() == state.actors()[0]
        if actor == CHANCE:
            assert state.actors() == (CHANCE,)
            assert all(probability > 0 for _, probability in state.chances())
            assert math.isclose(sum(probability for _, probability in state.chances()), 1)
            assert state.legal(CHANCE) == [action for action, _ in state.chances()]
        else:
            assert state.chances() == []


@every_table
def test_text_and_parse_are_inverse(game):
    for state, actor, chosen in walk(game, 13):
        for action in state.legal(actor)[:60]:
            assert state.parse(actor, state.text(actor, action)) == action
        typed = "  " + state.text(actor, chosen).upper().replace(" ", " \t") + "\r\n"
        assert state.parse(actor, typed) == chosen


@every_spec
def test_every_action_has_a_text_and_nonsense_has_no_action(spec):
    game = fullest(spec)
    for step, (state, actor, action) in enumerate(walk(game, 14)):
        if step % 100 == 0:
            for who in (CHANCE, 0):
                assert all(state.text(who, any_action) for any_action in action_range(game, who))
        for text in ("", "xyzzy", f"{state.text(actor, action)} xyzzy"):
            with pytest.raises(BadNotation):
                state.parse(actor, text)


@every_table
def test_copies_and_pickles_go_on_alike_and_apart(game):
    ways = [lambda s: s.copy(), lambda s: pickle.loads(pickle.dumps(s)), copy.deepcopy]
    heir = game.start()
    for step, (state, actor, action) in enumerate(walk(game, 15)):
        before = portrait(state)
        assert portrait(heir) == before
        for way in ways[:2]:
            heir = way(heir)
        heir.apply(actor, action)
        twin = ways[step % 3](state)
        twin.apply(*random_step(twin, random.Random(step)))
        assert portrait(state) == before


@every_table
def test_a_record_replays_to_the_same_state_at_every_step(game):
    record, last = finished(game, 16)
    read = Record.loads(record.dumps(), "game.json", spec_named)
    assert read.events == record.events
    for (state, _, _), replayed in zip(walk(game, 16), read.steps(), strict=True):
        assert replayed.state.save() == state.save()
    assert portrait(read.replay()) == portrait(last)


@every_table
def test_what_clients_get_is_json_and_scores_add_up(game):
    def plain(value):
        return json.loads(json.dumps(value, allow_nan=False)) == value

    assert plain(game.components())
    for state, actor, action in walk(game, 17):
        assert plain(state.view(None))
        if actor != CHANCE:
            assert plain(state.view(actor))
            assert plain(state.preview(actor, action))
            assert sum(points for _, points in state.breakdown(actor)) == state.scores()[actor]


@every_table
def test_one_seats_action_never_makes_anothers_stale(game):
    for state, actor, action in walk(game, 18):
        others = [seat for seat in state.actors() if seat != actor]
        after = state.copy()
        after.apply(actor, action)
        while others and after.actors() == (CHANCE,):
            after.apply(CHANCE, after.legal(CHANCE)[0])
        assert [after.legal(seat) for seat in others] == [state.legal(seat) for seat in others]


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


@every_table
def test_playouts_count_the_steps_of_whole_games(game):
    rng, steps = Rng(5), 0
    for _ in range(2):
        state = game.start()
        while state.actors():
            actor = state.actors()[0]
            state.apply(actor, state.sample(actor, rng))
            steps += 1
    assert game.playouts(2, seed=5) == steps
