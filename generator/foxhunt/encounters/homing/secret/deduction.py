"""What a simulated searcher makes of its readings.

The rival's route comes from this and is printed, so it measures in whole half-steps, which every machine agrees on.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

import numpy as np

from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.geometry.arrays import Bools, Floats, Ints

PENCIL = 0.25  # in dot spacings: how closely a searcher draws and reads its circles
SPOT_SLACK = 0.36  # in dot spacings: how far outside the zone a spot may be
MOST_SPOTS = 3000
# The weight of a doubt. Each outweighs any likely number of those before it.
UNLIKELY = 1
OUTSIDE = 100
RULED_OUT = 100_000
DOTS_CACHED = 4000
HALF_STEPS = np.array([(0, 0), (1, 0), (0, -1), (1, -1)])
_SLANT = 0.5**0.5
WAYS = np.array([(0, 1), (1, 0), (_SLANT, _SLANT), (_SLANT, -_SLANT)])  # half of the eight points of the compass

Doubted = Callable[[float], Bools]  # the spots that something speaks against, once the beacon has moved this far


class Ground:
    """The dots, and the spots where a beacon could be: the zone, on a grid twice as fine as the dots."""

    def __init__(self, setup: Setup) -> None:
        self.lattice = lattice = setup.briefing.lattice
        self.half_km = lattice.spacing_km / 2
        rows, columns = np.divmod(np.arange(len(lattice.grid.spaces)), lattice.grid.columns)
        self.dots: Ints = 2 * np.column_stack([columns, rows])
        spots = (self.dots[:, None] + HALF_STEPS).reshape(-1, 2)
        on_plane = spots * (self.half_km, -self.half_km) + (lattice.left, lattice.top)
        in_zone = setup.area.holds(on_plane, lattice.spacing_km * SPOT_SLACK)
        self.dots_in_zone = np.flatnonzero(in_zone[:: len(HALF_STEPS)])
        spots = spots[in_zone]
        if len(spots) > MOST_SPOTS:
            every_third = np.arange(len(spots)) % 3 == 0
            spots = spots[(spots % 2 == 0).all(axis=1) | every_third]
        self.spots: Ints = spots if len(spots) else self.dots
        self.ranges = lru_cache(DOTS_CACHED)(self._ranges)
        self.moves = lru_cache(DOTS_CACHED)(self._moves)

    def _ranges(self, dot: int) -> Floats:
        return self.km(self.spots, self.dots[dot]).astype(np.float32)

    def _moves(self, dot: int | None, km: Fraction) -> Ints:
        """Where a searcher can move from a dot. One that is not yet on the map may choose any."""
        return np.arange(len(self.dots)) if dot is None else self.lattice.around(dot, km)

    def km(self, points: Ints, origin: Ints | Floats) -> Floats:
        across = points[:, 0] - origin[0]
        down = points[:, 1] - origin[1]
        return np.asarray(np.sqrt(across * across + down * down) * self.half_km)

    def point_of(self, position: Floats) -> Floats:
        """A position in the world, in half-steps."""
        x, y = self.lattice.surface.to_plane(position)[0]
        return np.asarray(np.array([x - self.lattice.left, self.lattice.top - y]) / self.half_km)

    def nearest(self, dots: Ints, goal: Ints) -> int:
        return int(dots[self.km(self.dots[dots], goal).argmin()])


@lru_cache(1)
def ground_of(setup: Setup) -> Ground:
    return Ground(setup)


class Doubts:
    """For one signal: how many of the searcher's readings speak against each spot."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.counts = np.zeros(len(ground.spots), np.int32)
        self.moved_km = 0.0
        self.evidence: list[tuple[Doubted, int, float]] = []  # each with its weight, and `moved_km` at the time

    def _add(self, doubted: Doubted, weight: int = OUTSIDE) -> None:
        self.evidence.append((doubted, weight, self.moved_km))
        self.counts[doubted(0)] += weight

    def lies_between(self, ranges: Floats, low: float, high: float) -> None:
        pencil_km = PENCIL * self.ground.lattice.spacing_km
        self._add(lambda moved: (ranges < low - pencil_km - moved) | (ranges > high + pencil_km + moved))

    def is_unlikely_within(self, ranges: Floats, km: float) -> None:
        pencil_km = PENCIL * self.ground.lattice.spacing_km
        self._add(lambda moved: ranges < km - pencil_km - moved, UNLIKELY)

    def is_not_within(self, ranges: Floats, km: float) -> None:
        self._add(lambda moved: ranges <= km - moved, RULED_OUT)

    def lies_towards(self, dot: int, beacon: Floats) -> None:
        """The GM has named the nearest of the eight points from this dot."""
        origin = self.ground.dots[dot]
        ways = np.vstack([WAYS, -WAYS])
        way = (ways @ (beacon - origin)).argmax()
        along = (self.ground.spots - origin) @ ways.T
        astray_km = (along.max(axis=1) - along[:, way]) * self.ground.half_km
        self._add(lambda moved: astray_km > self.ground.half_km + moved)

    def allow_for_a_move(self, km: float) -> None:
        self.moved_km += km
        self.counts[:] = 0
        for doubted, weight, moved_then in self.evidence:
            self.counts[doubted(self.moved_km - moved_then)] += weight

    def spread_km(self) -> float:
        """How far the least doubted ground reaches from its middle."""
        return float(self.ground.km(self._likely(), self.goal()).max())

    def goal(self) -> Ints:
        """The spot in the middle of the least doubted ground."""
        likely = self._likely()
        middle = np.array([axis.sum() for axis in likely.T]) / len(likely)  # quicker than a sum down two columns
        return np.asarray(likely[self.ground.km(likely, middle).argmin()])

    def _likely(self) -> Ints:
        return self.ground.spots.compress(self.counts == self.counts.min(), axis=0)
