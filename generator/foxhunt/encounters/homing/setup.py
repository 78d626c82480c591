"""A scenario is checked against its world and split in two: the public briefing, and what only the GM knows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

import numpy as np

from foxhunt import limits
from foxhunt.atlas.towns import Town
from foxhunt.encounters.homing import zone
from foxhunt.encounters.homing.briefing import Band, Briefing, Lattice, Place
from foxhunt.encounters.homing.places import Finder
from foxhunt.encounters.homing.scenario import Homing, Taken, Whereabouts
from foxhunt.errors import Problems, mistake, under
from foxhunt.files import Files
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.units import KM_PER_UNIT, Length, plain, round_down, round_up
from foxhunt.rules.homing import Rule

T = TypeVar("T")
R = TypeVar("R")
PAGE_SHAPES = ((38, 45), (50, 31))  # the dots across and down that read well on an ordinary sheet, either way up
SPACINGS = ("1", "1.2", "1.5", "2", "2.5", "3", "4", "5", "6", "8")
LEAST_FIND = Fraction(71, 100)  # of the spacing: half a cell's diagonal
FIND, MOVE_DOTS, RING_DOTS = Fraction(4, 5), 6, 4
DEFAULT_SKILLS = (0, 3, 5)


@dataclass(frozen=True, eq=False)
class Setup:
    scenario: Homing
    seed: str
    briefing: Briefing
    area: zone.Area
    beacon: Floats | None  # where the GM put it
    secret_places: tuple[Town, ...]
    clue_stations: tuple[Place, ...]

    @property
    def skills(self) -> list[int]:
        """With no party listed, the tables serve any ordinary one."""
        return [member.skill for member in self.scenario.party] or list(DEFAULT_SKILLS)

    @property
    def totals(self) -> range:
        return self.briefing.rule.totals(self.skills)

    def km(self, length: Length | None, default: float = 0.0) -> float:
        return float(length.km(self.scenario.units)) if length else default


def prepare(scenario: Homing, files: Files, seed: str) -> Setup:
    unit, problems = scenario.units, Problems()

    def km(length: Length | None, default: Fraction) -> Fraction:
        return length.km(unit) if length else default

    def each(key: str, items: list[T], resolve: Callable[[T], R]) -> tuple[R, ...]:
        found = []
        for index, item in enumerate(items):
            with problems.at(key, index):
                found.append(resolve(item))
        return tuple(found)

    with under("zone"):
        area = zone.resolve(scenario.zone, files, unit)
    finder, start, beacon = Finder(area, unit), None, None
    each("places", scenario.places, finder.change)
    with problems.at("start"):
        start = (
            finder.within(finder.surroundings, scenario.start, "too far outside the zone") if scenario.start else None
        )
    spacing, lattice = _lattice(scenario, area, start)
    finder.lattice = lattice

    def on_map(where: Whereabouts) -> Place:
        return finder.within(lattice.extent(), where, "off the map")

    def band(taken: Taken) -> Band:
        if (far := taken.band[1].km(unit)) > 2 * limits.ZONE_RADIUS_KM:
            raise mistake("this band reaches round the world", "check its numbers.", "band")
        return Band(on_map(taken.at), taken.band[0].km(unit), far)

    with problems.at("beacon"):
        beacon = _fixed_beacon(scenario, finder)
    stations, readings = each("stations", scenario.stations, on_map), each("readings", scenario.readings, band)
    clue_stations = each("clues", [clue.station for clue in scenario.clues], on_map)
    in_units = spacing / KM_PER_UNIT[unit]
    rounding = km(scenario.rounding, KM_PER_UNIT[unit] / (1 if in_units >= 5 else 10 if in_units >= 0.5 else 100))
    find_radius, move = km(scenario.find_radius, FIND * spacing), km(scenario.move, MOVE_DOTS * spacing)
    ring_step = km(scenario.rings, round_up(float(RING_DOTS * in_units) * 0.9) * KM_PER_UNIT[unit])
    step = km(scenario.rule.step, Fraction(50))
    gap = f"{plain(in_units)} {unit}"
    for key, wrong, cause, fix in (
        (
            "find_radius",
            find_radius < LEAST_FIND * spacing,
            f"with dots {gap} apart, some beacons could never be found",
            f"make it at least {plain(LEAST_FIND * in_units)} {unit}, or reduce `spacing`.",
        ),
        (
            "find_radius",
            find_radius > area.across_km / 2,
            "this would find the beacon from most of the zone",
            "make it smaller.",
        ),
        ("move", move < spacing, "the party could never reach another dot", f"make it at least {gap}."),
        ("rings", ring_step < spacing, "the rings would be closer than the dots", f"make it at least {gap}."),
        (
            "rounding",
            rounding > find_radius or (1000 * rounding / KM_PER_UNIT[unit]).denominator > 1,
            "bands cannot be rounded to this",
            f"use a round number of {unit} below the find radius, such as 1 or 0.1.",
        ),
        ("rule", step < rounding, "the step is smaller than the rounding", "make `step` larger."),
    ):
        if wrong:
            problems.found += mistake(cause, fix, key).problems
    problems.raise_any()
    briefing = Briefing(
        story=scenario.story,
        party=tuple(scenario.party),
        solo=scenario.solo,
        world=area.world,
        picture=area.picture,
        gazetteer=finder.gazetteer,
        zone_name=area.name,
        zone_outline=area.outline(),
        zone_is_land=bool(scenario.zone.region or scenario.zone.invent)
        and not (scenario.zone.offshore or scenario.zone.polygon),
        lattice=lattice,
        unit=unit,
        rule=Rule(**{key: value for key, value in scenario.rule if key != "step"}, step_km=step, rounding_km=rounding),
        move_km=move,
        find_radius_km=find_radius,
        turns=scenario.turns,
        readings_per_turn=scenario.readings_per_turn,
        start=start,
        stations=stations,
        ring_step_km=ring_step,
        readings=readings,
        poster=scenario.poster,
    )
    return Setup(scenario, seed, briefing, area, beacon, tuple(finder.secret), clue_stations)


def _fixed_beacon(scenario: Homing, finder: Finder) -> Floats | None:
    if not (where := scenario.beacon.at):
        return None
    if limit := next(iter(sorted(scenario.beacon.model_fields_set - {"at"})), None):
        raise mistake(f"{limit} limits a random beacon, but this one is placed", "remove one or the other.", limit)
    position = finder.place(where, public=False).position
    if not finder.in_zone(position):
        raise finder.misplaced(where, "outside the zone, where the players would never look")
    return position


def _lattice(scenario: Homing, area: zone.Area, start: Place | None) -> tuple[Fraction, Lattice]:
    """Dots over the zone and the start, with one on the start. The paper has no say, so that it cannot move a deal."""
    unit, surface = scenario.units, area.world.surface
    west, south, east, north = area.picture[1] if area.picture else area.bounds
    x, y = surface.to_plane(start.position)[0].round(6).tolist() if start else (0.0, 0.0)
    corners = np.array([(west, south), (east, north), area.bounds[:2], area.bounds[2:], *([(x, y)] if start else [])])
    (west, south), (east, north) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    least, across, down = min(
        (max((east - west) / across, (north - south) / down), across, down) for across, down in PAGE_SHAPES
    )
    spacing = round_up(least / KM_PER_UNIT[unit], SPACINGS) * KM_PER_UNIT[unit]
    if scenario.spacing:
        spacing = scenario.spacing.km(unit)
    elif scenario.find_radius:
        spacing = min(
            spacing,
            round_down(float(scenario.find_radius.km(unit) / LEAST_FIND / KM_PER_UNIT[unit]), SPACINGS)
            * KM_PER_UNIT[unit],
        )
    step = float(spacing)

    def line(low: float, high: float, anchor: float, dots: int) -> tuple[float, int]:
        """The first dot and the count along one axis, widened so that the lattice has the shape of a page."""
        spare = 0 if area.picture else max(0.0, least * dots - (high - low)) / 2
        if not start:
            count = math.ceil((high - low + 2 * spare) / step - 1e-9)
            return (low + high - (count - 1) * step) / 2, count
        first = min(math.floor((low - anchor) / step + 0.5), math.ceil((low - spare - anchor) / step + 0.3))
        last = max(math.ceil((high - anchor) / step - 0.5), math.floor((high + spare - anchor) / step - 0.3))
        return anchor + first * step, last - first + 1

    (left, columns), (bottom, rows) = line(west, east, x, across), line(south, north, y, down)
    if not 4 <= max(columns, rows) <= limits.DOTS_PER_SIDE or min(columns, rows) < 2:
        key = "spacing" if scenario.spacing else "find_radius" if scenario.find_radius else "zone"
        cause = (
            f"the map would have {columns:,} by {rows:,} dots; the limits are 4 and {limits.DOTS_PER_SIDE} to a side"
        )
        raise mistake(
            cause,
            f"choose a `spacing` nearer {plain(least / KM_PER_UNIT[unit], 2)} {unit}, with a find radius to match.",
            key,
        )
    return spacing, Lattice(surface, Grid("square", columns, rows), left, bottom + (rows - 1) * step, step)


def summary(setup: Setup) -> list[str]:
    briefing, grid = setup.briefing, setup.briefing.lattice.grid

    def shown(km: float | Fraction) -> str:
        return f"{briefing.number(km)} {briefing.unit}"

    return [
        f"Homing over {briefing.zone_name or 'a zone'}, {shown(setup.area.across_km)} across",
        f"{grid.columns} x {grid.rows} dots, {shown(briefing.lattice.spacing_km)} apart",
        f"{briefing.turns} turns of {shown(briefing.move_km)}; found within {shown(briefing.find_radius_km)}",
        f"{setup.scenario.tables} ranging tables for totals {setup.totals[0]} to {setup.totals[-1]}",
    ]
