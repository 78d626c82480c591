"""A finished page as a value: art underneath, and text on top. Books and workers pass these around."""

from typing import NamedTuple

from foxhunt.draw.colour import Colour
from foxhunt.draw.drawing import Art
from foxhunt.draw.fonts import Face


class Text(NamedTuple):
    """A run of letters in one face, with its baseline starting at `x` and `y`."""

    face: Face
    size: float
    colour: Colour
    tracking: float
    x: float
    y: float
    angle: float
    text: str

    def shifted(self, dx: float, dy: float) -> "Text":
        return Text(self.face, self.size, self.colour, self.tracking, self.x + dx, self.y + dy, self.angle, self.text)


class Printed(NamedTuple):
    width: float
    height: float
    zoom: float  # enlarges the page to its paper
    art: Art
    texts: list[Text]
    bookmark: str = ""
