"""Fonts that reportlab cannot embed as they are: those with PostScript outlines, variable ones, and WOFF.

Only the characters that a PDF uses are converted to plain TrueType, since a CJK font has tens of thousands.
"""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont as Source
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

from foxhunt.draw.fonts import UNITS_PER_EM

NO_GLYPH = ".notdef"
CURVE_ERROR = 0.001  # of an em


def for_reportlab(name: str, data: bytes, index: int, weight: float) -> TTFont:
    source = Source(BytesIO(data), fontNumber=index, lazy=True)
    if "glyf" in source and "fvar" not in source and not source.flavor:
        return TTFont(name, BytesIO(data), subfontIndex=index, asciiReadable=False)
    converter = _Converter(source, weight)
    font = TTFont(name, BytesIO(converter.true_type([])), asciiReadable=False)
    face: Any = font.face
    face.charToGlyph = dict.fromkeys(converter.glyph_names, 1)  # reportlab only asks whether a character is there
    face.charWidths = converter.widths()
    face.makeSubset = lambda codes: TTFontFile(BytesIO(converter.true_type(codes))).makeSubset(codes)
    return font


class _Converter:
    def __init__(self, source: Any, weight: float) -> None:
        self.source = source
        self.units: int = source["head"].unitsPerEm
        self.glyph_names: dict[int, str] = source.getBestCmap()
        self.glyphs = source.getGlyphSet(location={"wght": weight} if "fvar" in source else None)

    def widths(self) -> dict[int, float]:
        scale = UNITS_PER_EM / self.units
        return {code: round(self.glyphs[name].width) * scale for code, name in self.glyph_names.items()}

    def _outline(self, name: str) -> Any:
        whole = DecomposingRecordingPen(self.glyphs)
        self.glyphs[name].draw(whole)
        pen = TTGlyphPen(None)
        whole.replay(Cu2QuPen(pen, CURVE_ERROR * self.units, reverse_direction="glyf" not in self.source))
        return pen.glyph()

    def true_type(self, codes: Iterable[int]) -> bytes:
        """A font of just these characters, with the source's name and its terms for embedding."""
        sources = {f"u{code:06X}": self.glyph_names[code] for code in [ord(" "), *codes] if code in self.glyph_names}
        outlines = {NO_GLYPH: TTGlyphPen(None).glyph()} | {name: self._outline(old) for name, old in sources.items()}
        widths = {NO_GLYPH: self.units} | {name: round(self.glyphs[old].width) for name, old in sources.items()}
        ascent, descent = self.source["hhea"].ascent, self.source["hhea"].descent
        family = self.source["name"].getDebugName(6) or "Font"

        builder = FontBuilder(self.units)
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0, modified=0)  # so that the same pages give the same bytes
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({int(name[1:], 16): name for name in sources})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics({name: (widths[name], getattr(outlines[name], "xMin", 0)) for name in outlines})
        builder.setupHorizontalHeader(ascent=ascent, descent=descent)
        builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
        terms = getattr(self.source.get("OS/2"), "fsType", 0)
        builder.setupOS2(fsType=terms, sTypoAscender=ascent, sTypoDescender=descent)
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := BytesIO())
        return file.getvalue()
