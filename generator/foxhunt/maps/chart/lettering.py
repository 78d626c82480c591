"""Putting one name on a map, beside a spot or on a line, wherever there is room for it."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from foxhunt.draw.sizes import Rect
from foxhunt.geometry.arrays import Floats
from foxhunt.maps.labels import Labels
from foxhunt.typeset.fitting import SMALLEST_TYPE
from foxhunt.typeset.page import Page

PADDING_ACROSS = 1.6
PADDING_DOWN = 0.5
NUDGES = (0, -4, 4)  # how far up or down a name may shift, best first
LEADER_LENGTHS = range(0, 120, 5)
LEADER_WIDTH = 0.4
BORDER_WIDTH = 0.6
# In type sizes.
INK_HEIGHT = 1.0  # from the top of a d to the foot of a g
ACCENT_HEIGHT = 0.2  # more, for a capital with an accent
INK_RISE = 0.06  # from the middle of that to the middle of a capital


Symbol = Callable[[Page, float, float], None]


class Style(NamedTuple):
    font: str
    colour: str
    larger: float = 0.0  # points above the theme's label size
    tracking: float = 0.0
    capitals: bool = False


class Spot(NamedTuple):
    """A named point on the page."""

    name: str
    x: float
    y: float

    def square(self, side: float) -> Rect:
        return Rect.around(self.x, self.y, side, side)


class Label(NamedTuple):
    text: str
    style: Style
    size: float
    width: float
    height: float
    rise: float  # of the text, above the middle of its box

    @classmethod
    def fitted(cls, page: Page, labels: Labels, text: str, style: Style) -> "Label":
        """In its style's size, or smaller if that is what fits between the dots."""
        lane = labels.dots.lane if labels.dots else math.inf
        accent = ACCENT_HEIGHT if any(letter.isupper() and not letter.isascii() for letter in text) else 0
        size = max(SMALLEST_TYPE, min(page.theme.label + style.larger, lane / (INK_HEIGHT + accent)))
        width = page.theme.width(text, style.font, size) + style.tracking * len(text)
        height = max(size * (INK_HEIGHT + accent), min(size + PADDING_DOWN, lane))
        return cls(text, style, size, width + PADDING_ACROSS, height, rise=size * (INK_RISE - accent / 2))

    def write(self, page: Page, box: Rect) -> None:
        x, y = box.centre
        style = self.style
        page.text(x, y - self.rise, self.text, self.size, style.font, style.colour, "centre", style.tracking)


def _boxes_around(spot: Spot, width: float, height: float, gap: float) -> Iterator[Rect]:
    """Places for a label `gap` away from a spot, best first: to the right and left, then above and below."""
    _, x, y = spot
    across = gap + width / 2
    down = gap + height / 2
    for nudge in NUDGES:
        yield Rect.around(x + across, y + nudge, width, height)
        yield Rect.around(x - across, y + nudge, width, height)
    for slide in (0, width / 3, -width / 3):
        yield Rect.around(x + slide, y - down, width, height)
        yield Rect.around(x + slide, y + down, width, height)


def name_spot(page: Page, labels: Labels, spot: Spot, style: Style, gap: float, insist: bool = False) -> bool:
    """Write a spot's name beside it, and return whether there was room.

    With `insist`, a name that has no room beside its spot goes further out, on a leader line.
    """
    label = Label.fitted(page, labels, spot.name, style)
    for leader in LEADER_LENGTHS if insist else (0,):
        box = labels.first_free(_boxes_around(spot, label.width, label.height, gap + leader))
        if box:
            if leader:
                _draw_leader(page, spot, box, style.colour)
            label.write(page, box)
            return True
    return False


def mark_and_name(
    page: Page, labels: Labels, spot: Spot, symbol: Symbol, room: float, style: Style, gap: float, insist: bool = False
) -> bool:
    """Draw a symbol, clear of the dots, and its name. Unless it is insisted on, it needs room for both."""
    box = labels.room_for_symbol(spot.square(room))
    if not (labels.frame.holds(box) and (insist or labels.is_free(box))):
        return False
    moved = Spot(spot.name, *box.centre)
    named = name_spot(page, labels, moved, style, gap, insist)
    if named or insist:
        symbol(page, moved.x, moved.y)
        labels.take(box, masked=False)
    return named


def _draw_leader(page: Page, spot: Spot, box: Rect, colour: str) -> None:
    nearest_x = min(max(spot.x, box.left), box.right)
    nearest_y = min(max(spot.y, box.top), box.bottom)
    page.rule(spot.x, spot.y, nearest_x, nearest_y, colour=colour, width=LEADER_WIDTH)


def name_line(page: Page, labels: Labels, points: Floats, text: str, style: Style, boxed: bool = False) -> None:
    """Put a label on a line, at the first of its points with room, if any has."""
    label = Label.fitted(page, labels, text, style)
    width = label.width + 2 if boxed else label.width
    left, top, right, bottom = labels.frame
    in_frame = ((points > (left, top)) & (points < (right, bottom))).all(axis=1)
    box = labels.first_free(Rect.around(x, y, width, label.height) for x, y in points[in_frame].tolist())
    if not box:
        return
    if boxed:
        page.box(box, fill="paper", stroke=style.colour, width=BORDER_WIDTH)
    label.write(page, box)
