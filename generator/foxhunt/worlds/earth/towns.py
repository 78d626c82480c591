"""Towns by name and by extent."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from foxhunt.errors import mistake, quoted
from foxhunt.geometry.globe import Box
from foxhunt.worlds.earth import archive, regions
from foxhunt.worlds.names import TOSS_UP, is_latin, readings, search_key
from foxhunt.worlds.world import NO_REGION, Town

CLEARLY_LARGER = 5  # a town this many times the size of its namesakes is the one that is meant
# A town counts for less under a former or foreign name: York is not Toronto. Yet Bruges must rival a village.
OTHER_NAME_SHARE = 0.02
OTHER_NAME_LEAST_PEOPLE = 25_000
LEAST_PER_TILE = 3
MOST_CHOICES = 12


class Match(NamedTuple):
    weight: float  # the greater, the likelier that this town is meant
    town: Town


def _fits(town: Town, qualifier: str) -> bool:
    """Whether a search key names the town's province, its country, or a region between the two."""
    if town.home == NO_REGION:
        return False
    home = regions.region(town.home)
    if home.country.answers_to(qualifier) or home.answers_to(qualifier) or qualifier in regions.groups_of(home):
        return True
    if regions.AS_A_PROVINCE.search(qualifier):
        return home.answers_to(regions.AS_A_PROVINCE.sub("", qualifier))
    state, _, country = qualifier.rpartition(" ")  # as in "OR USA"
    return home.answers_to(state) and home.country.answers_to(country)


def written(town: Town) -> str:
    """A town's name with its province and country."""
    home = regions.region(town.home)
    return f"{town.name}, {home.name}, {home.country.name}"


def _town(line: str) -> Town:
    name, lon, lat, people, home, _ = line.split("\t", 5)
    return Town(name, float(lon), float(lat), int(people), int(home))


def inside(boxes: list[Box], least_people: int, most: int | None) -> list[Town]:
    """The towns in these boxes of lon and lat, largest first.

    With `most`, each tile gives its share, so that empty country keeps its few towns.
    """
    tiles = [(box, tile) for box in boxes for tile in archive.tiles_over("towns", box)]
    share = most
    if most:
        share = max(LEAST_PER_TILE, most // len(tiles))
    found: list[Town] = []
    for box, tile in tiles:
        found += islice(_in_tile(tile, box, least_people), share)
    return sorted(found, key=lambda town: -town.people)


def _in_tile(tile: str, box: Box, least_people: int) -> Iterator[Town]:
    west, south, east, north = box
    for town in map(_town, archive.text(tile).splitlines()):
        if town.people < least_people:  # a tile lists its largest first
            return
        if west <= town.x <= east and south <= town.y <= north:
            yield town


def matching(text: str, boxes: list[Box] | None = None) -> list[Match]:
    """The towns that a text could mean, likeliest first. With `boxes`, only those in their tiles are tried."""
    for key, qualifiers in readings(text):
        weights = {town: weight for town, weight in _called(key, boxes) if all(_fits(town, it) for it in qualifiers)}
        if weights:
            return sorted((Match(weight, town) for town, weight in weights.items()), reverse=True)
    return []


def _called(key: str, boxes: list[Box] | None) -> Iterator[tuple[Town, float]]:
    """The towns with this name, each with a weight. Those whose own name it is come last."""
    if not key:
        return
    if not is_latin(key):
        yield from ((town, town.people + 1) for town in map(_town, _lines_with(f"|{key}|", _tiles("scripts", boxes))))
        return
    for town in map(_town, _lines_with(f"|{key}|", _tiles("aliases", boxes))):
        yield town, max(town.people * OTHER_NAME_SHARE, min(town.people / CLEARLY_LARGER, OTHER_NAME_LEAST_PEOPLE))
    for town in map(_town, _lines_with(key, _tiles("towns", boxes))):
        if search_key(town.name) == key:
            yield town, town.people + 1


def _tiles(kind: str, boxes: list[Box] | None) -> Iterable[str]:
    if boxes is None:
        return archive.members(kind)
    return dict.fromkeys(tile for box in boxes for tile in archive.tiles_over(kind, box))


def _lines_with(key: str, tiles: Iterable[str]) -> Iterator[str]:
    """The lines of these tiles that hold a search key. It is a quick sieve, so that few need parsing."""
    for tile in tiles:
        text = archive.text(tile)
        lowered = text.lower()
        if key not in lowered:
            continue
        for line, lowered_line in zip(text.split("\n"), lowered.split("\n"), strict=True):
            if key in lowered_line:
                yield line


def containing(key: str) -> list[Town]:
    """The towns whose names hold a search key, largest first."""
    candidates = map(_town, _lines_with(key, archive.members("towns")))
    found = [town for town in candidates if key in search_key(town.name)]
    return sorted(found, key=lambda town: -town.people)


def has_many_names(town: Town) -> bool:
    """Whether it is large or famous enough for the atlas to list its other names."""
    return town in map(_town, archive.text(archive.tile_name("aliases", town.x, town.y)).splitlines())


def starting_with(key: str, most: int) -> list[Town]:
    """The largest towns whose names begin with a search key."""
    lines = _lines_with(key, archive.members("towns"))
    found = [_town(line) for line in lines if line.lower().startswith(key) or f"\t{key}" in line]
    return sorted(found, key=lambda town: -town.people)[:most]


def choose(text: str, matches: list[Match]) -> Town:
    """The first of these matches for a text. Raises if another is nearly as likely."""
    best, *others = matches
    rivals = [other.town for other in others if best.weight < CLEARLY_LARGER * other.weight]
    if not rivals:
        return best.town
    choices = [best.town, *rivals][:MOST_CHOICES]
    names = [written(town) for town in choices]
    forms = []
    for name, town in zip(names, choices, strict=True):
        if names.count(name) == 1:
            forms.append(f'"{name}"')
        else:
            forms.append(f'"{town.y}, {town.x}" ({town.people:,} people)')
    raise mistake(f"{quoted(text)} {TOSS_UP} town", f"write {' or '.join(forms)}.")
