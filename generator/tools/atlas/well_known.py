"""The regions in well_known.yaml, which Natural Earth lacks or names otherwise."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely
import yaml

from atlas.natural import Land, thinned
from atlas.outlines import body_of
from atlas.regions import Region, joined
from atlas.sources import Feature, Row, key_set, parts
from foxhunt.worlds.earth.regions import PROVINCE_KINDS

SAME_GROUND = 0.1  # of the smaller of two regions


def _one(regions: list[Region], name: str) -> Region:
    return max((region for region in regions if name in region.names), key=lambda region: region.shape.area)


def _main_body(region: Region) -> list[Any]:
    polygons = parts(region.shape)
    return [polygons[index] for index in sorted(body_of(region))]


def _shapes(entry: Row, known: list[Region], rows: list[Feature], land: Land) -> Iterator[Any]:
    for code in entry.get("countries", []):
        yield from _main_body(next(region for region in known if (region.kind, region.country) == ("country", code)))
    for country, names in entry.get("provinces", {}).items():
        members = [region for region in known if region.country == country and region.kind in PROVINCE_KINDS]
        yield from (_one(members, name).shape for name in names)
    for country, tags in entry.get("tagged", {}).items():
        yield from (shape for row, shape in rows if row["adm0_a3"] == country and row["region"] in tags)
    for name in entry.get("joins", []):
        yield _one(known, name).shape
    for lat, lon in entry.get("islands", []):
        yield land.island_at(lon, lat)
    if corners := entry.get("corners"):
        outline = shapely.Polygon([(lon, lat) for lat, lon in corners])
        yield outline if entry.get("kind") == "sea" else land.inside(outline)


def _share_ground(one: Region, other: Region) -> bool:
    shared = shapely.make_valid(one.shape) & shapely.make_valid(other.shape)
    return bool(shared.area > SAME_GROUND * min(one.shape.area, other.shape.area))


def _without_repeats(regions: list[Region], senior: list[Region]) -> Iterator[Region]:
    """A region gives up any name that a senior one has for the same ground, as the island of Cuba does."""
    senior_keys = [(region, key_set(region.names)) for region in senior]
    for region in regions:
        own = key_set(region.names + region.other_names)
        twins = [(other, keys) for other, keys in senior_keys if keys & own and _share_ground(region, other)]
        taken = {key for _, keys in twins for key in keys}
        region.names = [name for name in region.names if not key_set([name]) & taken]
        region.other_names = [name for name in region.other_names if not key_set([name]) & taken]
        if region.name in region.names:
            yield region
        elif twins:
            twins[0][0].other_names += region.names


def with_well_known(political: list[Region], natural: list[Region], rows: list[Feature], land: Land) -> list[Region]:
    """Every region. Its place in this list is its number in the atlas."""
    listed: list[Region] = []
    for name, entry in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")).items():
        known = natural + political + listed
        if "same_as" in entry:
            namesakes = political if any(entry["same_as"] in region.names for region in political) else known
            region = _one(namesakes, entry["same_as"])
            region.names += [name, *entry.get("also", [])]
            region.is_famous = True
            continue
        shape = thinned(joined(_shapes(entry, known, rows, land)))
        listed.append(
            Region(name, entry.get("kind", "area"), "", shape, [name, *entry.get("also", [])], is_famous=True)
        )
    return [*political, *listed, *_without_repeats(natural, political + listed)]
