"""Logs: forms that fill the rest of a page, for the players to keep their record in."""

from collections.abc import Sequence

from foxhunt.typeset import flow
from foxhunt.typeset.flow import Block
from foxhunt.typeset.paging import Flow
from foxhunt.typeset.tables import Column, table
from foxhunt.typeset.theme import Theme

LOG_ROW_HEIGHT = 2  # in type sizes, at the least
BLANK_ROW_ROOM = 1.3  # in least row heights: an open-ended log gains a row for each
# A log starts a new page unless this many of its rows fit.
LOG_ROWS_TOGETHER = 14
OPEN_LOG_ROWS_TOGETHER = 8


def least_log(theme: Theme, title: str, columns: Sequence[Column], rows: list[list[str]]) -> Block:
    """As much of a log as must stay together, with its rows as low as they go. It is for measuring."""
    rows_together = table(columns, rows[:LOG_ROWS_TOGETHER], row_height=theme.table * LOG_ROW_HEIGHT)
    return flow.stack(flow.heading(title), rows_together)


def log(sheet: Flow, title: str, columns: Sequence[Column], rows: list[list[str]], open_ended: bool) -> None:
    """Add a headed form that fills the rest of the page. An open-ended one gains blank rows where there is room."""
    least_height = sheet.page.theme.table * LOG_ROW_HEIGHT
    head_height = sheet.measure(flow.heading(title), table(columns, []))
    together = OPEN_LOG_ROWS_TOGETHER if open_ended else LOG_ROWS_TOGETHER
    if sheet.left_over < head_height + least_height * min(len(rows), together):
        sheet.turn()
    room = sheet.left_over - head_height
    if open_ended:
        rows_that_fit = int(room / (least_height * BLANK_ROW_ROOM))
        rows = rows + [[""] for _ in range(len(rows), rows_that_fit)]
    sheet.add(flow.heading(title), table(columns, rows, row_height=max(least_height, room / len(rows))))
