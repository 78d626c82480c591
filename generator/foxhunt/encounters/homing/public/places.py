"""Names, coordinates and dots in a scenario become positions, with the GM's own places taken into account."""

from dataclasses import replace

import numpy as np

from foxhunt.encounters.homing.public.area import Area
from foxhunt.encounters.homing.public.briefing import Gazetteer
from foxhunt.encounters.homing.public.lattice import Lattice, Place
from foxhunt.encounters.homing.scenario.values import Whereabouts
from foxhunt.encounters.homing.scenario.zone import PlaceChange
from foxhunt.errors import InputError, closest, mistake, quoted
from foxhunt.geometry import coordinates
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Box, Globe, flat_position
from foxhunt.geometry.grids import is_cell_name
from foxhunt.geometry.units import Unit
from foxhunt.worlds.earth import meaning
from foxhunt.worlds.names import TOSS_UP, search_key
from foxhunt.worlds.world import NO_REGION, Town

REACH = 0.6  # of the zone's size: how far outside it a start or a station may be
MOST_REACH_KM = 1500
ADDED_PEOPLE = 10_000  # the size that a GM's new place is given


class Finder:
    """Finds places in and around a zone, and keeps the GM's changes to them."""

    def __init__(self, area: Area, unit: Unit) -> None:
        self.area = area
        self.unit = unit
        self.surface = area.world.surface
        self.surroundings = area.bounds_widened(min(area.across_km * REACH, MOST_REACH_KM))
        self.lattice: Lattice | None = None  # set once the dots are laid out
        self.gazetteer = Gazetteer()
        self.secret: list[Town] = []  # for the GM's pages only
        self.taken = list(area.taken)  # which places the public names were taken for

    def place(self, where: Whereabouts, public: bool = True) -> Place:
        """Find a place. A `public` one will be named on the players' pages, so it may not be hidden or secret."""
        if not where.name:
            return self._at_position(where)
        if self.is_dot(where):
            return self._at_dot(where.name)
        town = self._town(where.name)
        if public and (town in self.secret or town in self.gazetteer.hidden):
            cause = f"{quoted(where.name)} is hidden or GM-only, but this would show it"
            raise mistake(cause, "use a public place, or coordinates.")
        if public:
            self._note(where.name, town)
        return Place(self.gazetteer.renamed.get(town, town.name), town.position)

    def _note(self, name: str, town: Town) -> None:
        if town.home != NO_REGION:
            self.taken.append(meaning.taken(name, town))

    def is_dot(self, where: Whereabouts) -> bool:
        return is_cell_name(where.name) and search_key(where.name) not in self._own_towns()

    def _at_position(self, where: Whereabouts) -> Place:
        if isinstance(self.surface, Globe):
            if where.lon_lat:
                return Place(coordinates.written(*where.lon_lat), np.array(where.lon_lat))
            wanted = "a town or latitude and longitude"
        else:
            if where.x_y:
                name = ", ".join(f"{float(part.amount):g}" for part in where.x_y)
                return Place(name, flat_position(where.x_y, self.unit))
            wanted = "a place, a dot, or {x: 100, y: 250} from the top left corner"
        raise mistake("this kind of position does not belong on this map", f"give {wanted}.")

    def _at_dot(self, name: str) -> Place:
        assert self.lattice
        return self.lattice.place(self.lattice.grid.find(name))

    def _own_towns(self) -> dict[str, Town]:
        """The places that the GM has named, by search key."""
        return {search_key(town.name): town for town in (*self.secret, *self.gazetteer.chosen)}

    def _town(self, name: str) -> Town:
        """The GM's own place of this name, or else the world's town, or else its peak."""
        own = self._own_towns()
        try:
            return own.get(search_key(name)) or self.area.world.find_place(name, self.surroundings, self.area.holds)
        except InputError as error:
            if TOSS_UP in error.problems[0].cause:
                raise
            for peak in self.area.world.peaks(self.surroundings):
                if search_key(name) in (search_key(peak.name), search_key(f"Mount {peak.name}")):
                    return Town(peak.name, peak.x, peak.y, people=0)
            if meant := closest(name, (town.name for town in own.values())):
                raise mistake(f"there is no place called {quoted(name)}", f"did you mean {quoted(meant)}?") from None
            raise

    def within(self, box: Box, where: Whereabouts, what: str, public: bool = True) -> Place:
        """Find a place that must lie in a box on the plane. If it does not, the error says that it is `what`."""
        place = self.place(where, public)
        self._check_within(box, place.position, where, what)
        return place

    def _check_within(self, box: Box, position: Floats, where: Whereabouts, what: str) -> None:
        west, south, east, north = box
        x, y = self.surface.to_plane(position)[0]
        if not (west <= x <= east and south <= y <= north):
            raise self.misplaced(where, what)

    def misplaced(self, where: Whereabouts, what: str) -> InputError:
        """The error for a place that is `what`, such as "off the map", with a guess at how that came about."""
        fix = "choose a place inside it, or make the zone larger."
        if where.lon_lat and (slip := self._likely_slip(*where.lon_lat)):
            fix = f"it looks as if the coordinates {slip}."
        subject = quoted(where.name) if where.name else "this position"
        return mistake(f"{subject} is {what}", fix)

    def _likely_slip(self, lon: float, lat: float) -> str:
        """A common slip whose mending would put these coordinates in the zone, or nothing."""
        mended = {
            "need a sign or a letter: south is negative": (lon, -lat),
            "need a sign or a letter: west is negative": (-lon, lat),
            "are swapped: latitude comes first": (lat, lon),
        }
        for slip, (meant_lon, meant_lat) in mended.items():
            if abs(meant_lat) <= 90 and self.area.holds_position(np.array([meant_lon, meant_lat])):
                return slip
        return ""

    def change(self, change: PlaceChange) -> None:
        """Apply one entry of the scenario's `places`."""
        if change.at:
            town = self._add(change, change.at)
        elif change.hide or change.gm_only or change.rename:
            town = self._alter(change)
        else:
            raise mistake(f"nothing is said about {quoted(change.name)}", "add `at`, `rename`, `hide` or `gm_only`.")
        if change.gm_only:
            self.secret.append(town._replace(name=change.rename or town.name))

    def _add(self, change: PlaceChange, at: Whereabouts) -> Town:
        if change.hide or change.rename:
            fix = "remove `at` to change a town that is on the map."
            raise mistake("a new place cannot be hidden or renamed", fix)
        place = self.within(self.surroundings, at, "far outside the zone", public=False)
        x, y = place.position.tolist()
        town = Town(change.name, x, y, ADDED_PEOPLE)
        if not change.gm_only:
            if at.name and not self.is_dot(at) and search_key(at.name) not in self._own_towns():
                self._note(at.name, self._town(at.name))
            self.gazetteer = replace(self.gazetteer, added=(*self.gazetteer.added, town))
        return town

    def _alter(self, change: PlaceChange) -> Town:
        """Hide or rename one of the world's towns."""
        town = self.area.world.find_town(change.name, self.surroundings, self.area.holds)
        self._check_within(self.surroundings, town.position, Whereabouts(change.name), "far outside the zone")
        if change.hide or change.gm_only:
            self.gazetteer = replace(self.gazetteer, hidden=self.gazetteer.hidden | {town})
        else:
            self._note(change.name, town)
            self.gazetteer = replace(self.gazetteer, renamed={**self.gazetteer.renamed, town: str(change.rename)})
        return town
