"""An event's results and a season's totals as CSV."""

from collections.abc import Sequence
from datetime import UTC, datetime

from gemtable.club import standings
from gemtable.club.event import Event
from gemtable.core.spreadsheets import csv_text

_GAME_COLUMNS = ("table", "seat", "score", "points", "corrected")


def event_csv(event: Event) -> str:
    """A row for each player in order of standing, with their game in each round."""
    rounds = range(1, len(event.rounds) + 1)
    head = ["place", "name", "points", "rivals", "games", "wins"]
    head += [f"round {number} {column}" for number in rounds for column in _GAME_COLUMNS]
    rows: list[Sequence[object]] = [head]
    for place, entrant, *figures in standings.standings(event):
        games = [cell for number in rounds for cell in _game(event, number, entrant)]
        rows.append([place, event.entrants[entrant].name, *figures, *games])
    return csv_text(rows)


def season_csv(events: Sequence[Event]) -> str:
    """A row for each player, with their points at each event."""
    days = [f"{datetime.fromtimestamp(one.created, UTC).date()} {one.title}" for one in events]
    rows = [
        [place, name, points, *("" if gain is None else gain for gain in gains)]
        for place, name, points, gains in standings.season(events)
    ]
    return csv_text([["place", "name", "points", *map(str.strip, days)], *rows])


def _game(event: Event, round_number: int, entrant: int) -> list[object]:
    for number, meeting in enumerate(event.rounds[round_number - 1].meetings, 1):
        if entrant in meeting.seats and meeting.result:
            seat = meeting.seats.index(entrant)
            points = round(standings.points(meeting)[seat], 2)
            corrected = "yes" if meeting.corrections else ""
            return [number, seat + 1, meeting.result.scores[seat], points, corrected]
    return [""] * len(_GAME_COLUMNS)
