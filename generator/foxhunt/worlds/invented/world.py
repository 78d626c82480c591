"""An invented world, as `continent` furnishes it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely

from foxhunt.errors import mistake, quoted, suggestion
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Flat
from foxhunt.worlds.names import search_key
from foxhunt.worlds.world import Layers, Peak, Relief, Town, World

TOWNS_SUGGESTED = 40


@dataclass
class Invented(World):
    name: str
    features: Layers
    settlements: list[Town]
    summits: list[Peak]
    islands: list[shapely.Polygon]
    find_relief: Callable[[Box, float], Relief]
    surface = Flat()

    def layers(self, window: Box, km_per_point: float) -> Layers:
        return self.features

    def relief(self, window: Box, finest_km: float) -> Relief:
        return self.find_relief(window, finest_km)

    def peaks(self, window: Box) -> list[Peak]:
        return self.summits

    def towns(self, window: Box, least_people: int = 0, most: int | None = None) -> list[Town]:
        return [town for town in self.settlements if town.people >= least_people]

    def is_land(self, positions: Floats) -> Bools:
        return np.asarray(shapely.contains_xy(shapely.MultiPolygon(self.islands), positions))

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        for town in self.settlements:
            if search_key(town.name) == search_key(text):
                return town
        names = [town.name for town in self.settlements[:TOWNS_SUGGESTED]]
        raise mistake(f"this map has no place called {quoted(text)}", suggestion(text, names))
