"""Graphs: matplotlib lays them out, and they are drawn as vectors in the page's own fonts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.drawing import Paint
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import POINTS_PER_INCH, Rect
from foxhunt.typeset import flow
from foxhunt.typeset.page import HALF_CAP, Page
from foxhunt.typeset.theme import Theme

FONT = "narrow"
LINE_STYLES = (("-", "band_1"), ("--", "band_2"), (":", "band_3"), ("-.", "band_4"))  # dashes and colour, in turn

# In points.
EXTRA_SIZE = 1  # over the theme's table size
AXIS_WEIGHT = 0.6
GRID_WEIGHT = 0.25
BAR_WEIGHT = 0.7
MARK_WEIGHT = 1.2
LINE_WEIGHT = 1.5

# In type sizes.
DESCENT = 0.22
LEFT_MARGIN = 4.2
BOTTOM_MARGIN = 3.6
TOP_MARGIN = 2.2
TICK_SPACING = 4.5

RIGHT_EDGE = 0.98  # of the chart's width
TICKS_UP = 5
ROUND_STEPS = (1, 2, 5, 10)
LEGEND_COLUMNS = 4
BAR_GROUP_WIDTH = 0.8  # of the step from one position to the next
PERCENT_AXIS = (-2, 104)  # a little over, so that lines along 0 and 100 show whole


class _OnPage(RendererBase):
    """A matplotlib renderer that draws in a box on a page. matplotlib measures up from the bottom left corner."""

    def __init__(self, page: Page, box: Rect) -> None:
        super().__init__()
        self.page = page
        self.box = box

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self.box.width, self.box.height

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return self.page.theme.width(s, FONT, size), size, size * DESCENT

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        fill = _paint(rgbFace) if rgbFace is not None else ""
        stroke = _paint(gc.get_rgb()) if gc.get_linewidth() > 0 else ""
        shape = shapes.joined(self._lines(path, transform))
        _, dash = gc.get_dashes()
        self.page.paint(shape, fill, stroke, width=gc.get_linewidth(), dash=dash or ())

    def _lines(self, path: Path, transform: Any) -> Iterator[Shape]:
        for corners in path.to_polygons(transform, closed_only=False):
            points = [(self.box.left + x, self.box.bottom - y) for x, y in np.asarray(corners).tolist()]
            yield shapes.line(points, closed=len(points) > 2 and points[0] == points[-1])

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: Any, angle: float, ismath: Any = False, mtext: Any = None
    ) -> None:
        size = prop.get_size_in_points()
        page_x = self.box.left + x
        page_y = self.box.bottom - y
        # matplotlib gives the baseline, and a page wants the middle of the capitals. Turned text reads upwards.
        if angle:
            page_x -= size * HALF_CAP
        else:
            page_y -= size * HALF_CAP
        self.page.text(page_x, page_y, s, size, FONT, angle=-angle)


def _paint(rgba: Sequence[float]) -> Paint:
    """A matplotlib colour, with or without its alpha. One that is wholly clear paints nothing."""
    red, green, blue, *alpha = rgba
    return "" if alpha == [0] else Colour(red, green, blue)


def _chart(height: float, across: str, up: str, plot: Callable[[Axes, Theme], None]) -> flow.Block:
    """A chart with its axes titled `across` and `up`, and a legend of all that `plot` draws."""

    def draw(page: Page, box: Rect) -> None:
        size = page.theme.table + EXTRA_SIZE
        style = {"font.size": size, "text.parse_math": False, "axes.linewidth": AXIS_WEIGHT}
        with matplotlib.style.context(["default", style]):
            inches = (box.width / POINTS_PER_INCH, box.height / POINTS_PER_INCH)
            figure = Figure(inches, dpi=POINTS_PER_INCH, frameon=False)
            axes = figure.add_axes(_plot_area(box, size), frameon=True, xlabel=across, ylabel=up)
            plot(axes, page.theme)
            _dress(axes, page.theme, ticks_across=int(box.width / size / TICK_SPACING))
            figure.draw(_OnPage(page, box))

    return flow.figure(height, draw)


def _plot_area(box: Rect, size: float) -> tuple[float, float, float, float]:
    """The left, bottom, width and height of the axes, as shares of the box."""
    left = LEFT_MARGIN * size / box.width
    bottom = BOTTOM_MARGIN * size / box.height
    top = TOP_MARGIN * size / box.height
    return left, bottom, RIGHT_EDGE - left, 1 - bottom - top


def _dress(axes: Axes, theme: Theme, ticks_across: int) -> None:
    """Give axes whole-numbered ticks, faint level lines, and a legend above."""
    axes.spines[["top", "right"]].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(ticks_across, integer=True, steps=ROUND_STEPS))
    axes.yaxis.set_major_locator(MaxNLocator(TICKS_UP, integer=True, steps=ROUND_STEPS))
    axes.grid(axis="y", color=theme.colours["rule"], linewidth=GRID_WEIGHT)
    axes.set_axisbelow(True)
    axes.legend(
        loc="lower left", bbox_to_anchor=(0, 1), ncols=LEGEND_COLUMNS, frameon=False, borderaxespad=0, columnspacing=1
    )


def bars(
    height: float, across: str, up: str, series: Mapping[str, Mapping[int, float]], mark: tuple[str, float]
) -> flow.Block:
    """Bars side by side, the last series solid and the others hollow. `mark` names a position, which gets a line."""
    mark_name, mark_position = mark

    def plot(axes: Axes, theme: Theme) -> None:
        colour = theme.colours["band_2"]
        width = BAR_GROUP_WIDTH / len(series)
        for number, (name, values) in enumerate(series.items()):
            is_last = number == len(series) - 1
            fill = colour if is_last else theme.colours["paper"]
            places = [x + width * (number + 0.5) - BAR_GROUP_WIDTH / 2 for x in values]
            heights = list(values.values())
            axes.bar(places, heights, width, color=fill, edgecolor=colour, linewidth=BAR_WEIGHT, label=name)
        accent = theme.colours["accent"]
        axes.axvline(mark_position, color=accent, linestyle="--", linewidth=MARK_WEIGHT, label=mark_name)

    return _chart(height, across, up, plot)


def lines(height: float, across: str, up: str, series: Mapping[str, Sequence[tuple[float, float]]]) -> flow.Block:
    """A line for each series of points, whose heights are percentages."""

    def plot(axes: Axes, theme: Theme) -> None:
        for (name, points), (dashes, colour) in zip(series.items(), cycle(LINE_STYLES)):
            xs, ys = zip(*points, strict=True)
            axes.plot(xs, ys, dashes, color=theme.colours[colour], linewidth=LINE_WEIGHT, label=name)
        axes.set_xlim(left=0)
        axes.set_ylim(*PERCENT_AXIS)

    return _chart(height, across, up, plot)
