"""Tables of figures with their intervals."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gemtable.lab import Estimate


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first column holds names, and the others figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(headings[0], box=box.SIMPLE_HEAD)
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False, width=120).print(table)


def cell(estimate: "Estimate", form: str = ".1f") -> str:
    value, low, high = (format(number, form) for number in estimate)
    return f"{value} ({low} to {high})" if estimate.interval() else value
