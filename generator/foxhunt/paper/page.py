"""A page as a value: art underneath, text on top. It belongs to no document until it is written."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from foxhunt.paper import paths
from foxhunt.paper.fonts import Face
from foxhunt.paper.sizes import Rect
from foxhunt.paper.theme import Theme

HALF_CAP = 0.345  # of the type size: from the baseline to the middle of a capital
ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Text(NamedTuple):
    face: Face
    size: float
    colour: str
    tracking: float
    x: float
    y: float
    angle: float
    text: str

    def shifted(self, dx: float, dy: float) -> "Text":
        return Text(*self[:4], self.x + dx, self.y + dy, *self[6:])


class Picture(NamedTuple):
    jpeg: bytes
    box: Rect


@dataclass(eq=False)
class Art:
    """PDF operators, pictures and other art. Art placed in other art is stored once in each file."""

    ops: list["str | Picture | Art"] = field(default_factory=list)


class Drawing:
    """Draws art in a theme's colours."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.art = Art()

    def paint(
        self, path: str, fill: str = "", stroke: str = "", width: float = 0.5, dash: Sequence[float] = (), cap: int = 0
    ) -> None:
        if path and (fill or stroke):
            self.art.ops.append(self.painted(path, fill, stroke, width, dash, cap))

    def painted(
        self, path: str, fill: str = "", stroke: str = "", width: float = 0.5, dash: Sequence[float] = (), cap: int = 0
    ) -> str:
        colours = self.theme.colours
        pen = (
            f"{colours[stroke]} RG {width:.3f} w [{' '.join(f'{n:.3f}' for n in dash)}] 0 d {cap:d} J "
            if stroke
            else ""
        )
        brush = f"{colours[fill]} rg " if fill else ""
        return f"{pen}{brush}{path}{'B*' if fill and stroke else 'f*' if fill else 'S'}"

    def box(self, box: Sequence[float], fill: str = "", stroke: str = "", width: float = 0.5) -> None:
        self.paint(paths.rect(box), fill, stroke, width)

    def rule(self, x: float, y: float, to_x: float, to_y: float, colour: str = "ink", width: float = 0.5) -> None:
        self.paint(paths.segment(x, y, to_x, to_y), stroke=colour, width=width)

    def place(self, item: str | Picture | Art) -> None:
        self.art.ops.append(item)

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        """Inside the path by the even-odd rule, so shapes within a frame become holes."""
        self.place(f"q {path or '0 0 0 0 re '}W* n")
        yield
        self.place("Q")

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1.0) -> Iterator[None]:
        self.place(f"q {scale:.6f} 0 0 {scale:.6f} {x:.4f} {y:.4f} cm")
        yield
        self.place("Q")


@dataclass
class Printed:
    """A finished page. `zoom` enlarges it to its paper."""

    width: float
    height: float
    zoom: float
    art: Art
    texts: list[Text]
    bookmark: str = ""


class Page(Drawing):
    def __init__(self, theme: Theme, width: float, height: float, zoom: float = 1.0) -> None:
        super().__init__(theme)
        self.width, self.height, self.zoom = width, height, zoom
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
        width, runs = self.theme.fonts.measure(font, text)
        width = width * size + tracking * (len(text) - 1)
        along, down, ink = -width * ALIGNMENTS[align], size * HALF_CAP, self.theme.colours[colour]
        cos, sin = (math.cos(math.radians(angle)), math.sin(math.radians(angle))) if angle else (1, 0)
        for face, run, run_width in runs:
            start_x, start_y = x + along * cos - down * sin, y + along * sin + down * cos
            self.texts.append(Text(face, size, ink, tracking, start_x, start_y, angle, run))
            along += run_width * size + tracking * len(run)
        return width

    def lay(self, sheet: "Page") -> None:
        """Add what was drawn on another sheet, over what is here."""
        self.art.ops += sheet.art.ops
        self.texts += sheet.texts

    def printed(self) -> Printed:
        return Printed(self.width, self.height, self.zoom, self.art, self.texts, self.bookmark)

    @classmethod
    def over(cls, printed: Printed, theme: Theme) -> "Page":
        """A copy of a finished page, to add to."""
        page = cls(theme, printed.width, printed.height, printed.zoom)
        page.art, page.texts, page.bookmark = Art(list(printed.art.ops)), list(printed.texts), printed.bookmark
        return page
