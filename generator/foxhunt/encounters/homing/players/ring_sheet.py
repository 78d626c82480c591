"""Fine rings at the chart's scale, to print on tracing paper and slide over the map."""

import math

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.sizes import MM
from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.players.tool_sheet import tool_sheet
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.geometry.round_numbers import round_up
from foxhunt.geometry.units import plain
from foxhunt.maps.chart.lettering import Style, name_line
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

LEAST_RING_GAP = 4 * MM
MOST_RINGS_DOWN = 90  # in the height of the sheet
ROUND_STEPS = ("1", "2.5", "5")
# The centre is low and to the left, so that the rings reach across most of the map.
CENTRE_FROM_LEFT = 0.3
CENTRE_FROM_BOTTOM = 0.27
CROSS_ARM = 8
LABEL_TURNS = (0, 2.1, -2.1)  # in radians from the far corner: three lines of labels
LABEL_STYLE = Style("display", "ink", larger=1.5)


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    chart = chart_for(briefing, stationery)
    page = tool_sheet(chart, stationery, "ring_sheet")
    frame = page.body
    x = frame.left + frame.width * CENTRE_FROM_LEFT
    y = frame.bottom - frame.height * CENTRE_FROM_BOTTOM

    unit = chart.points_per_unit
    least_gap = max(LEAST_RING_GAP, frame.height / MOST_RINGS_DOWN)
    step = float(round_up(least_gap / unit, ROUND_STEPS))
    ring_count = int(math.hypot(frame.right - x, frame.top - y) / (step * unit))

    labels = Labels(frame.inset(1))
    tags = Page(chart.theme)
    to_far_corner = math.atan2(frame.top - y, frame.right - x)
    for count in range(2, ring_count + 1, 2):
        radius = count * step * unit
        for turn in LABEL_TURNS:
            angle = to_far_corner + turn
            spot = (x + radius * math.cos(angle), y + radius * math.sin(angle))
            name_line(tags, labels, np.array([spot]), plain(count * step), LABEL_STYLE)

    with page.clipped(labels.mask()):
        for count in range(1, ring_count + 1):
            page.paint(shapes.circle(x, y, count * step * unit), stroke="ink", width=_ring_width(count))
    _draw_cross(page, x, y)
    page.box(frame, stroke="ink", width=0.5)
    page.lay(tags)
    return [page]


def _ring_width(count: int) -> float:
    """Every second ring is heavier, and every fourth heavier still."""
    if count % 4 == 0:
        return 1.1
    if count % 2 == 0:
        return 0.5
    return 0.25


def _draw_cross(page: Page, x: float, y: float) -> None:
    level = shapes.segment(x - CROSS_ARM, y, x + CROSS_ARM, y)
    upright = shapes.segment(x, y - CROSS_ARM, x, y + CROSS_ARM)
    page.paint(level + upright, stroke="ink", width=0.5)
