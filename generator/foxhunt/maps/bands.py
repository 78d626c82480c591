"""Range bands, each with its own hatching and edge, so that colour is not needed to tell them apart."""

from collections.abc import Callable

from foxhunt.draw import shapes
from foxhunt.draw.drawing import Drawing
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect

BAND_COLOURS = ("band_1", "band_2", "band_3", "band_4")
BAND_DASHES = ((), (5, 1.5), (1.5, 1.5), (6, 1.5, 1.5, 1.5))
HATCHES = ((45,), (135,), (0,), (90,), (45, 135), (0, 90))  # the angles of each band's lines
HATCH_GAP = 2.2
HATCH_GAP_PER_ANGLE = 1.2  # cross-hatching is set wider, so that it is no darker
HATCH_WIDTH = 0.35
EDGE_WIDTH = 0.9


def band_colour(number: int) -> str:
    """The theme's colour for a band or a set of rings. Numbers count from 0, and the colours repeat."""
    return BAND_COLOURS[number % len(BAND_COLOURS)]


def band_dash(number: int) -> tuple[float, ...]:
    """The dash pattern that goes with `band_colour`."""
    return BAND_DASHES[number % len(BAND_DASHES)]


def shade_band(page: Drawing, outline: Shape, box: Rect, number: int, spread: float = 1) -> None:
    """Shade what lies between the loops of an outline, as far as it is in the box. `spread` opens up the hatching."""
    colour = band_colour(number)
    angles = HATCHES[number % len(HATCHES)]
    gap = (HATCH_GAP + HATCH_GAP_PER_ANGLE * len(angles)) * spread
    hatching = shapes.joined(shapes.hatching(box, angle, gap) for angle in angles)
    with page.clipped(outline):
        page.paint(hatching, stroke=colour, width=HATCH_WIDTH)
    page.paint(outline, stroke=colour, width=EDGE_WIDTH, dash=band_dash(number))


def band_swatch(number: int) -> Callable[[Drawing, float, float], None]:
    """A sample of a band, for a legend."""

    def draw(page: Drawing, x: float, y: float) -> None:
        box = Rect.around(x, y, width=12, height=7)
        shade_band(page, shapes.rect(box), box, number)

    return draw
