"""Other coordinate systems become WGS84, in the same way on every machine."""

import re
from typing import Any
from warnings import catch_warnings

import numpy as np
import pyproj
import shapely
from pyproj.aoi import AreaOfInterest
from pyproj.transformer import TransformerGroup

from foxhunt.encounters.homing.public.zone_files.drawing import EXPORT, MALFORMED
from foxhunt.errors import mistake
from foxhunt.geometry.arrays import Floats

WGS84 = 4326
SPOT_DEGREES = 1e-6  # some releases of PROJ find nothing in an area of no size
# A PROJ string, or a parameter file, could name files to open. The plus in "CH1903+" is harmless.
NAMES_FILES = re.compile(r"\+\w+\s*=|\b(proj|init|\w*grids|file)\s*=|PARAMETERFILE|PROJ4_GRIDS", re.IGNORECASE)


def in_wgs84(polygons: list[shapely.Polygon], system: str, label: str) -> list[shapely.Polygon]:
    pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]
    try:
        transformer = _without_grids(_named(system), shapely.total_bounds(polygons))
    except (pyproj.exceptions.ProjError, StopIteration, *MALFORMED):
        raise mistake(f"{label} uses a coordinate system that cannot be read", EXPORT) from None

    def to_degrees(points: Floats) -> Floats:
        x, y = points.T
        return np.column_stack(transformer.transform(x, y))

    return list(shapely.transform(polygons, to_degrees))


def _named(system: str) -> pyproj.CRS:
    """From WKT, or from a code such as "EPSG:3857" or "urn:ogc:def:crs:OGC:1.3:CRS84"."""
    if NAMES_FILES.search(system):
        raise ValueError(system)
    if "[" in system:
        return pyproj.CRS.from_wkt(system)
    authority, *_, code = system.removeprefix("urn:ogc:def:crs:").split(":")
    return pyproj.CRS.from_authority(authority, code)


def _without_grids(source: pyproj.CRS, bounds: Any) -> pyproj.Transformer:
    """The best way to WGS84 at the zone's middle that needs no grid file, since a machine may or may not have it."""
    west, south, east, north = bounds
    to_own_degrees = pyproj.Transformer.from_crs(source, source.geodetic_crs, always_xy=True)
    lon, lat = to_own_degrees.transform((west + east) / 2, (south + north) / 2)
    lon = (lon + 180) % 360 - 180
    here: Any = AreaOfInterest(lon, lat, lon + SPOT_DEGREES, lat + SPOT_DEGREES) if abs(lat) < 90 else None
    with catch_warnings(action="ignore"):
        ways = [
            way
            for area in (here, None)
            for way in TransformerGroup(source, WGS84, always_xy=True, area_of_interest=area).transformers
        ]
    return next(way for way in ways if "grids=" not in way.definition)
