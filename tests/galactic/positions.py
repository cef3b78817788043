"""Small editions for rule tests: a test draws its asteroid, and plays in the game's notation."""

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.rules.constants import NAMES, one
from gemtable.games.galactic.rules.tables import HouseRules

ROLL_SHEET = {
    "name": "Test",
    # Blue 1 to 4 are bars of that length.
    "blue": {"1": "#", "2": "##", "3": "###", "4": "####", "5": "###/#..", "6": "######"},
    "white": {
        "1": "##|###/##|.#.",
        "2": "#####",
        "3": "##.##|####.#",
        "4": "#.#.#.#",
        "5": "###.#",
        "6": "###.##",
    },
}


def sheet(drawing, name="Test", **bonuses):
    """A dig sheet. `row_2="Ex"`, `column_a="Go"` and `boulder_1="Di Di"` give bonuses."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    letters = "abcdefghijklmnop"[: len(rows[0])]
    return {
        "name": name,
        "map": drawing,
        "rows": [bonuses.get(f"row_{row + 1}", "") for row in range(len(rows))],
        "columns": [bonuses.get(f"column_{letter}", "") for letter in letters],
        "boulders": [bonuses.get(f"boulder_{n + 1}", "") for n in range(drawing.count("()"))],
    }


def edition(*sheets, **changes):
    return {**SPEC.read_edition(), "dig_sheets": [*sheets], "roll_sheets": [ROLL_SHEET], **changes}


class Solo:
    """A game for one on the drawn asteroid, with the standard tracks."""

    def __init__(self, drawing, rounds=9, **bonuses):
        rules = {name: bonuses.pop(name) for name in HouseRules._fields if name in bonuses}
        self.edition = edition(sheet(drawing, **bonuses), rounds=rounds)
        self.state = gemtable.load("galactic", players=1, edition=self.edition, **rules).start()

    def holding(self, **counts):
        """Begin with circles filled, and whatever they gave already used."""
        mine = self.state.mines[0].copy()
        mine.counts = sum(count * one(NAMES.index(name)) for name, count in counts.items())
        self.state.mines[0] = mine
        return self

    def roll(self, blue, white=2):
        for text in (f"blue {blue}", f"white {white}"):
            self.state.apply(CHANCE, self.state.parse(CHANCE, text))
        return self

    def play(self, *texts):
        for text in texts:
            self.state.apply(0, self.state.parse(0, text))
        return self

    def bar(self, squares):
        """Roll and dig a straight piece of up to four squares."""
        length = len(squares.split())
        return self.roll(length).play(f"choose blue {length}", f"dig {squares}")

    def refuses(self, text, because):
        assert text not in self.legal()
        with pytest.raises(gemtable.IllegalAction, match=because):
            self.play(text)
        return self

    def legal(self, verb=""):
        texts = {self.state.text(0, action) for action in self.state.legal(0)}
        return {text for text in texts if text.startswith(verb)}

    @property
    def mine(self):
        return self.state.view(0)["mines"][0]

    @property
    def collected(self):
        return {
            name: count for name, count in zip(NAMES, self.mine["counts"], strict=True) if count
        }

    @property
    def round_over(self):
        return 0 not in self.state.actors()

    def points(self, part):
        return {label.key: points for label, points in self.state.breakdown(0)}[
            f"galactic.part.{part}"
        ]
