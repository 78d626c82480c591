"""A part of the plane, shown on a page at a true scale."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import POINTS_PER_KM, Rect
from foxhunt.geometry.arrays import Bools, Floats, Ints
from foxhunt.geometry.globe import Box
from foxhunt.geometry.round_numbers import round_up
from foxhunt.geometry.runs import Runs, as_runs

ROUND_SCALES = "1 1.1 1.2 1.3 1.4 1.5 1.6 1.8 2 2.2 2.5 2.8 3 3.2 3.5 4 4.5 5 5.5 6 6.5 7 7.5 8 9".split()  # noqa: SIM905
SPECK = 0.7  # in points: finer detail than this is not drawn


@dataclass(frozen=True)
class View:
    """A frame on the page, and the part of the plane that it shows at 1:ratio."""

    frame: Rect
    centre: tuple[float, float]
    ratio: float

    @classmethod
    def fitting(cls, extent: Box, frame: Rect) -> "View":
        """The view at the largest round scale that fits the extent in the frame."""
        west, south, east, north = extent
        needed = POINTS_PER_KM * max((east - west) / frame.width, (north - south) / frame.height)
        centre = ((west + east) / 2, (south + north) / 2)
        return cls(frame, centre, ratio=int(round_up(needed, ROUND_SCALES)))

    @classmethod
    def spanning(cls, extent: Box, frame: Rect) -> "View":
        """The view in which the extent is exactly as wide as the frame."""
        west, _, east, _ = extent
        return replace(cls.fitting(extent, frame), ratio=POINTS_PER_KM * (east - west) / frame.width)

    @property
    def points_per_km(self) -> float:
        return POINTS_PER_KM / self.ratio

    @property
    def window(self) -> Box:
        """The part of the plane that the frame shows."""
        across = self.frame.width / self.points_per_km
        down = self.frame.height / self.points_per_km
        return Rect.around(*self.centre, across, down)

    def to_page(self, points: Floats) -> Floats:
        scale = (self.points_per_km, -self.points_per_km)  # y runs up the plane, but down the page
        return np.asarray((points - self.centre) * scale + self.frame.centre)

    def to_plane(self, points: Floats) -> Floats:
        return np.asarray((points - self.frame.centre) / (self.points_per_km, -self.points_per_km) + self.centre)

    def shows(self, points: Floats) -> Bools:
        """Which of these points on the plane are inside the frame."""
        west, south, east, north = self.window
        return np.asarray(((points > (west, south)) & (points < (east, north))).all(axis=1))

    def box(self, extent: Box) -> Rect:
        """Where a box on the plane lies on the page."""
        west, south, east, north = extent
        (left, top), (right, bottom) = self.to_page(np.array([(west, north), (east, south)])).tolist()
        return Rect(left, top, right, bottom)

    def shape(self, runs: Runs | Sequence[Floats], closed: bool = False) -> Shape:
        """Lines or rings on the plane as a shape on the page, without detail that is too small to print."""
        if not isinstance(runs, Runs):
            runs = as_runs(runs)
        if not len(runs.points):
            return shapes.NOTHING
        points = self.to_page(runs.points)
        owners = runs.owners()
        kept = _worth_drawing(points, owners)
        lengths = np.bincount(owners[kept])
        least_points = 4 if closed else 2
        visible = lengths >= least_points
        kept &= visible[owners]
        return shapes.runs(points[kept].ravel().tolist(), lengths[visible].tolist(), closed, decimals=1)


def _worth_drawing(points: Floats, owners: Ints) -> Bools:
    """Which points start a run, end one, or lie in a different speck of paper from the point before."""
    specks = np.column_stack([owners, points // SPECK])
    moves_on = np.diff(specks, axis=0, prepend=-1).any(axis=1)
    ends_a_run = np.diff(owners, append=-1) != 0
    return np.asarray(moves_on | ends_a_run)
