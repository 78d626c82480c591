"""The hunt's map on a page. The players' chart and the GM's key share its scale, its ground and its margins."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.players import words
from foxhunt.encounters.homing.players.place_names import PlaceNames, letter_places, spots_of
from foxhunt.encounters.homing.players.symbols import shade_site
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.grids import column_name
from foxhunt.maps import margins
from foxhunt.maps.chart.base_map import BaseMap, is_inked
from foxhunt.maps.chart.lettering import Spot
from foxhunt.maps.chart.pen import Pen
from foxhunt.maps.chart.relief import ShownRelief
from foxhunt.maps.chart.view import View
from foxhunt.maps.dots import Dots
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme
from foxhunt.worlds.world import Town

RING_CORNERS = 360  # one to a degree, clockwise from north
FRAME_WIDTH = 0.9

DOT_RADIUS = 0.85
LARGEST_DOT_RADIUS = 2.5
MOST_RADII_APART = 24  # dots that are further apart than this are drawn larger
LEAST_RADII_APART = 18  # and those that are closer, smaller
DOT_HALO = 1.4  # added to a dot's width, over a picture
BACKING_OPACITY = 0.85
NAMED_DOT_SIZE = 1.6
LEAST_BETWEEN_NAMES = 40
FINEST_RELIEF = 0.9  # in points

GUIDE_EVERY = 5
GUIDE = Pen("guide", 0.3)
INKED_GUIDE = Pen("guide", 0.12)

# The room under the map: a row for the scale, and then lines of legend and words.
SCALE_ROW_HEIGHT = 24
NOTES_LEADING = 1.3
NOTES_LENGTH = 125  # in type sizes, if set on one line
LEAST_NOTE_LINES = 2

GridLines = list[tuple[int, float]]  # the number of each column or row, and where it is on the page


@dataclass
class Chart:
    """Some or all of the lattice, placed on a page at a true scale."""

    briefing: Briefing
    theme: Theme
    view: View
    landscape: bool
    dots: Sequence[int]  # a rectangle of the lattice, in reading order

    def point_of(self, position: Floats) -> tuple[float, float]:
        """Where a position in the world is on the page."""
        x, y = self.view.to_page(self.briefing.world.surface.to_plane(position))[0].tolist()
        return x, y

    def position_of(self, spot: Spot) -> Floats:
        """Where a spot on the page is in the world."""
        return np.asarray(self.briefing.world.surface.from_plane(self.view.to_plane(np.array([spot.x, spot.y])))[0])

    def spots(self, towns: Sequence[Town]) -> list[Spot]:
        """Where towns are on the page."""
        return spots_of(self.briefing, self.view, towns)

    def ring(self, centre: Floats, km: float | Fraction) -> Floats:
        """The true circle around a position, as points on the plane."""
        return self.briefing.world.surface.ring(centre, float(km), RING_CORNERS)

    @property
    def points_per_unit(self) -> float:
        """The length on the page of one of the scenario's units."""
        return float(self.briefing.unit.km) * self.view.points_per_km

    @property
    def pitch(self) -> float:
        """The distance between dots on the page."""
        return self.briefing.lattice.spacing_km * self.view.points_per_km

    @property
    def dot_radius(self) -> float:
        wanted = max(DOT_RADIUS, self.pitch / MOST_RADII_APART)
        return min(wanted, self.pitch / LEAST_RADII_APART, LARGEST_DOT_RADIUS)

    @cached_property
    def dot_spots(self) -> list[list[float]]:
        """Where each of `dots` is on the page."""
        return list(self.view.to_page(self.briefing.lattice.points[self.dots]).tolist())

    def dots_reaching(self, across: float, down: float) -> Dots:
        """The dots, as things of this size for labels to keep off."""
        (left, top), (right, bottom) = self.dot_spots[0], self.dot_spots[-1]
        return Dots(Rect(left, top, right, bottom), self.pitch, across, down)

    def outline_of(self, dots: Collection[int]) -> Shape:
        """The edge of the squares around some of the lattice's dots."""
        lattice = self.briefing.lattice
        west, _, _, north = lattice.extent()
        scale = (lattice.spacing_km, -lattice.spacing_km)
        loops = [self.view.to_page(np.array(loop) * scale + (west, north)) for loop in lattice.grid.outlines(dots)]
        return shapes.joined(shapes.polygon(loop.tolist()) for loop in loops)

    @cached_property
    def named_dots(self) -> list[Spot]:
        """The dots where guides cross. No other is more than two steps from one."""
        grid = self.briefing.lattice.grid
        columns, rows = self._grid_lines
        every = GUIDE_EVERY * math.ceil(LEAST_BETWEEN_NAMES / (GUIDE_EVERY * self.pitch))
        return [
            Spot(grid.names[row * grid.columns + column], x, y)
            for row, y in rows
            for column, x in columns
            if (row + 1) % every == 0 and (column + 1) % every == 0
        ]

    @cached_property
    def base(self) -> BaseMap:
        briefing = self.briefing
        return BaseMap(
            view=self.view,
            layers=briefing.world.layers(self.view.window, km_per_point=1 / self.view.points_per_km),
            zone=briefing.zone_outline,
            zone_is_land=briefing.zone_is_land,
            waters=briefing.zone_waters,
            picture=briefing.picture,
            find_relief=self._relief,
        )

    def _relief(self) -> ShownRelief | None:
        relief = self.briefing.world.relief(self.view.window, finest_km=FINEST_RELIEF / self.view.points_per_km)
        sea_is_searched = not self.briefing.zone_is_land or self.briefing.zone_waters is not None
        return ShownRelief(relief, self.view, self.dots_reaching(0, 0), self.theme, sea_is_searched) if relief else None

    @cached_property
    def names(self) -> PlaceNames:
        """The players' lettering, which keeps off the dots."""
        labels = Labels(self.view.frame.inset(1), self.dots_reaching(self.dot_radius, self.dot_radius))
        return letter_places(self.briefing, self.theme, self.view, labels, self.named_dots, self.base.layers.names)

    def sheet(self, stationery: Stationery, name: str, cover: bool = False) -> Page:
        """An empty headed page, the right way up for this chart."""
        credit = words.credit(self.briefing, self.theme)
        return stationery.true_size_page(name, landscape=self.landscape, credit=credit, cover=cover)

    def draw(self, page: Page, labels: Labels, marks: Page, pale: bool = False, clear: Shape = shapes.NOTHING) -> None:
        """Draw the ground, with `marks` over it. Lines stop short of every label, and of the shapes in `clear`."""
        frame = self.view.frame
        with page.clipped(shapes.rect(frame)):
            self.base.areas(page, pale)
            with page.clipped(labels.mask() + clear):
                if not (pale and is_inked(self.theme)):
                    self._draw_guides(page)
                self.base.lines(page, pale)
                page.add(marks.art)
        page.texts += marks.texts
        page.box(frame, stroke="ink", width=FRAME_WIDTH)
        columns, rows = self._grid_lines
        column_names = [(x, column_name(column)) for column, x in columns]
        row_names = [(y, str(row + 1)) for row, y in rows]
        margins.coordinates(page, frame, column_names, row_names)

    def draw_for_players(self, page: Page, labels: Labels, marks: Page, tags: Page) -> None:
        """Draw the ground and `marks`, then the names of places and `tags`, and over them all the dots."""
        under = Page(self.theme)
        for site in self.briefing.extras.sites:
            shade_site(under, self.outline_of(site.dots))
        under.lay(marks)
        self.draw(page, labels, under)
        width = 2 * self.dot_radius
        if self.briefing.picture:  # it may be busy anywhere, so dots and names get a white backing
            page.paint(self._dot_shape, stroke="paper", width=width + DOT_HALO, round_ends=True)
            page.paint(shapes.joined(map(shapes.rect, labels.boxes)), fill="paper", opacity=BACKING_OPACITY)
        page.lay(self.names.sheet)
        page.lay(tags)
        page.paint(self._dot_shape, stroke="dot", width=width, round_ends=True)
        named = shapes.dots((x, y) for _, x, y in self.named_dots)
        page.paint(named, stroke="dot_name", width=width * NAMED_DOT_SIZE, round_ends=True)

    @cached_property
    def _dot_shape(self) -> Shape:
        return shapes.dots(self.dot_spots)

    @cached_property
    def _grid_lines(self) -> tuple[GridLines, GridLines]:
        """The columns and the rows."""
        grid = self.briefing.lattice.grid
        left, top = grid.cell(self.dots[0])
        right, bottom = grid.cell(self.dots[-1])
        x, y = self.dot_spots[0]
        columns = [(column, x + (column - left) * self.pitch) for column in range(left, right + 1)]
        rows = [(row, y + (row - top) * self.pitch) for row in range(top, bottom + 1)]
        return columns, rows

    def _draw_guides(self, page: Page) -> None:
        """Rule every few columns and rows, to lead the eye from a dot to its name on the edge."""
        frame = self.view.frame
        columns, rows = self._grid_lines
        lines = [shapes.segment(x, frame.top, x, frame.bottom) for column, x in columns if _has_guide(column)]
        lines += [shapes.segment(frame.left, y, frame.right, y) for row, y in rows if _has_guide(row)]
        pen = INKED_GUIDE if is_inked(self.theme) else GUIDE
        pen.draw(page, shapes.joined(lines))


def _has_guide(index: int) -> bool:
    return (index + 1) % GUIDE_EVERY == 0


def map_room(page: Page) -> Rect:
    """The part of a sheet's body that is left for the map inside its coordinates and above its notes."""
    theme, body = page.theme, page.body
    note_lines = max(LEAST_NOTE_LINES, math.ceil(theme.table * NOTES_LENGTH / body.width))
    notes_height = SCALE_ROW_HEIGHT + theme.table * NOTES_LEADING * note_lines
    above_notes = body._replace(top=body.top - 2, bottom=body.bottom - notes_height)
    return above_notes.inset(margins.edge_width(theme))


def chart_on(page: Page, briefing: Briefing, landscape: bool) -> Chart:
    """The whole lattice, fitted to a page."""
    view = View.fitting(briefing.lattice.extent(), map_room(page))
    return Chart(briefing, page.theme, view, landscape, briefing.lattice.grid.spaces)


@lru_cache(2)
def chart_for(briefing: Briefing, stationery: Stationery) -> Chart:
    """The whole lattice on one sheet, whichever way up gives the larger scale."""
    upright = chart_on(stationery.true_size_page(""), briefing, landscape=False)
    sideways = chart_on(stationery.true_size_page("", landscape=True), briefing, landscape=True)
    return sideways if sideways.view.ratio < upright.view.ratio else upright
