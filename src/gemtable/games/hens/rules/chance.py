# mypyc: compile
"""What chance may bring: a gem from the bag, a card from the deck, or a die's face."""

from mypy_extensions import i64

from gemtable.core.bits import has_bit
from gemtable.core.rng import Rng
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import draft, scatter
from gemtable.games.hens.rules.heap import count, nth, size
from gemtable.games.hens.rules.state import Farm


def _draws_gem(farm: Farm) -> bool:
    return farm.phase == n.SCRATCHING or farm.phase == n.SCATTER


def _faces(farm: Farm) -> i64:
    return scatter.farmer_faces(farm) if farm.phase == n.FARMER_DICE else n.FACES


def odds(farm: Farm) -> list[tuple[int, int]]:
    if _draws_gem(farm):
        bag = farm.bag
        return [(gem, count(bag, gem)) for gem in range(n.GEM_TYPES) if count(bag, gem)]
    if farm.phase == n.DEAL:
        return [(n.FIRST_CARD + card, 1) for card in draft.cards_in(farm.deck)]
    return [(n.BEFORE_FACES + face, 1) for face in range(1, int(_faces(farm)) + 1)]


def fault(farm: Farm, outcome: i64) -> str | None:
    if _draws_gem(farm):
        if outcome >= n.GEM_TYPES:
            return "gem_due"
        return None if count(farm.bag, outcome) else "not_in_bag"
    if farm.phase == n.DEAL:
        if not n.FIRST_CARD <= outcome <= n.BEFORE_FACES:
            return "card_due"
        return None if has_bit(farm.deck, outcome - n.FIRST_CARD) else "not_in_deck"
    if outcome <= n.BEFORE_FACES:
        return "die_due"
    return None if outcome - n.BEFORE_FACES <= _faces(farm) else "no_such_face"


def sample(farm: Farm, rng: Rng) -> i64:
    if _draws_gem(farm):
        return nth(farm.bag, rng.below(size(farm.bag)))
    if farm.phase == n.DEAL:
        return rng.pick(odds(farm))
    return n.BEFORE_FACES + 1 + rng.below(_faces(farm))
