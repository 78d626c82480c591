"""Drawing with shapes, stamps and pictures. The result belongs to no document until it is written."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.pictures import QUICK_DEFLATE, Picture
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect

Paint = str | Colour  # a colour, or its name in the drawing's palette; "" paints nothing
NO_AREA = shapes.rect((0, 0, 0, 0))


class Placing(NamedTuple):
    """Where a stamp's origin goes, how much it is enlarged, and how far it is turned clockwise."""

    x: float
    y: float
    scale: float = 1.0
    degrees: float = 0.0


class Opacity(NamedTuple):
    percent: int


class Placed(NamedTuple):
    """One stamp or picture, drawn once for each transformation."""

    thing: "Stamp | Picture"
    transformations: list[str]


Mark = str | Opacity | Placed  # a str holds PDF operators


class Art:
    """What has been drawn, in order. Only this package looks inside."""

    def __init__(self, marks: Iterable[Mark] = ()) -> None:
        self._marks = list(marks)

    def copy(self) -> "Art":
        return Art(self._marks)

    def _content(self) -> "tuple[str, Uses]":
        """As a PDF content stream."""
        lines = ["1 j"]  # round joins
        things: dict[Stamp | Picture, str] = {}
        opacities: dict[int, str] = {}
        names = (f"X{number}" for number in count())
        for mark in self._marks:
            if isinstance(mark, str):
                lines.append(mark)
            elif isinstance(mark, Opacity):
                name = opacities.setdefault(mark.percent, f"O{mark.percent}")
                lines.append(f"/{name} gs")
            else:
                if mark.thing not in things:
                    things[mark.thing] = next(names)
                name = things[mark.thing]
                lines += [f"q {matrix} cm /{name} Do Q" for matrix in mark.transformations]
        return "\n".join(lines), Uses(things, opacities)


class Uses(NamedTuple):
    """The names that a content stream gives to what it uses."""

    things: "dict[Stamp | Picture, str]"
    opacities: dict[int, str]


class Stamp:
    """Finished art that a file stores once, however often it is placed. Nothing shows outside its bounds."""

    def __init__(self, art: Art, bounds: Rect) -> None:
        self.bounds = bounds
        operators, self._uses = art._content()
        self._deflated = zlib.compress(operators.encode(), QUICK_DEFLATE)


class Drawing:
    def __init__(self, palette: Mapping[str, Colour]) -> None:
        self.palette = palette
        self.art = Art()

    def paint(
        self,
        shape: Shape,
        fill: Paint = "",
        stroke: Paint = "",
        width: float = 0.5,
        dash: Sequence[float] = (),
        round_ends: bool = False,
        opacity: float = 1.0,
        merged: bool = False,
    ) -> None:
        """Fill and stroke a shape. With `merged`, overlapping loops that run the same way round add up."""
        if not shape or not (fill or stroke):
            return
        settings = ""
        if stroke:
            dashes = " ".join([f"{length:.3f}" for length in dash])
            settings = f"{self._channels(stroke)} RG {width:.3f} w [{dashes}] 0 d {round_ends:d} J "
        if fill:
            settings += f"{self._channels(fill)} rg "
            operator = ("B" if stroke else "f") + ("" if merged else "*")
        else:
            operator = "S"
        operators = settings + shape._operators + operator
        if opacity < 1:
            self.art._marks += ["q", Opacity(round(100 * opacity)), operators, "Q"]
        else:
            self.art._marks.append(operators)

    def _channels(self, paint: Paint) -> str:
        return channels(self.palette[paint] if isinstance(paint, str) else paint)

    def box(self, box: Sequence[float], fill: Paint = "", stroke: Paint = "", width: float = 0.5) -> None:
        self.paint(shapes.rect(box), fill, stroke, width)

    def rule(self, x: float, y: float, to_x: float, to_y: float, colour: Paint = "ink", width: float = 0.5) -> None:
        self.paint(shapes.segment(x, y, to_x, to_y), stroke=colour, width=width)

    def picture(self, picture: Picture, box: Rect) -> None:
        matrix = f"{box.width:.4f} 0 0 {-box.height:.4f} {box.left:.4f} {box.bottom:.4f}"
        self.art._marks.append(Placed(picture, [matrix]))

    def stamp(self, stamp: Stamp, placings: Iterable[Placing] = (Placing(0, 0),)) -> None:
        if transformations := [_matrix(placing) for placing in placings]:
            self.art._marks.append(Placed(stamp, transformations))

    def add(self, art: Art) -> None:
        """Copy other art over what is here."""
        self.art._marks += art._marks

    def as_stamp(self, bounds: Rect) -> Stamp:
        return Stamp(self.art, bounds)

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        """Draw only inside a shape."""
        with self._changed(f"{(shape or NO_AREA)._operators}W* n"):
            yield

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1.0, degrees: float = 0.0) -> Iterator[None]:
        with self._changed(f"{_matrix(Placing(x, y, scale, degrees))} cm"):
            yield

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Draw each shape and picture see-through."""
        with self._changed(Opacity(round(100 * opacity))):
            yield

    @contextmanager
    def _changed(self, change: Mark) -> Iterator[None]:
        self.art._marks += ["q", change]
        yield
        self.art._marks.append("Q")


@lru_cache(4096)
def channels(colour: Colour) -> str:
    return f"{colour.red:.3f} {colour.green:.3f} {colour.blue:.3f}"


def _matrix(placing: Placing) -> str:
    x, y, scale, degrees = placing
    if not degrees:
        return f"{scale:.6f} 0 0 {scale:.6f} {x:.4f} {y:.4f}"
    cos = scale * math.cos(math.radians(degrees))
    sin = scale * math.sin(math.radians(degrees))
    return f"{cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} {x:.4f} {y:.4f}"
