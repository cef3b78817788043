"""Self-play. Each turn is tried with several hands, and the luck of their draw is taken out."""

from collections.abc import Iterator
from typing import cast

from gemtable.core.network import Weights
from gemtable.core.pupil import Moment, Opinion, Pupil, doubles
from gemtable.core.rng import Rng
from gemtable.games.pyramid.bot import choices
from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.evaluation import Evaluator, Outlook
from gemtable.games.pyramid.bot.weights import shape
from gemtable.games.pyramid.game import Pyramid
from gemtable.games.pyramid.rules import chance, flow, legal
from gemtable.games.pyramid.rules.actions import TAKE
from gemtable.games.pyramid.rules.constants import BUILDING, CHOOSING, DRAWING, ENDED
from gemtable.games.pyramid.rules.cubes import NONE, size

_HANDS = 3
_BEAM = 16
_EXPLORING = 0.25
"""The share of turns that build some other good plan, so that near misses are judged well too."""


class PyramidPupil(Pupil):
    games = 120
    trace = 0.4

    def __init__(self, game: Pyramid, weights: Weights) -> None:
        # The network is not told the scores, so to it the special score card would be mere noise.
        even = game.options | {"special": [], "catch_up": False, "keep_special": False}
        self._game = cast(Pyramid, game.spec.build(game.players, game.edition, even))
        self._evaluator = Evaluator(self._game.rules, weights)
        self.shape, self.unit = shape(game.players), self._evaluator.unit

    def play(self, rng: Rng) -> Iterator[Moment]:
        position = self._game.start().position
        while position.phase != ENDED:
            if position.phase <= DRAWING:
                flow.play_chance(position, chance.sample(position, rng))
                continue
            hands = Hands(Outlook(self._evaluator, position), 0)
            if position.phase == BUILDING:
                _build(hands, rng)
                continue
            aim = Points(hands.outlook)
            action = max(choices.before_building(hands, aim, {}), key=lambda choice: choice[1])[0]
            if position.phase == CHOOSING:
                yield self._moment(Drawing(hands, position.rules.cards[action - TAKE], aim), rng)
            flow.play_seat(position, action)

    def _moment(self, drawing: Drawing, rng: Rng) -> Moment:
        evaluator, outlook = self._evaluator, drawing.outlook
        at = outlook.position
        now = list(evaluator.foresee(at.board, at.bag, outlook.left, at.seat))
        assert evaluator.features is not None
        features = doubles(evaluator.features.values)
        tries = [_try_turn(drawing, rng) for _ in range(_HANDS)]
        after = [sum(points) / _HANDS for points in zip(*tries, strict=True)]
        by_seat = (Opinion(one[-at.seat :] + one[: -at.seat]) for one in (now, after))
        return Moment(features, next(by_seat), next(by_seat), first=at.seat)


def _build(hands: Hands, rng: Rng) -> None:
    position = hands.outlook.position
    if position.card == NONE:
        flow.play_seat(position, legal.sample(position, rng))
        return
    plans = hands.plans(position.hand, 2 * _BEAM)
    plan = max(plans, key=lambda plan: hands.evaluate(plan, position.hand))
    for move in (plans[rng.below(len(plans))] if rng.fraction() < _EXPLORING else plan).moves:
        flow.play_seat(position, position.rules.first_build + move)


def _try_turn(drawing: Drawing, rng: Rng) -> list[float]:
    """What each seat goes on to score after one drawn hand, less the luck of that draw."""
    hands, outlook, hand = drawing.hands, drawing.outlook, drawing.sample(rng)
    plan = max(hands.plans(hand, _BEAM), key=lambda plan: hands.evaluate(plan, hand))
    left = outlook.evaluator.cubes_left(outlook.position, size(hand))
    *others, own = outlook.evaluator.foresee(
        plan.board, outlook.loose - hand, left, outlook.next_seat
    )
    return [own + plan.points - hands.value(hand) + drawing.draw(0, 0), *others]


pupil = PyramidPupil
