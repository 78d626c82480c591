"""A large drawing, cut over the fewest home-printer sheets, with the page that says how to join them."""

from foxhunt.draw import shapes
from foxhunt.draw.drawing import Stamp
from foxhunt.draw.printed import Text
from foxhunt.draw.sizes import Rect
from foxhunt.typeset.assembly import assembly_page
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.furniture import size_check
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import Stationery
from foxhunt.typeset.tile_plan import FOOT, HEAD, OVERLAP, SIDE, Plan, plan, share_texts

LEFT = "←"
UP = "↑"
RIGHT = "→"
DOWN = "↓"
STEPS = {LEFT: (-1, 0), UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1)}  # to the next sheet, in columns and rows

# The lines along which sheets join, with a heavier tick at each end.
CUT_HERE_DASH = (3, 3)
LAY_HERE_DASH = (0.5, 5)
JOIN_WEIGHT = 0.3
TICK_WEIGHT = 0.7
TICK_LENGTH = 9
TICK_OVERHANG = 5  # of the upright ticks, into the margin

# A sheet's head.
HEAD_MIDDLE = SIDE + 6
HEAD_GAP = 8
NAME_SIZE = 11
NEIGHBOURS_SIZE = 10
TITLE_SIZE = 8
TITLE_HEIGHT = 10

# A sheet's foot.
FOOT_RISE = 13  # of its reference line, above the margin
RULER_INSET = 14
RULER_DROP = 2
NOTE_RISE = 4
NOTE_INSET = 24  # beyond the ruler's width
NOTE_SIZE = 8


def tiled(
    drawing: Page, stationery: Stationery, name: str, credit: str = "", preview: Stamp | None = None
) -> list[Page]:
    """The assembly page, and then the drawing's sheets.

    `preview` stands in for the drawing's art on the assembly page, which has no lettering.
    """
    layout = plan(drawing.width, drawing.height, stationery.paper)
    texts = share_texts(drawing.texts, layout)
    art = drawing.as_stamp(Rect(0, 0, drawing.width, drawing.height))
    sheets = [_sheet(art, texts[column, row], layout, column, row, stationery) for column, row in layout.sheets()]
    return [assembly_page(drawing, preview or art, layout, stationery, name, credit), *sheets]


def _sheet(art: Stamp, texts: list[Text], layout: Plan, column: int, row: int, stationery: Stationery) -> Page:
    page = stationery.blank(layout.landscape)
    page.bookmark = stationery.theme.plain("sheet", name=layout.name(column, row))
    window = layout.window(column, row)
    frame = Rect.around(page.width / 2, (page.height + HEAD - FOOT) / 2, window.width, window.height)
    dx = frame.left - window.left
    dy = frame.top - window.top
    with page.clipped(shapes.rect(frame)), page.moved(dx, dy):
        page.stamp(art)
    page.texts += [text.shifted(dx, dy) for text in texts]

    neighbours = _neighbours(layout, column, row)
    _draw_joins(page, frame, neighbours)
    left = SIDE + OVERLAP
    right = page.width - SIDE - OVERLAP
    _draw_head(page, left, right, stationery.title, neighbours)
    _draw_foot(page, left, right)
    return page


def _neighbours(layout: Plan, column: int, row: int) -> dict[str, str]:
    """The names of the sheets beside this one, by the arrows that point to them."""
    places = {arrow: (column + across, row + down) for arrow, (across, down) in STEPS.items()}
    return {arrow: layout.name(*place) for arrow, place in places.items() if layout.has(*place)}


def _draw_head(page: Page, left: float, right: float, title: str, neighbours: dict[str, str]) -> None:
    """The sheet's name on the left, its neighbours on the right, and the title in the room between."""
    joins = "    ".join(f"{arrow} {name}" for arrow, name in neighbours.items())
    name_width = page.text(left, HEAD_MIDDLE, page.bookmark, NAME_SIZE, "display")
    joins_width = page.text(right, HEAD_MIDDLE, joins, NEIGHBOURS_SIZE, "display", align="right")
    between = Rect(
        left=left + name_width + HEAD_GAP,
        top=HEAD_MIDDLE - TITLE_HEIGHT / 2,
        right=right - joins_width - HEAD_GAP,
        bottom=HEAD_MIDDLE + TITLE_HEIGHT / 2,
    )
    fitted(page, title, between, TITLE_SIZE, "bold", "accent")


def _draw_foot(page: Page, left: float, right: float) -> None:
    y = page.height - SIDE - FOOT_RISE
    ruler_width = size_check(page, right - RULER_INSET, y + RULER_DROP)
    beside_ruler = Rect(left, y - NOTE_RISE, right - ruler_width - NOTE_INSET, y + FOOT_RISE)
    fitted(page, page.theme.plain("sheet_note"), beside_ruler, NOTE_SIZE, "narrow")


def _draw_joins(page: Page, frame: Rect, neighbours: dict[str, str]) -> None:
    """Dashed lines to cut on the left and top; dotted ones, on the right and bottom, to lay the next sheets on."""
    cut = frame.inset(OVERLAP / 2)
    if LEFT in neighbours:
        _draw_upright_join(page, frame, cut.left, CUT_HERE_DASH)
    if RIGHT in neighbours:
        _draw_upright_join(page, frame, cut.right, LAY_HERE_DASH)
    if UP in neighbours:
        _draw_level_join(page, frame, cut.top, CUT_HERE_DASH)
    if DOWN in neighbours:
        _draw_level_join(page, frame, cut.bottom, LAY_HERE_DASH)


def _draw_upright_join(page: Page, frame: Rect, x: float, dash: tuple[float, float]) -> None:
    inward = TICK_LENGTH - TICK_OVERHANG
    page.rule(x, frame.top - TICK_OVERHANG, x, frame.top + inward, width=TICK_WEIGHT)
    page.rule(x, frame.bottom - inward, x, frame.bottom + TICK_OVERHANG, width=TICK_WEIGHT)
    page.paint(shapes.segment(x, frame.top, x, frame.bottom), stroke="ink", width=JOIN_WEIGHT, dash=dash)


def _draw_level_join(page: Page, frame: Rect, y: float, dash: tuple[float, float]) -> None:
    page.rule(frame.left, y, frame.left + TICK_LENGTH, y, width=TICK_WEIGHT)
    page.rule(frame.right - TICK_LENGTH, y, frame.right, y, width=TICK_WEIGHT)
    page.paint(shapes.segment(frame.left, y, frame.right, y), stroke="ink", width=JOIN_WEIGHT, dash=dash)
