"""What there is to paint: a look, a height and a level for every space."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foxhunt.chance import Stream
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.grids import Grid
from foxhunt.maps.battle.fields import Field, Fields

FLOORS = ("open", "road", "trail", "pavement", "flagstones", "water")
WAYS = ("road", "trail")
PAVED = ("pavement", "flagstones")
# These can run from one floor to another.
SPRAWLING = ("wall", "ruin", "bulkhead", "pipes", "rubble", "hazard", "ramp", "rails", "door")
OWN_FLOORS = {"": "open", "field": "open", "ridge": "open", "ship": "water", "pad": "pavement"}
ON_ANY_FLOOR = ("vehicle", "carrier", "boulders", "crates", "pillar")  # the rest never stand in a road, or in water
DRIVEN = ("vehicle", "carrier")
WADING = ("boulders", "pillar")
SURROUNDED = 0.75  # the share of its neighbours
Step = tuple[int, int]
ROW, COLUMN = (1, 0), (0, 1)
LONGEST_BRIDGE_REACH = 3  # spaces from a road space to the water at each side


class Cell(NamedTuple):
    look: str  # "" paints nothing
    height: int = 0
    level: int = 0


class Scene:
    def __init__(self, grid: Grid, cells: Sequence[Cell], setting: str) -> None:
        self.grid, self.cells, self.setting = grid, cells, setting
        self.box = Rect(0, 0, *grid.size)
        self.fields = Fields(grid)
        self.top_level = max(1, *(cell.level for cell in cells))
        self.centres = np.array(grid.centres)
        self._stains: dict[float, Shape] = {}
        self._by_look: dict[str, list[int]] = defaultdict(list)
        for space, cell in enumerate(cells):
            self._by_look[cell.look].append(space)

    @property
    def indoors(self) -> bool:
        return self.setting == "indoor"

    def spaces(self, *looks: str) -> list[int]:
        return [space for look in looks for space in self._by_look.get(look, ())]

    def things(self, look: str) -> Iterator[tuple[list[int], int]]:
        """Each connected patch of one look, height and level, with its height."""
        alike: dict[Cell, list[int]] = defaultdict(list)
        for space in self.spaces(look):
            alike[self.cells[space]].append(space)
        for cell, spaces in alike.items():
            for patch in self.grid.patches(spaces):
                yield sorted(patch), max(1, cell.height)

    def dice(self, purpose: str, space: int = 0) -> Stream:
        """Chance that hangs on a space alone, so that an edit repaints nothing far from it."""
        return Stream("battle map", purpose, space)

    def chances(self, purpose: str, *shape: int) -> Floats:
        """An array of numbers from 0 to 1."""
        return np.frombuffer(self.dice(purpose).raw(int(np.prod(shape))), np.uint8).reshape(shape) / 255

    @cached_property
    def floors(self) -> list[str]:
        """What is under each space. A thing stands on what most of its neighbours do."""
        floors = [cell.look if cell.look in FLOORS else OWN_FLOORS.get(cell.look) for cell in self.cells]
        things = [look for look in self._by_look if look not in FLOORS and look not in OWN_FLOORS]
        for look in sorted(things, key=lambda look: look in SPRAWLING):
            spaces = self.spaces(look)
            for patch in ([space] for space in spaces) if look in SPRAWLING else self.grid.patches(spaces):
                floor = self._floor_round(patch, look, floors)
                for space in patch:
                    floors[space] = floor
        return [floor or "open" for floor in floors]

    def _floor_round(self, patch: list[int], look: str, known: list[str | None]) -> str:
        cells, level = self.cells, self.cells[patch[0]].level
        nearby = self.grid.within(patch[0], 2) if look in SPRAWLING else self.grid.fringe(patch)
        around = Counter(cells[space].look for space in nearby if cells[space].level == level)
        if look in ON_ANY_FLOOR:
            midstream = around["water"] > 1 and (not around["open"] or self.lies_between(patch[0], "water", WADING))
            if look in WADING and (midstream or around["water"] >= SURROUNDED * around.total() > 0):
                return "water"
            for way in WAYS:
                drives_there = look in DRIVEN and not around["pavement"] and around[way] > 2
                in_line = all(self.lies_between(space, way, ON_ANY_FLOOR) for space in patch)
                if around[way] > 1 and (drives_there or in_line):
                    return way
        if look in ("woods", "house") and (around["open"] or len(patch) > 2) and not self.indoors:
            return "open"
        paved = max(PAVED, key=lambda floor: around[floor])
        if look in ("wall", "ruin", "door"):  # it stands on the floor that it encloses
            beside = (space for space in self.grid.neighbours[patch[0]] if cells[space].look not in SPRAWLING)
            touched = any(known[space] == paved for space in beside)
            return paved if touched or self._is_corner(patch[0], known) else "open"
        built = around[paved] + (around["road"] + around["wall"]) / 2
        return paved if built >= around["open"] and around[paved] else "open"

    def lies_between(self, space: int, look: str, past: Sequence[str], steps: Sequence[Step] = (ROW, COLUMN)) -> bool:
        """Whether its row or column, followed both ways `past` some looks, comes to this one or leaves the map."""
        for across, down in steps:
            ends = {self._first_beyond(space, across, down, past), self._first_beyond(space, -across, -down, past)}
            if ends in ({look}, {look, None}):
                return True
        return False

    def _first_beyond(self, space: int, across: int, down: int, past: Sequence[str]) -> str | None:
        column, row = self.grid.cell(space)
        while True:
            column, row = column + across, row + down
            reached = self.grid.at(column, row)
            if reached is None:
                return None
            if self.cells[reached].look not in past:
                return self.cells[reached].look

    def _is_corner(self, space: int, known: list[str | None]) -> bool:
        column, row = self.grid.cell(space)
        block = self.grid.block(column - 1, row - 1, column + 1, row + 1)
        return any(known[other] in PAVED and self.cells[other].look not in SPRAWLING for other in block)

    def floored(self, *floors: str) -> list[int]:
        return [space for space, floor in enumerate(self.floors) if floor in floors]

    @cached_property
    def bridges(self) -> set[int]:
        """Road that has water on both sides."""
        ways = set(self.floored("road", "trail"))

        def meets_water(space: int | None, direction: int) -> bool:
            for _ in range(LONGEST_BRIDGE_REACH):
                space = None if space is None else self.grid.around[space][direction]
                if space not in ways:
                    break
            return space is not None and self.floors[space] == "water"

        half = self.grid.sides // 2
        opposites = [(way, way + half) for way in range(half)]
        if self.grid.kind == "square":
            opposites += [(4, 6), (5, 7)]
        return {space for space in ways if any(meets_water(space, a) and meets_water(space, b) for a, b in opposites)}

    def stains(self, level: float) -> Shape:
        """Blotches all over the map, which are rarer the further `level` is from 0."""
        if level not in self._stains:
            self._stains[level] = self.fields.outline(self._blotches * np.sign(level), abs(level))
        return self._stains[level]

    @cached_property
    def _blotches(self) -> Field:
        return self.fields.noise("stains", wavelength=2.4, octaves=4)
