"""Pouring blocks of running text over as many pages as they need."""

from collections.abc import Callable

from foxhunt.typeset.flow import Block, Room, Slice, draw_all, height_of, ruled, stack, trimmed
from foxhunt.typeset.page import Page

# Allowances, in points, so that rounding never turns a page.
FIT_TOLERANCE = 0.01
SPARE_BELOW_STRETCHED = 0.1
SPARE_BELOW_RULED = 1


class Flow:
    """Pages that fill from the top. Whenever one is full, `new_page` makes the next."""

    def __init__(self, new_page: Callable[[], Page]) -> None:
        self._new_page = new_page
        self.pages = [new_page()]
        self.y = self.page.body.top

    @property
    def page(self) -> Page:
        """The page that is being filled."""
        return self.pages[-1]

    @property
    def room(self) -> Room:
        return Room(self.page.theme, self.page.body.width, self.page.body.height)

    @property
    def left_over(self) -> float:
        """The height still free on this page."""
        return self.page.body.bottom - self.y

    def measure(self, *blocks: Block) -> float:
        """The height that these blocks would take."""
        return height_of(stack(*blocks)(self.room))

    def add(self, *blocks: Block) -> "Flow":
        """Draw blocks below what is here, turning the page as often as they need."""
        longest_group = self.page.body.height / 2
        group: list[Slice] = []
        for piece in stack(*blocks)(self.room):
            group.append(piece)
            if not piece.keep_with_next or height_of(group) >= longest_group:
                self._place(group)
                group = []
        self._place(group)
        return self

    def _place(self, group: list[Slice]) -> None:
        """Draw slices that belong together: here if they fit, or else on a new page."""
        fits = height_of(group) <= self.left_over + FIT_TOLERANCE
        if not fits and trimmed(group) and self.y > self.page.body.top:
            self.turn()
            header = group[0].header
            if header:
                group = [header, *group]
        if self.y == self.page.body.top:
            group = trimmed(group)
        draw_all(group, self.page, self.page.body.left, self.y)
        self.y += height_of(group)

    def turn(self) -> None:
        """Start a new page. Only the first page has a bookmark."""
        self.pages.append(self._new_page())
        self.page.bookmark = ""
        self.y = self.page.body.top

    def fill(self, stretching: Callable[[float], Block], least: float) -> None:
        """Add a block that is made from one length, such as a row's height, grown from `least` to fill the page."""
        smallest = self.measure(stretching(least))
        growth_per_point = max(1.0, self.measure(stretching(least + 1)) - smallest)
        spare = max(0, self.left_over - smallest - SPARE_BELOW_STRETCHED)
        self.add(stretching(least + spare / growth_per_point))

    def rule_off(self, *foot: Block) -> "Flow":
        """Fill the rest of the page with lines for notes, above any foot."""
        height = self.left_over - self.measure(*foot) - SPARE_BELOW_RULED
        return self.add(ruled(self.page.theme.plain("log_notes"), height), *foot)
