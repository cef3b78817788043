"""A view as plain text for a terminal."""

from gemtable.core.text import Json
from gemtable.games.hens.edition import COLUMN_LETTERS
from gemtable.games.hens.rules.constants import GEMS, WILD

_KEY = (
    "  ".join(f"{gem[0].upper()} {gem}" for gem in GEMS),
    "@ a hen  F farmer die  s scratch die  w wild die",
)


def draw(components: Json, view: Json) -> str:
    heading = (
        f"Round {view['round']} of {components['rounds']}, {sum(view['bag'].values())} in the bag"
    )
    lines = [heading, *_garden(components, view), *_KEY]
    if view["offer"]:
        lines.append("Power Chickens on offer: " + ", ".join(view["offer"]))
    for seat, hen in enumerate(view["hens"]):
        lines += [_hand(seat, hen, view["phase"] == "roll"), _egg(components["egg"], hen)]
    if view["eating"]:
        lines.append(
            f"Seat {view['eating']['seat']} is to place " + ", ".join(view["eating"]["gems"])
        )
    return "\n".join(line.rstrip() for line in lines)


def _letters(gems: list[str]) -> str:
    return "".join(gem[0].upper() for gem in gems)


def _mark(view: Json, line: str) -> str:
    mark = view["marks"].get(line)
    return "" if mark is None else "F" if "farmer" in mark else "s"


def _garden(components: Json, view: Json) -> list[str]:
    columns = COLUMN_LETTERS[: components["columns"]]
    hens = {hen["square"]: f"@{seat}" for seat, hen in enumerate(view["hens"])}

    def across(margin: str, cells: list[str]) -> str:
        return margin.ljust(5) + "".join(cell.center(components["capacity"] + 3) for cell in cells)

    lines = [
        across("ramp", ["v" if f"{column}1" in components["ramps"] else "" for column in columns]),
        across("", list(columns)),
    ]
    for row in range(1, components["rows"] + 1):
        squares = [f"{column}{row}" for column in columns]
        cells = [hens.get(at, "") + _letters(view["feed"].get(at, [])) or "." for at in squares]
        lines.append(across(f"{_mark(view, f'row {row}'):1} {row}", cells))
    return [*lines, across("", [_mark(view, f"col {column}") for column in columns])]


def _hand(seat: int, hen: Json, rolling: bool) -> str:
    parts = [f"Seat {seat} (@{seat}): {hen['square'] or 'in the coop'}"]
    if hen["dice"] is None:
        parts.append("has stopped" if hen["stopped"] else "is rolling")
    elif rolling:
        loose = list(hen["dice"])
        for face in hen["locked"]:
            loose.remove(face)
        faces = [f"[{face}]" for face in hen["locked"]] + [str(face) for face in loose]
        parts += ["dice " + " ".join(faces), f"re-rolls used {hen['rerolls']}"]
    elif hen["dice"]:
        faces = ["w" if face == WILD else str(face) for face in hen["dice"]]
        parts += [f"place {hen['place']}", "dice " + " ".join(faces)]
    if hen["card"]:
        parts.append(hen["card"] + (" (used)" if hen["used"] else ""))
    return ", ".join(parts)


def _egg(sizes: list[int], hen: Json) -> str:
    decorations = [
        f"{number}[{_letters(decoration['gems']).ljust(size, '.')}]"
        for number, (size, decoration) in enumerate(zip(sizes, hen["egg"], strict=True), 1)
    ]
    unused = f"  unused {_letters(hen['unused'])}" if hen["unused"] else ""
    score = hen["unused_points"] + sum(decoration["points"] for decoration in hen["egg"])
    return f"  egg {' '.join(decorations)}{unused}  score {score}"
