"""A card to cut out and fold, so that a secret can lie on the table unread."""

from collections.abc import Sequence
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.typeset.fitting import SMALLEST_TYPE
from foxhunt.typeset.page import Page
from foxhunt.typeset.theme import Theme
from foxhunt.typeset.wrapping import plain_lines

CUT_DASH = (4, 2)
CUT_WEIGHT = 0.6
CREASE_DASH = (0.1, 3)
CREASE_WEIGHT = 0.8
CREASE_WORDS_GAP = 6

FACE_MARGIN = 14
BORDER_WEIGHT = 1.2
INNER_BORDER_GAP = 3
INNER_BORDER_WEIGHT = 0.4
RING_SPACING = 14
RING_WEIGHT = 1.2
RING_WEIGHT_UNTINTED = 0.2
TEXT_MARGIN = 20
PLATE_PADDING = 10
PLATE_WEIGHT = 0.6

# In type sizes.
HEADLINE_SIZE = 2.2
TEXT_SIZE = 1.1
LEADING = 1.4

SHRINKINGS = (1, 0.85, 0.7, 0.55, 0.4)


class _Words(NamedTuple):
    text: str
    size: float
    font: str


def fold_over(page: Page, box: Rect, outside: Sequence[str], inside: Sequence[str], small: Sequence[str] = ()) -> None:
    """Draw a card whose lower half, the inside, is printed upside down and folds behind the upper.

    The first text of each half is its headline. The inside ends with any lines in `small` type.
    """
    theme = page.theme
    page.paint(shapes.rect(box), stroke="ink", width=CUT_WEIGHT, dash=CUT_DASH)
    _draw_crease(page, box)

    x, fold = box.centre
    width = box.width - 2 * FACE_MARGIN
    height = box.height / 2 - 2 * FACE_MARGIN
    upper = Rect.around(x, fold - box.height / 4, width, height)
    lower = Rect.around(x, fold + box.height / 4, width, height)
    secret = (_with_headline(inside, theme) if inside else []) + _in_small_type(small, theme)
    _draw_face(page, upper, _with_headline(outside, theme), upside_down=False)
    _draw_face(page, lower, secret, upside_down=True)


def _with_headline(texts: Sequence[str], theme: Theme) -> list[_Words]:
    headline, *rest = texts
    styled = [_Words(headline, theme.body * HEADLINE_SIZE, "display")]
    styled += [_Words(text, theme.body * TEXT_SIZE, "regular") for text in rest]
    return styled


def _in_small_type(texts: Sequence[str], theme: Theme) -> list[_Words]:
    return [_Words(text, theme.table, "narrow") for text in texts]


def _draw_crease(page: Page, box: Rect) -> None:
    """A dotted line across the middle, broken by the words that say to fold there."""
    theme = page.theme
    x, y = box.centre
    words = theme.plain("fold_back")
    clearance = theme.width(words, "italic", theme.table) / 2 + CREASE_WORDS_GAP
    crease = shapes.segment(box.left, y, x - clearance, y) + shapes.segment(x + clearance, y, box.right, y)
    page.paint(crease, stroke="ink", width=CREASE_WEIGHT, dash=CREASE_DASH, round_ends=True)
    page.text(x, y, words, theme.table, "italic", "muted", "centre")


def _draw_face(page: Page, face: Rect, paragraphs: list[_Words], upside_down: bool) -> None:
    """One half of the card: a patterned ground, and the words on a plain plate in its middle."""
    theme = page.theme
    lines = _fitted_lines(theme, paragraphs, face.inset(TEXT_MARGIN))
    width = max(theme.width(line.text, line.font, line.size) for line in lines)
    height = sum(line.size * LEADING for line in lines)
    x, middle = face.centre
    _draw_ground(page, face)
    plate = Rect.around(x, middle, width + 2 * PLATE_PADDING, height + 2 * PLATE_PADDING)
    page.box(plate, "paper", stroke="accent", width=PLATE_WEIGHT)

    angle = 180 if upside_down else 0
    line_top = -height / 2
    for line in lines:
        offset = line_top + line.size * LEADING / 2
        y = middle - offset if upside_down else middle + offset
        page.text(x, y, line.text, line.size, line.font, align="centre", angle=angle)
        line_top += line.size * LEADING


def _fitted_lines(theme: Theme, paragraphs: list[_Words], room: Rect) -> list[_Words]:
    """The paragraphs as lines, in smaller type if they need it."""
    for share in SHRINKINGS:
        sized = [words._replace(size=max(SMALLEST_TYPE, words.size * share)) for words in paragraphs]
        lines = [
            words._replace(text=line)
            for words in sized
            for line in plain_lines(theme, words.text, room.width, words.size, words.font)
        ]
        if sum(line.size * LEADING for line in lines) <= room.height + PLATE_PADDING:
            break
    return lines


def _draw_ground(page: Page, face: Rect) -> None:
    """A double border around rings that spread from the centre."""
    inner = face.inset(INNER_BORDER_GAP)
    page.box(face, "panel", stroke="accent", width=BORDER_WEIGHT)
    page.box(inner, stroke="accent", width=INNER_BORDER_WEIGHT)
    radii = range(RING_SPACING, int(face.width), RING_SPACING)
    rings = shapes.joined(shapes.circle(*face.centre, radius) for radius in radii)
    weight = RING_WEIGHT if page.theme.tints("panel") else RING_WEIGHT_UNTINTED
    with page.clipped(shapes.rect(inner)):
        page.paint(rings, stroke="panel_edge", width=weight)
