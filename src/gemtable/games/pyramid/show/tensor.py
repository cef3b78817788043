"""Pyramid's view as numbers. Places and cards are in the order that the actions use."""

from gemtable.core.tensor import Parts, Sight, counts, one_hot
from gemtable.games.pyramid.rules.constants import PHASES
from gemtable.games.pyramid.rules.cubes import COLOURS, NAMES

_SCORE_PARTS = ("build", "bonus", "picks", "resets")


def encode(sight: Sight) -> Parts:
    box, view, seats = sight.components, sight.view, sight.seats
    cards, colours = list(box["cards"]), NAMES[:COLOURS]
    players = [view["seats"][seat] for seat in seats]
    risk = view["risk"] or {"colours": [], "wrong": 0, "of": 0}
    share = risk["wrong"] / max(1, risk["of"])
    open_places = set(view["open_places"])
    return {
        "board": [[cube == kind for cube in view["board"]] for kind in NAMES],
        "open": [place in open_places for place in range(len(view["board"]))],
        "bag": [view["bag"][kind] / max(1, box["cubes"][kind]) for kind in NAMES],
        "deck": counts(view["deck"], cards),
        "row": [one_hot(card, cards) for card in view["row"]],
        "card": one_hot(view["card"], cards),
        "hand": [view["hand"][kind] / 4 for kind in NAMES],
        "counted": [view["counted"][colour] / 4 for colour in colours],
        "wrong": one_hot(view["wrong"], NAMES),
        "risk": [*counts(risk["colours"], colours), share, risk["of"] / sum(box["cubes"].values())],
        "due": [view["due"]["bonus"] / 4, *[view["due"]["picks"][seat] / 4 for seat in seats]],
        "scores": [
            [player["score"] / 100, *[player["parts"].get(part, 0) / 100 for part in _SCORE_PARTS]]
            for player in players
        ],
        "resets": [player["resets"] / max(1, box["resets"]) for player in players],
        "special": [player["special"] for player in players],
        "phase": one_hot(view["phase"], PHASES),
        "turn": one_hot(view["seat"], seats),
    }
