"""What a game comes to: its result, its series' totals and a solo player's best."""

from gemtable.core.results import best_seats
from gemtable.core.text import Json
from gemtable.table.encoding import digest, dumps
from gemtable.table.play import score_parts
from gemtable.table.table import Table


def result(table: Table) -> Json | None:
    if table.status != "over":
        return None
    state = table.play.state
    return {
        "winners": state.winners(),
        "breakdown": [score_parts(state, seat) for seat in range(state.game.players)],
        "seed": table.charter.seed,
    }


def series_games(table: Table) -> list[Json]:
    """The finished games of the table's series."""
    if table.status != "over":
        return table.charter.earlier_games
    state = table.play.state
    this = {"table": table.id, "scores": state.scores(), "winners": state.winners()}
    return [*table.charter.earlier_games, this]


def series(table: Table) -> Json:
    """The score sheet. The highest grand total wins, partners together."""
    game, played, length = table.play.game, series_games(table), table.charter.series_length
    totals = [sum(one["scores"][seat] for one in played) for seat in range(game.players)]
    winners = best_seats(totals, game.side) if len(played) == length else []
    return {"length": length, "games": played, "totals": totals, "winners": winners}


def solo_score(table: Table) -> Json | None:
    """A row for the best scores, if a person finished the whole game alone with fair dice."""
    charter, game, owner = table.charter, table.play.game, table.seating.seats[0].owner
    if table.status != "over" or game.players > 1 or owner is None or table.helped:
        return None
    if charter.events or (charter.chosen_seed and not charter.daily):
        return None
    terms = {"options": game.options, "edition": edition_name(game.edition), "daily": charter.daily}
    return {
        "visitor": owner,
        "game": game.name,
        "kind": digest(dumps([terms, game.edition])),
        "terms": dumps(terms),
        "score": table.play.state.scores()[0],
        "table_id": table.id,
        "at": table.time,
    }


def edition_name(edition: Json) -> str:
    return str(edition.get("name", ""))
