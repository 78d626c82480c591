"""The ranging tables: a band for every row of the key and every check total."""

from foxhunt.encounters.homing.players.words import for_system, unit_name, written_result
from foxhunt.encounters.homing.public.briefing import Briefing
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.encounters.homing.secret.setup import Setup
from foxhunt.rules.homing import Reading
from foxhunt.typeset import flow
from foxhunt.typeset.figures import Figures, figure_pages
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.theme import Theme

MOST_TURNS_IN_TITLE = 15


def pages(deal: Deal, name: str, stationery: Stationery) -> list[Page]:
    """The table with this letter, with its successes standing out."""
    theme, briefing = stationery.theme, deal.setup.briefing
    totals = deal.setup.totals
    rows = []
    for number, readings in enumerate(deal.tables[name], 1):
        rows.append([str(number), *(cell_text(briefing, reading) for reading in readings)])
    true_distances = [briefing.number(float(row.distance_km)) for row in deal.rows]
    figures = Figures(
        corner=theme.plain("row"),
        heads=[column_head(briefing, total) for total in totals],
        rows=rows,
        strong_from=[row.target - totals[0] for row in deal.rows],
        aside=(theme.plain("true_distance"), true_distances),
    )
    note = flow.para(
        theme.rich(for_system(briefing, "table_note"), unit=unit_name(briefing, theme)), theme.table, font="narrow"
    )
    return figure_pages(figures, _title(deal.setup, name, theme), note, stationery)


def cell_text(briefing: Briefing, reading: Reading) -> str:
    low, high = briefing.band_ends(reading)
    return f"{low}–{high}"


def column_head(briefing: Briefing, total: int) -> str:
    """The results that share a column, such as "9", "11–12" or "−10…−1"."""
    results = briefing.check.system.results(total)
    ends = dict.fromkeys(written_result(briefing, end) for end in (results[0], results[-1]))
    is_signed = briefing.check.system.rolls_under or results[0] < 0
    return ("…" if is_signed else "–").join(ends)


def tables_of_turn(setup: Setup, turn: int) -> list[str]:
    return [setup.table_names[table] for table in setup.tables_of(turn)]


def _title(setup: Setup, name: str, theme: Theme) -> str:
    turns = [str(turn) for turn in range(1, setup.briefing.turns + 1) if name in tables_of_turn(setup, turn)]
    key = "table_title" if 0 < len(turns) <= MOST_TURNS_IN_TITLE else "table_plain"
    return theme.plain(key, name=name, turns=", ".join(turns))
