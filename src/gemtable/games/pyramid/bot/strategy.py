# mypyc: compile
"""How the bots play.

`normal` draws by the exact odds with a rough value for each cube, and tries every placement with
a greedy finish. The deep search plans each hand that it might draw, finds whole turns with a beam,
tries close choices against the next seat's replies, and minds the cards that it leaves open. Where
there are weights for the edition, it judges boards by a network. `expert` and the
coach play for the win; the other levels play for points.
"""

from contextlib import suppress
from typing import Final, cast, final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, OutOfTime, Strategy
from gemtable.core.text import Message
from gemtable.games.pyramid.bot import choices, reasons
from gemtable.games.pyramid.bot.aims import Points, Winning
from gemtable.games.pyramid.bot.building import after
from gemtable.games.pyramid.bot.drawing import Hands
from gemtable.games.pyramid.bot.evaluation import Evaluator, Outlook
from gemtable.games.pyramid.bot.row import Row
from gemtable.games.pyramid.bot.search import revalue_hands, revalue_plans
from gemtable.games.pyramid.bot.weights import needs
from gemtable.games.pyramid.game import Pyramid, PyramidState
from gemtable.games.pyramid.rules import legal
from gemtable.games.pyramid.rules.constants import BUILDING, CHOOSING, ENDED, MAY_DRAW, MISTAKE
from gemtable.games.pyramid.rules.cubes import NONE, size
from gemtable.games.pyramid.rules.state import Position

# Work is counted in placements weighed.
_EFFORT: Final = 25_000_000
_WORK_A_SECOND: Final = 25_000_000
_WORK_PER_HAND_BEAM: Final = 400_000
_WORK_PER_TURN_BEAM: Final = 20_000
_LEAST_FOR_REPLIES: Final = 200_000
_WORK_FOR_POINTS: Final = 1_600_000
_WHISKER: Final = 1e-7
_CANDIDATES: Final = 12
"""How many whole turns may be tried against replies, on a small budget."""
_WORK_PER_CANDIDATE: Final = 800_000
_CLOSE: Final = 1.0
"""In average cubes: a choice that is further behind than this gets no second look."""
_GLANCE: Final = 3
"""The beam for each hand that might be drawn, when a position is judged without a budget."""
_LARGEST_PLANNED: Final = 8
"""Roomier cards allow too many different hands to plan each."""


@final
class PyramidStrategy(Strategy):
    def __init__(self, game: Pyramid) -> None:
        super().__init__(game)
        self.plain = Evaluator(game.rules)
        self._best: Evaluator | None = None
        self.slack = 0.8 * self.plain.cube
        self.noise = 0.3 * self.plain.cube
        self.lapse = 0.25 * self.plain.cube
        self.sureness = 1.0 - 0.075 * float(game.players - 2)
        self.effort = _EFFORT
        self._plannable = max([card.capacity for card in game.rules.cards]) <= _LARGEST_PLANNED
        self._close = _CLOSE * self.plain.cube
        #: For each kind of aim.
        self._last_hands: dict[type, Hands] = {}

    def set_weights_aside(self) -> None:
        self._best, self._last_hands = self.plain, {}

    def best(self) -> Evaluator:
        """Made when first needed, since only `expert` and the coach use the weights."""
        if self._best is None:
            weights = self.weights(needs(cast(Pyramid, self.game))[0])
            self._best = Evaluator(self.plain.rules, weights)
        return self._best

    def lead(self, state: State, seat: i64) -> float:
        position = _position(state)
        if position.phase == ENDED:
            return self.standing(state, seat)
        return self._glance(self._aim(position), seat)

    def lead_in_points(self, state: State, seat: i64, lead: float) -> float:
        position = _position(state)
        if position.phase == ENDED or self.best() is self.plain:
            return lead
        return self._glance(Points(Outlook(self.best(), position)), seat)

    def _glance(self, aim: Points, seat: i64) -> float:
        if aim.outlook.position.card == NONE:
            return aim.lead(seat, aim.before_card())
        return aim.lead(seat, choices.turn_utility(self._hands(aim, _GLANCE, None), aim))

    def spread(self, state: State) -> float:
        return self.plain.spread(self.plain.cubes_left(_position(state), 0))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        position = _position(state)
        aim = Points(Outlook(self.plain, position))
        hands = Hands(aim.outlook, 0)
        if position.phase != BUILDING:
            return _shuffle_ties(_leads(aim, choices.before_building(hands, aim, {})), rng)
        if position.card == NONE:
            return _openings(aim, rng)
        later = hands.untouched(size(position.hand))
        return _leads(aim, choices.placements(aim, choices.greedy_plans(hands), later))

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        budget.fit(_WORK_A_SECOND)
        try:
            budget.check()
            return self._search(self._aim(_position(state)), budget, rng)
        except OutOfTime:
            return self.rank(state, seat, rng)

    def in_points(self, state: State, seat: i64, leads: dict[int, float]) -> dict[int, float]:
        aim = Points(Outlook(self.best(), _position(state)))
        points = dict(self._search(aim, Budget(_WORK_FOR_POINTS), Rng(0)))
        return {action: points[action] for action in leads}

    def reason(self, state: State, seat: int, action: int) -> Message:
        return reasons.reason(_position(state), action)

    def _search(self, aim: Points, budget: Budget, rng: Rng) -> list[tuple[int, float]]:
        position = aim.outlook.position
        if position.phase == BUILDING:
            if position.card == NONE:
                return _openings(aim, rng)
            return _leads(aim, self._deep_placements(aim, budget, rng))
        hands = self._hands(aim, 1 + budget.work // _WORK_PER_HAND_BEAM, budget)
        row: dict[int, float] = {}
        if position.phase == CHOOSING and self._plannable:
            row = Row(Outlook(self.plain, position), rng, budget).values()
        leads = _leads(aim, choices.before_building(hands, aim, row))
        if position.phase in (MAY_DRAW, MISTAKE) and self._can_look_on(position, budget):
            best = max([lead for _, lead in leads])
            if len([lead for _, lead in leads if lead > best - self._close]) > 1:
                with suppress(OutOfTime):
                    revalue_hands(hands, aim, budget, rng)
                    leads = _leads(aim, choices.before_building(hands, aim, row))
        return _shuffle_ties(leads, rng)

    def _aim(self, position: Position) -> Points:
        outlook = Outlook(self.best(), position)
        return Points(outlook) if outlook.evaluator is self.plain else Winning(outlook)

    def _can_look_on(self, position: Position, budget: Budget) -> bool:
        """Whether there is a next turn, and work to spare for a look at it."""
        goes_on = (
            position.has_open_card() and self.plain.cubes_left(position, size(position.hand)) > 0
        )
        return goes_on and self._plannable and budget.work >= _LEAST_FOR_REPLIES

    def _hands(self, aim: Points, width: int, budget: Budget | None) -> Hands:
        """What a hand is worth stays the same while a seat draws, so it is planned only once."""
        hands = Hands(aim.outlook, width if self._plannable else 0, budget)
        hands.learn_from(self._last_hands.get(type(aim)))
        self._last_hands[type(aim)] = hands
        return hands

    def _deep_placements(self, aim: Points, budget: Budget, rng: Rng) -> list[tuple[int, float]]:
        """The first cube of a turn settles most of its plan, so it gets most of the work."""
        position = aim.outlook.position
        if size(position.hand) < size(position.counted):
            budget.spend(budget.work - budget.work // 4)
        width = _CANDIDATES + budget.work // _WORK_PER_TURN_BEAM
        plans = choices.evaluated_plans(Hands(aim.outlook, 0, budget), aim, width)
        tried = max(_CANDIDATES, budget.work // _WORK_PER_CANDIDATE)
        close = [p for p in plans[:tried] if p.value > plans[0].value - self._close]
        if len(close) > 1 and self._can_look_on(position, budget):
            with suppress(OutOfTime):
                revalue_plans(aim, close, budget, rng)
        return choices.placements(aim, plans, 0.0)


def strategy(game: Game) -> Strategy:
    assert isinstance(game, Pyramid)
    return PyramidStrategy(game)


def _position(state: State) -> Position:
    assert isinstance(state, PyramidState)
    return state.position


def _leads(aim: Points, utilities: list[tuple[int, float]]) -> list[tuple[int, float]]:
    seat = aim.outlook.position.seat
    return [(action, aim.lead(seat, utility)) for action, utility in utilities]


def _openings(aim: Points, rng: Rng) -> list[tuple[int, float]]:
    """The first cube: each place is worth the board that it makes."""
    position = aim.outlook.position
    utilities: list[tuple[int, float]] = []
    for action in legal.moves(position):
        value = Outlook(aim.outlook.evaluator, after(position, action)).before_card()
        utilities.append((action, aim.utility(value, 1, 0)))
    return _shuffle_ties(_leads(aim, utilities), rng)


def _shuffle_ties(values: list[tuple[int, float]], rng: Rng) -> list[tuple[int, float]]:
    """Adds a whisker of chance. Otherwise red, whose actions come first, would win every tie."""
    return [(action, value + rng.fraction() * _WHISKER) for action, value in values]
