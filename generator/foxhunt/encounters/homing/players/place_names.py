"""The names on the players' chart. The hunt's own places come first, and towns and areas share what room is left."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.players.symbols import pole_symbol, start_symbol, station_symbol
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.encounters.homing.public.lattice import Place
from foxhunt.geometry.globe import POLES, Globe
from foxhunt.maps.chart.area_names import name_areas
from foxhunt.maps.chart.lettering import Label, Spot, Style, mark_and_name, name_spot
from foxhunt.maps.chart.peak_names import name_peaks
from foxhunt.maps.chart.town_names import CITY, name_towns, towns_wanted
from foxhunt.maps.chart.view import View
from foxhunt.maps.labels import Labels
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme
from foxhunt.worlds.world import AreaName, Town, positions_of

TOWNS_READ_PER_NAME = 40
ZONE_FAVOUR = 6  # how much larger a town counts for being in the zone
TOWNS_BEFORE_AREAS = 14
TOWNS_PER_PEAK = 6

PLACE_STYLE = Style("display", "accent", larger=1.5)
SITE_STYLE = Style("display", "site", larger=1.5)
DOT_NAME_STYLE = Style("display", "dot_name")
DOT_NAME_GAP = 0.8
SYMBOL_ROOM = 8
SAME_SPOT = 1.5
# From the middle of a symbol to its name.
PLACE_GAP = 4.6
CHOSEN_TOWN_GAP = 3
POLE_GAP = 4.5


class PlaceNames(NamedTuple):
    sheet: Page  # clear, so that any page can lay it over the map
    labels: Labels  # the room that the names take; copy it before adding more
    towns: list[Spot]  # those that are named, the most important first
    has_peaks: bool


def spots_of(briefing: Briefing, view: View, towns: Sequence[Town]) -> list[Spot]:
    """Where towns are on the page."""
    points = view.to_page(briefing.world.surface.to_plane(positions_of(towns)))
    return [Spot(town.name, x, y) for town, (x, y) in zip(towns, points.tolist(), strict=True)]


def towns_by_importance(briefing: Briefing, theme: Theme, view: View) -> list[Spot]:
    """The world's towns in a view, largest first, but favouring those in the zone."""
    world = briefing.world
    most = TOWNS_READ_PER_NAME * towns_wanted(theme, view.frame)
    towns = briefing.gazetteer.untouched(world.towns(view.window, most=most))
    in_zone = briefing.zone_outline.enclose(world.surface.to_plane(positions_of(towns)))
    weights = np.array([town.people for town in towns]) * np.where(in_zone, ZONE_FAVOUR, 1)
    order = np.argsort(-weights, kind="stable").tolist()
    return spots_of(briefing, view, [towns[index] for index in order])


def _peaks_by_importance(briefing: Briefing, view: View) -> list[Spot]:
    """Those in the zone and then the rest, each highest first."""
    peaks = briefing.world.peaks(view.window)
    points = briefing.world.surface.to_plane(positions_of(peaks))
    spots = [
        Spot(f"{peak.name} {peak.metres}", x, y)
        for peak, (x, y) in zip(peaks, view.to_page(points).tolist(), strict=True)
    ]
    outside = ~briefing.zone_outline.enclose(points)
    return [spots[index] for index in np.argsort(outside, kind="stable")]


def letter_places(
    briefing: Briefing, theme: Theme, view: View, labels: Labels, named_dots: Sequence[Spot], areas: Sequence[AreaName]
) -> PlaceNames:
    """Draw and name every place that there is room for in `labels`."""
    sheet = Page(theme)
    named = _name_own_places(sheet, labels, briefing, view)
    name_dots(sheet, labels, named_dots)
    _name_poles(sheet, labels, briefing, view)
    towns = towns_by_importance(briefing, theme, view)
    wanted = towns_wanted(theme, view.frame)
    name_towns(sheet, labels, towns, TOWNS_BEFORE_AREAS, named)
    peaks = name_peaks(sheet, labels, _peaks_by_importance(briefing, view), wanted // TOWNS_PER_PEAK)
    name_areas(sheet, labels, view, areas)
    name_towns(sheet, labels, towns, wanted - len(named), named)
    return PlaceNames(sheet, labels, named, has_peaks=bool(peaks))


def name_dots(sheet: Page, labels: Labels, dots: Sequence[Spot]) -> None:
    """Write each dot's name at one of its corners, where one is free."""
    for dot in dots:
        label = Label.fitted(sheet, labels, dot.name, DOT_NAME_STYLE)
        across = label.width / 2 + DOT_NAME_GAP
        down = label.height / 2 + DOT_NAME_GAP
        corners = [(across, -down), (-across, -down), (across, down), (-across, down)]
        box = labels.first_free(Rect.around(dot.x + x, dot.y + y, label.width, label.height) for x, y in corners)
        if box:
            label.write(sheet, box)


def _name_own_places(sheet: Page, labels: Labels, briefing: Briefing, view: View) -> list[Spot]:
    """Mark the start, the stations, where readings were taken, and the GM's own towns. Returns those that are named."""
    marked = [*briefing.start_and_stations, *briefing.clue_stations, *(band.origin for band in briefing.readings)]
    markers: list[Spot] = []
    for spot in (_spot(briefing, view, place) for place in marked):
        if not any(spot.square(SAME_SPOT).meets(other.square(SAME_SPOT)) for other in markers):
            markers.append(spot)
            labels.take(spot.square(SYMBOL_ROOM), masked=False)

    named = []
    for number, spot in enumerate(markers):
        is_start = briefing.start and number == 0
        is_station = any(spot.name == station.name for station in briefing.stations)
        (start_symbol if is_start else station_symbol)(sheet, spot.x, spot.y)
        text = sheet.theme.plain("start_label", name=spot.name) if is_start else spot.name
        if spot.name in briefing.lattice.grid.names and not is_start and not is_station:
            continue  # a reading's own number is enough
        if name_spot(sheet, labels, spot._replace(name=text), PLACE_STYLE, PLACE_GAP, insist=True):
            named.append(spot)

    sites = [_spot(briefing, view, site.place) for site in briefing.extras.sites]
    towns = [(spot, SITE_STYLE) for spot in sites]
    towns += [(spot, CITY.style) for spot in spots_of(briefing, view, briefing.gazetteer.chosen)]
    for spot, style in towns:
        is_new = all(spot.name != other.name for other in named)
        if is_new and mark_and_name(sheet, labels, spot, CITY.symbol, CITY.room, style, CHOSEN_TOWN_GAP, insist=True):
            named.append(spot)
    return named


def _name_poles(sheet: Page, labels: Labels, briefing: Briefing, view: View) -> None:
    if not isinstance(briefing.world.surface, Globe):
        return
    for key, position in zip(("south_pole", "north_pole"), POLES, strict=True):
        spot = _spot(briefing, view, Place(sheet.theme.plain(key), position))
        if view.frame.holds(spot.square(SYMBOL_ROOM)):
            pole_symbol(sheet, spot.x, spot.y)
            name_spot(sheet, labels, spot, PLACE_STYLE, POLE_GAP)


def _spot(briefing: Briefing, view: View, place: Place) -> Spot:
    x, y = view.to_page(briefing.world.surface.to_plane(place.position))[0].tolist()
    return Spot(place.name, x, y)
