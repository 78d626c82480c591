"""How a large drawing divides between overlapping sheets, and which of its lettering each sheet carries."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from foxhunt import limits
from foxhunt.draw.printed import Text
from foxhunt.draw.sizes import MM, Rect, paper_size
from foxhunt.errors import mistake
from foxhunt.geometry.grids import column_name

# A sheet's margins.
SIDE = 6.4 * MM
HEAD = 12.5 * MM
FOOT = 14 * MM
OVERLAP = 9 * MM  # the cut runs down its middle

# How far letters reach from their baseline, in type sizes.
ASCENT = 0.8
DESCENT = 0.25


class Plan(NamedTuple):
    """A grid of sheets. Each shows the drawing one step further on than its neighbour."""

    columns: int
    rows: int
    landscape: bool
    step_x: float
    step_y: float

    @property
    def sheet_count(self) -> int:
        return self.columns * self.rows

    def sheets(self) -> list[tuple[int, int]]:
        """The column and row of every sheet, in reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def has(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < self.rows

    def window(self, column: int, row: int) -> Rect:
        """The part of the drawing that one sheet shows."""
        left = column * self.step_x
        top = row * self.step_y
        return Rect(left, top, left + self.step_x + OVERLAP, top + self.step_y + OVERLAP)

    def name(self, column: int, row: int) -> str:
        """A sheet's name, such as 2c. The number comes first, so that it is never mistaken for a space."""
        return f"{row + 1}{column_name(column).lower()}"

    def showing(self, box: Rect) -> list[tuple[int, int]]:
        """The sheets that show any part of a box."""
        columns = _steps_covering(box.left, box.right, self.step_x)
        rows = _steps_covering(box.top, box.bottom, self.step_y)
        return [(column, row) for column in columns for row in rows if self.has(column, row)]


def _steps_covering(start: float, end: float, step: float) -> range:
    return range(int((start - OVERLAP) // step), int(end // step) + 1)


def plan(width: float, height: float, paper: str) -> Plan:
    """The plan that covers a drawing of this size with the fewest sheets."""
    options = [_plan_one_way(width, height, paper, landscape) for landscape in (False, True)]
    best = min(options, key=lambda option: option.sheet_count)
    if best.sheet_count > limits.TILED_SHEETS:
        cause = f"this needs {best.sheet_count:,} sheets of {paper.title()}, past the limit of {limits.TILED_SHEETS}"
        raise mistake(cause, "use larger paper, or make the map smaller.")
    return best


def _plan_one_way(width: float, height: float, paper: str, landscape: bool) -> Plan:
    across, down = paper_size(paper, landscape)
    columns = max(1, math.ceil((width - OVERLAP) / (across - 2 * SIDE - OVERLAP)))
    rows = max(1, math.ceil((height - OVERLAP) / (down - HEAD - FOOT - OVERLAP)))
    # Equal shares, so that no sheet holds a mere sliver.
    return Plan(columns, rows, landscape, step_x=(width - OVERLAP) / columns, step_y=(height - OVERLAP) / rows)


def share_texts(texts: Iterable[Text], layout: Plan) -> dict[tuple[int, int], list[Text]]:
    """The lettering that falls on each sheet, by column and row."""
    shares: dict[tuple[int, int], list[Text]] = {place: [] for place in layout.sheets()}
    for text in texts:
        width = text.face.font.stringWidth(text.text, text.size) + text.tracking * len(text.text)
        box = _extent(text, width)
        for place in layout.showing(box):
            window = layout.window(*place)
            if window.holds(box):
                shares[place].append(text)
            else:
                shares[place].extend(_letters_inside(text, window))
    return shares


def _extent(text: Text, width: float) -> Rect:
    return Rect(text.x, text.y - ASCENT * text.size, text.x + width, text.y + DESCENT * text.size)


def _letters_inside(text: Text, window: Rect) -> Iterator[Text]:
    """The letters that are wholly in a window. One that its edge would cut is whole on the next sheet."""
    x = text.x
    for letter in text.text:
        single = text._replace(x=x, text=letter)
        width = text.face.font.stringWidth(letter, text.size)
        if window.holds(_extent(single, width)):
            yield single
        x += width + text.tracking
