"""A lattice of dots on a page, which labels and symbols keep clear of."""

import math
from dataclasses import dataclass

from foxhunt.draw.sizes import Rect

SLACK = 0.01  # in points, so that a box which was moved clear stays clear


@dataclass(frozen=True)
class Dots:
    corners: Rect  # from the middle of the first dot to the middle of the last
    pitch: float
    across: float  # how far a dot reaches to each side
    down: float  # and up and down

    @property
    def lane(self) -> float:
        """The height of the clear paper between two lines of dots."""
        return self.pitch - 2 * self.down - 4 * SLACK

    def under(self, box: Rect) -> bool:
        """Whether a box touches any dot."""
        return self._line_under(box) is not None and self._column_under(box) is not None

    def in_lane(self, box: Rect) -> Rect:
        """A box that touches a dot, moved up or down just far enough to clear its line."""
        y = self._line_under(box)
        if y is None or self._column_under(box) is None:
            return box
        shift = _least_shift(box.top, box.bottom, y, self.down)
        return Rect(box.left, box.top + shift, box.right, box.bottom + shift)

    def beside(self, box: Rect) -> Rect:
        """A small box that touches a dot, moved off it by the shortest way."""
        x, y = self._column_under(box), self._line_under(box)
        if x is None or y is None:
            return box
        sideways = _least_shift(box.left, box.right, x, self.across)
        if abs(sideways) < abs(_least_shift(box.top, box.bottom, y, self.down)):
            return Rect(box.left + sideways, box.top, box.right + sideways, box.bottom)
        return self.in_lane(box)

    def _line_under(self, box: Rect) -> float | None:
        return self._first_between(box.top - self.down, box.bottom + self.down, self.corners.top, self.corners.bottom)

    def _column_under(self, box: Rect) -> float | None:
        corners = self.corners
        return self._first_between(box.left - self.across, box.right + self.across, corners.left, corners.right)

    def _first_between(self, low: float, high: float, first: float, last: float) -> float | None:
        found = first + math.ceil((max(low, first) - first) / self.pitch) * self.pitch
        return found if found <= min(high, last + SLACK) else None


def _least_shift(low: float, high: float, dot: float, reach: float) -> float:
    """How far a span must move, one way or the other, to clear a dot."""
    back = dot - reach - SLACK - high
    on = dot + reach + SLACK - low
    return back if -back < on else on
