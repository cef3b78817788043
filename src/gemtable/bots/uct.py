# mypyc: compile
"""Plain UCT with random playouts: the yardstick that the levels are measured against."""

import math
import time
from typing import Final, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, State
from gemtable.core.rng import Rng

_EXPLORATION: Final = 0.7


@final
class Node:
    """The statistics of one action, for the seat that took it."""

    def __init__(self, actor: i64, action: i64) -> None:
        self.actor = actor
        self.action = action
        self.visits = 0.0
        self.wins = 0.0
        self.children: list[Node] = []
        self.untried: list[int] | None = None


@final
class Uct:
    """Searches for `playouts` playouts a decision or, if given, `seconds` of processor time."""

    def __init__(self, seed: int = 0, playouts: int = 1000, seconds: float | None = None) -> None:
        self.rng = Rng(seed)
        self.playouts = playouts
        self.seconds = seconds

    def choose(self, state: State, seat: int) -> int:
        legal = state.legal(seat)
        if len(legal) == 1:
            return legal[0]
        seen, root = state.seen_by(seat), Node(CHANCE, 0)
        until = time.process_time() + (self.seconds or 0.0)
        while root.visits < self.playouts if self.seconds is None else time.process_time() < until:
            for _ in range(20):
                self._simulate(root, seen.copy(), seat)
        if not root.children:
            return legal[0]
        return max(root.children, key=lambda child: child.visits).action

    def _simulate(self, root: Node, state: State, seat: i64) -> None:
        path = [root]
        node = root
        while state.actor() != OVER and (node is root or node.visits > 0):
            actor = seat if state.actor() != CHANCE and state.may_act(seat) else state.actor()
            node = self._roll(node, state) if actor == CHANCE else self._select(node, state, actor)
            state.play(actor, node.action)
            path.append(node)
        state.play_out(self.rng)
        winners = state.winners()
        for step in path:
            step.visits += 1.0
            if step.actor in winners:
                step.wins += 1.0 / len(winners)

    def _roll(self, node: Node, state: State) -> Node:
        outcome = state.sample(CHANCE, self.rng)
        for child in node.children:
            if child.action == outcome:
                return child
        node.children.append(Node(CHANCE, outcome))
        return node.children[-1]

    def _select(self, node: Node, state: State, actor: i64) -> Node:
        if node.untried is None:
            node.untried = state.moves(actor)
        if node.untried:
            node.children.append(Node(actor, node.untried.pop(self.rng.below(len(node.untried)))))
            return node.children[-1]
        doubt = math.log(node.visits)
        best, highest = node, -1.0
        for child in node.children:
            bound = child.wins / child.visits + _EXPLORATION * math.sqrt(doubt / child.visits)
            if bound > highest:
                best, highest = child, bound
        return best
