"""A flat world of the GM's own: bare under a picture, or furnished by `continent`."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import shapely

from foxhunt.atlas.archive import search_key
from foxhunt.atlas.towns import Town
from foxhunt.atlas.world import Layers, World
from foxhunt.errors import mistake, quoted, suggestion
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Flat
from foxhunt.geometry.units import Length


def position(x_y: tuple[Length, Length], unit: str) -> Floats:
    """The GM measures right and down from the top left corner."""
    return np.array([float(x_y[0].km(unit)), -float(x_y[1].km(unit))])


@dataclass
class Invented(World):
    name: str = ""
    features: Layers = field(default_factory=Layers)
    settlements: list[Town] = field(default_factory=list)
    islands: list[shapely.Polygon] = field(default_factory=list)
    surface = Flat()

    def layers(self, window: Box, km_per_point: float) -> Layers:
        return self.features

    def towns(self, window: Box, least_people: int = 0, most: int | None = None) -> list[Town]:
        return [town for town in self.settlements if town.people >= least_people]

    def is_land(self, positions: Floats) -> Bools:
        """Nothing can tell a picture's land from its sea, so all of it counts."""
        if not self.islands:
            return np.ones(len(positions), bool)
        return np.asarray(shapely.contains_xy(shapely.MultiPolygon(self.islands), positions))

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        for town in self.settlements:
            if search_key(town.name) == search_key(text):
                return town
        names = [town.name for town in self.settlements[:40]]
        fix = suggestion(text, names) if names else "add it under `places`, or write {x: 100, y: 250}."
        raise mistake(f"this map has no place called {quoted(text)}", fix)
