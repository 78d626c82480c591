"""A map under construction, and the strokes that the styles lay it out with.

Styles work in a frame of their own: `u` counts spaces along the way from the ADZ to the enemy, and `v` across it.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np

from foxhunt.chance import Stream
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.noise import hills
from foxhunt.rules.terrain import KINDS, Ground

T = TypeVar("T")
FLOORS = (
    "open",
    "pavement",
    "flagstones",
    "road",
    "trail",
    "rails",
    "water",
)  # what is left when something is cleared away
BARE = ("open", "pavement", "flagstones")
USUAL_SPACES = 600
SITE_TRIES = 120
BEND_EVERY = 8  # spaces
THREE_LANES_FROM = 15  # spaces across


class Lot(NamedTuple):
    """A rectangle of the frame, with all four edges included."""

    u: int
    v: int
    last_u: int
    last_v: int

    @classmethod
    def sized(cls, u: int, v: int, length: int, breadth: int) -> "Lot":
        return cls(u, v, u + length - 1, v + breadth - 1)

    @property
    def length(self) -> int:
        return self.last_u - self.u + 1

    @property
    def breadth(self) -> int:
        return self.last_v - self.v + 1

    @property
    def area(self) -> int:
        return max(0, self.length) * max(0, self.breadth)

    @property
    def corners(self) -> list[tuple[int, int]]:
        return [(u, v) for u in (self.u, self.last_u) for v in (self.v, self.last_v)]

    @property
    def middle(self) -> tuple[int, int]:
        return (self.u + self.last_u) // 2, (self.v + self.last_v) // 2

    def inset(self, along: int, across: int | None = None) -> "Lot":
        across = along if across is None else across
        return Lot(self.u + along, self.v + across, self.last_u - along, self.last_v - across)

    def centred(self, length: int, breadth: int) -> "Lot":
        """A lot of at most this size in the middle."""
        length, breadth = min(length, self.length), min(breadth, self.breadth)
        return Lot.sized(self.u + (self.length - length) // 2, self.v + (self.breadth - breadth) // 2, length, breadth)

    def between(self, u: int, last_u: int) -> "Lot":
        return self._replace(u=u, last_u=last_u)

    def band(self, v: int, last_v: int) -> "Lot":
        return self._replace(v=v, last_v=last_v)


class Plot:
    def __init__(self, grid: Grid, zones: Collection[int], upright: bool, density: float, dice: Stream) -> None:
        """`upright` says that the way to the enemy runs up or down the map."""
        self.grid, self.density, self.dice = grid, density, dice
        self.zones = frozenset(zones)
        self.kinds = ["open"] * len(grid.spaces)
        self.floors = ["open"] * len(grid.spaces)
        self.levels = [0] * len(grid.spaces)
        self.heights: dict[int, int] = {}  # where they differ from the kind's own
        self.length, self.breadth = (grid.rows, grid.columns) if upright else (grid.columns, grid.rows)
        self.whole = Lot.sized(0, 0, self.length, self.breadth)
        self.upright = upright
        flip_u, flip_v = dice.chance(0.5), dice.chance(0.5)
        self.places: list[tuple[int, int]] = []
        for space in grid.spaces:
            u, v = grid.cell(space)[::-1] if upright else grid.cell(space)
            self.places.append((self.length - 1 - u if flip_u else u, self.breadth - 1 - v if flip_v else v))
        self._space_at = {place: space for space, place in enumerate(self.places)}

    def is_at_least(self, length: int, breadth: int) -> bool:
        return self.length >= length and self.breadth >= breadth

    # Finding spaces

    def at(self, u: int, v: int) -> int:
        """The space there, or the nearest on the map."""
        return self._space_at[min(max(u, 0), self.length - 1), min(max(v, 0), self.breadth - 1)]

    def spaces(self, lot: Lot) -> list[int]:
        along = range(max(0, lot.u), min(self.length, lot.last_u + 1))
        across = range(max(0, lot.v), min(self.breadth, lot.last_v + 1))
        return [self._space_at[u, v] for v in across for u in along]

    def inward(self, lot: Lot, corner: tuple[int, int], steps: Iterable[tuple[int, int]]) -> list[int]:
        """The spaces that lie these steps, along and across, into a lot from one of its corners."""
        u, v = corner
        step_u = 1 if u == lot.u else -1
        step_v = 1 if v == lot.v else -1
        return [self.at(u + step_u * along, v + step_v * across) for along, across in steps]

    def rim(self, lot: Lot) -> list[int]:
        inner = set(self.spaces(lot.inset(1)))
        return [space for space in self.spaces(lot) if space not in inner]

    def disc(self, centre: int, radius: int) -> list[int]:
        """A round patch, on squares too."""
        nearby = self.grid.within(centre, radius)
        if self.grid.kind != "square":
            return nearby
        return [space for space in nearby if self.squared_gap(space, centre) <= radius * (radius + 1)]

    def squared_gap(self, one: int, other: int) -> float:
        (x, y), (to_x, to_y) = self.grid.centres[one], self.grid.centres[other]
        return round((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y), 6)

    def somewhere(self, lot: Lot) -> int:
        u = self.dice.between(lot.u, max(lot.u, lot.last_u))
        return self.at(u, self.dice.between(lot.v, max(lot.v, lot.last_v)))

    def blob(self, centre: int, size: int) -> list[int]:
        """A compact patch of about this many spaces, with an uneven edge."""
        patch = {centre: None}
        edge = list(self.grid.bordering[centre])
        while edge and len(patch) < size:
            space = edge.pop(self.dice.below(min(len(edge), 2 * self.grid.sides)))
            # A space joins once two of its neighbours have, which keeps tendrils from growing.
            support = sum(other in patch for other in self.grid.neighbours[space])
            if space not in patch and support >= min(2, len(patch)):
                patch[space] = None
                edge += self.grid.bordering[space]
        return list(patch)

    def bumps(self, wavelength: float) -> list[float]:
        """A smooth random number, from about -0.5 to 0.5, for every space."""
        side = max(self.grid.size)
        x, y = np.array(self.grid.centres).T / side
        return list(hills(self.dice, x, y, max(2, round(side / wavelength)), octaves=2).tolist())

    def course(self, middle: float, sway: float, along: bool = True) -> list[float]:
        """A line that winds from edge to edge: how far aside it lies at each `u`, or with `along` off at each `v`."""
        steps = self.length if along else self.breadth
        side = 1 if self.dice.chance(0.5) else -1
        bends = []
        for _ in range(steps // BEND_EVERY + 3):
            bends.append(middle + side * sway * self.dice.uniform(0.2, 1))
            side = -side if self.dice.chance(0.75) else side
        line = []
        for step in range(steps):
            number, t = divmod(step / BEND_EVERY, 1)
            before, here, after = bends[int(number) : int(number) + 3]
            line.append((before * (1 - t) * (1 - t) + here * (1 + 2 * t * (1 - t)) + after * t * t) / 2)
        return line

    def aside(self, course: Sequence[float], along: bool = True) -> list[float]:
        """How far each space lies to one side of a course."""
        return [v - course[u] if along else u - course[v] for u, v in self.places]

    def band(self, course: Sequence[float], width: float, along: bool = True) -> list[int]:
        return [space for space, gap in enumerate(self.aside(course, along)) if -width / 2 <= gap < width / 2]

    def lanes(self) -> list[Lot]:
        """Two or three strips from end to end, of uneven breadth."""
        count = 3 if self.breadth >= THREE_LANES_FROM else 2
        cuts = [self.breadth * number // count + self.dice.between(-1, 1) for number in range(1, count)]
        edges = [0, *cuts, self.breadth]
        return [self.whole.band(edges[number], edges[number + 1] - 1) for number in range(count)]

    def stretches(self, length_each: int) -> list[Lot]:
        """The map in equal parts from end to end, each about this long."""
        count = max(1, round(self.length / length_each))
        return [self.whole.between(self.length * n // count, self.length * (n + 1) // count - 1) for n in range(count)]

    def site(
        self, length: int, breadth: int, within: Lot, margin: int = 1, on: Collection[str] = BARE, dry: bool = False
    ) -> Lot | None:
        return next(self.sites(length, breadth, within, margin, on, dry), None)

    def sites(
        self, length: int, breadth: int, within: Lot, margin: int = 1, on: Collection[str] = BARE, dry: bool = False
    ) -> Iterator[Lot]:
        """Empty lots outside the zones, at random, with a level margin that is clear and, if asked, `dry`."""
        starts = within.between(within.u, within.last_u - length + 1).band(within.v, within.last_v - breadth + 1)
        corners = [space for space in self.spaces(starts) if self.kinds[space] in on]
        for _ in range(min(SITE_TRIES, len(corners))):
            lot = Lot.sized(*self.places[corners.pop(self.dice.below(len(corners)))], length, breadth)
            if self.kinds[self.at(lot.last_u, lot.last_v)] not in on:
                continue
            spaces = self.spaces(lot)
            if len(spaces) == lot.area and self.is_free(spaces, on):
                around = self.spaces(lot.inset(-margin))
                if self._is_clear(around, spaces[0]) and not (dry and any(self.kinds[s] == "water" for s in around)):
                    yield lot

    def is_on_a_cliff(self, space: int) -> bool:
        """At its top or at its foot."""
        return any(self.levels[other] != self.levels[space] for other in self.grid.bordering[space])

    def is_free(self, spaces: Sequence[int], on: Collection[str] = BARE) -> bool:
        level = self.levels[spaces[0]]
        return all(self.kinds[s] in on and self.levels[s] == level and s not in self.zones for s in spaces)

    def _is_clear(self, spaces: Iterable[int], level_with: int) -> bool:
        level = self.levels[level_with]
        return all(KINDS[self.kinds[space]].clear and self.levels[space] == level for space in spaces)

    # Chance

    def times(self, on_usual_map: float) -> range:
        """A count that grows with the map's area and its density."""
        expected = on_usual_map * len(self.kinds) / USUAL_SPACES * (0.4 + 1.2 * self.density)
        return range(int(expected + self.dice.uniform()))

    def cards(self, deck: Sequence[T]) -> Iterator[T]:
        """Draws without replacement, so that every map has its share of each."""
        while True:
            yield from self.dice.shuffled(deck)

    # Laying

    def lay(self, kind: str, spaces: Iterable[int], over: Collection[str] = (), height: int = 0) -> None:
        for space in spaces:
            if over and self.kinds[space] not in over:
                continue
            self.kinds[space] = kind
            self.heights.pop(space, None)
            if height:
                self.heights[space] = height
            if kind in FLOORS:
                self.floors[space] = kind

    def put(self, kind: str, spaces: Sequence[int], height: int = 0, on: Collection[str] = BARE) -> bool:
        """Lay a thing whole, or not at all if it would not have its own ground or would touch another of its kind."""
        if not spaces or not self.is_free(spaces, on):
            return False
        if any(self.kinds[space] == kind for space in self.grid.fringe(spaces)):
            return False
        self.lay(kind, spaces, height=height)
        return True

    def clear(self, spaces: Iterable[int]) -> None:
        for space in spaces:
            self.lay(self.floors[space], [space])

    def set_level(self, spaces: Iterable[int], level: int) -> None:
        for space in spaces:
            self.levels[space] = level

    def ground(self, space: int) -> Ground:
        return _ground(self.kinds[space], self.levels[space], self.heights.get(space))


@cache
def _ground(kind: str, level: int, height: int | None) -> Ground:
    return KINDS[kind]._replace(level=level, height=height or KINDS[kind].height)
