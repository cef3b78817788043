# mypyc: compile
"""What the open cards that a seat leaves are worth to the others, and later to itself."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget
from gemtable.games.pyramid.bot.aims import Points
from gemtable.games.pyramid.bot.drawing import Drawing, Hands
from gemtable.games.pyramid.bot.evaluation import USUAL_HAND, Outlook
from gemtable.games.pyramid.rules.cubes import NONE

_TURNS: Final = 6
_TRIALS: Final = 200


@final
class Row:
    """Plays the row on against sampled decks, with each seat taking the card that suits it best."""

    def __init__(self, outlook: Outlook, rng: Rng, budget: Budget) -> None:
        """It and `values` raise OutOfTime at the budget's cap."""
        self._budget = budget
        self.outlook = outlook
        position = outlook.position
        self._turns: i64 = min(i64(_TURNS), (outlook.left - USUAL_HAND // 2) // USUAL_HAND)
        self._deck = [
            card for card in range(len(position.deck)) for _ in range(position.deck[card])
        ]
        self._mark = rng.mark()
        #: By seat and card.
        self._worth = [self._cards_for(seat) for seat in range(position.rules.players)]

    def values(self) -> dict[int, float]:
        """By open card: the value of the row once it is taken, against the mean of them all."""
        cards = sorted({int(card) for card in self.outlook.position.row if card != NONE})
        left = {card: self._value_without(card) for card in cards}
        usual = sum(left.values()) / len(left)
        return {card: value - usual for card, value in left.items()}

    def _value_without(self, taken: i64) -> float:
        self._budget.check()
        luck = Rng(0)
        luck.restart(self._mark)
        return sum([self._trial(taken, luck) for _ in range(_TRIALS)]) / _TRIALS

    def _cards_for(self, seat: i64) -> list[float]:
        self._budget.check()
        position = self.outlook.position.copy()
        position.seat = seat
        hands = Hands(Outlook(self.outlook.evaluator, position), 0)
        aim = Points(hands.outlook)
        return [Drawing(hands, card, aim).draw(0, 0) for card in position.rules.cards]

    def _trial(self, taken: i64, luck: Rng) -> float:
        position, stakes = self.outlook.position, self.outlook.stakes
        row = [int(card) for card in position.row if card != NONE]
        deck = list(self._deck)
        value = 0.0
        for turn in range(self._turns):
            row.remove(taken)
            if deck:
                row.append(deck.pop(luck.below(len(deck))))
            if not row:
                break
            seat = (position.seat + 1 + turn) % len(stakes)
            taken = max(row, key=self._worth[seat].__getitem__)
            value += stakes[seat] * self._worth[seat][taken]
        return value
