"""The enemy, unit by unit: when each arrives, and where it might stand."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, groupby
from typing import NamedTuple

from foxhunt.encounters.triangulate.public.briefing import Briefing, Ingress
from foxhunt.encounters.triangulate.scenario import Enemy
from foxhunt.encounters.triangulate.secret.setup import Setup
from foxhunt.errors import Problems, quoted, suggestion
from foxhunt.geometry.grids import Grid
from foxhunt.rules import sizes
from foxhunt.settings import choice_key

MOST_NUMBERED = 12  # of one kind; the rest are reserves, which reuse those numbers
MOST_UNITS = 120
UNLISTED_UNITS = 4  # positions to suggest where the scenario lists no enemy
DEPLOYMENT_ZONE = ("edz", "enemy", "enemy-deployment-zone")
POST_FROM_OBJECTIVE = range(6, 10)  # near enough to reach it in a turn, and too far to point at it
CLEAR_OF_THE_ADZ = 6
ELBOW_ROOM = 2
CANDIDATES = 120  # the spaces nearest to where a unit is wanted
# What a space scores against, in spaces from where the unit is wanted.
NO_COVER = 2.5
CROWDED = 3
STEEP = 6
AWKWARD = 20


class Unit(NamedTuple):
    number: int
    kind: Enemy | None  # None where the scenario lists no enemy
    entry: Ingress | None  # None for the enemy's own zone, or a position on the map

    @property
    def size(self) -> float:
        return self.kind.size if self.kind else 1

    @property
    def arrives(self) -> int:
        return self.kind.arrives if self.kind else 1


def check(enemies: Sequence[Enemy], briefing: Briefing, problems: Problems) -> None:
    names = [entry.name for entry in briefing.zones.entries]
    for index, enemy in enumerate(enemies):
        if enemy.zone and choice_key(enemy.zone) not in DEPLOYMENT_ZONE and not _named(briefing, enemy.zone):
            fix = suggestion(enemy.zone.lower(), [*names, "EDZ"])
            problems.add(f"this map has no ingress zone called {quoted(enemy.zone)}", fix, "enemies", index, "from")


def _named(briefing: Briefing, name: str) -> Ingress | None:
    return next((entry for entry in briefing.zones.entries if choice_key(entry.name) == choice_key(name)), None)


def units(setup: Setup) -> list[Unit]:
    """Latecomers with no zone of their own take the ingress zones in turn."""
    briefing, numbers = setup.briefing, count(1)
    if not setup.scenario.enemies:
        return [Unit(next(numbers), None, None) for _ in range(UNLISTED_UNITS)]
    in_turn: Iterator[Ingress | None] = cycle(briefing.zones.entries or [None])
    found: list[Unit] = []
    for enemy in setup.scenario.enemies:
        entry = None
        if enemy.zone:
            entry = _named(briefing, enemy.zone)
        elif enemy.arrives > 1:
            entry = next(in_turn)
        wanted = max(1, min(enemy.count, MOST_NUMBERED, MOST_UNITS - len(found)))
        found += [Unit(next(numbers), enemy, entry) for _ in range(wanted)]
    return found


def by_kind(units: Sequence[Unit]) -> list[list[Unit]]:
    """A group for each entry in the scenario's list, even where two entries are alike."""
    return [list(group) for _, group in groupby(units, key=lambda unit: id(unit.kind))]


def positions(setup: Setup, real: Sequence[int], enemy_knows: bool, taken: Sequence[int]) -> dict[int, list[int]]:
    """By number, the spaces suggested for each unit that starts on the map."""
    briefing, grid = setup.briefing, setup.briefing.grid
    blocked = {*taken, *briefing.zones.allied, *briefing.marked_spaces}
    free = set(setup.survey.standing) - blocked
    posts = cycle(_posts(setup, real))
    found: dict[int, list[int]] = {}
    crowded: set[int] = set()
    for unit in units(setup):
        if unit.arrives > 1:
            continue
        if unit.entry:
            gaps = _held_to(grid, unit.entry.spaces)
        elif enemy_knows and not (unit.kind and unit.kind.zone):
            gaps = _held_to(grid, grid.within(next(posts), 1)) if briefing.markers else grid.walk([next(posts)])
        else:
            gaps = _held_to(grid, briefing.zones.enemy or briefing.zones.ingress or [_farthest(setup)])
        if spaces := _best_stance(setup, unit.size, gaps, free, crowded):
            found[unit.number] = spaces
            free.difference_update(spaces)
            crowded.update(grid.within(spaces[0], ELBOW_ROOM))
    return found


def _held_to(grid: Grid, spaces: Sequence[int]) -> dict[int, int]:
    """Distances so steep that a unit leaves these spaces only if it has no room there."""
    return {space: STEEP * gap for space, gap in grid.walk(spaces).items()}


def _posts(setup: Setup, real: Sequence[int]) -> list[int]:
    """What guards stand round. Players see them, so it is never the objective itself.

    Under Decoy, it is the markers in an order that has nothing to do with which are real.
    """
    briefing, distances = setup.briefing, setup.briefing.grid.distances(real[0])
    ahead = [space for space in sorted(setup.survey.hideouts) if setup.survey.from_adz[space] > CLEAR_OF_THE_ADZ]
    aside = [space for space in ahead if distances[space] in POST_FROM_OBJECTIVE] or [_farthest(setup)]
    posts = sorted([marker.space for marker in briefing.markers] or aside, key=lambda space: setup.lot(f"post {space}"))
    return posts if briefing.markers else posts[:1]


def _farthest(setup: Setup) -> int:
    return max(setup.survey.from_adz, key=lambda space: setup.survey.from_adz[space])


def _best_stance(setup: Setup, size: float, gaps: dict[int, int], free: set[int], crowded: set[int]) -> list[int]:
    briefing, grid, from_adz = setup.briefing, setup.briefing.grid, setup.survey.from_adz

    def is_sheltered(space: int) -> bool:
        """In soft cover, or behind hard cover as the PCs will first see it."""
        between = (other for other in grid.neighbours[space] if from_adz[other] < from_adz[space])
        return briefing.terrain[space].cover == "soft" or any(briefing.terrain[other].obstacle for other in between)

    def score(space: int) -> tuple[float, bytes]:
        faults = AWKWARD * (from_adz[space] < CLEAR_OF_THE_ADZ) + CROWDED * (space in crowded)
        return gaps[space] + faults + NO_COVER * (not is_sheltered(space)), setup.lot(f"post {space}")

    for space in sorted(sorted(free, key=lambda space: (gaps[space], space))[:CANDIDATES], key=score):
        for stance in sizes.stances(grid, size):
            spaces = sizes.covered(grid, space, stance)
            is_level = len({briefing.terrain[other].level for other in spaces}) == 1
            if len(spaces) == sizes.space_count(grid, stance) and free.issuperset(spaces) and is_level:
                return spaces
    return []
