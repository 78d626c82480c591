"""The symbols for the hunt's own places, on a map or in its legend."""

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.typeset.page import Page

SITE_OPACITY = 0.16


def start_symbol(page: Page, x: float, y: float) -> None:
    """A ring round a dot."""
    page.paint(shapes.circle(x, y, radius=3.5), fill="paper", stroke="accent", width=1.2)
    page.paint(shapes.circle(x, y, radius=1.4), fill="accent")


def station_symbol(page: Page, x: float, y: float) -> None:
    """A triangle round a dot."""
    page.paint(shapes.star(x, y, radius=4.4, points=3, inner=0.5), fill="paper", stroke="accent", width=1)
    page.paint(shapes.circle(x, y, radius=0.8), fill="accent")


def pole_symbol(page: Page, x: float, y: float) -> None:
    """A four-pointed star."""
    page.paint(shapes.star(x, y, radius=4, points=4, inner=0.25), fill="ink")


def shade_site(page: Page, outline: Shape) -> None:
    """The dots at which something happens."""
    if page.theme.tints("land"):
        page.paint(outline, fill="site", opacity=SITE_OPACITY)
    page.paint(outline, stroke="site", width=0.9, dash=(0, 1.8), round_ends=True)


def site_symbol(page: Page, x: float, y: float) -> None:
    shade_site(page, shapes.rect(Rect.around(x, y, width=10, height=7)))
