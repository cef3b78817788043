"""Names in any script, and the fonts of systems that are not at hand."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from gemtable import BadSetup
from gemtable.games import find
from gemtable.paper import fonts, printing
from gemtable.paper.runs import Font, runs
from tests.box.test_printing import text_of


def sheet(*names):
    return printing.print_set(find("gemlok"), parts=["score_sheet"], names=names)


@pytest.mark.parametrize(
    "names",
    [
        ["Zoë Łukasz {nb}", "김하늘 さくら 王芳", "Ελένη Иван", "שרה"],
        ["محمد علي", "प्रिया शर्मा", "สมศักดิ์ น้ำใจ", "क्षितिज"],
    ],
)
def test_names_in_any_script_can_be_found_and_copied(names):
    document = sheet(*names)
    # pypdf reads the two-byte codes of a CJK font one byte at a time.
    second = PdfReader(io.BytesIO(document)).pages[0].extract_text().replace("\0", "")
    for text in (text_of(document), second):
        assert [name for name in names if name not in text] == []


def test_letters_are_joined_and_put_in_order():
    font = Font("", fonts.family_for(set("Ann مم कि"), "en").regular)
    own = font.shaper.get_nominal_glyph
    latin, arabic = runs("Ann مم", [font])
    assert (latin.text, latin.glyphs) == ("Ann ", ())
    assert len({own(ord("م")), *(glyph.number for glyph in arabic.glyphs)}) == 3
    # The vowel is written after its consonant, and stands before it.
    assert runs("कि", [font])[0].glyphs[1].number == own(ord("क"))


def test_a_character_that_no_font_has_is_refused_by_name():
    with pytest.raises(BadSetup, match=r"no installed font can print .*U\+10FFFD"):
        sheet("\U0010fffd")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a font on a system that has no others."""
    monkeypatch.setattr(fonts, "SYSTEM_FOLDERS", [str(tmp_path)])
    monkeypatch.delenv("GEMTABLE_FONTS", raising=False)

    def write(family, characters, weight=400, embedding=0):
        names = {ord(char): f"uni{ord(char):X}" for char in characters}
        glyphs = [".notdef", *names.values()]
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((500, 700))
        pen.lineTo((1000, 0))
        pen.closePath()
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(glyphs)
        builder.setupCharacterMap(names)
        builder.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
        builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.setupNameTable({"familyName": family, "styleName": "Regular"})
        if weight:
            builder.setupOS2(usWeightClass=weight, fsType=embedding)
            builder.setupPost()
        builder.save(tmp_path / f"{len(list(tmp_path.iterdir()))}.ttf")

    return write


def chosen(text, language):
    others = fonts.family_for(set(text), language).others
    return [TTFont(io.BytesIO(font))["name"].getDebugName(1) for font in others]


def test_a_font_without_an_os2_table_prints(install):
    install("AppleGothic", "민수", weight=None)
    assert "민수" in text_of(sheet("민수"))


@pytest.mark.parametrize(
    ("korean", "japanese"),
    [("Apple SD Gothic Neo", "Hiragino Sans W4"), ("Malgun Gothic", "Yu Gothic")],
    ids=["macOS", "Windows"],
)
def test_fonts_are_chosen_by_language(install, korean, japanese):
    install("AppleGothic", "민直さ", weight=None)
    install("Hiragino Sans GB W3", "直さ")
    install("Hiragino Sans W9", "直さ" if "Hiragino" in japanese else "あ", weight=900)
    install("Noto Sans KR", "민直さ", embedding=2)
    install(japanese, "直さ")
    install(korean, "민直さ")
    assert chosen("直さ", "ja") == chosen("直さ", "en") == [japanese]
    assert chosen("直", "ko") == chosen("민直", "en") == [korean]
    assert chosen("민直", "ja")[0] == japanese
