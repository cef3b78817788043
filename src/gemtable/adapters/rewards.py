"""What a game is worth to each seat."""

from gemtable.core.contract import OVER, State
from gemtable.core.results import shares, sides


def payoffs(state: State) -> list[float]:
    """0 until the end. Then 1 for a sole winner, with a sum of 0 over the sides; alone, the score."""
    game = state.game
    if state.actor() != OVER:
        return [0.0] * game.players
    count = len(sides(game))
    if count == 1:
        return [float(score) for score in state.scores()]
    return [(share * count - 1) / (count - 1) for share in shares(state)]


def earnings(state: State, reward: str) -> list[float]:
    """What each seat has earned so far, with the reward `win` or `score`."""
    return [float(score) for score in state.scores()] if reward == "score" else payoffs(state)
