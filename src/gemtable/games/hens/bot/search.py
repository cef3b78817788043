# mypyc: compile
"""The deep search of a round's turns: a tree that grows where the best lines are.

Each seat is taken to choose what is best for itself. A scratch is followed through a growing sample
of draws, the same for every scratch, and the tree ends with the round.
"""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE
from gemtable.core.leads import blended_lead
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, after
from gemtable.games.hens.bot.evaluation import Evaluator
from gemtable.games.hens.bot.shortlist import shortlist
from gemtable.games.hens.bot.stages import doubt_in
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.state import Farm

_WORST: Final = -1e9
_DRAWS_A_VISIT: Final = 3
_MOST_DRAWS: Final = 48
_BATCH: Final = 4
"""Visits between looks at the clock and at whether the choice is clear."""
_ALIKE: Final = 1e-9
_INERTIA: Final = 0.1
"""The share of a position's worth that stays with its first evaluation."""
_TRUST: Final = 8.0
"""How many draws a scratch's first evaluation counts for."""
# In units: how much a line that has had little thought is favoured, at the root and further down,
# and how much less it is believed; how far behind the best it gets no thought; and the gap between
# the best two moves that ends the search, with a third of the work done.
_ROOT_CURIOSITY: Final = 0.7
_CURIOSITY: Final = 0.45
_CAUTION: Final = 0.2
_HOPELESS: Final = 2.5
_CLEAR: Final = 0.45


@final
class Node:
    def __init__(self, action: i64, first: vec[float]) -> None:
        self.action = action
        #: The seats' totals as first evaluated, and as now believed.
        self.first = first
        self.totals = first
        #: The lead of the seat whose action led here.
        self.lead = 0.0
        self.visits = 0.0
        #: Whether more thought can change nothing.
        self.settled = False
        self.farm: Farm | None = None
        self.children: list[Node] = []


@final
class Tree:
    def __init__(self, evaluator: Evaluator, farm: Farm, rng: Rng) -> None:
        self.evaluator = evaluator
        self.farm = farm
        self.doubt = doubt_in(farm)
        self.rng = rng
        self._luck = Rng(0)
        # For the first, second, ... call on chance along a line, where each draw's luck starts.
        self._marks: list[list[int]] = []

    def ranking(self, budget: Budget) -> list[tuple[int, float]]:
        """Every legal action, except those that are the best one over again."""
        farm, acts, listed = self.farm, self.farm.rules.menu.all, shortlist(self.farm)
        moves = [self.branch(farm, action) for action in listed]
        repeats: list[tuple[int, Node]] = []
        for move in [self.branch(farm, a) for a in farm.moves(farm.due) if a not in listed]:
            for twin in moves:
                same_line = acts[twin.action].line == acts[move.action].line
                if same_line and abs(twin.lead - move.lead) < _ALIKE:
                    repeats.append((move.action, twin))
                    break
            else:
                moves.append(move)
        if len(moves) > 1:
            self.grow(moves, budget)
        best = max(moves, key=self.believed)
        margin = best.lead - self.believed(best)
        ranked: list[tuple[int, Node]] = [(move.action, move) for move in moves]
        ranked += [(action, twin) for action, twin in repeats if twin is not best]
        return [(action, self.believed(move) + margin) for action, move in ranked]

    def branch(self, farm: Farm, action: i64) -> Node:
        node = Node(action, self.evaluator.totals(after(farm, farm.due, action)))
        node.lead = blended_lead(node.totals, farm.due, self.doubt)
        return node

    def grow(self, moves: list[Node], budget: Budget) -> None:
        """Think about the root's moves until the budget is spent or the choice is clear."""
        evaluator, whole, visits = self.evaluator, float(budget.work), 1.0
        while budget.work > 0:
            done = 1.0 - float(budget.work) / whole
            if self._gap(moves) * math.sqrt(done) > _CLEAR * evaluator.unit * (1.0 - done):
                return
            for _ in range(_BATCH):
                move = self._pick(moves, visits, _ROOT_CURIOSITY)
                if move is None or budget.work <= 0 or budget.out_of_time():
                    return
                before = evaluator.work
                self._follow(self.farm, move, 0)
                budget.spend(1 + evaluator.work - before)
                visits += 1.0

    def believed(self, move: Node) -> float:
        """A root move's lead, less a margin for how little thought it has had."""
        if move.settled:
            return move.lead
        return move.lead - _CAUTION * self.evaluator.unit / math.sqrt(1.0 + move.visits)

    def _gap(self, moves: list[Node]) -> float:
        best, second = _WORST, _WORST
        for move in moves:
            second, best = max(second, min(move.lead, best)), max(best, move.lead)
        return best - second

    def _pick(self, moves: list[Node], visits: float, curiosity: float) -> Node | None:
        """The move to think about next, if any is worth it."""
        unit = self.evaluator.unit
        floor = _best(moves).lead - _HOPELESS * unit
        pull = curiosity * unit * math.sqrt(math.log(1.0 + visits))
        picked: Node | None = None
        most = _WORST
        for move in moves:
            if not move.settled and move.lead > floor:
                promise = move.lead + pull / math.sqrt(1.0 + move.visits)
                if promise > most:
                    picked, most = move, promise
        return picked

    def _follow(self, farm: Farm, move: Node, chances: i64) -> None:
        if move.farm is None:
            move.farm = after(farm, farm.due, move.action)
        self._visit(move, chances)
        move.lead = blended_lead(move.totals, farm.due, self.doubt)

    def _visit(self, node: Node, chances: i64) -> None:
        farm = node.farm
        assert farm is not None
        node.visits += 1.0
        if node.children and farm.due != CHANCE:
            move = self._pick(node.children, node.visits, _CURIOSITY)
            if move is None:
                node.settled = True
            else:
                self._follow(farm, move, chances)
            self._back_up(node)
            return
        while farm.due >= 0:
            options = self.evaluator.options(farm)
            if len(options) > 1:
                node.children = [self.branch(farm, action) for action in options]
                self._back_up(node)
                return
            farm.play(farm.due, options[0])
        if farm.phase == n.ENDED or farm.round != self.farm.round:
            node.settled = True
            node.totals = self.evaluator.totals(farm)
        else:
            self._visit_draws(node, farm, chances)

    def _back_up(self, node: Node) -> None:
        best = _best(node.children)
        inertia = 0.0 if best.settled else _INERTIA
        totals = best.totals[:]
        for seat in range(len(totals)):
            totals[seat] += inertia * (node.first[seat] - totals[seat])
        node.totals = totals

    def _visit_draws(self, node: Node, farm: Farm, chances: i64) -> None:
        """All draws tell what the luck is worth, and the first few what deeper thought adds."""
        draws = node.children
        for _ in range(min(_DRAWS_A_VISIT, _MOST_DRAWS - len(draws))):
            draws.append(self._draw(farm, chances, len(draws)))
        breadth = math.sqrt(node.visits)
        picked: Node | None = None
        for index, draw in enumerate(draws):
            if picked is not None and float(index) >= breadth:
                break
            if not draw.settled and (picked is None or draw.visits < picked.visits):
                picked = draw
        if picked is None:
            node.settled = len(draws) == _MOST_DRAWS
        else:
            self._visit(picked, chances + 1)
        totals = node.first[:]
        # Where the draws end the game they are exact, and the first evaluation has nothing to add.
        drawn = draws[0].farm
        trust = 0.0 if drawn is not None and drawn.phase == n.ENDED else _TRUST
        for seat in range(len(totals)):
            luck, depth, searched = 0.0, 0.0, 0.5
            for draw in draws:
                luck += draw.first[seat] - node.first[seat]
                if draw.visits:
                    depth += draw.totals[seat] - draw.first[seat]
                    searched += 1.0
            totals[seat] += luck / (trust + float(len(draws))) + depth / searched
        node.totals = totals

    def _draw(self, farm: Farm, chances: i64, index: i64) -> Node:
        if chances == len(self._marks):
            self._marks.append([self.rng.mark() for _ in range(_MOST_DRAWS)])
        self._luck.restart(self._marks[chances][index])
        drawn = after(farm, CHANCE, farm.sample(CHANCE, self._luck))
        while drawn.phase == n.SCRATCHING or drawn.phase == n.PLACING:
            due = drawn.due
            step = drawn.sample(due, self._luck) if due == CHANCE else self.evaluator.placing(drawn)
            drawn.play(due, step)
        node = Node(n.NONE, self.evaluator.totals(cast(Farm, drawn.copy())))
        node.farm = drawn
        return node


def _best(moves: list[Node]) -> Node:
    best = moves[0]
    for move in moves:
        if move.lead > best.lead:
            best = move
    return best
