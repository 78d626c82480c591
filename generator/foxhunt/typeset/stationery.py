"""What every page shares: paper, margins, the head and the foot, and on GM pages the warning and the deal code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from foxhunt.draw.printed import Printed
from foxhunt.draw.sizes import MM, PAPERS, Rect, paper_size
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.theme import Theme

MAP_MARGIN = 7.5 * MM
DENSE_MARGIN = MAP_MARGIN + 4
TEXT_MARGIN = 12 * MM
TOP_MARGIN_SHARE = 0.8  # of the side margins

# The head is a small line over a large one. Its parts are placed in points below the top margin.
SMALL_LINE_BOTTOM = 10
LARGE_LINE_TOP = 11
LARGE_LINE_BOTTOM = 30
HEAD_RULE = 31
BODY_TOP = 35
SMALL_LINE_EXTRA = 2  # over the theme's label size
HEAD_SIZE = 18.0
HEAD_RULE_WEIGHT = 1.2

TAG_SIZE = 9
TAG_HEIGHT = 12
TAG_PADDING = 6
TAG_GAP = 8

FOOT_HEIGHT = 11
CREDIT_HEIGHT = 7
CREDIT_SIZE = 6
PAGE_NUMBER_WIDTH = 30
PAGE_NUMBER_RISE = 3
PAGE_NUMBER_SIZE = 8


class _Resizing(NamedTuple):
    """Points to add to a theme's type sizes."""

    body: float
    table: float


# A sheet that should be one page tries these in turn. If none fits, it runs over in the theme's own sizes.
ONE_PAGE_RESIZINGS = (
    _Resizing(body=0.25, table=1.5),
    _Resizing(body=-0.5, table=0.5),
    _Resizing(body=-1.5, table=0),
)
NO_RESIZING = _Resizing(body=0, table=0)
SNUG_RESIZINGS = (NO_RESIZING, _Resizing(body=-0.5, table=0), _Resizing(body=-1, table=0))
FORM_ROW_HEIGHT = 2.2  # at the least, in table type sizes
FORM_ROW_SHARE = 0.25  # of the page's spare height, which each row gains
FORM_ROW_GROWTH = 12  # points, at the most


@dataclass(frozen=True)
class Stationery:
    """Makes pages of one paper, theme and title."""

    theme: Theme
    paper: str
    title: str
    code: str = ""  # set on pages that depend on the deal
    for_gm: bool = True  # whether a page with a code is closed to players
    follow_on: str = ""  # the title of the scenario that comes next

    def for_deal(self, code: str, follow_on: str = "") -> "Stationery":
        """The same paper, tagged with a deal's code."""
        return replace(self, code=code, follow_on=follow_on)

    @property
    def public(self) -> "Stationery":
        """The same paper with nothing of the deal on it."""
        return Stationery(self.theme, self.paper, self.title)

    @property
    def for_solo(self) -> "Stationery":
        """The same paper, with the deal's code but no warning to players."""
        return replace(self, for_gm=False)

    def one_page(
        self, name: str, blocks: flow.Block, form: Callable[[float], flow.Block], notes: flow.Block, foot: flow.Block
    ) -> list[Page]:
        """A sheet in the largest type that fits it on a page.

        `form` makes a block from the height of its rows, which grow into spare room. Ruled lines take up the rest.
        """
        least = self.theme.table * FORM_ROW_HEIGHT
        content = flow.stack(blocks, form(least), notes, foot)
        sheet = self.fitting_flow(name, content)
        spare = max(0, sheet.left_over - sheet.measure(content))
        row_height = least + min(spare * FORM_ROW_SHARE, FORM_ROW_GROWTH)
        sheet.add(blocks, form(row_height), notes)
        sheet.rule_off(foot)
        return sheet.pages

    def snug_flow(self, name: str, content: flow.Block, or_else: flow.Block) -> Flow:
        """Empty cover pages, with slightly smaller type if that fits the content on one, or else this part of it."""
        return (
            self._first_that_fits(name, content, SNUG_RESIZINGS, cover=True)
            or self._first_that_fits(name, or_else, SNUG_RESIZINGS, cover=True)
            or self.flow(name, cover=True)
        )

    def fitting_flow(self, name: str, content: flow.Block) -> Flow:
        """An empty sheet in the largest type that fits the content on one page."""
        return self._first_that_fits(name, content, ONE_PAGE_RESIZINGS, cover=False) or self.flow(name)

    def _first_that_fits(
        self, name: str, content: flow.Block, resizings: Sequence[_Resizing], cover: bool
    ) -> Flow | None:
        for resizing in resizings:
            sheet = self._resized(resizing).flow(name, cover)
            if sheet.measure(content) <= sheet.left_over:
                return sheet
        return None

    def _resized(self, resizing: _Resizing) -> "Stationery":
        body = max(self.theme.body + resizing.body, self.theme.table)
        table = self.theme.table + resizing.table
        return replace(self, theme=replace(self.theme, body=body, table=table))

    def what_next(self) -> flow.Block:
        """A line that names the scenario which follows, if there is one."""
        if not self.follow_on:
            return flow.stack()
        return flow.para(self.theme.rich("what_next", title=self.follow_on))

    @property
    def zoom(self) -> float:
        """How much text pages are enlarged: they grow with paper larger than Letter, rather than leave it empty."""
        width, height = PAPERS[self.paper]
        letter_width, letter_height = PAPERS["letter"]
        return max(1.0, min(width / letter_width, height / letter_height))

    def blank(self, landscape: bool = False, zoom: float = 1.0) -> Page:
        """A page with no head, foot or margins."""
        width, height = paper_size(self.paper, landscape)
        return Page(self.theme, width / zoom, height / zoom, zoom)

    def true_size_page(self, name: str, landscape: bool = False, credit: str = "", cover: bool = False) -> Page:
        """A page at true size with narrow margins, for anything that is measured."""
        return self.headed(self.blank(landscape), name, MAP_MARGIN, credit, cover)

    def reading_page(
        self, name: str, landscape: bool = False, cover: bool = False, dense: bool = False, credit: str = ""
    ) -> Page:
        """A page to read. A `cover` leads with the title, and any other page with its own name."""
        margin = DENSE_MARGIN if dense or self.paper == "a5" else TEXT_MARGIN
        return self.headed(self.blank(landscape, self.zoom), name, margin, credit, cover)

    def flow(self, name: str, cover: bool = False) -> Flow:
        """Reading pages, as many as the text that is added needs."""
        return Flow(lambda: self.reading_page(name, cover=cover))

    def headed(self, page: Page, name: str, margin: float, credit: str, cover: bool) -> Page:
        """Give a blank page its head, foot and bookmark, and leave the room between them as its body."""
        top = max(MAP_MARGIN, margin * TOP_MARGIN_SHARE)
        frame = page.body.inset(margin)._replace(top=top, bottom=page.height - MAP_MARGIN)
        if cover:
            self._head(page, frame, small=name, large=self.title)
        else:
            self._head(page, frame, small=self.title, large=name)
        foot = frame._replace(top=frame.bottom - CREDIT_HEIGHT, right=frame.right - PAGE_NUMBER_WIDTH)
        fitted(page, credit or self.theme.plain("made_with"), foot, CREDIT_SIZE, colour="muted")
        page.body = frame._replace(top=top + BODY_TOP, bottom=frame.bottom - FOOT_HEIGHT)
        page.bookmark = name
        return page

    def _head(self, page: Page, frame: Rect, small: str, large: str) -> None:
        left, top, right, _ = frame
        tag_room = 0.0
        if self.code:
            tag_room = self.tag(page, right, y=top + SMALL_LINE_BOTTOM / 2) + TAG_GAP
        small_line = Rect(left, top, right - tag_room, top + SMALL_LINE_BOTTOM)
        large_line = Rect(left, top + LARGE_LINE_TOP, right, top + LARGE_LINE_BOTTOM)
        fitted(page, small, small_line, self.theme.label + SMALL_LINE_EXTRA, "bold", "accent")
        fitted(page, large, large_line, HEAD_SIZE, "display")
        page.rule(left, top + HEAD_RULE, right, top + HEAD_RULE, width=HEAD_RULE_WEIGHT)

    def tag(self, page: Page, right: float, y: float) -> float:
        """Draw the deal's code, after any warning to players, on a strip that ends at `right`. Returns its width."""
        words = self.theme.plain("deal", code=self.code)
        if self.for_gm:
            words = f"{self.theme.plain('gm_only')}  ·  {words}"
        width = self.theme.width(words, "display", TAG_SIZE) + 2 * TAG_PADDING
        page.box((right - width, y - TAG_HEIGHT / 2, right, y + TAG_HEIGHT / 2), "warning")
        page.text(right - TAG_PADDING, y, words, TAG_SIZE, "display", "paper", "right")
        return width


def noted(page: Page, *blocks: flow.Block) -> Page:
    """Set a few lines at the top of a page's body, and leave the rest as its body."""
    end = flow.put(page, flow.stack(*blocks), page.body)
    page.body = page.body._replace(top=end)
    return page


def numbered(pages: Sequence[Printed], theme: Theme) -> list[Printed]:
    """Copies of the pages with their numbers at the foot. A single page needs none."""
    if len(pages) == 1:
        return list(pages)
    copies = []
    for number, printed in enumerate(pages, 1):
        page = Page.over(printed, theme)
        x = page.width - MAP_MARGIN
        y = page.height - MAP_MARGIN - PAGE_NUMBER_RISE
        page.text(x, y, str(number), PAGE_NUMBER_SIZE, "display", align="right")
        copies.append(page.printed())
    return copies
