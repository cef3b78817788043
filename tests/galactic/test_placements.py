"""The engine's legal actions beside a slow and obvious reading of the rules, on sets of squares."""

import random
from collections import Counter
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

import gemtable
from gemtable.core.rng import Rng
from tests.galactic.positions import Solo, edition, sheet

STEPS = (1, -1, 1j, -1j)


def point(name):
    return complex(ord(name[0]) - ord("a"), int(name[1:]) - 1)


def names(squares):
    ordered = sorted((int(square.imag), int(square.real)) for square in squares)
    return " ".join(f"{chr(ord('a') + column)}{row + 1}" for row, column in ordered)


class Obvious:
    """It knows only what the seat is shown."""

    def __init__(self, components):
        self.components = components
        self.ground = set(map(point, components["sheets"][0]["ground"]))
        self.edge = set(map(point, components["sheets"][0]["openings"]))
        self.anywhere = cache(self._anywhere)

    def _anywhere(self, shape):
        squares = [complex(column, row) for row, column in shape]
        forms = [[s * turn for s in squares] for turn in STEPS]
        forms += [[s.conjugate() for s in form] for form in forms]
        laid = {frozenset(s - form[0] + at for s in form) for form in forms for at in self.ground}
        return [piece for piece in laid if piece <= self.ground]

    def places(self, shape, dug, flying):
        beside = {square + step for square in dug for step in STEPS}
        needed = self.edge if flying or not dug else beside
        anywhere = self.anywhere(tuple(map(tuple, shape)))
        return [piece for piece in anywhere if piece & needed and not piece & dug]

    def openers(self, shapes, dug, uranium, flying):
        """The placements after which all the other shapes still fit."""
        for index, shape in enumerate(shapes):
            for piece in self.places(shape, dug, flying):
                if self.all_fit(shapes[:index] + shapes[index + 1 :], dug | piece, uranium):
                    yield piece

    def all_fit(self, shapes, dug, uranium):
        if not shapes or any(self.openers(shapes, dug, uranium, False)):
            return True
        return uranium > 0 and any(self.openers(shapes, dug, uranium - 1, True))

    def legal(self, view):
        mine, turn = view["mines"][0], view["turn"]
        dug = {point(name) for dig in mine["digs"].split(",") for name in dig.split()[1:]}
        uranium, flying = mine["counts"][-1] - mine["spent"], turn["flying"]
        legal, hands = set(), []
        if turn["phase"] == "choosing":
            stuck = True
            for pattern in self.components["patterns"]:
                rolled = pattern["face"] == view["roll"][pattern["die"] == "white"]
                left = uranium - (not rolled)
                if not flying and left >= 0 and self.all_fit(pattern["pieces"], dug, left):
                    legal.add(f"choose {pattern['name']}")
                stuck &= not (rolled and self.all_fit(pattern["pieces"], dug, 0))
            hands = [("dig", [[[0, 0]]])] if stuck else []
        elif turn["phase"] == "digging":
            pieces = self.components["patterns"][turn["pattern"]]["pieces"]
            hands = [("dig", [pieces[index] for index in turn["left"]])]
        else:
            for reward in (self.components["rewards"][index] for index in turn["pending"]):
                explodes = self.components["elements"][reward["element"]] == "explodium"
                hands.append(("explode" if explodes else "bonus", [reward["shape"]]))
        for verb, shapes in hands:
            legal |= {f"{verb} {names(p)}" for p in self.openers(shapes, dug, uranium, flying)}
            if uranium and not flying and any(self.openers(shapes, dug, uranium - 1, True)):
                legal.add("fly")
        idle = turn["phase"] == "bonus" and legal <= {"fly"}
        if not flying and (idle or (turn["phase"] == "choosing" and hands)):
            legal.add("pass")
        return legal


def compare_through_a_game(game, rng):
    state, obvious = game.start(), Obvious(game.components())
    while state.actors():
        actor = state.actors()[0]
        texts = sorted(state.text(actor, action) for action in state.legal(actor))
        if actor == 0 and state.view(0)["turn"]["phase"] != "deciding":
            assert texts == sorted(obvious.legal(state.view(0)))
        # Picking the verb first makes flights and passes as common as digs.
        verb = rng.choice(sorted({text.split()[0] for text in texts}))
        state.apply(actor, state.parse(actor, rng.choice([t for t in texts if t.startswith(verb)])))


@st.composite
def cramped_maps(draw):
    """Columns of different depths, rich in fuel, with an open top. Some are cut off by space."""
    depths = draw(st.lists(st.integers(0, 5), min_size=3, max_size=7).filter(any))
    filling = st.sampled_from(["..", "..", "Ur", "Ur", "Li", "Ex"])
    cells = [[draw(filling) if row < depth else "--" for depth in depths] for row in range(5)]
    for column, depth in enumerate(depths):
        if depth and (column == 0 or not depths[column - 1] or draw(st.booleans())):
            cells[0][column] += "^"
    return "\n".join(" ".join(row) for row in cells)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(cramped_maps(), st.integers(0, 2**16))
def test_legal_actions_match_on_cramped_asteroids(drawing, seed):
    game = gemtable.load("galactic", players=1, edition=edition(sheet(drawing)))
    compare_through_a_game(game, random.Random(seed))


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["Ceres", "Eros"]), st.sampled_from(["Comet", "Meteor"]), st.integers(0, 999)
)
def test_legal_actions_match_on_the_standard_sheets(dig_sheet, roll_sheet, seed):
    game = gemtable.load("galactic", players=1, sheets=dig_sheet, roll_sheet=roll_sheet)
    compare_through_a_game(game, random.Random(seed))


def test_legal_actions_match_on_the_largest_asteroid():
    drawing = "\n".join(" ".join(["Ur<", *["Li", "Ex", ".."] * 3, "..", "Ur>"]) for _ in range(15))
    game = gemtable.load("galactic", players=1, edition=edition(sheet(drawing)))
    compare_through_a_game(game, random.Random(1))


def test_playouts_draw_every_legal_action_equally_often():
    stuck = Solo("Ur< Ex  --  ..  ..>").bar("a1 b1")
    mixed = Solo("Ur< Ex  Li  ..  ..\n..  ..  ..  ..  ..>").holding(lithium=4).bar("a1 b1 c1")
    for game in (stuck, mixed):
        rng, legal = Rng(1), game.state.legal(0)
        drawn = Counter(game.state.sample(0, rng) for _ in range(400 * len(legal)))
        assert set(drawn) == set(legal)
        assert all(330 < count < 470 for count in drawn.values())
