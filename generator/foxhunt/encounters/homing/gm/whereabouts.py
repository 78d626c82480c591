"""A place in words, by a landmark that the maps name."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from foxhunt.encounters.homing.players.chart import Chart
from foxhunt.encounters.homing.players.words import distance, dot_name
from foxhunt.encounters.homing.secret.deal import FOUND_DOTS_LISTED, Deal
from foxhunt.encounters.homing.secret.hiding import Key
from foxhunt.geometry import coordinates
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Globe
from foxhunt.geometry.grids import is_cell_name
from foxhunt.maps.chart.lettering import Spot
from foxhunt.worlds.world import Town

FURTHEST_LANDMARK = 10  # in dot spacings
COMPASS_POINTS = 8


class Landmark(NamedTuple):
    """A named place, and the way from it to somewhere else."""

    spot: Spot
    km: float
    bearing: float


def landmark(chart: Chart, position: Floats, secret_places: Sequence[Town] = ()) -> Landmark | None:
    """The nearest place that the players' chart names, or that is one of these."""
    x, y = chart.point_of(position)
    names = chart.briefing.lattice.grid.names
    spots = [*chart.spots(secret_places), *chart.names.towns]
    spots = [spot for spot in spots if not (is_cell_name(spot.name) and spot.name in names)]
    nearest = min(spots, key=lambda spot: math.hypot(spot.x - x, spot.y - y), default=None)
    if not nearest or math.hypot(nearest.x - x, nearest.y - y) > FURTHEST_LANDMARK * chart.pitch:
        return None
    (km,), (bearing,) = chart.briefing.world.surface.measure(chart.position_of(nearest), position.reshape(1, 2))
    return Landmark(nearest, float(km), float(bearing))


def place(deal: Deal, chart: Chart, key: Key) -> str:
    """Such as "29 km S of Redway", or else "near dot C11"."""
    briefing, theme = chart.briefing, chart.theme
    found = landmark(chart, key.position, deal.setup.secret_places)
    if not found:
        return theme.plain("near_dot", dot=dot_name(briefing, key.position))
    rounding_km = briefing.rule.rounding_km
    km = round(found.km / rounding_km) * rounding_km
    point = round(found.bearing / (360 / COMPASS_POINTS)) % COMPASS_POINTS
    return theme.plain(
        "from_town" if km else "at_town",
        distance=distance(briefing, theme, float(km)),
        way=theme.plain("compass_points").split(",")[point].strip(),
        town=found.spot.name,
    )


def position(chart: Chart, key: Key) -> str:
    briefing, theme = chart.briefing, chart.theme
    if isinstance(briefing.world.surface, Globe):
        return coordinates.written(*key.position)
    x, y = key.position
    return theme.plain("from_corner", x=distance(briefing, theme, abs(x)), y=distance(briefing, theme, abs(y)))


def found_from(deal: Deal, key: Key) -> str:
    dots = deal.found_from(key)
    return ", ".join(dots if len(dots) <= FOUND_DOTS_LISTED else [*dots[:FOUND_DOTS_LISTED], "…"])
