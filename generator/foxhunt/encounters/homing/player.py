"""The players' PDFs for a hunt, drawn from the briefing alone."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from foxhunt.encounters.base import Handout
from foxhunt.encounters.homing import overlays
from foxhunt.encounters.homing.briefing import Band, Briefing
from foxhunt.encounters.homing.chart import Chart, chart_for, distance, map_room, station_symbol
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.units import KM_PER_UNIT, plain
from foxhunt.paper import flow, lettering, paths, tables, tiling
from foxhunt.paper.bands import shade_band
from foxhunt.paper.furniture import Swatch, facts
from foxhunt.paper.geomap import View
from foxhunt.paper.lettering import Spot, Style
from foxhunt.paper.page import Page
from foxhunt.paper.sizes import PAPERS, Rect
from foxhunt.paper.stationery import Stationery, fitted
from foxhunt.paper.tables import Column
from foxhunt.paper.theme import Theme


def handouts(briefing: Briefing, stationery: Stationery) -> list[Handout]:
    chart = chart_for(briefing, stationery)
    rings = [draw(chart, stationery) for draw in (overlays.ring_map, overlays.ring_sheet, overlays.strip_compass)]
    return [
        Handout("briefing", briefing_pages(briefing, stationery)),
        Handout("map", [_map(chart, stationery, briefing.readings)]),
        Handout("range-rings", rings),
        *([Handout("poster", _poster(briefing, stationery, briefing.poster))] if briefing.poster else []),
    ]


def clue_pages(briefing: Briefing, clues: Sequence[Band], stationery: Stationery) -> list[Page]:
    """The one page that depends on the secret, through the bands that the scenario says to hand out."""
    if not clues:
        return []
    chart, theme = chart_for(briefing, stationery), stationery.theme
    page = chart.sheet(stationery, theme.words("file_clues"))
    draw_bands(page, chart, clues)
    entries = [(_swatch(number), _clue_words(briefing, theme, number, clue)) for number, clue in enumerate(clues)]
    chart.notes(page, entries, theme.words("clues_note", **error_range(briefing)))
    return [page]


def _clue_words(briefing: Briefing, theme: Theme, number: int, clue: Band) -> str:
    return theme.words(
        "clue_certain" if clue.certain else "clue",
        number=number + 1,
        name=clue.origin.name,
        band=written_ends(briefing, clue),
    )


def error_range(briefing: Briefing) -> dict[str, int]:
    rolls, percent = briefing.rule.error_dice.results, briefing.rule.error_percent
    return {"least": rolls[0] * percent, "most": rolls[-1] * percent}


def written_ends(briefing: Briefing, band: Band) -> str:
    return "–".join(plain(end / KM_PER_UNIT[briefing.unit]) for end in (band.low, band.high))


def dot_name(briefing: Briefing, position: Floats) -> str:
    return briefing.lattice.grid.names[briefing.lattice.nearest(position)]


def _swatch(number: int) -> Swatch:
    return lambda page, x, y: shade_band(page, paths.rect(box := Rect.around(x, y, 12, 7)), box, number)


def _map(chart: Chart, stationery: Stationery, bands: Sequence[Band]) -> Page:
    page = chart.sheet(stationery, chart.theme.words("search_chart"), cover=True)
    draw_bands(page, chart, bands)
    chart.notes(page, chart.legend())
    return page


def draw_bands(page: Page, chart: Chart, bands: Sequence[Band]) -> None:
    theme, labels = chart.theme, chart.names[1].copy()
    marks, tags = Page(theme, 0, 0), Page(theme, 0, 0)
    for number, band in enumerate(bands):
        centre, style = band.origin.position, Style("display", 0.5, f"band_{number % 4 + 1}")
        rings = [chart.ring(centre, km) for km in (band.low, band.high, (band.low + band.high) / 2)]
        shade_band(marks, chart.view.path(rings[: 1 + (band.low < band.high)], closed=True), chart.view.frame, number)
        x, y = chart.to_page(centre)[0].tolist()
        if labels.is_unlettered(spot := Rect.around(x, y, 7, 7)):
            station_symbol(tags, x, y)
            labels.take(spot, masked=False)
        lettering.name_spot(tags, labels, Spot(str(number + 1), x, y), style._replace(larger=3), 4.5, insist=True)
        middle = chart.view.to_page(rings[2])
        inward = middle[np.hypot(*(middle - chart.view.frame.centre).T).argsort()]
        # The most central stretch is where bands cross, so the label stands a little way off it.
        lettering.name_line(
            tags, labels, np.roll(inward, -50, 0), f"{number + 1}: {written_ends(chart.briefing, band)}", style, True
        )
    chart.draw_for_players(page, labels, marks)
    page.lay(tags)


def _poster(briefing: Briefing, stationery: Stationery, paper: str) -> list[Page]:
    # A poster is read from across the table.
    theme = replace(stationery.theme, label=stationery.theme.label + 2)
    name = theme.words("file_poster")
    landscape = chart_for(briefing, stationery).landscape
    sheet = Page(theme, *PAPERS[paper][:: -1 if landscape else 1])
    fitted(sheet, stationery.title, Rect(12, 8, sheet.width - 12, 40), 28, "display")
    sheet.body = sheet.body.inset(12)._replace(top=46)
    chart = Chart(
        briefing,
        theme,
        View.fitting(briefing.lattice.extent(), map_room(sheet)),
        landscape,
        briefing.lattice.grid.spaces,
    )
    draw_bands(sheet, chart, briefing.readings)
    credit = briefing.world.credit and theme.words(briefing.world.credit)
    chart.notes(sheet, chart.legend())
    sheet.text(sheet.body.right, sheet.body.bottom, credit, 6, colour="muted", align="right")
    return tiling.tiled(sheet, stationery, name, credit)


def key_facts(briefing: Briefing, theme: Theme) -> flow.Block:
    start = theme.words("any_dot")
    if briefing.start and (dot := briefing.start_dot) is not None:
        start = theme.words("named_dot", name=briefing.start.name, dot=briefing.lattice.grid.names[dot])
    return facts(
        [
            *([(theme.words("legend_zone"), briefing.zone_name)] if briefing.zone_name else []),
            (theme.words("start"), start),
            (theme.words("fact_move"), distance(briefing, theme, briefing.move_km)),
            (theme.words("fact_find"), distance(briefing, theme, briefing.find_radius_km)),
            (theme.words("fact_turns"), str(briefing.turns)),
        ]
    )


def turn_values(briefing: Briefing, theme: Theme) -> dict[str, object]:
    """What the wording of a turn may mention."""
    best = briefing.rule.totals(briefing.skills)[-1]
    return {
        "move": distance(briefing, theme, briefing.move_km),
        "dots": math.floor(float(briefing.move_km) / briefing.lattice.spacing_km + 1e-9),
        "diagonal": math.floor(float(briefing.move_km) / briefing.lattice.spacing_km / math.sqrt(2)),
        "hopeless": distance(briefing, theme, max(0, best + 1 - briefing.rule.base_target) * briefing.rule.step_km),
        "find": distance(briefing, theme, briefing.find_radius_km),
        "turns": briefing.turns,
        "dice": briefing.rule.check_dice,
        "readings": theme.words(
            "one_reading" if briefing.readings_per_turn == 1 else "readings", count=briefing.readings_per_turn
        ),
        "unit": theme.words("unit_" + briefing.unit),
        **error_range(briefing),
    }


def briefing_pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    theme, values = stationery.theme, turn_values(briefing, stationery.theme)
    turn = ("move", "look_up", "entry", "draw") if briefing.solo else ("move", "check", "hear", "draw")
    crew = ", ".join(f"{member.name} {member.skill:+d}" for member in briefing.party)
    sheet = stationery.flow(theme.words("file_briefing"), cover=True).add(
        flow.panel(flow.story(briefing.story or theme.words("homing_story"))),
        key_facts(briefing, theme),
        flow.beside(
            flow.stack(
                flow.heading(theme.words("each_turn")),
                flow.steps(theme.say(f"turn_{step}", **values) for step in turn),
                flow.para(theme.say("turn_win_solo" if briefing.solo else "turn_win", **values)),
                flow.para(theme.say("crew", crew=crew)) if crew else flow.stack(),
            ),
            flow.stack(
                flow.heading(theme.words("reading_bands")),
                flow.figure(92, _diagram),
                flow.bullets(theme.say(f"advice_{tip}", **values) for tip in ("cross", "long", "narrow")),
            ),
        ),
    )
    each = briefing.readings_per_turn
    rows = [[str(number // each + 1)] for number in range(max(briefing.turns * each, len(briefing.readings)))]
    for row, band in zip(rows, briefing.readings, strict=False):
        row += [dot_name(briefing, band.origin.position), "", written_ends(briefing, band)]
    heads = (("turn", 0.6), ("dot", 1.2), ("entry" if briefing.solo else "total", 1), ("band_in", 2), ("log_notes", 4))
    columns = [Column(theme.words(key, unit=values["unit"]), share) for key, share in heads]
    tables.log(sheet, theme.words("flight_log"), columns, rows, open_ended=False)
    return sheet.pages


def _diagram(page: Page, box: Rect) -> None:
    """Three bands that cross at a beacon."""
    frame = box._replace(bottom=box.bottom - 5)
    x, y = frame.centre[0] + 8, frame.centre[1] - 12
    with page.clipped(paths.rect(frame)):
        for number, (dx, dy) in enumerate(((-92, 22), (70, 34), (-18, 46))):
            reach = math.hypot(dx, dy)
            shade_band(
                page, "".join(paths.circle(x + dx, y + dy, reach * share) for share in (0.9, 1.1)), frame, number
            )
            page.paint(paths.circle(x + dx, y + dy, 1.6), "ink")
            page.text(x + dx + 4, y + dy + 1, str(number + 1), 8, "display", f"band_{number + 1}")
    page.paint(paths.star(x, y, 7.5), "ink", "paper", 0.8)
    page.box(frame, stroke="rule")
