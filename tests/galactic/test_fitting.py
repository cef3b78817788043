"""Whether a pattern of several pieces can be finished, beside a search that tries every order."""

import random

import gemtable
from gemtable.games.galactic.rules.fitting import can_finish
from tests.galactic.positions import ROLL_SHEET, Solo, edition, sheet
from tests.galactic.test_placements import Obvious, point

PATTERNS = ["#.#.###", "##.##.##", "###.#.##/..#.....", "###.###.#", "#.#.##/....##", "##.####"]
ROLLS = {**ROLL_SHEET, "blue": {str(face): text for face, text in enumerate(PATTERNS, 1)}}
COMB = """
    ..^ --  ..^ ..  ..  --  ..^
    ..  ..  ..  --  ..  ..  ..
    --  ..  --  --  ..  --  --
    ..< ..  ..  ..  ..  --  ..>
    ..  --  --  ..  --  ..  ..
"""


def test_the_search_agrees_with_trying_every_order():
    game = gemtable.load("galactic", 1, edition(sheet(COMB), roll_sheets=[ROLLS]))
    asteroid, obvious = game.start().mines[0].asteroid, Obvious(game.components())
    names, rng, answers = list(game.components()["sheets"][0]["ground"]), random.Random(1), []
    for _ in range(400):
        dug = rng.sample(range(len(names)), rng.choice([0, 1, 2, 9, 11, 13, 15]))
        face, uranium = rng.randrange(6), rng.choice([0, 0, 1, 2])
        squares = asteroid.spots.ground.set_of(tuple(asteroid.sheet.ground[n][0] for n in dug))
        pattern, reach = asteroid.patterns[face], asteroid.spots.ground.halo(squares)
        answers.append(can_finish(pattern, pattern.whole, squares, reach, asteroid.edge, uranium))
        pieces = game.components()["patterns"][face]["pieces"]
        assert answers[-1] == obvious.all_fit(pieces, {point(names[n]) for n in dug}, uranium)
    assert 100 < sum(answers) < 300


def test_a_large_piece_out_of_reach_of_four_squares_needs_a_flight():
    """Only the island holds the block of six, while the squares have millions of ways to lie."""
    rows = [
        "..< " + ".. " * 11 + "-- ..^ .. ..",
        ".. -- " * 6 + "-- .. .. ..",
        *[".. " * 12 + "-- " * 4, ".. -- " * 6 + "-- " * 4] * 6,
    ]
    game = Solo("\n".join(rows))
    rolls = {**ROLL_SHEET, "blue": {**ROLL_SHEET["blue"], "6": "#.#.#.#.###/........###"}}
    game.state = gemtable.load("galactic", 1, {**game.edition, "roll_sheets": [rolls]}).start()
    for squares in ("a1 b1 c1 d1", "e1 f1 g1 h1", "c2 c3 c4 c5", "g2 g3 g4 g5", "c6 c7 c8 c9"):
        game.bar(squares)
    assert "choose blue 6" not in game.roll(6, 1).legal()
    assert "choose blue 6" in game.holding(uranium=1).legal()
