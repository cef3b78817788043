"""A state's scores as the results that matches and learners count."""

from gemtable.core.contract import Game, State


def sides(game: Game) -> list[int]:
    """The lowest seat of each team, or every seat where there are no teams."""
    return [seat for seat in range(game.players) if game.side(seat) == seat]


def shares(state: State) -> list[float]:
    """Each seat's share of the win: tied sides split it, and partners each have their side's."""
    game = state.game
    winning = {game.side(seat) for seat in state.winners()}
    return [1 / len(winning) if game.side(s) in winning else 0.0 for s in range(game.players)]


def leads(state: State) -> list[int]:
    """For each seat, its side's total less the best other side's; alone, its score."""
    game = state.game
    totals = dict.fromkeys(sides(game), 0)
    for seat, score in enumerate(state.scores()):
        totals[game.side(seat)] += score
    best, second = [*sorted(totals.values(), reverse=True), 0][:2]
    own = [totals[game.side(seat)] for seat in range(game.players)]
    return [total - (second if total == best else best) for total in own]
