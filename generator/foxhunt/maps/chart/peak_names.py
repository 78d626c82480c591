"""Peaks on a map, each with its height."""

from collections.abc import Sequence

from foxhunt.draw import shapes
from foxhunt.maps.chart.lettering import Spot, Style, mark_and_name
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page

STYLE = Style("italic", "relief_name")
SYMBOL_ROOM = 5
NAME_GAP = 2.6
APART = 52  # in points


def peak_symbol(page: Page, x: float, y: float) -> None:
    page.paint(shapes.polygon([(x, y - 2.4), (x + 2.4, y + 1.8), (x - 2.4, y + 1.8)]), fill="peaks")


def name_peaks(page: Page, labels: Labels, peaks: Sequence[Spot], wanted: int) -> list[Spot]:
    """Name up to `wanted` of these peaks, which come in order of importance. Returns those that were named."""
    named: list[Spot] = []
    for peak in peaks:
        crowded = any(abs(peak.x - other.x) < APART and abs(peak.y - other.y) < APART / 2 for other in named)
        if crowded or len(named) == wanted:
            continue
        if mark_and_name(page, labels, peak, peak_symbol, SYMBOL_ROOM, STYLE, NAME_GAP):
            named.append(peak)
    return named
