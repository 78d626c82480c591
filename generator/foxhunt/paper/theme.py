"""A theme: the colours, fonts, type sizes and wording that every page draws with."""

import re
from dataclasses import dataclass

from foxhunt.paper.fonts import Fonts
from foxhunt.paper.markup import emphasised, unmarked

PLACEHOLDER = re.compile(r"\{(\w+)\}")
WHITE = "1 1 1"


@dataclass(frozen=True, eq=False)
class Theme:
    colours: dict[str, str]  # PDF colour operands, such as "1 0.5 0"
    fonts: Fonts
    body: float
    table: float
    label: float
    wording: dict[str, str]

    def say(self, key: str, /, **values: object) -> str:
        """A phrase with its emphasis, for running text."""
        return PLACEHOLDER.sub(lambda match: str(values[match[1]]), emphasised(self.wording[key]))

    def words(self, key: str, /, **values: object) -> str:
        """A phrase with no emphasis, for labels."""
        return unmarked(self.say(key, **values))

    def width(self, text: str, font: str, size: float) -> float:
        return self.fonts.measure(font, text)[0] * size

    def tints(self, colour: str) -> bool:
        """Whether a fill in this colour shows at all."""
        return self.colours[colour] != WHITE
