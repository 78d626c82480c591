"""Decoy markers and Recon sites. They are spread by the seed, and neither depends on the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from foxhunt.chance import Stream
from foxhunt.encounters.triangulate.public.briefing import Marker
from foxhunt.encounters.triangulate.scenario import FEWEST_MARKERS, Decoy, Recon
from foxhunt.errors import mistake, under
from foxhunt.geometry.grids import Grid, spaces_named

MARKER_LABELS = "ABCDEFGHJKLN"  # no I, which reads as 1, and no M, which is too wide for a key's space
LEAST_GAP = 2
TRIES_AT_EACH_GAP = 4
SITE_GAP_SHARE = 0.8  # sites that stood as far apart as they could would stand in the same corners every time


class Room(NamedTuple):
    """Where markers can go. They are chosen from `planned`, which no edit changes, and then moved only if they must."""

    planned: Sequence[int]
    allowed: Sequence[int]  # on the map as it is now
    standing: frozenset[int]  # where a kept one may stay


def decoy_markers(grid: Grid, decoy: Decoy, room: Room, seed: str, kept: Sequence[int]) -> tuple[Marker, ...]:
    """Labels follow the map from left to right, so they say nothing else."""
    if decoy.at:
        spaces = sorted(_listed(grid, decoy), key=grid.cell)
    else:
        planned = kept if len(kept) == decoy.markers else _spread(grid, room, decoy.markers, Stream(seed, "markers"))
        spaces = _settled(grid, planned, room)
        if len(spaces) < decoy.markers:
            cause = f"{decoy.markers} markers do not fit apart on this map, clear of the edges and the ADZ"
            fix = "use a larger map or fewer markers, or write `objective: {from_adz: 3, from_edges: 1}`."
            raise mistake(cause, fix, "markers")
    if decoy.real >= len(spaces):
        raise mistake("every marker would be real", "make `real` smaller than the number of markers.", "real")
    return tuple(map(Marker, MARKER_LABELS, spaces))


def _listed(grid: Grid, decoy: Decoy) -> list[int]:
    with under("at"):
        spaces = spaces_named(grid, decoy.at)
        miscounted = "markers" in decoy.model_fields_set and len(spaces) != decoy.markers
        if miscounted or not FEWEST_MARKERS <= len(spaces) <= len(MARKER_LABELS):
            fix = f"list one for each marker, {FEWEST_MARKERS} to {len(MARKER_LABELS)} in all."
            raise mistake(f"this lists {len(spaces)} different spaces", fix)
    return spaces


def recon_sites(grid: Grid, recon: Recon, room: Room, seed: str, kept: Sequence[int]) -> tuple[Marker, ...]:
    if not 3 <= len(recon.sites) <= 4:
        raise mistake("Recon takes 3 or 4 sites", "give that number, or list that many.")
    fixed = [grid.find(site.at) for site in recon.sites if site.at]
    wanted = len(recon.sites) - len(fixed)
    if len(kept) == len(recon.sites):
        planned = [space for space, site in zip(kept, recon.sites, strict=True) if not site.at]
    else:
        planned = _spread(grid, room, wanted, Stream(seed, "sites"), fixed, SITE_GAP_SHARE, least_gap=1)
    placed = _settled(grid, planned, room, fixed, least_gap=1)
    if len(set(fixed)) < len(fixed) or len(placed) < wanted:
        fix = "give each a different `at`, or open up the map."
        raise mistake("the sites do not each have a space of their own", fix)
    return tuple(
        Marker(str(number), grid.find(site.at) if site.at else placed.pop(0), site.name)
        for number, site in enumerate(recon.sites, 1)
    )


def _spread(
    grid: Grid,
    room: Room,
    count: int,
    stream: Stream,
    fixed: Sequence[int] = (),
    share: float = 1.0,
    least_gap: int = LEAST_GAP,
) -> list[int]:
    """Spaces picked at random, from left to right, with the widest gap between them that a few tries can find."""
    orders = [stream.shuffled(room.planned) for _ in range(TRIES_AT_EACH_GAP)]
    orders.append(list(room.planned))  # packs tightly, where chance leaves no room

    def at_gap(gap: int) -> list[int] | None:
        tries = (_apart(grid, order, count, gap, fixed) for order in orders)
        return next((chosen for chosen in tries if len(chosen) == count), None)

    widest = least_gap
    while (
        count and widest < max(grid.columns, grid.rows) and _fits_by_chance(grid, orders[:-1], count, widest + 1, fixed)
    ):
        widest += 1
    return sorted(at_gap(max(least_gap, round(widest * share))) or at_gap(widest) or [], key=grid.cell)


def _fits_by_chance(grid: Grid, orders: Sequence[Sequence[int]], count: int, gap: int, fixed: Sequence[int]) -> bool:
    return any(len(_apart(grid, order, count, gap, fixed)) == count for order in orders)


def _apart(grid: Grid, order: Sequence[int], count: int, gap: int, fixed: Sequence[int]) -> list[int]:
    """The first spaces in the order that are each at least `gap` from the others, up to `count` of them."""
    chosen: list[int] = []
    for space in order:
        if len(chosen) == count:
            break
        if all(grid.distance(space, other) >= gap for other in (*fixed, *chosen)):
            chosen.append(space)
    return chosen


def _settled(
    grid: Grid, planned: Sequence[int], room: Room, fixed: Sequence[int] = (), least_gap: int = LEAST_GAP
) -> list[int]:
    """Each planned space, or the nearest free one if the terrain covers it or cuts it off."""
    staying = [space for space in planned if space in room.standing and space not in fixed]
    taken, spaces = [*fixed, *staying], []
    for space in planned:
        if space in staying:
            spaces.append(space)
        else:
            moved = _apart(grid, grid.by_nearness(room.allowed, grid.centres[space]), 1, least_gap, taken)
            spaces += moved
            taken += moved
    return spaces
