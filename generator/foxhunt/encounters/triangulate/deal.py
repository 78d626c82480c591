"""One hiding of the objective, and every answer that follows from it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from foxhunt.encounters.base import deal_code
from foxhunt.encounters.triangulate.briefing import Marker
from foxhunt.encounters.triangulate.setup import Setup
from foxhunt.errors import mistake
from foxhunt.rules.dice import Stream


@dataclass(frozen=True)
class Deal:
    setup: Setup
    number: int
    real: tuple[int, ...]  # the objective, then under Decoy any other real markers
    enemy_knows: bool

    @property
    def objective(self) -> int:
        return self.real[0]

    @cached_property
    def distances(self) -> list[int]:
        return self.setup.briefing.grid.distances(self.objective)

    @property
    def real_markers(self) -> list[Marker]:
        return [marker for marker in self.setup.briefing.markers if marker.space in self.real]

    def reached(self, space: int, sensors: int) -> list[Marker]:
        briefing = self.setup.briefing
        return [marker for marker in briefing.markers if briefing.grid.distance(space, marker.space) <= sensors]

    @cached_property
    def code(self) -> str:
        briefing = self.setup.briefing
        spaces = [marker.space for marker in (*briefing.markers, *briefing.sites)]
        return deal_code(
            self.setup.seed, self.number, self.real, self.enemy_knows, briefing.grid, briefing.terrain, spaces
        )

    @property
    def secret(self) -> str:
        return f"the objective is at {' and '.join(self.setup.briefing.grid.names[space] for space in self.real)}"

    def answers(self) -> dict[str, Any]:
        briefing, names = self.setup.briefing, self.setup.briefing.grid.names
        spaces = zip(names, self.distances, briefing.terrain, strict=True)
        return {
            "objective": names[self.objective],
            "enemy_knows": self.enemy_knows,
            "map": {"grid": briefing.grid.kind, "columns": briefing.grid.columns, "rows": briefing.grid.rows},
            "zones": {zone: [names[space] for space in held] for zone, held in briefing.zones._asdict().items()},
            "spaces": [{"name": name, "distance": distance, "terrain": kind} for name, distance, kind in spaces],
            "markers": [
                {"label": m.label, "space": names[m.space], "real": m.space in self.real} for m in briefing.markers
            ],
            "sites": [{"label": site.label, "space": names[site.space]} for site in briefing.sites],
        }


def hiding(setup: Setup, number: int, order: list[int]) -> Deal:
    """Deals take their objectives in turn from one shuffled order, so no two hide it alike."""
    first = order[(number - 1) % len(order)] if setup.objective is None else setup.objective
    others = [marker.space for marker in setup.briefing.markers if marker.space != first]
    also = Stream(setup.seed, "real", number).shuffled(others)[: max(0, setup.briefing.real_markers - 1)]
    knows = setup.scenario.enemy_knows
    return Deal(
        setup,
        number,
        (first, *also),
        knows == "yes" or (knows == "rolled" and Stream(setup.seed, "enemy", number).chance(0.5)),
    )


def hiding_order(setup: Setup) -> list[int]:
    """Each space draws its own lot, so that editing the terrain elsewhere seldom moves the objective."""
    return sorted(
        setup.hideouts, key=lambda space: Stream(setup.seed, "objective", setup.briefing.grid.names[space]).raw(8)
    )


def deal(setup: Setup, number: int) -> Deal:
    if setup.objective is not None and number > 1:
        raise mistake(
            "an objective that you placed has only one hiding",
            "write `objective: random`, or leave out --deals.",
            "objective",
        )
    if setup.objective is None and number > len(setup.hideouts):
        raise mistake(
            f"this map has only {len(setup.hideouts)} different hiding places",
            "ask for no more deals than that.",
            "decoy" if setup.briefing.markers else "objective",
        )
    dealt, briefing = hiding(setup, number, hiding_order(setup)), setup.briefing
    for index, (space, _, band) in enumerate(() if briefing.markers else briefing.searches):
        if not band.nearest <= dealt.distances[space] <= band.farthest:
            fix = "check the space and the answer against your key, and that the seed and the map have not changed."
            raise mistake("this deal does not give that answer from that space", fix, "searches", index)
    return dealt
