"""The dots, and the distances that follow from their spacing. The paper has no say, so it cannot move a deal."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from foxhunt import limits
from foxhunt.encounters.homing.public.area import Area
from foxhunt.encounters.homing.public.lattice import DOT_DECIMALS, Lattice, Place
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.errors import InputError, Problems, mistake
from foxhunt.geometry.globe import Box
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.round_numbers import round_down, round_up
from foxhunt.geometry.units import Length, Unit, plain
from foxhunt.rules.homing import Rule

PAGE_SHAPES = ((38, 45), (50, 31))  # the dots across and down that read well on an ordinary sheet, either way up
SPACINGS = ("1", "1.2", "1.5", "2", "2.5", "3", "4", "5", "6", "8")
LEAST_FIND = Fraction(71, 100)  # of the spacing: half a cell's diagonal
LEAST_DOTS_LONG_SIDE = 4
LEAST_DOTS_SHORT_SIDE = 2
SPARE_MARGIN = 0.3  # in spacings: dots that only fill out the page stay this far inside its edge

# Defaults, in spacings.
FIND = Fraction(4, 5)
MOVE_DOTS = 6
FITTED_STEP_DOTS = 2
RING_DOTS = Fraction(18, 5)


class Distances(NamedTuple):
    """All in km."""

    rounding: Fraction
    find_radius: Fraction
    move: Fraction
    ring_step: Fraction
    rule_step: Fraction


def lay_out(scenario: Homing, area: Area, start: Place | None) -> tuple[Fraction, Lattice]:
    """The spacing, and dots over the zone with one of them on the start."""
    surface = area.world.surface
    anchor_x = anchor_y = None
    corners = _corners(area.bounds)
    if area.picture:
        _, picture_extent = area.picture
        corners += _corners(picture_extent)
    if start:
        anchor_x, anchor_y = surface.to_plane(start.position)[0].round(DOT_DECIMALS).tolist()
        corners.append((anchor_x, anchor_y))
    west, south = np.min(corners, axis=0).tolist()
    east, north = np.max(corners, axis=0).tolist()

    least_km, page_columns, page_rows = _best_page_shape(east - west, north - south)
    spacing = _spacing(scenario, least_km)
    step = float(spacing)
    page_step = 0 if area.picture else least_km  # there is no ground beyond a picture to fill a page with
    left, columns = _axis(west, east, anchor_x, step, page_km=page_step * page_columns)
    bottom, rows = _axis(south, north, anchor_y, step, page_km=page_step * page_rows)

    short_side, long_side = sorted((columns, rows))
    if short_side < LEAST_DOTS_SHORT_SIDE or not LEAST_DOTS_LONG_SIDE <= long_side <= limits.DOTS_PER_SIDE:
        raise _wrong_number_of_dots(scenario, columns, rows, least_km)
    top = bottom + (rows - 1) * step
    return spacing, Lattice(surface, Grid("square", columns, rows), left, top, step)


def _corners(box: Box) -> list[tuple[float, float]]:
    west, south, east, north = box
    return [(west, south), (east, north)]


def _best_page_shape(width_km: float, height_km: float) -> tuple[float, int, int]:
    """The finest spacing at which this much ground fits a page, and the columns and rows of that page."""
    return min((max(width_km / columns, height_km / rows), columns, rows) for columns, rows in PAGE_SHAPES)


def _wrong_number_of_dots(scenario: Homing, columns: int, rows: int, least_km: float) -> InputError:
    if scenario.spacing:
        setting = "spacing"
    elif scenario.find_radius:
        setting = "find_radius"
    else:
        setting = "zone"
    allowed = f"{LEAST_DOTS_LONG_SIDE} and {limits.DOTS_PER_SIDE}"
    cause = f"this makes {columns:,} by {rows:,} dots, and the limits are {allowed} to a side"
    usual = f"{plain(least_km / scenario.unit.km, decimals=2)} {scenario.unit.name}"
    return mistake(cause, f"choose a `spacing` nearer {usual}, with a find radius to match.", setting)


def _spacing(scenario: Homing, least_km: float) -> Fraction:
    """The GM's spacing, or else a round one that fits the page and is fine enough for the find radius."""
    if scenario.spacing:
        return scenario.spacing.km(scenario.unit)
    unit_km = scenario.unit.km
    usual = round_up(least_km / unit_km, SPACINGS)
    if not scenario.find_radius:
        return usual * unit_km
    widest = scenario.find_radius.km(scenario.unit) / LEAST_FIND / unit_km
    return min(usual, round_down(float(widest), SPACINGS)) * unit_km


def _axis(low: float, high: float, anchor: float | None, step: float, page_km: float) -> tuple[float, int]:
    """The first dot and the number of dots along one axis.

    They cover `low` to `high`, spread further to fill `page_km`, and put one dot on the anchor if there is one.
    """
    spare = max(0.0, page_km - (high - low)) / 2
    if anchor is None:
        count = math.ceil((high - low + 2 * spare) / step - 1e-9)
        return (low + high - (count - 1) * step) / 2, count
    # Dots are counted from the anchor, and each covers half a step to either side.
    first_to_cover = math.floor((low - anchor) / step + 0.5)
    last_to_cover = math.ceil((high - anchor) / step - 0.5)
    first_to_fill = math.ceil((low - spare - anchor) / step + SPARE_MARGIN)
    last_to_fill = math.floor((high + spare - anchor) / step - SPARE_MARGIN)
    first = min(first_to_cover, first_to_fill)
    last = max(last_to_cover, last_to_fill)
    return anchor + first * step, last - first + 1


def distances(scenario: Homing, spacing: Fraction, zone_km: float, problems: Problems) -> Distances:
    """What the GM set or else what suits the spacing, with any that would spoil the game added to `problems`."""
    unit_km = scenario.unit.km
    spacing_in_units = spacing / unit_km

    def km(length: Length | None, default: Fraction) -> Fraction:
        return length.km(scenario.unit) if length else default

    step = scenario.rule.step
    found = Distances(
        rounding=km(scenario.rounding, _usual_rounding(spacing_in_units) * unit_km),
        find_radius=km(scenario.find_radius, FIND * spacing),
        move=km(scenario.move, MOVE_DOTS * spacing),
        ring_step=km(scenario.rings, round_up(float(RING_DOTS * spacing_in_units)) * unit_km),
        rule_step=FITTED_STEP_DOTS * spacing if isinstance(step, str) else km(step, Rule.step_km),
    )
    _check_distances(found, spacing, zone_km, scenario.unit, problems)
    return found


def _usual_rounding(spacing: Fraction) -> Fraction:
    """What bands are rounded to. Both are in the scenario's unit."""
    if spacing >= 5:
        return Fraction(1)
    if spacing >= 0.5:
        return Fraction(1, 10)
    return Fraction(1, 100)


def _check_distances(found: Distances, spacing: Fraction, zone_km: float, unit: Unit, problems: Problems) -> None:
    unit_km = unit.km

    def at_least(km: Fraction) -> str:
        return f"make it at least {plain(km / unit_km)} {unit.name}, or reduce `spacing`."

    if found.find_radius < LEAST_FIND * spacing:
        fix = at_least(LEAST_FIND * spacing)
        problems.add("between these dots, some beacons could never be found", fix, "find_radius")
    if found.find_radius > zone_km / 2:
        problems.add("this would find the beacon from most of the zone", "make it smaller.", "find_radius")
    if found.move < spacing:
        problems.add("the party could never reach another dot", at_least(spacing), "move")
    if found.ring_step < spacing:
        problems.add("the rings would be closer than the dots", at_least(spacing), "rings")
    in_whole_thousandths = (1000 * found.rounding / unit_km).denominator == 1
    if found.rounding > found.find_radius or not in_whole_thousandths:
        fix = f"use a round number of {unit.name} below the find radius, such as 1 or 0.1."
        problems.add("bands cannot be rounded to this", fix, "rounding")
    elif found.rule_step < found.rounding:
        problems.add("the step is smaller than the rounding", "make it larger.", "rule", "step")
