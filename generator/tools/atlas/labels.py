"""Spots where the names of countries, provinces, seas and ranges can stand on a map."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from atlas.regions import Region
from atlas.sources import Member, parts, printable, read, tab_separated, text_members
from foxhunt.worlds.earth.archive import tile_name
from foxhunt.worlds.earth.layers import KM_PER_DEGREE
from foxhunt.worlds.earth.regions import PROVINCE_KINDS

SMALLEST_NAMED_PROVINCE = 0.8
WIDEST_SPOT_STEP = 2.0
ENOUGH_ROOM_KM = 60
OPEN_SEA_KM = 900

NAMED_LAND = {"Range/mtn", "Desert", "Plateau", "Basin", "Valley", "Plain"}


class NamedArea(NamedTuple):
    name: str
    kind: str
    shape: Any


def named_areas(folder: Path, regions: list[Region]) -> Iterator[NamedArea]:
    for region in regions:
        if region.kind == "country":
            yield NamedArea(region.name, "country", region.shape)
        elif region.kind in PROVINCE_KINDS and region.shape.area > SMALLEST_NAMED_PROVINCE:
            yield NamedArea(region.name, "province", region.shape)
    for row, shape in read(folder, "geography_marine_polys"):
        name = row["name_en"] or ""
        if "Ocean" in name:
            name = name.removeprefix("North ").removeprefix("South ")
        yield NamedArea(name, "sea", shape)
    for row, shape in read(folder, "geography_regions_polys"):
        if row["featurecla"] in NAMED_LAND:
            yield NamedArea(row["name_en"] or "", "relief", shape)


def main_parts(shape: Any) -> list[Any]:
    """The parts that are over a fifth the size of the largest, largest first."""
    polygons = sorted(parts(shape), key=lambda polygon: -polygon.area)
    return [polygon for polygon in polygons if polygon.area > polygons[0].area / 5]


def name_spots(polygon: Any, kind: str) -> Iterator[tuple[float, float, float]]:
    """A grid of spots well inside a polygon: lon, lat, and the km of room around each."""
    spots_across = 7 if kind in ("sea", "country") else 4
    step = min(WIDEST_SPOT_STEP, math.sqrt(polygon.area) / spots_across)
    west, south, east, north = polygon.bounds
    grid = np.mgrid[west + step / 2 : east : step, south + step / 2 : north : step].reshape(2, -1).T
    spots = grid[shapely.contains_xy(polygon, grid)]
    edge = polygon.simplify(step / 10).boundary
    rooms_km = shapely.distance(edge, shapely.points(spots)) * KM_PER_DEGREE
    least_km = min(step * KM_PER_DEGREE / 3, ENOUGH_ROOM_KM)
    for (lon, lat), room_km in zip(spots, rooms_km, strict=True):
        # The open sea has room everywhere, so a third of its spots are plenty.
        thinned_out = kind == "sea" and room_km >= OPEN_SEA_KM and int(lon + lat) % 3 != 0
        if room_km > least_km and not thinned_out:
            shrinkage = (1 + math.cos(math.radians(lat))) / 2  # degrees of longitude are shorter towards the poles
            yield lon, lat, room_km * shrinkage


def name_members(areas: Iterable[NamedArea]) -> Iterator[Member]:
    """Spots where an area's name could stand, each with the room around it, so that any map can pick one."""
    tiles = defaultdict(list)
    for name, kind, shape in areas:
        if not name:
            continue
        for polygon in main_parts(shape):
            for lon, lat, room_km in name_spots(polygon, kind):
                line = tab_separated(printable(name), kind, f"{lon:.2f}", f"{lat:.2f}", f"{room_km:.0f}")
                tiles[tile_name("names", lon, lat)].append(line)
    return text_members(tiles)
