"""A secret action shows in nothing that another seat or a spectator gets."""

import json

from gemtable import CHANCE
from gemtable.core.contract import PUBLIC
from tests.conformance.tables import every_table, walk


def as_seen(state, seat):
    return json.dumps([state.view(seat), state.seen_by(seat).view(seat)])


def after(state, actor, action):
    state = state.copy()
    state.apply(actor, action)
    return state


@every_table
def test_secret_actions_look_alike_from_outside(game):
    for state, actor, action in walk(game, 20):
        owner = state.secret(actor)
        if owner == PUBLIC:
            continue
        one, other = after(state, actor, action), after(state, actor, state.legal(actor)[0])
        # That a seat has finished is public, and the last one to finish reveals everything.
        if one.actors() == other.actors() and (owner in one.actors() or actor == CHANCE):
            for seat in {None, (owner + 1) % game.players} - {owner}:
                assert as_seen(one, seat) == as_seen(other, seat)
                assert one.seen_by(seat).view(owner) == other.seen_by(seat).view(owner)


@every_table
def test_a_seat_loses_nothing_of_its_own_in_what_it_may_see(game):
    for state, actor, action in walk(game, 21):
        if actor != CHANCE:
            seen = state.seen_by(actor)
            assert seen.legal(actor) == state.legal(actor)
            assert seen.preview(actor, action) == state.preview(actor, action)
            assert seen.prompt(actor) == state.prompt(actor)
