"""The table that follows a finished one: a rematch, or the next game of its series."""

from dataclasses import replace

from gemtable.core.text import Json
from gemtable.table import entries, referee
from gemtable.table.results import series_games
from gemtable.table.seats import Seat
from gemtable.table.setup import for_seats, new_id, new_seed
from gemtable.table.table import Table


def sequel(table: Table, now: float) -> Table:
    """The same people, in person. Where the first seat always opens, a series moves them up by one."""
    setup, game, seating = table.setup, table.play.game, table.seating
    order = list(range(game.players))
    if game.spec.first_seat_opens and setup.series_length > 1:
        order = order[1:] + order[:1]
        game = for_seats(game, order)
    played = series_games(table)
    if len(played) == setup.series_length:
        played = []
    chosen = f"{setup.seed}+" if setup.chosen_seed else new_seed()
    following = Table(
        new_id(),
        replace(
            setup,
            game=game,
            host=seating.host,
            seats=[_afresh(seating.seats[seat]) for seat in order],
            settings=table.settings,
            seed=setup.seed if setup.daily else chosen,
            guided=False,
            earlier_games=[_reseated(earlier, order) for earlier in played],
            events=[],
            awaited=sorted({seat.owner for seat in seating.seats if seat.owner}),
            helped=bool(setup.daily) and table.helped,
        ),
    )
    for visitor, name in seating.removed.items():
        following.write(entries.Remove(visitor, name), now)
    referee.advance(following, now)
    return following


def _afresh(seat: Seat) -> Seat:
    """Without its stand-in, or the name of somebody who has left it."""
    if seat.kind == "open":
        return replace(seat, name="")
    return replace(seat, bot=None) if seat.owner else seat


def _reseated(game: Json, order: list[int]) -> Json:
    by_seat: list[str] = [key for key in ("scores", "names") if key in game]
    moved = {key: [game[key][seat] for seat in order] for key in by_seat}
    return {**game, **moved, "winners": sorted(map(order.index, game["winners"]))}
