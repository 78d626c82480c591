"""A paper ruler at the chart's scale, which turns on a pin to draw circles."""

import math
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.sizes import MM, Rect
from foxhunt.encounters.homing.players import move_template
from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.players.tool_sheet import tool_sheet
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.geometry.round_numbers import round_up
from foxhunt.geometry.units import plain
from foxhunt.typeset import flow
from foxhunt.typeset.cards import CUT_DASH
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

STRIP_HEIGHT = 18 * MM
STRIP_END = 12 * MM  # beyond the ticks, for the pin or the glue
STRIP_GAP = 4
COMPASS_GAP = 12

LEAST_TICK_GAP = 1.5 * MM
ROUND_TICKS = ("1", "2", "5")
LONG_TICK_EVERY = 5
# How far a tick reaches on each side of the middle line.
LONG_TICK = 7
SHORT_TICK = 3.5
NUMBERS_ABOVE = 9
NUMBERS_LARGER = 1.5  # than the theme's label size
PIN_RADIUS = 4

REACH = 1.6  # of the chart's diagonal: as long as the published rule's worst reading from corner to corner
# The scale of what was heard. Its parts are placed in points above the strip's lower edge.
HEARD_LINE = 16
HEARD_NUMBERS = 7
HEARD_TICKS = 5  # to a number
HEARD_GAP = 10


class Piece(NamedTuple):
    """One strip of a compass. Its last tick is the next piece's first."""

    ticks: range  # counted from the pin
    units_per_tick: float
    points_per_unit: float
    stretch: float  # the most that a bad reading multiplies a distance by
    is_last: bool

    @property
    def is_first(self) -> bool:
        return self.ticks[0] == 0

    def length_of(self, ticks: int) -> float:
        return ticks * self.units_per_tick * self.points_per_unit

    def label(self, tick: int) -> str:
        return plain(tick * self.units_per_tick)


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    """As many whole compasses as one sheet holds, each in pieces that glue end to end, and the move template."""
    chart = chart_for(briefing, stationery)
    page = tool_sheet(chart, stationery, "strip_compass")
    body = page.body.inset(2)
    _, stretch = briefing.rule.stretches
    reach = math.hypot(chart.view.frame.width, chart.view.frame.height) * REACH
    pieces = _pieces(reach, body.width - 2 * STRIP_END, chart.points_per_unit, float(stretch))
    pitch = STRIP_HEIGHT + STRIP_GAP
    compass_height = len(pieces) * pitch + COMPASS_GAP

    template = move_template.block(chart)
    template_height = flow.height_in(page.theme, template, body)
    shares_the_page = move_template.width(chart) <= body.width and compass_height + template_height <= body.height
    if shares_the_page:
        body = body._replace(bottom=body.bottom - template_height)
        flow.put(page, template, page.body._replace(top=body.bottom))

    copies = max(1, int(body.height / compass_height))
    x, _ = body.centre
    for copy in range(copies):
        middle = body.top + (copy + 0.5) * body.height / copies
        for number, piece in enumerate(pieces):
            top = middle + (number - len(pieces) / 2) * pitch + STRIP_GAP / 2
            width = piece.length_of(len(piece.ticks) - 1) + 2 * STRIP_END
            _draw_piece(page, Rect.around(x, top + STRIP_HEIGHT / 2, width, STRIP_HEIGHT), piece)
    return [page] if shares_the_page else [page, move_template.own_page(chart, stationery)]


def _pieces(reach: float, longest_piece: float, points_per_unit: float, stretch: float) -> list[Piece]:
    """Cut a compass of this reach into equal pieces, each ending on a long tick."""
    units_per_tick = float(round_up(LEAST_TICK_GAP / points_per_unit, ROUND_TICKS))
    ticks_that_fit = longest_piece / (units_per_tick * points_per_unit)
    per_piece = int(ticks_that_fit / LONG_TICK_EVERY) * LONG_TICK_EVERY
    count = math.ceil(reach / (per_piece * units_per_tick * points_per_unit))
    pieces = []
    for number in range(count):
        ticks = range(number * per_piece, (number + 1) * per_piece + 1)
        pieces.append(Piece(ticks, units_per_tick, points_per_unit, stretch, is_last=number == count - 1))
    return pieces


def _draw_piece(page: Page, box: Rect, piece: Piece) -> None:
    _, y = box.centre
    start = box.left + STRIP_END
    end = box.right - STRIP_END
    if not piece.is_last:
        _draw_glue_tab(page, box._replace(left=end))
    # A later piece is cut at its first tick, to be laid on the tab of the piece before.
    cut = box if piece.is_first else box._replace(left=start)
    page.paint(shapes.rect(cut), stroke="ink", width=0.5, dash=CUT_DASH)
    page.rule(start, y, end, y, width=0.5)
    _draw_ticks(page, start, y, piece)
    _number_ticks(page, start, y, piece)
    _mark_heard(page, start, box.bottom, piece)
    if piece.is_first:
        _draw_pin(page, start, y)


def _draw_glue_tab(page: Page, tab: Rect) -> None:
    page.box(tab, fill="panel")
    page.rule(tab.left, tab.top, tab.left, tab.bottom, width=0.6)
    _, y = tab.centre
    lower_half = Rect(tab.left + 1, y + 4, tab.right - 1, tab.bottom)
    fitted(page, page.theme.plain("glue"), lower_half, page.theme.label + 1, font="italic", align="centre")


def _draw_ticks(page: Page, start: float, y: float, piece: Piece) -> None:
    lines = []
    for index, tick in enumerate(piece.ticks):
        x = start + piece.length_of(index)
        reach = LONG_TICK if tick % LONG_TICK_EVERY == 0 else SHORT_TICK
        lines.append(shapes.segment(x, y - reach, x, y + reach))
    page.paint(shapes.joined(lines), stroke="ink", width=0.35)


def _number_ticks(page: Page, start: float, y: float, piece: Piece) -> None:
    """Number as many long ticks as have room. The tick at a join is numbered on the earlier piece."""
    size = page.theme.label + NUMBERS_LARGER
    room = page.theme.width(piece.label(piece.ticks[-1]), "display", size) * 1.5 + 2
    every = LONG_TICK_EVERY * math.ceil(room / piece.length_of(LONG_TICK_EVERY))
    numbers_y = y - NUMBERS_ABOVE - size / 2
    for index, tick in enumerate(piece.ticks):
        follows_a_join = index == 0 and not piece.is_first
        if tick % every or follows_a_join:
            continue
        x = start + piece.length_of(index)
        if tick == piece.ticks[-1] and not piece.is_last:  # keep off the glue tab, which the next piece covers
            page.text(x - 1, numbers_y, piece.label(tick), size, font="display", align="right")
        else:
            page.text(x, numbers_y, piece.label(tick), size, font="display", align="centre")


def _mark_heard(page: Page, start: float, bottom: float, piece: Piece) -> None:
    """Along the lower edge, each number stands at the least true distance that a band starting with it allows."""
    size = page.theme.label + NUMBERS_LARGER
    per_heard = piece.points_per_unit / piece.stretch
    origin = start - piece.length_of(piece.ticks[0])
    end = start + piece.length_of(len(piece.ticks) - 1)
    room = page.theme.width(piece.label(piece.ticks[-1]), "italic", size) + HEARD_GAP
    step = float(round_up(room / per_heard, ROUND_TICKS)) / HEARD_TICKS
    ticks = []
    for count in range(math.ceil((start - origin) / per_heard / step), int((end - origin) / per_heard / step) + 1):
        x = origin + count * step * per_heard
        is_numbered = count % HEARD_TICKS == 0
        ticks.append(shapes.segment(x, bottom - HEARD_LINE, x, bottom - HEARD_LINE + (4 if is_numbered else 2)))
        if is_numbered and start + room / 2 < x < end - room / 2:
            page.text(x, bottom - HEARD_NUMBERS, plain(count * step), size, "italic", "accent", "centre")
    page.paint(shapes.joined(ticks), stroke="accent", width=0.45)
    page.rule(start, bottom - HEARD_LINE, end, bottom - HEARD_LINE, "accent", width=0.3)
    if piece.is_first:
        caption = Rect(start - STRIP_END + 1, bottom - HEARD_LINE, start, bottom - 1)
        fitted(page, page.theme.plain("strip_heard"), caption, size, "italic", "accent", "right")


def _draw_pin(page: Page, x: float, y: float) -> None:
    page.paint(shapes.circle(x, y, PIN_RADIUS), stroke="accent", width=1.2)
    size = page.theme.label + NUMBERS_LARGER
    page.text(x - PIN_RADIUS - 2, y, page.theme.plain("pin"), size, font="display", colour="accent", align="right")
