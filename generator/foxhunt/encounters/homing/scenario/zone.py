"""The settings for the ground that a hunt covers."""

from foxhunt.encounters.homing.scenario.values import Corners, Degrees, Where
from foxhunt.encounters.scenario import Seed
from foxhunt.settings import (
    FileName,
    Name,
    Settings,
    Several,
    Span,
    about,
)


class Bounds(Settings):
    north: Degrees = about("The latitude of the top edge.")
    south: Degrees = about("The latitude of the bottom edge.")
    west: Degrees = about("The longitude of the left edge.")
    east: Degrees = about("The longitude of the right edge; less than `west` across the 180° line.")


class Pin(Settings):
    pixel: Several[float] = about("`[right, down]` from the picture's top left corner.", min_length=2, max_length=2)
    at: Where = about("That point's coordinates, or its town.")


class Names(Settings):
    shorthand = "towns"
    towns: Several[Name] = about("For its towns, largest first. A plain list is short for this.", [])
    peaks: Several[Name] = about("For its peaks, highest first.", [])
    range: Name | None = about("For its mountain range.", None)
    sea: Name | None = about("For its sea.", None)


class Zone(Settings):
    shorthand = "region"
    region: Several[Name] = about("Countries, provinces, seas, ranges, islands or cities. `zone: NAME` is short.", [])
    territories: bool = about("Include a region's far-off parts.", False)
    offshore: Span | None = about("Include the sea this far out from a region or an invented continent.", None)
    around: Where | None = about("The centre of a circle.", None)
    radius: Span | None = about("The radius of that circle.", None)
    box: Bounds | None = about("A box of latitude and longitude.", None)
    polygon: Corners = about("Corners in order.", [])
    file: FileName | None = about("A GeoJSON, KML or KMZ file, or a shapefile (.shp or .zip).", None)
    picture: FileName | None = about("Your own map picture. It needs a `width`, or `pins`.", None)
    pins: Several[Pin] = about("Two known points, which pin the picture to Earth.", [])
    invent: Seed | None = about("A map seed, from which a continent is invented.", None)
    width: Span | None = about("How wide the picture or the invented map is (1000 km, if invented).", None)
    names: Names | None = about("Your own names for an invented continent.", None)
    name: Name | None = about("What the pages call the zone.", None)


class PlaceChange(Settings):
    name: Name = about("A new place's name, or the name of a town on the map.")
    at: Where | None = about("Where a new place is: a town, a position or a dot.", None)
    rename: Name | None = about("A new name for the town.", None)
    hide: bool = about("Leave the town off every map.", False)
    gm_only: bool = about("Show the place on the GM's pages only.", False)
