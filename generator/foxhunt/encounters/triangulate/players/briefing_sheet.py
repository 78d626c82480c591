"""The players' briefing: the story, the rules of the sitrep, and a log."""

from foxhunt.encounters.triangulate.players.rule_blocks import (
    defeat,
    house_note,
    key_facts,
    measuring,
    notice,
    party_table,
    rule_values,
)
from foxhunt.encounters.triangulate.players.words import band_name, site_cell
from foxhunt.encounters.triangulate.public.briefing import Briefing
from foxhunt.typeset import flow, logs, tables
from foxhunt.typeset.page import Page
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tables import Column
from foxhunt.typeset.theme import Theme

LOG_ROWS = 4
STEPS_SHARE = 0.56


def pages(briefing: Briefing, stationery: Stationery) -> list[Page]:
    theme, variant, values = stationery.theme, briefing.variant, rule_values(briefing, stationery.theme)
    steps = ("act", "solo" if briefing.solo else "learn", "mark")
    how = flow.stack(
        flow.heading(theme.plain(f"{variant}_how")),
        flow.steps(theme.rich(f"{variant}_{step}", **values) for step in steps),
    )
    outcomes = flow.stack(
        flow.heading(theme.plain("outcomes")),
        flow.para(theme.rich(f"{variant}_victory", **values)),
        defeat(briefing, theme),
        measuring(briefing, theme),
    )
    sheet = stationery.flow(theme.plain("file_briefing"), cover=True).add(
        flow.panel(flow.story(briefing.story or theme.plain(f"{variant}_story"))),
        key_facts(briefing, theme),
        flow.beside(how, outcomes, STEPS_SHARE),
    )
    sheet.add(party_table(briefing, theme), house_note(theme), notice())
    if briefing.sites:
        _site_log(sheet, briefing, theme)
    else:
        _search_log(sheet, briefing, theme)
    return sheet.pages


def _site_log(sheet: Flow, briefing: Briefing, theme: Theme) -> None:
    columns = [Column(theme.plain("site"), 3, "left")]
    columns += tables.columns(theme, (("space", 1), ("round", 1), ("log_learned", 4)))
    rows = [[site_cell(site, theme), briefing.grid.names[site.space]] for site in briefing.sites]
    logs.log(sheet, theme.plain("site_log"), columns, rows, open_ended=True)


def _search_log(sheet: Flow, briefing: Briefing, theme: Theme) -> None:
    learned = "markers_reached" if briefing.markers else "answer"
    columns = tables.columns(theme, (("round", 0.7), ("who", 1.6), ("from_space", 1), (learned, 2), ("log_notes", 3)))
    rows = [
        ["", search.by, briefing.grid.names[search.space], "" if briefing.markers else band_name(search.answer, theme)]
        for search in briefing.searches
    ]
    rows += [[""] for _ in range(LOG_ROWS)]
    logs.log(sheet, theme.plain("search_log"), columns, rows, open_ended=True)
