"""Hex and square grids. A space is its index in reading order; lengths are in spaces, y downward."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from foxhunt.errors import mistake, quoted

Point = tuple[float, float]
ROW_PITCH = math.sqrt(3) / 2
_POINTY_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))
_SQUARE_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
# The step across side n, which runs from corner n to corner n + 1.
_HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_SQUARE_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_NAME = re.compile(r"([A-Za-z]{1,3})\s?(\d{1,4})", re.ASCII)


def column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def is_cell_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text))


@dataclass(frozen=True)
class Grid:
    kind: str  # hex, hex-flat or square
    columns: int
    rows: int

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
        return [row * self.columns + c for row in range(max(0, top), min(self.rows, bottom + 1)) for c in columns]

    @cached_property
    def names(self) -> list[str]:
        letters = [column_name(column) for column in range(self.columns)]
        return [f"{letter}{row}" for row in range(1, self.rows + 1) for letter in letters]

    def find(self, name: str) -> int:
        extent = f"the map runs from A1 to {self.names[-1]}"
        if not (match := _NAME.fullmatch(name.strip())):
            raise mistake(f"{quoted(name)} is not a column and a row", f"write letters, then a number; {extent}.")
        column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(match[1].upper()))) - 1
        if (space := self.at(column, int(match[2]) - 1)) is None:
            raise mistake(f"{name} is off the map", f"choose again; {extent}.")
        return space

    @cached_property
    def axial(self) -> list[tuple[int, int]]:
        """Coordinates in which every step has a fixed offset. Flat hexes are pointy ones with the axes swapped."""
        cells = map(self.cell, self.spaces)
        if self.kind == "hex":
            return [(column - row // 2, row) for column, row in cells]
        return [(row - column // 2, column) for column, row in cells] if self.kind == "hex-flat" else list(cells)

    @cached_property
    def around(self) -> list[list[int | None]]:
        """What lies in each direction from each space."""
        space_at = {position: space for space, position in enumerate(self.axial)}.get
        steps = _SQUARE_STEPS if self.kind == "square" else _HEX_STEPS
        return [[space_at((q + dq, r + dr)) for dq, dr in steps] for q, r in self.axial]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[other for other in others if other is not None] for others in self.around]

    @cached_property
    def bordering(self) -> list[list[int]]:
        """Neighbours that share a side."""
        return [[other for other in others[: len(self._corners)] if other is not None] for others in self.around]

    def distance(self, one: int, other: int) -> int:
        (q, r), (to_q, to_r) = self.axial[one], self.axial[other]
        return max(abs(q - to_q), abs(r - to_r), 0 if self.kind == "square" else abs(q + r - to_q - to_r))

    def distances(self, origin: int) -> list[int]:
        return [self.distance(origin, space) for space in self.spaces]

    def within(self, origin: int, reach: int) -> list[int]:
        column, row = self.cell(origin)
        nearby = self.block(column - reach, row - reach, column + reach, row + reach)
        return [space for space in nearby if self.distance(origin, space) <= reach]

    def from_edge(self, space: int) -> int:
        column, row = self.cell(space)
        return min(column, row, self.columns - 1 - column, self.rows - 1 - row)

    def walk(self, origins: Iterable[int], ground: Collection[int] | None = None) -> dict[int, int]:
        """Steps from the nearest origin to all that can be reached. On given ground, no step cuts a corner."""
        steps = dict.fromkeys(origins, 0)
        links = self.neighbours if ground is None else self.bordering
        queue = list(steps)
        for space in queue:
            for other in links[space]:
                if other not in steps and (ground is None or other in ground):
                    steps[other] = steps[space] + 1
                    queue.append(other)
        return steps

    def patches(self, spaces: Iterable[int]) -> Iterator[list[int]]:
        """The connected groups among these spaces."""
        left = set(spaces)
        for space in sorted(left):
            if space in left:
                patch = list(self.walk([space], left))
                left.difference_update(patch)
                yield patch

    def footprint(self, space: int) -> list[int]:
        """What a size 2 mech covers from this space: four squares or three hexes. Empty where it does not fit."""
        others = self.around[space]
        covered = [space, others[0], others[1], *(others[4:5] if self.kind == "square" else [])]
        return [] if None in covered else [other for other in covered if other is not None]

    @cached_property
    def _corners(self) -> tuple[tuple[int, int], ...]:
        return _SQUARE_CORNERS if self.kind == "square" else _POINTY_CORNERS

    @cached_property
    def _nodes(self) -> list[tuple[int, int]]:
        """Centres on a lattice fine enough to give every corner whole coordinates."""
        if self.kind == "square":
            return [(2 * q + 1, 2 * r + 1) for q, r in self.axial]
        return [(2 * q + r + 1, 3 * r + 2) for q, r in self.axial]

    def _point(self, u: int, v: int) -> Point:
        along, across = u / 2, v / 2 if self.kind == "square" else v * ROW_PITCH / 3
        return (across, along) if self.kind == "hex-flat" else (along, across)

    @cached_property
    def centres(self) -> list[Point]:
        return [self._point(u, v) for u, v in self._nodes]

    @cached_property
    def size(self) -> Point:
        if self.kind == "square":
            return self.columns, self.rows
        along, across = (self.columns, self.rows) if self.kind == "hex" else (self.rows, self.columns)
        return self._point(2 * along + 1, 3 * across + 1)

    def nearest(self, x: float, y: float) -> int:
        """The space at a point, or the closest one on the grid."""
        column, row = int(x / self.size[0] * self.columns), int(y / self.size[1] * self.rows)
        column, row = min(max(column, 0), self.columns - 1), min(max(row, 0), self.rows - 1)

        def gap(space: int) -> float:
            dx, dy = self.centres[space][0] - x, self.centres[space][1] - y
            return dx * dx + dy * dy

        return min(self.block(column - 1, row - 1, column + 1, row + 1), key=gap)

    @cached_property
    def shape(self) -> list[Point]:
        """The corners of one space, from its centre."""
        return [self._point(u, v) for u, v in self._corners]

    def outlines(self, spaces: Collection[int]) -> list[list[Point]]:
        """The closed loops that bound a set of spaces, holes included."""
        inside, corners = set(spaces), self._corners
        onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for space in sorted(inside):
            u, v = self._nodes[space]
            for side, (du, dv) in enumerate(corners):
                if self.around[space][side] not in inside:
                    to_u, to_v = corners[(side + 1) % len(corners)]
                    onward.setdefault((u + du, v + dv), []).append((u + to_u, v + to_v))
        loops = []
        for start in onward:
            loop, node = [], start
            while onward[node]:
                loop.append(self._point(*node))
                node = onward[node].pop()
            if loop:
                loops.append(loop)
        return loops
