"""Earth as a world: its map, its towns, and where its land is."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from foxhunt.errors import mistake, quoted
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Globe
from foxhunt.geometry.runs import Runs
from foxhunt.worlds.earth import archive, relief, towns
from foxhunt.worlds.earth.archive import LAYERS, RANKS
from foxhunt.worlds.earth.layers import layers_in
from foxhunt.worlds.world import Layers, Peak, Relief, Town, World, positions_of

TOWNS_READ_FOR_SUGGESTIONS = 4000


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
        positions = positions * (1 - 1e-9) + 1e-8  # off the edges of tiles, which no ring holds
        columns, rows = np.floor(positions / archive.TILE_DEGREES["fine"]).T
        tile_numbers = columns * 100 + rows  # there are fewer than 100 rows
        land = np.zeros(len(positions), bool)
        for number in set(tile_numbers.tolist()):
            in_tile = tile_numbers == number
            lon, lat = positions[in_tile][0]
            land[in_tile] = _shores(archive.tile_name("fine", lon, lat)).enclose(positions[in_tile])
        return land

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        tiles = [tile for box in self.surface.boxes_over(window) for tile in archive.tiles_over("towns", box)]
        nearby = towns.matching(text, dict.fromkeys(tiles))
        points = self.surface.to_plane(positions_of([match.town for match in nearby]))
        west, south, east, north = window
        in_window = ((points >= (west, south)) & (points <= (east, north))).all(axis=1)
        for wanted in (in_zone(points), in_window):
            if wanted.any():
                return towns.choose(text, [nearby[index] for index in np.flatnonzero(wanted)])
        return town_anywhere(text, lambda: self.towns(window, most=TOWNS_READ_FOR_SUGGESTIONS))


def town_anywhere(text: str, local: Callable[[], list[Town]] = list) -> Town:
    """The town of this name. If there is none, the error suggests one of the `local` towns, or a well-known one."""
    if found := towns.matching(text):
        return towns.choose(text, found)
    from foxhunt.worlds.earth.search import near_matches, town_names

    names = [town.name for town in local()] or town_names()
    raise mistake(f"the atlas has no town called {quoted(text)}", f"{near_matches(text, names)} Coordinates work too.")


@lru_cache(64)
def _shores(tile: str) -> Runs:
    """Every ring of land or lake in a tile."""
    runs = archive.runs(tile)
    return runs.only(runs.tags // RANKS <= LAYERS.index("lakes"))
