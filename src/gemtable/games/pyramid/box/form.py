"""An edition's values as the built-in file spells them, for the editor."""

from gemtable.core.text import Json
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.rules.cubes import NAMES
from gemtable.games.pyramid.rules.scoring import ScoreCard


def form(edition: Edition) -> Json:
    copies = zip(edition.cards, edition.copies, strict=True)
    return {
        "cubes": dict(zip(NAMES, edition.cubes, strict=True)),
        "board": {"shape": edition.layout.shape, "side": edition.layout.side},
        "cards": {
            "open": edition.open_cards,
            "deck": [card.text for card, count in copies for _ in range(count)],
        },
        "resets": {"each": edition.resets, "points": edition.reset_points},
        "score_card": _score_card(edition.basic),
        "special_card": _score_card(edition.special) | {"behind": edition.catch_up_gap},
    }


def _score_card(card: ScoreCard) -> Json:
    return {"pick": list(card.picks), "build": list(card.builds)}
