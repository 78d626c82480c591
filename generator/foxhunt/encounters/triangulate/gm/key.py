"""The GM's key map: in every space, the distance to the objective or to the nearest real marker."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.gm.key_layout import key_pages
from foxhunt.encounters.triangulate.players.board import board_for
from foxhunt.encounters.triangulate.players.map_legend import zone_entries
from foxhunt.encounters.triangulate.players.reaches import Reach, reaches
from foxhunt.encounters.triangulate.players.words import span
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.encounters.triangulate.secret.deal import Deal
from foxhunt.maps.battle.view import GridView, bounds, grid_lines, outline
from foxhunt.typeset import flow
from foxhunt.typeset.furniture import Swatch, legend
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

# In points.
GRID_WEIGHT = 0.3
AREA_WEIGHT = 1.9
RING_WEIGHT = 1.3
LARGEST_NAME = 10
LARGEST_DISTANCE = 22
SWATCH_WIDTH = 13
SWATCH_HEIGHT = 9
SWATCH_WEIGHT = 0.6
SWATCH_RING_RADIUS = 5
SWATCH_LINE_LENGTH = 12

# In widths of a space.
ZONE_OVERHANG = 0.05
RING_RADIUS = 0.47
DISTANCE_SIZE = 0.42
NAME_SIZE_OVER_DISTANCE = 0.2

# In type sizes.
SMALLEST_SPACE = 3.3  # room for a name and a number
LEGEND_LEADING = 1.7
NAME_RISE = 0.52
DISTANCE_DROP = 0.56

# In characters.
LONGEST_SENSORS_LIST = 200


class _Area(NamedTuple):
    spaces: list[int]
    colour: str


def distance_key(deal: Deal, stationery: Stationery) -> list[Page]:
    """The map with each space's distance from the objective, tinted by range band."""
    theme = stationery.theme
    briefing = deal.setup.briefing
    return key_pages(
        briefing,
        stationery,
        name=theme.plain("key_map"),
        draw=partial(_draw_distances, deal),
        below=_caption(_distance_legend(briefing, theme), _distance_note(briefing, theme), theme),
        smallest_space=SMALLEST_SPACE * theme.label,
    )


def _bands(briefing: Briefing, theme: Theme) -> list[Reach]:
    """What is tinted: the range bands or, under Decoy, the spaces from which a Search reaches a real marker."""
    return reaches(briefing, theme)[: -1 if briefing.markers else None]


def nearest_real(deal: Deal) -> dict[int, int]:
    return deal.setup.briefing.grid.walk(deal.real)


def _draw_distances(deal: Deal, page: Page, view: GridView) -> None:
    briefing, distances = deal.setup.briefing, nearest_real(deal)
    areas = []
    for reach in reversed(_bands(briefing, page.theme)):
        within = [space for space in view.spaces if distances[space] <= reach.band.farthest]
        areas.append(_Area(within, reach.colour))
    _draw_grid(page, view, briefing, areas)

    letters = {marker.space: marker.label for marker in briefing.markers}
    ringed = set(briefing.marked_spaces)
    size = min(view.scale * DISTANCE_SIZE, LARGEST_DISTANCE)
    name_size = _name_size(page.theme, view.scale * NAME_SIZE_OVER_DISTANCE)
    for space in view.spaces:
        x, y = view.centre(space)
        name_colour = "space_name"
        colour = "ink"
        if space in deal.real:
            corners = [(x + dx * view.scale, y + dy * view.scale) for dx, dy in view.grid.shape]
            page.paint(shapes.polygon(corners), "warning")
            name_colour = colour = "paper"
        elif space in ringed:
            _ring(page, x, y, radius=view.scale * RING_RADIUS)
        figure = letters.get(space) or str(distances[space])
        page.text(x, y - size * NAME_RISE, view.grid.names[space], name_size, "narrow", name_colour, "centre")
        page.text(x, y + name_size * DISTANCE_DROP, figure, size, "display", colour, "centre")


def _distance_legend(briefing: Briefing, theme: Theme) -> list[tuple[Swatch, str]]:
    bands = [(reach.colour, _band_words(reach, briefing, theme)) for reach in _bands(briefing, theme)]
    entries = [(_tint("warning"), theme.plain("legend_real" if briefing.markers else "objective"))]
    if theme.tints("range_near"):
        entries += [(_tint(colour), words) for colour, words in bands]
    else:
        entries.append((_boundary, " | ".join(words for _, words in bands)))
    if briefing.markers:
        entries.append((_ring, theme.plain("legend_decoy")))
    elif briefing.sites:
        entries.append((_ring, theme.plain("site")))
    entries += zone_entries(briefing, theme)
    return entries


def _band_words(reach: Reach, briefing: Briefing, theme: Theme) -> str:
    if briefing.markers:
        return theme.plain("legend_reaches_real", reach=reach.band.farthest)
    return f"{reach.words} {span(reach.band)}"


def _distance_note(briefing: Briefing, theme: Theme) -> str:
    """How to read the key and, where the answer to a Search depends on them, everyone's Sensors."""
    note = theme.rich(f"{briefing.variant}_key_note")
    sensors = "; ".join(f"{', '.join(names)} {value}" for value, names in briefing.by_sensors.items() if names)
    if briefing.variant == "search" and 0 < len(sensors) < LONGEST_SENSORS_LIST:
        note += " " + theme.rich("sensors_are", list=sensors)
    return note


def _name_size(theme: Theme, wanted: float) -> float:
    return max(theme.label, min(wanted, LARGEST_NAME))


def _draw_grid(page: Page, view: GridView, briefing: Briefing, areas: Sequence[_Area]) -> None:
    """The grid and the deployment zones, with areas tinted and heavily outlined. Later areas cover earlier ones."""
    grid = view.grid
    shown = set(view.spaces)
    outlines = [outline(grid, shown.intersection(area.spaces)) for area in areas]
    with view.units(page):
        for area, shape in zip(areas, outlines, strict=True):
            page.paint(shape, area.colour)
        page.paint(grid_lines(grid, view.spaces), stroke="rule", width=GRID_WEIGHT / view.scale)
        with page.clipped(shapes.rect(bounds(grid, view.spaces).inset(-ZONE_OVERHANG))):
            board_for(briefing, page.theme).draw_zones(page, 1 / view.scale)
        for shape in outlines:
            page.paint(shape, stroke="ink", width=AREA_WEIGHT / view.scale)


def _caption(entries: Sequence[tuple[Swatch, str]], note: str, theme: Theme) -> flow.Block:
    return flow.stack(
        legend(entries, line=theme.table * LEGEND_LEADING),
        flow.para(note, theme.table, "narrow", after=0),
    )


def _tint(colour: str) -> Swatch:
    def swatch(page: Page, x: float, y: float) -> None:
        page.box(Rect.around(x, y, SWATCH_WIDTH, SWATCH_HEIGHT), colour, stroke="ink", width=SWATCH_WEIGHT)

    return swatch


def _boundary(page: Page, x: float, y: float) -> None:
    page.rule(x - SWATCH_LINE_LENGTH / 2, y, x + SWATCH_LINE_LENGTH / 2, y, width=AREA_WEIGHT)


def _ring(page: Page, x: float, y: float, radius: float = SWATCH_RING_RADIUS) -> None:
    page.paint(shapes.circle(x, y, radius), "paper", stroke="marker", width=RING_WEIGHT)
