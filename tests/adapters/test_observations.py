import copy
import json
import re
from itertools import chain
from xml.etree import ElementTree

import numpy as np
import pytest

import gemtable
from gemtable.adapters.observation import LIMIT, action_mask, encoder, scatter
from gemtable.core.entries import Entries
from gemtable.core.rng import Rng
from gemtable.core.tensor import Sight
from gemtable.games import BUILT_IN, find
from tests.box.samples import every_odd_edition
from tests.conformance.tables import every_spec, every_table, fullest
from tests.lab.bench import ROOT

built_in = pytest.mark.parametrize("spec", [find(name) for name in BUILT_IN], ids=BUILT_IN)


def states(game, seed, every=1):
    state, rng, step = game.start(), Rng(seed), 0
    while state.actors():
        if step % every == 0:
            yield state
        actor = state.actors()[rng.below(len(state.actors()))]
        state.apply(actor, state.sample(actor, rng))
        step += 1
    yield state


def assert_written_as_viewed(state, seat):
    """The view is the specification: `parts` reads nothing else."""
    coder, game = encoder(state.game), state.game
    tensor, mask = np.full(coder.size, 7, np.float32), np.full(game.actions, 7, np.int8)
    coder.write(state, seat, tensor, mask)
    written = coder.split(tensor)
    for name, part in coder.parts(state, seat).items():
        assert np.array_equal(written[name], part), name
    assert coder.entries(state, seat).at == coder.size
    assert np.array_equal(mask, action_mask(state, seat))
    return tensor


@every_table
def test_tensors_are_what_the_view_implies_and_masks_are_the_legal_actions(game):
    for step, state in enumerate(states(game, 1, every=17)):
        seat = step % game.players
        assert np.abs(assert_written_as_viewed(state, seat)).max() <= LIMIT
        assert np.flatnonzero(action_mask(state, seat)).tolist() == sorted(state.legal(seat))


@built_in
def test_every_moment_of_a_game_is_written_as_it_is_viewed(spec):
    for step, state in enumerate(states(fullest(spec), 2, every=2)):
        assert_written_as_viewed(state, step % state.game.players)


@pytest.mark.slow
@every_table
def test_every_seat_at_every_moment_of_every_table_is_written_as_it_is_viewed(game):
    for seed in range(2):
        for state in states(game, seed):
            for seat in range(game.players):
                assert_written_as_viewed(state, seat)


def assert_changes_add_up(game, seeds, every):
    """One buffer follows whole games, through changing seats, as a batch's row does."""
    coder, rng = encoder(game), Rng(1)
    entries, tensor = Entries(coder.words), np.zeros(coder.size, np.float32)
    for state in chain.from_iterable(states(game, seed, every) for seed in seeds):
        seat = rng.below(game.players) if rng.below(3) == 0 else 0
        entries.rewind()
        coder.writer.write(state, seat, entries)
        scatter(entries, tensor)
        assert (entries.at, entries.words) == (coder.size, coder.words)
        assert np.array_equal(tensor, coder.tensor(state, seat))


@every_spec
def test_the_changes_from_step_to_step_add_up_to_the_tensor(spec):
    assert_changes_add_up(fullest(spec), range(2), 1)


@pytest.mark.slow
@every_table
def test_the_changes_add_up_at_every_table(game):
    assert_changes_add_up(game, range(4), 1)
    assert_changes_add_up(game, range(4), 5)


def test_an_encoder_refuses_another_table_seat_or_shape():
    game = gemtable.load("pyramid")
    coder, state = encoder(game), game.start()
    assert coder.split(np.stack([coder.tensor(state, 0)] * 3))["board"].shape == (3, 5, 84)
    with pytest.raises(gemtable.BadSetup, match="another table"):
        coder.tensor(gemtable.load("pyramid", 3).start(), 0)
    with pytest.raises(gemtable.BadSetup, match="seat 2"):
        coder.tensor(state, 2)
    with pytest.raises(gemtable.BadSetup, match=r"shape \(695,\), not \(9,\)"):
        coder.write(state, 0, np.zeros(9))


@every_odd_edition
def test_an_odd_edition_has_tensors_of_one_size_and_pictures(edition):
    game = gemtable.load(edition["game"], edition=edition)
    for step, state in enumerate(states(game, 1, every=47)):
        assert_written_as_viewed(state, step % game.players)
    assert_changes_add_up(game, range(2), 29)
    assert ElementTree.fromstring(state._repr_html_()).tag.endswith("svg")


@every_spec
def test_two_moments_have_one_tensor_exactly_when_they_look_the_same(spec):
    game = fullest(spec)
    pairs = {
        (json.dumps([state.view(1), 1 in state.actors()]), encoder(game).tensor(state, 1).tobytes())
        for state in states(game, 2)
    }
    assert (
        len({view for view, _ in pairs}) == len({tensor for _, tensor in pairs}) == len(pairs) > 5
    )


def facts(value, path=()):
    """Every place in a view, containers too, with what is there."""
    if path:
        yield path, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from facts(item, (*path, key))


def with_fact(view, path, value):
    changed = holder = copy.deepcopy(view)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return changed


@built_in
def test_changing_any_one_visible_fact_changes_the_tensor(spec):
    game = fullest(spec)
    components, seats = game.components(), list(range(game.players))

    def tensor(view):
        parts = spec.part("tensor").encode(Sight(components, game.options, view, seats))
        return np.concatenate([np.ravel(part) for part in parts.values()]).tobytes()

    first_seen, checked = {}, set()
    for state in states(game, 3):
        view = state.view(0)
        for path, value in facts(view):
            kind = tuple(key for key in path if not re.search(r"\d", str(key)))
            other = first_seen.setdefault(path, value)
            if kind in checked or other == value or type(other) is not type(value):
                continue
            checked.add(kind)
            assert tensor(with_fact(view, path, other)) != tensor(view), (path, other, value)
    assert len(checked) >= 8


@pytest.mark.parametrize("name", ["galactic", "hens"])
def test_what_one_seat_does_in_secret_leaves_no_trace_in_anothers_tensor(name):
    game, rng = gemtable.load(name), Rng(4)
    state = next(state for state in states(game, 4) if len(state.actors()) == 2)
    own, seen = set(), set()
    for _ in range(6):
        trial = state.copy()
        while (actor := trial.actor()) != 1:
            trial.apply(actor, trial.sample(actor, rng))
        own.add(encoder(game).tensor(trial, 0).tobytes())
        seen.add(encoder(game).tensor(trial, 1).tobytes())
    assert len(own) > 1
    assert len(seen) == 1


@built_in
def test_every_part_is_documented_with_its_shape(spec):
    page = (ROOT / "docs" / "observations.md").read_text(encoding="utf-8")
    section = next(part for part in page.split("\n## ") if f"(`{spec.name}`)" in part)
    rows = re.findall(r"^\| `(\w+)` \| ([\d ×]+) \|", section, re.MULTILINE)
    documented = [(name, tuple(map(int, shape.split("×")))) for name, shape in rows]
    assert documented == list(encoder(spec.build()).shapes.items())[2:]


@built_in
def test_states_draw_themselves(spec):
    pictures = [state._repr_html_() for state in states(fullest(spec), 5, every=23)]
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    drawings = {picture.partition("</desc>")[2] for picture in pictures}
    assert len(drawings) > len(pictures) / 2
