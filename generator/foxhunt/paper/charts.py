"""Charts: matplotlib lays them out, and they are drawn as vectors in the page's own fonts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from foxhunt.paper import flow
from foxhunt.paper.page import HALF_CAP, Page
from foxhunt.paper.sizes import Rect
from foxhunt.paper.theme import Theme

DASHES = ("-", "--", ":", "-.")
OPERATORS = {Path.MOVETO: "m", Path.LINETO: "l"}


class _OnPage(RendererBase):
    def __init__(self, page: Page, box: Rect) -> None:
        super().__init__()
        self.page, self.box = page, box

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self.box.width, self.box.height

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return self.page.theme.width(s, "narrow", size), size, size * 0.22

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        steps = "".join(
            "h "
            if code == Path.CLOSEPOLY
            else f"{self.box.left + point[0]:.2f} {self.box.bottom - point[1]:.2f} {OPERATORS[code]} "
            for point, code in path.iter_segments(transform, curves=False)
        )
        stroked, filled = (
            gc.get_linewidth() > 0 and gc.get_rgb()[3] > 0,
            rgbFace is not None and tuple(rgbFace)[3:] != (0,),
        )
        if steps and (stroked or filled):
            pen = (
                "{:.3f} {:.3f} {:.3f} RG ".format(*gc.get_rgb())
                + f"{gc.get_linewidth():.2f} w 0 J [{' '.join(f'{n:.2f}' for n in gc.get_dashes()[1] or ())}] 0 d"
            )
            brush = "{:.3f} {:.3f} {:.3f} rg".format(*rgbFace) if filled else ""
            self.page.place(f"{pen} {brush} {steps}{'B' if stroked and filled else 'f' if filled else 'S'}")

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: Any, angle: float, ismath: Any = False, mtext: Any = None
    ) -> None:
        size = prop.get_size_in_points()
        dx, dy = (-size * HALF_CAP, 0.0) if angle else (0.0, -size * HALF_CAP)
        self.page.text(self.box.left + x + dx, self.box.bottom - y + dy, s, size, "narrow", angle=-angle)


def _rgb(theme: Theme, colour: str) -> tuple[float, float, float]:
    red, green, blue = map(float, theme.colours[colour].split())
    return red, green, blue


def _chart(height: float, across: str, up: str, plot: Callable[[Axes, Theme], None]) -> flow.Block:
    def draw(page: Page, box: Rect) -> None:
        size = page.theme.table + 1
        with matplotlib.style.context(
            ["default", {"font.size": size, "text.parse_math": False, "axes.linewidth": 0.6}]
        ):
            figure = Figure((box.width / 72, box.height / 72), dpi=72, frameon=False)
            left, bottom, top = 4.2 * size / box.width, 3.6 * size / box.height, 2.2 * size / box.height
            axes = figure.add_axes(
                (left, bottom, 0.98 - left, 1 - bottom - top), frameon=True, xlabel=across, ylabel=up
            )
            plot(axes, page.theme)
            axes.spines[["top", "right"]].set_visible(False)
            axes.xaxis.set_major_locator(MaxNLocator(int(box.width / size / 4.5), integer=True, steps=[1, 2, 5, 10]))
            axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
            axes.grid(axis="y", color=_rgb(page.theme, "rule"), linewidth=0.25)
            axes.set_axisbelow(True)
            axes.legend(
                loc="lower left", bbox_to_anchor=(0, 1), ncols=4, frameon=False, borderaxespad=0, columnspacing=1
            )
            figure.draw(_OnPage(page, box))

    return flow.figure(height, draw)


def bars(
    height: float, across: str, up: str, series: Mapping[str, Mapping[int, float]], mark: tuple[str, float]
) -> flow.Block:
    """Bars side by side, the last series solid and the others hollow, with one position marked."""

    def plot(axes: Axes, theme: Theme) -> None:
        width = 0.8 / len(series)
        for number, (name, values) in enumerate(series.items()):
            fill = _rgb(theme, "band_2" if number == len(series) - 1 else "paper")
            places = [x + width * (number + 0.5) - 0.4 for x in values]
            axes.bar(
                places,
                list(values.values()),
                width,
                color=fill,
                edgecolor=_rgb(theme, "band_2"),
                linewidth=0.7,
                label=name,
            )
        axes.axvline(mark[1], color=_rgb(theme, "accent"), linestyle="--", linewidth=1.2, label=mark[0])

    return _chart(height, across, up, plot)


def lines(height: float, across: str, up: str, series: Mapping[str, Sequence[tuple[float, float]]]) -> flow.Block:
    def plot(axes: Axes, theme: Theme) -> None:
        for number, (name, points) in enumerate(series.items()):
            axes.plot(
                *zip(*points, strict=True),
                DASHES[number % 4],
                color=_rgb(theme, f"band_{number % 4 + 1}"),
                linewidth=1.5,
                label=name,
            )
        axes.set_xlim(left=0)
        axes.set_ylim(-2, 104)

    return _chart(height, across, up, plot)
