"""What is drawn from a journal: a table's lines in a list, and its record."""

from collections.abc import Iterator, Sequence

from gemtable import _moves
from gemtable.core.contract import CHANCE
from gemtable.core.names import distinct
from gemtable.core.records import RECORD_FORMAT, Record
from gemtable.core.text import Json
from gemtable.table import entries, results
from gemtable.table.annals import StandIn
from gemtable.table.encoding import digest, dumps, loads
from gemtable.table.entries import Entry
from gemtable.table.setup import TableSetup, for_seats
from gemtable.table.table import Table


def card(table: Table) -> Json:
    """What lists say of a table. It changes only with `Table.revision`."""
    setup = table.setup
    return {
        "game": setup.game.name,
        "seats": table.seating.to_json(table.play.game),
        "owners": [seat.owner for seat in table.seating.seats],
        "host": table.seating.host,
        "daily": setup.daily,
        "guided": setup.guided,
        "series_game": len(setup.earlier_games) + 1,
        "series_length": setup.series_length,
        "prepared": setup.prepared,
        "hints": table.settings.hints,
        "help": results.help_had(table),
    }


def progress(table: Table) -> Json:
    """What lists say of its game."""
    play = table.play
    return {
        "waiting": table.waiting(),
        "scores": play.seen(None).scores(),
        "winners": play.state.winners(),
        "public": play.public,
    }


def export(rows: Sequence[str], public: int, summary: Json) -> str:
    """The record's text, up to the last public event. It needs no replay, so a broken table has one."""
    try:
        setup = loads(rows[0])
        told = [*((event, None) for event in setup["events"]), *_events(rows[1:])][:public]
    except (ValueError, LookupError, TypeError):
        return dumps({"game": summary["game"], "journal": rows[1:] if summary["host"] else []})
    events = [event for event, _ in told]
    meta = _meta(setup, summary, [stand_in for _, stand_in in told], public)
    names = _names(summary["seats"])
    try:
        game = TableSetup.from_json(setup).game
        for change in map(entries.read, _entries(rows[1:])):
            if isinstance(change, entries.Start):
                game = for_seats(game, change.kept)
                break
        return Record(game, events, names, meta).dumps()
    except Exception:
        head = {key: setup.get(key) for key in ("game", "rules", "options", "edition")}
        notes = {"players": len(names), "names": names, "meta": meta}
        return dumps({"format": RECORD_FORMAT, **head, **notes, "events": events})


def _names(seats: list[Json]) -> list[str]:
    def unnamed(seat: Json) -> str:
        number = seat.get("number")
        return f"{'Bot' if seat['kind'] == 'bot' else 'Player'} {number}" if number else ""

    names = distinct(seat["name"] or unnamed(seat) for seat in seats)
    return [name or seat["colour"].capitalize() for name, seat in zip(names, seats, strict=True)]


def _meta(setup: Json, summary: Json, stand_ins: list[StandIn | None], public: int) -> Json:
    meta = {"dice_hash": digest(setup["seed"]), "first_event": len(setup["events"])}
    meta |= {"chosen_seed": setup["chosen_seed"], "daily": setup["daily"]}
    if summary["status"] == "over":
        meta["seed"] = setup["seed"]
    meta["bots"] = [seat["bot"] if seat["kind"] == "bot" else None for seat in summary["seats"]]
    meta["race_seconds"] = setup.get("race_seconds")
    numbers: dict[StandIn, list[int]] = {}
    for number, stand_in in enumerate(stand_ins, 1):
        if stand_in:
            numbers.setdefault(stand_in, []).append(number)
    had = summary.get("help") or {}
    notes = {
        "stand_ins": [{**one._asdict(), "events": events} for one, events in numbers.items()],
        "hinted": had.get("hinted"),
        "former": [{**one, "until": min(one["until"], public)} for one in had.get("former", [])],
    }
    return meta | {name: note for name, note in notes.items() if note}


def _entries(rows: Sequence[str]) -> Iterator[Entry]:
    for row in rows:
        yield from loads(row)


def _events(rows: Sequence[str]) -> Iterator[tuple[tuple[int, str], StandIn | None]]:
    """Each with its stand-in, as far as the rows can be read."""
    try:
        for entry in _entries(rows):
            match entries.read(entry) if entry[0] in ("chance", "commit") else None:
                case entries.Chance(text):
                    yield (CHANCE, text), None
                case entries.Commit(seat, [*drafted, last], _, why, bot):
                    yield from (((seat, text), None) for text in drafted)
                    yield (seat, last), StandIn(seat, why, bot) if why else None
    except (ValueError, LookupError, TypeError):
        return


_moves.keep_names(__name__)
