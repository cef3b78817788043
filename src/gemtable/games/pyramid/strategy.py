# mypyc: compile
"""How the bots play.

`normal` draws by the exact odds with a rough value for each cube, and tries every placement with
a greedy finish. The deep search plans each hand that it might draw, finds whole turns with a beam,
tries close choices against the next seat's replies, and minds the cards that it leaves open. On
the standard edition it judges boards by a network that was fitted by self-play.
"""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.contract import Game, State
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, Strategy
from gemtable.core.text import Message
from gemtable.games.pyramid import moves
from gemtable.games.pyramid.bot import choices, reasons
from gemtable.games.pyramid.bot.drawing import Hands
from gemtable.games.pyramid.bot.judge import Judge, Outlook
from gemtable.games.pyramid.bot.replies import revalue_hands, revalue_plans
from gemtable.games.pyramid.bot.row import Row
from gemtable.games.pyramid.bot.weights import fitted
from gemtable.games.pyramid.cubes import NONE, size
from gemtable.games.pyramid.game import Pyramid, PyramidState
from gemtable.games.pyramid.position import Position
from gemtable.games.pyramid.rules import BUILDING, ENDED, MAY_DRAW, MISTAKE, TAKE, TAKING

# Work is counted in placements weighed.
_EFFORT: Final = 16_000_000
_WORK_PER_HAND_BEAM: Final = 400_000
_WORK_PER_TURN_BEAM: Final = 20_000
_LEAST_FOR_REPLIES: Final = 200_000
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
        self.plain = Judge(game.rules)
        self._best: Judge | None = None
        self.slack = 0.8 * self.plain.cube
        self.noise = 0.3 * self.plain.cube
        self.effort = _EFFORT
        self._plannable = max([card.capacity for card in game.rules.cards]) <= _LARGEST_PLANNED
        self._close = _CLOSE * self.plain.cube
        self._last_hands: Hands | None = None

    def set_weights_aside(self) -> None:
        self._best, self._last_hands = self.plain, None

    def best(self) -> Judge:
        """Made when first needed, since only `expert` and the coach use the fitted weights."""
        if self._best is None:
            self._best = Judge(self.plain.rules, fitted(self.game.edition, self.game.players))
        return self._best

    def lead(self, state: State, seat: i64) -> float:
        position = _position(state)
        if position.phase == ENDED:
            return self.standing(state, seat)
        if position.card == NONE:
            outlook = Outlook(self.best(), position)
            return outlook.lead(seat, outlook.before_card())
        hands = self._hands(position, _GLANCE)
        return hands.outlook.lead(seat, choices.turn_value(hands))

    def spread(self, state: State) -> float:
        return self.plain.spread(self.plain.cubes_left(_position(state), 0))

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        position = _position(state)
        outlook = Outlook(self.plain, position)
        hands = Hands(outlook, 0)
        if position.phase != BUILDING:
            return _leads(outlook, _shuffle_ties(choices.before_building(hands), rng))
        if position.card == NONE:
            return _openings(outlook, rng)
        later = hands.untouched(size(position.hand))
        return _leads(outlook, choices.placements(outlook, choices.greedy_plans(hands), later))

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        position = _position(state)
        if position.phase == BUILDING:
            outlook = Outlook(self.best(), position)
            if position.card == NONE:
                return _openings(outlook, rng)
            return _leads(outlook, self._deep_placements(outlook, budget, rng))
        hands = self._hands(position, 1 + budget.work // _WORK_PER_HAND_BEAM)
        values = choices.before_building(hands)
        if position.phase == TAKING and self._plannable:
            values = _with_row(values, Row(Outlook(self.plain, position), rng))
        elif position.phase in (MAY_DRAW, MISTAKE) and self._can_look_on(position, budget):
            best = max([value for _, value in values])
            if len([value for _, value in values if value > best - self._close]) > 1:
                revalue_hands(hands, budget, rng)
                values = choices.before_building(hands)
        return _leads(hands.outlook, _shuffle_ties(values, rng))

    def reason(self, state: State, seat: int, action: int) -> Message:
        return reasons.reason(_position(state), action)

    def _can_look_on(self, position: Position, budget: Budget) -> bool:
        """Whether there is a next turn, and work to spare for a look at it."""
        goes_on = (
            position.has_open_card() and self.plain.cubes_left(position, size(position.hand)) > 0
        )
        return goes_on and self._plannable and budget.work >= _LEAST_FOR_REPLIES

    def _hands(self, position: Position, width: int) -> Hands:
        """What a hand is worth stays the same while a seat draws, so it is planned only once."""
        hands = Hands(Outlook(self.best(), position), width if self._plannable else 0)
        hands.learn_from(self._last_hands)
        self._last_hands = hands
        return hands

    def _deep_placements(
        self, outlook: Outlook, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]]:
        """The first cube of a turn settles most of its plan, so it gets most of the work."""
        position = outlook.position
        if size(position.hand) < size(position.counted):
            budget.spend(budget.work - budget.work // 4)
        width = _CANDIDATES + budget.work // _WORK_PER_TURN_BEAM
        plans = choices.appraised_plans(Hands(outlook, 0), width)
        tried = max(_CANDIDATES, budget.work // _WORK_PER_CANDIDATE)
        close = [p for p in plans[:tried] if p.value > plans[0].value - self._close]
        if len(close) > 1 and self._can_look_on(position, budget):
            revalue_plans(outlook, close, budget, rng)
        return choices.placements(outlook, plans, 0.0)


def strategy(game: Game) -> Strategy:
    assert isinstance(game, Pyramid)
    return PyramidStrategy(game)


def _position(state: State) -> Position:
    assert isinstance(state, PyramidState)
    return state.position


def _leads(outlook: Outlook, values: list[tuple[int, float]]) -> list[tuple[int, float]]:
    lead = outlook.lead(outlook.position.seat, 0.0)
    return [(action, lead + value) for action, value in values]


def _openings(outlook: Outlook, rng: Rng) -> list[tuple[int, float]]:
    """The first cube: each place is worth the board that it makes."""
    position = outlook.position
    values: list[tuple[int, float]] = []
    for action in moves.legal(position):
        after = position.copy()
        moves.play(after, action)
        values.append((action, Outlook(outlook.judge, after).before_card()))
    return _leads(outlook, _shuffle_ties(values, rng))


def _with_row(takes: list[tuple[int, float]], row: Row) -> list[tuple[int, float]]:
    left = [row.value_without(take - TAKE) for take, _ in takes]
    usual = sum(left) / len(left)
    return [(take, value + left[index] - usual) for index, (take, value) in enumerate(takes)]


def _shuffle_ties(values: list[tuple[int, float]], rng: Rng) -> list[tuple[int, float]]:
    """Adds a whisker of chance. Otherwise red, whose actions come first, would win every tie."""
    return [(action, value + rng.fraction() * _WHISKER) for action, value in values]
