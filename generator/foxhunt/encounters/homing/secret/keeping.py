"""What a hunt's placement depends on."""

from hashlib import sha256

from foxhunt.encounters.homing.scenario.beacons import Beacon
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.homing.scenario.values import Whereabouts
from foxhunt.encounters.homing.scenario.zone import PlaceChange, Zone
from foxhunt.encounters.keeping import Digests, digest
from foxhunt.errors import under
from foxhunt.files import Files
from foxhunt.geometry.grids import is_cell_name
from foxhunt.geometry.units import Length, Unit
from foxhunt.worlds.names import search_key


def start_part(order: int) -> str:
    """The part of a deal that is where a beacon starts."""
    return f"beacon-{order + 1}" if order else "beacon"


def course_part(order: int) -> str:
    return f"course-{order + 1}"


def digests(scenario: Homing, files: Files, seed: str) -> Digests:
    """Digests of the settings that each beacon's start, and its course if it moves, depend on.

    Folders and packs store them, so what they hash must keep its spelling in every release.
    """
    with under("zone"):
        zone = _zone(scenario.zone, files, scenario.unit)
    found = {}
    earlier = None  # a random beacon keeps away from those before it
    for order, beacon in enumerate(scenario.all_beacons):
        earlier = found[start_part(order)] = digest(seed=seed, zone=zone, earlier=earlier, **_beacon(scenario, beacon))
        if beacon.moves:
            found[course_part(order)] = digest(start=earlier, moves=_km(beacon.moves, scenario.unit))
    return found


def _beacon(scenario: Homing, beacon: Beacon) -> dict[str, object]:
    unit = scenario.unit
    places = _places_that_matter(scenario, beacon)
    named = [where.name for where in (scenario.start, beacon.at, *(place.at for place in places)) if where]
    dots = [str(unit.km) if unit.is_own else unit.name, _km(scenario.spacing, unit), _km(scenario.find_radius, unit)]
    names = scenario.zone.names
    return {
        "start": _place(scenario.start, unit),
        "at": _place(beacon.at, unit),
        "where": None if beacon.where == "land" else beacon.where,
        "away_from_start": _km(beacon.away_from_start, unit),
        "away_from_towns": _km(beacon.away_from_towns, unit),
        "near_towns": _km(beacon.near_towns, unit),
        "among": beacon.among or None,
        "places": [[search_key(it.name), _place(it.at, unit), it.hide or it.gm_only] for it in places] or None,
        "dots": dots if beacon.among or any(map(is_cell_name, named)) else None,
        "names": [_rank(name, names.towns + names.peaks) for name in named] if names else None,
    }


def _rank(name: str, names: list[str]) -> int | None:
    """Which of an invented continent's places the GM has given this name to."""
    keys = [search_key(listed) for listed in names]
    return keys.index(search_key(name)) if search_key(name) in keys else None


def _zone(zone: Zone, files: Files, unit: Unit) -> str:
    file = zone.file or zone.picture
    return digest(
        region=sorted(map(search_key, zone.region)) or None,
        territories=zone.territories or None,
        offshore=_km(zone.offshore, unit),
        around=_place(zone.around, unit),
        radius=_km(zone.radius, unit),
        box=[zone.box.north, zone.box.south, zone.box.west, zone.box.east] if zone.box else None,
        polygon=[_place(corner, unit) for corner in zone.polygon] or None,
        file=sha256(files.read(file)).hexdigest() if file and files.exists(file) else None,
        pins=[[pin.pixel, _place(pin.at, unit)] for pin in zone.pins] or None,
        invent=zone.invent,
        width=_km(zone.width, unit),
    )


def _places_that_matter(scenario: Homing, beacon: Beacon) -> list[PlaceChange]:
    """The GM's places that the start or the beacon names, or all of them if the beacon minds how far towns are."""
    named = {search_key(where.name) for where in (scenario.start, beacon.at) if where}
    minds_towns = beacon.away_from_towns or beacon.near_towns
    found: list[PlaceChange] = []
    for place in reversed(scenario.places):  # a place may stand at an earlier one
        its_names = {search_key(place.name), search_key(place.rename or place.name)}
        if minds_towns or named & its_names:
            found.insert(0, place)
            named |= {search_key(place.at.name)} if place.at else set()
    return found


def _km(length: Length | None, unit: Unit) -> str | None:
    return str(length.km(unit)) if length else None


def _place(where: Whereabouts | None, unit: Unit) -> object:
    if where is None:
        return None
    if where.x_y:
        return [_km(part, unit) for part in where.x_y]
    return where.lon_lat or search_key(where.name)
