"""GeoJSON, as RFC 7946 has it, and with the `crs` member of older files."""

import json
from collections.abc import Iterator
from typing import Any

from shapely.geometry import shape

from foxhunt import limits
from foxhunt.encounters.homing.public.zone_files.drawing import EXPORT, Drawing, too_detailed
from foxhunt.errors import mistake
from foxhunt.files import Files

AREAS = ("Polygon", "MultiPolygon")
BRACKETS_PER_VERTEX = 1.25  # rings, polygons and features have some too
# Properties of the cells, markers, rivers and routes that Azgaar's Fantasy Map Generator exports.
AZGAAR_PROPERTIES = ({"biome", "neighbors", "height"}, {"basin", "discharge", "widthFactor"})


def read(files: Files, name: str) -> Drawing:
    label = files.label(name)
    text = files.text(name, limits.FILE_BYTES)
    if text.count("[") + text.count("{") > BRACKETS_PER_VERTEX * limits.ZONE_FILE_VERTICES:  # known before any work
        raise too_detailed(label)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise mistake(f"this is not valid JSON ({error.msg})", EXPORT, file=label, line=error.lineno) from None
    if data.get("type") == "Topology":
        raise mistake(f"{label} is TopoJSON, which is not read", EXPORT)
    if _is_azgaars(data):
        fix = "export that map as a PNG picture, and write `zone: {picture: map.png, width: 2000 km}`."
        raise mistake(f"{label} is an invented world from Azgaar's generator, and not a part of Earth", fix)
    crs = data.get("crs") or {}
    return Drawing(list(_areas(data)), system=(crs.get("properties") or {}).get("name", ""))


def _is_azgaars(data: Any) -> bool:
    properties = [feature.get("properties") for feature in data.get("features", [])[:1] if isinstance(feature, dict)]
    return "pack" in data or any(marks <= set(given or ()) for marks in AZGAAR_PROPERTIES for given in properties)


def _areas(member: Any) -> Iterator[Any]:
    """Every polygon, however deep in collections. Whatever else a file holds is passed over."""
    if not isinstance(member, dict):
        return
    if member.get("type") in AREAS:
        yield shape(member)
    for child in [*member.get("features", []), *member.get("geometries", []), member.get("geometry")]:
        yield from _areas(child)
