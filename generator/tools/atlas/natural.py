"""Seas, lakes, ranges, deserts and islands, from Natural Earth."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely

from atlas.political import OUTLINE_TOLERANCE, SMALLEST_SIMPLIFIED
from atlas.regions import Region, in_other_scripts, joined
from atlas.sources import Row, parts, read

LAND_KINDS = {
    "Island": "island",
    "Island group": "islands",
    "Range/mtn": "range",
    "Desert": "desert",
    "Pen/cape": "peninsula",
    "Peninsula": "peninsula",
}
LEFT_OUT = {"Continent", "Dragons-be-here", "Lake", "river", "generic", "Ivory Coast", "Gold Coast", "Kaliningrad"}
SPELT_OUT = {
    "I.": "Island",
    "Is.": "Islands",
    "Isands": "Islands",
    "Mts.": "Mountains",
    "Ra.": "Range",
    "Pen.": "Peninsula",
    "Plat.": "Plateau",
    "Arch.": "Archipelago",
    "Cord.": "Cordillera",
}
# English names in Natural Earth that are misspelt, or that belong to something else.
WRONG_NAMES = {
    "Ahag",
    "Appennino Ligure",
    "Batu Islands",
    "Chuk-to",
    "Cordillera Blanca",
    "Cruach nam Miseag",
    "Enugu Nigeria",
    "Grande Sertão Veredas National Park",
    "Knud Ramussen Land",
    "Levant",
    "Mainland Tasmania",
    "Mount Nyangani",
    "Nullabor Plain",
    "Ryan Bullard",
    "Taitailei",
    "Tikahtnu Inlet",
    "Zanzibar Archipelago",
}
KIND_WORDS = re.compile(r"^(Lake|Lago( d[ei])?|Lac) | (Desert|Mountains|Peninsula|Islands?|Plain|Plateau)$")
LAKE_WORDS = re.compile(r"lake|sea|reservoir|loch|lough|bay|dam|channel|lagoon", re.IGNORECASE)
WHOLE_ISLANDS_SHARE = 0.3  # of the land in an island's outline; with less in whole islands, it is a piece of mainland
VAST = 300
VAST_TOLERANCE = 0.03


class Land:
    """The world's land, a polygon for each island or continent."""

    def __init__(self, folder: Path) -> None:
        self.pieces = [part for _, shape in read(folder, "land") for part in parts(shape)]
        self.tree = shapely.STRtree(self.pieces)

    def _meeting(self, shape: Any) -> list[Any]:
        return [self.pieces[index] for index in self.tree.query(shape, predicate="intersects")]

    def inside(self, outline: Any) -> Any:
        return joined(piece & outline for piece in self._meeting(outline))

    def islands_in(self, outline: Any) -> Any:
        whole = joined(piece for piece in self._meeting(outline) if (piece & outline).area > piece.area / 2)
        inside = self.inside(outline)
        return whole if whole.area > WHOLE_ISLANDS_SHARE * inside.area else inside

    def island_at(self, lon: float, lat: float) -> Any:
        return self.pieces[self.tree.nearest(shapely.Point(lon, lat))]


def thinned(shape: Any) -> Any:
    tolerance = VAST_TOLERANCE if shape.area > VAST else OUTLINE_TOLERANCE
    return shapely.MultiPolygon(
        [part.simplify(tolerance) if shape.area > SMALLEST_SIMPLIFIED else part for part in parts(shape)]
    )


def _spelt_out(name: str) -> str:
    if name.isupper():
        name = name.title().replace(" Of ", " of ")
    return " ".join(SPELT_OUT.get(word, word) for word in name.split())


def _land_names(row: Row) -> list[str]:
    """The name for the pages first."""
    own = _spelt_out(row["name"])
    english = (row["name_en"] or own).split("/")[0].strip()
    return [own] if english in WRONG_NAMES else [english[0].upper() + english[1:], own]


def _sea_names(row: Row) -> list[str]:
    names = _land_names(row)
    if row["featurecla"] == "ocean":
        return [names[-1], names[-1].removesuffix(" Ocean")] if row["name"].startswith(("North", "South")) else names
    return names


def _lake_names(row: Row) -> list[str]:
    own = " ".join(row["name"].split())
    english = row["name_en"] or own
    if not LAKE_WORDS.search(english):
        english = f"Lake {english}"
    return [own, english] if LAKE_WORDS.search(own) else [english, own]


def _region(names: list[str], kind: str, shape: Any, row: Row) -> Region:
    short_forms = [KIND_WORDS.sub("", name) for name in names] if kind != "sea" else []
    translations = [] if row["name_en"] in WRONG_NAMES else in_other_scripts(row)
    return Region(names[0], kind, "", thinned(shape), names, short_forms + translations)


def _wanted(folder: Path, name: str) -> Iterator[tuple[Row, Any]]:
    return (
        (row, shape)
        for row, shape in read(folder, name)
        if row["name"] and not LEFT_OUT & {row["name"], row["featurecla"]}
    )


def _pieces(folder: Path, land: Land) -> Iterator[Region]:
    for row, outline in _wanted(folder, "geography_regions_polys"):
        kind = LAND_KINDS.get(row["featurecla"], "area")
        shape = land.islands_in(outline) if kind in ("island", "islands") else land.inside(outline)
        yield _region(_land_names(row), kind, shape, row)
    for row, shape in _wanted(folder, "geography_marine_polys"):
        yield _region(_sea_names(row), "sea", shape, row)
    for row, shape in read(folder, "lakes"):
        if row["name"]:
            yield _region(_lake_names(row), "lake", shape, row)


def natural_regions(folder: Path, land: Land) -> list[Region]:
    """Neighbouring pieces of one name, such as the two halves of the Dead Sea, are joined."""
    by_name: defaultdict[str, list[Region]] = defaultdict(list)
    for piece in _pieces(folder, land):
        if piece.shape.is_empty:
            continue
        twins = [twin for twin in by_name[piece.name] if twin.shape.distance(piece.shape) < 1]
        if twins:
            twins[0].shape = joined([twins[0].shape, piece.shape])
        else:
            by_name[piece.name].append(piece)
    return [region for namesakes in by_name.values() for region in namesakes]
