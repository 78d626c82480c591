"""Reading Natural Earth, and writing the atlas's text."""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import shapely
from cartopy.io.shapereader import Reader
from fontTools.ttLib import TTFont

from foxhunt.bundled import TEMPLATES
from foxhunt.worlds.earth.layers import KM_PER_DEGREE
from foxhunt.worlds.names import search_key

Row = dict[str, Any]
Feature = tuple[Row, Any]  # a record's attributes and its shape

Member = tuple[str, bytes]  # a file in the zip

PRINTABLE = set(map(chr, TTFont(TEMPLATES / "fonts" / "FiraSansCondensed-Regular.ttf").getBestCmap()))


def read(folder: Path, name: str) -> list[Feature]:
    """One of Natural Earth's 1:10 million files, with its attributes' names in lower case."""
    path = next(folder.glob(f"*/ne_10m_{name}.shp"))
    features = []
    for record in Reader(path).records():
        if record.geometry is not None:
            row = {key.lower(): value for key, value in record.attributes.items()}
            features.append((row, shapely.make_valid(record.geometry)))
    return features


def parts(shape: Any, dimension: int = 2) -> list[Any]:
    """A shape's single polygons or, with a dimension of 1, its single lines."""
    pieces = shapely.get_parts(shapely.get_parts(shape))
    return [piece for piece in pieces if shapely.get_dimensions(piece) == dimension and not piece.is_empty]


def printable(name: str) -> str:
    """A name in letters that the map font has. Any other loses its accent, or is left out."""
    letters = []
    for letter in " ".join(name.split()):
        if letter not in PRINTABLE:
            letter = unicodedata.normalize("NFKD", letter)[0]
        if letter in PRINTABLE and not unicodedata.combining(letter):
            letters.append(letter)
    return "".join(letters)


def area_km2(polygon: Any) -> float:
    return float(polygon.area * KM_PER_DEGREE**2 * math.cos(math.radians(polygon.centroid.y)))


def key_set(names: Iterable[str | None]) -> set[str]:
    return {search_key(name) for name in names if name} - {"", "99"}  # Natural Earth writes -99 for no value


def keys(names: Iterable[str | None]) -> str:
    """The search keys of some names, between bars."""
    return "|" + "|".join(sorted(key_set(names))) + "|"


def tab_separated(*fields: object) -> str:
    return "\t".join(map(str, fields))


def text_members(tiles: dict[str, list[str]]) -> Iterator[Member]:
    for name, lines in tiles.items():
        yield name, "\n".join(lines).encode()
