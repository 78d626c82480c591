"""Tables of words, and forms to fill in."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from foxhunt.typeset import flow
from foxhunt.typeset.flow import Block, Room, Slice
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme

# In points.
PAD = 3.0
EXTRA_SIZE = 0.5  # over the theme's table size
HEAD_WEIGHT = 0.6
RULE_WEIGHT = 0.4
RING_WEIGHT = 1.4
RING_INSET_ACROSS = 1
RING_INSET_DOWN = 0.5

# In type sizes.
AFTER_TABLE = 0.5

LONGEST_JOINED_CELL = 150  # characters


class Column(NamedTuple):
    title: str
    share: float = 1.0  # of the width, against the other columns' shares
    align: str = "centre"


def columns(theme: Theme, shares: Iterable[tuple[str, float]], align: str = "centre") -> list[Column]:
    """Columns from pairs of a key in the theme's wording, which gives the title, and a share of the width."""
    return [Column(theme.plain(key), share, align) for key, share in shares]


def table(
    columns: Sequence[Column],
    rows: Sequence[Sequence[str]],
    row_height: float = 0,
    ringed: Collection[tuple[int, int]] = (),
    form: bool = True,
) -> Block:
    """A table whose head repeats on every page. A row may stop short, leaving its last cells empty.

    With a `row_height`, a `form` has boxes to write in. `ringed` cells, by row and column, are pointed out.
    """

    def slices(room: Room) -> list[Slice]:
        setter = _RowSetter(columns, room, boxed=form and row_height != 0)
        head = setter.head()
        found = [head]
        for number, texts in enumerate(rows):
            # A form's row that is already filled in needs no room for writing.
            filled_in = form and len(texts) == len(columns)
            rings = {column for row, column in ringed if row == number}
            piece = setter.row(texts, least_height=0 if filled_in else row_height, rings=rings)
            found.append(piece._replace(header=head))
        return [*found, Slice(setter.size * AFTER_TABLE)]

    return slices


class _RowSetter:
    """Makes the slices of one table at one width. A `boxed` table has rules between its columns."""

    def __init__(self, columns: Sequence[Column], room: Room, boxed: bool) -> None:
        self.columns = columns
        self.room = room
        self.boxed = boxed
        self.size = room.theme.table + EXTRA_SIZE
        total = sum(column.share for column in columns)
        self.widths = [room.width * column.share / total for column in columns]

    def head(self) -> Slice:
        cells = self._cells([column.title for column in self.columns], "display", "head_text")
        height = self._height(cells)

        def draw(page: Page, x: float, y: float) -> None:
            page.box((x, y, x + self.room.width, y + height), "head", stroke="head_edge", width=HEAD_WEIGHT)
            for cell, width in zip(cells, self.widths, strict=True):
                _draw_cell(cell, page, x, y, height)
                x += width

        return Slice(height, draw, keep_with_next=True)

    def row(self, texts: Sequence[str], least_height: float, rings: Collection[int]) -> Slice:
        cells = self._cells(texts, "narrow", "ink")
        height = max(self._height(cells), least_height)

        def draw(page: Page, x: float, y: float) -> None:
            bottom = y + height
            page.rule(x, bottom, x + self.room.width, bottom, "rule", width=RULE_WEIGHT)
            for column, width in enumerate(self.widths):
                if self.boxed and column > 0:
                    page.rule(x, y, x, bottom, "rule", width=RULE_WEIGHT)
                if column in rings:
                    _draw_ring(page, left=x, top=y, right=x + width, bottom=bottom)
                if column < len(cells):
                    _draw_cell(cells[column], page, x, y, height)
                x += width

        return Slice(height, draw)

    def _cells(self, texts: Sequence[str], font: str, colour: str) -> list[list[Slice]]:
        cells = []
        for text, column, width in zip(texts, self.columns, self.widths, strict=False):
            if text:
                words = flow.para(text, self.size, font, colour, column.align, after=0)
                cells.append(words(self.room.narrowed(width - 2 * PAD)))
            else:
                cells.append([])
        return cells

    def _height(self, cells: list[list[Slice]]) -> float:
        one_line = self.size * flow.LEADING
        return max([one_line, *map(flow.height_of, cells)]) + PAD


def _draw_cell(cell: list[Slice], page: Page, left: float, top: float, height: float) -> None:
    spare = height - flow.height_of(cell)
    flow.draw_all(cell, page, left + PAD, top + spare / 2)


def _draw_ring(page: Page, left: float, top: float, right: float, bottom: float) -> None:
    ring = (left + RING_INSET_ACROSS, top + RING_INSET_DOWN, right - RING_INSET_ACROSS, bottom - RING_INSET_DOWN)
    page.box(ring, stroke="accent", width=RING_WEIGHT)


def joined(names: Sequence[str]) -> list[str]:
    """Names for one cell or, if there are too many for one, for a cell each."""
    together = ", ".join(names)
    return [together] if len(together) < LONGEST_JOINED_CELL else list(names)
