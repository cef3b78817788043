# mypyc: compile
"""Where everything lies, and what each step of a turn does to it. Steps are taken unchecked."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.pyramid.rules.board import Board, empty_board
from gemtable.games.pyramid.rules.cards import Card
from gemtable.games.pyramid.rules.cubes import CLEAR, NONE, coloured, count, one, pile_of, size
from gemtable.games.pyramid.rules.scoring import ScoreCard, far_behind
from gemtable.games.pyramid.rules.tables import (
    BUILDING,
    DEALING,
    ENDED,
    MAY_DRAW,
    MISTAKE,
    MUST_DRAW,
    NAMING,
    PULLING,
    TAKING,
    Rules,
)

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
        return twin

    def gem_card(self) -> Card:
        """The card of this turn, once there is one."""
        return self.rules.cards[self.card]

    def score_card(self, seat: i64) -> ScoreCard:
        edition = self.rules.edition
        return edition.special if self.special >> seat & 1 else edition.basic

    def resets(self, seat: i64) -> i64:
        return self.ledger[seat * ENTRIES + RESETS]

    def points(self, seat: i64) -> i64:
        """Where the seat's pawn stands, which leaves out its reset cards."""
        ledger, start = self.ledger, seat * ENTRIES
        return ledger[start + BUILDS] + ledger[start + BONUSES] + ledger[start + PICKS]

    def score(self, seat: i64) -> i64:
        """The seat's points, and once the game is over those of its unused reset cards."""
        saved = self.resets(seat) if self.phase == ENDED else 0
        return self.points(seat) + saved * self.rules.edition.reset_points

    def pick_points(self, seat: i64, counted: i64) -> i64:
        return self.score_card(seat).pick(count(counted, seat))

    def build_points(self, kind: i64, place: i64) -> i64:
        return self.score_card(self.seat).build(self.board.colours_with(kind, place))

    def hand_limit(self, card: Card) -> i64:
        """The size at which drawing stops: the card is full, or the board has no more room."""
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

    # The steps of a turn, in their order.

    def take(self, card: i64) -> None:
        self.row[self.slot_of(card)] = NONE
        self.card = card
        self.phase = DEALING if self.deck_size else MUST_DRAW

    def turn_up(self, card: i64) -> None:
        self.row[self.slot_of(NONE)] = card
        self.deck[card] -= 1
        self.deck_size -= 1
        if self.card != NONE:
            self.phase = MUST_DRAW
        elif self.slot_of(NONE) == NONE:
            self.phase = PULLING

    def pull(self, kind: i64) -> None:
        """A cube comes out of the bag."""
        self.bag -= one(kind)
        if self.card == NONE:
            self.hand = one(kind)
            self.phase = BUILDING
            return
        card = self.gem_card()
        # Clear cubes always find room, since drawing stops before they could outgrow the card.
        if kind != CLEAR and card.room(self.hand, kind) == 0:
            self.wrong = kind
            self.phase = MISTAKE
            return
        self._hold(self.hand + one(kind))
        self.phase = MAY_DRAW
        if self.bag == 0 or size(self.hand) == self.hand_limit(card):
            self.stop()

    def give_back(self, kind: i64) -> None:
        """Pay for a mistake with an earlier cube."""
        self.bag += one(self.wrong) + one(kind)
        self.wrong = NONE
        self._hold(self.hand - one(kind))
        self.stop()

    def reset(self) -> None:
        """Pay for a mistake with a reset card."""
        self.ledger[self.seat * ENTRIES + RESETS] -= 1
        self.bag += one(self.wrong)
        self.wrong = NONE
        if self.rules.resets_hand:
            self.bag += self.hand
            self._hold(0)
        self.phase = MUST_DRAW

    def stop(self) -> None:
        if self.hand == 0:
            self._end_turn()
        else:
            self.phase = NAMING if count(self.hand, CLEAR) else BUILDING

    def name(self, colour: i64) -> None:
        self.counted += one(colour)
        if self.unnamed() == 0:
            self.phase = BUILDING

    def build(self, kind: i64, place: i64) -> None:
        self.ledger[self.seat * ENTRIES + BUILDS] += self.build_points(kind, place)
        self.board.put(kind, place)
        self.hand -= one(kind)
        if self.card == NONE:
            self.phase = TAKING
        elif self.hand == 0:
            self._end_turn()

    def _hold(self, hand: i64) -> None:
        self.hand = hand
        self.counted = coloured(hand)

    def _end_turn(self) -> None:
        players = self.rules.players
        self.ledger[self.seat * ENTRIES + BONUSES] += self.gem_card().bonus(self.counted)
        for seat in range(players):
            self.ledger[seat * ENTRIES + PICKS] += self.pick_points(seat, self.counted)
        self.card = NONE
        self.counted = 0
        if self.bag == 0 or self.board.empty_places() == 0 or not self.has_open_card():
            self.phase = ENDED
            return
        self.seat = self.seat + 1 if self.seat + 1 < players else 0
        self.special = self.rules.helped | self._far_behind()
        self.phase = TAKING

    def _far_behind(self) -> i64:
        """One bit for each seat that the leader has left far enough behind."""
        rules = self.rules
        if not rules.catch_up:
            return 0
        best: i64 = 0
        for seat in range(rules.players):
            if self.points(seat) > best:
                best = self.points(seat)
        seats: i64 = 0
        for seat in range(rules.players):
            if far_behind(self.points(seat), best, rules.edition.catch_up_gap):
                seats |= 1 << seat
        return seats


def set_up(rules: Rules) -> Position:
    edition = rules.edition
    ledger = [0, 0, 0, edition.resets] * int(rules.players)
    position = Position(
        rules,
        empty_board(edition.layout),
        vec[i64](edition.copies),
        vec[i64]([NONE] * edition.open_cards),
        vec[i64](ledger),
    )
    position.deck_size = sum(edition.copies)
    position.bag = pile_of(edition.cubes)
    position.special = rules.helped
    return position
