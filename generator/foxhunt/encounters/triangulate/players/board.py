"""The battle map on a page, at any scale: the painted ground, the grid, the zones, and the lettering over them."""

from functools import cache, lru_cache
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.drawing import Drawing, Stamp
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.triangulate.players import lettering
from foxhunt.encounters.triangulate.players.symbols import marks_of
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.geometry.grids import Grid
from foxhunt.maps.bands import band_colour, shade_band
from foxhunt.maps.battle import painter
from foxhunt.maps.battle.scene import Cell, Scene
from foxhunt.maps.battle.view import GridView, grid_lines, outline
from foxhunt.maps.labels import Labels
from foxhunt.rules.terrain import UNPAINTED, Ground
from foxhunt.rules.triangulate import FARTHEST
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme

# Widths and dashes are in spaces.
ZONE_DASHES = {"allied": (), "enemy": (0.3, 0.14), "ingress": (0.001, 0.145)}
ZONE_LINE = 0.06
DOT_WEIGHT = 1.35  # dots look lighter than a line of their width
ZONE_KEYLINE = 0.045
ZONE_GLOW = 0.5
GRID_LINE = 0.012
GRID_KEYLINE = 0.034  # pale, so that the grid shows on dark ground too
INKED_GRID_LINE = 0.008
INKED_GRID_DASH = (0.02, 0.025)
RULES_ONLY_LINE = 0.035
FRAME_LINE = 0.04
# How much paler the map for pencil is: all of it, and before that its floor.
VEIL = 0.42
FLOOR_VEIL = 0.5
PICTURE_VEIL = 0.35  # less, since what stands is part of it
SEARCH_LINE = 2.2  # points


class GridOpacity(NamedTuple):
    keyline: float
    line: float


USUAL_GRID = GridOpacity(0.22, 0.45)
GRID_ON_A_PICTURE = GridOpacity(0.4, 0.7)
GRID_ON_A_DARK_DECK = GridOpacity(0.26, 0)


@lru_cache(2)
def board_for(briefing: Briefing, theme: Theme) -> "Board":
    return Board(briefing, theme)


def _painting(briefing: Briefing, theme: Theme) -> painter.Painting:
    """The ground alone."""
    palette = theme.colours
    if theme.tints("ground"):
        palette = palette | theme.settings.get(briefing.setting, {})
    with_ground = not briefing.picture
    return _painted(briefing.grid, briefing.terrain, briefing.setting, tuple(palette.items()), with_ground)


@lru_cache(2)  # by value, so that the editor paints again only when the ground or its look changes
def _painted(
    grid: Grid, terrain: tuple[Ground, ...], setting: str, palette: tuple[tuple[str, Colour], ...], with_ground: bool
) -> painter.Painting:
    return painter.Painting(Scene(grid, [_cell(ground) for ground in terrain], setting), dict(palette), with_ground)


class Board:
    def __init__(self, briefing: Briefing, theme: Theme, gridless: bool = False) -> None:
        self.briefing = briefing
        self.theme = theme
        self.painting = _painting(briefing, theme)
        self.has_grid = briefing.grid_lines and not gridless
        self.lines = cache(self._lines)

    @property
    def box(self) -> Rect:
        return Rect(0, 0, *self.briefing.grid.size)

    @property
    def inked(self) -> bool:
        return not self.theme.tints("ground")

    def _draw_grid(self, drawing: Drawing, on_dark: bool) -> None:
        briefing = self.briefing
        lines = grid_lines(briefing.grid, briefing.grid.spaces)
        if self.inked and not briefing.picture:
            drawing.paint(lines, stroke="grid", width=INKED_GRID_LINE, dash=INKED_GRID_DASH)
            return
        opacity = USUAL_GRID
        if briefing.picture:
            opacity = GRID_ON_A_PICTURE
        elif on_dark:
            opacity = GRID_ON_A_DARK_DECK
        drawing.paint(lines, stroke="paper", width=GRID_KEYLINE, opacity=opacity.keyline)
        drawing.paint(lines, stroke="grid", width=GRID_LINE, opacity=opacity.line)

    def _lines(self, on_dark: bool) -> Stamp:
        """The grid, the zones and the frame."""
        drawing, grid = Drawing(self.theme.colours), self.briefing.grid
        if self.has_grid:
            self._draw_grid(drawing, on_dark)
        self._outline_the_unpainted(drawing)
        for role, spaces in self.briefing.zones.by_role().items():
            zone = outline(grid, spaces)
            if not self.inked:
                with drawing.clipped(zone):
                    drawing.paint(zone, f"{role}_fill", opacity=0.08)
                    for width in (ZONE_GLOW, ZONE_GLOW / 2):
                        drawing.paint(zone, stroke=role, width=width, opacity=0.13)
            drawing.paint(zone, stroke="paper", width=ZONE_LINE + ZONE_KEYLINE, opacity=1 if self.inked else 0.8)
        drawing.box(self.box, stroke="ink", width=FRAME_LINE)
        self.draw_zones(drawing, ZONE_LINE * (0.7 if self.inked else 1))
        return drawing.as_stamp(self.box.inset(-1))

    def _outline_the_unpainted(self, drawing: Drawing) -> None:
        """Ground that has rules and no art gets a line round it."""
        alike: dict[Ground, list[int]] = {}
        for space, ground in enumerate(self.briefing.terrain):
            if ground.look == UNPAINTED and marks_of(ground):
                alike.setdefault(ground._replace(label=""), []).append(space)
        edges = shapes.joined(outline(self.briefing.grid, spaces) for spaces in alike.values())
        drawing.paint(edges, stroke="ink", width=RULES_ONLY_LINE * 1.8, opacity=0.55)
        drawing.paint(edges, stroke="paper", width=RULES_ONLY_LINE, dash=(0.12, 0.08))

    def draw_zones(self, drawing: Drawing, width: float) -> None:
        for role, spaces in self.briefing.zones.by_role().items():
            zone = outline(self.briefing.grid, spaces)
            dotted = role == "ingress"
            weight = width * DOT_WEIGHT if dotted else width
            drawing.paint(zone, stroke=role, width=weight, dash=ZONE_DASHES[role], round_ends=dotted)

    def draw_ground(self, page: Drawing, pale: bool = False) -> None:
        """One unit to the space. For pencil, the floor fades most and has no shading, so that what stands is clear."""
        picture = self.briefing.picture
        if picture:
            with page.clipped(shapes.rect(self.box)):
                page.picture(picture.backdrop.full, picture.box)
        page.stamp(self.painting.floor)
        if pale and (picture or not self.inked):
            page.paint(shapes.rect(self.box), "paper", opacity=PICTURE_VEIL if picture else FLOOR_VEIL)
            page.stamp(self.painting.things)
            page.paint(shapes.rect(self.box), "paper", opacity=VEIL)
        else:
            page.stamp(self.painting.shading)
            page.stamp(self.painting.things)

    def draw_art(self, page: Drawing, view: GridView, pale: bool = False) -> None:
        with view.units(page):
            self.draw_ground(page, pale)
            page.stamp(self.lines(self.briefing.setting == "indoor" and not pale))

    def draw(self, page: Page, view: GridView, pale: bool, searches: bool = False, named: bool = True) -> Labels:
        """Returns the room that the lettering has taken."""
        self.draw_art(page, view, pale)
        if searches:
            self._shade_searches(page, view)
        letterer = lettering.Letterer(self.briefing, page, view, pale, Labels(view.frame.inset(-1)))
        letterer.letter(searches, named)
        return letterer.labels

    def _shade_searches(self, page: Page, view: GridView) -> None:
        grid = self.briefing.grid
        for number, search in enumerate(self.briefing.searches):
            # "No signal" rules out an area, and shading all the rest would hide the map.
            beyond = search.answer.farthest == FARTHEST
            nearest = 0 if beyond else search.answer.nearest
            farthest = search.answer.nearest - 1 if beyond else search.answer.farthest
            spaces = [space for space, gap in grid.walk(search.spaces).items() if nearest <= gap <= farthest]
            edge = shapes.joined(shapes.polygon(map(view.point, loop)) for loop in grid.outlines(spaces))
            if not beyond and not self.briefing.markers:
                shade_band(page, edge, view.frame, number, spread=2)
            page.paint(edge, stroke="paper", width=2 * SEARCH_LINE)
            beads = (0.1, 4) if beyond else ()
            page.paint(edge, stroke=band_colour(number), width=SEARCH_LINE, dash=beads, round_ends=True)


def _cell(ground: Ground) -> Cell:
    if ground.look == UNPAINTED:
        return Cell("")
    return Cell(ground.look or ground.kind, ground.height, ground.level)
