"""A band overlay for the one-page map, to print on tracing paper."""

import math
from collections.abc import Mapping

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.players.reaches import Reach, reaches
from foxhunt.encounters.triangulate.players.words import span
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.geometry.grids import Grid
from foxhunt.maps.battle.view import GridView, grid_lines, outline
from foxhunt.maps.labels import Labels
from foxhunt.rules import sizes
from foxhunt.typeset import flow
from foxhunt.typeset.furniture import size_check
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery, noted

# In points.
SIZE_CHECK_FROM_RIGHT = 24
SIZE_CHECK_FROM_FOOT = 6
SIZE_CHECK_HEIGHT = 15
GRID_WEIGHT = 0.25
BAND_WEIGHT = 1.8
ERASER_WEIGHT = 2.4
LARGEST_TYPE = 11
LABEL_EXTRA_WIDTH = 6
LABEL_EXTRA_HEIGHT = 4

# In spaces.
SAMPLE_GRID = 100  # across and down: large enough that its ragged edge hardly affects the pitch
STAGGER = 0.5
SMALLEST_GRID = 2
ROOM_BEHIND_ORIGIN = 5
ROOM_FOR_LAST_BAND = 3
LABEL_DEPTH = 2  # into its band
STAR_RADIUS = 0.4

# In type sizes.
SPACE_WIDTH = 3
SMALLEST_NUMBERED_SPACE = 1.6
NUMBER_WIDTH = 1.2


def measured_sheet(stationery: Stationery, name: str, landscape: bool = False) -> Page:
    """A page with a ruler at its foot, for checking that it was printed at true size."""
    page = stationery.true_size_page(name, landscape)
    size_check(page, right=page.body.right - SIZE_CHECK_FROM_RIGHT, y=page.body.bottom - SIZE_CHECK_FROM_FOOT)
    page.body = page.body._replace(bottom=page.body.bottom - SIZE_CHECK_HEIGHT)
    return page


def overlay(briefing: Briefing, mech_size: float, scale: float, landscape: bool, stationery: Stationery) -> Page:
    """A page of empty grid, with the bands outlined around a mech of this size and each space's distance from it."""
    theme = stationery.theme
    name = theme.plain("reach_overlay" if briefing.markers else "band_overlay")
    if mech_size > 1:
        name = theme.plain("overlay_for_size", name=name, size=sizes.written(mech_size))
    page = measured_sheet(stationery, name, landscape)
    noted(page, flow.para(theme.rich("large_overlay_note" if mech_size > 1 else "band_overlay_note")))
    grid = _grid_filling(page.body, briefing.grid.kind, scale)
    view = GridView.fitting(grid, grid.spaces, page.body, most=scale)
    marked = reaches(briefing, theme)
    longest = marked[-1].band.nearest
    if mech_size > 1:
        longest = min(longest, max(briefing.sensors(member) for member in briefing.party if member.size == mech_size))
    mech = sizes.covered(grid, _origin(grid, longest), sizes.stances(grid, mech_size)[0])
    distances = grid.walk(mech)
    size = max(theme.label, min(scale / SPACE_WIDTH, LARGEST_TYPE))

    _draw_bands(page, view, distances, marked, scale)
    labels = _label_bands(page, view, distances, marked, size)
    if scale > SMALLEST_NUMBERED_SPACE * size:
        _number_spaces(page, view, distances, labels, size)
    for space in mech:
        page.paint(shapes.star(*view.centre(space), scale * STAR_RADIUS, points=4, inner=0.15), "ink")
    return page


def _grid_filling(room: Rect, kind: str, scale: float) -> Grid:
    """The largest grid of this kind that fits the room, at `scale` points to the space."""
    sample_width, sample_height = Grid(kind, SAMPLE_GRID, SAMPLE_GRID).size

    def count(length: float, pitch: float) -> int:
        return max(SMALLEST_GRID, int(length / scale / pitch - STAGGER))

    columns = count(room.width, pitch=sample_width / SAMPLE_GRID)
    rows = count(room.height, pitch=sample_height / SAMPLE_GRID)
    return Grid(kind, columns, rows)


def _origin(grid: Grid, longest: int) -> int:
    """The space to measure from: the middle one, or nearer the bottom left corner if `longest` would not fit."""

    def from_corner(count: int) -> int:
        least = min(ROOM_BEHIND_ORIGIN, count // 4)
        shows_every_band = count - longest - ROOM_FOR_LAST_BAND
        return min(count // 2, max(least, shows_every_band))

    column = from_corner(grid.columns)
    row = grid.rows - 1 - from_corner(grid.rows)
    return row * grid.columns + column


def _draw_bands(page: Page, view: GridView, distances: Mapping[int, int], marked: list[Reach], scale: float) -> None:
    grid = view.grid
    farthest_shown = max(distances.values())
    ends = [reach.band.farthest for reach in marked if reach.band.farthest < farthest_shown]
    edges = shapes.joined(outline(grid, [space for space, gap in distances.items() if gap <= end]) for end in ends)
    sheet_edge = outline(grid, grid.spaces)
    with view.units(page):
        page.paint(grid_lines(grid, grid.spaces), stroke="rule", width=GRID_WEIGHT / scale)
        page.paint(edges, stroke="ink", width=BAND_WEIGHT / scale)
        # A band that runs off the sheet is left open.
        page.paint(sheet_edge, stroke="paper", width=ERASER_WEIGHT / scale)
        page.paint(sheet_edge, stroke="rule", width=GRID_WEIGHT / scale)


def _label_bands(page: Page, view: GridView, distances: Mapping[int, int], marked: list[Reach], size: float) -> Labels:
    """Name each band, as near the top right corner as there is room. Returns the places taken."""
    frame = view.frame
    labels = Labels(frame)
    for reach in marked:
        band = reach.band
        middle = (band.nearest + band.farthest + 1) // 2
        distance = min(band.nearest + LABEL_DEPTH, middle)
        spots = [view.centre(space) for space in view.spaces if distances[space] == distance]
        spots.sort(key=lambda spot: math.dist(spot, (frame.right, frame.top)))
        words = f"{reach.words} · {span(band)}" if band.name else reach.words
        width = page.theme.width(words, "display", size) + LABEL_EXTRA_WIDTH
        box = labels.first_free(Rect.around(*spot, width, size + LABEL_EXTRA_HEIGHT) for spot in spots)
        if box:
            page.box(box, "ink")
            page.text(*box.centre, words, size, "display", "paper", "centre")
    return labels


def _number_spaces(page: Page, view: GridView, distances: Mapping[int, int], labels: Labels, size: float) -> None:
    for space, distance in distances.items():
        x, y = view.centre(space)
        if distance and labels.is_unlettered(Rect.around(x, y, size * NUMBER_WIDTH, size)):
            page.text(x, y, str(distance), size, "narrow", "muted", "centre")
