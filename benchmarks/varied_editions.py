"""Editions made up at random, as changes to the standard one. Some are not playable."""

import contextlib
import math
import random

from gemtable import Game, GemtableError
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json
from gemtable.games.galactic.box.generate import dig_sheet
from gemtable.games.gemlok.edition import COMPASS, GEMS


def board(side: int, rng: random.Random) -> str:
    """The same from every side, with the best gems mostly in the middle, in a ring or in heaps."""
    middle, density, noise = (side - 1) / 2, rng.uniform(0.15, 0.55), rng.uniform(0.02, 0.3)
    heart = (0.0, 0.0) if rng.random() < 0.6 else (rng.uniform(0, 0.7), rng.uniform(0, 0.7))

    def nearness(x: int, y: int) -> float:
        across, along = (1 - x / middle, 1 - y / middle)
        return rng.gauss(0, noise) - math.dist((across, along), heart)

    quarter = [(x, y) for x in range(1, (side + 1) // 2) for y in range(1, (side + 1) // 2)]
    ranked = sorted(quarter, key=lambda square: -nearness(*square))
    count = max(4, round(density * side * side / 4))
    chosen = ranked[: count // 2] + rng.sample(ranked[count // 2 :], count - count // 2)
    chosen.sort(key=ranked.index)
    rows, steepness = [["."] * side for _ in range(side)], rng.uniform(0.6, 1.5)
    for rank, (x, y) in enumerate(chosen):
        for _ in range(4):
            rows[y][x] = str(9 - int(9 * (rank / count) ** steepness))
            x, y = side - 1 - y, x
    return "\n".join(map("".join, rows))


def die(rng: random.Random) -> Json:
    longest, ways = rng.randint(2, 5), rng.choice([("N", "NE", "NW"), tuple(COMPASS)[:3]])
    paths = (rng.choices(ways, k=rng.randint(1, longest)) for _ in range(rng.choice([4, 5, 5, 7])))
    return {"gemloks": rng.choice([1] * 7 + [2]), "patterns": [" ".join(one) for one in paths]}


def gemlok(standard: Json, rng: random.Random) -> Json:
    side, curve = rng.choice([10, 12, 12, 14, 14, 14, 15, 16, 18]), rng.uniform(0.6, 2.2)
    worths = [10 * (n / 9) ** curve * rng.uniform(0.85, 1.2) for n in range(1, 10)]
    worths[-1] *= rng.choice([1, 1, 1, 1.4, 1.8])
    return {
        "board": board(side, rng),
        "points": {gem: max(1, round(n)) for gem, n in zip(GEMS, sorted(worths), strict=True)},
        "dice": [die(rng), die(rng)],
        "pawns": rng.choice([5, 6, 7, 8, 8, 8, 9, 10]),
        "rounds": rng.choice([5, 7, 8, 10, 10, 10, 12, 15]),
        "bump": rng.choice([1, 2, 3, 3, 3, 4, 5]),
    }


def about(numbers: list[int], scale: float, noise: float, rng: random.Random) -> list[int]:
    return [round(n * scale * math.exp(rng.gauss(0, noise))) for n in numbers]


def pyramid(standard: Json, rng: random.Random) -> Json:
    shape = rng.choice(["triangle", "square"])
    side = rng.choice([5, 6, 6, 7, 7, 8, 9] if shape == "triangle" else [5, 6, 6, 7])
    each, picks, builds = rng.randint(10, 26), rng.uniform(0.7, 2), rng.uniform(0.8, 2)
    cards = {
        name: standard[name]
        | {
            "pick": sorted(about(standard[name]["pick"], picks, 0.2, rng)),
            "build": sorted(about(standard[name]["build"], builds, 0.2, rng), reverse=True),
        }
        for name in ("score_card", "special_card")
    }
    return cards | {
        "cubes": dict.fromkeys(standard["cubes"], each) | {"clear": rng.randint(2, 14)},
        "board": {"shape": shape, "side": side},
    }


def hens(standard: Json, rng: random.Random) -> Json:
    columns, evenness, rise = rng.randint(5, 8), rng.uniform(0, 0.8), rng.uniform(0, 0.3)
    gems = {name: dict(gem) for name, gem in standard["gems"].items()}
    for gem in gems.values():
        gem["count"] = round(
            (gem["count"] + evenness * (12 - gem["count"])) * rng.uniform(0.9, 1.3)
        )
        if "points" in gem:
            points = [n * (1 + rise * size) for size, n in enumerate(gem["points"])]
            gem["points"] = sorted(max(1, round(n * rng.uniform(0.9, 1.2))) for n in points)
            gem["unused"] = round(gem["unused"] * rng.uniform(0.6, 1.3))
    ramps = sorted(rng.sample("abcdefgh"[:columns], rng.randint(2, 4)))
    return {
        "rounds": rng.choice([2, 3, 3, 3, 4, 5]),
        "dice": rng.choice([5, 6, 7, 8, 8, 9, 10]),
        "egg": sorted(rng.choice([2, 2, 3, 3, 4, 4, 5]) for _ in range(rng.randint(5, 9))),
        "garden": standard["garden"]
        | {"rows": rng.randint(4, 8), "columns": columns, "ramps": ramps},
        "farmer": standard["farmer"] | {"track": [3, 2, rng.randint(1, 2), 1, 1, 1, 1]},
        "gems": gems,
    }


def galactic(standard: Json, rng: random.Random) -> Json:
    return {
        "dig_sheets": [dig_sheet(rng.getrandbits(32))],
        "roll_sheets": [rng.choice(standard["roll_sheets"])],
    }


def generated(spec: GameSpec, table: str, rng: random.Random) -> Game:
    players, options = (4, {"teams": True}) if table == "teams" else (int(table), {})
    makers = {maker.__name__: maker for maker in (gemlok, pyramid, hens, galactic)}
    while True:
        changes = makers[spec.name](spec.read_edition(), rng)
        with contextlib.suppress(GemtableError):
            return spec.build(players, spec.read_edition() | changes, options)
