"""Seeded tables on valid editions at and near every limit of their checkers.

Seed 0 has everything at its most, and seed 1 at its least. Later seeds mix the two.
"""

import random

from gemtable.games.galactic.rules import constants as galactic
from gemtable.games.galactic.rules import shapes, sheets
from gemtable.games.gemlok import edition as gemlok
from gemtable.games.hens.rules import constants as hens
from gemtable.games.pyramid.rules import cubes

MOST, LEAST = 0, 1


class Dial(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.end = seed

    def near(self, low, high):
        if self.end in (MOST, LEAST):
            return high if self.end == MOST else low
        close = [min(low + 1, high), max(high - 1, low), self.randint(low, high)]
        return self.choice([low, high, high, *close])

    def flag(self):
        return bool(self.near(0, 1))

    def several(self, low, high, make):
        return [make() for _ in range(self.near(low, high))]

    def some_of(self, items, fewest):
        return self.sample(list(items), self.near(fewest, len(items)))


def _gemlok(dial):
    columns, rows = dial.near(4, 26), dial.near(4, 26)
    short, players = min(columns, rows), dial.near(2, 4)
    board = [[dial.choice(".123456789") for _ in range(columns)] for _ in range(rows)]
    board[1][1] = "9"

    def pattern():
        # Steps that all lead north or east never come back to a square.
        steps = dial.several(1, min(5, short - 1), lambda: dial.choice(["N", "NE", "E"]))
        return " ".join(steps)

    edition = {
        "board": ["".join(row) for row in board],
        "points": {gem: dial.near(int(gem == "diamond"), 99) for gem in gemlok.GEMS},
        "dice": [
            {"patterns": dial.several(1, 19, pattern), "gemloks": dial.near(1, 6)} for _ in range(2)
        ],
        "pawns": dial.near(1, min(14, short - 2)),
        "rounds": dial.near(0, 100),
        "bump": dial.near(1, 6),
    }
    teams = players == 4 and dial.flag()
    options = {"teams": True, "partner_locks": dial.flag()} if teams else {}
    return players, edition, {"mirror": dial.flag(), "must_move": dial.flag(), **options}


def _pyramid(dial):
    def card():
        colours, parts = dial.sample("rbgy", 4), dial.randint(1, 4)
        limits = [1] * parts
        for _ in range(dial.near(parts, 16) - parts):
            limits[dial.randrange(parts)] += 1
        groups = ["".join(colours[part::parts]) for part in range(parts)]
        return "/".join(f"{g}{n}+{dial.near(0, 99)}" for g, n in zip(groups, limits, strict=True))

    def score_card():
        picks = dial.several(1, 16, lambda: dial.near(0, 99))
        return {"pick": picks, "build": [dial.near(0, 99) for _ in range(4)]}

    shown, players = dial.near(1, 6), dial.near(2, 4)
    edition = {
        "cubes": {name: dial.near(2 if name == "red" else 0, 200) for name in cubes.NAMES},
        "board": {"shape": "square" if dial.flag() else "triangle", "side": dial.near(2, 10)},
        "cards": {"open": shown, "deck": dial.several(shown, 200, card)},
        "resets": {"each": dial.near(0, 9), "points": dial.near(0, 99)},
        "score_card": score_card(),
        "special_card": {**score_card(), "behind": dial.near(1, 999)},
    }
    return players, edition, {"reset": dial.choice(["hand", "cube"]), "special": [players - 1]}


def _drawing(dial, areas):
    """Pieces of those sizes, side by side."""
    pieces = []
    for area in areas:
        squares = {(0, 0)}
        while len(squares) < area:
            squares.add(dial.choice(shapes.beside(dial.choice(sorted(squares)))))
        pieces.append(shapes.shape_of(squares))
    return "/".join(shapes.draw(pieces))


def _pattern(dial):
    """The largest piece, or the most pieces. Those make the longest games and the widest searches."""
    areas = dial.choice([[8, 2], [1, 1, 1, 1, 6], [2] * 5, [1] * 5, [1] * 5, [3, 1, 3, 1, 1]])
    return _drawing(dial, [1] if dial.end == LEAST else areas)


def _dig_sheet(dial, name):
    rows, columns = dial.near(1, 16), dial.near(1, 16)
    lattice = [(r, c) for r in range(1, rows - 1, 2) for c in range(1, min(columns - 1, 10), 2)]
    boulders = lattice[: dial.near(0, min(20, len(lattice)))]
    ground = {(r, c) for r in range(rows) for c in range(columns)} - set(boulders)
    kept = {square for boulder in boulders for square in shapes.around(boulder)}
    loose = sorted(square for square in ground - kept if 0 not in square)
    fewest = max(0, len(ground) - 186)
    ground -= set(dial.sample(loose, max(fewest, len(loose) // 2 - dial.near(0, len(loose) // 2))))
    # A sheet full of one element overflows whatever counts it.
    filling = [dial.choice(galactic.CODES)] * dial.choice([0, 100]) + ["Ur", "Li", "Ex"] * 3
    signs = {square: dial.choice([*filling, *galactic.CODES, ".."]) for square in sorted(ground)}
    for group in shapes.groups(ground):
        signs[min(group)] += "^"
    signs |= dict.fromkeys(boulders, sheets.BOULDER)

    def bonus():
        return " ".join(dial.several(0, 3, lambda: dial.choice(galactic.CODES)))

    lines = [" ".join(signs.get((r, c), "--") for c in range(columns)) for r in range(rows)]
    return {
        "name": name,
        "map": "\n".join(lines),
        "rows": [bonus() for _ in range(rows)],
        "columns": [bonus() for _ in range(columns)],
        "boulders": [bonus() for _ in boulders],
    }


def _galactic(dial, seats=2):
    def track(**more):
        return {"points": dial.several(1, 15, lambda: dial.near(0, 999)), **more}

    def reward(pieces):
        return _drawing(dial, [dial.choice([1, 2, 8][: 1 + 2 // pieces]) for _ in range(pieces)])

    def face():
        one, other = (_pattern(dial).split("/") for _ in range(2))
        height = max(len(one), len(other))
        one, other = (rows + ["."] * (height - len(rows)) for rows in (one, other))
        return "/".join(map("|".join, zip(one, other, strict=True)) if dial.flag() else one)

    gold = track(purchase=dial.some_of(galactic.NAMES, 0))
    names = [f"Sheet {number}" for number in range(min(seats, 50))]
    dice = {die: {str(number): face() for number in range(1, 7)} for die in sheets.DICE}
    edition = {
        "rounds": dial.near(1, 30),
        "metals": track(**{name: reward(dial.near(1, 5)) for name in galactic.NAMES[:3]}),
        **{name: track() for name in galactic.NAMES[galactic.DIAMOND : galactic.LITHIUM]},
        "gold": {**gold, "purchase_at": dial.near(1, len(gold["points"]))},
        "space_pearls": track(multiply=dial.some_of(galactic.NAMES, 1)),
        "nebulite": track(gems=dial.some_of(galactic.NAMES, 1), at_least=dial.near(1, 15)),
        "lithium": {"digs": dial.several(1, 15, lambda: reward(dial.near(1, 2)))},
        "explodium": {"digs": dial.several(1, 15, lambda: reward(1))},
        "uranium": {"circles": dial.near(1, 15), "unused": dial.near(0, 999)},
        "dig_sheets": [_dig_sheet(dial, name) for name in names],
        "roll_sheets": [{"name": "Rolls", **dice}],
    }
    return seats, edition, {"sheets": (names * 2)[:seats]}


def _hens(dial):
    def gem(name):
        points = {"points": [dial.near(0, 999) for _ in range(4)]}
        scored = {"penalty": dial.near(-999, 0)} if name == "pink" else points
        return {
            "count": dial.near(int(name == "gold"), 100),
            "unused": dial.near(-999, 999),
            **scored,
        }

    rounds, columns = dial.near(1, 12), dial.near(3, 10)
    track = dial.several(rounds, 24, lambda: dial.near(1, 8))
    edition = {
        "rounds": rounds,
        "dice": dial.near(1, 16),
        "egg": dial.several(1, 12, lambda: dial.near(2, 5)),
        "powers": dial.some_of(hens.CARDS, 0),
        "garden": {
            "rows": dial.near(3, 10),
            "columns": columns,
            "capacity": dial.near(1, 6),
            "ramps": dial.some_of("abcdefghij"[:columns], 1),
        },
        "farmer": {
            "track": track,
            "start": [dial.near(1, len(track) - rounds + 1) for _ in range(3)],
        },
        "gems": {name: gem(name) for name in hens.GEMS},
    }
    options = {name: dial.flag() for name in ("power_chickens", "fights", "stacked")}
    return dial.near(2, 4), edition, {**options, "rerolls": dial.near(0, 1000)}


MAKERS = {"gemlok": _gemlok, "pyramid": _pyramid, "galactic": _galactic, "hens": _hens}


def table(name, seed, **sizes):
    """The arguments of `gemtable.load`. Galactic takes `seats`, each with a sheet of its own."""
    players, edition, options = MAKERS[name](Dial(seed), **sizes)
    edition = {"format": 1, "game": name, **edition}
    return {"name": name, "players": players, "edition": edition, **options}
