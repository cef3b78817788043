# mypyc: compile
"""Where everything lies at one moment. The modules of a turn's steps change it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import has_bit
from gemtable.games.pyramid.rules.board import Board
from gemtable.games.pyramid.rules.cards import Card
from gemtable.games.pyramid.rules.constants import (
    DEALING,
    ENDED,
)
from gemtable.games.pyramid.rules.cubes import NONE, coloured, count, size
from gemtable.games.pyramid.rules.scoring import ScoreCard, tally_points, tally_with
from gemtable.games.pyramid.rules.tables import Rules

# What the ledger has for each seat: its points of three sorts, and its unused reset cards.
BUILDS: Final = 0
BONUSES: Final = 1
PICKS: Final = 2
RESETS: Final = 3
ENTRIES: Final = 4


@final
class Position:
    def __init__(
        self, rules: Rules, board: Board, deck: vec[i64], row: vec[i64], ledger: vec[i64]
    ) -> None:
        self.rules = rules
        self.board = board
        #: How many of each card are still face down.
        self.deck = deck
        #: The open cards, with NONE in the gaps.
        self.row = row
        self.ledger = ledger
        self.phase: i64 = DEALING
        self.seat: i64 = 0
        self.deck_size: i64 = 0
        #: The card of this turn; NONE between turns and for the opening cube.
        self.card: i64 = NONE
        self.bag: i64 = 0
        #: The cubes drawn and not yet built, apart from a `wrong` one that waits to go back.
        self.hand: i64 = 0
        self.wrong: i64 = NONE
        #: The turn's cubes by the colours that they count as; building does not lessen it.
        self.counted: i64 = 0
        #: One bit for each seat that uses the special score card this turn.
        self.special: i64 = 0
        #: The turns that are over. It counts only where the game has an agreed number of rounds.
        self.turns: i64 = 0
        #: This turn's pyramids, as `scoring` tallies them with `best_pyramid`.
        self.tally: i64 = 0

    def copy(self) -> "Position":
        twin = Position(self.rules, self.board.copy(), self.deck[:], self.row[:], self.ledger[:])
        twin.phase = self.phase
        twin.seat = self.seat
        twin.deck_size = self.deck_size
        twin.card = self.card
        twin.bag = self.bag
        twin.hand = self.hand
        twin.wrong = self.wrong
        twin.counted = self.counted
        twin.special = self.special
        twin.turns = self.turns
        twin.tally = self.tally
        return twin

    def gem_card(self) -> Card:
        """The card of this turn, once there is one."""
        return self.rules.cards[self.card]

    def has_special_card(self, seat: i64) -> bool:
        return has_bit(self.special, seat)

    def score_card(self, seat: i64) -> ScoreCard:
        edition = self.rules.edition
        return edition.special if self.has_special_card(seat) else edition.basic

    def enter(self, seat: i64, entry: i64, amount: i64) -> None:
        """Add to one of a seat's entries in the ledger."""
        self.ledger[seat * ENTRIES + entry] += amount

    def resets(self, seat: i64) -> i64:
        return self.ledger[seat * ENTRIES + RESETS]

    def points(self, seat: i64) -> i64:
        """Where the seat's pawn stands, which leaves out its reset cards."""
        ledger, start = self.ledger, seat * ENTRIES
        return ledger[start + BUILDS] + ledger[start + BONUSES] + ledger[start + PICKS]

    def score(self, seat: i64) -> i64:
        """The seat's points, and once the game is over those of its unused reset cards."""
        # Ruling 11.
        saved = self.resets(seat) if self.phase == ENDED else 0
        return self.points(seat) + saved * self.rules.edition.reset_points

    def pick_points(self, seat: i64, counted: i64) -> i64:
        return self.score_card(seat).pick(count(counted, seat))

    def build_points(self, kind: i64, place: i64) -> i64:
        """What a cube on an open place adds to its builder's score."""
        colours = self.board.colours_with(kind, place)
        points = self.score_card(self.seat).build(colours)
        if self.rules.best_pyramid and colours:
            return tally_points(tally_with(self.tally, points)) - tally_points(self.tally)
        return points

    def best_points(self) -> i64:
        """Where the leading pawn stands."""
        best: i64 = 0
        for seat in range(self.rules.players):
            best = max(best, self.points(seat))
        return best

    def lasting_special(self) -> i64:
        """The seats that have the special score card for the rest of the game."""
        return self.special if self.rules.keep_special else self.rules.helped

    def hand_limit(self, card: Card) -> i64:
        """The size at which drawing stops: the card is full, or the board has no more room."""
        # Ruling 11: a hand never holds more cubes than there are free places.
        empty = self.board.empty_places()
        return card.capacity if card.capacity < empty else empty

    def unnamed(self) -> i64:
        """The clear cubes that have no colour yet, until building starts."""
        return size(self.hand) - size(self.counted)

    def slot_of(self, card: i64) -> i64:
        """The first slot in the row that holds the card, or with NONE the first gap; else NONE."""
        for slot in range(len(self.row)):
            if self.row[slot] == card:
                return slot
        return NONE

    def has_open_card(self) -> bool:
        slot: i64 = 0
        while slot < len(self.row) and self.row[slot] == NONE:
            slot += 1
        return slot < len(self.row)

    def hold(self, hand: i64) -> None:
        """Set the hand while drawing, when its clear cubes have no colours yet."""
        self.hand = hand
        self.counted = coloured(hand)
