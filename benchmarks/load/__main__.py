"""`python -m benchmarks.load [moves] [crowd] [stored] [alone]`; all four take under three minutes."""

import argparse
import sqlite3
import statistics
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import gemtable
from benchmarks.load.servers import Load, drive, gemtable_server, install, peer_server

ROUNDS = 3


def moves(folder: Path) -> None:
    """50 tables of two in closed loop: Gemlok on disk, beside boardgame.io in memory."""
    ours: list[Load] = []
    theirs: list[Load] = []
    with gemtable_server(folder) as server, peer_server() as peer:
        for _ in range(ROUNDS):
            ours.append(drive(server, 50, 6))
            theirs.append(drive(peer, 50, 6))
    medians = [Load(*map(statistics.median, zip(*runs, strict=True))) for runs in (ours, theirs)]
    for name, load in zip(("gemtable", "boardgame.io"), medians, strict=True):
        print(f"  {name:<13}{_line(load)}")
    rate, cost = medians[0].rate / medians[1].rate, medians[1].cost / medians[0].cost
    print(f"  ratio: {rate:.2f} in moves a second, {cost:.2f} in moves a CPU second")


def crowd(folder: Path) -> None:
    """1,000 open tables that each move every two seconds, and expert bots thinking at four more."""
    with gemtable_server(folder) as server:
        load = drive(server, 1000, 20, every=2, bots=4)
    print(f"  {_line(load)}, {load.megabytes:.0f} MB with workers")


def stored(folder: Path) -> None:
    """Start-up and a move, with ten times the finished games in the database."""
    with gemtable_server(folder) as server:
        while not _finished_game(folder):
            drive(server, 2, 1)
    have = 0
    for games in (1000, 10_000):
        _copy_game(folder, range(have, games))
        have = games
        with gemtable_server(folder) as server:
            print(f"  {games:>6} games: starts in {server.start_up:.2f} CPU s;", end=" ")
            print(_line(drive(server, 50, 6)))


def alone(folder: Path) -> None:
    """Memory with one table of people, and one of expert bots at work."""
    with gemtable_server(folder) as server:
        print(f"  {drive(server, 1, 4, every=0.5, bots=1).megabytes:.0f} MB with workers")


def _line(load: Load) -> str:
    waits = f"acknowledged in {load.p50:.1f} ms (p99 {load.p99:.1f})"
    return f"{load.rate:,.0f} moves a second, {load.cost:.0f} CPU µs each, {waits}"


def _finished_game(folder: Path) -> str | None:
    with closing(sqlite3.connect(folder / "gemtable.sqlite3")) as database:
        row = database.execute("SELECT id FROM tables WHERE status = 'over'").fetchone()
    return str(row[0]) if row else None


def _copy_game(folder: Path, numbers: range) -> None:
    """Store a finished game again and again, under ids that lie among the real ones."""
    game = _finished_game(folder)
    copies = [(f"{number * 2654435761 % 2**32:08x}", game) for number in numbers]
    columns = "code, created, card, updated, rows, status, progress, writer, wake"
    with closing(sqlite3.connect(folder / "gemtable.sqlite3")) as database, database:
        for statement in (
            f"INSERT INTO tables SELECT ?, {columns} FROM tables WHERE id = ?",
            "INSERT INTO journal SELECT ?, number, data FROM journal WHERE table_id = ?",
            "INSERT INTO members SELECT visitor, ? FROM members WHERE table_id = ?",
        ):
            database.executemany(statement, copies)


def main() -> None:
    parts: dict[str, Callable[[Path], None]] = {
        part.__name__: part for part in (moves, crowd, stored, alone)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--folder", type=Path, default=".", help="on the disk to be measured")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    install()
    print("compiled" if gemtable.COMPILED else "uncompiled")
    for name in arguments.parts or parts:
        print(parts[name].__doc__, flush=True)
        # Not the system's temporary folder, which may be memory, where fsync costs nothing.
        with tempfile.TemporaryDirectory(prefix="load-", dir=arguments.folder) as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
