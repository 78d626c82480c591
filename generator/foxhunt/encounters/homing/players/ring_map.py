"""The chart with true range rings around the start and each station."""

import math

import numpy as np

from foxhunt.encounters.homing.players.chart import RING_CORNERS, Chart, chart_for
from foxhunt.encounters.homing.players.chart_notes import Entry, draw_notes
from foxhunt.encounters.homing.players.words import distance
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.encounters.homing.public.lattice import Lattice, Place
from foxhunt.geometry.arrays import Floats, Ints
from foxhunt.maps.bands import band_colour, band_dash
from foxhunt.maps.chart.lettering import Style, name_line
from foxhunt.maps.chart.pen import Pen
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

MOST_RINGS = 60
RING_WIDTH = 0.8
SWATCH_WIDTH = 1


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    theme = stationery.theme
    chart = chart_for(briefing, stationery)
    page = chart.sheet(stationery, theme.plain("ring_map"))
    labels = chart.names.labels.copy()
    marks = Page(theme)
    tags = Page(theme)
    entries: list[Entry] = []
    for number, centre in enumerate(briefing.start_and_stations or [_middle_dot(briefing.lattice)]):
        pen = Pen(band_colour(number), RING_WIDTH, band_dash(number))
        _draw_rings(marks, tags, labels, chart, centre.position, pen)
        entries.append((pen._replace(width=SWATCH_WIDTH).swatch, centre.name))
    chart.draw_for_players(page, labels, marks, tags)
    step = distance(briefing, theme, briefing.ring_step_km)
    draw_notes(page, chart, entries, theme.plain("ring_map_note", step=step))
    return [page]


def _middle_dot(lattice: Lattice) -> Place:
    grid = lattice.grid
    return lattice.place(grid.rows // 2 * grid.columns + grid.columns // 2)


def _draw_rings(marks: Page, tags: Page, labels: Labels, chart: Chart, centre: Floats, pen: Pen) -> None:
    """Draw rings around one centre on `marks`, as far out as there are dots, and their distances on `tags`."""
    briefing = chart.briefing
    lattice = briefing.lattice
    corners = lattice.positions[[0, lattice.grid.columns - 1, -lattice.grid.columns, -1]]
    reach_km = lattice.surface.distances(centre, corners).max()
    ring_count = min(MOST_RINGS, int(reach_km / briefing.ring_step_km))

    # Labels line up towards the middle of the map, and stray from that line only as far as they must.
    label_order = _bearings_outward_from(_bearing_to_middle(chart, centre))
    style = Style("display", pen.colour, larger=0.5)
    for count in range(1, ring_count + 1):
        km = briefing.ring_step_km * count
        ring = chart.ring(centre, km)
        pen.draw(marks, chart.view.shape([ring], closed=True))
        label_spots = chart.view.to_page(ring)[label_order]
        name_line(tags, labels, label_spots, distance(briefing, chart.theme, km), style, boxed=True)


def _bearing_to_middle(chart: Chart, position: Floats) -> int:
    """In whole degrees clockwise from the top of the page."""
    x, y = chart.point_of(position)
    middle_x, middle_y = chart.view.frame.centre
    down = middle_y - y
    return round(math.degrees(math.atan2(middle_x - x, -down)))


def _bearings_outward_from(bearing: int) -> Ints:
    """Whole bearings, nearest first: this one, then one degree to either side, then two, and so on."""
    turns = [0]
    for degrees in range(1, RING_CORNERS // 2):
        turns += [degrees, -degrees]
    return np.asarray((bearing + np.array(turns)) % RING_CORNERS)
