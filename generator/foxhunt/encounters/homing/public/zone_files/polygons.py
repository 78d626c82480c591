"""A zone file, in whichever format, becomes polygons in lon and lat."""

from pathlib import PurePath
from typing import Any

import numpy as np
import shapely

from foxhunt import limits
from foxhunt.encounters.homing.public.zone_files import geojson, kml, shapefiles
from foxhunt.encounters.homing.public.zone_files.drawing import EXPORT, MALFORMED, RING_POINTS, too_detailed
from foxhunt.errors import mistake
from foxhunt.files import Files
from foxhunt.geometry.arrays import Floats
from foxhunt.zips import Zip

READERS = {".shp": shapefiles.read, ".kml": kml.read, ".xml": kml.read, ".geojson": geojson.read}
ZIPS = (".zip", ".kmz")
AS_PICTURE = "write it as `zone: {picture: FILE, width: 500 km}`, saved as PNG or JPEG."
NAME_THE_SHP = "name the .shp file, and keep its .prj beside it."
NOT_READ = {
    ".gpx": ("a GPX track", EXPORT),
    ".gpkg": ("a GeoPackage", EXPORT),
    ".gdb": ("a geodatabase", EXPORT),
    ".topojson": ("TopoJSON", EXPORT),
    ".gml": ("GML", EXPORT),
    ".osm": ("OpenStreetMap data", EXPORT),
    ".pbf": ("OpenStreetMap data", EXPORT),
    ".dxf": ("a DXF drawing", EXPORT),
    ".wkt": ("WKT", EXPORT),
    ".csv": ("a CSV table", "list its corners under `polygon`, or " + EXPORT),
    ".7z": ("a 7-Zip archive", "unpack it, and name the file inside."),
    ".rar": ("a RAR archive", "unpack it, and name the file inside."),
    ".map": ("a map from Azgaar's generator", "export it as a picture, and " + AS_PICTURE),
    ".svg": ("an SVG picture", AS_PICTURE),
    ".pdf": ("a PDF", AS_PICTURE),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"), ("a picture", AS_PICTURE)),
    **dict.fromkeys((".dbf", ".shx", ".prj"), ("only a part of a shapefile", NAME_THE_SHP)),
}
MOST_LONGITUDE = 540  # some programs carry on past 180°, rather than wrap
LONGEST_EDGE = 270  # degrees of longitude: no zone is so wide, so a longer edge was meant to cross the 180° line
CELLS_ACROSS = (32_000, 16_000, 8_000, 4_000, 2_000, 1_000, 500, 250)  # ever coarser


def read(files: Files, name: str) -> list[shapely.Polygon]:
    label = files.label(name)
    if _suffix(name) in NOT_READ:
        what, fix = NOT_READ[_suffix(name)]
        raise mistake(f"{label} is {what}, which is not read as a zone's file", fix)
    names = [name]
    if _suffix(name) in ZIPS:
        files = Zip.among(files, name)
        names = _layers(files, label)
    polygons = [polygon for layer in names for polygon in _polygons_in(files, layer)]
    if not polygons:
        raise mistake(f"{label} holds no polygon", "draw the zone as an area, not as points or lines.")
    return _within_limit(polygons, label)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()


def _layers(archive: Zip, label: str) -> list[str]:
    """The members of a zip that make the zone: its KML files, or its one shapefile or GeoJSON file."""
    for suffix in (".shp", ".kml", ".geojson"):
        names = sorted(name for name in archive.members if _suffix(name) == suffix)
        if sum(archive.members[name].file_size for name in names) > limits.FILE_BYTES:
            raise mistake(f"{label} unpacks past the limit of {limits.FILE_BYTES:,} bytes", "use a smaller file.")
        if len(names) > 1 and suffix != ".kml":
            raise mistake(f"{label} holds {len(names)} layers", f"unpack it, and name one, such as {names[0]}.")
        if names:
            return names
    raise mistake(f"{label} holds no shapefile, KML or GeoJSON", EXPORT)


def _polygons_in(files: Files, name: str) -> list[shapely.Polygon]:
    label = files.label(name)
    try:
        shapes, system = READERS.get(_suffix(name), geojson.read)(files, name)
        parts = shapely.get_parts(shapely.force_2d(shapes))
    except MALFORMED:
        raise mistake(f"{label} does not hold well-formed shapes", EXPORT) from None
    polygons = [part for part in parts if isinstance(part, shapely.Polygon) and part.length != 0]
    if not polygons:
        return []
    if _vertices(polygons) > limits.ZONE_FILE_VERTICES:
        raise too_detailed(label)
    if system:
        from foxhunt.encounters.homing.public.zone_files import datums

        polygons = datums.in_wgs84(polygons, system, label)
    _check_degrees(polygons, label)
    return [_unwrapped(polygon) for polygon in polygons]


def _vertices(polygons: Any) -> int:
    return int(shapely.get_num_coordinates(polygons).sum())


def _within_limit(polygons: list[shapely.Polygon], label: str) -> list[shapely.Polygon]:
    """The polygons, simplified by no more than it takes."""
    west, south, east, north = shapely.total_bounds(polygons)
    for cells in CELLS_ACROSS:
        if _vertices(polygons) > limits.ZONE_VERTICES:
            polygons = _thinned(polygons, cell=max(east - west, north - south) / cells)
    if not 0 < _vertices(polygons) <= limits.ZONE_VERTICES:
        cause = f"{label} is too tangled to simplify to the limit of {limits.ZONE_VERTICES:,} vertices"
        raise mistake(cause, "draw one outline around it all.")
    return polygons


def _thinned(polygons: list[shapely.Polygon], cell: float) -> list[shapely.Polygon]:
    """Keep one corner for each visit to a cell of a grid. Unlike a library's simplifier, this can never change."""
    rings, polygon_of = shapely.get_rings(polygons, return_index=True)
    points, ring_of = shapely.get_coordinates(rings, return_index=True)
    visits = np.column_stack([np.floor(points / cell), ring_of])
    kept = np.diff(visits, axis=0, prepend=np.nan).any(axis=1)

    # A ring that is left with too few corners goes, and a polygon's holes go with its shell.
    lasts = np.bincount(ring_of[kept], minlength=len(rings)) >= RING_POINTS
    shell_of = np.searchsorted(polygon_of, polygon_of)
    lasts &= lasts[shell_of]
    kept &= lasts[ring_of]
    if not kept.any():
        return []
    _, new_ring_of = np.unique(ring_of[kept], return_inverse=True)
    _, new_polygon_of = np.unique(polygon_of[lasts], return_inverse=True)
    new_rings: Any = shapely.linearrings(points[kept], indices=new_ring_of)
    return list(np.asarray(shapely.polygons(new_rings, indices=new_polygon_of)))


def _check_degrees(polygons: list[shapely.Polygon], label: str) -> None:
    lon, lat = np.abs(shapely.get_coordinates(polygons)).max(axis=0)
    if lon <= MOST_LONGITUDE and lat <= 90:
        return
    if lon <= 90 and lat <= 180:
        raise mistake(f"{label} has latitude and longitude swapped", EXPORT)
    raise mistake(f"{label} is not in degrees", EXPORT)


def _unwrapped(polygon: shapely.Polygon) -> shapely.Polygon:
    west, _, east, _ = polygon.bounds
    if east - west <= 180:
        return polygon
    holes = [_unwrapped_ring(hole) for hole in polygon.interiors]
    return shapely.Polygon(_unwrapped_ring(polygon.exterior), holes)


def _unwrapped_ring(ring: shapely.LinearRing) -> Floats:
    """Edges are straight in lon and lat, as RFC 7946 §3.1.1 says, unless that makes nonsense of the ring.

    Then they take the short way over the 180° line, and a ring around a pole is closed through it.
    """
    lon, lat = shapely.get_coordinates(ring).T
    longest = np.abs(np.diff(lon)).max()
    goes_right_round = longest >= 360
    if not goes_right_round and (longest > LONGEST_EDGE or not ring.is_simple):
        lon = np.unwrap(lon, discont=180, period=360)
    points = np.column_stack([lon, lat])
    circles_a_pole = abs(lon[-1] - lon[0]) > 180
    if not circles_a_pole:
        return points
    pole = np.copysign(90, lat.mean())
    return np.vstack([points, (lon[-1], pole), (lon[0], pole)])
