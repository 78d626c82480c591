"""The ground of a geographic map: land, water, roads, borders and the zone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from foxhunt.draw import shapes
from foxhunt.draw.backdrop import Backdrop
from foxhunt.draw.shapes import NOTHING, Shape
from foxhunt.geometry.globe import Box
from foxhunt.geometry.runs import Runs
from foxhunt.maps.chart.pen import Pen
from foxhunt.maps.chart.relief import ShownRelief
from foxhunt.maps.chart.view import View
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme
from foxhunt.worlds.world import AREA_LAYERS, Layers

RANKED_LAYERS = ("roads", "rivers")  # each is drawn as a major and a minor layer
LAST_MAJOR_RANK = 4
PALE_WEIGHT = 0.6  # of a line's usual width

# Detail, from the bottom up. A theme with a white sea has no colour to tell lines apart, so it uses dashes.
COLOURED_DETAIL = {
    "minor_rivers": Pen("river", 0.35, round_ends=True),
    "rivers": Pen("river", 0.6, round_ends=True),
    "minor_roads": Pen("road", 0.3),
    "roads": Pen("road", 0.65),
}
INKED_DETAIL = {
    "minor_rivers": Pen("river", 0.2, round_ends=True),
    "rivers": Pen("river", 0.35, round_ends=True),
    "minor_roads": Pen("road", 0.3, dash=(1.5, 1)),
    "roads": Pen("road", 0.5, dash=(2.5, 1)),
}
LAKE_SHORE = Pen("coast", 0.9)  # only its outer half is drawn
OUTLINES = {
    "provinces": Pen("border", 0.5, dash=(3, 1.2, 0.8, 1.2)),
    "countries": Pen("border", 1.0, dash=(5, 1.5, 1.2, 1.5)),
}

COAST = Pen("coast", 0.5)
COAST_AS_ZONE_EDGE = Pen("coast", 0.75)
SHALLOWS = Pen("shallows", 5, round_ends=True)
# A wide line, and a slightly narrower one that rubs out its middle, leave a hairline off the shore.
WATER_LINE = (Pen("coast", 4.4, round_ends=True), Pen("sea", 4, round_ends=True))

INKED_DEPTH_LINE = Pen("coast", 0.3, dash=(0, 1.6), round_ends=True)
MOUNTAINS = Pen("peaks", 0.3)
OUTSIDE_VEIL = 0.66  # the opacity of the tint outside the zone
URBAN_OPACITY = 0.75

ZONE_GLOW = Pen("zone_glow", 7)
ZONE_EDGE = Pen("zone_edge", 0.7)
ZONE_EDGE_WITHOUT_GLOW = Pen("zone_edge", 1.3)
OUTSIDE_HATCH = Pen("ink", 0.12)
OUTSIDE_HATCH_GAP = 8


def is_inked(theme: Theme) -> bool:
    """Whether a theme leaves the sea white, so that its maps rely on line work in place of tints."""
    return not theme.tints("sea")


def zone_edge_pen(theme: Theme) -> Pen:
    return ZONE_EDGE if theme.tints("zone_glow") else ZONE_EDGE_WITHOUT_GLOW


@dataclass
class BaseMap:
    """The ground under everything else. Its outlines are worked out once, for all the pages that show it.

    A `pale` map has less detail and finer lines, so that small numbers can be read over it.
    """

    view: View
    layers: Layers
    zone: Runs
    zone_is_land: bool  # then the coast is its edge, and needs no other line
    waters: Runs | None  # sea that a zone of land also takes in
    picture: tuple[Backdrop, Box] | None
    find_relief: Callable[[], ShownRelief | None]  # a pale map never asks for it

    @cached_property
    def relief(self) -> ShownRelief | None:
        return self.find_relief()

    @cached_property
    def _shapes(self) -> dict[str, Shape]:
        found = {
            "zone": self.view.shape(self.zone, closed=True),
            "waters": self.view.shape(self.waters or [], closed=True),
        }
        for name, runs in self.layers.shapes.items():
            if name in RANKED_LAYERS:
                # Where all are of low rank, the best of them count as major.
                best_rank = min(runs.tags.tolist(), default=0)
                major = runs.tags <= max(best_rank, LAST_MAJOR_RANK)
                found[name] = self.view.shape(runs.only(major))
                found[f"minor_{name}"] = self.view.shape(runs.only(~major))
            else:
                found[name] = self.view.shape(runs, closed=name in AREA_LAYERS)
        return found

    def _shape(self, layer: str) -> Shape:
        return self._shapes.get(layer, NOTHING)

    def _all_but(self, layer: str) -> Shape:
        return shapes.rect(self.view.frame) + self._shape(layer)

    def has(self, layer: str) -> bool:
        """Whether anything of a layer shows on this map."""
        runs = self.layers.shapes.get(layer)
        return runs is not None and bool(self.view.shows(runs.points).any())

    def areas(self, page: Page, pale: bool) -> None:
        """Fill in sea, land and lakes, or lay down the GM's picture."""
        if self.picture:
            backdrop, extent = self.picture
            page.picture(backdrop.pale if pale else backdrop.for_pencil, self.view.box(extent))
            return
        self._sea(page, pale)
        self._shallows(page, pale)
        with page.clipped(self._shape("land")):
            self._land(page, pale)
            with page.clipped(self._all_but("zone")):
                self._land_outside_zone(page, pale)
        page.paint(self._shape("lakes"), fill="shallows")

    def _sea(self, page: Page, pale: bool) -> None:
        """Where the zone takes in some of the sea, only that part shows its depths."""
        sea_in_zone = self._shape("waters" if self.zone_is_land else "zone")
        page.box(self.view.frame, fill="sea")
        if sea_in_zone:
            page.paint(shapes.rect(self.view.frame), fill="outside_sea", opacity=OUTSIDE_VEIL if pale else 1)
        if page.theme.tints("zone_glow"):
            ZONE_GLOW.draw(page, sea_in_zone)
        page.paint(sea_in_zone, fill="sea")
        if pale or is_inked(page.theme) or not self.relief:
            return
        with page.clipped(sea_in_zone or shapes.rect(self.view.frame)):
            for deep, colour in zip(self.relief.deeps, self.relief.sea_colours, strict=True):
                page.paint(deep, fill=colour)

    def _shallows(self, page: Page, pale: bool) -> None:
        """Draw wide lines along the coast. The land will cover their inner half."""
        if not is_inked(page.theme):
            if pale or not (self.relief and self.relief.depths):
                SHALLOWS.draw(page, self._shape("coast"))
        elif not pale:
            for pen in WATER_LINE:
                pen.draw(page, self._shape("coast"))

    def _land(self, page: Page, pale: bool) -> None:
        page.box(self.view.frame, fill="land")
        if pale:
            return
        if self.relief and self.relief.tint_strength and not is_inked(page.theme):
            page.picture(self.relief.land, self.view.frame)
        if page.theme.tints("urban"):
            page.paint(self._shape("urban"), fill="urban", opacity=URBAN_OPACITY)

    def _land_outside_zone(self, page: Page, pale: bool) -> None:
        if page.theme.tints("outside"):
            page.paint(shapes.rect(self.view.frame), fill="outside", opacity=OUTSIDE_VEIL)
        if page.theme.tints("zone_glow"):
            if not pale:
                page.paint(self._shape("urban"), fill="outside_urban")
            ZONE_GLOW.draw(page, self._shape("zone"))

    def lines(self, page: Page, pale: bool) -> None:
        """Draw rivers, roads, borders, the zone's edge and the coast."""
        if not pale:
            self._hatch_outside_zone(page)
            if self.relief and is_inked(page.theme):
                self._line_work(page, self.relief)
            detail = INKED_DETAIL if is_inked(page.theme) else COLOURED_DETAIL
            for layer, pen in detail.items():
                pen.draw(page, self._shape(layer))
        weight = PALE_WEIGHT if pale else 1.0
        with page.clipped(self._all_but("lakes")):  # so that a lake which spans two of the atlas's tiles has no seam
            LAKE_SHORE.draw(page, self._shape("lakes"), weight)
        for layer, pen in OUTLINES.items():
            pen.draw(page, self._shape(layer), weight)
        self._zone_edge(page, weight)
        coast = COAST_AS_ZONE_EDGE if self.zone_is_land else COAST
        coast.draw(page, self._shape("coast"), weight)

    def _line_work(self, page: Page, relief: ShownRelief) -> None:
        """Mountains and depths, in a theme that has no tints for them."""
        with page.clipped(self._shape("land")), page.clipped(self._shape("zone")):
            MOUNTAINS.draw(page, relief.mountains)
        with page.clipped(self._all_but("land")):
            INKED_DEPTH_LINE.draw(page, shapes.joined(relief.deeps))

    def _hatch_outside_zone(self, page: Page) -> None:
        """Hatch the land outside the zone, in a theme that has no tint for it."""
        if page.theme.tints("outside") or self.picture:
            return
        with page.clipped(self._shape("land")), page.clipped(self._all_but("zone")):
            OUTSIDE_HATCH.draw(page, shapes.hatching(self.view.frame, degrees=45, gap=OUTSIDE_HATCH_GAP))

    def _zone_edge(self, page: Page, weight: float) -> None:
        pen = zone_edge_pen(page.theme)
        if self.waters:
            with page.clipped(self._all_but("land")):
                pen.draw(page, self._shape("waters"), weight)
        if self.zone_is_land and page.theme.tints("land"):
            with page.clipped(self._shape("land")):
                pen.draw(page, self._shape("zone"), weight)
        else:
            pen.draw(page, self._shape("zone"), weight)
