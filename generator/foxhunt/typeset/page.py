"""A page that is being made: a drawing in a theme's colours, with text in the theme's fonts."""

import math

from foxhunt.draw.drawing import Drawing
from foxhunt.draw.printed import Printed, Text
from foxhunt.draw.sizes import Rect
from foxhunt.typeset.theme import Theme

HALF_CAP = 0.345  # of the type size: from the baseline to the middle of a capital
ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Page(Drawing):
    """A page, whose `body` is the room still free for content. Without a size, it is a clear sheet to `lay`."""

    def __init__(self, theme: Theme, width: float = 0, height: float = 0, zoom: float = 1.0) -> None:
        super().__init__(theme.colours)
        self.theme = theme
        self.width = width
        self.height = height
        self.zoom = zoom
        self.body = Rect(0, 0, width, height)
        self.texts: list[Text] = []
        self.bookmark = ""

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = "regular",
        colour: str = "ink",
        align: str = "left",
        tracking: float = 0.0,
        angle: float = 0.0,
    ) -> float:
        """Set one line with the middle of its capitals at `y`, turned clockwise by `angle`. Returns its width."""
        unit_width, runs = self.theme.fonts.measure(font, text)
        width = unit_width * size + tracking * (len(text) - 1)
        along = -width * ALIGNMENTS[align]
        down = size * HALF_CAP
        cos, sin = 1.0, 0.0
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        for face, run, run_width in runs:
            start_x = x + along * cos - down * sin
            start_y = y + along * sin + down * cos
            self.texts.append(Text(face, size, self.palette[colour], tracking, start_x, start_y, angle, run))
            along += run_width * size + tracking * len(run)
        return width

    def lay(self, sheet: "Page") -> None:
        """Add what was drawn and written on another sheet, over what is here."""
        self.add(sheet.art)
        self.texts += sheet.texts

    def printed(self) -> Printed:
        """The page as a finished value, ready to be written."""
        return Printed(self.width, self.height, self.zoom, self.art, self.texts, self.bookmark)

    @classmethod
    def over(cls, printed: Printed, theme: Theme) -> "Page":
        """A copy of a finished page, to add to."""
        page = cls(theme, printed.width, printed.height, printed.zoom)
        page.art = printed.art.copy()
        page.texts = list(printed.texts)
        page.bookmark = printed.bookmark
        return page
