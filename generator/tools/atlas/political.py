"""Countries, provinces, groups of provinces and continents."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from typing import Any

import shapely

from atlas.regions import Region, in_other_scripts, joined
from atlas.sources import (
    Feature,
    Row,
    area_km2,
    key_set,
    parts,
)
from foxhunt.worlds.earth.regions import LONGEST_CODE
from foxhunt.worlds.names import search_key

OUTLINE_TOLERANCE = 0.004
SMALLEST_SIMPLIFIED = 0.05

CONTINENTS = ("Africa", "Asia", "Europe", "North America", "Oceania", "South America")
CONTINENT_TOLERANCE = 0.02
SMALLEST_CONTINENT_PART_KM2 = 300
EUROPE = shapely.box(-25, 34, 60, 72)
WEST_OF_URALS = shapely.box(0, 0, 60, 90)
KNOWN_BY_POSTAL_CODE = ("USA", "CAN", "AUS")

LANGUAGES = ("de", "es", "fr", "it", "pt", "nl", "pl")
GIVEN_BACK = {"UA-43": "UKR", "UA-40": "UKR"}  # by ISO code: Crimea and Sevastopol
ALSO_PART_OF = {"SOL": "SOM", "CYN": "CYP", "CNM": "CYP", "KAB": "KAZ"}
WESTERN_SAHARA = shapely.box(-18, 20, -8, 27 + 2 / 3)
BORDER_SLACK = 0.02  # countries and provinces are simplified apart, so their coasts differ a little
CITY_SHARE = 1 / 8  # of the area of the province that is named after it
MISNAMED_PROVINCES = ("GUY", "LVA", "MDA", "MEX", "SVN")  # English names there are shared by mistake
SHORTEST_STEM = 5  # letters
NICKNAMES = {
    "USA": ["America", "US", "USA"],
    "GBR": ["UK", "Britain", "Great Britain"],
    "NLD": ["Holland"],
    "ARE": ["UAE"],
    "COD": ["DRC", "DR Congo", "Zaire"],
    "MMR": ["Burma"],
    "TUR": ["Türkiye"],
    "SWZ": ["Swaziland"],
    "CHE": ["Schweiz"],
    "NOR": ["Norge"],
    "SWE": ["Sverige"],
    "FIN": ["Suomi"],
    "DNK": ["Danmark"],
    "Greater London": ["London"],
    "Toscana": ["Tuscany"],
    "Bretagne": ["Brittany"],
    "Normandie": ["Normandy"],
    "Corse": ["Corsica"],
    "Sicily": ["Sicilia"],
    "Sardegna": ["Sardinia"],
    "Lombardia": ["Lombardy"],
    "Piemonte": ["Piedmont"],
    "Andalucía": ["Andalusia"],
    "Cataluña": ["Catalonia", "Catalunya"],
    "País Vasco": ["Basque Country"],
    "Canary Is.": ["Canary Islands", "Canaries"],
}
GROUPED_BY = {"GBR": "geonunit", "FRA": "region", "ITA": "region", "ESP": "region"}


def simplified(features: list[Feature]) -> Iterator[Feature]:
    """Simplify shapes together. Neighbours keep a common border, so that several regions join without slivers."""
    coverage = [shapely.MultiPolygon(parts(shape)) for _, shape in features]
    simple = shapely.coverage_simplify(coverage, OUTLINE_TOLERANCE)
    for (row, _), old, new in zip(features, coverage, simple, strict=True):
        yield row, new if old.area > SMALLEST_SIMPLIFIED else old


def country_region(row: Row, shape: Any) -> Region:
    code = row["adm0_a3"]
    names = [row[key] for key in ("name", "name_long", "admin", "name_en", "formal_en")] + NICKNAMES.get(code, [])
    has_own_codes = row["homepart"] == 1 or row["iso_a2"] != "-99"
    codes = [row["iso_a2_eh"], row["iso_a3_eh"]] if has_own_codes else []
    translations = [row[f"name_{language}"] for language in LANGUAGES] + in_other_scripts(row)
    return Region(row["name_en"], "country", code, shape, names, translations, codes)


def province_region(row: Row, shape: Any) -> Region:
    country = GIVEN_BACK.get(row["iso_3166_2"]) or row["adm0_a3"]
    kind = "state" if row["type_en"] == "State" else "province"
    english = "Washington DC" if row["name"] == "District of Columbia" else row["name_en"]
    others = [*(row["name_alt"] or "").split("|"), row["gn_name"]]
    others = [name for name in others if len(search_key(name or "")) > LONGEST_CODE] + in_other_scripts(row)
    codes = [row["iso_3166_2"]]
    if country in KNOWN_BY_POSTAL_CODE:
        codes.append(row["postal"])
    return Region(row["name"], kind, country, shape, [row["name"], english], others, codes)


def group_names(row: Row) -> Iterator[str]:
    """The groups, such as Scotland or Tuscany, that a province belongs to."""
    attribute = GROUPED_BY.get(row["adm0_a3"])
    if attribute and row[attribute]:
        yield row[attribute]
    if row["region"] == "Greater London":
        yield row["region"]


def group_regions(provinces: list[Feature]) -> Iterator[Region]:
    groups = defaultdict(list)
    for row, shape in provinces:
        for name in group_names(row):
            groups[row["adm0_a3"], name].append(shape)
    for (country, name), shapes in groups.items():
        if len(shapes) > 1:
            yield Region(name, "region", country, joined(shapes), [name, *NICKNAMES.get(name, [])])


def continent_region(name: str, countries: list[Feature]) -> Region:
    shapes = [shape for row, shape in countries if row["continent"] == name]
    # Natural Earth files all Russia under Europe; it is split here at the Urals.
    if name == "Asia":
        shapes += [shape - WEST_OF_URALS for row, shape in countries if row["adm0_a3"] == "RUS"]
    whole = shapely.union_all(shapes)
    if name == "Europe":
        whole &= EUROPE
    large = [piece for piece in parts(whole) if area_km2(piece) > SMALLEST_CONTINENT_PART_KM2]
    outline: list[Any] = [shapely.Polygon(piece.exterior).simplify(CONTINENT_TOLERANCE) for piece in large]
    return Region(name, "continent", name, shapely.MultiPolygon(outline), [name])


def as_the_un_has_them(countries: dict[str, Region], provinces: list[Region]) -> None:
    """Natural Earth draws who holds the ground. Move these borders to where they are recognised."""

    def hand_over(ground: Any, holder: str, owner: str) -> None:
        held = shapely.make_valid(countries[holder].shape)
        countries[owner].shape = joined([countries[owner].shape, held & ground])
        countries[holder].shape = joined([held - ground])

    crimea = joined(province.shape for province in provinces if province.codes[0] in GIVEN_BACK)
    hand_over(crimea.buffer(BORDER_SLACK), "RUS", "UKR")
    hand_over(WESTERN_SAHARA, "MAR", "SAH")
    for part, whole in ALSO_PART_OF.items():
        countries[whole].shape = joined([countries[whole].shape, countries[part].shape])
    for province in provinces:
        if province.country == "SAH":
            province.shape = countries["SAH"].shape
        province.country = ALSO_PART_OF.get(province.country, province.country)


def _is_its_city(city: Region, province: Region) -> bool:
    """Whether a small province is the city that gives its name to a neighbour, as Derby does to Derbyshire."""
    if city.shape.area > CITY_SHARE * province.shape.area or not shapely.dwithin(city.shape, province.shape, 0.001):
        return False
    stems = key_set(city.names)
    return any(
        name == stem or (len(stem) >= SHORTEST_STEM and name.startswith(stem))
        for stem in stems
        for name in key_set(province.names)
    )


def provinces_with_their_cities(provinces: list[Region]) -> Iterator[Region]:
    by_country = defaultdict(list)
    for province in provinces:
        by_country[province.country].append(province)
    for country, members in by_country.items():
        for city, province in permutations(members, 2):
            if country not in MISNAMED_PROVINCES and _is_its_city(city, province):
                name = province.names[-1] or province.name
                whole = joined([city.shape, province.shape])
                yield Region(name, "region", country, whole, list(province.names), list(province.other_names))


def political_regions(countries: list[Feature], provinces: list[Feature]) -> list[Region]:
    named = [(row, shape) for row, shape in simplified(provinces) if row["name"]]
    by_code = {row["adm0_a3"]: country_region(row, shape) for row, shape in simplified(countries)}
    inner = [province_region(row, shape) for row, shape in named]
    as_the_un_has_them(by_code, inner)
    return [
        *by_code.values(),
        *inner,
        *group_regions(named),
        *(continent_region(name, countries) for name in CONTINENTS),
        *provinces_with_their_cities(inner),
    ]
