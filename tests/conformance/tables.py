"""The tables that the conformance suite plays at, and seeded random games at them."""

import random

import pytest

import gemtable
import magpie
from gemtable import CHANCE
from gemtable.games import BUILT_IN, find

SPECS = [*[find(name) for name in BUILT_IN], magpie.SPEC]


def spec_named(name):
    return next(spec for spec in SPECS if spec.name == name)


def other_values(option, players, edition):
    """Values of an option apart from its default."""
    choices = list(option.choices_in(edition))
    values = {
        "flag": [not option.default],
        "number": [option.limits[0], min(option.limits[1], 8)],
        "choice": choices,
        "seats": [[players - 1]],
        "per_seat": [choices[-1:], (choices * players)[:players]],
    }[option.kind]
    return [value for value in values if value != option.default_in(edition)]


def settings(spec):
    """Each player count up to five, each option's values alone, and all options together."""
    edition = spec.read_edition()
    counts = [count for count in spec.players if count <= 5]
    for count in counts:
        yield count, {}
    options = [option for option in spec.options if option.always_listed]
    for option in options:
        needed = [other for other in options if other.name == option.needs]
        count = max(other.players or 2 for other in [option, *needed])
        for value in other_values(option, count, edition):
            yield count, {option.name: value, **({option.needs: True} if option.needs else {})}
    for count in counts:
        usable = [option for option in options if option.players in (None, count)]
        names = {option.name for option in usable}
        usable = [option for option in usable if option.needs in (None, *names)]
        if len(usable) > 1:
            yield count, {o.name: other_values(o, count, edition)[-1] for o in usable}


def house_settings(spec):
    """Each of the house rules that `settings` leaves out, alone, and then all of them together."""
    edition, together = spec.read_edition(), {}
    for option in spec.options:
        if option.always_listed:
            continue
        needed, _, word = (option.needs or "").partition("=")
        for value in [2] if option.kind == "number" else other_values(option, 2, edition):
            chosen = {**({needed: word or True} if needed else {}), option.name: value}
            yield 2, chosen
            together |= {} if option.kind == "number" else chosen
    if together:
        count, options = list(settings(spec))[-1]
        yield count, options | together


def _table(spec, count, options):
    label = (
        f"all{len(options)}"
        if len(options) > 2
        else "-".join(f"{k}={v}" for k, v in options.items())
    )
    return pytest.param(spec.build(count, None, options), id=f"{spec.name}-{count}-{label}")


every_table = pytest.mark.parametrize(
    "game",
    [_table(spec, *one) for spec in SPECS for one in [*settings(spec), *house_settings(spec)]],
)
every_spec = pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.name)


def fullest(spec):
    """The table with the most options on."""
    count, options = list(settings(spec))[-1]
    return spec.build(count, None, options)


def random_step(state, rng):
    """An actor and its action. It goes by the texts, so action numbers and order are free to change."""
    actor = rng.choice(sorted(state.actors()))
    if actor == CHANCE:
        outcomes = sorted((state.text(actor, a), a, p) for a, p in state.chances())
        return actor, rng.choices(outcomes, [p for _, _, p in outcomes])[0][1]
    return actor, rng.choice(sorted(state.legal(actor), key=lambda a: state.text(actor, a)))


def walk(game, seed, state=None):
    """Yields `(state, actor, action)` before each step of a random game, which must end."""
    state, rng = state or game.start(), random.Random(seed)
    for _ in range(20_000):
        if not state.actors():
            return
        actor, action = random_step(state, rng)
        yield state, actor, action
        state.apply(actor, action)
    pytest.fail("the game did not end")


def finished(game, seed):
    """A random game's record and its last state."""
    state, record = game.start(), gemtable.Record(game)
    record.events = [(a, state.text(a, action)) for _, a, action in walk(game, seed, state)]
    return record, state


def portrait(state):
    """All that can be seen of a state from outside."""
    seats = [None, *range(state.game.players)]
    legal = {actor: state.legal(actor) for actor in state.actors()}
    return [state.view(seat) for seat in seats], legal, state.chances(), state.scores()
