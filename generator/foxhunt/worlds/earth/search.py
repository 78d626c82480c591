"""Loose searches of the atlas, for `foxhunt places` and for suggestions."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches

from foxhunt.worlds.earth import regions, towns
from foxhunt.worlds.earth.regions import Region
from foxhunt.worlds.names import is_latin, search_key
from foxhunt.worlds.world import Town

WELL_KNOWN_PEOPLE = 100_000
WHOLE_WORLD = [(-180.0, -90.0, 180.0, 90.0)]
MOST_SUGGESTIONS = 3
LEAST_LIKENESS = 0.75
LETTERS_PER_SLIP = 14  # a name may have one wrong letter, and another for every so many
SHORTEST_PART = 3  # letters; fewer are part of too many names
WHOLE_NAME_WEIGHT = 20
LOOK_IT_UP = "`foxhunt places TEXT` searches the atlas."


def well_known_towns() -> list[Town]:
    return towns.inside(WHOLE_WORLD, WELL_KNOWN_PEOPLE, most=None)


def well_known_places() -> list[Region | Town]:
    return [*sorted(regions.every_region(), key=lambda region: -region.renown), *well_known_towns()]


def written(place: Region | Town) -> str:
    """How a scenario would name this place and no other."""
    return towns.written(place) if isinstance(place, Town) else place.written()


def advice(text: str, known: Iterable[Region | Town], lookup: str = LOOK_IT_UP) -> str:
    """A fix for an unknown name: the places that it is a slip for, each in full, and then the advice in `lookup`."""
    name, *qualifiers = re.split(r"[,(]", text)
    elsewhere: list[Region | Town] = []
    if qualifiers:
        elsewhere += regions.matching(name)
        elsewhere += [match.town for match in towns.matching(name)]
    meant = elsewhere or list(_slips_for(search_key(name), known))
    choices = " or ".join(dict.fromkeys(f'"{written(place)}"' for place in meant[:MOST_SUGGESTIONS]))
    if elsewhere:
        return f"it has that name only elsewhere, as {choices}. {lookup}"
    return f"did you mean {choices}? {lookup}" if meant else lookup


def _slips_for(key: str, known: Iterable[Region | Town]) -> Iterator[Region | Town]:
    """Places spelt almost the same. A name that only shares a word, as "North" does with "North Sea", would mislead."""
    by_key: dict[str, Region | Town] = {}
    for place in known:
        for name in place.names.split("|") if isinstance(place, Region) else [search_key(place.name)]:
            by_key.setdefault(_without_doubles(name), place)
    wanted = _without_doubles(key)
    for close in get_close_matches(wanted, by_key, n=MOST_SUGGESTIONS, cutoff=LEAST_LIKENESS):
        same = sum(block.size for block in SequenceMatcher(None, wanted, close).get_matching_blocks())
        if max(len(wanted), len(close)) - same <= 1 + len(wanted) // LETTERS_PER_SLIP:
            yield by_key[close]


def _without_doubles(key: str) -> str:
    return re.sub(r"(.)\1", r"\1", key)


def places(text: str, most: int) -> list[Region | Town]:
    """Regions and towns with this whole name, and then those whose names contain it."""
    key = search_key(text)
    found: list[Region | Town] = []
    found += regions.matching(text)
    found += [match.town for match in towns.matching(text)]
    if len(key) >= SHORTEST_PART and len(found) < most:
        found += [region for region in regions.containing(key) if key in region.names]
        found += towns.containing(key)
    return list(dict.fromkeys(found))[:most]


def as_typed(text: str, most: int) -> list[Region | Town]:
    """Places with this name or one that starts with it, the best known first."""
    key = search_key(text)
    if len(key) < SHORTEST_PART and is_latin(key):
        return []
    exact: list[Region | Town] = [*regions.matching(text), *(match.town for match in towns.matching(text)[:most])]
    begun: list[Region | Town] = [found for found in regions.containing(f"|{key}") if f"|{key}" in found.names]
    begun += towns.starting_with(key, most)

    def renown(place: Region | Town) -> float:
        people = place.people if isinstance(place, Town) else place.renown
        return people * (WHOLE_NAME_WEIGHT if place in exact else 1)

    return sorted(dict.fromkeys(exact + begun), key=renown, reverse=True)[:most]
