"""What a name means where it could be a town's or a region's: what nearly everyone would take it for."""

import shapely

from foxhunt.errors import mistake, quoted
from foxhunt.worlds.earth import regions, towns
from foxhunt.worlds.earth.regions import CLEARLY_BETTER_KNOWN, Region
from foxhunt.worlds.earth.towns import Match
from foxhunt.worlds.names import search_key
from foxhunt.worlds.world import Town

CITY_PEOPLE = 20_000
LARGE_CITY_PEOPLE = 100_000
GREAT_CITY_PEOPLE = 300_000  # Washington is the city, wherever a point is wanted
NEAR_DEGREES = 0.1  # a harbour town can fall just outside its province's coast


def as_area(text: str) -> Region | Town | None:
    """The region or the city that a zone names, if any. Raises if it is a toss-up."""
    namesakes = regions.matching(text)
    if namesakes:
        return _city_instead(text, namesakes) or regions.choose(text, namesakes)
    matches = towns.matching(text)
    is_clear = matches and (_is_well_known(matches[0].town) or "," in text)
    return towns.choose(text, matches) if is_clear else None


def _city_instead(text: str, namesakes: list[Region]) -> Town | None:
    """The city that is meant, though regions have its name too. Most names need no search of the towns."""
    region, key = namesakes[0], search_key(text)
    is_nickname = f"|{key}|" in region.other_names and f"|{key}|" not in region.names
    is_contested = f"|{key}|" in region.contested
    matches = towns.matching(text) if is_nickname or is_contested else []
    if not matches:
        return None
    town = matches[0].town
    if is_nickname and region.kind == "province" and search_key(town.name) == key and _is_well_known(town):
        return towns.choose(text, matches)  # Tromsø is the city, though its province is sometimes called that
    if not is_contested or region.kind == "country" or town.people < CITY_PEOPLE:
        return None
    if any(_holds(namesake, town) for namesake in namesakes):
        return None
    if town.people >= max(GREAT_CITY_PEOPLE, CLEARLY_BETTER_KNOWN * region.renown):
        return towns.choose(text, matches)
    choices = f'"{towns.written(town)}" or "{region.written()}"'
    raise mistake(f"{quoted(text)} names both a town and a region", f"write {choices}.")


def _is_well_known(town: Town) -> bool:
    """An obscure town's name alone is no zone. Like Atlantis, it is more likely to be from a story."""
    return town.people >= LARGE_CITY_PEOPLE or (town.people >= CITY_PEOPLE and towns.has_many_names(town))


def as_point(text: str, matches: list[Match], namesakes: list[Region]) -> Town:
    """One of these towns or, if one of these regions is far better known, its middle."""
    if matches and not (namesakes and _outshines(text, namesakes[0], matches[0].town)):
        return towns.choose(text, matches)
    region = regions.choose(text, namesakes)
    return Town(region.name, region.lon, region.lat, people=0, home=region.number)


def _outshines(text: str, region: Region, town: Town) -> bool:
    if f"|{search_key(text)}|" not in region.names or town.people >= GREAT_CITY_PEOPLE:
        return False
    gave_its_name = town.people >= CITY_PEOPLE or region.kind == "province"
    if gave_its_name and _holds(region, town):
        return False
    return region.kind == "country" or region.renown >= CLEARLY_BETTER_KNOWN * town.people


def _holds(region: Region, town: Town) -> bool:
    spot = shapely.Point(town.x, town.y)
    return bool(shapely.dwithin(regions.outline(region, outlying=True), spot, NEAR_DEGREES).any())


def facts(place: Region | Town) -> str:
    return f"{place.kind}, {place.km2:,} km²" if isinstance(place, Region) else f"{place.people:,} people"


def described(place: Region | Town) -> str:
    """Enough for a GM to see whether this is the place that was meant."""
    if isinstance(place, Region):
        where = "" if place.country is place else f", {place.country.name}"
        return f"{place.name}{where} ({facts(place)})"
    home = regions.region(place.home)
    if (place.x, place.y, place.people) == (home.lon, home.lat, 0):
        return f"the middle of {described(home)}"
    return f"{towns.written(place)} ({facts(place)})"


def taken(text: str, place: Region | Town) -> str:
    return f"Took {quoted(text)} as {described(place)}"
