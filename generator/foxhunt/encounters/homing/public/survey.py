"""A scenario is checked against its world, and all that is public in it becomes the briefing."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar

from foxhunt import limits
from foxhunt.encounters.homing.public import conflicts, sites, spacing, zone
from foxhunt.encounters.homing.public.briefing import Band, Briefing, Drift, Extras, Site
from foxhunt.encounters.homing.public.lattice import Place
from foxhunt.encounters.homing.public.places import Finder
from foxhunt.encounters.homing.public.skills import skill_of, system_of
from foxhunt.encounters.homing.scenario.hunt import Homing
from foxhunt.encounters.homing.scenario.play import Event, Taken
from foxhunt.encounters.homing.scenario.values import Whereabouts
from foxhunt.encounters.homing.scenario.zone import PlaceChange
from foxhunt.errors import Problems, mistake, under
from foxhunt.files import Files
from foxhunt.geometry.grids import is_cell_name
from foxhunt.rules.homing import Rule
from foxhunt.rules.systems import Check
from foxhunt.worlds.names import search_key

Setting = TypeVar("Setting")
Found = TypeVar("Found")


def _is_called(place: PlaceChange, name: str) -> bool:
    return bool(name) and search_key(place.rename or place.name) == search_key(name)


class Survey:
    """The zone, its places and its dots. Mistakes gather in `problems`, and `briefing` raises them all."""

    def __init__(self, scenario: Homing, files: Files) -> None:
        self.scenario = scenario
        self.problems = Problems()
        with under("zone"):
            self.area = zone.resolve(scenario.zone, files, scenario.unit)
        self.finder = Finder(self.area, scenario.unit)
        conflicts.refuse(scenario, self.problems)
        self.start: Place | None = None
        self.spacing_km: Fraction
        # The dots are laid out from the start, so whatever is given by a dot waits for them.
        on_dots = self._places_on_dots()
        self._change_places([index for index in range(len(scenario.places)) if index not in on_dots])
        waits = self._hangs_on_a_dot(scenario.start, on_dots)
        if not waits:
            self._find_start()
        self.spacing_km, self.lattice = spacing.lay_out(scenario, self.area, self.start)
        self.finder.lattice = self.lattice
        self._change_places(on_dots)
        if waits:
            self._find_start()

    def _places_on_dots(self) -> list[int]:
        found: list[int] = []
        for index, place in enumerate(self.scenario.places):
            if self._hangs_on_a_dot(place.at, found):
                found.append(index)
        return found

    def _hangs_on_a_dot(self, where: Whereabouts | None, on_dots: list[int]) -> bool:
        """Whether this is a dot, or one of the GM's places that is on one. A place may have a name like a dot's."""
        if not where:
            return False
        named = [index for index, place in enumerate(self.scenario.places) if _is_called(place, where.name)]
        return named[-1] in on_dots if named else is_cell_name(where.name)

    def _change_places(self, indexes: list[int]) -> None:
        for index in indexes:
            with self.problems.at("places", index):
                self.finder.change(self.scenario.places[index])

    def _find_start(self) -> None:
        if where := self.scenario.start:
            with self.problems.at("start"):
                self.start = self.finder.within(self.finder.surroundings, where, "too far outside the zone")

    def each(self, key: str, items: Iterable[Setting], resolve: Callable[[Setting], Found]) -> tuple[Found, ...]:
        """Resolve the items of a list setting, leaving out any that has a mistake."""
        found = []
        for index, item in enumerate(items):
            with self.problems.at(key, index):
                found.append(resolve(item))
        return tuple(found)

    def on_map(self, where: Whereabouts) -> Place:
        """Find a public place, which must lie among the dots."""
        return self.finder.within(self.lattice.extent(), where, "off the map")

    def _band(self, taken: Taken) -> Band:
        near, far = (end.km(self.scenario.unit) for end in taken.band)
        if near > far or not far:
            raise mistake("this band does not run from near to far", "write the smaller number first.", "band")
        if far > 2 * limits.ZONE_RADIUS_KM:
            raise mistake("this band reaches round the world", "check its numbers.", "band")
        return Band(self.on_map(taken.at), near, far, signal=taken.signal - 1)

    def site(self, event: Event) -> Site | None:
        """Where an event happens, if it happens at a place."""
        if not event.at:
            return None
        place = self.finder.within(self.lattice.extent(), event.at, "off the map", public=event.shown)
        km = event.within.km(self.scenario.unit) if event.within else None
        return sites.at(self.lattice, place, km, event.shown)

    def _extras(self) -> Extras:
        scenario = self.scenario
        beacons = scenario.all_beacons
        moving = [beacon.moves.km(scenario.unit) for beacon in beacons if beacon.moves]
        periods = frozenset(beacon.every for beacon in beacons if beacon.moves)
        own = self.each("events", scenario.events, lambda event: self.site(event) if event.shown else None)
        shown = [site for site in own if site]
        if any(event.random for event in scenario.events):
            shown += sites.worth_a_visit(self.area, self.lattice, self.finder.gazetteer, self.start, shown)
        return Extras(
            signals=len(beacons),
            false_signals=sum(beacon.decoy for beacon in beacons),
            drift=Drift(max(moving), periods) if moving else None,
            has_rival=scenario.rival is not None,
            rival_name=scenario.rival.name if scenario.rival else None,
            has_events=bool(scenario.events),
            sites=tuple(shown),
            jobs=scenario.jobs,
            linger=scenario.linger,
        )

    def briefing(self) -> Briefing:
        """Resolve the remaining settings, and raise every mistake found so far or else return the briefing."""
        scenario, area, lattice = self.scenario, self.area, self.lattice
        stations = self.each("stations", scenario.stations, self.on_map)
        readings = self.each("readings", scenario.readings, self._band)
        clue_stations = self.each("clues", [clue.station for clue in scenario.clues], self.on_map)
        extras = self._extras()
        km = spacing.distances(scenario, self.spacing_km, area.across_km, self.problems)
        self.problems.raise_any()
        constants = {key: value for key, value in scenario.rule if key != "step"}
        party = tuple(member.model_copy(update={"skill": skill_of(member, scenario)}) for member in scenario.party)
        system = system_of(scenario)
        waters = None
        if area.is_land or area.offshore_km:
            waters = area.waters(lattice.spacing_km)
        return Briefing(
            story=scenario.story,
            party=party,
            solo=scenario.solo,
            world=area.world,
            picture=area.picture,
            gazetteer=self.finder.gazetteer,
            zone_name=area.name,
            zone_outline=area.outline(),
            zone_is_land=area.is_land,
            zone_waters=waters,
            lattice=lattice,
            unit=scenario.unit,
            rule=Rule(**constants, step_km=km.rule_step, rounding_km=km.rounding),
            check=Check(system, [member.skill for member in party] or system.ordinary_skills),
            skill_name=scenario.system.skill,
            spacing_km=self.spacing_km,
            move_km=km.move,
            find_radius_km=km.find_radius,
            turns=scenario.turn_limit,
            readings_per_turn=scenario.readings_per_turn,
            start=self.start,
            stations=stations,
            ring_step_km=km.ring_step,
            readings=readings,
            clue_stations=clue_stations,
            extras=extras,
            poster=scenario.poster,
        )
