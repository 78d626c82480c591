"""A theme: the colours, fonts, type sizes and wording that every page draws with."""

import re
from dataclasses import dataclass

from foxhunt.draw.colour import WHITE, Colour
from foxhunt.draw.fonts import Fonts
from foxhunt.typeset.markup import emphasised, unmarked

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def word_key(placeholder: str) -> str:
    return f"word_{placeholder.lower()}"


@dataclass(frozen=True, eq=False)
class Theme:
    colours: dict[str, Colour]
    fonts: Fonts
    body: float
    table: float
    label: float
    wording: dict[str, str]
    settings: dict[str, dict[str, Colour]]  # the colours that each battle map setting changes

    def rich(self, key: str, /, **values: object) -> str:
        """A phrase with its emphasis, for running text."""

        def filled_in(match: re.Match[str]) -> str:
            return str(values[match[1]]) if match[1] in values else self._word(match[1])

        return PLACEHOLDER.sub(filled_in, emphasised(self.wording[key]))

    def _word(self, name: str) -> str:
        """A word that any phrase may use, with a capital if its placeholder has one."""
        word = self.wording[word_key(name)]
        return word[0].upper() + word[1:] if name[0].isupper() else word

    def plain(self, key: str, /, **values: object) -> str:
        """A phrase with no emphasis, for labels."""
        return unmarked(self.rich(key, **values))

    def width(self, text: str, font: str, size: float) -> float:
        return self.fonts.measure(font, text)[0] * size

    def tints(self, colour: str) -> bool:
        """Whether a fill in this colour shows at all."""
        return self.colours[colour] != WHITE
