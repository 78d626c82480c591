"""The players' briefing: the story, how a turn goes, how to read bands, and a log to fill in."""

import math
from collections.abc import Iterator
from functools import partial

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.players import extra_rules, heard_scale
from foxhunt.encounters.homing.players.words import (
    SIGNAL_NUMBERS,
    dot_name,
    for_system,
    key_facts,
    turn_values,
    unit_name,
    written_ends,
    written_skill,
)
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.maps.bands import band_colour, shade_band
from foxhunt.typeset import flow, logs
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

DIAGRAM_HEIGHT = 8.6  # in table type sizes
DIAGRAM_GAP = 5
CROSSING_SHARE = 0.4  # of the width; the rest teaches bad readings
DIAGRAM_BEACON = (2, -12)  # from the middle of the diagram
DIAGRAM_ORIGINS = ((-42, 12), (36, 20), (-8, 36))  # from the beacon
DIAGRAM_BAND_ENDS = (0.88, 1.12)  # of the true distance


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    """One page if it will hold everything, and otherwise the rules and then the scale and the log."""
    theme = stationery.theme
    rules = flow.stack(
        flow.panel(flow.story(briefing.story or theme.plain("homing_story"))),
        key_facts(briefing, theme),
        flow.beside(_each_turn(briefing, theme), _reading_bands(briefing, theme)),
        extra_rules.blocks(briefing, theme),
    )
    scale = heard_scale.scale(briefing, theme)
    title, columns, rows = theme.plain("flight_log"), _log_columns(briefing, theme), _log_rows(briefing)
    log = flow.stack(scale, logs.least_log(theme, title, columns, rows))
    sheet = stationery.snug_flow(theme.plain("file_briefing"), flow.stack(rules, log), or_else=rules)
    sheet.add(rules)
    if sheet.measure(log) > sheet.left_over:
        sheet.rule_off().turn()
    logs.log(sheet.add(scale), title, columns, rows, open_ended=False)
    return sheet.pages


def _steps(briefing: Briefing) -> Iterator[str]:
    extras = briefing.extras
    if extras.has_events or extras.has_rival:
        yield "turn_passage" if briefing.solo else "turn_news"
    if extras.jobs:
        yield "turn_jobs"
    yield "turn_move"
    if extras.signals > 1:
        yield "turn_choose"
    yield from ("turn_look_up", "turn_entry") if briefing.solo else (for_system(briefing, "turn_check"), "turn_hear")
    yield "turn_draw"


def _each_turn(briefing: Briefing, theme: Theme) -> flow.Block:
    values = turn_values(briefing, theme)
    with_a_gm = "turn_win_several" if briefing.extras.signals > 1 else "turn_win"
    return flow.stack(
        flow.heading(theme.plain("each_turn")),
        flow.steps(theme.rich(step, **values) for step in _steps(briefing)),
        flow.para(theme.rich("turn_win_solo" if briefing.solo else with_a_gm, **values)),
    )


def _reading_bands(briefing: Briefing, theme: Theme) -> flow.Block:
    values = turn_values(briefing, theme)
    tips = [theme.rich(tip, **values) for tip in ("advice_cross", "advice_long", "advice_narrow")]
    if briefing.hopeless_km < briefing.lattice.diagonal_km:
        tips[1] += " " + theme.rich("advice_hopeless", **values)
    blocks = [
        flow.heading(theme.plain("reading_bands")),
        flow.figure(DIAGRAM_HEIGHT * theme.table, partial(_pictures, briefing)),
        flow.bullets(tips),
    ]
    if briefing.party:
        crew = ", ".join(f"{member.name} {written_skill(briefing, member.skill)}" for member in briefing.party)
        blocks.append(flow.para(theme.rich("crew", crew=crew)))
    return flow.stack(*blocks)


def _pictures(briefing: Briefing, page: Page, box: Rect) -> None:
    room = box._replace(bottom=box.bottom - DIAGRAM_GAP)
    split = room.left + room.width * CROSSING_SHARE
    _diagram(page, room._replace(right=split))
    heard_scale.teach(briefing, page, room._replace(left=split + DIAGRAM_GAP))


def _diagram(page: Page, frame: Rect) -> None:
    """Draw three bands that cross at a beacon."""
    beacon_x, beacon_y = (middle + offset for middle, offset in zip(frame.centre, DIAGRAM_BEACON, strict=True))
    with page.clipped(shapes.rect(frame)):
        for number, (across, down) in enumerate(DIAGRAM_ORIGINS):
            x = beacon_x + across
            y = beacon_y + down
            reach = math.hypot(across, down)
            outline = shapes.joined(shapes.circle(x, y, reach * share) for share in DIAGRAM_BAND_ENDS)
            shade_band(page, outline, frame, number)
            page.paint(shapes.circle(x, y, radius=1.6), fill=band_colour(number))
    page.paint(shapes.star(beacon_x, beacon_y, radius=6.5), fill="ink", stroke="paper", width=0.8)
    page.box(frame, stroke="rule")


def _log_columns(briefing: Briefing, theme: Theme) -> list[Column]:
    looked_up = "entry" if briefing.solo else "log_roll"
    signal = {"log_signal": 0.8} if briefing.extras.signals > 1 else {}
    shares = {"turn": 0.6, "dot": 1, **signal, looked_up: 0.8, "log_heard": 2, "log_really": 2.2, "log_notes": 3}
    unit = unit_name(briefing, theme)
    return [Column(theme.plain(key, unit=unit), share) for key, share in shares.items()]


def _log_rows(briefing: Briefing) -> list[list[str]]:
    """A row for every reading of the game, filled in for those already taken."""
    per_turn = briefing.readings_per_turn
    count = max(briefing.turns * per_turn, len(briefing.readings))
    rows = [[str(number // per_turn + 1)] for number in range(count)]
    for row, band in zip(rows, briefing.readings, strict=False):
        signal = [SIGNAL_NUMBERS[band.signal]] if briefing.extras.signals > 1 else []
        row += [dot_name(briefing, band.origin.position), *signal, "", written_ends(briefing, band)]
        row.append(heard_scale.really_between(briefing, band))
    return rows
