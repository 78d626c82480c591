"""Where things stand on the grid: spaces that the GM names, and the deployment zones."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from foxhunt.encounters.triangulate.public.briefing import Ingress, Zones
from foxhunt.encounters.triangulate.scenario import Deployment
from foxhunt.errors import Problems, mistake, under
from foxhunt.geometry.grids import Grid, spaces_named

DEEPEST_ZONE = 3
INGRESS_DEPTH = 2  # so that a size 2 mech fits
CORNER_FROM = 0.6  # of the way from the middle of the map to its edge, both ways


def zones(grid: Grid, deployment: Deployment, kept: Zones | None) -> Zones:
    """The layout's zones, or the kept ones, with any that the GM drew in their place."""
    allied, enemy, entries = _drawn(grid, deployment)
    # What the GM draws takes its spaces from the other zones.
    taken = {*(allied or ()), *(enemy or ()), *(space for entry in entries or () for space in entry.spaces)}

    def free(spaces: Iterable[int]) -> tuple[int, ...]:
        return tuple(space for space in spaces if space not in taken)

    usual = kept or _layout(grid, deployment.layout)
    if entries is None:
        entries = tuple(Ingress(name, free(spaces)) for name, spaces in usual.entries if free(spaces))
    found = Zones(
        free(usual.allied) if allied is None else allied, free(usual.enemy) if enemy is None else enemy, entries
    )
    if not found.allied:
        raise mistake("there is no Allied Deployment Zone", "give it some spaces, such as A1:C20.", "allied")
    if shared := sorted(set(found.allied) & {*found.enemy, *found.ingress}):
        cause = f"{grid.names[shared[0]]} is in both an allied and an enemy zone"
        raise mistake(cause, "keep the zones apart.", "allied")
    return found


class _Drawn(NamedTuple):
    allied: tuple[int, ...] | None = None
    enemy: tuple[int, ...] | None = None
    entries: tuple[Ingress, ...] | None = None


def _drawn(grid: Grid, deployment: Deployment) -> _Drawn:
    drawn, problems = _Drawn(), Problems()
    with problems.at("allied"):
        if deployment.allied is not None:
            drawn = drawn._replace(allied=tuple(spaces_named(grid, deployment.allied)))
    with problems.at("enemy"):
        if deployment.enemy is not None:
            drawn = drawn._replace(enemy=tuple(spaces_named(grid, deployment.enemy)))
    with problems.at("ingress"):
        if deployment.ingress is not None:
            named, nameless = [], set()
            for index, entry in enumerate(deployment.ingress):
                with under(index):
                    spaces = spaces_named(grid, entry.at)
                if entry.name:
                    named.append(Ingress(entry.name, tuple(spaces)))
                else:
                    nameless.update(spaces)
            drawn = drawn._replace(entries=_told_apart([*named, *by_compass(grid, sorted(nameless))]))
    problems.raise_any()
    return drawn


def by_compass(grid: Grid, spaces: Sequence[int]) -> tuple[Ingress, ...]:
    """Each connected piece, named for the side of the map that it is on. The spaces keep their order."""
    patches = sorted(map(set, grid.patches(spaces)), key=lambda patch: min(map(spaces.index, patch)))
    return _told_apart([Ingress(_side(grid, patch), tuple(s for s in spaces if s in patch)) for patch in patches])


def _side(grid: Grid, spaces: set[int]) -> str:
    (x, y), (width, height) = grid.middle(spaces), grid.size
    east, south = 2 * x / width - 1, 2 * y / height - 1
    across = "east" if east > 0 else "west"
    down = "south" if south > 0 else "north"
    if min(abs(east), abs(south)) > CORNER_FROM:
        return f"{down}-{across}"
    return across if abs(east) > abs(south) else down


def _told_apart(entries: Sequence[Ingress]) -> tuple[Ingress, ...]:
    """A name that comes again gets a number."""
    found: list[Ingress] = []
    for name, spaces in entries:
        free, number = name, 1
        while free.lower() in (entry.name.lower() for entry in found):
            number += 1
            free = f"{name} {number}"
        found.append(Ingress(free, spaces))
    return tuple(found)


def _layout(grid: Grid, name: str) -> Zones:
    right, bottom = grid.columns - 1, grid.rows - 1
    wide = min(DEEPEST_ZONE, grid.columns // 10)
    high = min(DEEPEST_ZONE, grid.rows // 10)
    across = max(2, grid.columns // 6)
    down = max(2, grid.rows // 6)

    def top_or_bottom(column: int, at_top: bool) -> list[int]:
        row = 0 if at_top else grid.rows - INGRESS_DEPTH
        return grid.block(column - across // 2, row, column + across // 2, row + INGRESS_DEPTH - 1)

    def left_or_right(row: int, at_left: bool) -> list[int]:
        column = 0 if at_left else grid.columns - INGRESS_DEPTH
        return grid.block(column, row - down // 2, column + INGRESS_DEPTH - 1, row + down // 2)

    if name == "west-east":
        inset, middle = grid.rows // 4, grid.columns * 3 // 5
        allied = grid.block(0, inset, wide - 1, bottom - inset)
        enemy = grid.block(right - wide + 1, inset, right, bottom - inset)
        entries = {"north": top_or_bottom(middle, at_top=True), "south": top_or_bottom(middle, at_top=False)}
    elif name == "south-north":
        inset, middle = grid.columns // 4, grid.rows * 2 // 5
        allied = grid.block(inset, bottom - high + 1, right - inset, bottom)
        enemy = grid.block(inset, 0, right - inset, high - 1)
        entries = {"west": left_or_right(middle, at_left=True), "east": left_or_right(middle, at_left=False)}
    elif name == "corners":
        deep = grid.columns // 6 - 1
        allied = grid.block(0, bottom - down, deep, bottom)
        enemy = grid.block(right - deep, 0, right, down)
        entries = {
            "north-west": top_or_bottom(across // 2, at_top=True),
            "south-east": top_or_bottom(right - across // 2, at_top=False),
        }
    else:
        column, row = grid.columns // 2, grid.rows // 2
        allied = grid.within(row * grid.columns + column, min(2, wide, high))
        enemy = []
        entries = {
            "north": top_or_bottom(column, at_top=True),
            "south": top_or_bottom(column, at_top=False),
            "west": left_or_right(row, at_left=True),
            "east": left_or_right(row, at_left=False),
        }
    return Zones(tuple(allied), tuple(enemy), tuple(Ingress(side, tuple(held)) for side, held in entries.items()))
