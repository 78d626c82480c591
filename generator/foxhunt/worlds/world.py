"""What a hunt needs to know about a world, be it Earth or invented."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from PIL import Image

from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.geometry.globe import Box, Surface
from foxhunt.geometry.runs import Runs

AREA_LAYERS = ("land", "lakes", "urban")  # the other layers are lines
NO_REGION = -1
LEVEL_GROUND = 128  # in a relief's texture


class Town(NamedTuple):
    """`x` and `y` are a position on the town's surface: lon and lat, on the globe."""

    name: str
    x: float
    y: float
    people: int
    home: int = NO_REGION  # the number of its province in the atlas

    @property
    def position(self) -> Floats:
        return np.array([self.x, self.y])


class Peak(NamedTuple):
    """`x` and `y` are a position on the peak's surface."""

    name: str
    x: float
    y: float
    metres: int


class Relief(NamedTuple):
    """The ground in a window. Both of its grids run from the window's top left corner to its bottom right."""

    metres: Floats  # below 0 at sea
    detail_km: float  # the size of the smallest thing that it knows
    texture: Image.Image | None = None  # the light on hills that are too small for `metres`


class AreaName(NamedTuple):
    """A spot on the plane where the name of a sea, country, province or range could stand."""

    name: str
    kind: str
    x: float
    y: float
    room_km: float  # from the spot to the edge of the area


@dataclass
class Layers:
    """Map features on the plane, in km. A run's tag is its rank: the lower, the more important."""

    shapes: dict[str, Runs] = field(default_factory=dict)
    names: list[AreaName] = field(default_factory=list)


class World(ABC):
    surface: Surface
    credit = ""  # a key in the page wording

    @abstractmethod
    def layers(self, window: Box, km_per_point: float) -> Layers:
        """The features in a window on the plane, in as much detail as a map at this scale can show."""

    def relief(self, window: Box, finest_km: float) -> Relief | None:
        """The heights and depths in a window, if this world has any. Detail under `finest_km` would be wasted."""
        return None

    def peaks(self, window: Box) -> list[Peak]:
        """The named peaks in the window and perhaps some beyond, highest first."""
        return []

    @abstractmethod
    def towns(self, window: Box, least_people: int = 0, most: int | None = None) -> list[Town]:
        """The towns in the window and perhaps some beyond, largest first."""

    @abstractmethod
    def is_land(self, positions: Floats) -> Bools:
        """Which of these positions are on dry land."""

    @abstractmethod
    def find_town(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        """The town of this name, preferring one in the zone and then one in the window. Raises if there is none."""

    def find_place(self, text: str, window: Box, in_zone: Callable[[Floats], Bools]) -> Town:
        """Like `find_town`, but in a world with regions it may be the middle of one."""
        return self.find_town(text, window, in_zone)


def positions_of(places: Sequence[Town | Peak]) -> Floats:
    return np.array([(place.x, place.y) for place in places]).reshape(-1, 2)
