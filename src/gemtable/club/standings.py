"""Points for a table's result, the order that they put people in, and a season's totals."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from gemtable.club.event import Event, Meeting
from gemtable.core.names import distinct
from gemtable.core.results import side_totals

T = TypeVar("T")

WIN = 3
"""The points for beating everybody at a table of any size; four places get 3, 2, 1 and 0."""


class Standing(NamedTuple):
    place: int
    entrant: int
    points: float
    rivals: float
    """The mean points of those whom they met, which settles a tie."""
    games: int
    wins: int


class SeasonStanding(NamedTuple):
    place: int
    name: str
    points: float
    events: list[float | None]
    """Their points at each; None where they did not play."""


def points(meeting: Meeting) -> list[float]:
    """Each seat's part of `WIN`: the share of the other sides that it beat, a tie counting half."""
    result, sides = meeting.result, meeting.sides
    if result is None:
        return []
    totals = side_totals(result.scores, sides.__getitem__)
    merit = {
        side: (
            any(sides[seat] == side and seat not in result.forfeits for seat in range(len(sides))),
            side in result.winners,
            total,
        )
        for side, total in totals.items()
    }

    def share(side: int) -> float:
        others = [value for other, value in merit.items() if other != side]
        return fmean(1 if merit[side] > value else 0.5 * (merit[side] == value) for value in others)

    return [0.0 if seat in result.forfeits else WIN * share(s) for seat, s in enumerate(sides)]


def standings(event: Event) -> list[Standing]:
    earned: dict[int, list[float]] = defaultdict(list)
    met: dict[int, list[int]] = defaultdict(list)
    wins: dict[int, int] = defaultdict(int)
    for meeting in (meeting for one in event.rounds for meeting in one.meetings):
        gains = points(meeting)
        for entrant, side, gain in zip(meeting.seats, meeting.sides, gains, strict=False):
            if entrant is not None:
                earned[entrant].append(gain)
                wins[entrant] += gain == max(gains) > 0
                others = zip(meeting.seats, meeting.sides, strict=True)
                met[entrant] += [one for one, its in others if one is not None and its != side]

    def standing(entrant: int) -> Standing:
        rivals = fmean([sum(earned[one]) for one in met[entrant]] or [0])
        own = earned[entrant]
        return Standing(0, entrant, round(sum(own), 2), round(rivals, 2), len(own), wins[entrant])

    listed = [n for n, one in enumerate(event.entrants) if one.present or earned[n]]
    ordered = _placed(map(standing, listed), lambda one: (one.points, one.rivals))
    return [one._replace(place=place) for place, one in ordered]


def season(events: Sequence[Event]) -> list[SeasonStanding]:
    """Everybody who played, under the name that they last used."""
    names: dict[str, str] = {}
    gains: dict[str, list[float | None]] = defaultdict(lambda: [None] * len(events))
    for number, event in enumerate(events):
        for standing in standings(event):
            entrant = event.entrants[standing.entrant]
            if standing.games and entrant.player:
                names[entrant.player] = entrant.name
                own = gains[entrant.player]
                own[number] = (own[number] or 0.0) + standing.points
    rows = [
        SeasonStanding(0, name, round(sum(filter(None, gains[player])), 2), gains[player])
        for player, name in zip(names, distinct(names.values()), strict=True)
    ]
    return [one._replace(place=place) for place, one in _placed(rows, lambda one: (one.points,))]


def _placed(rows: Iterable[T], merit: Callable[[T], tuple[float, ...]]) -> Iterator[tuple[int, T]]:
    """The best first. Equals share a place."""
    places: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(sorted(rows, key=merit, reverse=True), 1):
        yield places.setdefault(merit(row), place), row
