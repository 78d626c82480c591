"""A battle map for a virtual tabletop."""

from foxhunt.draw import shapes
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.encounters.triangulate.gm import battle_map
from foxhunt.encounters.triangulate.gm.key import nearest_real
from foxhunt.encounters.triangulate.gm.marks import tagged_space
from foxhunt.encounters.triangulate.players import maps
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery

PIXELS_PER_SPACE = 100
LARGE_MAP = 40  # spaces to a side
PIXELS_PER_SPACE_WHEN_LARGE = 70
# In spaces.
NUMBER_SIZE = 0.22
NUMBER_DROP = 0.05
NUMBER_DISC = 0.3


def pictures(deal: Deal, stationery: Stationery) -> Tabletop:
    briefing, theme = deal.setup.briefing, stationery.theme
    grid = briefing.grid
    pixels = PIXELS_PER_SPACE if max(grid.columns, grid.rows) <= LARGE_MAP else PIXELS_PER_SPACE_WHEN_LARGE
    facts: dict[str, str | int | float] = {
        "grid": grid.kind,
        "columns": grid.columns,
        "rows": grid.rows,
        "pixels_per_space": pixels,
    }
    if grid.odd_shifted:
        facts["shift"] = "odd"
    return Tabletop(
        map=maps.edge_to_edge(briefing, theme),
        gridless=maps.edge_to_edge(briefing, theme, gridless=True),
        keys={"key": _key(deal, stationery)},
        pixels_per_point=pixels / maps.SCREEN_SPACE,
        grid=facts,
    )


def _key(deal: Deal, stationery: Stationery) -> Page:
    """The GM's battle map, with the distance in every space that has no mark."""
    page, view = maps.screen(deal.setup.briefing, stationery.theme)
    numbers = Page(stationery.theme)
    briefing, objects = deal.setup.briefing, deal.follow_on.objects if deal.follow_on else ()
    marked = {*deal.real, *objects, *briefing.marked_spaces}
    if deal.follow_on and deal.follow_on.extraction:
        marked.add(tagged_space(briefing.grid, deal.follow_on.extraction))
    marked.update(space for spaces in deal.positions.values() for space in spaces)
    spots = {}
    for space, distance in nearest_real(deal).items():
        x, y = view.centre(space)
        if space not in marked:
            spots[x, y + NUMBER_DROP * view.scale] = distance
    numbers.paint(shapes.dots(spots), stroke="paper", width=NUMBER_DISC * view.scale, round_ends=True, opacity=0.85)
    for (x, y), distance in spots.items():
        numbers.text(x, y, str(distance), NUMBER_SIZE * view.scale, "display", align="centre")
    battle_map.draw(deal, page, view, enemies=True, pale=False)
    page.lay(numbers)
    return page
