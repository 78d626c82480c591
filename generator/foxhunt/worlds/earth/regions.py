"""Countries, provinces, seas, ranges and other regions by name, and their outlines."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely

from foxhunt.errors import mistake, quoted
from foxhunt.worlds.earth import archive
from foxhunt.worlds.names import TOSS_UP, is_latin, readings, search_key

# Ratios between namesakes. Montana means the state, not the Bulgarian province; Punjab is a real question.
CLEARLY_LARGER = 8
BETTER_KNOWN = 2
CLEARLY_BETTER_KNOWN = 5
FAR_BETTER_KNOWN = 20
RIVAL_TO_A_COUNTRY = 1_000_000  # the least renown for that, which the state of Georgia has
LONGEST_CODE = 3  # a name this short is taken for a code, such as CA
FEATURES_PER_MEMBER = 32  # a zip with fewer members opens sooner
MOST_CHOICES = 12
PROVINCE_KINDS = ("state", "province")
POLITICAL_KINDS = ("continent", "country", "region", *PROVINCE_KINDS)  # a region is a group of provinces
WATER_KINDS = ("sea", "lake")
# "Washington County" is left alone, since it is not the state.
AS_A_PROVINCE = re.compile(r"^((state|province) of|county|co) | (state|province|prefecture|oblast|region)$")


class Region(NamedTuple):
    number: int
    name: str
    kind: str
    country_code: str  # empty for a sea or a range that no one country holds
    km2: int
    renown: int  # about how many people live there, with an allowance for size and fame
    lon: float  # of its middle
    lat: float
    holders: str  # the numbers of the countries and provinces that a natural feature meets
    names: str  # these four hold search keys between bars
    other_names: str
    codes: str
    contested: str  # those of its names that a better-known town has too

    @property
    def country(self) -> "Region":
        """The country that this region is in, or else the region itself."""
        return _countries().get(self.country_code, self)

    def answers_to(self, key: str) -> bool:
        """Whether a search key is one of its names or codes."""
        known = self.names + self.other_names + self.codes if is_latin(key) else _script_lines()[self.number]
        return bool(key) and f"|{key}|" in known

    def fits(self, qualifier: str) -> bool:
        """Whether a search key names its kind, or somewhere that it lies."""
        kinds = PROVINCE_KINDS if self.kind in PROVINCE_KINDS else (self.kind,)
        if qualifier in kinds:
            return True
        holders = [self.country, *(region(int(number)) for number in self.holders.split())]
        if any(holder is not self and holder.answers_to(qualifier) for holder in holders):
            return True
        return self.kind in PROVINCE_KINDS and qualifier in groups_of(self)

    def written(self) -> str:
        """A way to write this region that can mean no other, if there is one."""
        where = "" if self.country is self else f", {self.country.name}"
        code = max(self.codes.split("|"), key=len).upper().replace(" ", "-")
        within = [f"{self.name}, {region(int(number)).name}" for number in self.holders.split()]
        forms = [f"{self.name}{where}", f"{self.name} ({self.kind}){where}", code, *within]
        return next((form for form in forms if _meant(form, matching(form)) == [self]), forms[0])


@cache
def _lines() -> list[str]:
    return archive.text("regions").split("\n")


@cache
def _script_lines() -> list[str]:
    """Each region's names in scripts other than Latin."""
    return archive.text("region-scripts").split("\n")


@cache
def region(number: int) -> Region:
    name, kind, country, km2, renown, lon, lat, *rest = _lines()[number].split("\t")
    return Region(number, name, kind, country, int(km2), int(renown), float(lon), float(lat), *rest)


def every_region() -> Iterator[Region]:
    return map(region, range(len(_lines())))


def containing(text: str) -> Iterator[Region]:
    """The regions whose line in the atlas holds this text. It is a quick sieve, as only those are parsed."""
    lines = _lines() if is_latin(text) else _script_lines()
    return (region(number) for number, line in enumerate(lines) if text in line)


@cache
def _countries() -> dict[str, Region]:
    return {country.country_code: country for country in containing("\tcountry\t")}


def matching(text: str) -> list[Region]:
    """The regions that a text could mean, best known first."""
    for key, qualifiers in readings(text):
        found = _matching_key(key, qualifiers)
        if not found and AS_A_PROVINCE.search(key):
            namesakes = _matching_key(AS_A_PROVINCE.sub("", key), qualifiers)
            found = [region for region in namesakes if region.kind in (*PROVINCE_KINDS, "region")]
        if found:
            return found
    return []


def _matching_key(key: str, qualifiers: list[str]) -> list[Region]:
    """Regions by their own names; failing that by codes; failing that by other names."""
    if not key:
        return []
    barred = f"|{key}|"
    candidates = [found for found in containing(barred) if all(map(found.fits, qualifiers))]
    by_name = [found for found in candidates if barred in found.names]
    by_code = [found for found in candidates if barred in found.codes]
    best = by_name or by_code or candidates
    if not _is_code(key) and not any(found.kind == "country" for found in best):
        # "Italia" is Italy, whatever province shares the word.
        best += [found for found in candidates if found.kind == "country"]
    return sorted(best, key=lambda found: -found.renown)


def _is_code(key: str) -> bool:
    return len(key) <= LONGEST_CODE and is_latin(key)


def find(text: str) -> Region | None:
    """The region that a text means, or None. Raises if it could as well mean another."""
    namesakes = matching(text)
    return choose(text, namesakes) if namesakes else None


def choose(text: str, namesakes: list[Region]) -> Region:
    meant = _meant(text, namesakes)
    if len(meant) == 1:
        return meant[0]
    choices = dict.fromkeys(f'"{choice.written()}"' for choice in meant[:MOST_CHOICES])
    if len(choices) == 1:  # there is no way to tell them apart
        return meant[0]
    raise mistake(f"{quoted(text)} {TOSS_UP} region", f"write {' or '.join(choices)}.")


def _meant(text: str, namesakes: list[Region]) -> list[Region]:
    """Those of these regions that no other of them overshadows."""
    key = search_key(text)
    if _is_code(key):
        return namesakes
    return [one for one in namesakes if not any(_overshadows(other, one, key) for other in namesakes if other != one)]


def _overshadows(one: Region, other: Region, key: str) -> bool:
    """Whether a name that two regions share plainly means the first."""
    if other.kind == "country" and f"|{key}|" in other.names:
        return False
    is_inside = one.country_code == other.country_code and one.km2 > other.km2
    if is_inside and one.kind in ("country", "region"):
        return True
    if one.kind == "country" and f"|{key}|" in one.names:
        return other.renown <= max(one.renown, RIVAL_TO_A_COUNTRY)
    lead = one.renown / max(other.renown, 1)
    if one.kind not in POLITICAL_KINDS or other.kind not in POLITICAL_KINDS:
        return lead >= CLEARLY_BETTER_KNOWN
    # Among provinces, size or people alone mislead: Spain's La Rioja is as well known as Argentina's.
    is_far_larger = one.km2 >= CLEARLY_LARGER * other.km2
    return lead >= FAR_BETTER_KNOWN or (is_far_larger and lead >= (1 if is_inside else BETTER_KNOWN))


def outline_member(number: int, kind: str, country_code: str) -> str:
    """A country's outline is stored with its provinces', which it compresses well with."""
    return f"outlines/{country_code if kind in POLITICAL_KINDS else number // FEATURES_PER_MEMBER}"


def outline(wanted: Region, outlying: bool) -> list[shapely.Polygon]:
    """A region's polygons in lon and lat: its main body, and with `outlying` its far-off parts too."""
    runs = archive.runs(outline_member(wanted.number, wanted.kind, wanted.country_code))
    kept = runs.tags // archive.OWNER == wanted.number
    if not outlying:
        kept &= (runs.tags & archive.OUTLYING) == 0
    runs = runs.only(kept)
    rings = shapely.linearrings(runs.points, indices=runs.owners())
    starts_a_polygon = (runs.tags & archive.HOLE) == 0
    polygons = np.asarray(shapely.polygons(rings, indices=np.cumsum(starts_a_polygon) - 1))
    return list(polygons[shapely.area(polygons) > 0])  # the smallest rocks vanish on the atlas's grid


@cache
def groups_of(province: Region) -> set[str]:
    """Search keys of the regions, such as Scotland or Tuscany, that a province is part of."""
    keys: set[str] = set()
    for group in containing(f"\tregion\t{province.country_code}\t"):
        if shapely.intersects_xy(outline(group, outlying=True), province.lon, province.lat).any():
            keys.update(group.names.split("|"))
    return keys
