"""House defaults that make a game: how deep into the map things lie, and how many rounds the party gets."""

import math
from collections.abc import Iterator, Mapping, Sequence

from foxhunt.encounters.party import USUAL_PARTY
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.encounters.triangulate.scenario import Triangulate
from foxhunt.geometry.grids import Grid
from foxhunt.geometry.routes import cheapest_routes
from foxhunt.rules.terrain import step_cost
from foxhunt.rules.triangulate import LAST_ROUND, RETREAT_ROUND

# As shares of the depth of the map, which is the greatest distance from the ADZ at which anything can lie.
SHORT_DEPTH = {"search": 0.62, "decoy": 0.8, "recon": 0.6}
NEAREST_WHEN_SHORT = 0.33
NEAREST_MARKER = 0.54
NEAREST_SITE = 0.25
LEAST_SPAN = 8  # spaces, so that a small map is used whole

# The rounds that a party needs, fitted to simulated games in which it has one quick action a turn for the hunt.
FAR_SHARE = 0.85  # a trek is measured to the target that is this far down the list, nearest first
SENSORS_THAT_HELP = 10
ROUNDS_PER_MOVE = {"search": 0.63, "decoy": 0.54, "recon": 0.6}
SHARED_ROUNDS = {"search": 3.3, "decoy": 0.0, "recon": 4.7}  # work that the mechs divide between them
SHARED_ROUNDS_PER_MOVE = 0.57  # under Decoy
ROUNDS_PER_SWEEP = 0.2
SHARED_ROUNDS_PER_SWEEP = 2.4


def depths(scenario: Triangulate, grid: Grid, from_adz: Mapping[int, int]) -> range:
    """The distances from the ADZ at which a random objective, or a marker, may lie."""
    settings = scenario.objective
    depth = deepest(grid, from_adz, settings.from_edges)
    nearest = settings.from_adz
    is_paced = scenario.decoy or (scenario.duration == "short" and not scenario.recon)
    if is_paced and not settings.model_fields_set & {"from_adz", "within"}:
        share = NEAREST_MARKER if scenario.decoy else NEAREST_WHEN_SHORT
        nearest = max(nearest, min(round(depth * share), depth - LEAST_SPAN))
    if settings.within:
        return range(nearest, settings.within + 1)
    # Under Recon the objective is not searched for, so the sites set the pace.
    return range(nearest, depth + 1) if scenario.recon else _for_duration(scenario, nearest, depth)


def site_depths(scenario: Triangulate, grid: Grid, from_adz: Mapping[int, int]) -> range:
    depth = deepest(grid, from_adz, from_edges=1)
    return _for_duration(scenario, round(depth * NEAREST_SITE), depth)


def deepest(grid: Grid, from_adz: Mapping[int, int], from_edges: int) -> int:
    return max((steps for space, steps in from_adz.items() if grid.from_edge(space) >= from_edges), default=0)


def _for_duration(scenario: Triangulate, nearest: int, depth: int) -> range:
    if scenario.duration == "short":
        depth = min(depth, max(round(depth * SHORT_DEPTH[scenario.variant]), nearest + LEAST_SPAN))
    return range(nearest, depth + 1)


def house_clock(briefing: Briefing, hideouts: Sequence[int]) -> int:
    """The usual last round for the duration, or a later one for a small or slow party, or a long or rough way."""
    variant, party = briefing.variant, briefing.party or USUAL_PARTY
    targets = briefing.marked_spaces or hideouts
    speed = sum(member.speed for member in party) / len(party)
    moves = _trek(briefing, targets) / speed
    alone = ROUNDS_PER_MOVE[variant] * moves
    shared = SHARED_ROUNDS[variant]
    if variant == "decoy":
        shared += SHARED_ROUNDS_PER_MOVE * moves
    elif variant == "search":
        sensors = sum(min(briefing.sensors(member), SENSORS_THAT_HELP) for member in party) / len(party)
        sweeps = len(targets) / (speed * sensors * sensors)
        alone += ROUNDS_PER_SWEEP * sweeps
        shared += SHARED_ROUNDS_PER_SWEEP * sweeps
    needed = math.ceil(alone + shared / len(party))
    return min(max(RETREAT_ROUND[briefing.duration], needed), LAST_ROUND)


def _trek(briefing: Briefing, targets: Sequence[int]) -> float:
    terrain = briefing.terrain

    def steps(space: int) -> Iterator[tuple[int, float]]:
        return ((to, step_cost(terrain[space], terrain[to])) for to in briefing.grid.neighbours[space])

    routes = cheapest_routes(briefing.zones.allied, steps)
    costs = sorted(routes[space].cost for space in targets)
    return costs[int(len(costs) * FAR_SHARE)] if costs else 0
