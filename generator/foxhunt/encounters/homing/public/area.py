"""The search zone as ground: which points it holds, and its outline for the pages."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from foxhunt.draw.backdrop import Backdrop
from foxhunt.geometry.arrays import Bools, Floats, Ints
from foxhunt.geometry.globe import Box
from foxhunt.geometry.runs import Runs
from foxhunt.worlds.world import World

BOUNDS_DECIMALS = 3  # of a km: few enough that every machine agrees
EDGE_SLACK_KM = 5.0
ZONE_PER_SLACK = 20  # a small zone's slack is its size over this
SCATTERED_SHARE = 0.02  # of the square on the zone's length: with less land than this, its colour cannot show it
ISLAND_RIM = 0.6  # in dot spacings
OUTLINE_STEPS = 3000  # across the zone; finer than any printer shows on a page


@dataclass(frozen=True)
class Area:
    """Polygons on the world's plane. The deal uses them as they are, since a library's overlays may change."""

    world: World
    parts: Any  # an array of polygons
    name: str = ""
    offshore_km: float = 0.0
    picture: tuple[Backdrop, Box] | None = None
    is_land: bool = False  # it is a stretch of land, whose coast is its edge
    usual_ground: str = "land"  # the beacon's `where`, if the GM gives none
    taken: tuple[str, ...] = ()  # which places its names were taken for

    @cached_property
    def part_bounds(self) -> Floats:
        """A row of west, south, east and north for each part, with its offshore waters."""
        outward = self.offshore_km * np.array([-1, -1, 1, 1])
        return np.asarray(shapely.bounds(self.parts) + outward).round(BOUNDS_DECIMALS)

    @cached_property
    def bounds(self) -> Box:
        west, south, east, north = self.part_bounds.T
        return float(west.min()), float(south.min()), float(east.max()), float(north.max())

    def bounds_widened(self, km: float) -> Box:
        west, south, east, north = self.bounds
        return west - km, south - km, east + km, north + km

    @property
    def across_km(self) -> float:
        """The zone's size: the longer side of its bounds."""
        west, south, east, north = self.bounds
        return max(east - west, north - south)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        shapely.prepare(self.parts)
        return shapely.STRtree(self.parts)

    def first_part(self, points: Floats, reach: float) -> Ints:
        """For each point, the first part within reach of it, or the number of parts where there is none."""
        spots = np.asarray(shapely.points(points))
        # The tree gives pairs of a point and a part whose boxes meet, and each pair is then tested properly.
        if reach:
            x, y = points.T
            point, part = self._tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
            held = shapely.dwithin(self.parts[part], spots[point], reach)
        else:
            point, part = self._tree.query(spots)
            held = shapely.contains_xy(self.parts[part], points[point])
        first = np.full(len(points), len(self.parts))
        np.minimum.at(first, point[held], part[held])
        return first

    def _within(self, points: Floats, reach: float) -> Bools:
        return self.first_part(points, reach) < len(self.parts)

    def holds(self, points: Floats, slack_km: float | None = None) -> Bools:
        """Which points on the plane are in the zone.

        By default this is lenient at the edge, where a harbour town can fall just outside a simplified coast.
        """
        if slack_km is None:
            slack_km = min(EDGE_SLACK_KM, self.across_km / ZONE_PER_SLACK)
        held = self._within(points, slack_km)
        if self.offshore_km:
            beyond_edge = ~held & self._within(points, self.offshore_km + slack_km)
            positions = self.world.surface.from_plane(points[beyond_edge])
            held[beyond_edge] = ~self.world.is_land(positions)
        return held

    def holds_position(self, position: Floats) -> bool:
        """Whether one position in the world is in the zone."""
        return bool(self.holds(self.world.surface.to_plane(position))[0])

    def waters(self, spacing_km: float) -> Runs | None:
        """The sea drawn as part of the zone: what the GM asked for, or a rim round islands too small to see."""
        if self.offshore_km:
            return self.outline(self.offshore_km)
        if shapely.area(self.parts).sum() < SCATTERED_SHARE * self.across_km**2:
            return self.outline(ISLAND_RIM * spacing_km)
        return None

    def outline(self, margin_km: float = 0.0) -> Runs:
        """One outline for the pages, this far out, with the seams between parts healed."""
        grain = self.across_km / OUTLINE_STEPS
        seam = 2 * grain
        parts = shapely.simplify(self.parts, grain, preserve_topology=False)
        if margin_km:
            # An island that simplifies to nothing still has its waters.
            parts = np.where(shapely.is_empty(parts), shapely.envelope(self.parts), parts)
            to_heal = np.ones(len(parts), bool)
            swollen = shapely.buffer(parts, margin_km + seam, quad_segs=8)
        else:
            to_heal = _touching(parts, seam) | ~shapely.is_valid(self.parts)
            swollen = shapely.buffer(parts[to_heal], seam, quad_segs=1)
        return _rings_of([shapely.union_all(swollen), *parts[~to_heal]])


def _touching(parts: Any, gap: float) -> Bools:
    """Which parts come within `gap` of another."""
    touching = np.zeros(len(parts), bool)
    one, other = shapely.STRtree(parts).query(parts, predicate="dwithin", distance=gap)
    touching[one[one != other]] = True
    return touching


def _rings_of(shapes: list[Any]) -> Runs:
    rings = shapely.get_rings(shapely.get_parts(shapes))
    points, owners = shapely.get_coordinates(rings, return_index=True)
    lengths = np.bincount(owners, minlength=len(rings))
    return Runs(points, lengths, tags=np.zeros(len(rings), int))
