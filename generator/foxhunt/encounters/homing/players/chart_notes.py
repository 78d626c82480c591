"""What stands under a chart: north, the scale, the print check, a legend and one line of words."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.sizes import MM, Rect
from foxhunt.encounters.homing.players.chart import NOTES_LEADING, Chart
from foxhunt.encounters.homing.players.symbols import site_symbol, start_symbol, station_symbol
from foxhunt.encounters.homing.players.words import distance, unit_name
from foxhunt.geometry.globe import Globe
from foxhunt.maps import margins
from foxhunt.maps.chart.base_map import INKED_DEPTH_LINE, MOUNTAINS, is_inked, zone_edge_pen
from foxhunt.maps.chart.peak_names import peak_symbol
from foxhunt.maps.chart.pen import SWATCH_LENGTH, Pen
from foxhunt.maps.chart.relief import ShownRelief, mountain
from foxhunt.maps.chart.town_names import TOWN
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import SMALLEST_TYPE
from foxhunt.typeset.furniture import Swatch, legend, size_check
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme

Entry = tuple[Swatch, str]  # a symbol in a legend, and its meaning

SCALE_ROW_DROP = 13  # from the map's coordinates to the middle of the scale row
LEGEND_DROP = 10  # from there to the top of the legend
LEGEND_OVERRUN = 3  # how far the legend may run below the page's body
NORTH_INDENT = 5
BAR_INDENT = 36
RATIO_INDENT = 50  # plus the length of the bar and its unit
SCALE_ROW_GAPS = 66  # all of the row but the bar, its unit, the ratio and the print check
LONGEST_BAR = 280

LONGEST_NAME = 60  # in characters
SHORTER_NAMES = (24, 12)
WIDE_KM = 3000  # across a chart this wide, north visibly turns
ERROR_SAMPLES = 7  # dots to a side

# Heavier or closer-dashed than on the map, to read in so short a sample.
ROAD = Pen("road", 0.7)
INKED_ROAD = Pen("road", 0.7, dash=(2.5, 1))
RIVER = Pen("river", 0.6)
INKED_RIVER = Pen("river", 0.35)
BORDER = Pen("border", 0.8, dash=(4, 1.2, 1, 1.2))


def map_legend(chart: Chart) -> list[Entry]:
    """An entry for each kind of thing that the players' chart shows."""
    briefing, theme, base = chart.briefing, chart.theme, chart.base
    inked = is_inked(theme)
    spacing = distance(briefing, theme, briefing.lattice.spacing_km)
    shown_by_land_colour = briefing.zone_is_land and not inked and not briefing.zone_waters
    entries: list[Entry] = [
        (_dot_swatch, theme.plain("legend_dots", spacing=spacing)),
    ]
    if shown_by_land_colour:
        entries.append((_land_swatch, theme.plain("legend_zone_land")))
    else:
        entries.append((_zone_swatch, theme.plain("legend_zone")))
    if briefing.start:
        entries.append((start_symbol, theme.plain("start")))
    if briefing.stations or briefing.clue_stations:
        entries.append((station_symbol, theme.plain("legend_station")))
    if briefing.extras.sites:
        entries.append((site_symbol, theme.plain("legend_site")))
    if len(chart.names.towns) > len(briefing.start_and_stations):
        entries.append((TOWN.symbol, theme.plain("legend_town")))
    if chart.names.has_peaks:
        entries.append((peak_symbol, theme.plain("legend_peak")))
    if base.has("roads"):
        road = INKED_ROAD if inked else ROAD
        entries.append((road.swatch, theme.plain("legend_road")))
    if base.has("rivers"):
        river = INKED_RIVER if inked else RIVER
        entries.append((river.swatch, theme.plain("legend_river")))
    if base.has("provinces") or base.has("countries"):
        entries.append((BORDER.swatch, theme.plain("legend_border")))
    if base.relief:
        entries += _relief_legend(base.relief, theme)
    return entries


def _relief_legend(relief: ShownRelief, theme: Theme) -> Iterator[Entry]:
    inked = is_inked(theme)
    has_land = bool((relief.relief.metres > 0).any())
    if inked and relief.mountains:
        yield _mountain_swatch, theme.plain("legend_mountains")
    elif not inked and has_land and relief.tint_strength:
        yield partial(_ramp_swatch, relief.land_colours), theme.plain("legend_heights", top=relief.top)
    if relief.depths:
        swatch = INKED_DEPTH_LINE.swatch if inked else partial(_ramp_swatch, relief.sea_colours)
        yield swatch, theme.plain("legend_depths", depths=", ".join(map(str, relief.depths)))


def _mountain_swatch(page: Page, x: float, y: float) -> None:
    MOUNTAINS.draw(page, mountain(x, y, size=4))


def _ramp_swatch(colours: Sequence[Colour], page: Page, x: float, y: float) -> None:
    box = Rect.around(x, y, width=SWATCH_LENGTH, height=6)
    for step, colour in enumerate(colours):
        page.box(box._replace(left=box.left + box.width * step / len(colours)), fill=colour)
    page.box(box, stroke="rule", width=0.3)


def _dot_swatch(page: Page, x: float, y: float) -> None:
    page.paint(shapes.circle(x, y, radius=1.1), fill="dot")


def _land_swatch(page: Page, x: float, y: float) -> None:
    page.box(Rect.around(x, y, width=10, height=6), fill="land", stroke="coast", width=0.75)


def _zone_swatch(page: Page, x: float, y: float) -> None:
    box = Rect.around(x, y, width=9, height=4.5)
    edge = zone_edge_pen(page.theme)
    page.box(box, stroke="zone_glow", width=3)
    page.box(box, fill="land", stroke=edge.colour, width=edge.width)


def draw_notes(page: Page, chart: Chart, entries: Sequence[Entry], words: str = "") -> None:
    """Fill the room under the map. Without `words`, the legend ends with how true a compass is on this chart."""
    _draw_scale_row(page, chart, scale_row_middle(chart))
    if not words:
        entries = [*entries, (_compass_swatch, _accuracy_note(chart))]
    draw_legend(page, chart, entries, words)


def scale_row_middle(chart: Chart) -> float:
    return chart.view.frame.bottom + margins.edge_width(chart.theme) + SCALE_ROW_DROP


def _compass_swatch(page: Page, x: float, y: float) -> None:
    page.paint(shapes.line([(x - 2.5, y + 3.5), (x, y - 2.5), (x + 2.5, y + 3.5)]), stroke="ink", width=0.7)
    page.paint(shapes.circle(x, y - 2.8, radius=1), fill="ink")


def _draw_scale_row(page: Page, chart: Chart, y: float) -> None:
    theme, body = chart.theme, page.body
    north = theme.plain("grid_north" if _is_polar(chart) else "north")
    margins.north_mark(page, body.left + NORTH_INDENT, y + 7, north, chart.briefing.world.surface.north)
    check_width = size_check(page, body.right, y - 3)

    ratio = theme.plain("scale", ratio=f"{chart.view.ratio:,}")
    ratio_size = theme.label + 2
    unit = unit_name(chart.briefing, theme)
    unit_width = theme.width(unit, "narrow", ratio_size)
    spare = body.width - check_width - theme.width(ratio, "display", ratio_size) - unit_width - SCALE_ROW_GAPS
    bar_length = margins.scale_bar(
        page,
        left=body.left + BAR_INDENT,
        y=y + 3,
        most=min(LONGEST_BAR, spare),
        points_per_unit=chart.points_per_unit,
        unit=unit,
    )
    page.text(body.left + bar_length + unit_width + RATIO_INDENT, y + 1, ratio, ratio_size, font="display")


def draw_legend(page: Page, chart: Chart, entries: Sequence[Entry], words: str) -> None:
    """The map's scale must not hang on its legend, so a long legend gives way: smaller type, then shorter names."""
    theme = page.theme
    room = page.body._replace(top=scale_row_middle(chart) + LEGEND_DROP)
    attempts = [(size, LONGEST_NAME) for size in (theme.table, theme.table - 1, SMALLEST_TYPE)]
    attempts += [(SMALLEST_TYPE, longest) for longest in SHORTER_NAMES]
    for size, longest in attempts:
        shortened = [(swatch, _cut_short(name, longest)) for swatch, name in entries]
        block = legend(shortened, swatch=SWATCH_LENGTH, size=size, line=size * NOTES_LEADING)
        if words:
            block = flow.stack(block, flow.para(words, size, font="narrow", colour="muted", after=0))
        if flow.height_in(theme, block, room) <= room.height + LEGEND_OVERRUN:
            break
    flow.put(page, block, room)


def _cut_short(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def _is_polar(chart: Chart) -> bool:
    surface = chart.briefing.world.surface
    return isinstance(surface, Globe) and surface.is_polar


def _accuracy_note(chart: Chart) -> str:
    if not isinstance(chart.briefing.world.surface, Globe):
        return chart.theme.plain("chart_note_flat")
    key = "chart_note_wide" if chart.briefing.lattice.diagonal_km > WIDE_KM else "chart_note"
    if _is_polar(chart):
        key = "chart_note_polar"
    tenths = math.ceil(_compass_error_mm(chart) * 10 + 1e-6)
    return chart.theme.plain(key, error=f"{tenths / 10:.1f}")


def _compass_error_mm(chart: Chart) -> float:
    """The most that a compass on this sheet disagrees with the true distance between two dots."""
    lattice = chart.briefing.lattice
    columns = np.linspace(0, lattice.grid.columns - 1, ERROR_SAMPLES).round().astype(int)
    rows = np.linspace(0, lattice.grid.rows - 1, ERROR_SAMPLES).round().astype(int)
    sample = (rows[:, None] * lattice.grid.columns + columns).ravel()
    one, other = sample[np.array(np.triu_indices(len(sample), k=1))]  # every pair of them
    true_km = lattice.surface.distances(lattice.positions[one], lattice.positions[other])
    drawn_km = np.hypot(*(lattice.points[one] - lattice.points[other]).T)
    return float(np.abs(drawn_km - true_km).max() * chart.view.points_per_km / MM)
