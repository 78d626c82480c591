"""The places where events happen, as sets of dots."""

from collections.abc import Sequence
from fractions import Fraction

from foxhunt.encounters.homing.public.area import Area
from foxhunt.encounters.homing.public.briefing import Gazetteer, Site
from foxhunt.encounters.homing.public.lattice import Lattice, Place
from foxhunt.worlds.world import positions_of

# In dot spacings. Nobody steers for a place that is not shown, so it reaches further.
SHOWN_REACH = 1.5
HIDDEN_REACH = 2.5

SITES_DRAWN = 3
TOWNS_READ = 400
APART = 0.22  # of the zone's size


def at(lattice: Lattice, place: Place, km: Fraction | None, shown: bool) -> Site:
    usual_km = (SHOWN_REACH if shown else HIDDEN_REACH) * lattice.spacing_km
    dots = lattice.around(lattice.nearest(place.position), km or usual_km)
    return Site(place, frozenset(dots.tolist()))


def worth_a_visit(
    area: Area, lattice: Lattice, gazetteer: Gazetteer, start: Place | None, others: Sequence[Site]
) -> list[Site]:
    """The GM's places and the largest towns that stand well apart. No seed has a say, since the chart shows them."""
    surface = area.world.surface
    towns = [*gazetteer.chosen, *gazetteer.untouched(area.world.towns(area.bounds, most=TOWNS_READ))]
    positions = positions_of(towns)
    free = area.holds(surface.to_plane(positions))
    taken = [site.place for site in others] + ([start] if start else [])
    for place in taken:
        free &= surface.distances(place.position, positions) > APART * area.across_km
    found: list[Site] = []
    while free.any() and len(found) < SITES_DRAWN:
        town = towns[free.argmax()]
        found.append(at(lattice, Place(town.name, town.position), km=None, shown=True))
        free &= surface.distances(town.position, positions) > APART * area.across_km
    return found
