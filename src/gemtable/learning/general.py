"""Learning for a game that has no `weights` and `pupil` of its own.

The features are each side's observation tensor, the rules of thumb are the scores, and a move is
judged by what chance then makes of it.
"""

from collections.abc import Iterator
from typing import Any

from librt.vecs import vec

from gemtable.adapters.observation import encoder
from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.network import Network, Shape, Weights
from gemtable.core.pupil import Moment, Opinion, Pupil
from gemtable.core.results import side_totals, sides
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy, after
from gemtable.core.text import Message
from gemtable.core.weights import Need
from gemtable.learning.model import untaught

_OUTCOMES = 12
"""Where chance has more outcomes, so many are drawn."""
_EXPLORING = 0.1
_WORK_A_POSITION = 40
_DEEPEST = 4


def _shape(game: Game) -> Shape:
    return Shape(encoder(game).size, stages=1)


def needs(game: Game) -> list[Need]:
    return [Need(str(game.players), _shape(game).sizes())]


def first_weights(game: Game, seed: int) -> Weights:
    return untaught(_shape(game), seed)


class _Eye:
    """The sides' final totals, by a network."""

    def __init__(self, game: Game, weights: Weights) -> None:
        self.game, self.sides, self.spread = game, sides(game), weights["spreads"][0][0]
        self.positions = 0
        self._network = Network(_shape(game), weights)

    def rows(self, state: State) -> list[Any]:
        return [encoder(self.game).tensor(state, side).astype(float) for side in self.sides]

    def scores(self, state: State) -> list[float]:
        return list(map(float, side_totals(state.scores(), self.game.side).values()))

    def totals(self, state: State, rng: Rng, depth: int = 0) -> list[float]:
        """After so many more decisions."""
        actor, totals = state.actor(), self.scores(state)
        self.positions += 1
        if actor == CHANCE:
            ends = [(self.totals(end, rng, depth), odds) for end, odds in _drawn(state, rng)]
            return [sum(end[side] * odds for end, odds in ends) for side in range(len(totals))]
        if actor != OVER and depth:
            return self.choices(state, actor, rng, depth - 1)[0][1]
        for side, row in enumerate(self.rows(state) if actor != OVER else []):
            self._network.run(vec[float](row.tolist()))
            totals[side] += self._network.output()
        return totals

    def choices(
        self, state: State, seat: int, rng: Rng, depth: int
    ) -> list[tuple[int, list[float]]]:
        """The seat's actions with their totals, best first. All meet the same luck."""
        luck, mark, found = Rng(0), rng.mark(), []
        for action in state.moves(seat):
            luck.restart(mark)
            found.append((action, self.totals(after(state, seat, action), luck, depth)))
        return sorted(found, key=lambda choice: -self.lead(choice[1], seat))

    def lead(self, totals: list[float], seat: int) -> float:
        own = self.sides.index(self.game.side(seat))
        return totals[own] - max(totals[:own] + totals[own + 1 :], default=0.0)


def _drawn(state: State, rng: Rng) -> Iterator[tuple[State, float]]:
    """What chance's next outcomes lead to, with any that follow them drawn at random."""
    chances = state.chances()
    if len(chances) > _OUTCOMES:
        chances = [(state.sample(CHANCE, rng), 1 / _OUTCOMES) for _ in range(_OUTCOMES)]
    for outcome, odds in chances:
        yield _settled(after(state, CHANCE, outcome), rng), odds


def _settled(state: State, rng: Rng) -> State:
    while state.actor() == CHANCE:
        state.play(CHANCE, state.sample(CHANCE, rng))
    return state


class GeneralPupil(Pupil):
    games = 40
    rate = 0.004
    memory = 2

    def __init__(self, game: Game, weights: Weights) -> None:
        self.shape, self._eye = _shape(game), _Eye(game, weights)

    def play(self, rng: Rng) -> Iterator[Moment]:
        eye = self._eye
        state = _settled(eye.game.start(), rng)
        while (seat := state.actor()) != OVER:
            choices = eye.choices(state, seat, rng, 0)
            now, then = (Opinion(t, eye.spread) for t in (eye.totals(state, rng), choices[0][1]))
            features = b"".join(row.tobytes() for row in eye.rows(state))
            yield Moment(features, now, then, eye.scores(state))
            place = rng.below(len(choices)) if rng.fraction() < _EXPLORING else 0
            state = _settled(after(state, seat, choices[place][0]), rng)


pupil = GeneralPupil


class Schooled(Strategy):
    """A game's own strategy, but for the judgement of `expert` and the coach."""

    def __init__(self, plain: Strategy, weights: Weights) -> None:
        super().__init__(plain.game)
        self.slack, self.noise, self.lapse = plain.slack, plain.noise, plain.lapse
        self.width, self._plain = plain.width, plain
        self._eye: _Eye | None = _Eye(plain.game, weights)

    def set_weights_aside(self) -> None:
        self._eye, self.effort = None, self._plain.effort
        self._plain.set_weights_aside()

    def lead(self, state: State, seat: int) -> float:
        eye = self._eye
        return eye.lead(eye.totals(state, Rng(0)), seat) if eye else self._plain.lead(state, seat)

    def spread(self, state: State) -> float:
        return self._eye.spread if self._eye else self._plain.spread(state)

    def search(
        self, state: State, seat: int, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        eye = self._eye
        if eye is None:
            return self._plain.search(state, seat, budget, rng)
        last = 1
        for depth in range(_DEEPEST):
            eye.positions = 0
            choices = eye.choices(state, seat, rng, depth)
            budget.spend(eye.positions * _WORK_A_POSITION)
            if eye.positions**2 // last * _WORK_A_POSITION > budget.work or budget.out_of_time():
                break
            last = eye.positions
        return [(action, eye.lead(totals, seat)) for action, totals in choices]

    def rank(self, state: State, seat: int, rng: Rng) -> list[tuple[int, float]]:
        return self._plain.rank(state, seat, rng)

    def quick(self, state: State, seat: int, rng: Rng) -> int:
        return self._plain.quick(state, seat, rng)

    def far_enough(self, root: State, state: State) -> bool:
        return self._plain.far_enough(root, state)

    def reason(self, state: State, seat: int, action: int) -> Message:
        return self._plain.reason(state, seat, action)


def schooled(plain: Strategy) -> Strategy:
    weights = plain.weights(needs(plain.game)[0])
    return plain if weights is None else Schooled(plain, weights)
