"""The regions and cities that a zone names, and advice for a name that the atlas does not know."""

import shapely

from foxhunt.errors import Problems, mistake, quoted
from foxhunt.geometry.globe import Globe, nearest_turn
from foxhunt.worlds.earth import meaning, regions, towns
from foxhunt.worlds.earth.regions import WATER_KINDS, Region
from foxhunt.worlds.world import Town

CIRCLE_CORNERS = 360
CITY_RADII_KM = {5_000_000: 60, 1_000_000: 40, 200_000: 25, 0: 15}  # by the least people


def find_named(names: list[str]) -> dict[Region | Town, str]:
    """Each named place once, with the name that it was given by. All the unknown names are reported together."""
    found = {}
    problems = Problems()
    for index, name in enumerate(names):
        with problems.at(index):
            place = meaning.as_area(name)
            if not place:
                raise mistake(f"the atlas has no region or city called {quoted(name)}", _advice(name))
            found[place] = name
    problems.raise_any()
    return found


def outline(place: Region | Town, territories: bool) -> list[shapely.Polygon]:
    """In lon and lat."""
    if isinstance(place, Region):
        return regions.outline(place, territories)
    globe = Globe(place.position)
    ring = globe.from_plane(globe.ring(globe.centre, radius_km(place), CIRCLE_CORNERS))
    ring[:, 0] = nearest_turn(ring[:, 0], place.x)  # in one piece, even at the 180° line
    return [shapely.Polygon(ring)]


def radius_km(city: Town) -> int:
    return next(km for people, km in CITY_RADII_KM.items() if city.people >= people)


def usual_ground(places: list[Region | Town]) -> str:
    """Where a beacon lies in these places, unless the GM says otherwise."""
    wet = [isinstance(place, Region) and place.kind in WATER_KINDS for place in places]
    if all(wet):
        return "sea"
    return "anywhere" if any(wet) else "land"


def _advice(name: str) -> str:
    """What to write instead of a name that may be several regions, a village, or a slip."""
    from foxhunt.worlds.earth import search

    pieces = [piece.strip() for piece in name.replace(" and ", ",").replace("&", ",").split(",")]
    if len(pieces) > 1 and all(regions.matching(piece) for piece in pieces):
        return f"for several regions together, write a list: [{', '.join(pieces)}]."
    otherwise = f"{search.LOOK_IT_UP} A `polygon` or a `box` can outline anywhere else."
    advice = search.advice(name, search.well_known_places(), otherwise)
    if villages := towns.matching(name):
        return f'{advice} Only if you mean the town, write "{towns.written(villages[0].town)}" in full.'
    return advice
