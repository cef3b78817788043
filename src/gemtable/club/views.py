"""Events and seasons as their pages show them. `server/schema/events.py` has the shapes."""

from collections.abc import Collection, Sequence

from gemtable.club import sheets, standings
from gemtable.club.event import Event, Meeting
from gemtable.core.text import Json


def card(event: Event, season: str | None) -> Json:
    return {
        "id": event.id,
        "title": event.title,
        "game": event.game,
        "created": round(event.created * 1000),
        "closed": event.closed,
        "season": event.season,
        "season_id": season,
    }


def event_view(
    event: Event,
    season: str | None,
    organises: bool,
    here: Collection[str],
    founded: Collection[str],
) -> Json:
    """For a device with the players `here`. Of the tables in play, only `founded` ones have links."""
    mine = [number for number, one in enumerate(event.entrants) if one.player in here]
    sealed = event.sealed_tables()

    def table(meeting: Meeting) -> Json:
        result = meeting.result
        exists = result is not None or meeting.table in founded
        allowed = meeting.table not in sealed or any(one in meeting.seats for one in mine)
        return {
            "seats": meeting.seats,
            "box": meeting.table is None,
            "table": meeting.table if exists and allowed else None,
            "scores": result and result.scores,
            "points": [round(gain, 2) for gain in standings.points(meeting)],
            "forfeits": result.forfeits if result else [],
            "corrections": [
                {"before": one.before and one.before.scores, "note": one.note}
                for one in meeting.corrections
            ],
        }

    return {
        **card(event, season),
        "planned_rounds": event.planned_rounds,
        "same_dice": event.same_dice,
        "organiser": organises,
        "mine": mine,
        "entrants": [{"name": one.name, "present": one.present} for one in event.entrants],
        "rounds": [[table(meeting) for meeting in one.meetings] for one in event.rounds],
        "standings": [one._asdict() for one in standings.standings(event)],
    }


# These take many events as they are stored, and so run in a worker.


def cards(stored: Sequence[tuple[str, str | None]]) -> Json:
    return {"events": [card(Event.loads(text), season) for text, season in stored]}


def season_view(texts: Sequence[str], season: str) -> Json:
    events = [Event.loads(text) for text in texts]
    return {
        "events": [card(event, season) for event in events],
        "standings": [one._asdict() for one in standings.season(events)],
    }


def season_sheet(texts: Sequence[str]) -> str:
    return sheets.season_csv([Event.loads(text) for text in texts])
