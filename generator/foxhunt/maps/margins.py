"""What stands around a map: coordinates on its edges, a north mark and a scale bar."""

import math
from collections.abc import Iterator, Sequence

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Point
from foxhunt.draw.sizes import Rect
from foxhunt.geometry.round_numbers import round_down
from foxhunt.geometry.units import plain
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme

Marks = Sequence[tuple[float, str]]  # a position along the edge, and its name

TICK_LENGTH = 2.5
TICK_WIDTH = 0.4
NAME_GAP = 0.4  # the least space between two names along an edge
ROOMY_PITCH = 2.2  # in label sizes: marks further apart than this get larger names
LONE_PITCH = 99  # stands in where an edge has only one mark

ARROW_HEIGHT = 17
ARROW_NOTCH = 4
ARROW_HALF_WIDTH = 4.5
ARROW_WORDS_AT = (6, 12)  # right of the arrow's foot, and above it

BAR_HEIGHT = 3
BAR_LEAST_STEPS = 4
BAR_MOST_STEPS = 6
BAR_NUMBERS_ABOVE = 4.5  # from the foot of the bar
BAR_TEXT_GAP = 3


def edge_width(theme: Theme) -> float:
    """The room that the coordinates take on each side of a map."""
    return theme.label * 1.6 + 1.5


def coordinates(page: Page, frame: Rect, columns: Marks, rows: Marks, ticks: bool = True) -> None:
    """Name the columns and rows on all four edges; every second or third one, where all would not fit."""
    theme = page.theme
    outside = edge_width(theme) / 2 + 0.8
    _, last_row = rows[-1]
    tick_lines = []
    for marks, are_rows in ((columns, False), (rows, True)):
        pitch = _pitch(marks)
        size = theme.label
        if pitch > ROOMY_PITCH * theme.label and len(last_row) < 3:
            size += 1
        needed = size if are_rows else max(theme.width(name, "display", size) for _, name in marks)
        every = math.ceil((needed + NAME_GAP) / pitch)
        for number, (along, name) in enumerate(marks):
            for (x, y), (out_x, out_y) in _ends(frame, along, are_rows):
                if ticks:
                    tick_lines.append(shapes.segment(x, y, x - out_x * TICK_LENGTH, y - out_y * TICK_LENGTH))
                if number % every == 0:
                    page.text(x + out_x * outside, y + out_y * outside, name, size, font="display", align="centre")
    page.paint(shapes.joined(tick_lines), stroke="ink", width=TICK_WIDTH)


def _pitch(marks: Marks) -> float:
    if len(marks) < 2:
        return LONE_PITCH
    first, _ = marks[0]
    second, _ = marks[1]
    return abs(second - first)


def _ends(frame: Rect, along: float, is_row: bool) -> Iterator[tuple[Point, Point]]:
    """The two points where a row or a column meets the frame, each with the direction that leads out of it."""
    if is_row:
        yield (frame.left, along), (-1, 0)
        yield (frame.right, along), (1, 0)
    else:
        yield (along, frame.top), (0, -1)
        yield (along, frame.bottom), (0, 1)


def north_mark(page: Page, x: float, y: float, words: str, degrees: float = 0) -> None:
    """Draw an arrow whose foot is at (x, y), with its words beside it. It is turned clockwise about its middle."""
    foot = ARROW_HEIGHT / 2
    tip = (0, -foot)
    notch = (0, foot - ARROW_NOTCH)
    inward = (foot - ARROW_HALF_WIDTH) * abs(math.sin(math.radians(degrees)))  # keeps it out of the margin
    with page.moved(x + inward, y - foot, degrees=degrees):
        page.paint(shapes.polygon([tip, (-ARROW_HALF_WIDTH, foot), notch]), fill="ink", stroke="ink", width=0.5)
        page.paint(shapes.polygon([tip, (ARROW_HALF_WIDTH, foot), notch]), fill="paper", stroke="ink", width=0.5)
    right, up = ARROW_WORDS_AT
    page.text(x + right + 2 * inward, y - up, words, page.theme.label + 2, font="display")


def scale_bar(page: Page, left: float, y: float, most: float, points_per_unit: float, unit: str) -> float:
    """Draw a chequered bar no longer than `most`, numbered above. Returns its length."""
    step = float(round_down(most / points_per_unit / BAR_LEAST_STEPS))
    count = min(BAR_MOST_STEPS, int(most / points_per_unit / step))
    pitch = step * points_per_unit
    for number in range(count):
        box = Rect(left + number * pitch, y - BAR_HEIGHT, left + (number + 1) * pitch, y)
        page.box(box, fill="paper" if number % 2 else "ink", stroke="ink", width=0.4)

    size = page.theme.label + 0.5
    widest = page.theme.width(plain(step * count), "narrow", size)
    every = math.ceil((widest + BAR_TEXT_GAP) / pitch)
    numbers_y = y - BAR_NUMBERS_ABOVE - size / 2
    for number in range(0, count + 1, every):
        page.text(left + number * pitch, numbers_y, plain(step * number), size, font="narrow", align="centre")
    page.text(left + count * pitch + BAR_TEXT_GAP, y - 0.5, unit, size, font="narrow")
    return count * pitch
