"""The list of regions: each one's names, size and renown, and where it lies."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from atlas.outlines import body_of
from atlas.regions import Region
from atlas.sources import Member, area_km2, key_set, keys, parts, printable, tab_separated
from atlas.towns import points_of
from foxhunt.geometry.globe import Globe
from foxhunt.worlds.earth.regions import POLITICAL_KINDS, PROVINCE_KINDS
from foxhunt.worlds.names import is_latin, search_key

RENOWN_PER_KM2 = 2  # in people: empty places are known too
FAMOUS = 1_000_000  # the least renown of anything in well_known.yaml
NEARBY = 0.02
MOST_HOLDERS = 12  # a feature that meets more provinces than this is known by its countries alone


def _centre(region: Region) -> tuple[float, float]:
    """The middle of a region's main body, or a point inside it where the middle is not."""
    polygons = parts(region.shape)
    body = [polygons[index] for index in body_of(region)]
    largest = max(body, key=area_km2)
    globe = Globe(shapely.get_coordinates(largest.representative_point())[0])
    flat = shapely.MultiPolygon(list(shapely.transform(body, globe.to_plane)))
    middle = shapely.Point(globe.from_plane(shapely.get_coordinates(flat.centroid))[0])
    if region.kind != "islands" and not shapely.intersects(body, middle).any():
        middle = largest.representative_point()
    return middle.x, middle.y


def _holders(region: Region, regions: list[Region], tree: shapely.STRtree) -> list[int]:
    """The numbers of the countries and provinces that a feature meets."""
    if region.kind in POLITICAL_KINDS:
        return []
    met = sorted(tree.query(region.shape.simplify(NEARBY), predicate="dwithin", distance=NEARBY).tolist())
    countries = [number for number in met if regions[number].kind == "country"]
    inner = [number for number in met if regions[number].kind in (*PROVINCE_KINDS, "region")]
    return countries + inner if len(inner) <= MOST_HOLDERS else countries


def gazetteer_members(regions: list[Region], towns: list[Any]) -> Iterator[Member]:
    people = np.array([town["population"] for town in towns])
    town_tree = shapely.STRtree(points_of(towns))
    largest_namesake: defaultdict[str, int] = defaultdict(int)
    for town in reversed(towns):
        largest_namesake[search_key(town["name"])] = town["population"]
    region_tree = shapely.STRtree([region.shape for region in regions])
    lines, script_lines = [], []
    for region in regions:
        km2 = round(sum(map(area_km2, parts(region.shape))))
        renown = int(people[town_tree.query(region.shape, predicate="intersects")].sum()) + RENOWN_PER_KM2 * km2
        if region.is_famous:
            renown = max(renown, FAMOUS)
        others = key_set(region.other_names)
        contested = [key for key in key_set(region.names) | others if largest_namesake[key] > renown]
        holders = _holders(region, regions, region_tree)
        countries = [regions[number].country for number in holders if regions[number].kind == "country"]
        country = countries[0] if len(countries) == 1 else region.country
        lon, lat = _centre(region)
        facts = (printable(region.name), region.kind, country, km2, renown, f"{lon:.3f}", f"{lat:.3f}")
        names = (region.names, filter(is_latin, others), region.codes, contested)
        lines.append(tab_separated(*facts, " ".join(map(str, holders)), *map(keys, names)))
        script_lines.append(keys(key for key in others if not is_latin(key)))
    yield "regions", "\n".join(lines).encode()
    yield "region-scripts", "\n".join(script_lines).encode()
