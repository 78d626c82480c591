"""The parts of a booklet for play with no GM: shuffled entries, their index, and the folded solution."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from foxhunt.chance import Stream
from foxhunt.draw.sizes import Rect
from foxhunt.geometry.grids import Grid, column_name
from foxhunt.typeset import flow, logs, markup, tables
from foxhunt.typeset.cards import fold_over
from foxhunt.typeset.figures import Figures, figure_pages
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery, noted
from foxhunt.typeset.theme import Theme

LOWEST_ENTRY = 100
LOG_COLUMNS = (("solo_from", 1), ("entry", 1), ("log_notes", 5))
FEWEST_LOG_ROWS = 3

# In points.
HELP_EXTRA = 0.5  # over the theme's table size
SIZE_STEP = 0.5
RULE_WEIGHT = 0.4
CARD_MARGIN = 4
MOST_SIZE_STEPS = 12  # by which entries grow to fill their pages

# In type sizes.
NUMBER_GAP = 0.5
COLUMN_GAP = 0.75
DENSE_LEADING = 1.15
ROOMY_LEADING = 3.5

FILLER_LINES = 3  # above the solution, and again below it
FILLER_LENGTH = 52
FILLER_EXTRAS = "0123456789ABCDEFGH"  # so that coordinates do not stand out


class _EntryWidths(NamedTuple):
    """The room that an entry takes, in type sizes."""

    number: float  # with the gap after it
    column: float  # with the gap between columns

    def columns(self, body: Rect, size: float) -> int:
        return max(1, int(body.width / (self.column * size)))

    def per_page(self, body: Rect, size: float) -> int:
        rows = int(body.height / (size * DENSE_LEADING))
        return self.columns(body, size) * rows


def entry_numbers(count: int, stream: Stream) -> list[str]:
    """Numbers for entries, all of one length, and shuffled without a look at what the entries say."""
    first = LOWEST_ENTRY
    while first + count > first * 10:
        first *= 10
    return [str(number) for number in stream.shuffled(range(first, first + count))]


def opening_pages(
    intro: str, title: str, steps: Sequence[str], stationery: Stationery, *blocks: flow.Block
) -> list[Page]:
    """The start of a booklet: the `intro` phrase, the steps of play under a title, more blocks, and a log."""
    theme = stationery.theme
    sheet = stationery.flow(theme.plain("file_booklet"), cover=True)
    sheet.add(flow.panel(flow.para(theme.rich(intro))), flow.heading(title), flow.steps(steps), *blocks)
    blank_rows = [[""] for _ in range(FEWEST_LOG_ROWS)]
    logs.log(sheet, theme.plain("solo_log"), tables.columns(theme, LOG_COLUMNS), blank_rows, open_ended=True)
    return sheet.pages


def index_pages(grid: Grid, numbers: Sequence[str], name: str, help_text: str, stationery: Stationery) -> list[Page]:
    """A table in the shape of the grid, which gives the entry number of each of its spaces."""
    heads = [column_name(column) for column in range(grid.columns)]
    rows = []
    for row in range(grid.rows):
        first = row * grid.columns
        rows.append([str(row + 1), *numbers[first : first + grid.columns]])
    figures = Figures(corner="", heads=heads, rows=rows)
    return figure_pages(figures, name, _help(help_text, stationery.theme), stationery)


def _help(text: str, theme: Theme) -> flow.Block:
    return flow.para(text, theme.table + HELP_EXTRA)


def entry_pages(entries: dict[str, str], help_text: str, stationery: Stationery) -> list[Page]:
    """Entries in order of number, in columns. Every one is set in the same type and takes the same room."""
    theme = stationery.theme

    def new_page(first: str, last: str) -> Page:
        page = stationery.reading_page(theme.plain("solo_entries", first=first, last=last), dense=True)
        return noted(page, _help(help_text, theme))

    body = new_page("", "").body
    widths = _entry_widths(entries, theme)
    size = _largest_size(len(entries), widths, body, least=theme.table)
    pages = []
    for numbers in shared_out(sorted(entries), widths.per_page(body, size)):
        page = new_page(first=numbers[0], last=numbers[-1])
        _draw_entries(page, {number: entries[number] for number in numbers}, widths, size)
        pages.append(page)
    return pages


def _entry_widths(entries: dict[str, str], theme: Theme) -> _EntryWidths:
    number = theme.width(min(entries), "display", 1) + NUMBER_GAP
    widest_text = max(theme.width(text, "narrow", 1) for text in entries.values())
    return _EntryWidths(number, column=number + widest_text + COLUMN_GAP)


def _largest_size(count: int, widths: _EntryWidths, body: Rect, least: float) -> float:
    """The largest type size that takes no more pages than the least does."""
    pages = math.ceil(count / widths.per_page(body, least))
    sizes = [least + steps * SIZE_STEP for steps in range(MOST_SIZE_STEPS + 1)]
    return max(size for size in sizes if widths.per_page(body, size) * pages >= count)


def _draw_entries(page: Page, entries: dict[str, str], widths: _EntryWidths, size: float) -> None:
    """Fill a page's columns, each from the top down, over striped rows."""
    body = page.body
    columns = widths.columns(body, size)
    rows = math.ceil(len(entries) / columns)
    pitch = min(body.height / rows, size * ROOMY_LEADING)
    column_width = body.width / columns
    for row in range(1, rows, 2):
        page.box((body.left, body.top + row * pitch, body.right, body.top + (row + 1) * pitch), "stripe")
    for column in range(1, columns):
        x = body.left + column * column_width
        page.rule(x, body.top, x, body.top + rows * pitch, "rule", width=RULE_WEIGHT)

    entry_width = (widths.column - COLUMN_GAP) * size
    for place, (number, text) in enumerate(entries.items()):
        column, row = divmod(place, rows)
        x = body.left + (column + 0.5) * column_width - entry_width / 2
        y = body.top + (row + 0.5) * pitch
        page.text(x, y, number, size, "display", "accent")
        page.text(x + widths.number * size, y, text, size, "narrow")


def solution_page(inside: Sequence[str], stationery: Stationery, notice: str = "") -> Page:
    """A page that folds over to hide the lines of the solution. Any `notice` goes above it, in small print."""
    theme = stationery.theme
    page = stationery.reading_page(theme.plain("solution"))
    if notice:
        noted(page, flow.small_print(notice, after=flow.AFTER_PARAGRAPH))
    help_text = theme.plain("solution_help")
    outside = (theme.plain("solution_outside"), help_text)
    fold_over(page, page.body.inset(CARD_MARGIN), outside, inside=[], small=_buried(inside, help_text))
    return page


def ending_page(key: str, story: str, secrets: Sequence[str], stationery: Stationery) -> Page:
    """A page that folds over to hide a story, with any secrets buried under it. `key` names it in the wording."""
    theme = stationery.theme
    page = stationery.reading_page(theme.plain(key))
    paragraphs = [markup.unmarked(words) for _, words in markup.paragraphs(story)]
    title, help_text = theme.plain(key), theme.plain(f"{key}_help")
    small = _buried(secrets, help_text) if secrets else []
    fold_over(page, page.body.inset(CARD_MARGIN), (title, help_text), [title, *paragraphs], small)
    return page


def _buried(lines: Sequence[str], words: str) -> list[str]:
    """The lines among others jumbled from the letters of `words`, so that a glance while folding reads nothing."""
    stream = Stream("filler")
    letters = [letter for letter in words if letter.isalpha() or letter == " "]
    letters += FILLER_EXTRAS

    def filler() -> str:
        jumble = "".join(stream.pick(letters) for _ in range(FILLER_LENGTH))
        return " ".join(jumble.split())

    above = [filler() for _ in range(FILLER_LINES)]
    below = [filler() for _ in range(FILLER_LINES)]
    return [*above, *(f"→ {line}" for line in lines), *below]
