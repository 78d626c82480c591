"""The ground that a beacon's settings allow it to lie on."""

from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from foxhunt import limits
from foxhunt.encounters.homing.scenario.beacons import Beacon
from foxhunt.encounters.homing.secret.setup import Quarry, Setup
from foxhunt.geometry.arrays import Bools, Floats
from foxhunt.worlds.world import positions_of

FURTHEST_TOWN_KM = 2000.0  # outside the zone
NO_TOWN_KM = 1e9  # the distance to the nearest town, where there is none
TOWN_PEOPLE = 5000
MOST_STRETCH = 1.5  # how much longer than on the ground a distance can be on the plane
MOST_TOWN_CHECKS = 200


def first_allowed(setup: Setup, quarry: Quarry, positions: Floats) -> Floats | None:
    """The first of these positions that meets a beacon's limits. One that the GM placed keeps to its kind of ground."""
    settings = quarry.settings
    world = setup.area.world
    minds_towns = settings.away_from_towns or settings.near_towns
    if quarry.among:
        positions = positions[np.isin(setup.briefing.lattice.nearest_to_each(positions), quarry.among)]
    if minds_towns and len(positions):
        positions = positions[_may_suit_towns(setup, settings, positions)]
    if quarry.position is not None:
        positions = positions[world.is_land(positions) == world.is_land(quarry.position.reshape(1, 2))]
    elif settings.where != "anywhere":
        positions = positions[world.is_land(positions) == (settings.where == "land")]
    for position in positions[:MOST_TOWN_CHECKS]:
        if not minds_towns or _suits_towns(setup, settings, position):
            return np.asarray(position)
    return None


def _town_limits(setup: Setup, settings: Beacon) -> tuple[float, float]:
    """The least and the most km from the beacon to the nearest town."""
    return setup.km(settings.away_from_towns), setup.km(settings.near_towns, default=np.inf)


def _may_suit_towns(setup: Setup, settings: Beacon, positions: Floats) -> Bools:
    """A quick test on the plane, which spares most positions the slow one on the ground."""
    towns, tree = _towns(setup, _town_reach(setup, settings))
    gaps = np.full(len(positions), np.inf)
    if len(towns):
        points = shapely.points(setup.area.world.surface.to_plane(positions))
        _, gaps = tree.query_nearest(points, return_distance=True, all_matches=False)
    least, most = _town_limits(setup, settings)
    return (gaps >= least) & (gaps <= most * MOST_STRETCH)


def _suits_towns(setup: Setup, settings: Beacon, position: Floats) -> bool:
    towns, _ = _towns(setup, _town_reach(setup, settings))
    gap = setup.area.world.surface.distances(position, towns).min(initial=NO_TOWN_KM)
    least, most = _town_limits(setup, settings)
    return bool(least <= gap <= most)


def _town_reach(setup: Setup, settings: Beacon) -> float:
    return max(setup.km(settings.away_from_towns), setup.km(settings.near_towns))


@lru_cache(limits.BEACONS)
def _towns(setup: Setup, reach_km: float) -> tuple[Floats, Any]:
    """The positions of the towns that the limits count, and a tree of the same towns on the plane."""
    world = setup.area.world
    gazetteer = setup.briefing.gazetteer
    window = setup.area.bounds_widened(min(FURTHEST_TOWN_KM, reach_km))
    shown = [town for town in world.towns(window, least_people=TOWN_PEOPLE) if town not in gazetteer.hidden]
    positions = positions_of([*shown, *gazetteer.added])
    points = np.asarray(shapely.points(world.surface.to_plane(positions)))
    return positions, shapely.STRtree(points)
