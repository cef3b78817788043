"""Whatever is done to a file or an action's text, the result is a clear error or a valid game."""

import copy
import json
import os
import random
import re
import tomllib
from contextlib import contextmanager

import gemtable
from gemtable import GemtableError, IllegalAction, Record
from gemtable.core import files
from gemtable.games import find
from gemtable.paper import editions, printing, svg
from tests.box.samples import TALLIES, every_game, scored
from tests.box.test_csv import SHEETS
from tests.conformance.tables import finished, fullest, portrait, walk
from tests.words import assert_reads_well

EFFORT = int(os.environ.get("GEMTABLE_MUTATIONS", "1"))
"""Multiplies the number of trials, for a longer search."""

ODD_VALUES = [
    *(0, 1, -1, 2, 7, 15, 16, 99, 1000, 2**63, 10**30, 1.5, 1e308, True, None),
    *("", " ", "x", "0", "٣", "²", "#", "\x00", "\ud800", "a" * 5000, "{seat}", "=1+1", "\n"),
    *([], [[]], [0], [None], ["x"] * 3, [1] * 2000, {}, {"x": {}}, [{}]),
]
ODD_TEXTS = [*"\"'[]{},;=#.|/\\-+ \n\t09az\x00é٣²İß", "", "99999999999999999999", "1e9", "()"]


def mutate_text(text, rng):
    start = rng.randrange(len(text) + 1)
    end = min(len(text), start + rng.choice([0, 1, 1, 2, 20]))
    words = re.findall(r"\w+", text) or [""]
    middle = rng.choice([rng.choice(ODD_TEXTS), rng.choice(words), text[start:end] * 2])
    return text[:start] + middle + ("" if rng.random() < 0.05 else text[end:])


def mutate_data(value, rng):
    """A copy with one entry changed, dropped, doubled, renamed or swapped for an odd value."""
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        changed = copy.copy(value)
        place = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        way = rng.random()
        if way < 0.8:
            changed[place] = mutate_data(value[place], rng)
        elif way < 0.9:
            del changed[place]
        elif isinstance(value, dict):
            changed[mutate_text(place, rng)] = changed.pop(place)
        else:
            changed.insert(place, value[place])
        return changed
    if isinstance(value, str) and rng.random() < 0.7:
        return mutate_text(value, rng)
    if isinstance(value, int) and rng.random() < 0.6:
        return value + rng.choice([-3, -2, -1, 1, 2, 3])
    return rng.choice(ODD_VALUES)


def mutations(text, data, count):
    """Files that differ a little from a text, in their data, their characters or their bytes."""
    for seed in range(count * EFFORT):
        rng = random.Random(seed)
        if data is not None and seed % 3:
            yield json.dumps(mutate_data(data, rng)).encode()
        elif seed % 12:
            yield mutate_text(text, rng).encode()
        else:
            raw = bytearray(text.encode(rng.choice(["utf-8", "utf-16"])))
            raw[rng.randrange(len(raw))] = rng.randrange(256)
            yield bytes(raw)


class Outcomes:
    def __init__(self):
        self.accepted = self.refused = 0

    @contextmanager
    def trial(self):
        try:
            yield
        except GemtableError as error:
            self.refused += 1
            for problem in getattr(error, "problems", [error.message]):
                assert problem.key in gemtable.core.text.catalogue(problem.key.partition(".")[0])
                assert len(str(problem).encode()) < 1000
        else:
            self.accepted += 1

    def assert_both_seen(self):
        assert self.accepted > 0
        assert self.refused > 0


@every_game
def test_a_mutated_edition_is_refused_or_plays_and_prints(game):
    spec, outcomes = find(game), Outcomes()
    text = re.sub(r"(?m)^#.*\n", "", spec.standard_edition.read_text(encoding="utf-8"))
    if editions.can_generate(spec):
        text = editions.to_toml(spec, editions.generate(spec, spec.read_edition(), 1))
        text = re.sub(r"(?m)^# .*\n", "", text)
    for raw in mutations(text, tomllib.loads(text), 60):
        edition = None
        with outcomes.trial():
            edition = spec.read_edition(files.parse_data(files.decode(raw, "e"), "e"))
        if edition is not None:
            assert spec.build(None, edition).playouts(1, seed=1) > 0
            assert svg.render(next(printing.pages(spec, edition)).figure)
    outcomes.assert_both_seen()


@every_game
def test_a_mutated_tally_is_refused_or_adds_up(game):
    outcomes = Outcomes()
    for raw in mutations(TALLIES[game], tomllib.loads(TALLIES[game]), 400):
        with outcomes.trial():
            result = scored(game, raw)
            listed = "names" in result
            parts, totals = (result[key] if listed else [result[key]] for key in ("parts", "total"))
            assert [sum(own.values()) for own in parts] == totals
    outcomes.assert_both_seen()


def test_a_mutated_csv_tally_is_refused_or_scored():
    outcomes = Outcomes()
    for text in SHEETS.values():
        for raw in mutations(text, None, 30):
            with outcomes.trial():
                assert "total" in scored("galactic", raw, "t.csv")
    outcomes.assert_both_seen()


@every_game
def test_a_mutated_record_is_refused_or_replays(game):
    record, outcomes = finished(fullest(find(game)), 1)[0], Outcomes()
    del record.events[70:]
    for raw in mutations(record.dumps(), record.to_json(), 90):
        read = None
        with outcomes.trial():
            read = Record.loads(files.decode(raw, "r"), "r", find)
        if read is not None:
            assert len(read.replay().scores()) == read.game.players
    outcomes.assert_both_seen()


@every_game
def test_a_mutated_action_is_refused_or_legal(game):
    rng, refused = random.Random(1), 0
    for seed in range(EFFORT):
        for state, actor, action in walk(fullest(find(game)), seed):
            for _ in range(3):
                twin, text = state.copy(), mutate_text(state.text(actor, action), rng)
                try:
                    meant = twin.parse(actor, text)
                    twin.apply(actor, meant)
                except IllegalAction as error:
                    refused += 1
                    assert_reads_well(error.message)
                    assert refused % 50 or portrait(twin) == portrait(state)
                else:
                    assert meant == action or meant in state.legal(actor), text
    assert refused > 0
