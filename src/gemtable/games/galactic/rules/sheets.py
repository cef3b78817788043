"""Dig sheets and roll sheets, read from their drawings in an edition."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from gemtable.core.fields import Field
from gemtable.core.squares import column_name, square_name
from gemtable.core.text import Message
from gemtable.core.words import match, shown, unknown
from gemtable.games.galactic.rules.constants import CODES, NAMES, NOTHING
from gemtable.games.galactic.rules.shapes import Shape, Square, around, groups, shape_of

MAX_SIDE = 16
MAX_SQUARES = 186
MAX_BOULDERS = 20
MAX_BONUS = 3
MAX_PIECE = 8
MAX_PIECES = 5
MAX_PATTERN = 10

Die: TypeAlias = Literal["blue", "white"]
Side: TypeAlias = Literal["top", "right", "bottom", "left"]
GoalKind: TypeAlias = Literal["row", "column", "boulder"]

DICE: tuple[Die, ...] = get_args(Die)
FACES = 6

SPACE, ROCK, BOULDER = "--", "..", "()"
SIDES: dict[str, Side] = {"^": "top", ">": "right", "v": "bottom", "<": "left"}
OUTWARD = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}

Pieces: TypeAlias = tuple[Shape, ...]
Bonus: TypeAlias = tuple[int, ...]


class Goal(NamedTuple):
    """A row, a column or a boulder: the squares that complete it, and the elements that it gives."""

    kind: GoalKind
    name: str
    """A row's number, a column's letter or a boulder's square."""
    squares: tuple[Square, ...]
    bonus: Bonus


class DigSheet(NamedTuple):
    name: str
    rows: int
    columns: int
    ground: tuple[tuple[Square, int], ...]
    """Every square that can be dug, in reading order, with its element or NOTHING."""
    boulders: tuple[Square, ...]
    openings: tuple[tuple[Square, Side], ...]
    """The squares on an open edge, each with the side that is open."""
    goals: tuple[Goal, ...]
    """The rows, then the columns, that have a square to dig; then the boulders."""


class Pattern(NamedTuple):
    die: Die
    face: int
    option: str
    """`a` or `b` where the face offers two patterns, else empty."""
    pieces: Pieces

    @property
    def name(self) -> str:
        return f"{self.die} {self.face}{self.option}"


class RollSheet(NamedTuple):
    name: str
    patterns: tuple[Pattern, ...]


def name_of(square: Square) -> str:
    return square_name(square[1], square[0])


def signs(sheet: DigSheet) -> dict[Square, str]:
    """What stands on each square of the asteroid, as an edition's map writes it."""
    arrows = {side: arrow for arrow, side in SIDES.items()}
    drawn = {square: ROCK if found == NOTHING else CODES[found] for square, found in sheet.ground}
    drawn |= {square: drawn[square] + arrows[side] for square, side in sheet.openings}
    return drawn | dict.fromkeys(sheet.boulders, BOULDER)


def _mistake(field: Field, key: str, **values: str | int) -> None:
    field.report(Message(f"galactic.edition.{key}", **values))


def read_pieces(field: Field) -> Pieces:
    """The pieces of a drawing that offers no choice. An empty text has none."""
    if isinstance(field.value, str) and not field.value.strip():
        return ()
    options = read_options(field, most=1)
    return options[0] if options else ()


def read_options(field: Field, most: int) -> list[Pieces]:
    """A drawing's patterns: `#` is a square, `|` parts two patterns, `/` starts a new row."""
    rows = [row.strip() for row in field.text(longest=1000).replace("/", "\n").splitlines()]
    strips = [[strip.strip() for strip in row.split("|")] for row in rows if row]
    if stray := set("".join(rows)) - set("#.| "):
        _mistake(field, "stray", sign=shown(min(stray)))
    elif not strips:
        _mistake(field, "no_piece")
    elif len({len(row) for row in strips}) > 1 or len(strips[0]) > most:
        _mistake(field, "options" if most > 1 else "no_options")
    else:
        return [_pieces(field, drawing) for drawing in zip(*strips, strict=True)]
    return []


def _pieces(field: Field, drawing: tuple[str, ...]) -> Pieces:
    squares = [(r, c) for r, row in enumerate(drawing) for c, sign in enumerate(row) if sign == "#"]
    pieces = tuple(shape_of(group) for group in groups(squares))
    if not pieces:
        _mistake(field, "no_piece")
    elif max(map(len, pieces)) > MAX_PIECE:
        _mistake(field, "large_piece", limit=MAX_PIECE)
    elif len(pieces) > MAX_PIECES or len(squares) > MAX_PATTERN:
        _mistake(field, "large_pattern", pieces=MAX_PIECES, squares=MAX_PATTERN)
    return pieces


def read_roll_sheet(sheet: Field) -> RollSheet:
    patterns = []
    for die in DICE:
        for face in range(1, FACES + 1):
            options = read_options(sheet[die][str(face)], most=2)
            letters = "ab" if len(options) > 1 else [""]
            patterns += [Pattern(die, face, *pair) for pair in zip(letters, options, strict=False)]
    return RollSheet(_read_name(sheet["name"]), tuple(patterns))


def _read_name(field: Field) -> str:
    name = field.text(longest=40)
    if not name or not name.isprintable() or set(name) & set(",;()[]"):
        _mistake(field, "name")
    return name


def read_dig_sheet(sheet: Field) -> DigSheet:
    name = _read_name(sheet["name"])
    lines = sheet["map"].lines(1, MAX_SIDE)
    grid = [line.text(longest=400).split() for line in lines]
    columns = len(grid[0]) if grid else 0
    if columns > MAX_SIDE:
        _mistake(sheet["map"], "wide", limit=MAX_SIDE, found=columns)
    ground: dict[Square, int] = {}
    boulders: list[Square] = []
    openings: dict[Square, Side] = {}
    for row, (line, words) in enumerate(zip(lines, grid, strict=True)):
        if len(words) != columns:
            _mistake(line, "ragged", found=len(words), wanted=columns)
        for column, word in enumerate(words[:MAX_SIDE]):
            if word == BOULDER:
                boulders.append((row, column))
            elif word != SPACE:
                ground[row, column], side = _read_square(line, (row, column), word)
                if side:
                    openings[row, column] = side
    bonuses = [sheet[key].items(0, MAX_SQUARES) for key in ("rows", "columns", "boulders")]
    sheet.raise_problems()
    _check_map(sheet["map"], ground, boulders, openings)
    sheet.raise_problems()
    places = (
        [(str(r + 1), [s for s in ground if s[0] == r]) for r in range(len(grid))],
        [(column_name(c), [s for s in ground if s[1] == c]) for c in range(columns)],
        [(name_of(boulder), list(around(boulder))) for boulder in boulders],
    )
    goals = []
    for kind, entries, found in zip(get_args(GoalKind), bonuses, places, strict=True):
        if len(entries) != len(found):
            _mistake(sheet[f"{kind}s"], "bonuses", wanted=len(found), found=len(entries))
        for entry, (place, squares) in zip(entries, found, strict=False):
            bonus = _read_bonus(entry)
            # Ruling 8: a row or column counts only if it has a square to dig.
            if squares:
                goals.append(Goal(kind, place, tuple(squares), bonus))
            elif bonus:
                _mistake(entry, "idle_bonus")
    marks = tuple(ground.items()), tuple(boulders), tuple(openings.items())
    return DigSheet(name, len(grid), columns, *marks, tuple(goals))


def _read_square(line: Field, square: Square, word: str) -> tuple[int, Side | None]:
    """A square's element, and the side on which it is open, if any."""
    code, arrow = word[:2], word[2:].lower()
    element = match(code, CODES)
    if (element is None and code != ROCK) or (arrow and arrow not in SIDES):
        _mistake(line, "square", square=name_of(square), word=shown(word), known=" ".join(CODES))
    return NOTHING if element is None else CODES.index(element), SIDES.get(arrow)


def _read_bonus(entry: Field) -> Bonus:
    known = (*CODES, *NAMES)
    text = entry.text()
    words = [text] if match(text, NAMES) else text.replace(",", " ").split()
    if len(words) > MAX_BONUS:
        _mistake(entry, "large_bonus", limit=MAX_BONUS)
    bonus = []
    for word in words[:MAX_BONUS]:
        found = match(word, known)
        if found is None:
            entry.report(unknown(word, CODES if len(word) <= 3 else NAMES))
        else:
            bonus.append(known.index(found) % len(CODES))
    return tuple(bonus)


def _check_map(
    field: Field, ground: dict[Square, int], boulders: list[Square], openings: dict[Square, Side]
) -> None:
    if len(ground) > MAX_SQUARES or len(boulders) > MAX_BOULDERS:
        _mistake(field, "large_map", squares=MAX_SQUARES, boulders=MAX_BOULDERS)
    if not openings:
        _mistake(field, "closed")
    for (row, column), side in openings.items():
        outside = row + OUTWARD[side][0], column + OUTWARD[side][1]
        if outside in ground or outside in boulders:
            _mistake(field, "inner_opening", square=name_of((row, column)))
    for boulder in boulders:
        if any(square not in ground for square in around(boulder)):
            _mistake(field, "boulder", square=name_of(boulder))
    for group in groups(ground):
        if not any(square in openings for square in group):
            _mistake(field, "cut_off", square=name_of(min(group)))
