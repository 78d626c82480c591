"""Earth as a world: its map, its towns, and where its land is."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress

import numpy as np

from foxhunt.errors import mistake, quoted
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Globe
from foxhunt.geometry.runs import Runs
from foxhunt.worlds.earth import archive, meaning, regions, relief, towns
from foxhunt.worlds.earth.archive import LAYERS, RANKS
from foxhunt.worlds.earth.layers import layers_in
from foxhunt.worlds.earth.regions import Region
from foxhunt.worlds.world import Layers, Peak, Relief, Town, World, positions_of

TOWNS_READ_FOR_SUGGESTIONS = 4000

# These move a position off the edges of tiles, which no ring holds, and inside the edges of the world.
SHRINK = 1 - 1e-9
NUDGE = 1e-8


class Earth(World):
    surface: Globe
    credit = "credit_earth"

    def __init__(self, surface: Globe) -> None:
        self.surface = surface

    def layers(self, window: Box, km_per_point: float) -> Layers:
        return layers_in(self.surface, window, km_per_point)

    def relief(self, window: Box, finest_km: float) -> Relief:
        return relief.relief_in(self.surface, window, finest_km)

    def peaks(self, window: Box) -> list[Peak]:
        return relief.peaks_in(self.surface.boxes_over(window))

    def towns(self, window: Box, least_people: int = 0, most: int | None = None) -> list[Town]:
        return towns.inside(self.surface.boxes_over(window), least_people, most)

    def is_land(self, positions: Floats) -> Bools:
        positions = positions * SHRINK + NUDGE
        columns, rows = np.floor(positions / archive.TILE_DEGREES["fine"]).T
        tile_numbers = columns * 100 + rows  # there are fewer than 100 rows
        land = np.zeros(len(positions), bool)
        for number in set(tile_numbers.tolist()):
            in_tile = tile_numbers == number
            lon, lat = positions[in_tile][0]
            land[in_tile] = _shores(archive.tile_name("fine", lon, lat)).enclose(positions[in_tile])
        return land

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        return self._nearest_first(text, [], window, in_zone)

    def find_place(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        return self._nearest_first(text, regions.matching(text), window, in_zone)

    def _nearest_first(self, text: str, areas: list[Region], window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        def in_window(points: Floats) -> Bools:
            west, south, east, north = window
            return np.asarray(((points >= (west, south)) & (points <= (east, north))).all(axis=1))

        nearby = towns.matching(text, self.surface.boxes_over(window))
        town_points = self.surface.to_plane(positions_of([match.town for match in nearby]))
        area_points = self.surface.to_plane(np.array([(area.lon, area.lat) for area in areas]).reshape(-1, 2))
        for holds in (in_zone, in_window):
            matches = list(compress(nearby, holds(town_points)))
            namesakes = list(compress(areas, holds(area_points)))
            if matches or namesakes:
                return meaning.as_point(text, matches, namesakes)
        return place_anywhere(text, areas, lambda: self.towns(window, most=TOWNS_READ_FOR_SUGGESTIONS))


def place_anywhere(text: str, areas: list[Region], local: Callable[[], list[Town]] = list) -> Town:
    """The town of this name, or the middle of one of these areas. An error suggests `local` or well-known towns."""
    matches = towns.matching(text)
    if matches or areas:
        return meaning.as_point(text, matches, areas)
    from foxhunt.worlds.earth import search

    advice = search.advice(text, local() or search.well_known_towns())
    raise mistake(f"the atlas has no town called {quoted(text)}", f"{advice} Coordinates work too.")


@lru_cache(64)
def _shores(tile: str) -> Runs:
    """Every ring of land or lake in a tile."""
    runs = archive.runs(tile)
    return runs.only(runs.tags // RANKS <= LAYERS.index("lakes"))
