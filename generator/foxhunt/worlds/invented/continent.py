"""A continent from a map seed: coast, relief, rivers, settlements and roads."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import contourpy
import numpy as np
import shapely

from foxhunt.chance import Stream
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.runs import Runs, as_runs
from foxhunt.worlds.invented import landforms, relief
from foxhunt.worlds.invented.cells import CELL, Cell, Land, Point, land_cells
from foxhunt.worlds.invented.relief import COLUMNS, ROWS
from foxhunt.worlds.invented.rivers import Drainage
from foxhunt.worlds.invented.roads import roads
from foxhunt.worlds.invented.settlements import Namer, choose_sites
from foxhunt.worlds.invented.world import Invented
from foxhunt.worlds.world import AreaName, Layers, Peak, Town

ABOVE_ALL_LAND = 99
CAPITAL_PEOPLE = 300_000  # the second town has half as many, the third a third, and so on
TOWN_DECIMALS = 3  # of a km
SMOOTHING_PASSES = 2

LONGEST_MINOR_RIVER = 12  # in cells
MAJOR_RIVER_RANK = 3
MINOR_RIVER_RANK = 7

RANGE_NAME_SHIFTS = (0, 6, -6, 12)  # north of the summit, in steps of the grid of heights
SEA_NAME_SPOTS = ((0.14, 0.05), (0.86, 0.95), (0.86, 0.05), (0.14, 0.95))  # shares of the map, across and down


class OwnNames(NamedTuple):
    """What the GM calls things. Towns and peaks are named from the largest down."""

    towns: Sequence[str] = ()
    peaks: Sequence[str] = ()
    range: str | None = None
    sea: str | None = None


def continent(seed: str, width_km: float, own: OwnNames) -> Invented:
    """The same seed gives the same continent at any width."""
    step_km = width_km / (COLUMNS - 1)
    heights = relief.heights(Stream(seed, "continent"))
    contours = contourpy.contour_generator(
        np.arange(COLUMNS) * step_km, np.arange(ROWS) * -step_km, heights, fill_type="OuterOffset"
    )
    land = land_cells(heights)
    drainage = Drainage(land)

    # Sites and names draw on one stream, so their order here is fixed.
    stream = Stream(seed, "settlements")
    sites = choose_sites(land, drainage, stream)
    namer = Namer(stream)
    town_names = _own_first(own.towns, [namer.town(drainage.is_coastal(site)) for site in sites])
    land_name, range_name, sea_name = namer.area(), f"{namer.area()} Range", f"Sea of {namer.area()}"
    summits = landforms.summits(land)
    peak_names = _own_first(own.peaks, [f"Mount {namer.area()}" for _ in summits])

    def placed(cell: Cell) -> tuple[float, float]:
        x, y = _on_plane(cell, step_km).round(TOWN_DECIMALS).tolist()
        return x, y

    towns = [Town(town_names[rank], *placed(site), CAPITAL_PEOPLE // (rank + 1)) for rank, site in enumerate(sites)]
    peaks = [Peak(name, *placed(cell), summits[cell]) for name, cell in zip(peak_names, summits, strict=True)]
    area_names = _range_name_spots(own.range or range_name, land, width_km, step_km)
    area_names += _sea_name_spots(own.sea or sea_name, width_km, step_km)

    coast = as_runs(contours.lines(0))  # type: ignore[arg-type]
    shapes = {"land": coast, "coast": coast, "rivers": _river_runs(drainage, step_km)}
    shapes["roads"] = as_runs([_smooth(_on_plane(road, step_km)) for road in roads(land, sites)])
    find_relief = partial(landforms.relief_in, seed, heights, step_km)
    return Invented(land_name, Layers(shapes, area_names), towns, peaks, _islands(contours), find_relief)


def _own_first(own: Sequence[str], made_up: list[str]) -> list[str]:
    """As many names as were made up, with the GM's own in place of the first."""
    return [*own, *made_up[len(own) :]][: len(made_up)]


def _on_plane(cells: Point | Sequence[Point], step_km: float) -> Floats:
    """Columns and rows as km east and north."""
    return np.asarray(np.array(cells, float) * (CELL * step_km, -CELL * step_km))


def _islands(contours: Any) -> list[shapely.Polygon]:
    islands = []
    for points, ring_starts in zip(*contours.filled(0, ABOVE_ALL_LAND), strict=True):
        shore, *lakes = (points[start:end] for start, end in pairwise(ring_starts))
        islands.append(shapely.Polygon(shore, lakes))
    return islands


def _river_runs(drainage: Drainage, step_km: float) -> Runs:
    rivers = list(drainage.rivers())
    lines = [_smooth(_on_plane(river, step_km)) for river in rivers]
    ranks = [MAJOR_RIVER_RANK if len(river) > LONGEST_MINOR_RIVER else MINOR_RIVER_RANK for river in rivers]
    return as_runs(lines, ranks)


def _range_name_spots(name: str, land: Land, width_km: float, step_km: float) -> list[AreaName]:
    summit = max(land, key=lambda cell: land[cell])
    x, y = _on_plane(summit, step_km).tolist()
    return [AreaName(name, "relief", x, y + shift * step_km, room_km=width_km / 8) for shift in RANGE_NAME_SHIFTS]


def _sea_name_spots(name: str, width_km: float, step_km: float) -> list[AreaName]:
    return [
        AreaName(name, "sea", across * width_km, -down * ROWS * step_km, room_km=width_km / 10)
        for across, down in SEA_NAME_SPOTS
    ]


def _smooth(points: Floats) -> Floats:
    """Round a line by cutting its corners (Chaikin's method). Its ends stay where they are."""
    for _ in range(SMOOTHING_PASSES):
        starts, ends = points[:-1], points[1:]
        cuts = np.stack([0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends], axis=1)
        points = np.vstack([points[0], cuts.reshape(-1, 2), points[-1]])
    return points
