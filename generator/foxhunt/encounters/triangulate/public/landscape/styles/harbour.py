"""Harbour: water with ships, quays with cranes and cargo, and a town on the rise. A seafront, a basin or a channel."""

from foxhunt.encounters.triangulate.public.landscape import lots, wilds, works
from foxhunt.encounters.triangulate.public.landscape.lots import STREET
from foxhunt.encounters.triangulate.public.landscape.plot import Lot, Plot

DEEPEST_SEA = 14
ALL_PLANS_FROM = (26, 18)  # length and breadth
# Length, beam and height, in the order that they look for a berth.
FREIGHTERS = ((10, 3, 2), (8, 3, 2), (7, 2, 2))
BOATS = ((4, 2, 1), (3, 1, 1), (2, 1, 1))
WATER_PER_FREIGHTER = 110  # spaces
HOUSES = ((3, 2), (3, 2), (2, 2), (2, 3), (4, 2))
CARGO_LOTS = ((6, 4), (6, 3), (3, 5), (5, 3), (4, 3), (3, 3), (3, 2), (2, 3))


def lay_out(plot: Plot) -> None:
    plot.dice.pick((_seafront, _basin, _channel) if plot.is_at_least(*ALL_PLANS_FROM) else (_seafront,))(plot)
    for zone in plot.grid.patches(plot.zones):
        _jetty(plot, zone)
    _moor_ships(plot)
    uses = plot.cards([works.container_yard, works.warehouse, works.container_yard, works.tank_farm, works.stores])
    for length, breadth in CARGO_LOTS:
        for _ in plot.times(1.6):
            if yard := plot.site(length, breadth, plot.whole, on=["pavement"], dry=True):
                next(uses)(plot, yard)
    _town(plot)
    lots.traffic(plot, 3)


def _seafront(plot: Plot) -> None:
    """A quay with piers, which gives way at one end to a beach."""
    dice, shore = plot.dice, min(DEEPEST_SEA, round(plot.breadth * 0.33))
    port = plot.whole.between(0, plot.length * dice.between(62, 76) // 100)
    quay = port.band(shore, shore + max(3, min(11, (plot.breadth - shore) * 2 // 5)) - 1)
    plot.lay("water", plot.spaces(port.band(0, shore - 1)))
    beach = plot.course(shore - 1, sway=3)
    plot.lay("water", [space for space, (u, v) in enumerate(plot.places) if u > port.last_u and v < beach[u]])
    plot.lay("pavement", plot.spaces(quay))
    plot.lay("road", plot.spaces(plot.whole.band(quay.last_v + 1, quay.last_v + STREET)))
    mole = Lot(port.last_u - 1, max(1, shore // 4), port.last_u, shore)
    plot.lay("pavement", plot.spaces(mole))
    plot.put("lighthouse", plot.grid.footprint(plot.at(mole.u, mole.v)), on=("pavement", "water"))
    for berth in lots.lengthwise(plot, port.between(0, mole.u - 1), 6, 14, gap=STREET)[:-1]:
        plot.lay(
            "pavement",
            plot.spaces(Lot(berth.last_u + 1, dice.between(2, max(2, shore // 2)), berth.last_u + STREET, shore)),
        )


def _basin(plot: Plot) -> None:
    """A dock that reaches deep into the land, with quays on three sides."""
    dice = plot.dice
    length = plot.length * dice.between(38, 46) // 100
    basin = Lot.sized(
        dice.between(plot.length // 5 + 1, plot.length * 4 // 5 - length - 1), 0, length, plot.breadth * 2 // 5 + 1
    )
    quays = basin.inset(-4)
    shore = plot.course(2.2, sway=2)
    plot.lay("water", [space for space, (u, v) in enumerate(plot.places) if v < shore[u]])
    plot.lay("pavement", plot.spaces(quays.band(2, quays.last_v)))
    plot.lay("water", plot.spaces(basin) + plot.spaces(quays.band(0, 1)))
    plot.put("lighthouse", plot.grid.footprint(plot.at(basin.u - 2, 3)))
    plot.lay("road", plot.spaces(plot.whole.band(quays.last_v + 1, quays.last_v + STREET)))


def _channel(plot: Plot) -> None:
    """A shipping channel across the map, with a bridge near one end of it."""
    width = max(6, plot.length // 5 + 1)
    channel = plot.whole.centred(width, plot.breadth)
    shift = plot.dice.between(-2, 2)
    channel = channel.between(channel.u + shift, channel.last_u + shift)
    plot.lay("pavement", plot.spaces(channel.inset(-max(5, plot.length // 6), 0)))
    plot.lay("water", plot.spaces(channel))
    v = plot.breadth * plot.dice.between(62, 72) // 100
    plot.lay("road", plot.spaces(plot.whole.band(v, v + STREET - 1)))


def _jetty(plot: Plot, zone: list[int]) -> None:
    """A zone that would lie in the water gets a deck, and a way to the shore."""
    wet = [space for space in zone if plot.kinds[space] == "water"]
    if not wet:
        return
    us, vs = zip(*(plot.places[space] for space in zone), strict=True)
    deck = Lot(min(us), min(vs), max(us), max(vs))
    if 2 * len(wet) < len(zone) and not any(plot.kinds[space] == "pavement" for space in zone):
        plot.lay("open", wet)
        return
    plot.lay("pavement", plot.spaces(deck), over=["water"])
    ashore = [space for space in plot.grid.fringe(plot.spaces(deck)) if plot.kinds[space] != "water"]
    way = Lot.sized(plot.dice.pick((deck.u, max(deck.u, deck.last_u - 1))), deck.last_v + 1, STREET, 1)
    while len(ashore) < STREET and "water" in [plot.kinds[space] for space in plot.spaces(way)]:
        plot.lay("pavement", plot.spaces(way), over=["water"])
        way = way.band(way.v + 1, way.v + 1)


def _moor_ships(plot: Plot) -> None:
    freighters = max(1, round(plot.kinds.count("water") / WATER_PER_FREIGHTER))
    for _ in range(freighters):
        hull = next(filter(None, (_moor(plot, *ship) for ship in FREIGHTERS)), None)
        for quayside in _beside(hull) if hull else ():
            plot.put("crane", plot.spaces(quayside), on=["pavement"])
    for boat in BOATS * freighters:
        _moor(plot, *boat)


def _moor(plot: Plot, length: int, beam: int, height: int) -> Lot | None:
    """Alongside a quay if there is room, with open water at the bow and the stern."""
    lengthwise = [berth.inset(1, 0) for berth in plot.sites(length + 2, beam, plot.whole, on=["water"])]
    crosswise = [berth.inset(0, 1) for berth in plot.sites(beam, length + 2, plot.whole, on=["water"])]

    def quay_beside(hull: Lot) -> int:
        return sum(plot.kinds[space] == "pavement" for space in plot.spaces(hull.inset(-1)))

    hull = max(lengthwise + crosswise, key=quay_beside, default=None)
    if hull:
        plot.put("ship", plot.spaces(hull), height, on=["water"])
    return hull


def _beside(hull: Lot) -> list[Lot]:
    """A crane's footing at each side of a ship."""
    u, v = hull.middle
    if hull.length > hull.breadth:
        return [Lot.sized(u, hull.v - 2, 2, 2), Lot.sized(u, hull.last_v + 1, 2, 2)]
    return [Lot.sized(hull.u - 2, v, 2, 2), Lot.sized(hull.last_u + 1, v, 2, 2)]


def _town(plot: Plot) -> None:
    bumps = plot.bumps(6)
    lowland = [space for space in plot.grid.spaces if plot.floors[space] != "open"]
    for space, steps in plot.grid.walk(lowland).items():
        rise = steps + 3 * bumps[space]
        plot.levels[space] = (rise > 3.2) + (rise > 9) if steps > 1 else 0
    for _ in plot.times(9):
        if site := plot.site(*plot.dice.pick(HOUSES), plot.whole, on=["open"], dry=True):
            plot.put(plot.dice.pick(("house", "house", "house", "building")), plot.spaces(site))
    wilds.woodland(plot, plot.whole, 0.25, wavelength=2.5)
