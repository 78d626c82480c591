"""The parts that a PDF is made of. Each is drawn only when it is asked for, so one can be drawn without the rest."""

from collections.abc import Callable
from typing import NamedTuple

from foxhunt.typeset.page import Page

GM_FILE = "gm/gm"
SOLO_FILE = "solo/booklet"


class Section(NamedTuple):
    file: str  # without ".pdf"; its last part is the key to its name and its printing advice in the wording
    name: str  # unique in a scenario
    draw: Callable[[], list[Page]]
    is_tables: bool = False  # a book binds these at the back


def handout(name: str, draw: Callable[[], list[Page]]) -> Section:
    """A players' file that has just one section."""
    return Section(f"players/{name}", name, draw)
