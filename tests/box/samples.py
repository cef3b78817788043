"""Tallies whose totals were worked out by hand, and editions unlike ours."""

import pytest

from gemtable.core import files
from gemtable.games import BUILT_IN, find
from gemtable.paper import editions, pads

every_game = pytest.mark.parametrize("game", BUILT_IN)

TALLIES = {
    # 5 + 10 + 17 + 10 + 14 + 1
    "galactic": """\
rhodium = 3
titanium = 7
platinum = 2
gold = 5
getterite = [1, 5, 2, 3, 2]
space_pearls = 2
pearls_multiply = "getterite"
crescentite = 3
lithium = 6
explodium = 3
uranium = 2
uranium_unused = 1
""",
    # 6 + (6 - 2) + 0 - 5 + 2
    "hens": """\
unused = ["opal", "pink", "pink"]
decorations = [
  { size = 3, gems = ["ruby", "ruby", "ruby"] },
  { size = 4, gems = ["sapphire", "sapphire", "sapphire", "pink"] },
  { size = 5, gems = ["gold", "gold"] },
]
""",
    "gemlok": 'pawns = [9, 9, "ruby", 6, 5, 1, 0, "blank"]\n',
    # Yellow: 4 + 4 + 1 + 2, and two reset cards. Blue: a pick of 2, and one reset card.
    "pyramid": """\
players = [{ name = "Ann", colour = "yellow" }, { name = "Bo", colour = "blue" }]

[[turns]]
card = "y3+1/rbg3"
cubes = { yellow = 3, blue = 3 }
pyramids = [2, 2]

[[turns]]
resets = 1
""",
}
TOTALS = {"galactic": 57, "hens": 7, "gemlok": 37, "pyramid": [21, 7]}


def scored(game, tally, source="tally", edition=None, **options):
    """What `gemtable score --json` gives for a tally's bytes, text or data."""
    spec = find(game)
    if isinstance(tally, bytes):
        tally = files.decode(tally, source)
    data = pads.parse(spec, tally, source) if isinstance(tally, str) else files.tidy(tally, source)
    return pads.score(spec, data, source, edition, options).to_json()


def standard(game):
    spec = find(game)
    return editions.plain(spec, spec.read_edition())


def _gemlok(columns, rows, patterns, gemloks, **numbers):
    lines = [" ".join(".123456789"[(c * r) % 10] for c in range(columns)) for r in range(rows)]
    dice = [{"gemloks": gemloks, "patterns": own} for own in patterns]
    return standard("gemlok") | {"board": "\n".join(lines) + "\n", "dice": dice, **numbers}


def _pyramid(cubes, shape, side, deck, **rest):
    names = ("red", "blue", "green", "yellow", "clear")
    return standard("pyramid") | {
        "cubes": dict(zip(names, cubes, strict=True)),
        "board": {"shape": shape, "side": side},
        "cards": {"open": min(len(deck), 5), "deck": deck},
        **rest,
    }


def _hens(side, ramps, count, track, **rest):
    edition = standard("hens")
    for gem in edition["gems"].values():
        gem["count"] = count
    garden = {"rows": side[0], "columns": side[1], "capacity": side[0] // 2, "ramps": ramps}
    return edition | {"garden": garden, "farmer": {"track": track, "start": [1, 1, 2]}, **rest}


def _galactic(rounds, circles, sheet, piece):
    edition = standard("galactic")
    for track in edition.values():
        if isinstance(track, dict) and "points" in track:
            track["points"] = [3 * circle for circle in range(1, circles + 1)]
    edition["gold"]["purchase_at"] = circles
    edition["lithium"]["digs"] = ["#"] * circles
    edition["uranium"]["circles"] = circles
    faces = {str(face): piece for face in range(1, 7)}
    roll_sheet = {"name": "Only", "blue": faces, "white": faces | {"3": "#.# | ##\n"}}
    return edition | {"rounds": rounds, "dig_sheets": [sheet], "roll_sheets": [roll_sheet]}


_PEBBLE = {
    "name": "Pebble",
    "map": "Go^ Li  Ge\nUr  Ex  Pe\n",
    "rows": ["Di", ""],
    "columns": ["Rh Ti Pt", "", "Ne"],
    "boulders": [],
}
_SLAB_ROW = "Go  Li  Ge  ..  Ur  Rh  Ti  Pt  ..  Di  St  Pe  Ex  Cr  Ln  Bo\n"
_SLAB = {
    "name": "大きな小惑星",
    "map": _SLAB_ROW.replace("Go ", "Go^") + _SLAB_ROW.replace("..", "()") + _SLAB_ROW * 9,
    "rows": ["Ne Go Ur"] * 11,
    "columns": ["Li Di St"] * 16,
    "boulders": ["Bo Bo Bo", "Ge"],
}
_LONG = ["N N N N N", "NE E SE", "N", "NW NW NW NW", "N E N E N", "S S", "W"]
_LONG_CARD = {"pick": list(range(12)), "build": [99, 40, 3, 0]}

UNLIKE_OURS = {
    "gemlok-small": _gemlok(5, 4, [["N"], ["NE", "N E"]], 1, pawns=2, rounds=0, bump=1),
    "gemlok-large": _gemlok(17, 15, [_LONG, _LONG[:2]], 5, pawns=10, rounds=3, bump=4),
    "pyramid-small": _pyramid(
        (3, 0, 2, 1, 0), "triangle", 2, ["rbgy1"], resets={"each": 0, "points": 0}
    ),
    "pyramid-large": _pyramid(
        (60, 30, 20, 10, 25),
        "square",
        8,
        ["r2+9/b1/g1+2/y1", "rbgy4+20", "rb1/g2/y6+1"] * 3,
        score_card=_LONG_CARD,
        resets={"each": 9, "points": 1},
    ),
    "hens-small": _hens((3, 4), ["a"], 1, [1, 2], rounds=1, dice=2, egg=[2], powers=[]),
    "hens-large": _hens(
        (9, 10), ["a", "f", "j"], 60, [5, 8, 1, 4, 2, 1, 1, 1, 1], rounds=4, dice=11, egg=[5] * 12
    ),
    "galactic-small": _galactic(2, 1, _PEBBLE, "##\n"),
    "galactic-large": _galactic(14, 15, _SLAB, "####\n####\n"),
}
every_odd_edition = pytest.mark.parametrize("edition", UNLIKE_OURS.values(), ids=UNLIKE_OURS)
