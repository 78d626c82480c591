"""What an encounter gives a virtual tabletop: pictures that end at the edges of their grid."""

from typing import NamedTuple

from foxhunt.typeset.page import Page


class Tabletop(NamedTuple):
    """Each page is drawn to one scale. The first two hold nothing that the players may not see."""

    map: Page
    gridless: Page
    keys: dict[str, Page]  # by the name of its file
    pixels_per_point: float
    grid: dict[str, str | int | float]  # what grid.json holds
