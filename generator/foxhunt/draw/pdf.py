"""Finished pages become a PDF: the same bytes for the same pages, with every font embedded."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, PDFObjectReference
from reportlab.pdfgen.canvas import Canvas

from foxhunt.draw.drawing import Stamp, Uses, channels
from foxhunt.draw.fonts import FONT_LOCK
from foxhunt.draw.pictures import QUICK_DEFLATE, Picture, Pixels, for_screen
from foxhunt.draw.printed import Printed, Text


class _QuickDeflate:
    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, QUICK_DEFLATE)


class _Written(PDFObject):
    """An object that is PDF already. A painted map has hundreds, and reportlab's own dictionaries are slow."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        return self.data


def write(
    pages: Sequence[Printed], title: str, chapters: Mapping[int, str] | None = None, sprite_pixels: int = 0
) -> bytes:
    """`chapters` names the pages, by index, that start a top-level bookmark. `sprite_pixels` is for a screen."""
    with FONT_LOCK:
        writer = _Writer(title, pages[0].texts[0].face.font, sprite_pixels)
        for number, page in enumerate(pages):
            writer.add_page(page, (chapters or {}).get(number, ""))
        return writer.finished()


class _Writer:
    def __init__(self, title: str, first_font: Any, sprite_pixels: int) -> None:
        self.sprite_pixels = sprite_pixels
        pdfmetrics.registerFont(first_font)
        # Left to itself, a canvas names Helvetica, which is never embedded.
        options: dict[str, Any] = {"invariant": True, "initialFontName": first_font.fontName, "pdfVersion": (1, 7)}
        self.file = BytesIO()
        self.canvas: Any = Canvas(self.file, pageCompression=0, **options)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Foxhunt")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.document = self.canvas._doc  # type: ignore[attr-defined]
        self.document.defaultStreamFilters = [_QuickDeflate]
        self.stored: dict[Stamp | Picture, str] = {}
        self.encoded: dict[tuple[Any, str], list[tuple[int, str]]] = {}  # most names and numbers come many times
        self.in_chapter = False

    def finished(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()

    def add_page(self, page: Printed, chapter: str) -> None:
        canvas, zoom = self.canvas, page.zoom
        canvas.setPageSize((page.width * zoom, page.height * zoom))
        if chapter:
            self._bookmark(chapter, level=0)
            self.in_chapter = True
        if page.bookmark:
            self._bookmark(page.bookmark, level=1 if self.in_chapter else 0)
        operators, uses = page.art._content()
        canvas.addLiteral(f"{zoom:.6f} 0 0 {-zoom:.6f} 0 {page.height * zoom:.4f} cm")  # y runs down the page
        canvas.addLiteral(operators)
        canvas.addLiteral("\n".join(self._typeset(page.texts)))
        canvas.showPage()
        fonts = PDFObjectReference(BasicFonts).format(self.document).decode()
        self.document.Pages.pages[-1].Resources = _Written(f"<<{self._resources(uses)} /Font {fonts}>>".encode())

    def _bookmark(self, name: str, level: int) -> None:
        key = f"{self.canvas.getPageNumber()}.{level}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(name, key, level)

    def _resources(self, uses: Uses) -> str:
        things = [f"/{name} {self._store(thing)}" for thing, name in uses.things.items()]
        states = [f"/{name} <</ca {share / 100} /CA {share / 100}>>" for share, name in uses.opacities.items()]
        return f"/XObject <<{' '.join(things)}>> /ExtGState <<{' '.join(states)}>>"

    def _store(self, thing: Stamp | Picture) -> str:
        """A reference to a stamp or a picture, which is added to the file the first time that it is used."""
        if thing not in self.stored:
            self.stored[thing] = self._stamp(thing) if isinstance(thing, Stamp) else self._picture(thing)
        return self.stored[thing]

    def _stamp(self, stamp: Stamp) -> str:
        bounds = " ".join(f"{side:.4f}" for side in stamp.bounds)
        entries = f"/Subtype /Form /BBox [{bounds}] /Resources <<{self._resources(stamp._uses)}>>"
        return self._object(entries, "FlateDecode", stamp._deflated)

    def _picture(self, picture: Picture) -> str:
        if self.sprite_pixels:
            picture = for_screen(picture, self.sprite_pixels)
        mask = f"/SMask {self._image(picture.opacity)}" if picture.opacity else ""
        return self._image(picture.colours, mask)

    def _image(self, pixels: Pixels, mask: str = "") -> str:
        space = "DeviceGray" if pixels.grey else "DeviceRGB"
        size = f"/Width {pixels.width} /Height {pixels.height} /BitsPerComponent 8"
        entries = f"/Subtype /Image {size} /ColorSpace /{space} /Interpolate true {mask}"
        return self._object(entries, "DCTDecode" if pixels.jpeg else "FlateDecode", pixels.data)

    def _object(self, entries: str, encoding: str, data: bytes) -> str:
        head = f"<</Type /XObject {entries} /Filter /{encoding} /Length {len(data)}>>\nstream\n"
        reference = self.document.Reference(_Written(head.encode() + data + b"\nendstream\n"))
        return str(reference.format(self.document).decode())

    def _typeset(self, texts: list[Text]) -> Iterator[str]:
        """One text object for the whole page: a table has thousands of cells, and drawString is ten times slower."""
        style, chosen_subset = None, -1
        yield "BT"
        for face, size, colour, tracking, x, y, angle, letters in texts:
            if (face, size, colour, tracking) != style:
                style = face, size, colour, tracking
                font, chosen_subset = face.font, -1
                yield f"{channels(colour)} rg {tracking:.2f} Tc"
            yield f"{_turned(angle) if angle else '1 0 0 -1'} {x:.2f} {y:.2f} Tm"
            if (font, letters) not in self.encoded:
                runs = font.splitString(letters, self.document)
                self.encoded[font, letters] = [(subset, f"<{codes.hex()}>Tj") for subset, codes in runs]
            for subset, shown in self.encoded[font, letters]:
                if subset != chosen_subset:
                    chosen_subset = subset
                    yield f"{font.getSubsetInternalName(subset, self.document)} {size:.2f} Tf"
                yield shown
        yield "ET"


def _turned(degrees: float) -> str:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"{cos:.4f} {sin:.4f} {sin:.4f} {-cos:.4f}"
