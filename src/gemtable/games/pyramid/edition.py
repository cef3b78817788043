# mypyc: compile
"""An edition's cubes, board, cards and score cards, checked."""

from typing import Final, final

from gemtable.core.errors import BadNotation
from gemtable.core.fields import Field
from gemtable.core.text import Message
from gemtable.games.pyramid.rules.cards import Card, read_card
from gemtable.games.pyramid.rules.cubes import COLOURS, NAMES
from gemtable.games.pyramid.rules.layout import SQUARE, TRIANGLE, Layout
from gemtable.games.pyramid.rules.scoring import ScoreCard

MOST_CUBES: Final = 200
"""Of one kind. A whole pile must stay below 1024."""
LONGEST_SIDE: Final = 10
MOST_CARDS: Final = 200
MOST_OPEN: Final = 6
MOST_RESETS: Final = 9
MOST_POINTS: Final = 99


@final
class Edition:
    def __init__(self, root: Field) -> None:
        #: How many there are of each kind, in the order of `cubes.NAMES`.
        self.cubes = [root["cubes"][name].integer(0, MOST_CUBES) for name in NAMES]
        board = root["board"]
        self.layout = Layout(
            board["shape"].choice([TRIANGLE, SQUARE]), board["side"].integer(2, LONGEST_SIDE)
        )
        self.open_cards = root["cards"]["open"].integer(1, MOST_OPEN)
        deck = _read_deck(root["cards"]["deck"])
        #: The different cards, and how many the deck has of each.
        self.cards = list({card.key: card for card in deck}.values())
        self.copies = [[each.key for each in deck].count(card.key) for card in self.cards]
        self.resets = root["resets"]["each"].integer(0, MOST_RESETS)
        self.reset_points = root["resets"]["points"].integer(0, MOST_POINTS)
        self.basic = _read_score_card(root["score_card"])
        self.special = _read_score_card(root["special_card"])
        self.catch_up_gap = root["special_card"]["behind"].integer(1, 999)


def read(root: Field) -> Edition:
    edition = Edition(root)
    root.raise_problems()
    if sum(edition.cubes) < 2:
        root["cubes"].report(Message("pyramid.edition.few_cubes"))
    if sum(edition.copies) < edition.open_cards:
        root["cards"]["deck"].report(Message("pyramid.edition.few_cards", count=edition.open_cards))
    return edition


def _read_deck(field: Field) -> list[Card]:
    deck = []
    for entry in field.items(1, MOST_CARDS):
        try:
            deck.append(read_card(entry.text()))
        except BadNotation as error:
            entry.report(error.message)
    return deck


def _read_score_card(field: Field) -> ScoreCard:
    picks = [entry.integer(0, MOST_POINTS) for entry in field["pick"].items(1, 16)]
    builds = [entry.integer(0, MOST_POINTS) for entry in field["build"].items(COLOURS, COLOURS)]
    return ScoreCard(picks, builds)
