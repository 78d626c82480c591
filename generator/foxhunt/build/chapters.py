"""A pack's scenarios as the chapters of its books."""

from pathlib import PurePosixPath
from typing import NamedTuple

from foxhunt.build.cover import CoverMap
from foxhunt.build.render import FirstDeal
from foxhunt.draw.printed import Printed
from foxhunt.encounters.sections import GM_FILE
from foxhunt.load.sources import Loaded
from foxhunt.typeset.theme import Theme

GM_PDF = f"{GM_FILE}.pdf"
TABLES = "gm/tables.pdf"  # no such file is written: it is the end of the GM's, as a book binds it
Placed = dict[tuple[int, str], range]  # page numbers in a book, by a chapter's index and the name of its file


class Chapter(NamedTuple):
    """One scenario of a pack, and its drawn pages."""

    loaded: Loaded
    rendered: FirstDeal

    @property
    def title(self) -> str:
        return self.loaded.stationery.title

    @property
    def files(self) -> dict[str, list[Printed]]:
        """Its pages by file, with the GM's first, and their tables apart."""
        pages = self.rendered.pages
        split = len(pages[GM_PDF]) - self.rendered.table_pages
        own = {GM_PDF: pages[GM_PDF][:split], TABLES: pages[GM_PDF][split:]}
        others = {name: its_pages for name, its_pages in pages.items() if name != GM_PDF}
        return {name: its_pages for name, its_pages in (own | others).items() if its_pages}

    @property
    def picture(self) -> CoverMap:
        assert self.rendered.picture
        return CoverMap(self.title, self.rendered.picture, self.loaded.encounter.is_painted)


def file_kind(name: str) -> str:
    """What a file is, such as "table-map" for players/table-map.pdf."""
    return PurePosixPath(name).stem


def turn_to(chapter: Chapter, chapters: list[Chapter], in_gm: Placed, theme: Theme) -> str:
    """Words that send the GM on to the scenario which follows a chapter, or nothing if it names none."""
    for number, other in enumerate(chapters):
        if other.loaded.entry.member == chapter.loaded.next:
            return theme.plain("turn_to", page=in_gm[number, GM_PDF].start, title=other.title)
    return ""
