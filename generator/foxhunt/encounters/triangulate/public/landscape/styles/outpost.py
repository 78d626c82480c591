"""Outpost: a base, high ground, and cratered flats. A walled compound, a hilltop camp, or an airstrip."""

from foxhunt.encounters.triangulate.public.landscape import lots, wilds, works
from foxhunt.encounters.triangulate.public.landscape.plot import BARE, Lot, Plot

GATE = 2  # spaces wide, so that a size 2 mech fits
LARGEST_COMPOUND = (26, 20)
ALL_PLANS_FROM = (24, 18)  # length and breadth
TOWERS_FROM_BREADTH = 9
CAMP = (17, 10)


def lay_out(plot: Plot) -> None:
    plot.dice.pick((_compound, _hilltop, _airstrip) if plot.is_at_least(*ALL_PLANS_FROM) else (_compound,))(plot)
    for _ in plot.times(2):
        wilds.crag(plot, plot.whole)
    wilds.craters(plot, plot.whole, 4)
    wilds.woodland(plot, plot.whole, 0.3, wavelength=3.5)
    wilds.scree(plot, 3)


def _compound(plot: Plot) -> None:
    """Walls and watchtowers, with a road through the gates, below a line of hills."""
    dice = plot.dice
    length = min(LARGEST_COMPOUND[0], plot.length * dice.between(54, 64) // 100)
    breadth = min(LARGEST_COMPOUND[1], plot.breadth * dice.between(62, 72) // 100)
    compound = plot.whole.centred(length, breadth)
    shift = max(0, compound.v - 2)
    compound = compound.band(compound.v + shift, compound.last_v + shift)
    road = plot.whole.band(v := compound.middle[1] + dice.between(-1, 0), v + GATE - 1)
    _hills(plot, plot.whole.band(-3, compound.v - 2))
    plot.set_level(plot.spaces(compound.inset(-2)), 0)
    plot.lay("pavement", plot.spaces(compound))
    plot.lay("wall", plot.rim(compound))
    plot.lay("road", plot.spaces(road))
    gate = compound.centred(GATE, compound.breadth)
    plot.lay("door", plot.spaces(gate.band(gate.last_v, gate.last_v)))
    wilds.lower_the_banks(plot)
    inner = compound.inset(1)
    near = inner.band(road.last_v + 1, inner.last_v)
    sides = (
        inner.band(inner.v, road.v - 1).inset(1, 0),
        near.between(near.u + 1, gate.u - 1),
        near.between(gate.last_u + 1, near.last_u - 1),
    )
    sites = [site for side in sides for site in lots.lengthwise(plot, side, 3, 4, gap=1)]
    deck = [_barracks, _hangar, _barracks, works.tank_farm]
    lots.fill(plot, sites, dice.shuffled([_radar, works.landing_pad, _barracks, _motor_pool]), deck)
    _towers(plot, compound)


def _hilltop(plot: Plot) -> None:
    """A camp on a broad hill, above a trail."""
    top = plot.whole.inset(plot.length // 7, 0).band(-2, plot.breadth * 3 // 4)
    wilds.hill(plot, top, top_level=1)
    plot.lay("trail", plot.band(plot.course(plot.breadth * 0.87, sway=2), 2))
    wilds.lower_the_banks(plot)
    _camp(plot, top.inset(2, 0).centred(*CAMP))


def _airstrip(plot: Plot) -> None:
    """A runway, with an apron and hangars on one side and hills on the other."""
    v = plot.breadth * 2 // 5
    runway = plot.whole.band(v, v + 2)
    apron = plot.whole.inset(plot.length // 4, 0).band(runway.last_v + 1, runway.last_v + 4)
    _hills(plot, plot.whole.band(-3, v - 2))
    plot.lay("road", plot.spaces(runway))
    plot.lay("pavement", plot.spaces(apron))
    wilds.lower_the_banks(plot)
    wilds.lookout(plot, plot.whole.band(0, v), "dish")
    stands = lots.lengthwise(plot, apron.band(apron.v + 1, apron.last_v), 4, 5, gap=1)
    lots.fill(plot, stands, [_shuttle_stand, _hangar], [works.landing_pad, works.tank_farm])
    quarters = apron.band(apron.last_v + 2, min(apron.last_v + 4, plot.breadth - 2))
    plot.lay("pavement", plot.spaces(quarters.inset(0, -1)))
    huts = lots.lengthwise(plot, quarters, 3, 4, gap=1)
    lots.fill(plot, huts, [_barracks, _motor_pool], [_barracks, _habitat])
    grounds = apron.band(apron.v, quarters.last_v + 1).inset(-1, 0)
    plot.lay("pavement", plot.spaces(grounds), over=["open"])
    _perimeter(plot, grounds.band(grounds.v - 1, grounds.last_v), gates_at=apron.last_v)


def _hills(plot: Plot, flank: Lot) -> None:
    for stretch in lots.lengthwise(plot, flank, 10, 18, gap=0):
        wilds.hill(plot, stretch, top_level=plot.dice.between(1, 2))


def _camp(plot: Plot, lot: Lot) -> None:
    """Two rows of buildings on a walled apron, with a way through between them."""
    plot.set_level(plot.spaces(lot.inset(-1)), 1)
    plot.lay("pavement", plot.spaces(lot))
    _perimeter(plot, lot, gates_at=lot.middle[1])
    rows = lots.crosswise(plot, lot.inset(1), 3, 3, gap=2)
    sites = [site for row in rows for site in lots.lengthwise(plot, row.inset(1, 0), 3, 4, gap=1)]
    lots.fill(plot, sites, [_radar, _barracks, works.landing_pad], [_barracks, _motor_pool, _hangar, _habitat])


def _perimeter(plot: Plot, lot: Lot, gates_at: int) -> None:
    """A wall wherever the rim is paved, with a gate at each end."""
    plot.lay("wall", plot.rim(lot), over=["pavement"])
    plot.lay("door", plot.spaces(lot.band(gates_at, gates_at + GATE - 1)), over=["wall"])
    _towers(plot, lot)


def _towers(plot: Plot, lot: Lot) -> None:
    for u, v in lot.corners if lot.breadth >= TOWERS_FROM_BREADTH else ():
        footing = Lot.sized(u - (u == lot.u), v - (v == lot.v), 2, 2)
        plot.put("tower", plot.spaces(footing), on=(*BARE, "wall"))


def _motor_pool(plot: Plot, lot: Lot) -> None:
    for v in range(lot.v, lot.last_v + 1, 2):
        plot.put("carrier", plot.spaces(Lot.sized(lot.u, v, 2, 1)))
    plot.put("crates", [plot.at(lot.last_u, lot.middle[1])])


def _round(plot: Plot, kind: str, lot: Lot) -> None:
    centre = plot.at(*lot.middle)
    plot.put(kind, plot.disc(centre, 1) if min(lot.length, lot.breadth) >= 3 else plot.grid.footprint(centre))


def _radar(plot: Plot, lot: Lot) -> None:
    _round(plot, "dish", lot)


def _habitat(plot: Plot, lot: Lot) -> None:
    _round(plot, "dome", lot)


def _barracks(plot: Plot, lot: Lot) -> None:
    plot.put("hut", plot.spaces(lot.centred(4, 3)))


def _hangar(plot: Plot, lot: Lot) -> None:
    plot.put(plot.dice.pick(("shed", "building")), plot.spaces(lot.centred(5, 4)))


def _shuttle_stand(plot: Plot, lot: Lot) -> None:
    plot.put("shuttle", plot.spaces(lot.centred(4, 3)))
