"""Pointing at a hunt's chart."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from foxhunt.editor.gestures import Gesture, Handle, Point
from foxhunt.editor.preview import Preview
from foxhunt.editor.values import Values
from foxhunt.encounters.homing.players.chart import chart_for
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.errors import InputError, mistake
from foxhunt.geometry import coordinates
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Globe
from foxhunt.geometry.units import plain
from foxhunt.maps.chart.lettering import Spot
from foxhunt.worlds.picture import Pinned

SNAP_POINTS = 5  # a click this near a town on the chart means that town
WIDENING = 2.5  # of the view, at each step out
WIDEST_RADIUS_KM = 5000
FIRST_PICTURE_WIDTH = "100 km"
ZONE_FILES = (".geojson", ".json", ".kml", ".kmz", ".zip")


@dataclass
class HomingMap:
    preview: Preview

    @property
    def briefing(self) -> Briefing:
        briefing: Briefing = self.preview.setup.briefing
        return briefing

    @property
    def chart(self) -> Any:
        return chart_for(self.briefing, self.preview.loaded.stationery)

    def described(self, reveal: bool) -> dict[str, Any]:
        briefing = self.briefing
        placed = [("start", [briefing.start] if briefing.start else []), ("station", list(briefing.stations))]
        handles = [
            Handle(tool, number, place.name, *self.chart.point_of(place.position))
            for tool, places in placed
            for number, place in enumerate(places)
        ]
        own = list(briefing.gazetteer.added) + (list(self.preview.setup.secret_places) if reveal else [])
        numbers = {place.name: number for number, place in enumerate(self.preview.setup.scenario.places) if place.at}
        for town in own:
            if town.name in numbers:
                handles.append(Handle("place", numbers[town.name], town.name, *self.chart.point_of(town.position)))
        for quarry in self.preview.setup.quarries if reveal else ():
            position = self.preview.deal.keys_of(quarry)[0].position
            label = "False beacon" if quarry.settings.decoy else "Beacon"
            handles.append(Handle("beacon", quarry.order, label, *self.chart.point_of(position)))
        return {
            "frame": self.chart.view.frame,
            "step": self.chart.pitch,
            "handles": [handle._asdict() for handle in handles],
            "hasPicture": briefing.picture is not None,
            "onEarth": isinstance(briefing.world.surface, Globe) and briefing.picture is None,
            "signals": briefing.extras.signals,
        }

    def surroundings(self, steps: int) -> str:
        """A scenario whose chart shows more of Earth around this one, to draw a zone on."""
        surface = self.briefing.world.surface
        assert isinstance(surface, Globe)
        radius_km = min(WIDEST_RADIUS_KM, round(self.preview.setup.area.across_km / 2 * WIDENING**steps))
        zone = f"{{around: {coordinates.written(*surface.centre)}, radius: {radius_km} km}}"
        return f"encounter: homing\ntitle: Draw the zone\nseed: any\nzone: {zone}\n"

    def apply(self, gesture: Gesture, values: Values) -> None:
        tools = {
            "start": self._start,
            "station": self._station,
            "place": self._place,
            "beacon": self._beacon,
            "reading": self._reading,
            "zone": self._zone,
            "pins": self._pins,
        }
        tools[gesture.tool](gesture, values)

    def _position(self, point: Point) -> Floats:
        return np.asarray(self.chart.position_of(Spot("", *point)))

    def _written(self, point: Point) -> Any:
        x, y = self._position(point).tolist()
        if isinstance(self.briefing.world.surface, Globe):
            return coordinates.written(x, y)
        unit_km = float(self.briefing.unit.km)
        return {"x": plain(max(0, x) / unit_km, 2), "y": plain(max(0, -y) / unit_km, 2)}

    def _town_or_position(self, point: Point) -> Any:
        """The name of a town on the chart, if the point is on one and its name means no other."""
        area, window = self.preview.setup.area, self.chart.view.window
        for spot in self.chart.names.towns:
            if math.dist((spot.x, spot.y), point) <= SNAP_POINTS:
                with suppress(InputError):
                    town = area.world.find_place(spot.name, window, area.holds)
                    if math.dist(self.chart.point_of(town.position), point) <= SNAP_POINTS:
                        return spot.name
        return self._written(point)

    def _start(self, gesture: Gesture, values: Values) -> None:
        values.put(["start"], self._town_or_position(gesture.points[0]))

    def _station(self, gesture: Gesture, values: Values) -> None:
        index = len(values.get("stations")) if gesture.index is None else gesture.index
        values.put(["stations", index], self._town_or_position(gesture.points[0]))

    def _place(self, gesture: Gesture, values: Values) -> None:
        at = self._written(gesture.points[0])
        if gesture.index is not None:
            values.put(["places", gesture.index, "at"], at)
            return
        secret = {"gm_only": "yes"} if gesture.words.get("secret") else {}
        values.append(["places"], {"name": gesture.words["name"], "at": at} | secret)

    def _beacon(self, gesture: Gesture, values: Values) -> None:
        index = gesture.index or 0
        path = self.preview.setup.scenario.beacon_key(index)
        for limit in self.preview.setup.scenario.all_beacons[index].limits_given():  # they are for a random one
            values.put([*path, limit], None)
        values.put([*path, "at"], self._written(gesture.points[0]))

    def _reading(self, gesture: Gesture, values: Values) -> None:
        lattice = self.briefing.lattice
        dot = lattice.grid.names[lattice.nearest(self._position(gesture.points[0]))]
        signal = {"signal": gesture.words["signal"]} if gesture.words.get("signal") else {}
        values.append(["readings"], {"at": dot, "band": gesture.words["band"]} | signal)

    def _zone(self, gesture: Gesture, values: Values) -> None:
        corners = [self._written(point) for point in gesture.points]
        zone = values.get("zone")
        has_own_world = "picture" in zone or "invent" in zone
        values.put(["zone"], (zone if has_own_world else {}) | {"polygon": corners})

    def _pins(self, gesture: Gesture, values: Values) -> None:
        if not self.briefing.picture:
            raise mistake("there is no picture to pin", "drop one on the page first.")
        backdrop, extent = self.briefing.picture
        box = self.chart.view.box(extent)
        width, height = backdrop.original_size
        pins = []
        for (x, y), at in zip(gesture.points, (gesture.words["first"], gesture.words["second"]), strict=True):
            pixel = ((x - box.left) / box.width * width, (y - box.top) / box.height * height)
            pins.append({"pixel": [plain(part, 0) for part in pixel], "at": at})
        if not isinstance(self.briefing.world, Pinned):  # their positions were on a flat world
            values.put(["zone", "polygon"], None)
        values.put(["zone", "pins"], pins)
        values.put(["zone", "width"], None)


def take_file(name: str, values: Values) -> None:
    """Make a file that was dropped on the page the zone."""
    is_outline = name.lower().endswith(ZONE_FILES)
    values.put(["zone"], {"file": name} if is_outline else {"picture": name, "width": FIRST_PICTURE_WIDTH})


def release_target(values: Values) -> None:
    """Leave every beacon's place to the seed."""
    paths: list[list[str | int]] = [["beacon", "at"]]
    paths += [["beacons", index, "at"] for index in range(len(values.get("beacons")))]
    for path in paths:
        if values.get(*path):
            values.put(path, "random")
