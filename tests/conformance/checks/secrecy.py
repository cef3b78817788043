"""What the rules hide is secret, and shows in nothing that others get. All else is open."""

from gemtable import CHANCE
from gemtable.core.contract import PUBLIC
from tests.conformance.checks.step import Check, after

HIDDEN = {
    "galactic": lambda state, actor: actor != CHANCE and "open_digs" not in state.game.options,
    "hens": lambda state, actor: state.view(None)["phase"] == "roll",
}
"""Whether the next action is secret, by each game's rulings. The other games hide nothing."""


def as_seen(state, seat):
    """All that reaches a seat, or its bot."""
    return state.view(seat), state.diagram(seat), state.seen_by(seat).save()


class SecretsAreKeptAndNothingElseIs(Check):
    def __init__(self, state):
        super().__init__(state)
        self.is_hidden = HIDDEN.get(self.game.name, lambda state, actor: False)
        assert not (self.game.spec.one_view and self.game.name in HIDDEN)
        self.kept = self.open = 0

    def __call__(self, step):
        owner = step.state.secret(step.actor)
        assert (owner != PUBLIC) == self.is_hidden(step.state, step.actor)
        if owner == PUBLIC:
            self._is_open(step.state)
        else:
            assert step.actor in (owner, CHANCE)
            self._looks_alike(step, owner)

    def _is_open(self, state):
        for seat in (None, *range(self.game.players)):
            assert state.seen_by(seat).save() == state.save()
            assert not self.game.spec.one_view or state.view(seat) == state.view(None)
        self.open += 1

    def _looks_alike(self, step, owner):
        """Another action in the same place makes no difference to anybody but the owner."""
        one, other = step.after, after(step.state, step.actor, step.rng.choice(step.legal))
        # That a seat has finished is public, and the last one to finish reveals everything.
        if one.actors() == other.actors() and (owner in one.actors() or step.actor == CHANCE):
            is_revealed = one.secret(one.actor()) == PUBLIC
            for seat in () if is_revealed else {None, (owner + 1) % self.game.players} - {owner}:
                assert as_seen(one, seat) == as_seen(other, seat)
                self.kept += one.view(owner) != other.view(owner)

    def finish(self, state):
        self._is_open(state)
        assert self.open > 5
        assert self.kept > 5 or self.game.name not in HIDDEN or "open_digs" in self.game.options


def a_seat_loses_nothing_of_its_own(step):
    state, seat, action = step.state, step.actor, step.action
    if seat != CHANCE:
        assert step.seen.legal(seat) == step.legal
        assert step.seen.preview(seat, action) == state.preview(seat, action)
        assert step.seen.prompt(seat) == state.prompt(seat)


def checks(state):
    return [SecretsAreKeptAndNothingElseIs(state), a_seat_loses_nothing_of_its_own]
