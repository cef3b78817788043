"""A seat's bot in a worker, which is sent a new copy of the state for each action."""

import pickle

import gemtable
from gemtable.bots import levels
from gemtable.table.live.thinking import choose
from tests.conformance.tables import walk


def decisions(count):
    steps = walk(gemtable.load("pyramid"), 1)
    open_choices = (pickle.dumps(s) for s, actor, _ in steps if actor == 0 and len(s.legal(0)) > 1)
    return [pickle.loads(next(open_choices)) for _ in range(count)]


def test_a_seats_bot_keeps_what_it_has_worked_out(monkeypatch):
    made, make = [], levels.strategy_for
    monkeypatch.setattr(levels, "strategy_for", lambda *asked: made.append(asked) or make(*asked))
    for version, state in enumerate(decisions(3)):
        choose("normal", state, 0, 7001, version, 1.0)
    assert len(made) == 1


def test_a_bots_whims_follow_from_the_version_and_not_from_earlier_calls():
    (state,) = decisions(1)
    moves = [choose("random", state, 0, 7002, version, 1.0) for version in (1, 2, 3, 1, 2, 3)]
    assert moves[:3] == moves[3:]
    assert len(set(moves)) > 1
