"""The `zone` setting becomes a world and an area of it."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from foxhunt import limits
from foxhunt.draw.backdrop import Backdrop
from foxhunt.encounters.homing.public import pinning, zone_regions
from foxhunt.encounters.homing.public.area import BOUNDS_DECIMALS, Area
from foxhunt.encounters.homing.public.zone_regions import CIRCLE_CORNERS
from foxhunt.encounters.homing.scenario.values import Whereabouts
from foxhunt.encounters.homing.scenario.zone import Bounds, Zone
from foxhunt.errors import mistake, under
from foxhunt.files import Files
from foxhunt.geometry import coordinates
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Globe, flat_position
from foxhunt.geometry.units import Length, Unit
from foxhunt.worlds.earth import meaning, regions
from foxhunt.worlds.earth.regions import Region
from foxhunt.worlds.earth.world import Earth, place_anywhere
from foxhunt.worlds.picture import Pictured, Pinned
from foxhunt.worlds.world import Town

SHAPES = ("region", "around", "box", "polygon", "file", "picture", "invent")
SHAPES_THAT_COMBINE = (["polygon", "picture"], ["polygon", "invent"])
# Settings that mean something only with one of these shapes.
COMPANIONS = {
    "territories": ("region",),
    "offshore": ("region", "invent"),
    "radius": ("around",),
    "width": ("picture", "invent"),
    "pins": ("picture",),
    "names": ("invent",),
}

SMALLEST_KM = 2
INVENTED_WIDTH = Length(Fraction(1000), "km")
EDGE_STEP_DEGREES = 0.25
MOST_REGIONS_NAMED = 3


def resolve(zone: Zone, files: Files, unit: Unit) -> Area:
    """The area that a `zone` setting describes. Bare lengths are in `unit`."""
    shape = _checked_shape(zone)
    if zone.picture or zone.invent:
        area = _own_world(zone, files, unit)
    else:
        with under(shape):
            area = _earth_area(zone, files, unit)
    # The deal picks parts by number, so their order must not depend on where they came from.
    parts = sorted(area.parts, key=lambda part: np.round(part.bounds, BOUNDS_DECIMALS).tolist())
    offshore_km = float(zone.offshore.km(unit)) if zone.offshore else 0.0
    area = replace(area, parts=np.array(parts), name=zone.name or area.name, offshore_km=offshore_km)
    area = replace(area, taken=area.taken + _points_taken(zone))
    _check_size(area.across_km / 2)
    return area


def _checked_shape(zone: Zone) -> str:
    """The name of the setting that gives the zone its world, once the others are known to agree with it."""
    given = [key for key in SHAPES if getattr(zone, key)]
    if len(given) != 1 and given not in SHAPES_THAT_COMBINE:
        cause = f"{' and '.join(given)} cannot be used together" if given else "the zone has no shape"
        raise mistake(cause, f"give one of: {', '.join(SHAPES)}.")
    shape = given[-1]
    for key, shapes in COMPANIONS.items():
        if getattr(zone, key) and shape not in shapes:
            raise mistake(f"{key} goes with {' or '.join(shapes)} only", "remove it.", key)
    if zone.around and not zone.radius:
        raise mistake("around needs a radius", "add one, such as `radius: 300 km`.", shape)
    if zone.picture and not (zone.width or zone.pins):
        raise mistake("picture needs a width", "add one, such as `width: 300 km`, or two `pins`.", shape)
    if zone.width and zone.pins:
        raise mistake("the pins give the picture its width", "remove one or the other.", "width")
    return shape


def _check_size(radius_km: float | Fraction) -> None:
    if radius_km > limits.ZONE_RADIUS_KM:
        cause = f"the zone's radius of {float(radius_km):,.0f} km is past the limit of {limits.ZONE_RADIUS_KM:,} km"
        raise mistake(cause, "choose a smaller zone; one sheet cannot show more with true distances.")
    if 2 * radius_km < SMALLEST_KM:
        fix = "take in more, as with {around: PLACE, radius: 10 km}."
        raise mistake(f"the zone is under {SMALLEST_KM} km across", fix)


def _check_reach(points: Floats) -> None:
    """Check the size of a zone by its furthest point from the centre of the plane."""
    _check_size(np.hypot(*points.T).max())


def _own_world(zone: Zone, files: Files, unit: Unit) -> Area:
    """A picture or an invented continent, or the part of one inside the zone's polygon."""
    if zone.picture:
        with under("picture"):
            backdrop = Backdrop.read(files.read(zone.picture))
        area = _picture(zone, backdrop, unit)
    else:
        from foxhunt.worlds.invented.continent import OwnNames, continent

        names = OwnNames(**dict(zone.names or {}))
        world = continent(str(zone.invent), _width_km(zone, unit), names)
        area = Area(world, world.islands, world.name, is_land=not zone.polygon)
    if not zone.polygon:
        return area
    with under("polygon"):
        corners = [_earth_position(corner) if zone.pins else _flat_corner(corner, unit) for corner in zone.polygon]
        return replace(area, parts=[_polygon(area.world.surface.to_plane(np.array(corners)))])


def _width_km(zone: Zone, unit: Unit) -> float:
    width_km = (zone.width or INVENTED_WIDTH).km(unit)
    with under("width"):
        _check_size(width_km / 2)
    return float(width_km)


def _picture(zone: Zone, backdrop: Backdrop, unit: Unit) -> Area:
    if not zone.pins:
        width_km = _width_km(zone, unit)
        extent = (0.0, -width_km * backdrop.aspect, width_km, 0.0)
        return Area(Pictured(), [shapely.box(*extent)], picture=(backdrop, extent))
    with under("pins"):
        pins = [(pin.pixel, _earth_position(pin.at)) for pin in zone.pins]
        globe, extent = pinning.pinned(backdrop.original_size, pins)
    return Area(Pinned(globe), [shapely.box(*extent)], picture=(backdrop, extent))


def _flat_corner(where: Whereabouts, unit: Unit) -> Floats:
    if not where.x_y:
        fix = "write each as {x: 100, y: 250}, or name dots with `beacon: {among: [C4:H12]}`."
        raise mistake("on an invented map, a polygon's corners are distances", fix)
    return flat_position(where.x_y, unit)


def _earth_area(zone: Zone, files: Files, unit: Unit) -> Area:
    if zone.around and zone.radius:
        return _circle(zone.around, zone.radius.km(unit))
    if zone.polygon:
        return _between_corners(zone.polygon)
    if zone.box:
        return _projected([_box(zone.box)])
    if zone.file:
        from foxhunt.encounters.homing.public.zone_files import polygons

        return _projected(polygons.read(files, zone.file))
    return _named(zone_regions.find_named(zone.region), zone.territories)


def _named(found: dict[Region | Town, str], territories: bool) -> Area:
    polygons = [polygon for place in found for polygon in zone_regions.outline(place, territories)]
    name = ", ".join(place.name for place in found) if len(found) <= MOST_REGIONS_NAMED else ""
    ground = zone_regions.usual_ground(list(found))
    return replace(
        _projected(polygons, name),
        usual_ground=ground,
        is_land=ground == "land" and all(isinstance(place, Region) for place in found),
        taken=tuple(meaning.taken(text, place) for place, text in found.items()),
    )


def _circle(centre: Whereabouts, radius_km: Fraction) -> Area:
    _check_size(radius_km)
    globe = Globe(_earth_position(centre))
    ring = globe.ring(globe.centre, float(radius_km), CIRCLE_CORNERS)
    return Area(Earth(globe), [shapely.Polygon(ring)])


def _between_corners(corners: list[Whereabouts]) -> Area:
    """A polygon whose edges are straight on the map."""
    positions = np.array([_earth_position(corner) for corner in corners])
    globe = Globe.around(positions)
    points = globe.to_plane(positions)
    _check_reach(points)
    return Area(Earth(globe), [_polygon(points)])


def _projected(polygons: list[shapely.Polygon], name: str = "") -> Area:
    """Polygons in lon and lat, on a plane that is centred on them."""
    if shapely.length(polygons).sum() / EDGE_STEP_DEGREES > 2 * limits.ZONE_VERTICES:
        raise mistake("the zone's outline is past the limit of what can be drawn", "simplify it.")
    dense = _densified(polygons)
    globe = Globe.around(shapely.get_coordinates(dense))
    parts = shapely.transform(dense, globe.to_plane)
    _check_reach(shapely.get_coordinates(parts))
    return Area(Earth(globe), parts, name)


def _densified(polygons: list[shapely.Polygon]) -> Any:
    """Give long edges more corners, so that they bend as parallels do. shapely.segmentize would also repair rings."""
    rings, owners = shapely.get_rings(polygons, return_index=True)
    points = shapely.get_coordinates(rings)
    ring_starts = np.cumsum([0, *shapely.get_num_coordinates(rings).tolist()])
    edges = np.diff(points, axis=0, append=points[-1:])
    pieces = np.maximum(1, np.ceil(np.abs(edges).max(axis=1) / EDGE_STEP_DEGREES)).astype(int)
    ring_ends = ring_starts[1:] - 1
    pieces[ring_ends] = 1  # no edge leads from one ring to the next

    # Each new point lies some share of the way along one of the old edges.
    new_index = np.cumsum([0, *pieces.tolist()])
    edge = np.repeat(np.arange(len(points)), pieces)
    shares = (np.arange(len(edge)) - new_index[edge]) / pieces[edge]
    dense = points[edge] + edges[edge] * shares[:, None]
    ring_of_point = np.repeat(np.arange(len(rings)), np.diff(new_index[ring_starts]))
    return shapely.polygons(shapely.linearrings(dense, indices=ring_of_point), indices=owners)


def _earth_position(where: Whereabouts) -> Floats:
    if where.x_y:
        raise mistake("x and y belong to invented maps", "on Earth, give a town or coordinates.")
    if where.lon_lat:
        return np.array(where.lon_lat)
    return _named_point(where.name).position


@lru_cache(limits.NAMED_CORNERS)
def _named_point(name: str) -> Town:
    return place_anywhere(name, regions.matching(name))


def _points_taken(zone: Zone) -> tuple[str, ...]:
    points = [zone.around, *zone.polygon, *(pin.at for pin in zone.pins)]
    return tuple(meaning.taken(point.name, _named_point(point.name)) for point in points if point and point.name)


def _polygon(corners: Floats) -> shapely.Polygon:
    polygon = shapely.Polygon(corners)
    if not polygon.is_valid or not polygon.area:
        raise mistake("the polygon's edges cross or enclose nothing", "list the corners in order around the zone.")
    return polygon


def _box(box: Bounds) -> shapely.Polygon:
    coordinates.checked(box.west, box.south)
    coordinates.checked(box.east, box.north)
    if box.south >= box.north or box.west == box.east:
        raise mistake("the box has no area", "make north greater than south, and west differ from east.")
    if box.west > box.east > box.west - 180:
        raise mistake("west is east of east", "swap them; west of Greenwich, longitudes are negative.")
    crosses_180 = box.east < box.west
    east = box.east + 360 if crosses_180 else box.east
    return shapely.box(box.west, box.south, east, box.north)
