# mypyc: compile
"""The elements that put a choice: Gold's purchase, the Pearls' multiplier, Getterite's number."""

from mypy_extensions import i64

from gemtable.games.galactic.rules import collecting
from gemtable.games.galactic.rules.actions import BUY, NUMBER, PASS, PEARLS
from gemtable.games.galactic.rules.constants import one
from gemtable.games.galactic.rules.state import Mine


def decide(mine: Mine, action: i64) -> None:
    if action == PASS:
        # Ruling 12: the purchase is optional.
        mine.may_buy = False
    elif action >= BUY:
        # Ruling 12: it triggers whatever its circle triggers.
        mine.may_buy = False
        mine.bought = action - BUY
        collecting.collect(mine, mine.bought)
    elif action >= PEARLS:
        mine.multiplier = action - PEARLS
    else:
        mine.numbers += (action - NUMBER + 1) * one(mine.numbered)
        mine.numbered += 1


def drop_empty_purchase(mine: Mine) -> None:
    # Ruling 12: it is made at once, and cannot go past a full track.
    if mine.may_buy and not any(mine.has_room(element) for element in mine.asteroid.purchases):
        mine.may_buy = False
