"""Hex and square grids. A space is its index in reading order; lengths are in spaces, y downward."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from foxhunt.errors import mistake, quoted

Point = tuple[float, float]
Node = tuple[int, int]  # a centre or a corner, on a lattice fine enough to give each whole coordinates
ROW_PITCH = math.sqrt(3) / 2
LETTERS = 26
_POINTY_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))
_SQUARE_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
# The step across side n, which runs from corner n to corner n + 1. A square's diagonals follow.
_HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_SQUARE_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
# The directions in which a size 2 mech reaches from its first space.
_HEX_FOOTPRINT = (0, 1)
_SQUARE_FOOTPRINT = (0, 1, 4)
_NAME = re.compile(r"([A-Za-z]{1,3})\s?(\d{1,4})", re.ASCII)


def column_name(column: int) -> str:
    before, letter = divmod(column, LETTERS)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * LETTERS + ord(letter) - ord("A") + 1
    return number - 1


def is_cell_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text))


@dataclass(frozen=True)
class Grid:
    kind: str  # hex, hex-flat or square
    columns: int
    rows: int
    odd_shifted: bool = False  # whether it is rows or columns 1, 3, ... of hexes that stand half a space further on

    @property
    def spaces(self) -> range:
        return range(self.columns * self.rows)

    def cell(self, space: int) -> tuple[int, int]:
        return space % self.columns, space // self.columns

    def at(self, column: int, row: int) -> int | None:
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def block(self, left: int, top: int, right: int, bottom: int) -> list[int]:
        """The spaces of a rectangle, corners included, as far as it lies on the grid."""
        columns = range(max(0, left), min(self.columns, right + 1))
        rows = range(max(0, top), min(self.rows, bottom + 1))
        return [row * self.columns + column for row in rows for column in columns]

    @cached_property
    def names(self) -> list[str]:
        letters = [column_name(column) for column in range(self.columns)]
        return [f"{letter}{row}" for row in range(1, self.rows + 1) for letter in letters]

    def find(self, name: str) -> int:
        extent = f"the map runs from A1 to {self.names[-1]}"
        match = _NAME.fullmatch(name.strip())
        if not match:
            raise mistake(f"{quoted(name)} is not a column and a row", f"write letters, then a number; {extent}.")
        space = self.at(_column_number(match[1]), int(match[2]) - 1)
        if space is None:
            raise mistake(f"{name} is off the map", f"choose again; {extent}.")
        return space

    @cached_property
    def axial(self) -> list[tuple[int, int]]:
        """Coordinates in which every step has a fixed offset. Flat hexes are pointy ones with the axes swapped."""
        cells = [self.cell(space) for space in self.spaces]
        if self.kind == "square":
            return cells
        if self.kind == "hex-flat":
            cells = [(row, column) for column, row in cells]
        lead = 1 if self.odd_shifted else 0
        return [(along - (line + lead) // 2, line) for along, line in cells]

    @cached_property
    def around(self) -> list[list[int | None]]:
        """What lies in each direction from each space."""
        space_at = {position: space for space, position in enumerate(self.axial)}.get
        steps = _SQUARE_STEPS if self.kind == "square" else _HEX_STEPS
        return [[space_at((q + dq, r + dr)) for dq, dr in steps] for q, r in self.axial]

    @property
    def sides(self) -> int:
        return len(self._corners)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[other for other in others if other is not None] for others in self.around]

    @cached_property
    def bordering(self) -> list[list[int]]:
        """Neighbours that share a side."""
        if self.kind != "square":
            return self.neighbours
        return [[other for other in others[: self.sides] if other is not None] for others in self.around]

    def distance(self, one: int, other: int) -> int:
        (q, r), (to_q, to_r) = self.axial[one], self.axial[other]
        longest = max(abs(q - to_q), abs(r - to_r))
        return longest if self.kind == "square" else max(longest, abs(q + r - to_q - to_r))

    def distances(self, origin: int) -> list[int]:
        return [self.distance(origin, space) for space in self.spaces]

    def within(self, origin: int, reach: int) -> list[int]:
        column, row = self.cell(origin)
        nearby = self.block(column - reach, row - reach, column + reach, row + reach)
        return [space for space in nearby if self.distance(origin, space) <= reach]

    def from_edge(self, space: int) -> int:
        column, row = self.cell(space)
        return min(column, row, self.columns - 1 - column, self.rows - 1 - row)

    def walk(self, origins: Iterable[int], can_step: Callable[[int, int], bool] | None = None) -> dict[int, int]:
        """Steps from the nearest origin to all that can be reached. With `can_step`, no step cuts a corner."""
        steps = dict.fromkeys(origins, 0)
        links = self.neighbours if can_step is None else self.bordering
        queue = list(steps)
        for space in queue:
            for other in links[space]:
                if other not in steps and (can_step is None or can_step(space, other)):
                    steps[other] = steps[space] + 1
                    queue.append(other)
        return steps

    def patches(self, spaces: Iterable[int]) -> Iterator[list[int]]:
        """The connected groups among these spaces."""
        left = set(spaces)
        for space in sorted(left):
            if space in left:
                patch = list(self.walk([space], lambda _, other: other in left))
                left.difference_update(patch)
                yield patch

    def fringe(self, spaces: Iterable[int]) -> list[int]:
        """The spaces that border on these."""
        inside = set(spaces)
        return sorted({other for space in inside for other in self.bordering[space]} - inside)

    def footprint(self, space: int) -> list[int]:
        """What a size 2 mech covers from this space: four squares or three hexes. Empty where it does not fit."""
        ways = _SQUARE_FOOTPRINT if self.kind == "square" else _HEX_FOOTPRINT
        others = [other for way in ways if (other := self.around[space][way]) is not None]
        return [space, *others] if len(others) == len(ways) else []

    @cached_property
    def _corners(self) -> tuple[Node, ...]:
        return _SQUARE_CORNERS if self.kind == "square" else _POINTY_CORNERS

    @cached_property
    def _nodes(self) -> list[Node]:
        if self.kind == "square":
            return [(2 * q + 1, 2 * r + 1) for q, r in self.axial]
        first = 2 if self.odd_shifted else 1
        return [(2 * q + r + first, 3 * r + 2) for q, r in self.axial]

    def _point(self, u: int, v: int) -> Point:
        along = u / 2
        across = v / 2 if self.kind == "square" else v * ROW_PITCH / 3
        return (across, along) if self.kind == "hex-flat" else (along, across)

    @cached_property
    def centres(self) -> list[Point]:
        return [self._point(u, v) for u, v in self._nodes]

    @property
    def size(self) -> Point:
        if self.kind == "square":
            return self.columns, self.rows
        along, across = (self.columns, self.rows) if self.kind == "hex" else (self.rows, self.columns)
        return self._point(2 * along + 1, 3 * across + 1)

    def middle(self, spaces: Collection[int]) -> Point:
        xs, ys = zip(*(self.centres[space] for space in spaces), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def by_nearness(self, spaces: Iterable[int], point: Point) -> list[int]:
        def squared_gap(space: int) -> float:
            dx = self.centres[space][0] - point[0]
            dy = self.centres[space][1] - point[1]
            return round(dx * dx + dy * dy, 6)  # so that ties fall alike on every machine

        return sorted(spaces, key=squared_gap)

    @cached_property
    def shape(self) -> list[Point]:
        """The corners of one space, from its centre."""
        return [self._point(u, v) for u, v in self._corners]

    def outlines(self, spaces: Collection[int]) -> list[list[Point]]:
        """The closed loops that bound a set of spaces, holes included."""
        onward = self._outer_sides(set(spaces))
        loops = []
        for start in onward:
            loop, node = [], start
            while onward[node]:
                loop.append(self._point(*node))
                node = onward[node].pop()
            if loop:
                loops.append(loop)
        return loops

    def _outer_sides(self, inside: set[int]) -> dict[Node, list[Node]]:
        """From each corner, the corners that a side on the boundary leads to."""
        onward: dict[Node, list[Node]] = {}
        for space in sorted(inside):
            u, v = self._nodes[space]
            for side, (du, dv) in enumerate(self._corners):
                if self.around[space][side] not in inside:
                    to_u, to_v = self._corners[(side + 1) % self.sides]
                    onward.setdefault((u + du, v + dv), []).append((u + to_u, v + to_v))
        return onward


def spaces_named(grid: Grid, texts: Sequence[str]) -> list[int]:
    """From "M12", "C3:F6", "C3-F6" or several of those with commas."""
    found: set[int] = set()
    for part in (part for text in texts for part in text.split(",")):
        corners = re.split(r"\s*(?:[:–-]|\.\.|\sto\s)\s*", part.strip())
        if len(corners) > 2:
            raise mistake(f"{quoted(part)} is not a space or a rectangle", "write M12, or two corners such as C3:F6.")
        columns, rows = zip(*(grid.cell(grid.find(corner)) for corner in corners), strict=True)
        found.update(grid.block(min(columns), min(rows), max(columns), max(rows)))
    return sorted(found)
