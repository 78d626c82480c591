"""A whole map: a style's layout, made fair to fight over."""

from functools import lru_cache

from foxhunt.chance import Stream
from foxhunt.encounters.triangulate.public.briefing import Zones
from foxhunt.encounters.triangulate.public.landscape import access
from foxhunt.encounters.triangulate.public.landscape.cover import Coverer
from foxhunt.encounters.triangulate.public.landscape.plot import Plot
from foxhunt.encounters.triangulate.public.landscape.styles import STYLES
from foxhunt.geometry.grids import Grid
from foxhunt.rules.terrain import Ground

INDOORS = ("station",)  # never picked at random
MOST_PASSES = 6


@lru_cache(16)  # the editor asks again at every change
def generate(grid: Grid, zones: Zones, style_name: str, density: float, seed: str) -> tuple[Ground, ...]:
    if style_name == "random":
        style_name = Stream(seed, "style").pick([name for name in STYLES if name not in INDOORS])
    style = STYLES[style_name]
    reserved = [space for zone in zones.patches(grid) for space in zone]
    plot = Plot(grid, reserved, _runs_upright(grid, zones), density, Stream(seed, "terrain", style_name))
    style.lay_out(plot)
    access.clear_zones(plot, zones)
    access.level_out(plot)
    access.add_ramps(plot)
    coverer = Coverer(plot, style, zones)
    coverer.add_all()
    # Routes clear cover away, and new cover can block routes, so the two take turns until both hold.
    for passes_left in reversed(range(MOST_PASSES)):
        access.open_routes(plot, zones)
        while access.open_pockets(plot, zones):
            pass
        if not passes_left or not coverer.add_all():
            break
    access.remove_loose_doors(plot)
    return tuple(plot.ground(space) for space in grid.spaces)


def _runs_upright(grid: Grid, zones: Zones) -> bool:
    """Whether the enemy lies more above or below the ADZ than beside it."""
    if not zones.enemy:
        return grid.rows > grid.columns
    (x, y), (enemy_x, enemy_y) = grid.middle(zones.allied), grid.middle(zones.enemy)
    return abs(enemy_y - y) > abs(enemy_x - x)
