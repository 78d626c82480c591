"""Surfaces that a hunt can cover, each charted on a plane in km, x to the east and y to the north."""

from abc import ABC, abstractmethod

import numpy as np
from cartopy.geodesic import Geodesic

from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.units import Length, Unit

EARTH_RADIUS_KM = 6371.0
Box = tuple[float, float, float, float]  # west, south, east, north
POLES = np.array([[0.0, -90.0], [0.0, 90.0]])  # south, then north

CENTRE_DECIMALS = 2  # of a degree: few enough that every machine picks the same centre
CENTRE_SAMPLE = 2000  # about how many positions are projected to find their middle
POLAR_LATITUDE = 89.9  # a centre beyond this moves onto the pole
WINDOW_SAMPLES = 25  # to a side, when a window's extent in degrees is worked out


class Surface(ABC):
    """Positions are (n, 2) arrays: lon and lat on the globe, x and y on a flat world."""

    north = 0.0

    @abstractmethod
    def measure(self, origin: Floats, positions: Floats) -> tuple[Floats, Floats]:
        """Distances in km and bearings in degrees."""

    @abstractmethod
    def travel(self, origin: Floats, km: Floats, bearings: Floats) -> Floats:
        """The positions reached by going these distances on these bearings."""

    @abstractmethod
    def to_plane(self, positions: Floats) -> Floats:
        """Where positions lie on the plane."""

    @abstractmethod
    def from_plane(self, points: Floats) -> Floats:
        """The positions of points on the plane."""

    @abstractmethod
    def ground_per_plane_area(self, points: Floats) -> Floats:
        """How many km² of ground one km² of the plane stands for, at each point."""

    @abstractmethod
    def record(self, position: Floats) -> dict[str, float]:
        """A position as answers.json gives it."""

    def distances(self, origin: Floats, positions: Floats) -> Floats:
        km, _ = self.measure(origin, positions)
        return km

    def distance(self, origin: Floats, position: Floats) -> float:
        """The km between two single positions."""
        return float(self.distances(origin, position.reshape(1, 2))[0])

    def ring(self, centre: Floats, km: float, corners: int) -> Floats:
        """The true circle around a position, as points on the plane."""
        bearings = np.arange(corners) * 360.0 / corners
        return self.to_plane(self.travel(centre, np.full(corners, km), bearings))


def _offsets(km: Floats, bearings: Floats) -> Floats:
    """Distances and bearings as km east and km north."""
    angles = np.radians(bearings)
    return np.column_stack([km * np.sin(angles), km * np.cos(angles)])


def _polar(offsets: Floats) -> tuple[Floats, Floats]:
    """Km east and km north as distances and bearings."""
    east, north = offsets.reshape(-1, 2).T
    return np.hypot(east, north), np.degrees(np.arctan2(east, north))


def nearest_turn(lon: Floats, near: Floats | float) -> Floats:
    """The same longitudes, each within 180° of `near`."""
    return np.asarray((lon - near + 180) % 360 - 180 + near)


def _middle(points: Floats) -> Floats:
    """The centre of the box around some points."""
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)


def _rough_centre(positions: Floats) -> Floats:
    """The middle of some positions, taken in space so that the 180° line does not matter."""
    lon, lat = np.radians(positions.T)
    vectors = np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    x, y, z = _middle(vectors)
    return np.asarray(np.degrees([np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))]))


class Globe(Surface):
    """WGS84 in the azimuthal equidistant projection: true distance and bearing from the centre."""

    def __init__(self, centre: Floats, north: float = 0.0) -> None:
        self.centre = centre
        self.north = north  # in degrees clockwise from the top of the plane
        self._geodesic = Geodesic()

    @classmethod
    def around(cls, positions: Floats) -> "Globe":
        """Centred on the middle of these positions, wherever the poles and the 180° line fall."""
        rough = cls(_rough_centre(positions).round(CENTRE_DECIMALS))
        stride = 1 + len(positions) // CENTRE_SAMPLE
        middle = _middle(rough.to_plane(positions[::stride]))
        lon, lat = rough.from_plane(middle)[0].round(CENTRE_DECIMALS)
        if abs(lat) > POLAR_LATITUDE:
            return cls(np.array([0.0, np.copysign(90.0, lat)]))
        return cls(np.array([lon, lat]))

    @property
    def is_polar(self) -> bool:
        """Whether the centre is a pole, so that no one direction on the plane is north."""
        _, lat = self.centre
        return bool(abs(lat) == 90)

    def measure(self, origin: Floats, positions: Floats) -> tuple[Floats, Floats]:
        if not len(positions):
            return np.empty(0), np.empty(0)
        metres, bearings, _ = self._geodesic.inverse(origin, positions).T
        return metres / 1000, bearings

    def travel(self, origin: Floats, km: Floats, bearings: Floats) -> Floats:
        if not len(km):
            return np.empty((0, 2))
        arrivals = self._geodesic.direct(origin, bearings, km * 1000)  # lon, lat and bearing
        return np.asarray(arrivals[:, :2])

    def to_plane(self, positions: Floats) -> Floats:
        km, bearings = self.measure(self.centre, positions)
        return _offsets(km, bearings + self.north)

    def from_plane(self, points: Floats) -> Floats:
        km, bearings = _polar(points)
        return self.travel(self.centre, km, bearings - self.north)

    def ground_per_plane_area(self, points: Floats) -> Floats:
        km, _ = _polar(points)
        return np.sinc(km / EARTH_RADIUS_KM / np.pi)

    def record(self, position: Floats) -> dict[str, float]:
        lon, lat = position
        return {"lat": float(lat), "lon": float(lon)}

    def boxes_over(self, window: Box) -> list[Box]:
        """One lon/lat box that covers a window on the plane, or two where it crosses the 180° line."""
        left, bottom, right, top = window
        across = np.linspace(left, right, WINDOW_SAMPLES)
        up = np.linspace(bottom, top, WINDOW_SAMPLES)
        samples = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
        lon, lat = self.from_plane(samples).T
        slack = np.ptp(lat) / 100  # for the bulge of an edge between two samples
        south = max(-90, lat.min() - slack)
        north = min(90, lat.max() + slack)

        has_south_pole, has_north_pole = (left < x < right and bottom < y < top for x, y in self.to_plane(POLES))
        if has_south_pole or has_north_pole:
            return [(-180, -90 if has_south_pole else south, 180, 90 if has_north_pole else north)]

        centre_lon, _ = self.centre
        unwrapped = nearest_turn(lon, centre_lon)
        return _split_at_180(unwrapped.min() - slack, south, unwrapped.max() + slack, north)


def _split_at_180(west: float, south: float, east: float, north: float) -> list[Box]:
    """A box whose longitudes may run past 180°, as boxes whose longitudes do not."""
    if east - west >= 360:
        return [(-180, south, 180, north)]
    boxes = []
    for turn in (-360, 0, 360):
        start = max(-180, west + turn)
        end = min(180, east + turn)
        if start < end:
            boxes.append((start, south, end, north))
    return boxes


class Flat(Surface):
    """An invented world, with its origin at the top left corner of its map."""

    def measure(self, origin: Floats, positions: Floats) -> tuple[Floats, Floats]:
        return _polar(positions - origin)

    def travel(self, origin: Floats, km: Floats, bearings: Floats) -> Floats:
        return origin + _offsets(km, bearings)

    def to_plane(self, positions: Floats) -> Floats:
        return positions.reshape(-1, 2)

    def from_plane(self, points: Floats) -> Floats:
        return points.reshape(-1, 2)

    def ground_per_plane_area(self, points: Floats) -> Floats:
        return np.ones(len(points))

    def record(self, position: Floats) -> dict[str, float]:
        x, y = position
        return {"x_km": float(x), "y_km": -float(y)}


def flat_position(x_y: tuple[Length, Length], unit: Unit) -> Floats:
    """A position on a flat world, from distances right and down from the map's top left corner."""
    right, down = x_y
    return np.array([float(right.km(unit)), -float(down.km(unit))])
