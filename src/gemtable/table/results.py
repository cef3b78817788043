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
        "seed": table.setup.seed,
    }


def help_had(table: Table) -> Json:
    """Who else has had a hand in each seat's game. A count of moves could tell a secret until the end."""
    over = table.play.over
    return {
        "stand_ins": [
            {**stand_in._asdict(), "moves": moves if over else None}
            for stand_in, moves in table.stand_ins.items()
        ],
        "hinted": sorted(table.hinted),
        "former": [former._asdict() for former in table.former],
        "before": table.setup.helped,
    }


def series_games(table: Table) -> list[Json]:
    """The finished games of the table's series."""
    if table.status != "over":
        return table.earlier_games
    state = table.play.state
    names = [seat["name"] for seat in table.seating.to_json(state.game)]
    this = {"table": table.id, "scores": state.scores(), "winners": state.winners(), "names": names}
    return [*table.earlier_games, this]


def series(table: Table) -> Json:
    """The score sheet. The highest grand total wins, partners together."""
    game, played, length = table.play.game, series_games(table), table.setup.series_length
    totals = [sum(one["scores"][seat] for one in played) for seat in range(game.players)]
    winners = best_seats(totals, game.side) if len(played) == length else []
    return {"length": length, "games": played, "totals": totals, "winners": winners}


def solo_score(table: Table) -> Json | None:
    """A row for the best scores, if a person finished a whole solo game with fair dice.

    Games that had help compete only with each other.
    """
    setup, game, owner = table.setup, table.play.game, table.seating.seats[0].owner
    if table.status != "over" or game.players > 1 or owner is None:
        return None
    if setup.prepared:
        return None
    terms: Json = {
        "options": game.options,
        "edition": edition_name(game.edition),
        "daily": setup.daily,
    }
    if table.helped:
        terms["helped"] = True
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
