"""`gemtable review`: the luck and the mistakes in a record."""

import time
from collections.abc import Iterator
from typing import Annotated

import typer

from gemtable.bots.review import REVIEW_SECONDS, Review, SeatSummary, review
from gemtable.cli.common import AsJson, RecordFile, print_json
from gemtable.cli.terminal import printable, seat_names, wrapped
from gemtable.core.records import Record
from gemtable.games import read_record

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 60
_DEPTHS = {
    "shallow": "To finish in time, the coach looked less deeply than usual.",
    "partial": "To finish in time, the coach looked less deeply, and at only part of the game.",
}


def command(
    file: RecordFile,
    as_json: AsJson = False,
    seconds: Annotated[
        float, typer.Option(metavar="S", min=1, help="Look less deeply if it would take longer.")
    ] = REVIEW_SECONDS,
) -> None:
    """Tell luck from skill in a record, and show its turning points."""
    from rich.console import Console
    from rich.progress import Progress

    deadline = time.monotonic() + seconds
    record = read_record(file)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1.0)
        left = deadline - time.monotonic()
        found = review(record, lambda done: progress.update(task, completed=done), left)
    if as_json:
        print_json(found.to_json())
    else:
        _show(found, record)


def _show(found: Review, record: Record) -> None:
    names = seat_names(record)
    if found.depth != "full":
        wrapped(_DEPTHS[found.depth])
    print("Expected score" if found.solo else "Winning chances", "from the start to the end:")
    width = max(len(name) for name in names)
    for seat, name in enumerate(names):
        print(f"  {name:{width}} {_sparkline([p.values[seat] for p in found.curve], found.solo)}")
    for name, summary in zip(names, found.seats, strict=True):
        print(f"\n{name}" + ("" if summary.score is None else f": {summary.score} points"))
        for line in _summary(summary, "score" if found.solo else "lead"):
            wrapped(line, "  ")
    print("\nTurning points:" if found.turning_points else "\nThere was no turning point.")
    for point in found.turning_points:
        swing = f"{point.swing:+.1f} points" if found.solo else f"{point.swing:+.0%} to win"
        line = f"event {point.first}, '{point.played}': {swing} for {names[point.seat]}"
        if point.better is None or point.reason is None:
            line += ", by luck"
        else:
            line += f". Better was '{point.better}': {point.reason.render(names)}"
        wrapped(printable(line), "  ")


def _summary(seat: SeatSummary, result: str) -> Iterator[str]:
    if seat.loss is not None:
        grade = f"{seat.grade}, " if seat.grade else ""
        yield (
            f"Play: {grade}losing {seat.loss:.2f} points a decision;"
            f" mistakes: {seat.mistakes} in {seat.decisions}"
        )
    if seat.adjusted is not None:
        yield (
            f"Luck: {seat.luck_points:+.1f} points, so with even luck a {result} of"
            f" {seat.adjusted:.1f} in place of {seat.lead:.0f}"
        )


def _sparkline(values: list[float], solo: bool) -> str:
    low, high = (min(values, default=0), max(values, default=0)) if solo else (0.0, 1.0)
    count = min(_WIDTH, len(values))
    picked = [values[index * (len(values) - 1) // max(1, count - 1)] for index in range(count)]
    steps = len(_BARS) - 1
    return "".join(_BARS[round(steps * (value - low) / ((high - low) or 1))] for value in picked)
