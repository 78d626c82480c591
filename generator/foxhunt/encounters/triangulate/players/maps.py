"""The players' maps: one page for pencil, and the painted map for the table, tiled and whole."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from foxhunt.draw.sizes import MM, Rect
from foxhunt.encounters.triangulate.players.board import Board, board_for
from foxhunt.encounters.triangulate.players.framing import finish, fitted_view, lies_flat
from foxhunt.encounters.triangulate.players.map_legend import map_legend
from foxhunt.encounters.triangulate.players.words import band_name, span
from foxhunt.encounters.triangulate.public.briefing import Briefing, Search
from foxhunt.maps.battle.view import GridView
from foxhunt.rules.triangulate import FARTHEST
from foxhunt.typeset import flow, tiling
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.furniture import size_check
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

TABLE_BLEED = 0.04  # in spaces: room for the frame's line
SCREEN_SPACE = 50  # points: few enough that names are large on a screen
SHOP_MARGIN = 10 * MM
SHOP_HEAD = 34  # points
SHOP_TITLE = 26
SHOP_GAP = 8


class MapSheet(NamedTuple):
    page: Page
    view: GridView
    below: flow.Block


def map_sheet(briefing: Briefing, stationery: Stationery) -> MapSheet:
    """The one-page map's blank sheet, the map's place on it, and what goes under the map."""
    theme = stationery.theme
    below = flow.stack(map_legend(briefing, theme), _searches_note(briefing, theme))
    page = stationery.true_size_page(theme.plain("battle_map"), lies_flat(briefing, stationery, below), cover=True)
    return MapSheet(page, fitted_view(briefing, page, below, briefing.grid.spaces), below)


def one_page_map(briefing: Briefing, stationery: Stationery) -> Page:
    page, view, below = map_sheet(briefing, stationery)
    board_for(briefing, stationery.theme).draw(page, view, pale=True, searches=True)
    return finish(page, view, below)


def screen(briefing: Briefing, theme: Theme) -> tuple[Page, GridView]:
    """A blank page that ends at the outermost spaces."""
    grid = briefing.grid
    width, height = grid.size
    return Page(theme, width * SCREEN_SPACE, height * SCREEN_SPACE), GridView(grid, grid.spaces, 0, 0, SCREEN_SPACE)


def edge_to_edge(briefing: Briefing, theme: Theme, gridless: bool = False) -> Page:
    page, view = screen(briefing, theme)
    Board(briefing, theme, gridless).draw(page, view, pale=False)
    return page


def ground_alone(briefing: Briefing, stationery: Stationery) -> Page:
    page, view = screen(briefing, stationery.theme)
    with view.units(page):
        board_for(briefing, stationery.theme).draw_ground(page)
    return page


def _searches_note(briefing: Briefing, theme: Theme) -> flow.Block:
    def note(number: int, search: Search) -> str:
        phrase = "search_outside" if search.answer.farthest == FARTHEST else "search_inside"
        return theme.rich(
            "search_covered" if briefing.markers else phrase,
            tag=f"S{number}",
            space=briefing.grid.names[search.space],
            band=band_name(search.answer, theme),
            range=span(search.answer),
        )

    notes = [note(number, search) for number, search in enumerate(briefing.searches, 1)]
    return flow.para("  ".join(notes), theme.table, "narrow", after=0) if notes else flow.stack()


@dataclass
class TableMap:
    """The map at true size, which is lettered once for both of its files."""

    briefing: Briefing
    stationery: Stationery

    @cached_property
    def _board(self) -> Board:
        return board_for(self.briefing, self.stationery.theme)

    @cached_property
    def _view(self) -> GridView:
        grid, scale = self.briefing.grid, self.briefing.space_mm * MM
        return GridView(grid, grid.spaces, scale * TABLE_BLEED, scale * TABLE_BLEED, scale)

    def _blank(self) -> Page:
        view = self._view
        return Page(self.stationery.theme, view.frame.right + view.left, view.frame.bottom + view.top)

    @cached_property
    def _lettered(self) -> Page:
        drawing = self._blank()
        self._board.draw(drawing, self._view, pale=False)
        return drawing

    def tiled(self) -> list[Page]:
        unlettered = self._blank()
        self._board.draw_art(unlettered, self._view)
        name = self.stationery.theme.plain("file_table_map")
        return tiling.tiled(self._lettered, self.stationery, name, preview=unlettered.as_stamp(unlettered.body))

    def on_one_sheet(self) -> Page:
        theme, table = self.stationery.theme, self._lettered
        legend = map_legend(self.briefing, theme)
        top = SHOP_MARGIN + SHOP_HEAD
        legend_top = top + table.height + SHOP_GAP
        height = legend_top + flow.height_in(theme, legend, table.body) + SHOP_MARGIN
        page = Page(theme, table.width + 2 * SHOP_MARGIN, height)
        right = page.width - SHOP_MARGIN
        ruler = size_check(page, right, SHOP_MARGIN + SHOP_HEAD / 2 - 3)
        title_box = Rect(SHOP_MARGIN, SHOP_MARGIN, right - ruler - SHOP_GAP, top - SHOP_GAP + 2)
        fitted(page, self.stationery.title, title_box, SHOP_TITLE, "display")
        with page.moved(SHOP_MARGIN, top):
            page.add(table.art)
        page.texts += [text.shifted(SHOP_MARGIN, top) for text in table.texts]
        flow.put(page, legend, Rect(SHOP_MARGIN, legend_top, right, page.height))
        page.bookmark = theme.plain("file_print_shop")
        return page
