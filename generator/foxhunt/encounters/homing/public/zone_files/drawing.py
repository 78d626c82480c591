"""What every format's reader gives."""

from typing import Any, NamedTuple

from shapely.errors import ShapelyError

from foxhunt import limits
from foxhunt.errors import InputError, mistake

MALFORMED = (ShapelyError, KeyError, TypeError, ValueError, AttributeError, IndexError, RecursionError, OverflowError)
RING_POINTS = 4  # the least, with its first point repeated
EXPORT = "export the zone again as KML, or as GeoJSON polygons in WGS84 (EPSG:4326), longitude first."


class Drawing(NamedTuple):
    shapes: list[Any]
    system: str = ""  # its coordinate system, if it names one


def too_detailed(label: str) -> InputError:
    return mistake(f"{label} is past the limit of {limits.ZONE_FILE_VERTICES:,} vertices", "simplify the outline.")
