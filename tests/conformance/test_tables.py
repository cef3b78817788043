"""Every game, at every player count and with every option."""

import gemtable
from gemtable import CHANCE
from gemtable.core.rng import Rng
from tests.conformance.checks import contract, secrecy, strategy, words
from tests.conformance.checks.step import Check, Step
from tests.conformance.tables import every_table, walk


@every_table
def test_a_random_game_passes_every_check(game):
    """A failure's traceback names the check, and its note the step."""
    state = game.start()
    checks = [c for topic in (contract, secrecy, words, strategy) for c in topic.checks(state)]
    for number, (_, actor, action) in enumerate(walk(game, 10, state)):
        step, before = Step(number, state, actor, action), state.save()
        try:
            for check in checks:
                check(step)
        except Exception as error:
            error.add_note(f"at step {number}, {actor}: {state.text(actor, action)}\n{state}")
            raise
        assert state.save() == before
    for check in checks:
        if isinstance(check, Check):
            check.finish(state)


@every_table
def test_playouts_keep_every_component_and_count_their_steps(game):
    rng, steps = Rng(5), 0
    for _ in range(2):
        state = game.start()
        components = state.census()
        while state.actors():
            actor = state.actors()[0]
            state.apply(actor, state.sample(actor, rng))
            assert state.census() == components
            steps += 1
        assert state.winners()
    assert game.playouts(2, seed=5) == steps


@every_table
def test_bots_finish_a_game_with_legal_actions(game):
    ruled = any(
        option.ruling and option.name in game.options and not option.always_listed
        for option in game.spec.options
    )
    levels = ("normal", "expert" if ruled else "easy")
    bots = [gemtable.bot(level, seed=1, effort=0.01) for level in levels]
    state, dice = game.start(), Rng(1)
    for _ in range(5000):
        if not state.actors():
            break
        actor = state.actors()[-1]
        before = state.save()
        action = (
            dice.pick(state.odds()) if actor == CHANCE else bots[actor % 2].choose(state, actor)
        )
        assert state.save() == before
        state.apply(actor, action)
    assert state.winners()
