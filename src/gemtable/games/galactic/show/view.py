"""The game as JSON. Elements are numbers in the order of `components()["elements"]`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from gemtable.core.bits import has_bit
from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.rules import legal, scoring
from gemtable.games.galactic.rules.actions import CHOOSE
from gemtable.games.galactic.rules.constants import (
    CHOOSING,
    EXPLODIUM,
    LITHIUM,
    METALS,
    NAMES,
    NO_PATTERN,
    NO_REWARD,
    NOTHING,
    PHASES,
    URANIUM,
    unpack,
)
from gemtable.games.galactic.rules.shapes import Shape
from gemtable.games.galactic.rules.sheets import DigSheet, name_of
from gemtable.games.galactic.rules.squareset import meets
from gemtable.games.galactic.rules.state import Dig, Mine
from gemtable.games.galactic.rules.tables import Asteroid
from gemtable.games.galactic.show.effects import effects, places

if TYPE_CHECKING:
    from gemtable.games.galactic.show import schema

LETTERS = dict(rhodium="R", titanium="T", platinum="P", lithium="L", explodium="X")  # noqa: C408


class Scene(NamedTuple):
    """All that one seat, or a spectator, may see."""

    mines: Sequence[Mine]
    dice: list[int]
    """Every die rolled so far, blue and white by turns."""
    rounds_done: int
    seat: int | None
    acting: int | None
    """The seat again, while it has this round to finish."""

    @property
    def roll(self) -> list[int]:
        """The dice of this round that have been rolled."""
        return self.dice[2 * self.rounds_done :]


def components(asteroids: Sequence[Asteroid]) -> "schema.Components":
    """The tracks, the roll sheet and the dig sheets in play. Shapes are `[row, column]` pairs."""
    first = asteroids[0]
    tracks = first.tracks
    sheets = list(dict.fromkeys(asteroids))
    return {
        "rounds": first.rounds,
        "elements": list(NAMES),
        "tracks": _scoring_lines(tracks),
        "lengths": list(tracks.lengths),
        "points": [list(points) for points in tracks.points],
        "rewards": [
            {"element": element, "circle": circle, "shape": _shape(shape)}
            for element, circle, shape in tracks.rewards
        ],
        "purchase_at": tracks.purchase_at,
        "purchases": list(tracks.purchases),
        "multipliers": list(tracks.multipliers),
        "gems": list(tracks.gems),
        "gems_needed": tracks.gems_needed,
        "unused_uranium": tracks.unused_uranium,
        "roll_sheet": first.roll_sheet.name,
        "patterns": [
            {"name": p.name, "die": p.die, "face": p.face, "pieces": [_shape(s) for s in p.pieces]}
            for p in first.roll_sheet.patterns
        ],
        "sheets": [_sheet(asteroid.sheet) for asteroid in sheets],
        "seats": [sheets.index(asteroid) for asteroid in asteroids],
    }


def _scoring_lines(tracks: Tracks) -> "list[schema.Track]":
    """Each element's kind, and its places in a mine's `points` and `times`, where it has any."""
    parts = scoring.parts(tracks, scoring.Tally([0] * len(NAMES)))
    names = [part.name for part in parts]
    multiplied = [part.name for part in parts if part.times is not None]

    def line(element: int, name: str) -> "schema.Track":
        if element in METALS:
            return {"kind": "metal", "part": names.index("metals"), "times": None}
        part = names.index(name) if name in names else None
        if element in (LITHIUM, EXPLODIUM, URANIUM):
            return {"kind": "fuel", "part": part, "times": None}
        if name in multiplied:
            return {"kind": "multiplied", "part": part, "times": multiplied.index(name)}
        return {"kind": "plain", "part": part, "times": None}

    return [line(element, name) for element, name in enumerate(NAMES)]


def _shape(shape: Shape) -> list[list[int]]:
    return [list(square) for square in shape]


def _sheet(sheet: DigSheet) -> "schema.Sheet":
    return {
        "name": sheet.name,
        "rows": sheet.rows,
        "columns": sheet.columns,
        "ground": {name_of(square): _element(element) for square, element in sheet.ground},
        "boulders": [name_of(square) for square in sheet.boulders],
        "openings": {name_of(square): side for square, side in sheet.openings},
        "goals": [
            {"kind": kind, "name": name, "squares": [*map(name_of, squares)], "bonus": list(bonus)}
            for kind, name, squares, bonus in sheet.goals
        ],
    }


def _element(element: int) -> int | None:
    return None if element == NOTHING else element


def show(scene: Scene) -> "schema.View":
    rounds = scene.mines[0].asteroid.rounds
    return {
        "round": min(scene.rounds_done + 1, rounds),
        "over": scene.rounds_done == rounds,
        "roll": scene.roll,
        "dice": scene.dice,
        "mines": [_fresh(_mine(mine)) for mine in scene.mines],
        "seat": scene.seat,
        "turn": None if scene.acting is None else _turn(scene.mines[scene.acting], *scene.roll),
    }


def _fresh(shown: "schema.Mine") -> "schema.Mine":
    """A copy of a mine's view, so that no caller can change what the mine keeps."""
    fresh = shown.copy()
    for key in ("counts", "numbers", "complete", "points", "times"):
        fresh[key] = shown[key].copy()
    return fresh


def mark(mine: Mine, dig: Dig) -> str:
    """What a player writes in a dig: its round's number, or the letter of its bonus."""
    if dig.reward == NO_REWARD:
        return str(dig.round)
    return LETTERS[NAMES[mine.asteroid.tracks.rewards[dig.reward].element]]


def _dig(mine: Mine, dig: Dig) -> str:
    letter = "" if dig.reward == NO_REWARD else mark(mine, dig)
    squares = mine.asteroid.notation.write(dig.spot.action).partition(" ")[2]
    return f"{dig.round}{letter}{'*' if dig.flown else ''} {squares}"


def _mine(mine: Mine) -> "schema.Mine":
    if mine.shown is None:
        tally = mine.tally()
        parts = scoring.parts(mine.asteroid.tracks, tally)
        shown: schema.Mine = {
            "digs": ",".join(_dig(mine, dig) for dig in mine.digs()),
            "counts": list(tally.counts),
            "numbers": list(tally.numbers),
            "multiplier": _element(mine.multiplier),
            "bought": _element(mine.bought),
            "spent": mine.spent,
            "complete": places(mine.complete),
            "points": [part.points for part in parts],
            "times": [part.times for part in parts if part.times is not None],
        }
        mine.shown = shown
    return cast("schema.Mine", mine.shown)


def _turn(mine: Mine, blue: int, white: int) -> "schema.Turn":
    offered = mine.asteroid.offered(blue, white)
    return {
        "phase": PHASES[mine.phase],
        "single": mine.phase == CHOOSING and legal.may_place(mine, offered),
        "flying": mine.flying,
        "pattern": None if mine.pattern == NO_PATTERN else mine.pattern,
        "left": places(mine.left),
        "pending": places(mine.pending),
        "haul": unpack(mine.haul),
        "may_buy": mine.may_buy,
    }


def preview(mine: Mine, action: int, offered: int) -> "schema.Preview":
    """A legal action's effects, leaving out those that it does not have."""
    if CHOOSE <= action < mine.asteroid.first_placement:
        return {} if has_bit(offered, action - CHOOSE) else {"uranium": 1}
    outcome = effects(mine, action, offered)
    shown: schema.Preview = {
        "collects": outcome.found,
        "wastes": outcome.wasted,
        "destroys": outcome.destroyed,
        "completes": outcome.goals,
        "earns": outcome.rewards,
        "points": outcome.after.score() - mine.score(),
    }
    return cast("schema.Preview", {name: value for name, value in shown.items() if value})


def census(mines: Sequence[Mine]) -> dict[str, int]:
    """Squares are dug or not; elements lie in the ground, wait as bonuses, or are held or lost."""
    squares = elements = 0
    for mine in mines:
        asteroid = mine.asteroid
        undug = [s for s in asteroid.single.pieces[0].spots if not meets(s.cover, mine.dug)]
        placed = [asteroid.notation.placement(dig.spot.action)[1] for dig in mine.digs()]
        squares += len(undug) + sum(map(len, placed))
        elements += sum(len(spot.finds) for spot in undug)
        elements += sum(len(t.bonus) for t in asteroid.targets if not mine.cleared & t.flag)
        elements += sum(unpack(mine.counts)) + sum(unpack(mine.haul)) + mine.lost
        elements -= mine.bought != NOTHING
    return {"squares": squares, "elements": elements}
