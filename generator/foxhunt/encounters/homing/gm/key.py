"""The GM's key maps: a row of the tables at every dot."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, product

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.gm import turn_strip
from foxhunt.encounters.homing.gm.script import Script
from foxhunt.encounters.homing.gm.whereabouts import landmark
from foxhunt.encounters.homing.players.chart import Chart, chart_for
from foxhunt.encounters.homing.players.chart_notes import Entry, draw_legend
from foxhunt.encounters.homing.players.place_names import SITE_STYLE, name_dots
from foxhunt.encounters.homing.players.symbols import shade_site, site_symbol, start_symbol
from foxhunt.encounters.homing.players.words import SIGNAL_NUMBERS, distance, written_target
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.hiding import Key
from foxhunt.maps.bands import band_swatch, shade_band
from foxhunt.maps.chart.lettering import Spot, Style, mark_and_name, name_line
from foxhunt.maps.chart.pen import Pen
from foxhunt.maps.chart.view import View
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.sharing import shared_out
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

# The least clear paper between row numbers.
NUMBER_GAP_ACROSS = 1.6
NUMBER_GAP_DOWN = 2
ENLARGED_PITCH = 1.2  # of the least that the numbers need
# With room to spare, the numbers grow as far as these allow.
ROOMY_NUMBER_SHARE = 0.48  # of the pitch
ROOMY_NUMBER_GAP = 4
LARGEST_NUMBER = 12
NUMBER_CLEARANCE = 0.7  # lines stop this far to each side of a number

DIGIT_REACH = 0.42  # of their size, up and down

STAR_SHARE = 0.56  # of the pitch: its points show round a find's disc, and stop short of any number
LARGEST_STAR = 11
SYMBOL_ROOM = 5.6
FALSE_BAND = 1  # whose hatching marks where a signal rings false

SECRET_STYLE = Style("bold_italic", "accent")
LANDMARK_STYLE = Style("italic", "muted")
LANDMARKS_NAMED = 24
LANDMARKS_APART_ACROSS = 60
LANDMARKS_APART_DOWN = 36

FIND_RING = Pen("warning", 1.3)
TARGET_RING = Pen("accent", 0.6, dash=(3, 1.5))
TARGET_STYLE = Style("display", "accent")
TARGET_LABEL_BEARING = 20
MOST_RINGS = 12
LEAST_RING_GAP = 1.5  # in dot spacings


def pages(deal: Deal, stationery: Stationery) -> list[Page]:
    """A page for each key at the players' scale or, if the dots are too close to number there, several enlarged."""
    theme, briefing = stationery.theme, deal.setup.briefing
    whole = chart_for(briefing, stationery.public)
    widest = theme.width(str(len(deal.rows)), "narrow", theme.label)
    least_pitch = max(widest + NUMBER_GAP_ACROSS, theme.label + NUMBER_GAP_DOWN)
    parts = [whole] if whole.pitch >= least_pitch else list(_enlarged(whole, least_pitch * ENLARGED_PITCH))
    names = briefing.lattice.grid.names
    found = []
    for key, part in product(chain(*deal.signals), parts):
        title = _title(deal, key, theme)
        if part is not whole:
            title = theme.plain("part", name=title, first=names[part.dots[0]], last=names[part.dots[-1]])
        found.append(_KeyMap(deal, key, part, whole).page(stationery, title))
    return found


def _title(deal: Deal, key: Key, theme: Theme) -> str:
    title = theme.plain("key_map")
    if len(deal.signals) > 1:
        title = theme.plain("key_signal", name=title, signal_number=SIGNAL_NUMBERS[deal.signal_of(key)])
    if key.quarry.settings.moves:
        span = "key_turns" if len(key.turns) > 1 else "key_turn"
        title = theme.plain(span, name=title, first=key.turns[0], last=key.turns[-1])
    return title


def draw(deal: Deal, key: Key, chart: Chart, page: Page) -> None:
    """The key alone, with no head or legend."""
    _KeyMap(deal, key, chart, chart).draw(page)


def _enlarged(whole: Chart, pitch: float) -> Iterator[Chart]:
    """Cut a chart into parts, in reading order, whose dots are about `pitch` apart in the same frame."""
    lattice = whole.briefing.lattice
    frame = whole.view.frame
    column_runs = shared_out(range(lattice.grid.columns), int(frame.width / pitch))
    row_runs = shared_out(range(lattice.grid.rows), int(frame.height / pitch))
    for rows in row_runs:
        for columns in column_runs:
            dots = lattice.grid.block(columns[0], rows[0], columns[-1], rows[-1])
            view = View.fitting(lattice.extent(dots[0], dots[-1]), frame)
            yield Chart(whole.briefing, whole.theme, view, whole.landscape, dots)


class _KeyMap:
    """One page of the key while it is being drawn."""

    def __init__(self, deal: Deal, key: Key, chart: Chart, whole: Chart) -> None:
        self.deal = deal
        self.key = key
        self.whole = whole
        self.chart = chart
        self.briefing = chart.briefing
        self.theme = chart.theme
        self.frame = chart.view.frame

        width_per_point = self.theme.width(str(len(deal.rows)), "narrow", 1)
        fitting = (chart.pitch - ROOMY_NUMBER_GAP) / width_per_point
        self.number_size = max(self.theme.label, min(chart.pitch * ROOMY_NUMBER_SHARE, fitting, LARGEST_NUMBER))
        half_width = width_per_point * self.number_size / 2
        self.number_reach = half_width + NUMBER_CLEARANCE

        self.labels = Labels(self.frame.inset(1), chart.dots_reaching(half_width, self.number_size * DIGIT_REACH))
        self.marks = Page(self.theme)  # drawn with the ground, and cut away around numbers and names
        self.tags = Page(self.theme)  # drawn over the ground
        self.has_rings = False

    def page(self, stationery: Stationery, title: str) -> Page:
        page = self.chart.sheet(stationery, title)
        self.draw(page)
        turn_strip.draw(page, self.deal, self.key.turns, self.whole)
        note = self.theme.plain("key_note", ratio=f"{self.chart.view.ratio:,}")
        draw_legend(page, self.chart, self._legend(), note)
        return page

    def draw(self, page: Page) -> None:
        chart = self.chart
        x, y = chart.point_of(self.key.position)
        star_radius = min(chart.pitch * STAR_SHARE, LARGEST_STAR)
        self.labels.take(Rect.around(x, y, 2 * star_radius, 2 * star_radius), masked=False)
        self._mark_areas()
        FIND_RING.draw(self.marks, shapes.circle(x, y, float(self.briefing.find_radius_km) * chart.view.points_per_km))
        named = self._mark_own_places()
        name_dots(
            self.tags, self.labels, [dot._replace(y=dot.y - self.number_size * DIGIT_REACH) for dot in chart.named_dots]
        )
        self._mark_target_rings()
        self._mark_landmarks(named)

        under_numbers = shapes.rects(chart.dot_spots, 2 * self.number_reach, self.number_size)
        chart.draw(page, self.labels, self.marks, pale=True, clear=under_numbers)
        with page.clipped(shapes.rect(self.frame)):
            _beacon_symbol(page, x, y, star_radius)
        page.lay(self.tags)
        self._number_dots(page)

    def _mark_areas(self) -> None:
        """Shade the dots where something happens, and hatch those where a false beacon gives itself away."""
        for event in self.deal.events:
            if event.site:
                shade_site(self.marks, self.chart.outline_of(event.site.dots))
        if dots := self.key.rings_false_from:
            shade_band(self.marks, self.chart.outline_of(dots), self.frame, FALSE_BAND)

    def _mark_own_places(self) -> set[str]:
        """Name the cheat sheet's landmark, the GM-only places and the places of events. Returns their names."""
        chart, setup = self.chart, self.deal.setup
        places = [(spot, _secret_symbol, SECRET_STYLE) for spot in chart.spots(setup.secret_places)]
        for site in (event.site for event in self.deal.events if event.site):
            places.append((Spot(site.place.name, *chart.point_of(site.place.position)), _town_symbol, SITE_STYLE))
        if found := landmark(self.whole, self.key.position, setup.secret_places):
            places.append((self._moved_here(found.spot), _town_symbol, LANDMARK_STYLE))
        named = set()
        for spot, symbol, style in places:
            if spot.name not in named:
                mark_and_name(self.tags, self.labels, spot, symbol, SYMBOL_ROOM, style, gap=3, insist=True)
                named.add(spot.name)
        return named

    def _moved_here(self, spot: Spot) -> Spot:
        """A spot of the whole chart, on this page."""
        x, y = self.chart.view.to_page(self.whole.view.to_plane(np.array([spot.x, spot.y]))).tolist()
        return Spot(spot.name, x, y)

    def _steps_between_rings(self) -> int:
        """By how much the target rises from one ring to the next."""
        clear_of_dots = math.ceil(LEAST_RING_GAP * self.briefing.lattice.spacing_km / self.briefing.rule.step_km)
        few_enough = math.ceil(self.deal.steps_in_play / MOST_RINGS)
        return max(clear_of_dots, few_enough, 1)

    def _mark_target_rings(self) -> None:
        """Ring the beacon where the target rises, as far out as anyone can succeed."""
        rule, view = self.briefing.rule, self.chart.view
        every = self._steps_between_rings()
        for steps in range(every, self.deal.steps_in_play + 1, every):
            ring = self.chart.ring(self.key.position, rule.step_km * steps)
            TARGET_RING.draw(self.marks, view.shape([ring], closed=True))
            label_spots = np.roll(view.to_page(ring), -TARGET_LABEL_BEARING, axis=0)
            text = self.theme.plain("target_label", target=written_target(self.briefing, rule.base_target + steps))
            self.has_rings |= bool(view.shows(ring).any())
            name_line(self.tags, self.labels, label_spots, text, TARGET_STYLE)

    def _mark_landmarks(self, named: set[str]) -> None:
        """Name a few of the towns on the players' chart, where they fit between the numbers."""
        towns = [self._moved_here(town) for town in self.whole.names.towns if town.name not in named]
        for spot in _well_apart(towns):
            mark_and_name(self.tags, self.labels, spot, _town_symbol, SYMBOL_ROOM / 2, LANDMARK_STYLE, gap=2)

    def _number_dots(self, page: Page) -> None:
        size = self.number_size
        start = self.briefing.start_dot
        names = self.briefing.lattice.grid.names
        named = {dot.name for dot in self.chart.named_dots}
        for dot, (x, y) in zip(self.chart.dots, self.chart.dot_spots, strict=True):
            if dot == start:
                radius = max(self.number_reach + 1.2, size * 0.8)
                page.paint(shapes.circle(x, y, radius), fill="paper", stroke="accent", width=1.1)
            if row := self.key.dot_rows[dot]:
                colour = "dot_name" if names[dot] in named else "ink"
                page.text(x, y, str(row), size, "narrow", colour, "centre")
            elif not self.key.is_false:
                _found_symbol(page, x, y, size)

    def _legend(self) -> list[Entry]:
        theme = self.theme
        ring_gap = distance(self.briefing, theme, self.briefing.rule.step_km * self._steps_between_rings())
        entries: list[Entry] = [(_found_swatch, theme.plain("legend_found"))]
        if self.key.is_false:
            entries = [(band_swatch(FALSE_BAND), theme.plain("legend_false"))]
        entries.append((_beacon_symbol, theme.plain("legend_beacon")))
        if self.has_rings:
            entries.append((TARGET_RING.swatch, theme.plain("legend_targets", step=ring_gap)))
        if any(event.site for event in self.deal.events):
            entries.append((site_symbol, theme.plain("legend_event")))
        if any(map(Script(self.deal, self.whole).at_start_of, self.key.turns)):
            entries.append((turn_strip.news_symbol, theme.plain("legend_news")))
        if self.briefing.start:
            entries.append((start_symbol, theme.plain("start")))
        if self.deal.setup.secret_places:
            entries.append((_secret_symbol, theme.plain("legend_secret")))
        return entries


def _well_apart(towns: Sequence[Spot]) -> list[Spot]:
    """The first few of these towns that do not crowd an earlier one."""
    found: list[Spot] = []
    for town in towns:
        if not any(_crowds(town, other) for other in found):
            found.append(town)
    return found[:LANDMARKS_NAMED]


def _crowds(one: Spot, other: Spot) -> bool:
    return abs(one.x - other.x) <= LANDMARKS_APART_ACROSS and abs(one.y - other.y) <= LANDMARKS_APART_DOWN


def _found_symbol(page: Page, x: float, y: float, size: float) -> None:
    page.paint(shapes.circle(x, y, radius=size * 0.66), fill="warning")
    page.text(x, y, page.theme.plain("found_letter"), size, font="display", colour="paper", align="centre")


def _found_swatch(page: Page, x: float, y: float) -> None:
    _found_symbol(page, x, y, page.theme.label)


def _town_symbol(page: Page, x: float, y: float) -> None:
    page.box(Rect.around(x, y, 2.4, 2.4), fill="muted")


def _beacon_symbol(page: Page, x: float, y: float, radius: float = 5.5) -> None:
    page.paint(shapes.star(x, y, radius), fill="beacon", stroke="ink", width=0.5)


def _secret_symbol(page: Page, x: float, y: float) -> None:
    page.paint(shapes.diamond(x, y, radius=SYMBOL_ROOM / 2), fill="accent")
