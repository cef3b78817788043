"""The PDFs, read with pypdf and rendered with Poppler."""

import io
import re
import subprocess
from collections import Counter
from functools import cache

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from gemtable import BadSetup
from gemtable.core.drawing import Figure, Label, Prose, said
from gemtable.core.emblems import CUTS, SEATS
from gemtable.games import find
from gemtable.games.galactic.box import paper_art
from gemtable.games.gemlok.box import paper as gemlok_paper
from gemtable.games.hens.box import paper as hens_paper
from gemtable.paper import printing, prose, svg
from tests.box.samples import UNLIKE_OURS, every_game, every_odd_edition

DOTS_A_MM = 2
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


@cache
def printed(game, paper):
    return printing.print_set(find(game), paper=paper)


def rendered(document, folder):
    resolution = str(DOTS_A_MM * 25.4)
    command = ["pdftoppm", "-gray", "-r", resolution, "-", folder / "page"]
    subprocess.run(command, input=document, check=True)
    return [Image.open(io.BytesIO(path.read_bytes())) for path in sorted(folder.iterdir())]


def assert_inside_the_margins(document, folder):
    pages = rendered(document, folder)
    assert pages
    for page in pages:
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 10 * DOTS_A_MM


def text_of(document):
    command = ["pdftotext", "-", "-"]
    return subprocess.run(command, input=document, capture_output=True, check=True).stdout.decode()


@every_game
@pytest.mark.parametrize("paper", SIZES)
def test_a_print_set_is_vector_art_with_embedded_fonts_inside_the_margins(game, paper, tmp_path):
    for page in PdfReader(io.BytesIO(printed(game, paper))).pages:
        size = [float(side) * 25.4 / 72 for side in (page.mediabox.width, page.mediabox.height)]
        assert size == pytest.approx(SIZES[paper], abs=0.1)
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    assert_inside_the_margins(printed(game, paper), tmp_path)


@every_odd_edition
def test_an_odd_edition_prints_inside_the_margins(edition, tmp_path):
    document = printing.print_set(find(edition["game"]), edition, paper="letter", names=["W" * 60])
    assert_inside_the_margins(document, tmp_path)


@pytest.mark.parametrize("paper", SIZES)
def test_the_squares_of_an_oblong_board_stay_square(paper):
    edition = UNLIKE_OURS["gemlok-large"]
    document = printing.print_set(find("gemlok"), edition, paper=paper, parts=["board"])
    drawn = PdfReader(io.BytesIO(document)).pages[0].get_contents().get_data()
    (width, height), count = Counter(re.findall(rb"([\d.]+) -([\d.]+) re", drawn)).most_common(1)[0]
    assert (width, count) == (height, 17 * 15)


@pytest.mark.parametrize(
    "emblems",
    [SEATS.values(), gemlok_paper.GEM_ART, hens_paper.GEM_ART.values(), paper_art.EMBLEMS],
)
def test_things_that_differ_in_colour_differ_in_shape(emblems):
    assert len({tuple(CUTS[emblem.cut]) for emblem in emblems}) == len(emblems)


@every_game
@pytest.mark.parametrize("language", printing.LANGUAGES)
def test_every_word_is_in_a_catalogue_and_the_rules_fit_one_page(game, language):
    spec = find(game)
    for page in printing.pages(spec, spec.read_edition()):
        drawn = said(page.title, language) + svg.render(page.figure, language)
        assert not re.search(rf"\{{\w+\}}|\b({game}|paper|core)\.[a-z]", drawn)
    assert len(list(printing.pages(spec, spec.read_edition(), ["rules"]))) == 1


def test_the_pages_hold_what_the_edition_has():
    assert text_of(printed("galactic", "a4")).count("Dig sheet: ") == 6
    cards = re.findall(r"[\w+]+/[\w+]+", text_of(printed("pyramid", "a4")))
    assert sorted(cards) == sorted(find("pyramid").read_edition()["cards"]["deck"])
    assert text_of(printed("hens", "a4")).count("Use it once") == 12


def test_a_name_stays_text_in_a_preview():
    figure = Figure()
    figure.label(10, 10, "<script>&\x00")
    assert "&lt;script&gt;&amp;</text>" in svg.render(figure)


def test_prose_wraps_and_shrinks_into_its_box():
    box = Prose(0, 0, 20, 12, ((None, "ab cd " * 10 + "日本語の文章です。" * 3),), 4)
    lines = prose.lines(box, str, len)
    assert all(len(line.words) * line.size <= 20 and line.y < 12 for line in lines)
    assert not any(line.words.startswith("。") for line in lines)
    assert "".join(line.words for line in lines).replace(" ", "") == box.paragraphs[0][1].replace(
        " ", ""
    )


def test_each_name_gets_the_dig_sheet_chosen_for_it():
    spec = find("galactic")
    pages = printing.pages(
        spec, spec.read_edition(), ["Dig Sheets"], ["Ann", "Bo"], {"sheets": "juno,vesta"}
    )
    for page, sheet, name in zip(pages, ["Juno", "Vesta"], ["Ann", "Bo"], strict=True):
        assert sheet in str(page.title)
        assert name in [mark.words for mark in page.figure.marks if isinstance(mark, Label)]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"paper": "leter"}, "did you mean 'letter'"),
        ({"parts": ["rule"]}, "did you mean 'rules'"),
        ({"names": ["A"] * 5}, "at most 4 players"),
        ({"players": 5}, "for 2 to 4 players, not 5"),
        ({"players": 2, "names": ["A", "B", "C"]}, "for 2, but there are 3 names"),
        ({"cube_size": 12}, "played without cubes"),
        ({"names": ["A" * 61]}, "longer than 60"),
        ({"parts": ["powers"], "edition": UNLIKE_OURS["hens-small"]}, "nothing to print"),
    ],
)
def test_a_wrong_order_is_refused(settings, cause):
    with pytest.raises(BadSetup, match=cause):
        printing.print_set(find("hens"), **settings)


def test_the_command_prints_generated_sheets(gemtable_command, tmp_path):
    arguments = ("--seed", 41, "--count", 2, "--parts", "dig_sheets", "--paper", "Letter")
    assert gemtable_command("print", "galactic", "-o", "new.pdf", *arguments).returncode == 0
    titles = re.findall(r"Asteroid \d+", text_of((tmp_path / "new.pdf").read_bytes()))
    assert titles == ["Asteroid 41", "Asteroid 42"]
