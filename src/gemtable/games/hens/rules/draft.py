# mypyc: compile
"""Power Chickens are turned up before the roll, and drafted from the last place to the first."""

from mypy_extensions import i64

from gemtable.core.bits import bit, has_bit
from gemtable.core.contract import CHANCE
from gemtable.games.hens.rules import rolling
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.constants import CARD_TYPES, DRAFT, NONE, TURN
from gemtable.games.hens.rules.state import Farm, Hen, seat_in_place


def cards_in(cards: i64) -> list[int]:
    return [card for card in range(CARD_TYPES) if has_bit(cards, card)]


def await_card(farm: Farm) -> bool:
    if farm.deck and len(cards_in(farm.offer)) < farm.rules.players:
        farm.due = CHANCE
        return True
    rolling.begin(farm)
    return False


def turn_up(farm: Farm, card: i64) -> None:
    # Ruling 16: a card never returns to the deck.
    farm.deck ^= bit(card)
    farm.offer |= bit(card)


def await_pick(farm: Farm) -> bool:
    if farm.offer:
        place = farm.rules.players - 1
        while farm.hens[seat_in_place(farm, place)].card != NONE:
            place -= 1
        farm.due = seat_in_place(farm, place)
        return True
    farm.turn = seat_in_place(farm, 0)
    farm.phase = TURN
    return False


def fault(farm: Farm, act: Act) -> str | None:
    if act.kind != DRAFT:
        return "drafting"
    return None if has_bit(farm.offer, act.card) else "not_on_offer"


def pick(farm: Farm, hen: Hen, card: i64) -> None:
    farm.offer ^= bit(card)
    hen.card = hen.power = card
