"""Towns on a map: as many as there is room for, with the largest in the boldest type."""

from collections.abc import Sequence
from typing import NamedTuple

from foxhunt.draw.sizes import Rect
from foxhunt.maps.chart.lettering import Spot, Style, mark_and_name
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme

TOWN_GAP = 4.2  # in label sizes, between town symbols
PAPER_PER_TOWN = 115  # in squares of the label size
MOST_TOWNS = 600
SYMBOL_ROOM = 4.6
SYMBOL_EDGE = 1  # added to its side: its outline, and a little clear paper
NAME_GAP = 2.7


class Rank(NamedTuple):
    """How towns of one size are shown. Symbols are square, so that none is taken for one of the round dots."""

    style: Style
    side: float
    core: float = 0.0  # the side of a solid square in the middle

    @property
    def room(self) -> float:
        return self.side + SYMBOL_EDGE

    def symbol(self, page: Page, x: float, y: float) -> None:
        page.box(Rect.around(x, y, self.side, self.side), fill="town_fill", stroke="ink", width=0.5)
        if self.core:
            page.box(Rect.around(x, y, self.core, self.core), fill="ink")


CITY = Rank(Style("display", "ink", larger=1.5), side=4.2, core=1.6)
TOWN = Rank(Style("narrow", "ink", larger=1), side=3.2)
VILLAGE = Rank(Style("narrow", "town", larger=0.2), side=2.6)
CITIES = 6  # how many of a map's first names are set as cities
TOWNS = 20  # and how many after those as towns


def towns_wanted(theme: Theme, frame: Rect) -> int:
    """How many towns a map of this size can name without looking crowded."""
    return int(min(MOST_TOWNS, frame.width * frame.height / theme.label**2 / PAPER_PER_TOWN))


def name_towns(page: Page, labels: Labels, towns: Sequence[Spot], wanted: int, named: list[Spot]) -> None:
    """Name up to `wanted` of these towns, which come largest first, and add them to `named`."""
    size = page.theme.label
    apart_across = 2 * size * TOWN_GAP
    apart_down = 1.3 * size * TOWN_GAP
    crowded = Labels(labels.frame.inset(-size * TOWN_GAP))  # the ground too near a named town for another
    for town in named:
        crowded.take(Rect.around(town.x, town.y, apart_across, apart_down))

    enough = len(named) + wanted
    for town in towns:
        if len(named) >= enough:
            return
        if not crowded.is_free(town.square(SYMBOL_ROOM)):
            continue
        rank = _rank_after(len(named))
        if mark_and_name(page, labels, town, rank.symbol, rank.room, rank.style, NAME_GAP):
            crowded.take(Rect.around(town.x, town.y, apart_across - 4, apart_down))
            named.append(town)


def _rank_after(already_named: int) -> Rank:
    if already_named < CITIES:
        return CITY
    if already_named < CITIES + TOWNS:
        return TOWN
    return VILLAGE
