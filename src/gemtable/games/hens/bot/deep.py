"""The deep search as the bots and the coach ask for it: a ranking of a seat's legal actions."""

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.hens.bot.evaluation import Evaluator
from gemtable.games.hens.bot.search import Node, SearchSettings, Tree
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.rules.state import Farm

Ranking = list[tuple[int, float]]

EFFORT = 34_000
"""The most work for one of `expert`'s decisions. Most end sooner, once the choice is clear."""
_ALIKE = 1e-9


def rank_turn(
    evaluator: Evaluator, settings: SearchSettings, farm: Farm, budget: Budget, rng: Rng
) -> Ranking:
    """Every legal action, except those that are the best one over again."""
    tree, listed = Tree(evaluator, settings, farm, rng), shortlist(farm)
    moves = [tree.branch(farm, action) for action in listed]
    repeats: list[tuple[int, Node]] = []
    for action in farm.moves(farm.due):
        if action not in listed:
            move = tree.branch(farm, action)
            if twin := next((each for each in moves if _alike(farm, each, move)), None):
                repeats.append((action, twin))
            else:
                moves.append(move)
    if len(moves) > 1:
        tree.grow(moves, budget)
    best = max(moves, key=tree.believed)
    margin = best.lead - tree.believed(best)
    ranked = [(move.action, move) for move in moves]
    ranked += [(action, twin) for action, twin in repeats if twin is not best]
    return [(action, tree.believed(move) + margin) for action, move in ranked]


def _alike(farm: Farm, move: Node, other: Node) -> bool:
    acts = farm.rules.menu.all
    same_line = acts[move.action].line == acts[other.action].line
    return same_line and abs(move.lead - other.lead) < _ALIKE


def shifted(ranking: Ranking, top: float) -> Ranking:
    """The same gaps, from `top` down."""
    best = max(lead for _, lead in ranking)
    return [(action, top - (best - lead)) for action, lead in ranking]
