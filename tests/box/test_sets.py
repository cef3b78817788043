"""A print set is a whole game: it says what to do, and has pieces that fit, for everybody."""

import io
import re
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

from gemtable.core.drawing import CUT, Box, Disc, Label, Prose, said
from gemtable.games import find
from gemtable.paper import printing, sheets
from tests.box.samples import UNLIKE_OURS, every_game, standard


def pages(game, part=None, edition=None, **settings):
    spec = find(game)
    return list(
        printing.pages(spec, spec.read_edition(edition), [part] if part else [], **settings)
    )


def marks(kind, *listed):
    """As they lie on A4."""
    framed = [sheets.framed(page, "", "", "a4") for page in listed]
    return [mark for sheet in framed for mark in sheet.marks if isinstance(mark, kind)]


def cut_out(*listed):
    return [box for box in marks(Box, *listed) if box.pen.dash]


def commonest_width(page):
    return Counter(round(box.width, 2) for box in marks(Box, page)).most_common(1)[0][0]


def words(page):
    paragraphs = [pair for prose in marks(Prose, page) for pair in prose.paragraphs]
    return " ".join(said(text, "en") for pair in paragraphs for text in pair if text)


@every_game
def test_a_set_opens_with_its_contents_what_to_bring_the_set_up_and_how_to_win(game):
    opening = words(pages(game, players=3)[0])
    assert re.match(
        "In this set, for 3 players.*What to bring.*Setting up.*How to win.*wins", opening
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everybody_gets_pieces(players):
    assert len(cut_out(*pages("gemlok", "pawns", players=players))) == 8 * players
    assert len(pages("galactic", "dig_sheets", players=players)) == players
    assert len(pages("hens", "player_boards", players=players)) == players
    # A hen and a number each, and the farmer.
    assert len(cut_out(*pages("hens", "pawns", players=players))) == 2 * players + 1
    assert len(cut_out(*pages("pyramid", "player_cards", players=players))) == (2 + 2) * players
    assert len(cut_out(*pages("pyramid", "score_track", players=players))) == 2 * players


def test_hens_counts_the_dice_and_has_lots_for_a_garden_that_dice_do_not_suit():
    assert "22 ordinary dice" in words(pages("hens", "start", players=2)[0])
    assert "34 ordinary dice" in words(pages("hens", "start")[0])
    large = UNLIKE_OURS["hens-large"]
    assert "numbered lots" in words(pages("hens", "start", large)[0])
    assert len(cut_out(*pages("hens", "pawns", large))) == 2 * 4 + 1 + 10


@pytest.mark.parametrize("side", [5, 14, 20, 26])
def test_gemlok_pawns_fit_the_squares(side):
    edition = standard("gemlok") | {
        "board": ("1 " * side + "\n") * side,
        "pawns": min(14, side - 2),
    }
    square = commonest_width(*pages("gemlok", "board", edition))
    assert 0.55 * square < cut_out(*pages("gemlok", "pawns", edition))[0].width < square


def test_hens_and_gems_fit_their_spaces():
    edition = UNLIKE_OURS["hens-large"]
    space = commonest_width(*pages("hens", "garden", edition))
    assert cut_out(*pages("hens", "pawns", edition))[0].width < space
    discs = marks(Disc, pages("hens", "player_boards", edition)[0])
    first, second = [disc for disc in discs if disc.radius > 3][:2]
    assert cut_out(*pages("hens", "feed", edition))[0].width <= (second.x - first.x) * 1.01


@pytest.mark.parametrize(("size", "count"), [(None, 1), (8, 1), (12.5, 1), (30, 2), (40, 4)])
def test_the_building_board_is_at_the_size_of_the_cubes(size, count):
    board = pages("pyramid", "board", cube_size=size)
    place = (size or 20) + 1
    places = [box for box in marks(Box, *board) if box.pen != CUT]
    assert len(board) == count
    assert max(box.width for box in places) == pytest.approx(place)
    assert sum(box.width * box.height for box in places) == pytest.approx(28 * place**2)
    assert any(f"cubes of {size or 20} mm" in str(label.words) for label in marks(Label, *board))
    tiles = cut_out(*pages("pyramid", "tiles", cube_size=size))
    assert [tile.width for tile in tiles] == [pytest.approx(size or 20)] * 80


def test_pyramids_card_allows_only_the_hollows_of_the_rules():
    assert "pointing the same way as the board" in words(*pages("pyramid", "rules"))
    assert "form a square" in words(*pages("pyramid", "rules", UNLIKE_OURS["pyramid-large"]))


def test_sheets_may_be_listed_without_names_and_namesakes_are_told_apart():
    listed = pages("galactic", "dig_sheets", options={"sheets": "Juno, Vesta"})
    assert [str(page.title) for page in listed] == ["Dig sheet: Juno", "Dig sheet: Vesta"]
    second = pages("galactic", "dig_sheets", names=["Ann", "Ann"])[1]
    assert "Ann (2)" in [label.words for label in marks(Label, second)]


def test_the_command_takes_the_players_and_the_cubes(gemtable_command, tmp_path):
    gemtable_command(
        "print", "pyramid", "--players", 3, "--cube-size", 16, "--parts", "start,board"
    )
    text = PdfReader(io.BytesIO((tmp_path / "pyramid.pdf").read_bytes())).pages[0].extract_text()
    assert "for 3 players" in text
    assert "16 mm" in text


def test_whole_sheets_are_drawn_without_the_pdf_libraries():
    order = {"edition": None, "seed": None, "count": 1, "parts": [], "names": [], "options": {}}
    order |= {"language": "ko", "paper": "letter", "framed": True, "first": 0, "most": 16}
    program = f"""
import sys
sys.modules.update(dict.fromkeys(["fpdf", "uharfbuzz", "fontTools", "pymupdf_fonts"]))
from gemtable.paper import requests
print(requests.pictures("pyramid", {order})["pages"][0]["svg"][:80].encode())"""
    drawn = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert 'viewBox="0 0 215.90 279.40"' in drawn.stdout, drawn.stderr
