"""The built-in sheets, generated ones, and editions with mistakes."""

from collections import Counter

import pytest

import gemtable
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.box.generate import STANDARD_SUPPLY, dig_sheet
from gemtable.games.galactic.rules.constants import NOTHING
from gemtable.games.galactic.rules.shapes import orientations
from tests.galactic.positions import ROLL_SHEET, Solo, edition, sheet

STANDARD = SPEC.components(SPEC.read_edition())
GENERATED = SPEC.components(edition(*map(dig_sheet, range(20, 26))))


@pytest.mark.parametrize("dig", STANDARD.dig_sheets + GENERATED.dig_sheets, ids=lambda s: s.name)
def test_a_dig_sheet_has_the_intended_build(dig):
    buried = [element for _, element in dig.ground if element != NOTHING]
    assert max(dig.rows, dig.columns) <= 12
    assert (len(dig.ground), len(buried), len(dig.boulders)) == (90, 45, 5)
    assert {side for _, side in dig.openings} == {"top", "right", "bottom", "left"}
    assert {len(goal.bonus) for goal in dig.goals} == {1, 2}
    supply = Counter([*buried, *(element for goal in dig.goals for element in goal.bonus)])
    assert tuple(supply[element] for element in range(15)) == STANDARD.tracks.lengths


def test_there_are_six_dig_sheets_and_four_roll_sheets_all_different():
    assert len({dig.ground for dig in STANDARD.dig_sheets}) == 6
    assert len({roll.patterns for roll in STANDARD.roll_sheets}) == 4
    assert STANDARD.tracks.lengths == STANDARD_SUPPLY


@pytest.mark.parametrize("roll", STANDARD.roll_sheets, ids=lambda s: s.name)
def test_a_roll_sheet_has_the_intended_pieces(roll):
    sizes = [[len(piece) for piece in pattern.pieces] for pattern in roll.patterns]
    assert sizes == [*[[5]] * 3, *[[6]] * 3, *[[4]] * 4, [2, 2], [4, 1], [1] * 4, [3, 1], [3, 2]]
    assert len({orientations(pattern.pieces[0]) for pattern in roll.patterns[:10]}) == 10


def test_a_seed_gives_one_sheet_and_any_supply_gives_a_valid_one():
    assert dig_sheet(7) == dig_sheet(7) != dig_sheet(8)
    for supply in ([1] * 15, [15] * 15):
        assert SPEC.components(edition(dig_sheet(7, supply=supply))).dig_sheets


def test_a_map_may_be_typed_in_any_case_and_bonuses_by_name():
    game = Solo("dI< GOV", row_1="Space Pearls").bar("a1 b1")
    assert game.collected == {"diamond": 1, "gold": 1, "space_pearls": 1}


def white_one(drawing):
    return {"roll_sheets": [{**ROLL_SHEET, "white": {**ROLL_SHEET["white"], "1": drawing}}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"dig_sheets": [sheet(".. ..")]}, r"dig_sheets\[1\].map: has no open edge"),
        ({"dig_sheets": [sheet("..< Zz")]}, r"map\[1\]: 'Zz' at b1 is not a square"),
        ({"dig_sheets": [sheet("..< ..\n..")]}, r"map\[2\]: has 1 squares"),
        ({"dig_sheets": [sheet("..> ..")]}, "open side of a1 does not face space"),
        ({"dig_sheets": [sheet("..< ()")]}, "boulder at b1 needs eight squares"),
        ({"dig_sheets": [sheet("..< -- Go")]}, "c1 cannot be reached"),
        ({"dig_sheets": [{**sheet("..<"), "map": "..^ " * 17}]}, "has 17 columns"),
        ({"dig_sheets": [sheet(("..< " + ".. " * 13 + "\n") * 14)]}, "more than 186 squares"),
        ({"dig_sheets": [{**sheet("..<"), "rows": []}]}, "rows: must have 1 entries"),
        ({"dig_sheets": [sheet("..<", row_1="Dimond")]}, "did you mean 'diamond'"),
        ({"dig_sheets": [sheet("..< --", column_b="Go")]}, "can never be won"),
        ({"dig_sheets": [sheet("..<"), sheet("..>", "TEST")]}, "already called"),
        ({"dig_sheets": [sheet("..<", "A, B")]}, "no comma"),
        (white_one("#x"), "white.1: has 'x'"),
        (white_one("..."), "at least one square"),
        (white_one("#|#|#"), "two patterns at most"),
        (white_one("#########"), "more than 8 squares"),
        (white_one("#.#.#.#.#.#"), "more than 5 pieces"),
        ({"lithium": {"digs": ["#|##"]}}, "cannot offer a choice"),
        ({"gold": {"points": [1], "purchase_at": 2}}, "purchase_at: must be a whole number"),
    ],
)
def test_a_mistake_is_named_with_its_place(changes, message):
    with pytest.raises(gemtable.BadFile, match=message):
        gemtable.load("galactic", edition=edition(sheet("..<"), **changes))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("choose white 1", "has no pattern 'white 1'; it has .*white 1a, white 1b"),
        ("dig", "needs the piece's squares"),
        ("dig a1 c1", "no piece on the roll sheet has the shape"),
        ("dig a1 a1", "no piece on the roll sheet has the shape"),
        ("explode a1", "no explosion has the shape"),
        ("dig m1", "not a square"),
        ("number 7", "from 1 to 6"),
        ("buy dimond", "did you mean 'diamond'"),
        ("explod a1 b1", "did you mean 'explode'"),
    ],
)
def test_a_text_that_names_no_action_says_why(text, message):
    with pytest.raises(gemtable.BadNotation, match=message):
        Solo("..<").state.parse(0, text)


def test_a_pieces_squares_may_be_typed_in_any_order():
    state = Solo("..<").state
    assert state.text(0, state.parse(0, "DIG  d5 c4 d4 d6")) == "dig c4 d4 d5 d6"
