"""Setting a name in a box of fixed size, however long the name is."""

from foxhunt.draw.sizes import Rect
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme
from foxhunt.typeset.wrapping import plain_lines

SMALLEST_TYPE = 6.0
SIZE_STEP = 0.5
LEADING = 1.05
# One line is preferred to several while its type reaches either of these.
READABLE_TYPE = 9
READABLE_SHARE = 0.6  # of the box's height
LEAST_WIDTH = 0.01  # keeps empty text from dividing by zero
ELLIPSIS = "…"


def fitted(
    page: Page, text: str, box: Rect, size: float, font: str = "regular", colour: str = "ink", align: str = "left"
) -> None:
    """Set a name in a fixed box: smaller if need be, then on several lines, and only then cut short."""
    points, lines = _best_fit(page.theme, text, box, size, font)
    points = max(points, SMALLEST_TYPE)
    most_lines = max(1, int(box.height / (points * LEADING)))
    if len(lines) > most_lines:
        *whole, last, following = lines[: most_lines + 1]
        rest = f"{last} {following}" if f"{last} {following}" in text else last + following
        lines = [*whole, _cut_short(page.theme, rest, box.width, points, font)]
    centre, middle = box.centre
    x = {"left": box.left, "centre": centre, "right": box.right}[align]
    for number, line in enumerate(lines):
        lines_below_middle = number - (len(lines) - 1) / 2
        page.text(x, middle + lines_below_middle * points * LEADING, line, points, font, colour, align)


def _best_fit(theme: Theme, text: str, box: Rect, size: float, font: str) -> tuple[float, list[str]]:
    """The first size at which the text suits the box, or else the last one tried, and its lines at that size."""
    one_line_size = min(size, box.width / max(theme.width(text, font, 1), LEAST_WIDTH))
    readable = min(size, READABLE_TYPE, box.height * READABLE_SHARE)
    two_line_size = min(size, box.height / (2 * LEADING))

    def lines_at(points: float) -> list[str]:
        return plain_lines(theme, text, box.width, max(points, SMALLEST_TYPE), font)

    points, lines = one_line_size, lines_at(one_line_size)
    if len(lines) == 1 and points >= readable:
        return points, lines
    for points in _sizes_down_from(two_line_size):
        lines = lines_at(points)
        if len(lines) * points * LEADING <= box.height:
            break
    return points, lines


def _sizes_down_from(largest: float) -> list[float]:
    steps = range(int(SMALLEST_TYPE / SIZE_STEP), int(largest / SIZE_STEP) + 1)
    return [step * SIZE_STEP for step in reversed(steps)]


def _cut_short(theme: Theme, text: str, width: float, points: float, font: str) -> str:
    """As much of the text as fits the width with an ellipsis."""
    while text and theme.width(text + ELLIPSIS, font, points) > width:
        text = text[:-1].rstrip()
    return text + ELLIPSIS
