"""Scores as the results that matches, series and learners count."""

from collections.abc import Callable, Sequence

from gemtable.core.contract import Game, State


def sides(game: Game) -> list[int]:
    """The lowest seat of each team, or every seat where there are no teams."""
    return [seat for seat in range(game.players) if game.side(seat) == seat]


def side_totals(scores: Sequence[int], side: Callable[[int], int]) -> dict[int, int]:
    """Each side's total, where `side` gives a seat's side."""
    totals: dict[int, int] = {}
    for seat, score in enumerate(scores):
        totals[side(seat)] = totals.get(side(seat), 0) + score
    return totals


def best_seats(scores: Sequence[int], side: Callable[[int], int]) -> list[int]:
    """The seats of the sides with the best total."""
    totals = side_totals(scores, side)
    best = max(totals.values())
    return [seat for seat in range(len(scores)) if totals[side(seat)] == best]


def shares(state: State) -> list[float]:
    """Each seat's share of the win: tied sides split it, and partners each have their side's."""
    game = state.game
    winning = {game.side(seat) for seat in state.winners()}
    return [1 / len(winning) if game.side(s) in winning else 0.0 for s in range(game.players)]


def leads(state: State) -> list[int]:
    """For each seat, its side's total less the best other side's; alone, its score."""
    game = state.game
    totals = side_totals(state.scores(), game.side)
    best, second = [*sorted(totals.values(), reverse=True), 0][:2]
    own = [totals[game.side(seat)] for seat in range(game.players)]
    return [total - (second if total == best else best) for total in own]
