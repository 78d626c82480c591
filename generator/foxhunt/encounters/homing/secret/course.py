"""Where a moving beacon goes: onward, with a wander, over the ground that it is allowed."""

from itertools import pairwise

import numpy as np

from foxhunt.chance import Stream
from foxhunt.encounters.homing.secret import keeping, stored
from foxhunt.encounters.homing.secret.allowed_ground import first_allowed
from foxhunt.encounters.homing.secret.beacon import POSITION_DECIMALS
from foxhunt.encounters.homing.secret.setup import Quarry, Setup
from foxhunt.encounters.keeping import Kept
from foxhunt.geometry.arrays import Floats

WANDER = 45  # degrees to either side
TURN_ASIDE = 15  # degrees more with each try, where the way is barred
STRIDES = (0.999, 0.5, 0.25)  # of its move, as far as there is room; rounding must not take it past the whole


def kept_or_started(setup: Setup, quarry: Quarry, start: Floats, kept: Kept | None) -> list[Floats]:
    """The positions that a kept deal has for a beacon that starts here, or else just its start."""
    if not (quarry.settings.moves and kept and kept.offers(keeping.course_part(quarry.order))):
        return [start]
    surface = setup.area.world.surface
    course = stored.kept_course(kept, quarry.order, surface)
    if not course or (course[0] != start).any():
        return [start]
    legs = [surface.distance(here, there) for here, there in pairwise(course)]
    if max(legs, default=0) > setup.km(quarry.settings.moves) or not all(map(setup.area.holds_position, course)):
        kept.does_not_fit("its beacon moves too far, or out of the zone")
        return [start]
    return course


def continued(setup: Setup, quarry: Quarry, number: int, course: list[Floats], turns: int) -> list[Floats]:
    """A position for each stretch of these turns. Each leg has its own stream, so a longer hunt moves none of them."""
    count = len(quarry.settings.first_turns(turns))
    course = course[:count]
    while len(course) < count:
        course.append(_next(setup, quarry, course, Stream(setup.seed, "course", number, quarry.order, len(course))))
    return course


def _next(setup: Setup, quarry: Quarry, course: list[Floats], stream: Stream) -> Floats:
    surface = setup.area.world.surface
    here = course[-1]
    heading = stream.below(360)
    if len(course) > 1:
        _, (way_back,) = surface.measure(here, course[-2].reshape(1, 2))
        heading = round(way_back) + 180 + stream.between(-WANDER, WANDER)
    side = stream.pick((1, -1))
    turns = [side * way * degrees for degrees in range(0, 181, TURN_ASIDE) for way in (1, -1)]
    bearings = heading + np.array(turns, float)
    for stride in STRIDES:
        km = np.full(len(bearings), stride * setup.km(quarry.settings.moves))
        positions = surface.travel(here, km, bearings).round(POSITION_DECIMALS) + 0.0  # adding 0 turns -0.0 into 0.0
        in_zone = setup.area.holds(surface.to_plane(positions), slack_km=0)
        position = first_allowed(setup, quarry, positions[in_zone])
        if position is not None:
            return position
    return here
