"""`gemtable review`: the luck and the mistakes in a record."""

from gemtable.bots.review import Review, review
from gemtable.cli.common import AsJson, RecordFile, print_json
from gemtable.cli.terminal import printable, seat_names
from gemtable.games import read_record

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 60


def command(file: RecordFile, as_json: AsJson = False) -> None:
    """Tell luck from skill in a record, and show its turning points."""
    from rich.console import Console
    from rich.progress import Progress

    record = read_record(file)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1.0)
        found = review(record, lambda done: progress.update(task, completed=done))
    if as_json:
        print_json(found.to_json())
    else:
        _show(found, seat_names(record))


def _show(found: Review, names: list[str]) -> None:
    def amount(value: float, sign: str = "+") -> str:
        return f"{value:{sign}.1f} points" if found.solo else f"{value:{sign}.1%}"

    print("Expected score" if found.solo else "Winning chances", "from the start to the end:")
    width = max(len(name) for name in names)
    for seat, name in enumerate(names):
        print(f"  {name:{width}} {_sparkline([p.values[seat] for p in found.curve], found.solo)}")
    print()
    for name, summary in zip(names, found.seats, strict=True):
        print(
            f"  {name:{width}} luck {amount(summary.luck)}; mistakes: {summary.mistakes}"
            f" in {summary.decisions} decisions, costing {amount(summary.cost, '')}"
        )
    print("\nTurning points:" if found.turning_points else "\nThere was no turning point.")
    for point in found.turning_points:
        line = f"  event {point.first}, '{point.played}': {amount(point.swing)} for {names[point.seat]}"
        if point.better is None or point.reason is None:
            print(f"{line}, by luck")
        else:
            print(printable(f"{line}. Better was '{point.better}': {point.reason.render(names)}"))


def _sparkline(values: list[float], solo: bool) -> str:
    low, high = (min(values), max(values)) if solo else (0.0, 1.0)
    count = min(_WIDTH, len(values))
    picked = [values[index * (len(values) - 1) // max(1, count - 1)] for index in range(count)]
    steps = len(_BARS) - 1
    return "".join(_BARS[round(steps * (value - low) / ((high - low) or 1))] for value in picked)
