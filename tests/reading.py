"""What a printed page really holds, read back by libraries that did not write it."""

import ctypes
import json
import math
from pathlib import Path

import numpy as np
import pdfplumber
import pypdfium2
import shapely

MM = 72 / 25.4
ROOT = Path(__file__).parent.parent
# Every bundled scenario, in a pack or not.
EXAMPLES = sorted(path for path in (ROOT / "scenarios").rglob("*.yaml") if b"encounter:" in path.read_bytes())
HOMING = {"encounter": "homing", "seed": "sunday", "zone": "California", "start": "San Diego"}
TRIANGULATE = {"encounter": "triangulate", "seed": "sunday"}


def answers(folder):
    return json.loads((folder / "gm/answers.json").read_text())


def contents(folder):
    """Every file but the folder's record, which says where it was built from."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".foxhunt.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def texts(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def text(path):
    return " ".join(texts(path))


def bookmarks(path):
    return [mark.get_title() for mark in pypdfium2.PdfDocument(path).get_toc()]


def words(path, number):
    """Each word of a page with its centre and size."""
    with pdfplumber.open(path) as pdf:
        found = pdf.pages[number].extract_words(x_tolerance=1, y_tolerance=0.5, extra_attrs=["size", "fontname"])
    return [w | {"x": (w["x0"] + w["x1"]) / 2, "y": (w["top"] + w["bottom"]) / 2} for w in found]


def lines(path, number):
    rows = {}
    for word in words(path, number):
        rows.setdefault(round(word["y"]), []).append(word)
    return [sorted(row, key=lambda word: word["x"]) for _, row in sorted(rows.items())]


def picture(page, longest=1000):
    scale = min(1, longest / max(page.get_size()))
    return np.asarray(page.render(scale=scale).to_pil().convert("RGB")), scale


def faults(path):
    """Everything that breaks the rules for all pages."""
    found, data = [], Path(path).read_bytes()
    if data.count(b"/BaseFont") != data.count(b"/FontFile2") or b"Helvetica" in data:
        found.append("a font is not embedded")
    for number, page in enumerate(pypdfium2.PdfDocument(data), 1):
        found += [f"{Path(path).name} page {number}: {fault}" for fault in _page_faults(page)]
    return found


def _page_faults(page):
    image, scale = picture(page)
    edge = max(1, int(6 * MM * scale) - 1)
    if min(strip.min() for strip in (image[:edge], image[-edge:], image[:, :edge], image[:, -edge:])) < 255:
        yield "ink within 6 mm of the edge"
    (width, height), letters, boxes, raw = page.get_size(), [], [], pypdfium2.raw
    page_text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(page_text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(page_text, index))
        if letter.isspace() or raw.FPDFText_IsGenerated(page_text, index):
            continue
        raw.FPDFText_GetMatrix(page_text, index, ctypes.byref(matrix))
        if raw.FPDFText_GetFontSize(page_text, index) * math.hypot(matrix.a, matrix.b) < 5.99:
            yield f"{letter!r} is under 6 pt"
        left, bottom, right, top = page_text.get_charbox(index)
        if min(left, bottom, width - right, height - top) < 6 * MM or letter == "\0":
            yield f"{letter!r} is in the margin or has no glyph"
        letters.append(letter)
        boxes.append((left + 0.2, bottom + 0.2, right - 0.2, top - 0.2))
    shapes = shapely.box(*np.array(boxes).T)
    for one, other in shapely.STRtree(shapes).query(shapes).T:
        if other > one + 1:
            yield " overprints ".join(repr("".join(letters[max(0, n - 4) : n + 5])) for n in (one, other))
            return


def all_faults(folder):
    return [fault for path in sorted(folder.rglob("*.pdf")) for fault in faults(path)[:5]]
