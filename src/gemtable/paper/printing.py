"""A game's print set, from any edition."""

import re
from collections.abc import Iterator, Mapping, Sequence

from gemtable.core.drawing import Page, Words
from gemtable.core.errors import BadSetup
from gemtable.core.names import distinct
from gemtable.core.options import changed, settle
from gemtable.core.printing import Order, Part
from gemtable.core.spec import EditionSource, GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, match, shown, unknown
from gemtable.paper.sheets import PAPERS

LANGUAGES = ("en", "ko", "ja")
LONGEST_NAME = 60
CUBE_SIZES = (5, 40)


def parts_of(spec: GameSpec) -> dict[str, Part]:
    """The game's printable parts by name; none for a game without a `paper.py`."""
    module = spec.part("paper")
    return module.PARTS if module else {}


def choices_of(spec: GameSpec, edition: Json) -> dict[str, list[str]]:
    """The options that choose what is printed, each with its values."""
    used = getattr(spec.part("paper"), "OPTIONS", ())
    return {one.name: list(one.choices_in(edition)) for one in spec.options if one.name in used}


def usual_cube_size(spec: GameSpec) -> float | None:
    """None for a game whose players bring no cubes."""
    return getattr(spec.part("paper"), "CUBE_SIZE", None)


def pages(
    spec: GameSpec,
    edition: Json,
    parts: Sequence[str] = (),
    names: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    players: int | None = None,
    cube_size: float | None = None,
) -> Iterator[Page]:
    """The pages of the named parts, or of all, for an edition's checked data."""
    known = parts_of(spec)
    if not known:
        raise BadSetup(Message("paper.no_print_set", game=spec.title))
    chosen = {_choose("part", part, list(known)) for part in parts} or set(known)
    printed = [name for name in known if name in chosen]
    count = _count(spec, names, players)
    given = _given(spec, edition, count, options or {})
    size = _cube_size(spec, cube_size)
    house = [option for option in changed(spec.options, given, edition) if option.ruling]
    order = Order(spec.components(edition), given, distinct(names), count, printed, size, house)
    return (page for name in printed for page in known[name](order))


def footer_of(edition: Json) -> Words:
    name = edition.get("name")
    return Message("paper.footer.named", name=name) if name else Message("paper.footer")


def paper_named(word: str) -> str:
    return _choose("paper", word, list(PAPERS))


def print_set(
    spec: GameSpec,
    edition: EditionSource = None,
    *,
    paper: str = "a4",
    parts: Sequence[str] = (),
    names: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    language: str = "en",
    players: int | None = None,
    cube_size: float | None = None,
) -> bytes:
    """The print set as a PDF. `names` are printed on the sheets that belong to one player.

    It has pieces for `players`; or for those who are named, or else for a full table.
    """
    from gemtable.paper import pdf

    paper = paper_named(paper)
    language = _choose("language", language, LANGUAGES)
    data = spec.read_edition(edition)
    chosen = list(pages(spec, data, parts, names, options, players, cube_size))
    if not chosen:
        raise BadSetup(Message("paper.no_pages"))
    return pdf.render(chosen, spec.title, footer_of(data), paper, language)


def _count(spec: GameSpec, names: Sequence[str], players: int | None) -> int | None:
    fewest, most = spec.players[0], spec.players[-1]
    if len(names) > most:
        raise BadSetup(Message("paper.many_names", game=spec.title, limit=most, found=len(names)))
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadSetup(Message("paper.long_name", name=shown(name), limit=LONGEST_NAME))
    if players is None:
        return max(fewest, len(names)) if names else None
    if players not in spec.players:
        limits = {"low": fewest, "high": most}
        raise BadSetup(Message("core.players", game=spec.title, value=shown(players), **limits))
    if len(names) > players:
        raise BadSetup(Message("paper.more_names", players=players, found=len(names)))
    return players


def _given(spec: GameSpec, edition: Json, count: int | None, options: Mapping[str, object]) -> Json:
    """Without a count of players, a list with a value for each seat gives it."""
    per_seat = {option.name for option in spec.options if option.kind == "per_seat"}
    listed = [_length(value) for name, value in options.items() if fold(name) in per_seat]
    values = settle(spec.options, options, count or max(listed, default=spec.players[-1]), edition)
    return {fold(name): values[fold(name)] for name in options if fold(name) in values}


def _length(value: object) -> int:
    items = re.findall(r"[^,;]*[^,;\s]", value) if isinstance(value, str) else value
    return min(len(items), 100) if isinstance(items, list | tuple) and items else 1


def _cube_size(spec: GameSpec, size: float | None) -> float | None:
    low, high = CUBE_SIZES
    if size is not None and usual_cube_size(spec) is None:
        raise BadSetup(Message("paper.no_cubes", game=spec.title))
    if size is not None and not low <= size <= high:
        raise BadSetup(Message("paper.cube_size", low=low, high=high, value=f"{size:g}"))
    return size


def _choose(what: str, word: str, known: Sequence[str]) -> str:
    found = match(word, known)
    if found is None:
        raise BadSetup(Message(f"paper.no_{what}", cause=unknown(word, known)))
    return found
