"""A scenario is checked against its world and split in two: the public briefing, and what only the GM knows."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from foxhunt import limits
from foxhunt.atlas.towns import Town
from foxhunt.encounters.homing import spacing, zone
from foxhunt.encounters.homing.briefing import Band, Briefing, Place
from foxhunt.encounters.homing.places import Finder
from foxhunt.encounters.homing.scenario import Homing, Taken, Whereabouts
from foxhunt.errors import Problems, mistake, under
from foxhunt.files import Files
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.units import Length
from foxhunt.rules.homing import Rule

T = TypeVar("T")
R = TypeVar("R")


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
    def totals(self) -> range:
        return self.briefing.rule.totals(self.briefing.skills)

    def km(self, length: Length | None, default: float = 0.0) -> float:
        return float(length.km(self.scenario.units)) if length else default


def prepare(scenario: Homing, files: Files, seed: str) -> Setup:
    unit, problems = scenario.units, Problems()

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
    spacing_km, lattice = spacing.lay_out(scenario, area, start)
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
    km = spacing.distances(scenario, spacing_km, area.across_km, problems)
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
        zone_is_land=scenario.zone.is_land,
        zone_waters=area.waters(lattice.spacing_km) if scenario.zone.is_land or area.offshore_km else None,
        lattice=lattice,
        unit=unit,
        rule=Rule(
            **{key: value for key, value in scenario.rule if key != "step"},
            step_km=km.rule_step,
            rounding_km=km.rounding,
        ),
        move_km=km.move,
        find_radius_km=km.find_radius,
        turns=scenario.turns,
        readings_per_turn=scenario.readings_per_turn,
        start=start,
        stations=stations,
        ring_step_km=km.ring_step,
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
