"""Keys, rollouts, symmetries and resampling."""

import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import gemtable
from gemtable import CHANCE, Record
from gemtable.adapters.observation import encoder
from gemtable.core.rng import Rng
from gemtable.games import find
from tests.conformance.tables import every_spec, fullest, spec_named
from tests.lab.bench import ENV


def moments(game, seed, every=1):
    """Each state with the actor and the action that follow."""
    state, rng, step = game.start(), Rng(seed), 0
    while actors := state.actors():
        actor = actors[rng.below(len(actors))]
        action = state.sample(actor, rng)
        if step % every == 0:
            yield state, actor, action
        state.apply(actor, action)
        step += 1


def after(state, *steps):
    state = state.copy()
    for actor, action in steps:
        state.apply(actor, action)
    return state


def prospects(state):
    """What may happen next, and what the state is worth."""
    legal = {actor: sorted(state.legal(actor)) for actor in state.actors()}
    return legal, sorted(state.chances()), state.scores()


def changed(name, **changes):
    return {**find(name).read_edition(), **changes}


@every_spec
def test_every_action_changes_the_key_and_copies_keep_it(spec):
    for state, actor, action in moments(fullest(spec), 1, every=5):
        twin = pickle.loads(pickle.dumps(state))
        assert (
            state.key() == twin.key() == state.copy().key() != after(state, (actor, action)).key()
        )


@pytest.mark.parametrize("name", gemtable.games.BUILT_IN)
@pytest.mark.parametrize("full", [False, True])
def test_two_orders_of_actions_meet_in_one_key_and_then_play_alike(name, full):
    game, met = fullest(find(name)) if full else gemtable.load(name), 0
    for state, actor, first in moments(game, 2):
        middle = after(state, (actor, first))
        second = next(
            (a for a in middle.legal(actor) if a != first and not state.why_not(actor, a)), None
        )
        if second is None or after(state, (actor, second)).why_not(actor, first):
            continue
        one, other = after(middle, (actor, second)), after(state, (actor, second), (actor, first))
        if one.key() == other.key():
            met, rng = met + 1, Rng(met)
            for _ in range(12):
                assert prospects(one) == prospects(other)
                assert one.key() == other.key()
                for due in one.actors()[:1]:
                    step = due, one.sample(due, rng)
                    one, other = after(one, step), after(other, step)
    assert met >= 3


def test_a_gemlok_key_forgets_which_pawn_is_which_but_not_where_they_stand():
    def key(*squares):
        events = [(0, f"place {square}") for square in squares]
        return Record(gemtable.load("gemlok"), events).replay().key()

    assert key("a1", "c1") == key("c1", "a1") != key("a1", "d1")
    assert (
        gemtable.load("gemlok").start().key() != gemtable.load("gemlok", mirror=True).start().key()
    )


def test_keys_are_the_same_in_every_process_compiled_or_not():
    code = """
import gemtable, magpie
from gemtable.core.rng import Rng
for game in [*map(gemtable.load, gemtable.games.BUILT_IN), magpie.SPEC.build()]:
    state = game.start()
    state.play_out(Rng(1))
    print(state.key(), hash(state.key()))
"""
    printed = []
    exec(code, {"print": lambda *numbers: printed.extend(map(str, numbers))})
    variables = {**ENV, "PYTHONHASHSEED": "77", "GEMTABLE_PURE": "1"}
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).split()
        == printed
    )


def test_rollouts_return_their_results_and_leave_the_state():
    # The last turn, carrying 11 against nothing: home keeps them; a roll loses them one time in six.
    events = [(0, "roll"), (-1, "die 0"), *[(1, "roll"), (-1, "die 1")] * 11]
    state = Record(spec_named("magpie").build(2, None, {"turns": 1}), events).replay()
    key, ends = state.key(), state.rollouts(1200, seed=1)
    shares = Counter((end.scores[1], tuple(end.winners), end.steps) for end in ends)
    assert shares[11, (1,), 1] == pytest.approx(600, abs=60)
    assert shares[0, (0, 1), 2] == pytest.approx(100, abs=35)
    assert (state.key(), state.rollouts(9, seed=1)) == (key, ends[:9])


PLAIN_BOARD = "\n".join(["1 . . . . 1", *[". . 2 2 . ."] * 2, "1 . . . . 1"])
SYMMETRIC = [
    pytest.param(gemtable.load("gemlok", 3), 3, id="gemlok: three turns"),
    pytest.param(
        gemtable.load("gemlok", 2, changed("gemlok", board=PLAIN_BOARD, pawns=2), mirror=True),
        3,
        id="gemlok, oblong: a half turn and two mirrors",
    ),
    pytest.param(gemtable.load("pyramid"), 6 * 2 - 1, id="pyramid: triangle, two free colours"),
    pytest.param(
        gemtable.load("pyramid", 3, changed("pyramid", board={"shape": "square", "side": 4})),
        8 - 1,
        id="pyramid: square",
    ),
    pytest.param(fullest(find("hens")), 2**3 * 2 - 1, id="hens: three pairs and a mirror"),
]


@pytest.mark.parametrize(("game", "count"), SYMMETRIC)
def test_a_symmetry_maps_actions_chances_tensors_and_what_follows(game, count):
    coder = encoder(game)
    assert len({symmetry.name for symmetry in game.symmetries()}) == count
    gathers = {symmetry.name: coder.gather(symmetry) for symmetry in game.symmetries()}
    for step, (state, actor, action) in enumerate(moments(game, 3)):
        holding = state.symmetries()
        for symmetry in holding[step % count :][:1]:
            image, seat = symmetry.image(state), step % game.players
            numbers = symmetry.outcomes if actor == CHANCE else symmetry.actions
            assert image.scores() == state.scores()
            assert sorted(image.legal(actor)) == sorted(numbers[a] for a in state.legal(actor))
            assert dict(image.chances()) == {numbers[a]: odds for a, odds in state.chances()}
            tensor = coder.tensor(state, seat)[gathers[symmetry.name]]
            assert np.array_equal(coder.tensor(image, seat), tensor)
            later, mirrored = after(state, (actor, action)), after(image, (actor, numbers[action]))
            if symmetry.exact or (symmetry.holds(later) and symmetry.holds(mirrored)):
                assert symmetry.image(later).key() == mirrored.key()


def test_what_is_lopsided_has_no_symmetry():
    garden = {**changed("hens")["garden"], "ramps": ["a", "b"]}
    cubes = {**changed("pyramid")["cubes"], "green": 17}
    assert gemtable.load("hens", 2, changed("hens", garden=garden, egg=[2, 3])).symmetries() == []
    assert len(gemtable.load("pyramid", 2, changed("pyramid", cubes=cubes)).symmetries()) == 5
    assert gemtable.load("gemlok").start().symmetries() == []
    assert gemtable.load("galactic").symmetries() == spec_named("magpie").build().symmetries() == []


@every_spec
def test_a_resampled_state_looks_the_same_and_owes_nothing_to_the_secrets(spec):
    game, worlds = spec.build(3), set()
    for step, (state, actor, action) in enumerate(moments(game, 4, every=3)):
        seat = step % 3
        guesses = [state.resample(seat, seed) for seed in range(3)]
        worlds.add(len({guess.key() for guess in guesses}))
        assert guesses[0].view(seat) == state.view(seat)
        assert (guesses[0].actors(), guesses[0].legal(seat)) == (state.actors(), state.legal(seat))
        later = after(state, (actor, action))
        if state.secret(actor) == actor != seat and later.actors() == state.actors():
            assert later.resample(seat, 0).key() == guesses[0].key()
    assert max(worlds) == (3 if spec.name in ("galactic", "hens") else 1)
