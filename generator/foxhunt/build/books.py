"""A pack's two books: the GM's, with a cover and contents, and the players', which is all handouts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from foxhunt import cores
from foxhunt.build import front_matter
from foxhunt.build.chapters import GM_PDF, TABLES, Chapter, Placed, file_kind, turn_to
from foxhunt.build.render import FirstDeal
from foxhunt.draw import pdf
from foxhunt.draw.fonts import Fonts
from foxhunt.draw.printed import Printed
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.codes import deal_code
from foxhunt.load import sources
from foxhunt.load.packs import Pack
from foxhunt.load.sources import Loaded, Overrides
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import MAP_MARGIN, PAGE_NUMBER_WIDTH, Stationery, numbered
from foxhunt.typeset.theme import Theme

Order = list[tuple[int, str]]  # of files, each by its chapter's index and its name

# Clues depend on the secret, and the print shop's sheet is not on the book's paper.
LOOSE = ("clues", "print-shop")

# The note at the foot of a chapter's first page that says where to turn next.
TURN_TO_LEFT = 0.3  # of the page's width, which clears the credit
TURN_TO_RISE = 9
TURN_TO_DROP = 1
TURN_TO_SIZE = 8


def books(pack: Pack, chapters: list[tuple[Loaded, FirstDeal]], overrides: Overrides) -> dict[str, bytes]:
    """Both books as PDFs, by file name. Each scenario and its drawn pages make a chapter."""
    parts = [Chapter(loaded, rendered) for loaded, rendered in chapters]
    with pack.document.blamed():
        untitled = sources.stationery(pack.settings.defaults, overrides, pack.files, pack.files)
        public = replace(untitled, title=pack.settings.title, theme=_with_fonts_of(parts, untitled.theme))
        secret = replace(public, code=deal_code([chapter.rendered.code for chapter in parts]))

        in_players = _placed(parts, _handouts(parts), first_page=1)
        front, in_gm = _settled(parts, partial(front_matter.for_gm, pack, parts, secret, in_players))
        player_book, gm_book = cores.both(
            lambda: _bound([], parts, in_players, public, "player_book"),
            lambda: _bound(front, parts, in_gm, secret, "gm_book"),
        )
    return {"players/player-book.pdf": player_book, "gm/gm-book.pdf": gm_book}


def _with_fonts_of(chapters: list[Chapter], theme: Theme) -> Theme:
    """A chapter's title may need a font that only its own scenario names."""
    extras = list(theme.fonts.extras)
    for chapter in chapters:
        extras += chapter.loaded.stationery.theme.fonts.as_extras
    return replace(theme, fonts=Fonts(theme.fonts.roles, extras))


def _handouts(chapters: list[Chapter]) -> Order:
    files = [(number, name) for number, chapter in enumerate(chapters) for name in chapter.files]
    return [(number, name) for number, name in files if name.startswith("players/") and file_kind(name) not in LOOSE]


def _settled(chapters: list[Chapter], make_front: Callable[[Placed], list[Page]]) -> tuple[list[Page], Placed]:
    """The GM's front matter, and the page numbers of what follows it.

    The numbers depend on the length of the front matter that lists them, so it is set until that holds still.
    """
    numbers = range(len(chapters))
    order = [(number, name) for name in (GM_PDF, TABLES) for number in numbers if name in chapters[number].files]
    length = 0
    while True:
        placed = _placed(chapters, order, first_page=length + 1)
        front = make_front(placed)
        if len(front) <= length:
            return front, placed
        length = len(front)


def _placed(chapters: list[Chapter], order: Order, first_page: int) -> Placed:
    placed = {}
    next_page = first_page
    for number, name in order:
        placed[number, name] = range(next_page, next_page + len(chapters[number].files[name]))
        next_page = placed[number, name].stop
    return placed


def _bound(front: list[Page], chapters: list[Chapter], placed: Placed, stationery: Stationery, kind: str) -> bytes:
    """The front matter and the placed files as one PDF, numbered throughout and bookmarked by chapter."""
    theme = stationery.theme
    pages = [page.printed() for page in front]
    starts: dict[tuple[int, str], int] = {}  # by a chapter's index, and its bookmark
    for number, name in placed:
        chapter = chapters[number]
        bookmark = f"{chapter.title}: {theme.plain('file_tables')}" if name == TABLES else chapter.title
        starts.setdefault((number, bookmark), len(pages))
        first, *rest = chapter.files[name]
        if name == GM_PDF:
            notes = [turn_to(chapter, chapters, placed, theme)]
            if (number, TABLES) in placed:
                notes.insert(0, theme.plain("tables_from", page=placed[number, TABLES].start))
            first = _with_footnote(first, " ".join(notes).strip(), theme)
        pages += [first, *rest]

    book = numbered(pages, theme)
    if front:
        book[0] = pages[0]  # the cover counts as a page, but shows no number
    bookmarks = {start: bookmark for (_, bookmark), start in starts.items()}
    return pdf.write(book, f"{stationery.title}: {theme.plain(kind)}", bookmarks)


def _with_footnote(printed: Printed, words: str, theme: Theme) -> Printed:
    """A page with any words added at its foot, beside the page number."""
    if not words:
        return printed
    page = Page.over(printed, theme)
    foot = page.height - MAP_MARGIN
    box = Rect(
        left=page.width * TURN_TO_LEFT,
        top=foot - TURN_TO_RISE,
        right=page.width - MAP_MARGIN - PAGE_NUMBER_WIDTH,
        bottom=foot + TURN_TO_DROP,
    )
    fitted(page, words, box, TURN_TO_SIZE, "bold", "accent", "right")
    return page.printed()
