"""Shapefiles, each with the .prj beside it."""

import struct
from io import BytesIO
from warnings import catch_warnings

from shapely.geometry import shape

from foxhunt import limits
from foxhunt.encounters.homing.public.zone_files.drawing import Drawing
from foxhunt.files import Files


def read(files: Files, name: str) -> Drawing:
    import shapefile

    try:
        with catch_warnings(action="ignore"):
            reader = shapefile.Reader(shp=BytesIO(files.read(name)))
            shapes = [shape(found) for found in reader.iterShapes() if found.points]
    except (shapefile.ShapefileException, struct.error) as error:
        raise ValueError(error) from None
    projection = name[: -len(".shp")] + ".prj"
    return Drawing(shapes, files.text(projection, limits.YAML_BYTES) if files.exists(projection) else "")
