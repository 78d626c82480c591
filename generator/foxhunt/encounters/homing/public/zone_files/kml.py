"""KML, as Google Earth and My Maps save it. Links are never followed."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np
import shapely

from foxhunt import limits
from foxhunt.encounters.homing.public.zone_files.drawing import EXPORT, RING_POINTS, Drawing, too_detailed
from foxhunt.errors import mistake
from foxhunt.files import Files
from foxhunt.geometry.arrays import Floats

COMMAS_PER_VERTEX = 2


def read(files: Files, name: str) -> Drawing:
    label = files.label(name)
    text = files.text(name, limits.FILE_BYTES)
    if max(text.count(",") / COMMAS_PER_VERTEX, text.count("<")) > limits.ZONE_FILE_VERTICES:
        raise too_detailed(label)
    root = _parsed(text, label)
    if root.tag in ("svg", "gpx"):
        raise mistake(f"{label} is {root.tag.upper()}, which is not read", EXPORT)
    shapes = [_polygon(polygon) for polygon in root.iter("Polygon")] or _closed_lines(root)
    if not shapes and root.find(".//NetworkLink") is not None:
        fix = 'export it again without "Keep data up to date with network link KML".'
        raise mistake(f"{label} holds only a link to a map elsewhere, and links are not followed", fix)
    return Drawing(shapes)


def _parsed(text: str, label: str) -> Element:
    """Prefixes are dropped unread, since real files use some that they never declare."""

    def refuse_doctype(*_: object) -> None:
        raise mistake(f"{label} has a DOCTYPE, which could make it endless", EXPORT)

    tree = TreeBuilder()
    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = lambda tag, _: tree.start(tag.rpartition(":")[2], {})
    parser.EndElementHandler = lambda tag: tree.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = tree.data
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        cause = f"this is not valid KML ({expat.ErrorString(error.code)})"
        raise mistake(cause, EXPORT, file=label, line=error.lineno) from None
    return tree.close()


def _points(coordinates: Element) -> Floats:
    tuples = re.sub(r"\s*,\s*", ",", coordinates.text or "").split()
    return np.array([text.split(",")[:2] for text in tuples], float).reshape(-1, 2)


def _polygon(polygon: Element) -> shapely.Polygon:
    outer = polygon.find("outerBoundaryIs//coordinates")
    if outer is None:
        return shapely.Polygon()
    return shapely.Polygon(_points(outer), [_points(hole) for hole in polygon.iterfind("innerBoundaryIs//coordinates")])


def _closed_lines(root: Element) -> list[shapely.Polygon]:
    """In a file with no polygon, an area may be drawn as its edge."""
    rings = [_points(ring) for ring in root.iterfind(".//LinearRing/coordinates")]
    lines = [_points(line) for line in root.iterfind(".//LineString/coordinates")]
    closed = [line for line in lines if len(line) >= RING_POINTS and (line[0] == line[-1]).all()]
    return [shapely.Polygon(ring) for ring in rings + closed]
