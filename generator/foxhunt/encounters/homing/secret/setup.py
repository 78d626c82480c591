"""A hunt that is ready to deal: the public briefing, and what only the GM knows."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from foxhunt.encounters.homing.public.area import Area
from foxhunt.encounters.homing.public.briefing import Briefing, Site
from foxhunt.encounters.homing.public.survey import Survey
from foxhunt.encounters.homing.scenario.beacons import Beacon
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.keeping import Kept
from foxhunt.errors import mistake, under
from foxhunt.files import Files
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.grids import column_name, spaces_named
from foxhunt.geometry.units import Length
from foxhunt.worlds.world import Town


class Quarry(NamedTuple):
    """One of the scenario's beacons."""

    order: int  # its place in the scenario's list, from 0
    settings: Beacon
    position: Floats | None  # where the GM put it
    among: list[int]  # the dots that it may lie at; any, if there are none


@dataclass(frozen=True, eq=False)
class Setup:
    scenario: Homing
    seed: str
    briefing: Briefing
    area: Area
    quarries: tuple[Quarry, ...]
    secret_places: tuple[Town, ...]
    event_sites: tuple[Site | None, ...]  # for each of the scenario's events
    rival_start: int | None
    taken: tuple[str, ...]  # which places the public names were taken for

    @property
    def totals(self) -> range:
        """The check totals that the tables have columns for."""
        return self.briefing.check.totals

    @property
    def table_names(self) -> list[str]:
        return [column_name(table) for table in range(self.scenario.tables)]

    @property
    def has_one_hiding(self) -> bool:
        return all(quarry.position is not None and not quarry.settings.moves for quarry in self.quarries)

    def tables_of(self, turn: int) -> list[int]:
        """The tables that a turn's readings use. Each reading takes the next, round and round."""
        per_turn = self.briefing.readings_per_turn
        return [reading % self.scenario.tables for reading in range((turn - 1) * per_turn, turn * per_turn)]

    def km(self, length: Length | None, default: float = 0.0) -> float:
        """One of the scenario's lengths in km, or the default if it is not set."""
        return float(length.km(self.scenario.unit)) if length else default


def prepare(scenario: Homing, files: Files, seed: str, kept: Kept | None) -> Setup:
    """Check a scenario against its world. Nothing public is dealt in a hunt, so a kept deal changes nothing here."""
    survey = Survey(scenario, files)
    quarries = []
    for order, beacon in enumerate(scenario.all_beacons):
        with survey.problems.at(*scenario.beacon_key(order)):
            quarries.append(_quarry(order, beacon, survey))
    event_sites = survey.each("events", scenario.events, survey.site)
    rival_start = None
    if scenario.rival and (where := scenario.rival.start):
        with survey.problems.at("rival", "start"):
            place = survey.finder.within(survey.lattice.extent(), where, "off the map", public=False)
            rival_start = survey.lattice.nearest(place.position)
    return Setup(
        scenario=scenario,
        seed=seed,
        briefing=survey.briefing(),
        area=survey.area,
        quarries=tuple(quarries),
        secret_places=tuple(survey.finder.secret),
        event_sites=event_sites,
        rival_start=rival_start,
        taken=tuple(dict.fromkeys(survey.finder.taken)),
    )


def _quarry(order: int, beacon: Beacon, survey: Survey) -> Quarry:
    if not beacon.at:
        if "where" not in beacon.model_fields_set:
            beacon = beacon.model_copy(update={"where": survey.area.usual_ground})
            beacon.model_fields_set.remove("where")  # it is no limit of the GM's
        with under("among"):
            return Quarry(order, beacon, None, spaces_named(survey.lattice.grid, beacon.among))
    if limits := beacon.limits_given():
        limit = limits[0]
        raise mistake(f"{limit} limits a random beacon, but this one is placed", "remove one or the other.", limit)
    position = survey.finder.place(beacon.at, public=False).position
    if not survey.area.holds_position(position):
        raise survey.finder.misplaced(beacon.at, "outside the zone, where the players would never look")
    return Quarry(order, beacon, position, among=[])


def summary(setup: Setup) -> list[str]:
    """A few lines about the hunt for the terminal. They give nothing away."""
    briefing = setup.briefing
    grid = briefing.lattice.grid
    results = briefing.check.system.results

    def shown(km: float | Fraction) -> str:
        return f"{briefing.number(km)} {briefing.unit.name}"

    lowest, highest = results(setup.totals[0])[0], results(setup.totals[-1])[-1]
    return [
        f"Homing over {briefing.zone_name or 'a zone'}, {shown(setup.area.across_km)} across",
        f"{grid.columns} x {grid.rows} dots, {shown(briefing.lattice.spacing_km)} apart",
        f"{briefing.turns} turns of {shown(briefing.move_km)}; found within {shown(briefing.find_radius_km)}",
        f"{setup.scenario.tables} ranging tables for totals {lowest} to {highest}",
    ]
