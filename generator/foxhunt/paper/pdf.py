"""Finished pages become a PDF: the same bytes for the same pages, with every font embedded."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from foxhunt.paper.page import Art, Picture, Printed, Text

rl_config.useA85 = 0  # a quarter more bytes, and slow
FORM_REACH = 20_000


class _QuickDeflate:
    """reportlab's own filter takes four times as long, to save a sixth of the bytes."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 2)


def write(pages: Sequence[Printed], title: str, chapters: Mapping[int, str] | None = None) -> bytes:
    """`chapters` names the pages, by index, that start a top-level bookmark."""
    first_font = pages[0].texts[0].face.font
    pdfmetrics.registerFont(first_font)
    # Left to itself, a canvas names Helvetica, which is never embedded.
    options: dict[str, Any] = {"invariant": True, "initialFontName": first_font.fontName, "pdfVersion": (1, 7)}
    canvas: Any = Canvas(data := BytesIO(), pageCompression=0, **options)
    canvas._doc.defaultStreamFilters = [_QuickDeflate]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Foxhunt")
    canvas.setViewerPreference("PrintScaling", "None")
    writer, level = _Writer(canvas), 0
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width * page.zoom, page.height * page.zoom))
        chapter = (chapters or {}).get(number, "")
        for name, depth in ((chapter, 0), (page.bookmark, level := level or bool(chapter))):
            if name:
                canvas.bookmarkPage(f"{number}.{depth}")
                canvas.addOutlineEntry(name, f"{number}.{depth}", int(depth))
        canvas.addLiteral(f"{page.zoom:.6f} 0 0 {-page.zoom:.6f} 0 {page.height * page.zoom:.4f} cm 1 j")
        writer.draw(page.art)
        canvas.addLiteral("\n".join(writer.typeset(page.texts)))
        canvas.showPage()
    writer.define_forms()
    canvas.save()
    return data.getvalue()


class _Writer:
    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.forms: dict[Art, str] = {}
        self.undefined: list[Art] = []

    def draw(self, art: Art) -> None:
        for op in art.ops:
            if isinstance(op, str):
                self.canvas.addLiteral(op)
            elif isinstance(op, Picture):
                box = op.box
                self.canvas.addLiteral(f"q 1 0 0 -1 {box.left:.4f} {box.bottom:.4f} cm")
                self.canvas.drawImage(ImageReader(BytesIO(op.jpeg)), 0, 0, box.width, box.height)
                self.canvas.addLiteral("Q")
            else:
                if op not in self.forms:
                    self.forms[op] = f"art{len(self.forms)}"
                    self.undefined.append(op)
                self.canvas.doForm(self.forms[op])

    def define_forms(self) -> None:
        for art in self.undefined:
            self.canvas.beginForm(self.forms[art], -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
            self.canvas.addLiteral("1 j")
            self.draw(art)
            self.canvas.endForm()

    def typeset(self, texts: list[Text]) -> Iterator[str]:
        """One text object for the whole page: a table has thousands of cells, and drawString is ten times slower."""
        document, style, chosen = self.canvas._doc, None, -1
        yield "BT"
        for text in texts:
            face, size, colour, tracking, x, y, angle, string = text
            if text[:4] != style:
                style, font, chosen = text[:4], face.font, -1
                yield f"{colour} rg {tracking:.2f} Tc"
            yield f"{_turned(angle) if angle else '1 0 0 -1'} {x:.2f} {y:.2f} Tm"
            for subset, codes in font.splitString(string, document):
                if subset != chosen:
                    chosen = subset
                    yield f"{font.getSubsetInternalName(subset, document)} {size:.2f} Tf"
                yield f"<{codes.hex()}>Tj"
        yield "ET"


def _turned(degrees: float) -> str:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"{cos:.4f} {sin:.4f} {sin:.4f} {-cos:.4f}"
