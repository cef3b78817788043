"""What the browser's pads, editor and print page ask for. Each takes plain values and gives some."""

from itertools import islice

from gemtable.core import files
from gemtable.core.drawing import said
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json
from gemtable.games import find
from gemtable.paper import editions, pads, printing, sheets, svg


def about(game: str) -> Json:
    spec = find(game)
    return {
        "edition": editions.plain(spec, spec.read_edition()),
        "parts": list(printing.parts_of(spec)),
        "terms": editions.terms(spec),
        "generates": editions.can_generate(spec),
        "cube_size": printing.usual_cube_size(spec),
    }


def read_edition(game: str, raw: bytes, source: str) -> Json:
    """A file's edition, checked and in the editor's form."""
    spec = find(game)
    data = files.parse_data(files.decode(raw, source), source)
    return editions.plain(spec, spec.read_edition(data, source))


def edition_file(game: str, edition: Json | None) -> str:
    spec = find(game)
    return editions.to_toml(spec, spec.read_edition(edition))


def generate(game: str, edition: Json | None, seed: int, count: int) -> Json:
    spec = find(game)
    return editions.plain(spec, _edition(spec, edition, seed, count))


def pictures(game: str, order: Json) -> Json:
    """Some pages of a print order as SVG, whether more follow, and what its options may be.

    With `framed`, each is the whole sheet of paper, as the PDF has it.
    """
    spec, language, first, most = find(game), order["language"], order["first"], order["most"]
    edition = _edition(spec, order["edition"], order["seed"], order["count"])
    pages = printing.pages(spec, edition, **_settings(order))
    taken = list(islice(pages, first, first + most + 1))
    drawn = []
    for page in taken[:most]:
        figure = page.figure
        if order.get("framed"):
            paper = printing.paper_named(order["paper"])
            figure = sheets.framed(page, spec.title, printing.footer_of(edition), paper)
        picture = svg.render(figure, language, edge=0 if order.get("framed") else 1)
        drawn.append({"title": said(page.title, language), "svg": picture})
    return {
        "pages": drawn,
        "more": len(taken) > most,
        "choices": printing.choices_of(spec, edition),
    }


def document(game: str, order: Json) -> bytes:
    spec = find(game)
    edition = _edition(spec, order["edition"], order["seed"], order["count"])
    looks = {name: order[name] for name in ("paper", "language")}
    return printing.print_set(spec, edition, **looks, **_settings(order))


def _settings(order: Json) -> Json:
    words = files.tidy({name: order[name] for name in ("parts", "names", "options")}, "order")
    return words | {name: order.get(name) for name in ("players", "cube_size")}


def score(game: str, tally: Json, edition: Json | None, partial: bool = False) -> Json:
    """What `gemtable score --json` gives, with messages for its words, the sums, and the CSV.

    With `partial`, wrong entries are listed as `mistakes` and the rest is scored.
    """
    spec, data = find(game), files.tidy(tally, "tally")
    if partial:
        scored, mistakes = pads.score_what_can_be(spec, data, edition)
    else:
        scored, mistakes = pads.score(spec, data, "tally", edition), ()
    result = scored.result
    return scored.to_json() | {
        "total": result.totals(),
        "winners": result.winners(),
        "lines": [[pads.line_json(line) for line in lines] for lines in result.lines],
        "notes": [note.to_json() for note in result.notes],
        "csv": scored.to_csv(),
        "mistakes": [mistake.to_json() for mistake in mistakes],
    }


def _edition(spec: GameSpec, edition: Json | None, seed: int | None, count: int) -> Json:
    data = spec.read_edition(edition)
    return data if seed is None else editions.generate(spec, data, seed, count)
