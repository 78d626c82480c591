"""The kinds of value that a Homing scenario holds: places, bands and dice."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from foxhunt import limits
from foxhunt.errors import mistake, quoted, suggestion, under
from foxhunt.geometry import coordinates
from foxhunt.geometry.units import Length, number
from foxhunt.rules.dice import Dice
from foxhunt.settings import (
    length,
    parsed_by,
    scalar,
)

AXES = {
    "lat": "lat",
    "latitude": "lat",
    "lon": "lon",
    "long": "lon",
    "lng": "lon",
    "longitude": "lon",
    "x": "x",
    "y": "y",
}


@dataclass(frozen=True)
class Whereabouts:
    """A name, coordinates, or distances from the top left corner of an invented map."""

    name: str = ""
    lon_lat: tuple[float, float] | None = None
    x_y: tuple[Length, Length] | None = None


def _whereabouts(value: Any) -> Whereabouts:
    """Read a place written as text, as a pair of numbers, or as a mapping of axes."""
    if isinstance(value, dict):
        return _from_axes(value)
    if isinstance(value, list) and len(value) == 2:
        value = ", ".join(scalar(part, "36.6") for part in value)
    text = " ".join(scalar(value, "San Diego or 36.6N 118.1W").split())
    if re.fullmatch(r"[+-]?\d+(\.\d+)?°? ?[NSEW]?", text) and not text.isdigit():
        fix = 'in a list, put each position in quotes, as in ["36.6, -118.1"], or write it as 36.6N 118.1W.'
        raise mistake(f"{quoted(text)} is half a position", fix)
    if len(text) <= limits.PASSAGE_CHARACTERS and (lon_lat := coordinates.parse(text)):
        return Whereabouts(lon_lat=lon_lat)
    if not 0 < len(text) <= limits.NAME_CHARACTERS:
        raise mistake(f"a place needs 1 to {limits.NAME_CHARACTERS} characters", "write a name or coordinates.")
    return Whereabouts(name=text)


def _from_axes(value: dict[str, Any]) -> Whereabouts:
    unknown = [key for key in value if key not in AXES]
    if unknown:
        key = unknown[0]
        raise mistake(f"{quoted(key)} is not a known setting", suggestion(key, AXES), key)
    given = {AXES[key]: scalar(part, "36.6") for key, part in value.items()}
    if given.keys() == {"x", "y"}:
        return Whereabouts(x_y=(length(given["x"]), length(given["y"])))
    if given.keys() != {"lat", "lon"} or len(value) != 2:
        raise mistake("this is half a position", "give both lat and lon, or on an invented map both x and y.")
    if re.search("[NSEWnsew°]", given["lat"]):  # it may have minutes and seconds too
        lon_lat = coordinates.parse(f"{given['lat']} {given['lon']}")
        if lon_lat:
            return Whereabouts(lon_lat=lon_lat)
    return Whereabouts(lon_lat=coordinates.checked(degrees(given["lon"]), degrees(given["lat"])))


def degrees(value: Any) -> float:
    """Read one angle, such as -118.1 or 118.1°W."""
    text = scalar(value, "36.6").upper().replace("−", "-").replace(",", ".").replace("°", "")
    lettered = re.fullmatch(r"(?P<size>[\d.]+)\s*(?P<letter>[NSEW])", text)
    if not lettered:
        return float(number(text))
    size = float(number(lettered["size"]))
    return -size if lettered["letter"] in "SW" else size


def _band(value: Any) -> tuple[Length, Length]:
    """Read a band such as "193-239" or "100 to 120 km". A near end with no unit takes the far end's."""
    ends = value if isinstance(value, list) else re.split(r"[-–—]|\bto\b", scalar(value, "193-239"))
    if len(ends) != 2:
        raise mistake(f"{quoted(value)} is not a band", "write its two ends, such as 193-239.")
    low, high = map(length, ends)
    low = Length(low.amount, low.unit or high.unit)
    return low, high


def _dice(value: Any) -> Dice:
    match = re.fullmatch(r"(?P<count>\d{0,2})\s*d\s*(?P<faces>\d{1,3})", scalar(value, "2D6").lower())
    if match:
        dice = Dice(count=int(match["count"] or 1), faces=int(match["faces"]))
        if 1 <= dice.count <= 10 and 2 <= dice.faces <= 100:
            return dice
    raise mistake(f"{quoted(value)} is not a roll of 1 to 10 dice with 2 to 100 faces", "write it like 2D6 or D20.")


def _corners(value: Any) -> list[Whereabouts]:
    if not isinstance(value, list) or len(value) < 3:
        raise mistake("a polygon needs three corners or more", "list them in order, each a town or coordinates.")
    corners = []
    for index, corner in enumerate(value):
        with under(index):
            corners.append(_whereabouts(corner))
    named = [corner for corner in corners if corner.name]
    if len(named) > limits.NAMED_CORNERS:
        raise mistake(f"more than {limits.NAMED_CORNERS} corners are names, which is the limit", "use coordinates.")
    return corners


Where = Annotated[Whereabouts, parsed_by(_whereabouts), WithJsonSchema({"type": ["string", "object", "array"]})]
Roll = Annotated[Dice, parsed_by(_dice), WithJsonSchema({"type": "string"})]
Corners = Annotated[list[Whereabouts], parsed_by(_corners), WithJsonSchema({"type": "array"})]
BandEnds = Annotated[tuple[Length, Length], parsed_by(_band), WithJsonSchema({"type": ["string", "array"]})]
Passage = Annotated[str, Field(max_length=limits.PASSAGE_CHARACTERS)]  # to be read aloud
Degrees = Annotated[float, parsed_by(degrees), WithJsonSchema({"type": ["number", "string"]})]
