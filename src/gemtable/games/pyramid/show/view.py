"""The game as JSON. Nothing is hidden: the order of the bag and the deck exists nowhere."""

from typing import TYPE_CHECKING, cast

from gemtable.games.pyramid.rules.actions import NAME, TAKE
from gemtable.games.pyramid.rules.cards import Card
from gemtable.games.pyramid.rules.constants import (
    BUILDING,
    DRAWING,
    ENDED,
    MAY_DRAW,
    MUST_DRAW,
    PHASES,
)
from gemtable.games.pyramid.rules.cubes import (
    COLOUR_NAMES,
    COLOURS,
    NAMES,
    NONE,
    Kind,
    by_name,
    count,
    one,
    pile_of,
    size,
)
from gemtable.games.pyramid.rules.layout import TRIANGLE
from gemtable.games.pyramid.rules.scoring import ScoreCard
from gemtable.games.pyramid.rules.state import BONUSES, BUILDS, ENTRIES, PICKS, Position
from gemtable.games.pyramid.rules.tables import Rules
from gemtable.games.pyramid.show import wording

if TYPE_CHECKING:
    from gemtable.core.schema import Text
    from gemtable.games.pyramid.show import schema


def components(rules: Rules) -> "schema.Components":
    edition, layout = rules.edition, rules.edition.layout
    return {
        "shape": "triangle" if layout.shape == TRIANGLE else "square",
        "side": layout.side,
        "places": [
            {"name": name, "spot": list(spot), "under": list(under)}
            for name, spot, under in zip(layout.names, layout.spots, layout.under, strict=True)
        ],
        "cubes": by_name(pile_of(edition.cubes)),
        "cards": {card.text: _card(card) for card in rules.cards},
        "score_cards": {
            "basic": _score_card(edition.basic),
            "special": _score_card(edition.special),
        },
        "behind": edition.catch_up_gap if rules.catch_up else None,
        "resets": edition.resets,
        "reset_points": edition.reset_points,
        "resets_hand": rules.resets_hand,
        "rounds": rules.rounds or None,
        "target": rules.target or None,
    }


def _score_card(card: ScoreCard) -> "schema.ScoreCard":
    return {"pick": list(card.picks), "build": list(card.builds)}


def _card(card: Card) -> "schema.Card":
    groups: list[schema.Group] = [
        {"colours": [COLOUR_NAMES[colour] for colour in colours], "limit": limit, "bonus": bonus}
        for colours, limit, bonus in card.groups
    ]
    return {"groups": groups, "words": cast("Text", wording.card(card).to_json())}


def show(position: Position) -> "schema.View":
    board, cards = position.board, position.rules.cards
    places = range(board.layout.places)
    return {
        "phase": PHASES[position.phase],
        "seat": position.seat,
        "round": agreed_round(position),
        "board": [_kind_name(board.cube(place)) for place in places],
        "open_places": [place for place in places if board.is_open(place)],
        "bag": by_name(position.bag),
        "deck": [card.text for n, card in enumerate(cards) for _ in range(position.deck[n])],
        "row": [None if card == NONE else cards[card].text for card in position.row],
        "card": None if position.card == NONE else position.gem_card().text,
        "hand": by_name(position.hand),
        "wrong": _kind_name(position.wrong),
        "counted": {name: count(position.counted, at) for at, name in enumerate(COLOUR_NAMES)},
        "risk": risk(position),
        "due": _due(position, position.counted),
        "seats": [_seat(position, seat) for seat in range(position.rules.players)],
    }


def agreed_round(position: Position) -> int | None:
    rules = position.rules
    return min(position.turns // rules.players + 1, rules.rounds) if rules.rounds else None


def _kind_name(kind: int) -> Kind | None:
    return None if kind == NONE else cast(Kind, NAMES[kind])


def risk(position: Position) -> "schema.Risk | None":
    """While drawing: the colours that would be a mistake, and their share of the bag."""
    if position.card == NONE or position.phase not in (MUST_DRAW, MAY_DRAW, DRAWING):
        return None
    card, hand = position.gem_card(), position.hand
    return {
        "colours": [
            COLOUR_NAMES[colour] for colour in range(COLOURS) if card.room(hand, colour) == 0
        ],
        "wrong": card.wrong_cubes(hand, position.bag),
        "of": size(position.bag),
    }


def _due(position: Position, counted: int) -> "schema.Due":
    """What those cubes would pay at the end of the turn."""
    return {
        "bonus": 0 if position.card == NONE else position.gem_card().bonus(counted),
        "picks": [position.pick_points(seat, counted) for seat in range(position.rules.players)],
    }


def _seat(position: Position, seat: int) -> "schema.Player":
    return {
        "score": position.score(seat),
        "parts": score_parts(position, seat),
        "resets": position.resets(seat),
        "special": position.has_special_card(seat),
    }


def score_parts(position: Position, seat: int) -> dict[str, int]:
    entries = {"build": BUILDS, "bonus": BONUSES, "picks": PICKS}
    parts = {name: position.ledger[seat * ENTRIES + entry] for name, entry in entries.items()}
    if position.phase == ENDED:
        parts["resets"] = position.score(seat) - position.points(seat)
    return parts


def preview(position: Position, action: int) -> "schema.Preview":
    rules = position.rules
    if position.phase == BUILDING:
        kind, place = rules.built_kind(action), rules.built_place(action)
        colours = position.board.colours_with(kind, place)
        return {"points": position.build_points(kind, place), "colours": colours}
    if NAME <= action < TAKE:
        due = _due(position, position.counted + one(action - NAME))
        return {"bonus": due["bonus"], "picks": due["picks"]}
    return {}
