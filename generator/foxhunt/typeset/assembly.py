"""The page that says how to join the sheets of a tiled drawing."""

from foxhunt.draw.drawing import Stamp
from foxhunt.draw.sizes import MM, POINTS_PER_INCH, Rect
from foxhunt.typeset import flow
from foxhunt.typeset.furniture import size_check
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery, noted
from foxhunt.typeset.theme import Theme
from foxhunt.typeset.tile_plan import OVERLAP, Plan

# In points, unless they say otherwise.
LONG_RULER_MM = 100
LONG_RULER_RISE = 12
LONG_RULER_HEIGHT = 20
DIAGRAM_MARGIN = 4
OUTLINE_WEIGHT = 1.2
SMALLEST_LABEL = 6
LARGEST_LABEL = 16
LABELS_PER_SHEET = 2.6  # how many type sizes fit the shorter side of a sheet in the diagram
LABEL_HEIGHT = 1.3  # in type sizes


def assembly_page(drawing: Page, preview: Stamp, layout: Plan, stationery: Stationery, name: str, credit: str) -> Page:
    """How to print and join the sheets, over a diagram of where each one goes."""
    theme = stationery.theme
    title = theme.plain("assembly", name=name)
    page = stationery.true_size_page(title, landscape=drawing.width > drawing.height, credit=credit)
    noted(page, _instructions(drawing, layout, theme))
    body = page.body
    middle, _ = body.centre
    size_check(page, middle + LONG_RULER_MM / 2 * MM, body.bottom - LONG_RULER_RISE, length_mm=LONG_RULER_MM)
    room = body._replace(bottom=body.bottom - LONG_RULER_HEIGHT).inset(DIAGRAM_MARGIN)
    _draw_diagram(page, room, drawing, preview, layout)
    return page


def _instructions(drawing: Page, layout: Plan, theme: Theme) -> flow.Block:
    size = theme.rich(
        "assembly_size",
        sheets=layout.sheet_count,
        width=_centimetres(drawing.width),
        height=_centimetres(drawing.height),
        inches_wide=_inches(drawing.width),
        inches_high=_inches(drawing.height),
    )
    steps = [theme.rich(f"assembly_{step}") for step in ("print", "cut", "join")]
    return flow.stack(flow.para(size), flow.steps(steps))


def _centimetres(points: float) -> int:
    return round(points / MM / 10)


def _inches(points: float) -> int:
    return round(points / POINTS_PER_INCH)


def _draw_diagram(page: Page, room: Rect, drawing: Page, preview: Stamp, layout: Plan) -> None:
    """The whole drawing in small, with each sheet outlined and named."""
    scale = min(room.width / drawing.width, room.height / drawing.height)
    frame = Rect.around(*room.centre, drawing.width * scale, drawing.height * scale)
    with page.moved(frame.left, frame.top, scale):
        page.stamp(preview)
    shorter_side = min(layout.step_x, layout.step_y) * scale
    size = max(SMALLEST_LABEL, min(LARGEST_LABEL, shorter_side / LABELS_PER_SHEET))
    for column, row in layout.sheets():
        cut = layout.window(column, row).inset(OVERLAP / 2)
        box = Rect(
            left=frame.left + cut.left * scale,
            top=frame.top + cut.top * scale,
            right=frame.left + cut.right * scale,
            bottom=frame.top + cut.bottom * scale,
        )
        page.box(box, stroke="ink", width=OUTLINE_WEIGHT)
        name = layout.name(column, row)
        label_width = page.theme.width(name, "display", size) + size / 2
        page.box(Rect.around(*box.centre, label_width, size * LABEL_HEIGHT), "ink")
        page.text(*box.centre, name, size, "display", "paper", "centre")
