"""Room on a map for labels, so that none prints over another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.maps.dots import Dots

_CELL = 32  # in points; boxes are filed by the square cells that they touch, so that few need comparing


class Labels:
    """The boxes that are taken inside a frame. None may touch any of the `dots`."""

    def __init__(self, frame: Rect, dots: Dots | None = None) -> None:
        self.frame = frame
        self.dots = dots
        self.boxes: list[Rect] = []  # those that the mask cuts out
        self._cells: defaultdict[tuple[int, int], list[Rect]] = defaultdict(list)

    def _cells_under(self, box: Rect) -> Iterator[list[Rect]]:
        left, top, right, bottom = box
        for column in range(int(left // _CELL), int(right // _CELL) + 1):
            for row in range(int(top // _CELL), int(bottom // _CELL) + 1):
                yield self._cells[column, row]

    def is_unlettered(self, box: Rect) -> bool:
        """Whether a box is clear of all that are taken."""
        for cell in self._cells_under(box):
            for taken in cell:
                if box.meets(taken):
                    return False
        return True

    def is_free(self, box: Rect) -> bool:
        """Whether a box is inside the frame, and clear of dots and labels."""
        return self.frame.holds(box) and not (self.dots and self.dots.under(box)) and self.is_unlettered(box)

    def take(self, box: Rect, masked: bool = True) -> None:
        """Keep later labels off a box. If it is `masked`, the map's lines keep off it too."""
        if masked:
            self.boxes.append(box)
        for cell in self._cells_under(box):
            cell.append(box)

    def first_free(self, boxes: Iterable[Rect]) -> Rect | None:
        """Take and return the first of these boxes that is free, once it is moved between the dots."""
        for box in map(self.dots.in_lane, boxes) if self.dots else boxes:
            if self.is_free(box):
                self.take(box)
                return box
        return None

    def room_for_symbol(self, box: Rect) -> Rect:
        """A symbol's box, moved off any dot that it would hide."""
        return self.dots.beside(box) if self.dots else box

    def mask(self) -> Shape:
        """A clip that keeps lines out from under the labels."""
        return shapes.rect(self.frame) + shapes.joined(map(shapes.rect, self.boxes))

    def copy(self) -> "Labels":
        other = Labels(self.frame, self.dots)
        other.boxes = list(self.boxes)
        other._cells.update((cell, list(boxes)) for cell, boxes in self._cells.items())
        return other
