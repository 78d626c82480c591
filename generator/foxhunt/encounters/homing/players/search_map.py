"""The map that the players search, on one sheet or as a poster, with any readings that they already hold."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from foxhunt.draw.sizes import Rect, paper_size
from foxhunt.encounters.homing.players import words
from foxhunt.encounters.homing.players.chart import Chart, chart_for, chart_on
from foxhunt.encounters.homing.players.chart_notes import draw_notes, map_legend
from foxhunt.encounters.homing.players.symbols import station_symbol
from foxhunt.encounters.homing.public.briefing import Band, Briefing
from foxhunt.maps.bands import band_colour, shade_band
from foxhunt.maps.chart.lettering import Spot, Style, name_line, name_spot
from foxhunt.maps.labels import Labels
from foxhunt.typeset import tiling
from foxhunt.typeset.fitting import SMALLEST_TYPE, fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

ORIGIN_ROOM = 7
ORIGIN_GAP = 4.5
CENTRAL_POINTS_SKIPPED = 50  # of a band's ring: bands cross near the middle of the map, so labels keep off it

POSTER_LARGER_LABELS = 2  # a poster is read from across the table
POSTER_MARGIN = 12
POSTER_TITLE_SIZE = 28
POSTER_TITLE_TOP = 8
POSTER_TITLE_BOTTOM = 40
POSTER_MAP_TOP = 46


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    """The map on one sheet."""
    chart = chart_for(briefing, stationery)
    page = chart.sheet(stationery, chart.theme.plain("search_chart"), cover=True)
    draw_with_bands(page, chart, briefing.readings)
    draw_notes(page, chart, map_legend(chart))
    return [page]


def ground_alone(briefing: Briefing, stationery: Stationery) -> Page:
    chart = chart_for(briefing, stationery)
    frame = chart.view.frame
    page = Page(chart.theme, frame.width, frame.height)
    with page.moved(-frame.left, -frame.top):
        chart.base.areas(page, False)
        chart.base.lines(page, False)
    return page


def poster_pages(briefing: Briefing, stationery: Stationery, paper: str) -> list[Page]:
    """The map at the size of `paper`, tiled over the stationery's own sheets."""
    theme = replace(stationery.theme, label=stationery.theme.label + POSTER_LARGER_LABELS)
    landscape = chart_for(briefing, stationery).landscape
    poster = Page(theme, *paper_size(paper, landscape))
    title_box = Rect(POSTER_MARGIN, POSTER_TITLE_TOP, poster.width - POSTER_MARGIN, POSTER_TITLE_BOTTOM)
    fitted(poster, stationery.title, title_box, POSTER_TITLE_SIZE, font="display")
    poster.body = poster.body.inset(POSTER_MARGIN)._replace(top=POSTER_MAP_TOP)

    chart = chart_on(poster, briefing, landscape)
    draw_with_bands(poster, chart, briefing.readings)
    draw_notes(poster, chart, map_legend(chart))
    credit = words.credit(briefing, theme)
    poster.text(poster.body.right, poster.body.bottom, credit, SMALLEST_TYPE, colour="muted", align="right")
    return tiling.tiled(poster, stationery, theme.plain("file_poster"), credit)


def draw_with_bands(page: Page, chart: Chart, bands: Sequence[Band]) -> None:
    """Draw the players' chart with these bands on it, numbered from 1."""
    labels = chart.names.labels.copy()
    marks = Page(chart.theme)
    tags = Page(chart.theme)
    for number, band in enumerate(bands):
        _shade(marks, chart, band, number)
        _number_origin(tags, labels, chart, band, number)
        _label_ends(tags, labels, chart, band, number)
    chart.draw_for_players(page, labels, marks, tags)


def _shade(marks: Page, chart: Chart, band: Band, number: int) -> None:
    rings = [chart.ring(band.origin.position, band.low)]
    if band.low < band.high:
        rings.append(chart.ring(band.origin.position, band.high))
    shade_band(marks, chart.view.shape(rings, closed=True), chart.view.frame, number)


def _number_origin(tags: Page, labels: Labels, chart: Chart, band: Band, number: int) -> None:
    """Number the place that a band was taken from, and give it a symbol unless something is there already."""
    origin = Spot(str(number + 1), *chart.point_of(band.origin.position))
    room = origin.square(ORIGIN_ROOM)
    if labels.is_unlettered(room):
        station_symbol(tags, origin.x, origin.y)
        labels.take(room, masked=False)
    style = Style("display", band_colour(number), larger=3)
    name_spot(tags, labels, origin, style, ORIGIN_GAP, insist=True)


def _label_ends(tags: Page, labels: Labels, chart: Chart, band: Band, number: int) -> None:
    """Write a band's number and ends on the band itself."""
    ring = chart.view.to_page(chart.ring(band.origin.position, (band.low + band.high) / 2))
    from_centre = np.hypot(*(ring - chart.view.frame.centre).T)
    central_first = ring[from_centre.argsort()]
    best_first = np.roll(central_first, -CENTRAL_POINTS_SKIPPED, axis=0)
    text = f"{number + 1}: {words.band_label(chart.briefing, band)}"
    style = Style("display", band_colour(number), larger=0.5)
    name_line(tags, labels, best_first, text, style, boxed=True)
