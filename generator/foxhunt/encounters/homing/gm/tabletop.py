"""A chart for a virtual tabletop, with a dot in the middle of each square."""

from foxhunt.encounters.homing.gm import key
from foxhunt.encounters.homing.players import screen
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

PIXELS_PER_DOT = 70
MANY_DOTS = 60  # to a side
PIXELS_PER_DOT_WHEN_MANY = 50  # Foundry takes no fewer


def pictures(deal: Deal, stationery: Stationery) -> Tabletop:
    lattice = deal.setup.briefing.lattice
    grid = lattice.grid
    chart = screen.chart(deal.setup.briefing, stationery.theme)
    pixels = PIXELS_PER_DOT if max(grid.columns, grid.rows) <= MANY_DOTS else PIXELS_PER_DOT_WHEN_MANY
    keys: dict[str, Page] = {}
    for one in deal.keys:
        name = f"key-signal-{deal.signal_of(one) + 1}-turn-{one.turns[0]}" if keys else "key"
        keys[name] = screen.blank(chart)
        key.draw(deal, one, chart, keys[name])
        screen.name_the_dots(keys[name], chart)
    return Tabletop(
        map=screen.with_dots(chart),
        gridless=screen.without_dots(chart),
        keys=keys,
        pixels_per_point=pixels / screen.PITCH,
        grid={
            "grid": "square",
            "columns": grid.columns,
            "rows": grid.rows,
            "pixels_per_space": pixels,
            "km_per_space": lattice.spacing_km,
        },
    )
