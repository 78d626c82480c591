"""Set pieces of open country. A landmark gives back the clearing that it stands in, if it found room."""

from collections.abc import Collection

from foxhunt.encounters.triangulate.public.landscape.plot import Lot, Plot

WILD = ("open", "woods")
LOW_LYING = ("water", "road", "trail", "rails")
KEPT_CLEAR = ("container", "tank", "dome", "dish", "pad", "shuttle", "wreck", "rails", "hazard", "shed", "door", "wall")
HILL_ROUGHNESS = 1.1
HILL_STEPS = (1.0, 0.36, 0.1)  # how far out each level reaches, as a share of the hill's area
RIVER_WIDTH = 2.6
STRAIGHT_REACH = 3  # spaces to each side of a bridge in which road and river run straight
EASING = 6


def _outness(plot: Plot, lot: Lot) -> dict[int, float]:
    """For the spaces in and round a lot: 0 in its middle, and about 1 on a rough oval that fills it."""
    bumps, found = plot.bumps(5), {}
    middle_u, middle_v = (lot.u + lot.last_u) / 2, (lot.v + lot.last_v) / 2
    for space in plot.spaces(lot.inset(-2)) if lot.area else ():
        u, v = plot.places[space]
        along, across = 2 * (u - middle_u) / lot.length, 2 * (v - middle_v) / lot.breadth
        found[space] = (along * along + across * across) / max(0.3, 1 + HILL_ROUGHNESS * bumps[space])
    return found


def hill(plot: Plot, lot: Lot, top_level: int) -> None:
    """Terraces, one inside another, that about fill the lot."""
    for space, out in _outness(plot, lot).items():
        rise = sum(out < reach for reach in HILL_STEPS[:top_level])
        if rise and plot.kinds[space] in WILD:
            plot.levels[space] = max(plot.levels[space], rise)


def lake(plot: Plot, lot: Lot) -> None:
    plot.lay("water", [space for space, out in _outness(plot, lot).items() if out < 1], over=WILD)


def river(plot: Plot, stretch: Lot, road: list[float]) -> list[float]:
    """Lay a river across the map, and give the road's course straightened for its bridge."""
    u = round(stretch.u + stretch.length * plot.dice.uniform(0.35, 0.65))
    v = min(max(round(road[u]), 1), plot.breadth - 2)
    course = _pinned(plot.course(u, sway=min(6, stretch.length / 5), along=False), v, u)
    plot.lay("water", plot.band(course, min(RIVER_WIDTH, plot.length / 9), along=False))
    far_side = plot.breadth // 7 if v > plot.breadth / 2 else plot.breadth * 6 // 7
    if abs(far_side - v) > 2 * STRAIGHT_REACH:
        plot.lay("water", plot.blob(plot.at(round(course[far_side]), far_side), plot.dice.between(12, 24)))
    return _pinned(road, u, v - 0.5)


def _pinned(course: list[float], at: int, value: float) -> list[float]:
    """A course that holds one value round one step, and eases back to its own."""
    freedom = [min(1.0, max(0.0, (abs(step - at) - STRAIGHT_REACH + 1) / EASING)) for step in range(len(course))]
    return [value + (own - value) * share for own, share in zip(course, freedom, strict=True)]


def lower_the_banks(plot: Plot) -> None:
    """Water and roads lie at level 0, and no natural cliff rises straight from them."""
    low = [space for space in plot.grid.spaces if plot.floors[space] in LOW_LYING]
    for space, steps in plot.grid.walk(low).items():
        if not steps or plot.floors[space] == "open":
            plot.levels[space] = min(plot.levels[space], steps // 2)


def woodland(plot: Plot, lot: Lot, share: float, wavelength: float = 3.5) -> None:
    """Woods over a share of the lot's open ground, more of it on a dense map. Cliff edges stay bare, so they show."""
    bumps = plot.bumps(wavelength)
    free = [space for space in plot.spaces(lot) if plot.kinds[space] == "open" and not _is_by_a_structure(plot, space)]
    free.sort(key=lambda space: (0.25 if plot.is_on_a_cliff(space) else 0) - bumps[space])
    plot.lay("woods", free[: int(len(free) * share * (0.5 + plot.density))])


def _is_by_a_structure(plot: Plot, space: int) -> bool:
    """Where a tree would hang over it."""
    return any(plot.kinds[other] in KEPT_CLEAR for other in plot.grid.bordering[space])


def patch(plot: Plot, kind: str, lot: Lot, least: int, most: int, over: Collection[str] = ("open",)) -> list[int]:
    """A blob of one kind, on one level, somewhere in the lot."""
    centre = plot.somewhere(lot)
    spaces = plot.blob(centre, plot.dice.between(least, most))
    spaces = [space for space in spaces if plot.kinds[space] in over and plot.levels[space] == plot.levels[centre]]
    plot.lay(kind, spaces)
    return spaces


def pool(plot: Plot, kind: str, lot: Lot, on: Collection[str] = ("open",)) -> None:
    """A small pool, clear of cliffs and of all that stands."""
    if site := plot.site(4, 4, lot, margin=0, on=on):
        spaces = plot.blob(plot.at(*site.middle), plot.dice.between(4, 7))
        plot.lay(kind, [space for space in spaces if _is_inland(plot, space, on)], over=on)


def _is_inland(plot: Plot, space: int, on: Collection[str]) -> bool:
    return not plot.is_on_a_cliff(space) and all(plot.kinds[other] in on for other in plot.grid.bordering[space])


def crag(plot: Plot, lot: Lot) -> None:
    if site := plot.site(4, 3, lot, margin=0, on=WILD):
        rock = patch(plot, "ridge", site.centred(2, 1), 4, 8, WILD)
        plot.lay("rubble", plot.grid.fringe(rock)[:3], over=["open"])


def scree(plot: Plot, on_usual_map: float) -> None:
    """Rubble at the feet of cliffs."""
    levels, bordering = plot.levels, plot.grid.bordering
    feet = [space for space in plot.grid.spaces if any(levels[other] > levels[space] for other in bordering[space])]
    for _ in plot.times(on_usual_map) if feet else ():
        patch(plot, "rubble", Lot.sized(*plot.places[plot.dice.pick(feet)], 1, 1), 4, 7)


def craters(plot: Plot, lot: Lot, on_usual_map: float) -> None:
    for number in plot.times(on_usual_map):
        side = max(1, 3 - (number + 1) // 2)
        if site := plot.site(side, side, lot, on=["open"], dry=True):
            plot.put(
                "crater",
                plot.disc(plot.at(*site.middle), 1) if side == 3 else plot.spaces(site)[: side + 1 if side > 1 else 1],
            )


def farmstead(plot: Plot, lot: Lot) -> Lot | None:
    yard = plot.site(8, 5, lot, margin=0) or plot.site(7, 4, lot, margin=0)
    if not yard:
        return cabin(plot, lot)
    plot.put("house", plot.spaces(Lot.sized(yard.u, yard.v, 3, 2)))
    plot.put("field", plot.spaces(yard.between(yard.u + 4, yard.last_u).band(yard.v, yard.last_v - 1)))
    plot.put("ruin", plot.spaces(yard.between(yard.u + 4, yard.last_u).band(yard.last_v, yard.last_v)))
    plot.put("tank", [plot.at(yard.u, yard.v + 3)])
    plot.put("vehicle", [plot.at(yard.u + 2, yard.v + 3)])
    return yard


def cabin(plot: Plot, lot: Lot) -> Lot | None:
    site = plot.site(3, 2, lot, dry=True)
    if site:
        plot.lay("house", plot.spaces(site))
    return site


def stone_circle(plot: Plot, lot: Lot) -> Lot | None:
    site = plot.site(5, 5, lot, margin=0)
    if not site:
        return cabin(plot, lot)
    centre, around = plot.at(*site.middle), plot.grid.around
    plot.lay("flagstones", plot.disc(centre, 1))
    plot.put("monument", [centre])
    for way, step in enumerate(around[centre]):
        stone = None if step is None else around[step][way]
        if stone is not None:
            plot.put("pillar", [stone])
    return site


def crash_site(plot: Plot, lot: Lot) -> Lot | None:
    site = plot.site(8, 3, lot, margin=0)
    if not site:
        return cabin(plot, lot)
    plot.lay("rubble", plot.spaces(site.between(site.u + 1, site.u + 3).inset(0, 1)))
    plot.lay("crater", [plot.at(site.u, site.v + 1)])
    plot.lay("wreck", plot.spaces(site.between(site.u + 4, site.last_u)))
    return site


def lookout(plot: Plot, lot: Lot, kind: str = "") -> None:
    """A dish or a watchtower on the highest ground that has room for it."""
    kind = kind or plot.dice.pick(("dish", "tower"))
    side = 3 if kind == "dish" else 2
    sites = [site for site in plot.sites(side, side, lot, on=WILD) if plot.grid.from_edge(plot.at(*site.middle)) > 0]
    if site := max(sites, key=lambda site: plot.levels[plot.at(*site.middle)], default=None):
        plot.put(kind, plot.disc(plot.at(*site.middle), 1) if kind == "dish" else plot.spaces(site), on=WILD)
