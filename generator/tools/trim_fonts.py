"""Rebuild templates/fonts from the Fira Sans TTFs. Usage: trim_fonts.py FOLDER

Hinting and unused glyphs go, because every build parses and subsets these files.
Digits become tabular, so that columns of numbers line up.
"""

import sys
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


def trim(font: TTFont) -> None:
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            table.cmap[digit] = table.cmap[digit].removesuffix(".tf") + ".tf"
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 4, 6, 13, 14]))
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code < 0x2300])
    subsetter.subset(font)


if __name__ == "__main__":
    for path in Path(sys.argv[1]).glob("*.ttf"):
        font = TTFont(path, recalcTimestamp=False)
        if (name := font["name"].getDebugName(6)) in FACES:
            trim(font)
            font.save(FONTS / f"{name}.ttf")
