"""A region of any kind, on its way into the atlas."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import shapely

from atlas.sources import (
    Row,
    parts,
)
from foxhunt.worlds.names import is_latin, search_key

SLIVER_WIDTH = 0.003


@dataclass
class Region:
    name: str
    kind: str
    country: str
    shape: Any
    names: list[str]
    other_names: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    is_famous: bool = False


def without_slivers(polygon: Any) -> Any:
    holes = [ring for ring in polygon.interiors if shapely.Polygon(ring).area > SLIVER_WIDTH * ring.length]
    return shapely.Polygon(polygon.exterior, holes)


def in_other_scripts(row: Row) -> list[str]:
    written = [value for key, value in row.items() if key.startswith("name_") and isinstance(value, str)]
    return [name for names in written for name in names.split("|") if not is_latin(search_key(name))]


def joined(shapes: Iterable[Any]) -> Any:
    whole = shapely.union_all([shapely.make_valid(shape) for shape in shapes])
    return shapely.MultiPolygon([without_slivers(part) for part in parts(whole)])
