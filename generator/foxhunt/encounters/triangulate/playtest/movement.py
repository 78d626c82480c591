"""How far simulated mechs get, and how far apart spaces are."""

import math
from collections.abc import Iterator

import numpy as np

from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.geometry.arrays import Ints
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.routes import cheapest_routes
from foxhunt.rules.terrain import step_cost


class Movement:
    def __init__(self, briefing: Briefing) -> None:
        grid, terrain = briefing.grid, briefing.terrain
        self.gaps = _gaps(grid)
        self._steps = [
            [(to, step_cost(terrain[space], terrain[to])) for to in grid.neighbours[space]] for space in grid.spaces
        ]
        self._steps_back = [
            [(start, step_cost(terrain[start], terrain[end])) for start in grid.neighbours[end]] for end in grid.spaces
        ]
        self._reaches: dict[tuple[int, int], Ints] = {}
        self._treks: dict[int, Ints] = {}

    def reach(self, origin: int, speed: int) -> Ints:
        """Where a move can end. Any mech can take one step, whatever it costs."""

        def steps(space: int) -> Iterator[tuple[int, float]]:
            for to, cost in self._steps[space]:
                yield to, min(cost, speed) if space == origin else cost

        if (origin, speed) not in self._reaches:
            self._reaches[origin, speed] = np.array(list(cheapest_routes([origin], steps, speed)))
        return self._reaches[origin, speed]

    def trek(self, goal: int) -> Ints:
        """The cost of the way to a goal from every space."""
        if goal not in self._treks:
            routes = cheapest_routes([goal], self._steps_back.__getitem__, math.inf)
            self._treks[goal] = np.array([int(routes[space].cost) for space in range(len(self._steps))])
        return self._treks[goal]


def _gaps(grid: Grid) -> Ints:
    """The distance between every two spaces."""
    q, r = np.array(grid.axial, np.int8).T
    axes = (q, r) if grid.kind == "square" else (q, r, q + r)
    gaps = np.zeros((len(q), len(q)), np.int8)
    for axis in axes:
        np.maximum(gaps, abs(axis[:, None] - axis), out=gaps)
    return np.asarray(gaps)
