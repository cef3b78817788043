"""What every game owes its callers."""

import copy
import json
import math
import pickle
from functools import cache

import pytest

from gemtable import CHANCE, IllegalAction, Record
from gemtable.server.schema.views import model_of
from tests.conformance.checks.step import Check, action_range, after
from tests.conformance.tables import portrait, spec_named


class EndsWithWinnersAndEveryComponent(Check):
    def __init__(self, state):
        super().__init__(state)
        self.components = state.census()

    def __call__(self, step):
        assert step.state.census() == self.components
        assert step.state.winners() == []

    def finish(self, state):
        assert state.census() == self.components
        assert len(state.scores()) == self.game.players
        assert state.winners()
        assert all(state.legal(actor) == [] for actor in range(CHANCE, self.game.players))


class AcceptsExactlyWhatIsListed(Check):
    def __init__(self, state):
        super().__init__(state)
        # Actions that were legal earlier are the likeliest to be accepted wrongly.
        self.met = set()

    def __call__(self, step):
        legal, everything = step.legal, action_range(self.game, step.actor)
        assert legal
        assert len(set(legal)) == len(legal)
        self.met |= set(legal)
        some = {*legal, *step.rng.sample(sorted(self.met), min(len(self.met), 150))}
        tried = everything if step.number % 40 == 7 else sorted(a for a in some if a in everything)
        assert [a for a in tried if step.state.why_not(step.actor, a) is None] == sorted(legal)

    def finish(self, state):
        assert self.met


def a_refused_action_changes_nothing(step):
    state, actor, before = step.state, step.actor, step.state.save()
    stray = step.rng.choice(action_range(step.game, actor))
    wrong = [(actor, a) for a in (-1, 2**70, None, stray) if a not in step.legal]
    idle = [a for a in range(-3, step.game.players + 1) if a not in state.actors()]
    for who, what in [*wrong, *[(other, step.action) for other in idle]]:
        with pytest.raises(IllegalAction):
            state.apply(who, what)
    assert state.save() == before


def chance_acts_alone_and_its_chances_sum_to_one(step):
    state, chances = step.state, step.state.chances()
    assert state.actor() == state.actors()[0]
    if step.actor == CHANCE:
        assert state.actors() == (CHANCE,)
        assert all(probability > 0 for _, probability in chances)
        assert math.isclose(sum(probability for _, probability in chances), 1)
        assert step.legal == [action for action, _ in chances]
    else:
        assert chances == []


def text_and_parse_are_inverse(step):
    state, actor = step.state, step.actor
    for action in step.rng.sample(step.legal, min(len(step.legal), 40)):
        assert state.parse(actor, state.text(actor, action)) == action
    typed = "  " + state.text(actor, step.action).upper().replace(" ", " \t") + "\r\n"
    assert state.parse(actor, typed) == step.action


class CopiesAndPicklesGoOnAlikeAndApart(Check):
    """The heir is copied and pickled at every step, so whatever either drops is soon missed."""

    WAYS = (copy.copy, lambda state: pickle.loads(pickle.dumps(state)), copy.deepcopy)

    def __init__(self, state):
        super().__init__(state)
        self.heir = self.game.start()

    def __call__(self, step):
        state, before = step.state, portrait(step.state)
        assert portrait(self.heir) == before
        for way in self.WAYS[:2]:
            self.heir = way(self.heir)
        self.heir.apply(step.actor, step.action)
        self.WAYS[step.number % 3](state).apply(step.actor, step.rng.choice(step.legal))
        assert portrait(state) == before

    def finish(self, state):
        assert portrait(self.heir) == portrait(state)


class ItsRecordReplaysToTheSameStates(Check):
    def __init__(self, state):
        super().__init__(state)
        self.record, self.saves = Record(self.game), []

    def __call__(self, step):
        self.record.events.append((step.actor, step.state.text(step.actor, step.action)))
        self.saves.append(step.state.save())

    def finish(self, state):
        read = Record.loads(self.record.dumps(), "game.json", spec_named)
        assert read.events == self.record.events
        assert [replayed.state.save() for replayed in read.steps()] == self.saves
        assert portrait(read.replay()) == portrait(state)


@cache
def _model(spec):
    return (schema := spec.part("schema")) and model_of(schema)


class WhatClientsGetIsJsonAsTyped(Check):
    def __call__(self, step):
        state, actor = step.state, step.actor
        self._check(view=state.view(None))
        if actor != CHANCE:
            self._check(view=state.view(actor), preview=state.preview(actor, step.action))

    def finish(self, state):
        self._check(view=state.view(None), components=self.game.components())

    def _check(self, **sent):
        assert json.loads(json.dumps(sent, allow_nan=False)) == sent
        if model := _model(self.game.spec):
            model.model_validate(sent)


def scores_add_up(step):
    if step.actor != CHANCE:
        parts = step.state.breakdown(step.actor)
        assert sum(points for _, points in parts) == step.state.scores()[step.actor]


def one_seats_action_never_makes_anothers_stale(step):
    others, later = [seat for seat in step.state.actors() if seat != step.actor], step.after
    while others and later.actors() == (CHANCE,):
        later = after(later, CHANCE, later.legal(CHANCE)[0])
    assert [later.legal(seat) for seat in others] == [step.state.legal(seat) for seat in others]


def checks(state):
    return [
        EndsWithWinnersAndEveryComponent(state),
        AcceptsExactlyWhatIsListed(state),
        a_refused_action_changes_nothing,
        chance_acts_alone_and_its_chances_sum_to_one,
        text_and_parse_are_inverse,
        CopiesAndPicklesGoOnAlikeAndApart(state),
        ItsRecordReplaysToTheSameStates(state),
        WhatClientsGetIsJsonAsTyped(state),
        scores_add_up,
        one_seats_action_never_makes_anothers_stale,
    ]
