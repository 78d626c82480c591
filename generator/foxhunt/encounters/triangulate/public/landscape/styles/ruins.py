"""Ruins: a temple on its terraces, paved ways between broken houses, and quarters that water and woods have taken."""

from foxhunt.encounters.triangulate.public.landscape import lots, town, wilds
from foxhunt.encounters.triangulate.public.landscape.plot import BARE, Lot, Plot

TEMPLE = (11, 7)
ALL_PLANS_FROM = (24, 18)  # length and breadth
WAY = 2  # spaces wide


def lay_out(plot: Plot) -> None:
    dice = plot.dice
    dice.pick((_acropolis, _ziggurat, _walled_town) if plot.is_at_least(*ALL_PLANS_FROM) else (_acropolis,))(plot)
    wilds.lower_the_banks(plot)
    for number in plot.times(15):
        size = (dice.between(5, 7), 5) if number < 2 else (dice.between(3, 5), dice.between(3, 4))
        if house := plot.site(*size, plot.whole, on=["open"], dry=True):
            if dice.chance(0.7):
                plot.lay("flagstones", plot.spaces(house))
            town.broken_walls(plot, house)
            wilds.patch(plot, "rubble", house.inset(1), 2, 4, over=BARE)
    wilds.woodland(plot, plot.whole, 0.3, wavelength=4)
    wilds.scree(plot, 2)


def _acropolis(plot: Plot) -> None:
    """The temple on a hill at one side, an avenue down the middle, and a lake at the other side."""
    dice, (heights, *others) = plot.dice, plot.lanes()
    site = heights.band(heights.v + 1, heights.last_v + 1).centred(min(TEMPLE[0], plot.length // 2), TEMPLE[1])
    shift = dice.between(-plot.length // 6, plot.length // 6)
    terrace = lots.outside_zones(plot, site.between(site.u + shift, site.last_u + shift))
    v = max(terrace.last_v + 5, others[0].middle[1])
    wilds.hill(plot, terrace.inset(-5, -3), top_level=1)
    _temple(plot, terrace, level=2)
    if len(others) > 1:
        wilds.lake(plot, others[1].band(v + 4, plot.breadth).centred(plot.length * 2 // 5, plot.breadth))
    _avenue(plot, plot.whole.band(v, v + WAY - 1))


def _ziggurat(plot: Plot) -> None:
    """A stepped temple in the middle, with avenues up to it and pools at its corners."""
    base = plot.whole.centred(13, 11)
    shift = plot.dice.between(-2, 2)
    base = base.between(base.u + shift, base.last_u + shift)
    for corner in plot.dice.shuffled([(u, v) for u in (base.u - 6, base.last_u - 1) for v in (-1, base.last_v + 2)])[
        :2
    ]:
        wilds.lake(plot, Lot.sized(*corner, 9, max(3, base.v)))
    v_of_way = base.middle[1]
    for end in (plot.whole.between(0, base.u - 1), plot.whole.between(base.last_u + 1, plot.length - 1)):
        _avenue(plot, end.band(v_of_way, v_of_way + WAY - 1))
    plot.lay("flagstones", plot.spaces(base))
    plot.set_level(plot.spaces(base), 1)
    plot.set_level(plot.spaces(top := base.inset(3)), 2)
    plot.put("monument", plot.disc(plot.at(*top.middle), 1), height=3)
    for tier in (base, top):
        for u in (tier.u - 1, tier.last_u + 1):
            plot.lay("ramp", plot.spaces(Lot.sized(u, v_of_way, 1, WAY)))
    for u, v in top.corners:
        plot.put("pillar", [plot.at(u, v)])
    _crumble(plot, base, level=1)


def _crumble(plot: Plot, terrace: Lot, level: int) -> None:
    """One corner has slid away, trees have taken another, and the rest keep a piece of their wall."""
    fallen, overgrown, *standing = plot.dice.shuffled(terrace.corners)
    slide = plot.inward(terrace, fallen, [(along, across) for along in range(3) for across in range(2)])
    plot.set_level(slide, level - 1)
    plot.lay("open", slide)
    plot.lay("rubble", slide[:-1] + plot.inward(terrace, fallen, [(-1, 0), (0, -1)]), over=BARE)
    plot.lay("woods", plot.inward(terrace, overgrown, [(0, 0), (1, 0), (0, 1), (-1, 0)]), over=BARE)
    for corner in standing:
        wall = [(0, 1), *((along, 0) for along in range(plot.dice.between(3, 4)))]
        plot.put("ruin", plot.inward(terrace, corner, wall), height=2)


def _walled_town(plot: Plot) -> None:
    """A river, a breached wall behind it, and the temple within."""
    course = wilds.river(plot, plot.whole.between(0, plot.length * 3 // 5), plot.course(plot.breadth * 0.62, sway=2.5))
    plot.lay("trail", plot.band(course, WAY))
    u = max(place[0] for space, place in enumerate(plot.places) if plot.kinds[space] == "water") + 2
    for stretch in lots.crosswise(plot, plot.whole.between(u, u), 3, 5, gap=2):
        plot.lay("ruin", [space for space in plot.spaces(stretch) if space not in plot.zones], over=["open"], height=2)
        plot.lay("rubble", plot.spaces(Lot.sized(u - 1, stretch.last_v + 1, 2, 2)), over=["open"])
    within = Lot(u + 3, 2, plot.length - 3, round(min(course[u:])) - 4)
    _temple(plot, lots.outside_zones(plot, within).centred(*TEMPLE), level=1)


def _temple(plot: Plot, terrace: Lot, level: int) -> None:
    if min(terrace.length, terrace.breadth) < 3:
        return
    plot.set_level(plot.spaces(terrace.inset(-2)), level - 1)
    plot.set_level(plot.spaces(terrace), level)
    plot.lay("flagstones", plot.spaces(terrace))
    large = min(terrace.length, terrace.breadth) >= 7
    plot.put("monument", plot.disc(plot.at(*terrace.middle), 1 if large else 0), height=3)
    for u in (terrace.u - 1, terrace.last_u + 1):
        plot.lay("ramp", plot.spaces(terrace.between(u, u).centred(1, WAY)), over=BARE)
    if large:
        _crumble(plot, terrace, level)
    for u in range(terrace.u, terrace.last_u + 1, 2):
        for v in (terrace.v, terrace.last_v) if terrace.breadth >= 5 else ():
            plot.put("pillar" if plot.dice.chance(0.8) else "rubble", [plot.at(u, v)])


def _avenue(plot: Plot, way: Lot) -> None:
    spaces = [space for space in plot.spaces(way) if plot.kinds[space] == "open"]
    plot.set_level(plot.spaces(way), 0)
    plot.lay("flagstones", spaces)
    for u in range(way.u + 1, way.last_u, 3):
        for v in (way.v - 1, way.last_v + 1):
            if plot.dice.chance(0.55):
                plot.put("pillar", [plot.at(u, v)])
