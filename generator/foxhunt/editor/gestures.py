"""What the GM does on a map, and what the page needs to know to let them."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

Point = tuple[float, float]  # on the page, in points


class Gesture(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)
    tool: str
    points: list[Point] = []
    spaces: list[int] = []
    index: int | None = None  # of the handle that was dragged
    words: dict[str, str] = {}  # the tool's options, and the answers to its questions


class Handle(NamedTuple):
    """Something on the map that can be dragged."""

    tool: str
    number: int
    label: str
    x: float
    y: float
