"""Which parts of a region are its main body, and its rings as the atlas stores them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
import shapely.affinity

from atlas.regions import Region
from atlas.sources import Member, area_km2, parts
from foxhunt.worlds.earth import archive
from foxhunt.worlds.earth.layers import KM_PER_DEGREE
from foxhunt.worlds.earth.regions import POLITICAL_KINDS, outline_member

CROSSING_KM = 200
CONTINENT_CROSSING_KM = 2000
MAIN_BODY_SHARE = 0.75  # a region with less than this in its main body has no outlying parts


def flattened(polygon: Any, centre: Any) -> Any:
    """A rough copy on a plane where distances near the centre are about true, whichever side of 180° it lies."""
    squeeze = max(0.4, math.cos(math.radians(centre.y)))
    turns = round((centre.x - polygon.centroid.x) / 360)
    return shapely.affinity.affine_transform(polygon.simplify(0.05), [squeeze, 0, 0, 1, squeeze * 360 * turns, 0])


def main_body(polygons: list[Any], crossing_km: float) -> set[int]:
    """The indices of the largest part and of all that can be reached from it by short crossings."""
    areas = [area_km2(polygon) for polygon in polygons]
    largest = int(np.argmax(areas))
    centre = polygons[largest].centroid
    flat = [flattened(polygon, centre) for polygon in polygons]
    tree = shapely.STRtree(flat)
    body = {largest}
    unexplored = [largest]
    while unexplored:
        near = tree.query(flat[unexplored.pop()], predicate="dwithin", distance=crossing_km / KM_PER_DEGREE)
        new = set(near.tolist()) - body
        body |= new
        unexplored += new
    if sum(areas[index] for index in body) < MAIN_BODY_SHARE * sum(areas):
        return set(range(len(polygons)))
    return body


def body_of(region: Region) -> set[int]:
    polygons = parts(region.shape)
    if region.kind not in POLITICAL_KINDS:
        return set(range(len(polygons)))
    return main_body(polygons, CONTINENT_CROSSING_KM if region.kind == "continent" else CROSSING_KM)


def outline_rings(number: int, region: Region) -> Iterator[tuple[int, Any]]:
    """A region's rings, each with its tag."""
    polygons = parts(region.shape)
    body = body_of(region)
    for index, polygon in enumerate(polygons):
        tag = number * archive.OWNER
        if index not in body:
            tag += archive.OUTLYING
        yield tag, shapely.get_coordinates(polygon.exterior)
        for hole in polygon.interiors:
            yield tag + archive.HOLE, shapely.get_coordinates(hole)


def outline_members(regions: list[Region]) -> Iterator[Member]:
    outlines: defaultdict[str, list[tuple[int, Any]]] = defaultdict(list)
    for number, region in enumerate(regions):
        outlines[outline_member(number, region.kind, region.country)] += outline_rings(number, region)
    for name, rings in outlines.items():
        yield name, archive.encode(rings)
