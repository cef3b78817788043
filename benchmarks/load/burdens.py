"""Heavy things that one visitor can ask of a server. Each says how long it took."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import gemtable
from benchmarks.load.visitors import HERE, Device, Visitor
from gemtable.core.text import Json
from gemtable.games import find
from gemtable.table import entries, referee
from gemtable.table.live.journal import Journal
from gemtable.table.live.ports import Batch
from gemtable.table.seats import Seat
from gemtable.table.setup import TableSetup
from gemtable.table.storage import open_store
from gemtable.table.table import Table

EXPERT = {"kind": "bot", "bot": "expert"}
LONG_GEMLOK, LARGE_GALACTIC = "longgemlok", "largegalactic"


def large_edition(sheets: int, seed: int) -> Json:
    """Galactic with the most squares, and as many different pieces of eight as it has room for."""
    rng, edition = random.Random(seed), find("galactic").read_edition()

    def piece() -> str:
        squares = {(0, 0)}
        while len(squares) < 8:
            row, column = rng.choice(sorted(squares))
            down, across = rng.choice([(0, 1), (1, 0), (-1, 0), (0, -1)])
            squares |= {(row + down, column + across)} & {divmod(n, 4) for n in range(16)}
        return "/".join("".join(".#"[(r, c) in squares] for c in range(4)) for r in range(4))

    def pair() -> str:
        return "/".join(map("|".join, zip(piece().split("/"), piece().split("/"), strict=True)))

    def sheet(number: int) -> Json:
        ground = [rng.choices(["..", "Go", "Li", "Ex", "Di"], k=14) for _ in range(13)]
        ground[0] = [f"{square}^" for square in ground[0]]
        goals = {"rows": ["Go"] * 13, "columns": ["Li"] * 14, "boulders": []}
        return {"name": f"s{number}", "map": "\n".join(map(" ".join, ground)), **goals}

    dice = {die: {str(face): pair() for face in range(1, 7)} for die in ("blue", "white")}
    fuels = {fuel: {"digs": [piece() for _ in range(15)]} for fuel in ("lithium", "explodium")}
    sheets_made = [sheet(number) for number in range(sheets)]
    return {**edition, **fuels, "roll_sheets": [{"name": "r", **dice}], "dig_sheets": sheets_made}


def endless_gemlok(turns: int) -> Batch:
    """A game in which no pawn must be locked and nobody declares, with a row for each action."""
    seats, rng = [Seat("", "a"), Seat("", "a")], random.Random(turns)
    table = Table(LONG_GEMLOK, TableSetup(gemtable.load("gemlok"), "a", seats, seed="1"))
    journal, batch = Journal(table), Batch()
    referee.advance(table, 0)
    while table.draws < 2 * turns or table.play.chance_due:
        actor, state = table.play.actors[0], table.play.state
        texts = [state.text(actor, action) for action in state.legal(actor)]
        text = rng.choice([text for text in texts if not text.endswith(("G", "declare"))])
        if not table.draws and actor < 0:
            text = "die1 G"  # It decides who starts.
        table.write(entries.Commit(actor, [text], True) if actor >= 0 else entries.Chance(text), 0)
        if not table.play.chance_due:
            journal.save(batch, 0, 0)
    return batch


def store_heavy_tables(folder: Path) -> None:
    options = {"sheets": [f"s{number}" for number in range(50)]}
    game = find("galactic").build(50, large_edition(50, 3), options)
    large = Table(LARGE_GALACTIC, TableSetup(game, "a", [Seat("", "a")] * 50))
    batch = endless_gemlok(20_000)
    Journal(large).save(batch, 0, 0)

    async def commit() -> None:
        store = open_store(folder / "gemtable.sqlite3")
        await store.commit(batch)
        await store.close()

    asyncio.run(commit())


def nothing(port: int) -> str:
    time.sleep(4)
    return ""


def large_sheets(port: int) -> str:
    def play(sheets: int) -> None:
        host, options = Visitor(port), {"sheets": [f"s{number}" for number in range(sheets)]}
        edition = large_edition(sheets, sheets)
        device = Device(
            host, host.create("galactic", [HERE] * sheets, edition=edition, options=options)
        )
        rng = random.Random(1)
        for _ in range(20):
            device.move(rng)

    return ", ".join(f"{count} sheets {_timed(play, count):.1f} s" for count in (10, 50))


def reopening(port: int) -> str:
    tables = {"50 sheets": LARGE_GALACTIC, "20,000 turns": LONG_GEMLOK}
    return ", ".join(
        f"{what} {_timed(Device, Visitor(port), key):.1f} s" for what, key in tables.items()
    )


def large_bodies(port: int) -> str:
    visitor, form = Visitor(port), {"game": "gemlok", "seats": [HERE, HERE]}
    many = dict.fromkeys(map(str, range(49_000)), 0)
    bodies = [{**form, "edition": {"a": [[]] * 1_000_000}}, {**form, **many}]
    bodies += [{**form, "edition": many}, {**form, "options": many}]
    encoded = [json.dumps(body).encode() for body in bodies]
    statuses = [visitor.send("POST", "/api/tables", body)[0] for body in encoded * 3]
    record = visitor.ask("GET", f"/api/tables/{LONG_GEMLOK}/record")
    visitor.ask("POST", "/api/replay", record)
    origin = {"record": record.decode(), "events": len(json.loads(record)["events"])}
    table = visitor.create("gemlok", [HERE, HERE], origin=origin)
    visitor.ask("DELETE", f"/api/tables/{table}")
    return f"forms refused with {sorted(set(statuses))}; 20,000 turns exported, replayed, played on"


def reviews(port: int) -> str:
    visitor = Visitor(port)
    record = json.loads(visitor.ask("GET", f"/api/tables/{LONG_GEMLOK}/record"))
    short, *long = [{**record, "events": record["events"][:count]} for count in (150, 1300, 4000)]

    def review(body: Json) -> None:
        last = Visitor(port).ask("POST", "/api/review", body).splitlines()[-1]
        assert "result" in json.loads(last), last

    edition = {**find("hens").read_edition(), "name": "Own"}
    with ThreadPoolExecutor() as pool:
        reviewing = [pool.submit(_timed, review, body) for body in long]
        time.sleep(2)
        times = {
            "own edition": _timed(lambda: visitor.create("hens", [HERE] * 2, edition=edition)),
            "replay": _timed(visitor.ask, "POST", "/api/replay", short),
            "PDF": _timed(visitor.ask, "POST", "/api/box/gemlok/print", {}),
        }
        times["the slower review"] = max(one.result() for one in reviewing)
    times["again"] = _timed(review, long[1])
    return ", ".join(f"{what} {seconds:.2f} s" for what, seconds in times.items())


def expert_tables(port: int) -> str:
    def turns(count: int) -> list[float]:
        """The seconds for which the bot keeps a person waiting."""
        host, rng = Visitor(port), random.Random(count)
        waits: list[float] = []
        table = host.create("pyramid", [HERE, EXPERT], seed=str(count))
        device = Device(host, table)
        while len(waits) < 3 and device.live["status"] != "over":
            if device.live["offers"]:
                device.move(rng)
                continue
            began = time.perf_counter()
            while device.live["waiting"] == [1]:
                device.hear()
            waits.append(time.perf_counter() - began)
        host.ask("DELETE", f"/api/tables/{table}")
        return waits

    alone = statistics.median(wait for seed in (0, 1) for wait in turns(seed))
    with ThreadPoolExecutor(20) as pool:
        crowded = statistics.median(wait for waits in pool.map(turns, range(20)) for wait in waits)
    return f"a turn {alone:.1f} s alone, {crowded:.1f} s among 20: {crowded / alone:.2f} times"


def expert_crowd(port: int) -> str:
    host = Visitor(port)
    device = Device(host, host.create("galactic", [EXPERT] * 99))
    ends = []
    while device.live["status"] != "over":
        if device.hear().get("log"):
            ends.append(time.perf_counter())
    rounds = [end - start for start, end in pairwise(ends)]
    return f"a round {statistics.median(rounds):.1f} s, at most {max(rounds):.1f} s"


def hundred_seats(port: int) -> str:
    host, rng = Visitor(port), random.Random(1)
    table = host.create("galactic", [HERE] + [{"kind": "open"}] * 99)
    devices = [Device(host, table)]
    for _ in range(99):
        devices.append(Device(Visitor(port), table))
        devices[-1].request(type="sit", name="Guest")
        devices[-1].await_answer()
    began = time.perf_counter()
    while devices[0].live["status"] != "over":
        for device in devices:
            device.request(type="ping")
            device.await_answer()
        moving = [device for device in devices if device.live["offers"]]
        for device in moving:
            device.begin_move(rng)
        for device in moving:
            device.await_answer()
    return f"the whole game {time.perf_counter() - began:.0f} s"


def _timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


BURDENS = (
    nothing,
    large_sheets,
    reopening,
    large_bodies,
    reviews,
    expert_tables,
    expert_crowd,
    hundred_seats,
)
