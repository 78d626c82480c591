"""Fonts of every kind, made here, are read back from the PDF."""

from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection

from foxhunt.draw.fonts import Fonts
from foxhunt.files import Folder
from foxhunt.load import themes
from reading import TRIANGULATE, words

GLYPH = "狐"


def postscript_font(family, weight=400, advance=1000):
    """Its one character is a square that fills its em."""
    pen = T2CharStringPen(advance, None)
    pen.moveTo((0, 0))
    for corner in ((1000, 0), (1000, 1000), (0, 1000)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "fox"])
    builder.setupCharacterMap({ord(GLYPH): "fox"})
    blank = T2CharStringPen(advance, None).getCharString()
    builder.setupCFF(f"{family}-{weight}", {}, {".notdef": blank, "fox": pen.getCharString()}, {})
    builder.setupHorizontalMetrics({".notdef": (advance, 0), "fox": (advance, 0)})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": f"{family}-{weight}"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder.font


def saved(font):
    font.save(data := BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_postscript_outlines_are_printed_as_text_and_as_ink(build, write, flavor):
    font = postscript_font("Den")
    font.flavor = flavor
    write(saved(font), "den.otf")
    game = {"encounter": "homing", "zone": "Iowa", "seed": "x", "story": f"The {GLYPH} hides.", "font": "den.otf"}
    path = build(game) / "players/briefing.pdf"
    word = next(word for word in words(path, 0) if word["text"] == GLYPH)
    assert "Den" in word["fontname"]
    assert word["x1"] - word["x0"] == pytest.approx(word["size"], rel=0.01)
    page = np.asarray(pypdfium2.PdfDocument(path)[0].render(scale=4).to_pil().convert("L"))
    assert page[round(4 * word["y"]), round(4 * word["x0"]) + 4 : round(4 * word["x1"]) - 4].max() < 80
    assert path.read_bytes() == (build(game) / "players/briefing.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "role", "advance"), [("a.ttc", "regular", 400), ("a.ttc", "bold", 700), ("a.ttc#Earth", "bold", 900)]
)
def test_the_face_of_a_collection_that_suits_the_role(write, tmp_path, name, role, advance):
    collection = TTCollection()
    collection.fonts = [postscript_font("Den", weight, weight) for weight in (100, 700, 400)]
    collection.fonts.append(postscript_font("Earth", 400, 900))
    write(saved(collection), "a.ttc")
    assert themes.face(name, Folder(tmp_path), role).font.stringWidth(GLYPH, 1000) == advance


@pytest.mark.parametrize(
    ("name", "role", "file"),
    [
        ("dejavu serif", "regular", "DejaVuSerif.ttf"),
        ("DejaVu Serif", "bold_italic", "DejaVuSerif-BoldItalic.ttf"),
        ("DejaVu Serif Bold", "regular", "DejaVuSerif-Bold.ttf"),
    ],
)
def test_the_face_of_an_installed_family_that_suits_the_role(tmp_path, name, role, file):
    assert themes.face(name, Folder(tmp_path), role).source.name == file


def test_a_book_prints_a_title_in_its_chapters_own_font(foxhunt, write, tmp_path):
    write(saved(postscript_font("Den")), "one/own.otf")
    write(TRIANGULATE | {"terrain": "blank", "title": GLYPH, "font": "own.otf"}, "one/a.yaml")
    foxhunt("build", write({"title": "One", "scenarios": ["a.yaml"]}, "one/pack.yaml"))
    contents = words(tmp_path / "output/one-books/gm/gm-book.pdf", 1)
    (font,) = {word["fontname"] for word in contents if word["text"] == GLYPH}
    assert "Den" in font


def test_a_spare_font_does_not_depend_on_what_was_set_before(tmp_path):
    roles = themes.theme("default", Folder(tmp_path)).fonts.roles
    fresh, used = Fonts(roles), Fonts(roles)
    used.measure("regular", "⌒")  # which DejaVu Sans lacks
    assert used.measure("regular", "★") == fresh.measure("regular", "★")
