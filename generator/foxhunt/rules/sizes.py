"""The spaces that a mech of each size covers."""

from typing import NamedTuple

from foxhunt.geometry.grids import Grid

SIZES = (0.5, 1, 2, 3)
HEXES_BY_SIZE = {1: 1, 2: 3, 3: 7}


class Stance(NamedTuple):
    """A way to stand, and the space by which it is named: its only one, its `corner`, its `middle` or its point."""

    size: int
    anchor: str


SINGLE = Stance(1, "only")


def stances(grid: Grid, size: float) -> list[Stance]:
    """Every way that a mech of this size can stand. Three hexes make a triangle, which can point either way."""
    if size < 2:
        return [SINGLE]
    if size > 2:
        return [Stance(3, "middle")]
    anchors = {"square": ("corner",), "hex": ("top", "bottom"), "hex-flat": ("left", "right")}[grid.kind]
    return [Stance(2, anchor) for anchor in anchors]


def covered(grid: Grid, space: int, stance: Stance) -> list[int]:
    """The anchor first. Spaces beyond the edge of the map are left out."""
    x, y = grid.centres[space]

    def belongs(other: int) -> bool:
        across, down = grid.centres[other][0] - x, grid.centres[other][1] - y
        by_anchor = {
            "only": False,
            "middle": True,
            "corner": across >= 0 and down >= 0,
            "top": down > 0,
            "bottom": down < 0,
            "left": across > 0,
            "right": across < 0,
        }
        return by_anchor[stance.anchor]

    return [space, *filter(belongs, grid.neighbours[space])]


def space_count(grid: Grid, stance: Stance) -> int:
    """How many it covers where the map's edge is not in the way."""
    return stance.size**2 if grid.kind == "square" else HEXES_BY_SIZE[stance.size]


def written(size: float) -> str:
    return "½" if size < 1 else str(int(size))
