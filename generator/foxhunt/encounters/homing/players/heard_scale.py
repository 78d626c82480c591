"""The scale that turns a bad reading into the distances that it really allows, and the picture that teaches it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.players.words import unit_name
from foxhunt.encounters.homing.public.briefing import Band, Briefing
from foxhunt.geometry.round_numbers import round_numbers
from foxhunt.geometry.units import plain
from foxhunt.maps.bands import shade_band
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.theme import Theme

MARKS = "1 1.1 1.2 1.4 1.6 1.8 2 2.2 2.5 2.8 3 3.5 4 4.5 5 5.5 6 7 8 9".split()  # noqa: SIM905
LINES = ("scale_heard", "scale_least", "scale_most")

# In type sizes.
LINE_HEIGHT = 1.3
MARK_PADDING = 0.4
STRIP_GAP = 0.45

# The picture. Its places are shares of its width or height.
EXAMPLE_DOTS = 12  # about how far off the example's band is
EXAMPLE_MARKS_WIDE = 1
YOU_AT = 0.07
HEARD_ENDS_AT = 0.96
STAR_HEIGHT = 0.66


class Mark(NamedTuple):
    """A number that was heard, and the true distances that it allows as a bad band's low end and as its high end."""

    heard: Fraction
    least: Fraction
    most: Fraction


@lru_cache(1)
def marks(briefing: Briefing) -> list[Mark]:
    """From the find radius up to the longest bad reading of anything on the chart, in the scenario's unit."""
    _, most_stretch = briefing.rule.stretches
    first = briefing.find_radius_km / briefing.unit.km
    last = briefing.lattice.diagonal_km * most_stretch / briefing.unit.km
    decades = range(math.floor(math.log10(first)), math.ceil(math.log10(last)) + 1)
    numbers = sorted({number for power in decades for number in round_numbers(10.0**power, MARKS)})
    count = sum(number < last for number in numbers) + 1
    return [_mark(briefing, heard) for heard in numbers[:count] if heard >= first]


def _mark(briefing: Briefing, heard: Fraction) -> Mark:
    """A band's ends were rounded down, so its high end may stand for nearly one step more."""
    least_stretch, most_stretch = briefing.rule.stretches
    step = briefing.rule.rounding_km / briefing.unit.km
    return Mark(heard, heard / most_stretch // step * step, math.ceil((heard + step) / least_stretch / step) * step)


def really_between(briefing: Briefing, band: Band) -> str:
    low, high = (_mark(briefing, end / briefing.unit.km) for end in (band.low, band.high))
    return f"{plain(low.least)}–{plain(high.most)}"


def scale(briefing: Briefing, theme: Theme) -> flow.Block:
    """The marks, in as many strips as the page's width needs."""
    every_mark = marks(briefing)
    size = theme.table
    label_width = max(theme.width(theme.plain(line), "display", size) for line in LINES) + size
    mark_width = max(theme.width(plain(number), "display", size) for mark in every_mark for number in mark)

    def slices(room: flow.Room) -> list[flow.Slice]:
        runs = shared_out(every_mark, int((room.width - label_width) / (mark_width + MARK_PADDING * size)))
        height = size * (len(LINES) * LINE_HEIGHT + STRIP_GAP)
        return flow.stack(*(flow.figure(height, partial(_draw_strip, run, label_width)) for run in runs))(room)

    note = flow.para(theme.rich("scale_note", unit=unit_name(briefing, theme)), size + 0.5, "narrow", after=0.3)
    return flow.stack(flow.heading(theme.plain("scale_title")), note, slices)


def _draw_strip(run: Sequence[Mark], label_width: float, page: Page, box: Rect) -> None:
    size = page.theme.table
    line_height = size * LINE_HEIGHT
    frame = box._replace(bottom=box.top + len(LINES) * line_height)
    pitch = (frame.width - label_width) / len(run)
    page.box(frame._replace(top=frame.top + line_height, bottom=frame.bottom - line_height), "success")
    page.box(frame._replace(bottom=frame.top + line_height), "head", stroke="head_edge", width=0.6)
    edges = [frame.left + label_width + number * pitch for number in range(len(run))]
    page.paint(shapes.joined(shapes.segment(x, frame.top, x, frame.bottom) for x in edges), stroke="rule", width=0.4)
    page.box(frame, stroke="head_edge", width=0.6)
    for line, key in enumerate(LINES):
        y = frame.top + (line + 0.5) * line_height
        font, colour = ("narrow", "ink") if line else ("display", "head_text")
        page.text(frame.left + size / 2, y, page.theme.plain(key), size, font, colour)
        for x, mark in zip(edges, run, strict=True):
            page.text(x + pitch / 2, y, plain(mark[line]), size, font, colour, "centre")


def teach(briefing: Briefing, page: Page, frame: Rect) -> None:
    """Draw one band from the scale, and the nearer ground where the beacon is if that band is bad."""
    every_mark = marks(briefing)
    wanted = EXAMPLE_DOTS * briefing.spacing_km / briefing.unit.km
    first = min(sum(mark.heard < wanted for mark in every_mark), len(every_mark) - 1 - EXAMPLE_MARKS_WIDE)
    low, high = every_mark[first], every_mark[first + EXAMPLE_MARKS_WIDE]
    x = frame.left + YOU_AT * frame.width
    y = frame.top + STAR_HEIGHT * frame.height
    points_per_unit = (HEARD_ENDS_AT - YOU_AT) * frame.width / float(high.heard)

    def between(near: Fraction, far: Fraction) -> shapes.Shape:
        return shapes.joined(shapes.circle(x, y, float(end) * points_per_unit) for end in (near, far))

    size = page.theme.table
    line = size * LINE_HEIGHT
    ground = frame._replace(top=frame.top + 2 * line + 2)
    with page.clipped(shapes.rect(ground)):
        page.paint(between(low.least, high.most), fill="success_stripe", stroke="ink", width=0.5, dash=(2, 1.5))
        shade_band(page, between(low.heard, high.heard), ground, number=0)
    page.box(ground, stroke="rule")
    page.paint(shapes.circle(x, y, radius=1.8), fill="ink")
    page.text(x + 4, y, page.theme.plain("picture_you"), size, "display")
    star_x = x + float(low.least + low.heard) / 2 * points_per_unit
    page.paint(shapes.star(star_x, y, radius=6.5), fill="ink", stroke="paper", width=0.8)

    split = x + float(low.heard) * points_per_unit - 2 * size
    captions = (
        ("picture_bad", low.least, high.most, frame._replace(right=split - size / 2), "ink"),
        ("picture_heard", low.heard, high.heard, frame._replace(left=split), "band_1"),
    )
    for key, near, far, room, colour in captions:
        words = Rect(room.left, frame.top, room.right, frame.top + line)
        fitted(page, page.theme.plain(key), words, size, "narrow", colour, "right")
        ends = words._replace(top=words.bottom, bottom=words.bottom + line)
        fitted(page, f"{plain(near)}–{plain(far)}", ends, size, "display", colour, "right")
