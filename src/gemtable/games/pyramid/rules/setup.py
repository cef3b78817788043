# mypyc: compile
"""Setup. The open cards and the opening cube then come by chance, as in any turn."""

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.games.pyramid.rules.board import empty_board
from gemtable.games.pyramid.rules.cubes import NONE, pile_of
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.rules.tables import Rules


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
