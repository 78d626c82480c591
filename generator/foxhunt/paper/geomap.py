"""Geographic maps at a true scale: the view and the base map."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from foxhunt.atlas.archive import Runs
from foxhunt.atlas.world import Layers, as_runs
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Box
from foxhunt.geometry.units import round_up
from foxhunt.paper import paths
from foxhunt.paper.page import Drawing, Picture
from foxhunt.paper.pictures import Backdrop
from foxhunt.paper.sizes import POINTS_PER_KM, Rect

ROUND_SCALES = "1 1.1 1.2 1.3 1.4 1.5 1.6 1.8 2 2.2 2.5 2.8 3 3.2 3.5 4 4.5 5 5.5 6 6.5 7 7.5 8 9".split()  # noqa: SIM905
SPECK = 0.7
RELIEF = ("hills", "highlands", "summits")


@dataclass(frozen=True)
class View:
    """A frame on the page, and the part of the plane that it shows at 1:ratio."""

    frame: Rect
    centre: tuple[float, float]
    ratio: int

    @classmethod
    def fitting(cls, extent: Box, frame: Rect) -> "View":
        west, south, east, north = extent
        needed = POINTS_PER_KM * max((east - west) / frame.width, (north - south) / frame.height)
        return cls(frame, ((west + east) / 2, (south + north) / 2), int(round_up(needed, ROUND_SCALES)))

    @property
    def points_per_km(self) -> float:
        return POINTS_PER_KM / self.ratio

    @property
    def window(self) -> Box:
        across, down = (side / self.points_per_km for side in (self.frame.width, self.frame.height))
        return Rect.around(*self.centre, across, down)

    def to_page(self, points: Floats) -> Floats:
        return np.asarray((points - self.centre) * (self.points_per_km, -self.points_per_km) + self.frame.centre)

    def box(self, extent: Box) -> Rect:
        west, south, east, north = extent
        return Rect(*self.to_page(np.array([(west, north), (east, south)])).ravel().tolist())

    def path(self, runs: Runs | Sequence[Floats], closed: bool = False) -> str:
        runs = runs if isinstance(runs, Runs) else as_runs(runs)
        if not len(runs.points):
            return ""
        points, owners = self.to_page(runs.points), runs.owners()
        # Points that crowd into one speck of paper add nothing but bytes.
        speck = np.column_stack([owners, points // SPECK])
        kept = np.diff(speck, axis=0, prepend=-1).any(axis=1) | (np.diff(owners, append=-1) != 0)
        counts = np.bincount(owners[kept])
        kept &= (seen := counts > (3 if closed else 1))[owners]
        end = "h " if closed else ""
        template = "".join(f"%.1f %.1f m {'%.1f %.1f l ' * (count - 1)}{end}" for count in counts[seen].tolist())
        return template % tuple(points[kept].ravel().tolist())


@dataclass
class BaseMap:
    """The ground under everything else. Its outlines are worked out once, for all the pages that show it."""

    view: View
    layers: Layers
    zone: Runs
    zone_is_land: bool  # then the coast is its edge, and needs no other line
    waters: Runs | None  # sea that a zone of land also takes in
    picture: tuple[Backdrop, Box] | None = None

    @cached_property
    def _paths(self) -> dict[str, str]:
        areas = ("land", "lakes", "urban", *RELIEF)
        drawn = {
            name: self.view.path(runs, name in areas)
            for name, runs in self.layers.shapes.items()
            if name not in ("roads", "rivers")
        }
        for name in ("roads", "rivers"):
            if runs := self.layers.shapes.get(name):
                major = runs.tags <= max(runs.tags.min(initial=99), 4)
                drawn[name], drawn[f"minor_{name}"] = (
                    self.view.path(runs.only(major)),
                    self.view.path(runs.only(~major)),
                )
        return drawn | {"zone": self.view.path(self.zone, True), "waters": self.view.path(self.waters or [], True)}

    def has(self, layer: str) -> bool:
        return bool(self._paths.get(layer))

    def _path(self, layer: str) -> str:
        return self._paths.get(layer, "")

    def areas(self, page: Drawing, pale: bool) -> None:
        path, frame = self._path, self.view.frame
        if self.picture:
            backdrop, extent = self.picture
            page.place(Picture(backdrop.pale if pale else backdrop.full, self.view.box(extent)))
            return
        tinted, wet = page.theme.tints("zone_glow"), path("waters" if self.zone_is_land else "zone")
        page.box(frame, "outside_sea" if wet else "sea")
        page.paint(wet if tinted else "", stroke="zone_glow", width=7)
        page.paint(wet, "sea")
        if page.theme.tints("sea"):
            page.paint(path("coast"), stroke="shallows", width=5, cap=1)
        elif not pale:
            page.paint(path("coast"), stroke="coast", width=4.4, cap=1)
            page.paint(path("coast"), stroke="sea", width=4, cap=1)
        with page.clipped(path("land")):
            page.box(frame, "outside")
            page.paint("" if pale or not tinted else path("urban"), "outside_urban")
            page.paint(path("zone") if tinted else "", stroke="zone_glow", width=7)
            with page.clipped(path("zone")):
                page.box(frame, "land")
                for name in (*RELIEF, "urban") if not pale else ():
                    page.paint(path(name) if page.theme.tints(name) else "", name)
        page.paint(path("lakes"), "shallows")

    def lines(self, page: Drawing, pale: bool) -> None:
        path, weight = self._path, 0.6 if pale else 1.0
        if not pale:
            if not (page.theme.tints("outside") or self.picture):
                with page.clipped(path("land")), page.clipped(paths.rect(self.view.frame) + path("zone")):
                    page.paint(paths.hatching(self.view.frame, 45, 8), stroke="ink", width=0.12)
            inked = not page.theme.tints("sea")
            page.paint(path("graticule"), stroke="graticule", width=0.25, dash=(0.3, 2.5) if inked else ())
            page.paint(path("peaks"), stroke="peaks", width=0.45)
            page.paint(path("minor_rivers"), stroke="river", width=0.2 if inked else 0.35, cap=1)
            page.paint(path("rivers"), stroke="river", width=0.35 if inked else 0.6, cap=1)
            page.paint(path("minor_roads"), stroke="road", width=0.3, dash=(1.5, 1) if inked else ())
            page.paint(path("roads"), stroke="road", width=0.5 if inked else 0.65, dash=(2.5, 1) if inked else ())
        page.paint(path("lakes"), stroke="coast", width=0.3 * weight)
        page.paint(path("provinces"), stroke="border", width=0.5 * weight, dash=(3, 1.2, 0.8, 1.2))
        page.paint(path("countries"), stroke="border", width=1.0 * weight, dash=(5, 1.5, 1.2, 1.5))
        edge = (0.7 if page.theme.tints("zone_glow") else 1.3) * weight
        if self.waters:
            with page.clipped(paths.rect(self.view.frame) + path("land")):
                page.paint(path("waters"), stroke="zone_edge", width=edge)
        on_land = self.zone_is_land and page.theme.tints("land")
        with page.clipped(path("land")) if on_land else nullcontext():
            page.paint(path("zone"), stroke="zone_edge", width=edge)
        page.paint(path("coast"), stroke="coast", width=0.75 * weight if self.zone_is_land else 0.5 * weight)
