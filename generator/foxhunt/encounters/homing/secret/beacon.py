"""Where a beacon starts: where it was, where the GM says, or uniformly over the ground that the scenario allows."""

import numpy as np

from foxhunt.chance import Stream
from foxhunt.encounters.homing.secret import keeping, stored
from foxhunt.encounters.homing.secret.allowed_ground import first_allowed
from foxhunt.encounters.homing.secret.setup import Quarry, Setup
from foxhunt.encounters.keeping import Kept
from foxhunt.errors import InputError, mistake
from foxhunt.geometry.arrays import Floats

BATCHES = (16, 64, 256, 1024, 4096, 16384, 65536, 65536)  # how many spots are drawn at each try
POSITION_DECIMALS = 5  # few enough that every machine agrees
JUST_BEYOND = 1.01
AWAY_FROM_START = 0.25  # of the zone's size
SAME_PLACE_KM = 0.01
SAME_ZONE_DRIFT = 0.25  # of the zone's size


def place(setup: Setup, quarry: Quarry, number: int, kept: Kept | None, others: list[Floats]) -> Floats:
    """Where a beacon starts in the deal with this number. A random one keeps away from the `others`."""
    if kept and kept.offers(keeping.start_part(quarry.order)):
        course = stored.kept_course(kept, quarry.order, setup.area.world.surface)
        if not course:
            kept.does_not_fit("it was dealt on another kind of world, or with fewer beacons")
        elif reason := _misfit(setup, quarry, kept, course[0]):
            kept.does_not_fit(reason)
        else:
            return course[0]
    if quarry.position is None:
        later = [quarry.order] if quarry.order else []  # the first beacon's stream has no such part
        return _at_random(setup, quarry, Stream(setup.seed, "beacon", number, *later), others)
    if number > 1 and setup.has_one_hiding:
        fix = "write `beacon: random`, or leave out --deals."
        raise mistake("a beacon that you placed has only one hiding", fix, *setup.scenario.beacon_key(0))
    return quarry.position


def _misfit(setup: Setup, quarry: Quarry, kept: Kept, position: Floats) -> str:
    """Why a kept beacon cannot be used, or nothing if it can."""
    surface = setup.area.world.surface
    settings = quarry.settings
    if not setup.area.holds_position(position):
        return "its beacon is outside the zone"
    # A digest cannot tell `where: land` from no `where`, which differ on water.
    if setup.area.usual_ground != "land" and first_allowed(setup, quarry, np.array([position])) is None:
        return "its beacon is outside the limits under `beacon`"
    if kept.vouched_for:
        return ""
    if quarry.position is not None:
        same_place = surface.distance(quarry.position, position) <= SAME_PLACE_KM
        return "" if same_place else "its beacon is not where the scenario puts it"
    if settings.limits_given():
        far_enough = _away_from(setup, np.array([position]), _start(setup), setup.km(settings.away_from_start))
        if first_allowed(setup, quarry, far_enough) is None:
            return "its beacon is outside the limits under `beacon`"
    if kept.demanded or _same_zone(setup, kept):
        return ""
    return "it was dealt for another zone"


def _same_zone(setup: Setup, kept: Kept) -> bool:
    """Whether the kept deal's dots cover about the same ground as today's."""
    surface = setup.area.world.surface
    dots = setup.briefing.lattice.positions
    drift_km = setup.area.across_km * SAME_ZONE_DRIFT
    corners = zip(stored.kept_corners(kept, surface), (dots[0], dots[-1]), strict=True)
    return all(then is not None and surface.distance(then, now) <= drift_km for then, now in corners)


def _at_random(setup: Setup, quarry: Quarry, stream: Stream, others: list[Floats]) -> Floats:
    gaps = _usual_gaps(setup)
    asked = quarry.settings.away_from_start
    has_something_to_avoid = others or (setup.briefing.start and not asked)
    for gap_km in gaps if has_something_to_avoid else [0.0]:
        for count in BATCHES:
            positions = _away_from(setup, _candidates(setup, stream, count), others, gap_km)
            positions = _away_from(setup, positions, _start(setup), setup.km(asked, default=gap_km))
            position = first_allowed(setup, quarry, positions)
            if position is not None:
                return position
    raise _no_room(setup, quarry)


def _usual_gaps(setup: Setup) -> list[float]:
    """The least distances from the start and from other beacons to try, in turn, where there is little room."""
    usual = setup.area.across_km * AWAY_FROM_START
    not_found_at_once = float(setup.briefing.find_radius_km) * JUST_BEYOND
    return [usual, not_found_at_once, 0.0]


def _start(setup: Setup) -> list[Floats]:
    return [setup.briefing.start.position] if setup.briefing.start else []


def _away_from(setup: Setup, positions: Floats, others: list[Floats], km: float) -> Floats:
    for other in others:
        positions = positions[setup.area.world.surface.distances(other, positions) >= km]
    return positions


def _candidates(setup: Setup, stream: Stream, count: int) -> Floats:
    """Up to `count` positions, spread evenly over the zone's ground.

    Each part's box is tried in proportion to its area, so that small islands are found too.
    """
    area = setup.area
    surface = area.world.surface
    part_draw, keep_draw, across_draw, up_draw = _uniform_draws(stream, count, each=4).T

    south_west, north_east = np.hsplit(area.part_bounds, 2)
    sizes = north_east - south_west
    running_area = np.cumsum(sizes.prod(axis=1))
    part = np.searchsorted(running_area, part_draw * running_area[-1], side="right")
    part = np.minimum(part, len(running_area) - 1)
    points = south_west[part] + sizes[part] * np.column_stack([across_draw, up_draw])

    # A point counts for one part only, so that ground under two boxes is no likelier.
    kept = area.first_part(points, area.offshore_km) == part
    # The plane stretches the ground far from its centre, so points there are thinned to match.
    kept &= keep_draw < surface.ground_per_plane_area(points)
    points = points[kept]
    if area.offshore_km:
        points = points[area.holds(points, slack_km=0)]
    return surface.from_plane(points).round(POSITION_DECIMALS) + 0.0  # adding 0 turns -0.0 into 0.0


def _uniform_draws(stream: Stream, count: int, each: int) -> Floats:
    """`count` rows of `each` numbers from 0 up to 1."""
    words = np.frombuffer(stream.raw(4 * each * count), "<u4")
    return np.asarray(words.reshape(count, each) / 2**32)


def _no_room(setup: Setup, quarry: Quarry) -> InputError:
    """The error for a zone with nowhere to put the beacon, blaming the likeliest setting."""
    settings = quarry.settings
    key = setup.scenario.beacon_key(quarry.order)
    limits = [limit for limit in settings.limits_given() if limit != "where"]
    if limits:
        return mistake(f"no spot in the zone meets {' and '.join(limits)}", "ease or remove the limit.", *key)
    if settings.where == "sea":
        return mistake("the zone has no sea", "add `offshore: 100 km` to a region, or use a circle or a box.", *key)
    fix = "write `beacon: {where: sea}`, or check that the zone's latitude and longitude are not swapped."
    return mistake("the zone has no land to put the beacon on", fix, "zone")
