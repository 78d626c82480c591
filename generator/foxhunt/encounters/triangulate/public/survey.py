"""A scenario is checked against its map, and all that is public in it becomes the briefing."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from foxhunt.encounters.triangulate.public import layout, markers, pacing, searches, terrain
from foxhunt.encounters.triangulate.public.briefing import Briefing, Marker, Zones
from foxhunt.encounters.triangulate.public.markers import Room
from foxhunt.encounters.triangulate.public.own_map import GridAndPicture
from foxhunt.encounters.triangulate.scenario import Triangulate
from foxhunt.errors import Problems, mistake, under
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.units import Unit
from foxhunt.rules.terrain import Ground, needs_climbing

SPACE_MM = (15, 60)
MM_PER_KM = Fraction(10**6)
LEAST_ROOM = 50  # spaces
SITE_FROM_ADZ = 4
SITE_EDGE_SHARE = 6  # a site keeps a sixth of the map's shorter side from the edges
USUAL_SETTINGS = {"canyon": "desert", "station": "indoor"}


class KeptMap(NamedTuple):
    """The public placements of an earlier deal."""

    terrain: Sequence[Ground] | None  # before the GM's features; None if it was not generated
    has_features: bool  # release 1.0 did not record what lay under them
    zones: Zones
    markers: Sequence[int]
    sites: Sequence[int]


class Survey:
    """The map, and where things can stand on it. Mistakes gather in `problems`, and are raised together."""

    def __init__(
        self, scenario: Triangulate, board: GridAndPicture, seed: str, kept: KeptMap | None, problems: Problems
    ) -> None:
        self.scenario, self.grid, self.kept = scenario, board.grid, kept
        self.seed = scenario.terrain.seed or seed
        if scenario.decoy and scenario.recon:
            problems.add("a sitrep cannot be both Decoy and Recon", "remove one of them.", "recon")
        with problems.at("map", "space"):
            space_mm = _space_mm(scenario)
        made = searches.listed(scenario, self.grid, problems)
        with problems.at():
            self._lay_the_ground()
        problems.raise_any()
        self.from_adz = self.grid.walk(self.zones.allied)
        self.standing = standing(self.grid, self.ground, self.zones)
        unedited = self.ground == tuple(self.bare)
        self.standing_before_edits = self.standing if unedited else standing(self.grid, self.bare, self.zones)
        least = scenario.objective
        plain = range(least.from_adz, (least.within or pacing.deepest(self.grid, self.from_adz, least.from_edges)) + 1)
        self.depths = self._if_roomy(pacing.depths(scenario, self.grid, self.from_adz), plain, least.from_edges)
        self.hideouts = self._far_enough(self.standing)  # every space that a random objective could be in
        self.briefing = Briefing(
            story=scenario.story,
            party=tuple(scenario.party),
            solo=scenario.solo,
            grid=self.grid,
            grid_lines=scenario.map.lines,
            space_mm=space_mm,
            terrain=self.ground,
            setting=scenario.terrain.setting or USUAL_SETTINGS.get(scenario.terrain.style, "temperate"),
            picture=board.picture,
            zones=self.zones,
            sensible_sensors=scenario.sensible_sensors,
            duration=scenario.duration,
            retreat_round=None if scenario.retreat == "none" else scenario.retreat,
            likely=self.depths,
            markers=self._markers(),
            real_markers=scenario.real_markers,
            search_area=searches.area(scenario),
            sites=self._sites(),
            searches=made,
        )
        if scenario.retreat is None:
            self.briefing = replace(self.briefing, retreat_round=pacing.house_clock(self.briefing, self.hideouts))

    def _lay_the_ground(self) -> None:
        grid, settings, kept = self.grid, self.scenario.terrain, self.kept
        with under("deployment"):
            self.zones = layout.zones(grid, self.scenario.deployment, kept.zones if kept else None)
        with under("terrain"):
            self.bare = terrain.bare_ground(grid, settings, self.zones, self.seed, kept.terrain if kept else None)
            self.ground = terrain.edited(grid, self.bare, settings)
            if kept and kept.has_features and settings.is_generated:
                self.bare = terrain.without_features(grid, self.bare, settings)

    def _if_roomy(self, paced: range, plain: range, from_edges: int) -> range:
        """Pacing gives way on a map that has too little open ground for it."""
        return paced if len(self._clear_of(self.standing_before_edits, from_edges, paced)) >= LEAST_ROOM else plain

    def _far_enough(self, spaces: Collection[int]) -> list[int]:
        least = self.scenario.objective
        return self._clear_of(spaces, least.from_edges, self.depths)

    def _clear_of(self, spaces: Collection[int], from_edges: int, depths: range) -> list[int]:
        return [s for s in sorted(spaces) if self.grid.from_edge(s) >= from_edges and self.from_adz[s] in depths]

    @property
    def _plannable(self) -> Collection[int]:
        """Ground that no edit changes. A drawing is all edits, so there markers are planned on the empty grid."""
        return self.standing_before_edits if self.scenario.terrain.is_generated else self.grid.spaces

    def _markers(self) -> tuple[Marker, ...]:
        if not self.scenario.decoy:
            return ()
        room = Room(self._far_enough(self._plannable), self.hideouts, self.standing)
        kept = self.kept.markers if self.kept else ()
        with under("decoy"):
            return markers.decoy_markers(self.grid, self.scenario.decoy, room, self.seed, kept)

    def _sites(self) -> tuple[Marker, ...]:
        if not self.scenario.recon:
            return ()

        from_edges = min(self.grid.columns, self.grid.rows) // SITE_EDGE_SHARE
        paced = pacing.site_depths(self.scenario, self.grid, self.from_adz)
        site_depths = self._if_roomy(paced, range(SITE_FROM_ADZ, len(self.grid.spaces)), from_edges)

        def suitable(spaces: Collection[int]) -> list[int]:
            return self._clear_of(set(spaces).difference(self.zones.enemy), from_edges, site_depths)

        room = Room(suitable(self._plannable), suitable(self.standing), self.standing)
        kept = self.kept.sites if self.kept else ()
        with under("recon", "sites"):
            return markers.recon_sites(self.grid, self.scenario.recon, room, self.seed, kept)


def standing(grid: Grid, ground: Sequence[Ground], zones: Zones) -> frozenset[int]:
    """Where a mech can stand in safety, having walked from the ADZ without a climb."""

    def can_step(start: int, end: int) -> bool:
        return not ground[end].obstacle and not needs_climbing(ground[start], ground[end])

    return frozenset(space for space in grid.walk(zones.allied, can_step) if ground[space].clear)


def _space_mm(scenario: Triangulate) -> float:
    millimetres, (least, most) = float(scenario.map.space.km(Unit.called("mm")) * MM_PER_KM), SPACE_MM
    if not least <= millimetres <= most:
        cause = f"a space of {millimetres:g} mm is outside {least} to {most} mm"
        raise mistake(cause, "write it with its unit, as in 32 mm or 1 in.")
    return millimetres
