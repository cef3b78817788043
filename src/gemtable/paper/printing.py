"""A game's print set, from any edition."""

from collections.abc import Iterator, Mapping, Sequence

from gemtable.core.drawing import Page
from gemtable.core.errors import BadSetup
from gemtable.core.options import settle
from gemtable.core.printing import Order, Part
from gemtable.core.spec import EditionSource, GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, match, shown, unknown

LANGUAGES = ("en", "ko", "ja")
LONGEST_NAME = 60


def parts_of(spec: GameSpec) -> dict[str, Part]:
    """The game's printable parts by name; none for a game without a `paper.py`."""
    module = spec.part("paper")
    return module.PARTS if module else {}


def pages(
    spec: GameSpec,
    edition: Json,
    parts: Sequence[str] = (),
    names: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
) -> Iterator[Page]:
    """The pages of the named parts, or of all, for an edition's checked data."""
    known = parts_of(spec)
    if not known:
        raise BadSetup(Message("paper.no_print_set", game=spec.title))
    chosen = {_choose("part", part, list(known)) for part in parts} or set(known)
    order = Order(spec.components(edition), _given(spec, edition, names, options or {}), names)
    return (page for name, part in known.items() if name in chosen for page in part(order))


def print_set(
    spec: GameSpec,
    edition: EditionSource = None,
    *,
    paper: str = "a4",
    parts: Sequence[str] = (),
    names: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    language: str = "en",
) -> bytes:
    """The print set as a PDF. `names` are printed on the sheets that belong to one player."""
    from gemtable.paper import pdf

    paper = _choose("paper", paper, list(pdf.PAPERS))
    language = _choose("language", language, LANGUAGES)
    data = spec.read_edition(edition)
    name = data.get("name")
    footer = Message("paper.footer.named", name=name) if name else Message("paper.footer")
    chosen = list(pages(spec, data, parts, names, options))
    if not chosen:
        raise BadSetup(Message("paper.no_pages"))
    return pdf.render(chosen, spec.title, footer, paper, language)


def _given(
    spec: GameSpec, edition: Json, names: Sequence[str], options: Mapping[str, object]
) -> Json:
    most = spec.players[-1]
    if len(names) > most:
        raise BadSetup(Message("paper.many_names", game=spec.title, limit=most, found=len(names)))
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadSetup(Message("paper.long_name", name=shown(name), limit=LONGEST_NAME))
    values = settle(spec.options, options, len(names) or most, edition)
    return {fold(name): values[fold(name)] for name in options}


def _choose(what: str, word: str, known: Sequence[str]) -> str:
    found = match(word, known)
    if found is None:
        raise BadSetup(Message(f"paper.no_{what}", cause=unknown(word, known)))
    return found
