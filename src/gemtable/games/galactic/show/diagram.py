"""The game as text for a terminal."""

from itertools import zip_longest

from gemtable.core.squares import column_name
from gemtable.games.galactic.rules import scoring
from gemtable.games.galactic.rules.constants import CHOOSING, CODES, EXPLODIUM, NAMES, NOTHING
from gemtable.games.galactic.rules.shapes import Shape
from gemtable.games.galactic.rules.shapes import draw as draw_pieces
from gemtable.games.galactic.rules.sheets import DICE, signs
from gemtable.games.galactic.rules.state import Mine
from gemtable.games.galactic.show.effects import places
from gemtable.games.galactic.show.view import Scene, mark

_SHOWN_TO_SPECTATORS = 4
_ACROSS = 8
_SCORES_ACROSS = 5


def draw(scene: Scene) -> str:
    """A seat's own sheet, or for a spectator the first few; then the scores and the pieces."""
    rounds = scene.mines[0].asteroid.rounds
    dice = ", ".join(f"{die} {face}" for die, face in zip(DICE, scene.roll, strict=False))
    title = f"Round {scene.rounds_done + 1} of {rounds}" + (f": {dice}" if dice else "")
    lines = ["Game over" if scene.rounds_done == rounds else title]
    seats = range(len(scene.mines))[:_SHOWN_TO_SPECTATORS] if scene.seat is None else [scene.seat]
    for seat in seats:
        mine = scene.mines[seat]
        lines += ["", f"Seat {seat} on {mine.asteroid.sheet.name}: {mine.score()} points"]
        lines += _side_by_side([_asteroid(mine), _tracks(mine)], gap=2)
        lines += _boulders(mine)
    if len(scene.mines) > 1:
        lines += ["", *_scores(scene)]
    if scene.acting is not None:
        lines += _pieces(scene.mines[scene.acting], *scene.roll)
    return "\n".join(line.rstrip() for line in lines)


def _scores(scene: Scene) -> list[str]:
    scores = [f"Seat {seat}: {mine.score()}" for seat, mine in enumerate(scene.mines)]
    starts = range(0, len(scores), _SCORES_ACROSS)
    return ["   ".join(scores[start : start + _SCORES_ACROSS]) for start in starts]


def _side_by_side(blocks: list[list[str]], gap: int) -> list[str]:
    widths = [max(map(len, block)) + gap for block in blocks]
    rows = zip_longest(*blocks, fillvalue="")
    return ["".join(map(str.ljust, row, widths)) for row in rows]


def _bonuses(mine: Mine, kind: str) -> dict[str, list[str]]:
    """The codes of the bonuses still to be won, by the name of their row, column or boulder."""
    return {
        goal.name: [CODES[element] for element in goal.bonus]
        for index, goal in enumerate(mine.asteroid.sheet.goals)
        if goal.kind == kind and not mine.complete >> index & 1
    }


def _asteroid(mine: Mine) -> list[str]:
    sheet = mine.asteroid.sheet
    cells = signs(sheet)
    for dig in mine.digs():
        squares = mine.asteroid.notation.placement(dig.spot.action)[1]
        cells |= dict.fromkeys(squares, f"#{mark(mine, dig)}")
    columns = range(sheet.columns)
    letters = [column_name(column) for column in columns]
    lines = ["   " + "".join(f"{letter:3}" for letter in letters)]
    by_row, by_column = _bonuses(mine, "row"), _bonuses(mine, "column")
    for row in range(sheet.rows):
        drawn = "".join(f"{cells.get((row, column), ''):3}" for column in columns)
        lines.append(f"{row + 1:2} {drawn}| {' '.join(by_row.get(str(row + 1), []))}")
    lines.append("   " + "-" * 3 * sheet.columns)
    below = zip_longest(*(by_column.get(letter, []) for letter in letters), fillvalue="")
    return lines + ["   " + "".join(f"{code:3}" for code in codes) for codes in below]


def _boulders(mine: Mine) -> list[str]:
    waiting = [f"{name} {' '.join(codes)}" for name, codes in _bonuses(mine, "boulder").items()]
    return ["Boulders: " + ", ".join(waiting)] if waiting else []


def _tracks(mine: Mine) -> list[str]:
    tally, tracks = mine.tally(), mine.asteroid.tracks
    points = {part.name: part.points for part in scoring.parts(tracks, tally)}
    points["platinum"] = points["metals"]
    notes = {
        "getterite": f"({' '.join(map(str, tally.numbers))})" if tally.numbers else "",
        "space_pearls": "" if mine.multiplier == NOTHING else f"x {CODES[mine.multiplier]}",
        "uranium": f"({mine.uranium()} left)",
    }
    return [
        f"{CODES[element]} {name:12} {count}/{tracks.lengths[element]}"
        f" {points.get(name, ''):>3} {notes.get(name, '')}"
        for element, (name, count) in enumerate(zip(NAMES, tally.counts, strict=True))
    ]


def _pieces(mine: Mine, blue: int, white: int) -> list[str]:
    """The patterns to choose from, or the pieces that wait to be placed."""
    patterns, rewards = mine.asteroid.roll_sheet.patterns, mine.asteroid.tracks.rewards
    shown: list[tuple[str, tuple[Shape, ...]]] = []
    if mine.phase == CHOOSING:
        rolled = places(mine.asteroid.offered(blue, white))
        shown += [(patterns[index].name, patterns[index].pieces) for index in rolled]
        if mine.uranium():
            shown += [(f"({p.name})", p.pieces) for i, p in enumerate(patterns) if i not in rolled]
    shown += [("dig", (patterns[mine.pattern].pieces[index],)) for index in places(mine.left)]
    for reward in (rewards[index] for index in places(mine.pending)):
        shown.append(("explode" if reward.element == EXPLODIUM else "bonus", (reward.shape,)))
    blocks = [[name, *draw_pieces(pieces)] for name, pieces in shown]
    lines = []
    for start in range(0, len(blocks), _ACROSS):
        lines += ["", *_side_by_side(blocks[start : start + _ACROSS], gap=2)]
    return lines
