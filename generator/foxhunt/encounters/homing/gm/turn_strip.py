"""The strip under a key map that names each turn's table, so that a look-up needs no third sheet."""

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.encounters.homing.gm.ranging_tables import tables_of_turn
from foxhunt.encounters.homing.gm.script import Script
from foxhunt.encounters.homing.players.chart import Chart
from foxhunt.encounters.homing.players.chart_notes import scale_row_middle
from foxhunt.encounters.homing.secret.deal import Deal
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page

# In points.
HEIGHT = 20
RISE = 1.5
SIZE = 8
WIDEST_TURN = 40
PADDING = 2
NEWS_RADIUS = 2.2


def draw(page: Page, deal: Deal, turns: range, chart: Chart) -> None:
    """A box for each of a key's turns. A diamond marks one for which the running order has something to read."""
    theme, body = page.theme, page.body
    y = scale_row_middle(chart) - RISE
    frame = Rect(body.left, y - HEIGHT / 2, body.right, y + HEIGHT / 2)
    heads = (theme.plain("turn"), theme.plain("table"))
    columns = [heads, *((str(turn), " ".join(tables_of_turn(deal.setup, turn))) for turn in turns)]
    head_width = max(theme.width(head, "display", SIZE) for head in heads) + 4 * PADDING
    pitch = min(WIDEST_TURN, (frame.width - head_width) / len(turns))
    if max(theme.width(text, "display", SIZE) for column in columns[1:] for text in column) + PADDING > pitch:
        fitted(page, theme.plain("key_rotation"), frame, SIZE + 1)
        return

    script = Script(deal, chart)
    left = frame.left
    for turn, (upper, lower) in zip([0, *turns], columns, strict=True):
        box = frame._replace(left=left, right=left + (pitch if turn else head_width))
        x, _ = box.centre
        page.box(box._replace(bottom=y), "head")
        page.box(box, stroke="head_edge", width=0.5)
        page.text(x, y - HEIGHT / 4, upper, SIZE, "display", "head_text", "centre")
        page.text(x, y + HEIGHT / 4, lower, SIZE, "display", "ink", "centre")
        if turn and script.at_start_of(turn) and pitch > theme.width(upper, "display", SIZE) + 6 * NEWS_RADIUS:
            page.paint(shapes.diamond(box.right - 2 * NEWS_RADIUS, y - HEIGHT / 4, NEWS_RADIUS), "head_text")
        left = box.right


def news_symbol(page: Page, x: float, y: float) -> None:
    page.box(Rect.around(x, y, 8, 8), "head", stroke="head_edge")
    page.paint(shapes.diamond(x, y, NEWS_RADIUS), "head_text")
