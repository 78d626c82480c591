"""The map's layers, cut into tiles at two levels of detail."""

import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from atlas.sources import Feature, Member, area_km2, parts, read
from foxhunt.worlds.earth import archive
from foxhunt.worlds.earth.archive import tile_name
from foxhunt.worlds.world import AREA_LAYERS

Ranked = tuple[int, Any]  # a rank, lower for the more important, and a shape


class Level(NamedTuple):
    tolerance: float
    last_rank: int


LEVELS = {"fine": Level(tolerance=0.003, last_rank=15), "coarse": Level(tolerance=0.03, last_rank=5)}
ROUGH_LAYERS = ("roads", "rivers")  # simplified twice as much
LEAST_SEGMENTS = 60  # a short line's tolerance is its length over this, so that it keeps its shape
URBAN_TOLERANCE = 0.008
LAST_URBAN_RANK = 8
URBAN_DEMOTION = 2
SEAM = 0.0005  # a line this near a country's edge or the 180° line is that edge
INSIDE_SEAMS = shapely.box(-179.9995, -89.9, 179.9995, 90)


def province_borders(provinces: list[Feature]) -> Iterator[Ranked]:
    """Each country's inner borders, ranked by the usual size of its provinces."""
    by_country = defaultdict(list)
    for row, shape in provinces:
        by_country[row["adm0_a3"]].append(shapely.MultiPolygon(parts(shape)))
    for shapes in by_country.values():
        all_borders = shapely.union_all(shapely.boundary(shapes))
        outer = shapely.union_all(shapes).boundary.buffer(SEAM, quad_segs=1)
        mean_km2 = float(np.mean([area_km2(shape) for shape in shapes]))
        yield size_rank(mean_km2), shapely.line_merge(all_borders - outer)


def size_rank(km2: float) -> int:
    """From 1 for the largest areas to 10 for the smallest."""
    doublings = math.log2(max(km2, 1) / 100)
    return min(10, max(1, round(11.5 - doublings * 0.8)))


def ranked(folder: Path, name: str, skip: tuple[str, ...] = ()) -> list[Ranked]:
    """A file's shapes with Natural Earth's own ranks, without the classes of feature in `skip`."""
    return [(int(row["scalerank"] or 0), shape) for row, shape in read(folder, name) if row["featurecla"] not in skip]


def roads(folder: Path) -> list[Ranked]:
    by_rank: defaultdict[int, list[Any]] = defaultdict(list)
    for rank, shape in ranked(folder, "roads", skip=("Ferry",)):
        by_rank[rank] += parts(shape, dimension=1)
    return [(rank, shapely.line_merge(shapely.MultiLineString(lines))) for rank, lines in by_rank.items()]


def lakes(folder: Path) -> list[Ranked]:
    """Without the bays that Natural Earth lays over their own lakes: water under water would count as land."""
    found = ranked(folder, "lakes")
    tree = shapely.STRtree([shape for _, shape in found])

    def is_a_bay(shape: Any) -> bool:
        larger = [other for other in tree.geometries[tree.query(shape)] if other.area > shape.area]
        return any((other & shape).area > shape.area / 2 for other in larger)

    return [(rank, shape) for rank, shape in found if not is_a_bay(shape)]


def map_layers(folder: Path, provinces: list[Feature]) -> dict[str, list[Ranked]]:
    land = [part for row, shape in read(folder, "land") if row["featurecla"] != "Null island" for part in parts(shape)]
    urban = [(rank, shape) for rank, shape in ranked(folder, "urban_areas") if rank <= LAST_URBAN_RANK]
    return {
        "land": [(0, polygon) for polygon in land],
        "lakes": lakes(folder),
        "urban": [(rank + URBAN_DEMOTION, shape.simplify(URBAN_TOLERANCE)) for rank, shape in urban],
        "coast": [(0, polygon.boundary & INSIDE_SEAMS) for polygon in land],
        "rivers": ranked(folder, "rivers_lake_centerlines", skip=("Lake Centerline",)),
        "roads": roads(folder),
        "provinces": list(province_borders(provinces)),
        "countries": ranked(folder, "admin_0_boundary_lines_land"),
    }


def cut(shape: Any, level: str, dimension: int) -> Iterator[tuple[str, Any]]:
    """A shape's pieces, each with the name of its tile."""
    size = archive.TILE_DEGREES[level]
    west, south, east, north = shape.bounds
    first_lon = int(max(west, -180) // size) * size
    first_lat = int(max(south, -90) // size) * size
    for lon in range(first_lon, min(math.ceil(east), 180), size):
        for lat in range(first_lat, min(math.ceil(north), 90), size):
            for piece in parts(shape & shapely.box(lon, lat, lon + size, lat + size), dimension):
                yield tile_name(level, lon, lat), piece


def tiled_runs(shape: Any, layer: str, level: str) -> Iterator[tuple[str, Any]]:
    """A feature's rings or lines, simplified for a level, each with the name of its tile."""
    is_area = layer in AREA_LAYERS
    dimension = 2 if is_area else 1
    tolerance = LEVELS[level].tolerance
    if layer in ROUGH_LAYERS:
        tolerance *= 2
    for part in parts(shape, dimension):
        simple = part.simplify(min(tolerance, part.length / LEAST_SEGMENTS))
        for tile, piece in cut(simple, level, dimension):
            runs = shapely.get_rings(piece) if is_area else [piece]
            for run in runs:
                yield tile, shapely.get_coordinates(run)


def tile_members(layers: dict[str, list[Ranked]], level: str) -> Iterator[Member]:
    tiles = defaultdict(list)
    for layer, features in layers.items():
        for rank, shape in features:
            if rank <= LEVELS[level].last_rank:
                tag = archive.LAYERS.index(layer) * archive.RANKS + rank
                for tile, points in tiled_runs(shape, layer, level):
                    tiles[tile].append((tag, points))
    for name, runs in tiles.items():
        yield name, archive.encode(runs)
