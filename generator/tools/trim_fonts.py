"""Rebuild templates/fonts from the Fira Sans TTFs. Usage: trim_fonts.py FOLDER

They are release 4.203. Its licence reserves no font name, so the trimmed copies may keep theirs.

Hinting and unused glyphs go, because every build parses and subsets these files.
Each also gets a Latin copy, which is all that most builds open, and which parses in a quarter of the time.
Digits become tabular, so that columns of numbers line up.
"""

import sys
from collections.abc import Collection
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
FACES = {
    "FiraSans-Regular",
    "FiraSans-Italic",
    "FiraSans-SemiBold",
    "FiraSans-SemiBoldItalic",
    "FiraSansCondensed-Regular",
    "FiraSansCondensed-Bold",
}
TABULAR = ".tf"  # ends the glyph names of tabular figures
KEPT = range(0x2300)
LATIN = [*range(0x180), *range(0x2000, 0x2300)]  # the letters of Europe, and punctuation and signs
# Records in a font's name table.
POSTSCRIPT_NAME = 6
KEPT_NAMES = {
    "copyright": 0,
    "family": 1,
    "style": 2,
    "full name": 4,
    "PostScript name": POSTSCRIPT_NAME,
    "licence": 13,
    "licence address": 14,
}


def use_tabular_digits(font: TTFont) -> None:
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            table.cmap[digit] = table.cmap[digit].removesuffix(TABULAR) + TABULAR


def trim(font: TTFont, characters: Collection[int]) -> None:
    """Drop the hinting, the layout features, and the glyphs and names that no page needs."""
    options = subset.Options(hinting=False, layout_features=[], name_IDs=list(KEPT_NAMES.values()))
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code in characters])
    subsetter.subset(font)


if __name__ == "__main__":
    for path in Path(sys.argv[1]).glob("*.ttf"):
        font = TTFont(path, recalcTimestamp=False)
        name = font["name"].getDebugName(POSTSCRIPT_NAME)
        if name in FACES:
            use_tabular_digits(font)
            trim(font, KEPT)
            font.save(FONTS / f"{name}.ttf")
            trim(font, LATIN)
            font.save(FONTS / f"{name}-Latin.ttf")
