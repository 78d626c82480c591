"""Paper sizes and the rectangle that layout works in."""

from typing import NamedTuple

POINTS_PER_INCH = 72
MM = POINTS_PER_INCH / 25.4
POINTS_PER_KM = MM * 1e6
PAPERS = {
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
    "tabloid": (792.0, 1224.0),
    "a5": (148 * MM, 210 * MM),
    "a4": (210 * MM, 297 * MM),
    "a3": (297 * MM, 420 * MM),
    "a2": (420 * MM, 594 * MM),
    "a1": (594 * MM, 841 * MM),
    "a0": (841 * MM, 1189 * MM),
}


def paper_size(paper: str, landscape: bool) -> tuple[float, float]:
    short, long = PAPERS[paper]
    return (long, short) if landscape else (short, long)


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def meets(self, other: "Rect") -> bool:
        overlaps_across = self.left < other.right and other.left < self.right
        return overlaps_across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Rect") -> bool:
        holds_across = self.left <= other.left and other.right <= self.right
        return holds_across and self.top <= other.top and other.bottom <= self.bottom
