"""A disc at the chart's scale that shows which dots a move can reach."""

import math
from fractions import Fraction
from functools import partial

import numpy as np

from foxhunt import limits
from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.players.chart import Chart
from foxhunt.encounters.homing.players.tool_sheet import tool_sheet
from foxhunt.encounters.homing.players.words import distance
from foxhunt.maps.chart.lettering import Style, name_line
from foxhunt.maps.labels import Labels
from foxhunt.typeset import flow
from foxhunt.typeset.cards import CUT_DASH
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery, noted

PADDING = 4
MOST_SETS = 3
CROSS_ARM = 5
CORNER = 20  # from the edges to the cross, where only a quarter of the disc fits
LABEL_STYLE = Style("display", "ink", larger=1.5)
LABEL_INSET = 21  # inside its ring, and between two lines of dots at the usual scale
LABEL_BEARINGS = (0, 180, 45, 30, 60, 15, 75)  # best first


def _rings(chart: Chart) -> dict[str, Fraction]:
    """Each kind of move that the hunt has, shortest first."""
    briefing = chart.briefing
    rings = {"ring_short": briefing.short_move_km} if briefing.extras.has_events else {}
    rings["ring_move"] = briefing.move_km
    if briefing.extras.has_long_moves:
        rings["ring_long"] = briefing.long_move_km
    return rings


def _diameters(chart: Chart) -> dict[str, float]:
    """The room that each kind of move's disc takes."""
    return {key: 2 * float(km) * chart.view.points_per_km + 2 * PADDING for key, km in _rings(chart).items()}


def width(chart: Chart) -> float:
    return sum(_diameters(chart).values())


def block(chart: Chart) -> flow.Block:
    """A heading and instructions, over a disc for each kind of move, or several sets if they fit."""
    theme = chart.theme
    note = theme.rich("move_template_note", ratio=f"{chart.view.ratio:,}")
    return flow.stack(
        flow.heading(theme.plain("move_template")),
        flow.para(f"{note} {_find_note(chart)}"),
        flow.figure(max(_diameters(chart).values()), partial(_draw_discs, chart)),
    )


def own_page(chart: Chart, stationery: Stationery) -> Page:
    """The discs side by side if they fit, or else one inside another, or else as much of a quarter as fits."""
    page = noted(tool_sheet(chart, stationery, "move_template"), flow.para(_find_note(chart)))
    body = page.body
    whole = max(_diameters(chart).values()) <= min(body.width, body.height)
    if whole and width(chart) <= body.width:
        _draw_discs(chart, page, body)
        return page
    x, y = body.centre if whole else (body.left + CORNER, body.bottom - CORNER)
    _draw_disc(page, chart, body, x, y, _rings(chart))
    return page


def _find_note(chart: Chart) -> str:
    return chart.theme.rich("ring_find", distance=distance(chart.briefing, chart.theme, chart.briefing.find_radius_km))


def _draw_discs(chart: Chart, page: Page, box: Rect) -> None:
    sets = max(1, min(MOST_SETS, int(box.width / width(chart))))
    stretch = box.width / (sets * width(chart))
    left, (_, y) = box.left, box.centre
    for key, diameter in list(_diameters(chart).items()) * sets:
        _draw_disc(page, chart, box, left + diameter * stretch / 2, y, {key: _rings(chart)[key]})
        left += diameter * stretch


def _draw_disc(page: Page, chart: Chart, frame: Rect, x: float, y: float, rings: dict[str, Fraction]) -> None:
    briefing, per_km = chart.briefing, chart.view.points_per_km
    reach = float(max(rings.values()) / briefing.spacing_km)
    steps = range(-min(int(reach), limits.DOTS_PER_SIDE), min(int(reach), limits.DOTS_PER_SIDE) + 1)
    offsets = [(across, down) for across in steps for down in steps if math.hypot(across, down) <= reach]

    labels = Labels(frame)
    tags = Page(page.theme)
    angles = np.radians(LABEL_BEARINGS)
    for key, km in rings.items():
        spots = (x, y) + max(CROSS_ARM * 3, float(km) * per_km - LABEL_INSET) * np.column_stack(
            [np.sin(angles), -np.cos(angles)]
        )
        words = page.theme.plain(key, distance=distance(briefing, page.theme, km))
        name_line(tags, labels, spots, words, LABEL_STYLE)

    with page.clipped(labels.mask()):
        page.paint(shapes.circle(x, y, float(briefing.find_radius_km) * per_km), "success_stripe", "ink", width=0.3)
        for km in rings.values():
            page.paint(shapes.circle(x, y, float(km) * per_km), stroke="ink", width=0.7, dash=CUT_DASH)
        dots = shapes.dots((x + across * chart.pitch, y + down * chart.pitch) for across, down in offsets)
        page.paint(dots, stroke="dot", width=2 * chart.dot_radius, round_ends=True)
        cross = shapes.segment(x - CROSS_ARM, y, x + CROSS_ARM, y) + shapes.segment(x, y - CROSS_ARM, x, y + CROSS_ARM)
        page.paint(cross, stroke="ink", width=0.6)
    page.lay(tags)
