"""The world under a GM's own picture: flat or pinned to Earth, and bare but for the places that the GM adds."""

from collections.abc import Callable

import numpy as np

from foxhunt.errors import mistake, quoted
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Flat, Globe, Surface
from foxhunt.worlds.earth.world import Earth
from foxhunt.worlds.world import Layers, Town, World


class Pictured(World):
    surface: Surface = Flat()

    def layers(self, window: Box, km_per_point: float) -> Layers:
        return Layers()

    def towns(self, window: Box, least_people: int = 0, most: int | None = None) -> list[Town]:
        return []

    def is_land(self, positions: Floats) -> Bools:
        """Nothing can tell a picture's land from its sea, so all of it counts."""
        return np.ones(len(positions), bool)

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        fix = "add it under `places`, name a dot, or write {x: 100, y: 250}."
        raise mistake(f"this map has no place called {quoted(text)}", fix)


class Pinned(Pictured):
    """The picture has its own names, so Earth's towns can be asked for but are not shown."""

    def __init__(self, globe: Globe) -> None:
        self.surface = globe
        self._earth = Earth(globe)

    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        return self._earth.find_town(text, window, in_zone)
