"""The dots that a hunt is played on."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foxhunt.geometry.arrays import Floats, Ints
from foxhunt.geometry.globe import Box, Surface
from foxhunt.geometry.grids import Grid

DOT_DECIMALS = 6  # few enough that every machine agrees


class Place(NamedTuple):
    name: str
    position: Floats


@dataclass(frozen=True)
class Lattice:
    """The dots. `left` and `top` place A1 on the plane."""

    surface: Surface
    grid: Grid
    left: float
    top: float
    spacing_km: float

    @cached_property
    def cells(self) -> tuple[Ints, Ints]:
        """Each dot's row, and each one's column."""
        return np.divmod(np.arange(len(self.grid.spaces)), self.grid.columns)

    @cached_property
    def points(self) -> Floats:
        """Where each dot is on the plane, in reading order."""
        rows, columns = self.cells
        return np.column_stack([self.left + columns * self.spacing_km, self.top - rows * self.spacing_km])

    @cached_property
    def positions(self) -> Floats:
        """Where each dot is in the world."""
        return self.surface.from_plane(self.points).round(DOT_DECIMALS) + 0.0  # adding 0 turns -0.0 into 0.0

    def place(self, dot: int) -> Place:
        return Place(self.grid.names[dot], self.positions[dot])

    def extent(self, first: int = 0, last: int = -1) -> Box:
        """The box that holds these two corner dots and half a step around them."""
        west, north = self.points[first]
        east, south = self.points[last]
        half = self.spacing_km / 2
        return west - half, south - half, east + half, north + half

    @property
    def diagonal_km(self) -> float:
        """The furthest that anything among the dots can be from one of them."""
        return math.hypot(self.grid.columns, self.grid.rows) * self.spacing_km

    def around(self, dot: int, km: float | Fraction) -> Ints:
        """The dots within a distance of one, as a ruler on the chart has it."""
        rows, columns = self.cells
        column, row = self.grid.cell(dot)
        reach = float(km) / self.spacing_km + 1e-9
        return np.flatnonzero((columns - column) ** 2 + (rows - row) ** 2 <= reach * reach)

    def nearest(self, position: Floats) -> int:
        """The dot nearest a position."""
        return int(self.nearest_to_each(position)[0])

    def nearest_to_each(self, positions: Floats) -> Ints:
        x, y = self.surface.to_plane(positions).T
        columns = np.rint((x - self.left) / self.spacing_km).clip(0, self.grid.columns - 1)
        rows = np.rint((self.top - y) / self.spacing_km).clip(0, self.grid.rows - 1)
        return np.asarray(rows * self.grid.columns + columns, np.int64)
