# mypyc: compile
"""The numbers of `tensor.encode`, in its order, straight from the position."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import State
from gemtable.core.entries import Entries, TensorWriter, ratio, seat_from
from gemtable.games.pyramid.game import Pyramid, PyramidState
from gemtable.games.pyramid.rules.board import Board
from gemtable.games.pyramid.rules.constants import DRAWING, MAY_DRAW, MUST_DRAW, PHASES
from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS, NONE, count, size
from gemtable.games.pyramid.rules.state import BONUSES, BUILDS, ENTRIES, PICKS, Position

_PILE_BITS: Final = 10


@final
class Writer(TensorWriter):
    def __init__(self, game: Pyramid) -> None:
        super().__init__(game)
        edition = game.rules.edition
        self.cubes: Final = vec[i64](edition.cubes)
        self.all_cubes: i64 = sum(edition.cubes)
        self.resets: i64 = edition.resets
        self.phases: i64 = len(PHASES)

    def write_parts(self, state: State, seat: i64, out: Entries) -> None:
        assert isinstance(state, PyramidState)
        position = state.position
        _board(position.board, out)
        for kind in range(i64(KINDS)):
            out.share(count(position.bag, kind), self.cubes[kind])
        _cards(position, out)
        out.counts(position.hand, _PILE_BITS, KINDS, 4)
        out.counts(position.counted, _PILE_BITS, COLOURS, 4)
        out.one_hot(position.wrong, KINDS)
        self._risk(position, out)
        self._seats(position, seat, out)
        out.one_hot(position.phase, self.phases)
        out.one_seat(position.seat, seat, self.players)

    def _risk(self, position: Position, out: Entries) -> None:
        full: i64 = 0
        wrong: i64 = 0
        cubes: i64 = 0
        if position.card != NONE and position.phase in (MUST_DRAW, MAY_DRAW, DRAWING):
            card, cubes = position.gem_card(), size(position.bag)
            for colour in range(i64(COLOURS)):
                if card.room(position.hand, colour) == 0:
                    full |= 1 << colour
                    wrong += count(position.bag, colour)
        out.bits(full, COLOURS)
        if out.changed(wrong << _PILE_BITS | cubes):
            out.put(0, ratio(wrong, cubes))
            out.put(1, ratio(cubes, self.all_cubes))
        out.skip(2)

    def _seats(self, position: Position, observer: i64, out: Entries) -> None:
        players, ledger, counted = self.players, position.ledger, position.counted
        out.share(position.gem_card().bonus(counted) if counted and position.card != NONE else 0, 4)
        for step in range(players):
            out.share(position.pick_points(seat_from(observer, step, players), counted), 4)
        for step in range(players):
            seat = seat_from(observer, step, players)
            builds, bonuses = ledger[seat * ENTRIES + BUILDS], ledger[seat * ENTRIES + BONUSES]
            picks, score = ledger[seat * ENTRIES + PICKS], position.score(seat)
            out.share(score, 100)
            out.share(builds, 100)
            out.share(bonuses, 100)
            out.share(picks, 100)
            out.share(score - builds - bonuses - picks, 100)
        for step in range(players):
            out.share(position.resets(seat_from(observer, step, players)), self.resets)
        for step in range(players):
            out.flag(position.has_special_card(seat_from(observer, step, players)))


def _board(board: Board, out: Entries) -> None:
    """A plane for each kind, and one of the open places."""
    cells, places = board.cells, board.layout.places
    # An empty place of the base is open, though its cell is 0.
    if out.changed(1):
        for place in range(board.layout.base):
            if cells[place] == 0:
                out.put(KINDS * places + place, 1.0)
    place = out.next_change(cells, 0)
    while place < places:
        if out.swap(cells[place]) != 0:
            for kind in range(i64(KINDS)):
                out.clear(kind * places + place)
        if board.cube(place) != NONE:
            out.put(board.cube(place) * places + place, 1.0)
        out.put(KINDS * places + place, 1.0 if board.is_open(place) else 0.0)
        place = out.next_change(cells, place + 1)
    out.skip((KINDS + 1) * places)


def _cards(position: Position, out: Entries) -> None:
    deck, cards = position.deck, len(position.deck)
    card = out.next_change(deck, 0)
    while card < cards:
        out.swap(deck[card])
        out.put(card, float(deck[card]))
        card = out.next_change(deck, card + 1)
    out.skip(cards)
    for card in position.row:
        out.one_hot(card, cards)
    out.one_hot(position.card, cards)


def writer(game: Pyramid) -> TensorWriter:
    return Writer(game)
