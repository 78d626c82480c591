"""Aids for the table: a band overlay for the one-page map, a band ruler, and tokens."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice

from foxhunt.encounters.triangulate.board import band_name, marker_symbol, span
from foxhunt.encounters.triangulate.briefing import Briefing
from foxhunt.geometry.grids import Grid
from foxhunt.paper import flow, paths
from foxhunt.paper.furniture import CUT_DASH, size_check
from foxhunt.paper.gridmap import GridView, grid_lines, outline
from foxhunt.paper.page import Page
from foxhunt.paper.sizes import MM, Rect
from foxhunt.paper.stationery import Stationery, fitted, noted
from foxhunt.rules.triangulate import BANDS, Band, answers, search

RULER_HEIGHT = 17 * MM
GLUE_TAB = 9 * MM
SEARCH_TOKENS = 12
Token = Callable[[Page, Rect], None]


def _measured_sheet(stationery: Stationery, name: str, landscape: bool = False) -> Page:
    page = stationery.sheet(name, landscape)
    size_check(page, page.body.right - 24, page.body.bottom - 6)
    page.body = page.body._replace(bottom=page.body.bottom - 15)
    return page


def band_overlay(briefing: Briefing, scale: float, landscape: bool, stationery: Stationery) -> Page:
    theme, kind = stationery.theme, briefing.grid.kind
    page = noted(
        _measured_sheet(stationery, theme.words("band_overlay"), landscape), flow.para(theme.say("band_overlay_note"))
    )
    pitch_x, pitch_y = (length / 100 for length in Grid(kind, 100, 100).size)
    grid = Grid(
        kind,
        max(2, int(page.body.width / scale / pitch_x - 0.5)),
        max(2, int(page.body.height / scale / pitch_y - 0.5)),
    )
    view = GridView.fitting(grid, grid.spaces, page.body, scale)
    # Where the bands do not all fit, the centre moves towards a corner; turning the sheet covers the rest.
    column, row = (
        count // 2 if count > 33 else max(min(5, count // 4), count - 19) for count in (grid.columns, grid.rows)
    )
    origin = (grid.rows - 1 - row) * grid.columns + column
    distances, size = grid.distances(origin), max(theme.label, min(scale / 3, 11))
    with view.units(page):
        page.paint(grid_lines(grid, grid.spaces), stroke="rule", width=0.25 / scale)
        for band in BANDS[:-1]:
            page.paint(outline(grid, grid.within(origin, band.farthest)), stroke="ink", width=1.8 / scale)
    named: list[Rect] = []
    for number, band in enumerate(BANDS):
        middle = min(band.nearest + 2, band.farthest) - (number < 2)
        spaces = [space for space in grid.spaces if distances[space] == middle]
        if spaces:
            x, y = view.centre(origin)
            aim = (x + 1e4 * (-1) ** (number == 1 and column > 5), y - 6e3)
            words = f"{band_name(band, theme)} {span(band)}"
            width = theme.width(words, "display", size) + 6
            boxes = [Rect.around(*view.centre(space), width, size + 4) for space in spaces]
            boxes = [box for box in boxes if view.frame.holds(box) and not any(box.meets(other) for other in named)]
            if boxes:
                named.append(
                    box := min(boxes, key=lambda box: (box.centre[0] - aim[0]) ** 2 + (box.centre[1] - aim[1]) ** 2)
                )
                page.box(box, "ink")
                page.text(*box.centre, words, size, "display", "paper", "centre")
    for space, distance in enumerate(distances if scale > 1.6 * size else ()):
        if distance and not any(map(Rect.around(*view.centre(space), size * 1.2, size).meets, named)):
            page.text(*view.centre(space), str(distance), size, "narrow", "muted", "centre")
    page.paint(paths.star(*view.centre(origin), scale * 0.4, 4, 0.15), "ink")
    return page


def cut_outs(briefing: Briefing, stationery: Stationery) -> list[Page]:
    theme, space = stationery.theme, briefing.space_mm * MM
    sheet = flow.Flow(lambda: _measured_sheet(stationery, theme.words("cut_outs")))
    sheet.add(flow.heading(theme.words("band_ruler")), flow.para(theme.say("band_ruler_note")))
    reach, per_piece = max(BANDS[-1].nearest, *briefing.by_sensors), max(1, int((sheet.room.width - GLUE_TAB) / space))
    for first in range(0, reach + 1, per_piece):
        sheet.add(_ruler_piece(range(first, first + per_piece), space, first + per_piece > reach), flow.gap(5))
    sheet.add(flow.heading(theme.words("tokens")), flow.para(theme.say("tokens_note")))
    across, needed = (
        max(1, int(sheet.room.width / (space + 3))),
        1 + len(briefing.markers) + len(briefing.sites) + SEARCH_TOKENS,
    )
    tokens, count = _tokens(briefing, stationery), 0
    while count < needed or (sheet.left_over >= space + 3 and count < 8 * needed):
        sheet.add(_token_row(list(islice(tokens, across)), space))
        count += across
    return sheet.pages


def _ruler_piece(distances: range, space: float, last: bool) -> flow.Block:
    def draw(page: Page, box: Rect) -> None:
        theme, end = page.theme, box.left + space * len(distances)
        for number, distance in enumerate(distances):
            cell, band = (
                Rect(box.left + space * number, box.top, box.left + space * (number + 1), box.bottom),
                search(distance),
            )
            page.box(cell, f"range_{band.name}", "rule", 0.4)
            page.text(cell.centre[0], cell.top + 17, str(distance), min(20, space / 2), "display", align="centre")
            fitted(
                page,
                band_name(band, theme),
                Rect(cell.left + 1, cell.bottom - 18, cell.right - 1, cell.bottom - 4),
                10,
                "narrow",
                align="centre",
            )
            if distance == band.nearest and distance:
                page.rule(cell.left, cell.top, cell.left, cell.bottom, width=3)
        if not last:
            fitted(
                page,
                theme.words("glue"),
                Rect(end + 1, box.top, end + GLUE_TAB - 1, box.bottom),
                7,
                "italic",
                "muted",
                "centre",
            )
        page.paint(paths.rect(box._replace(right=end + GLUE_TAB * (not last))), stroke="ink", dash=CUT_DASH)

    return flow.figure(RULER_HEIGHT, draw)


def _token_row(tokens: list[Token], space: float) -> flow.Block:
    def draw(page: Page, box: Rect) -> None:
        for number, token in enumerate(tokens):
            face = Rect.around(
                box.left + box.width * (number + 0.5) / len(tokens), box.centre[1], space * 0.94, space * 0.94
            )
            page.paint(paths.circle(*face.centre, face.width / 2), stroke="ink", width=0.4, dash=CUT_DASH)
            token(page, face)

    return flow.figure(space + 3, draw)


def _tokens(briefing: Briefing, stationery: Stationery) -> Iterator[Token]:
    """Those that the scenario needs, then Search markers without end."""
    theme = stationery.theme

    def worded(top: str, bottom: str, fill: str) -> Token:
        def draw(page: Page, face: Rect) -> None:
            (x, y), size = face.centre, face.width
            page.paint(paths.circle(x, y, size * 0.44), fill, "ink", 1.2)
            if top:
                fitted(
                    page,
                    top,
                    Rect.around(x, y - size * 0.09, size * 0.76, size * 0.26),
                    size * 0.22,
                    "display",
                    align="centre",
                )
            else:
                page.paint(paths.star(x, y - size * 0.12, size * 0.23), "beacon", "ink", 0.8)
            fitted(
                page,
                bottom,
                Rect.around(x, y + size * 0.17, size * 0.7, size * 0.2),
                max(6, size * 0.16),
                "narrow",
                align="centre",
            )

        return draw

    def marked(label: str) -> Token:
        return lambda page, face: marker_symbol(
            page, *face.centre, face.width * (0.4 if briefing.sites else 0.5), label, bool(briefing.sites)
        )

    yield from [worded("", theme.words("objective"), "paper")] * max(1, briefing.real_markers)
    yield from (marked(marker.label) for marker in (*briefing.markers, *briefing.sites))
    yield from (worded(theme.words("done"), site.label, "range_close") for site in briefing.sites)
    if briefing.variant != "search":
        yield from (
            worded(str(number), theme.words("search" if briefing.markers else "round"), "paper")
            for number in cycle(range(1, 100))
        )
    heard: list[Band] = answers(max(briefing.by_sensors))[1:]
    for band in cycle(heard):
        silent = band.name not in {known.name for known in BANDS}
        yield worded(
            band_name(band, theme),
            theme.words("search") if silent else span(search(band.nearest)),
            "paper" if silent else f"range_{band.name}",
        )
