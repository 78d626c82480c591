"""Running text. A block is cut into slices for a width, which `paging` can pour over pages.

reportlab's platypus does this job too, but importing and running it takes a sixth of a whole build.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.sizes import Rect
from foxhunt.typeset import markup
from foxhunt.typeset.page import ALIGNMENTS, Page
from foxhunt.typeset.theme import Theme
from foxhunt.typeset.wrapping import Run, wrap

# In type sizes.
LEADING = 1.3
AFTER_PARAGRAPH = 0.45
AFTER_ITEM = 0.35
HEADING_SIZE = 1.25
ABOVE_HEADING = 0.55
BELOW_HEADING = 0.45
BULLET_INDENT = 1.1
NUMBER_INDENT = 1.8
ROUNDEL_RADIUS = 0.62
ROUNDEL_NUMBER_SIZE = 0.85
PANEL_PADDING = 0.7
NARROWEST_PAIR = 44  # below this width, two columns become one

# In points.
SMALL_PRINT = 8
GUTTER = 16
HEADING_RULE_WEIGHT = 0.6
WRITING_LINE = 19
WRITING_LINE_WEIGHT = 0.4
BELOW_WRITING_LINES = 4
PANEL_BAR = 3
PANEL_OVERLAP = 0.3  # of each slice's tint with the next, so that no hairline shows between them


TALLEST_COLUMNS = 0.8  # of a page: columns cannot break across pages, so taller ones are stacked
FEWEST_WRITING_LINES = 2

Draw = Callable[[Page, float, float], None]  # given the top left corner


class Room(NamedTuple):
    """What a block is laid out for."""

    theme: Theme
    width: float
    height: float  # of a whole page's body

    def narrowed(self, width: float) -> "Room":
        return self._replace(width=width)


class Slice(NamedTuple):
    """A strip that is never split between pages, such as a line of text or a row of a table."""

    height: float
    draw: Draw | None = None  # a slice with nothing to draw is a gap, dropped at the top of a page
    keep_with_next: bool = False
    header: "Slice | None" = None  # drawn again when this slice starts a page


Block = Callable[[Room], list[Slice]]


def height_of(slices: Iterable[Slice]) -> float:
    return sum(piece.height for piece in slices)


def draw_all(slices: Iterable[Slice], page: Page, x: float, y: float) -> None:
    """Draw slices one below another, from a top left corner."""
    for piece in slices:
        if piece.draw:
            piece.draw(page, x, y)
        y += piece.height


def trimmed(slices: list[Slice]) -> list[Slice]:
    """The slices without the gaps at either end."""
    drawn = [number for number, piece in enumerate(slices) if piece.draw]
    if not drawn:
        return []
    return slices[drawn[0] : drawn[-1] + 1]


def decorated(piece: Slice, indent: float, behind: Draw | None = None) -> Slice:
    """A slice moved to the right, over whatever `behind` draws from the old left edge."""
    if not (piece.draw or behind):
        return piece

    def draw(page: Page, x: float, y: float) -> None:
        if behind:
            behind(page, x, y)
        if piece.draw:
            piece.draw(page, x + indent, y)

    return piece._replace(draw=draw)


def height_in(theme: Theme, block: Block, box: Rect) -> float:
    """The height of a block that is laid out for a box."""
    return height_of(block(Room(theme, box.width, box.height)))


def put(page: Page, block: Block, box: Rect) -> float:
    """Draw a block at the top of a box, and return where it ends."""
    slices = block(Room(page.theme, box.width, box.height))
    draw_all(slices, page, box.left, box.top)
    return box.top + height_of(slices)


def para(
    text: str,
    size: float = 0,
    font: str = "regular",
    colour: str = "ink",
    align: str = "left",
    after: float = AFTER_PARAGRAPH,
) -> Block:
    """A paragraph, in the theme's body size unless given another. `after` is the gap below it, in type sizes."""

    def slices(room: Room) -> list[Slice]:
        points = size or room.theme.body
        line_height = points * LEADING

        def drawer(line: list[Run]) -> Draw:
            def draw(page: Page, x: float, y: float) -> None:
                if align != "left":
                    used = sum(page.theme.width(run, run_font, points) for run_font, run in line)
                    x += (room.width - used) * ALIGNMENTS[align]
                for run_font, run in line:
                    x += page.text(x, y + line_height / 2, run, points, run_font, colour)

            return draw

        lines = wrap(room.theme, text, room.width, points, font)
        # No line is left alone at the top or the foot of a page.
        kept = (0, len(lines) - 2) if len(lines) > 1 else ()
        found = [Slice(line_height, drawer(line), keep_with_next=number in kept) for number, line in enumerate(lines)]
        return [*found, Slice(points * after)]

    return slices


def small_print(text: str, after: float = 0) -> Block:
    return para(text, SMALL_PRINT, "narrow", "muted", after=after)


def gap(height: float) -> Block:
    return lambda _: [Slice(height)]


def figure(height: float, draw: Callable[[Page, Rect], None]) -> Block:
    """A box of this height and the full width, for `draw` to fill."""

    def slices(room: Room) -> list[Slice]:
        def draw_at(page: Page, x: float, y: float) -> None:
            draw(page, Rect(x, y, x + room.width, y + height))

        return [Slice(height, draw_at)]

    return slices


def stack(*blocks: Block) -> Block:
    """Blocks one below another. With no blocks, it is nothing at all."""
    return lambda room: [piece for block in blocks for piece in block(room)]


def together(block: Block) -> Block:
    """A block that breaks across pages only at its gaps, and never after a heading."""
    return lambda room: [piece._replace(keep_with_next=True) if piece.draw else piece for piece in block(room)]


def heading(text: str) -> Block:
    """An underlined heading, which stays on the page with what follows it."""

    def slices(room: Room) -> list[Slice]:
        def underline(page: Page, x: float, y: float) -> None:
            page.rule(x, y, x + room.width, y, "accent", width=HEADING_RULE_WEIGHT)

        body = room.theme.body
        pieces = para(text, body * HEADING_SIZE, "display", "accent", after=0)(room)
        pieces.append(Slice(body * BELOW_HEADING, underline))
        kept = [piece._replace(keep_with_next=True) for piece in pieces]
        return [Slice(body * ABOVE_HEADING), *kept]

    return slices


def item(mark: str, text: str, disc: bool = False) -> Block:
    """A list item after its bullet or number. `disc` sets the number in a roundel."""

    def draw_mark(page: Page, x: float, y: float) -> None:
        body = page.theme.body
        middle = y + body * LEADING / 2
        if disc:
            radius = body * ROUNDEL_RADIUS
            size = max(page.theme.table, body * ROUNDEL_NUMBER_SIZE)
            page.paint(shapes.circle(x + radius, middle, radius), "accent")
            page.text(x + radius, middle, mark, size, "display", "paper", "centre")
        else:
            page.text(x, middle, mark, body, "bold", "accent")

    def slices(room: Room) -> list[Slice]:
        indent = room.theme.body * (BULLET_INDENT if mark == markup.BULLET else NUMBER_INDENT)
        first, *rest = para(text, after=AFTER_ITEM)(room.narrowed(room.width - indent))
        return [decorated(first, indent, behind=draw_mark), *(decorated(piece, indent) for piece in rest)]

    return slices


def steps(texts: Iterable[str]) -> Block:
    """A list numbered in roundels."""
    return stack(*(item(str(number), text, disc=True) for number, text in enumerate(texts, 1)))


def bullets(texts: Iterable[str]) -> Block:
    return stack(*(item(markup.BULLET, text) for text in texts))


def story(text: str, font: str = "regular") -> Block:
    """Text as the GM typed it, with its paragraphs, lists and emphasis."""
    blocks = []
    for mark, words in markup.paragraphs(text):
        if mark == markup.ALOUD:
            blocks.append(panel(para(words, font="italic")))
        else:
            blocks.append(item(mark, words) if mark else para(words, font=font))
    return stack(*blocks)


def section(title: str, text: str) -> Block:
    """A heading over story text, or nothing where there is no text."""
    if not text.strip():
        return stack()
    return stack(heading(title), story(text))


def ruled(title: str, height: float) -> Block:
    """A heading over lines to write on, or a mere gap where there is no room for two."""

    def slices(room: Room) -> list[Slice]:
        head = heading(title)(room)
        below_head = height - height_of(head)
        count = int(below_head / WRITING_LINE)
        if count < FEWEST_WRITING_LINES:
            return [Slice(max(0.0, height))]
        pitch = (below_head - BELOW_WRITING_LINES) / count

        def draw_line(page: Page, x: float, y: float) -> None:
            page.rule(x, y + pitch, x + room.width, y + pitch, "rule", width=WRITING_LINE_WEIGHT)

        lines = [Slice(pitch, draw_line)] * count
        return [*head, *lines, Slice(BELOW_WRITING_LINES)]

    return slices


def panel(*blocks: Block) -> Block:
    """A tinted box with a bar down its side. It may break across pages."""

    def slices(room: Room) -> list[Slice]:
        padding = room.theme.body * PANEL_PADDING
        inner = trimmed(stack(*blocks)(room.narrowed(room.width - 2 * padding - PANEL_BAR)))
        if not inner:
            return []
        # The padding never stands alone on a page.
        inner[-1] = inner[-1]._replace(keep_with_next=True)
        padded = [Slice(padding, keep_with_next=True), *inner, Slice(padding)]
        tinted = [_on_panel(piece, room.width, padding) for piece in padded]
        return [*tinted, Slice(padding)]

    return slices


def _on_panel(piece: Slice, width: float, padding: float) -> Slice:
    def behind(page: Page, x: float, y: float) -> None:
        bottom = y + piece.height + PANEL_OVERLAP
        page.box((x, y, x + width, bottom), "panel")
        page.box((x, y, x + PANEL_BAR, bottom), "accent")

    return decorated(piece, padding + PANEL_BAR, behind)


def across(blocks: Sequence[Block], shares: Sequence[float]) -> Block:
    """Blocks side by side, or one below another where the page is too narrow or too short for that."""

    def slices(room: Room) -> list[Slice]:
        usable = room.width - GUTTER * (len(blocks) - 1)
        widths = [usable * share / sum(shares) for share in shares]
        columns = [block(room.narrowed(width)) for block, width in zip(blocks, widths, strict=True)]
        height = max(map(height_of, columns))
        if room.width < NARROWEST_PAIR * room.theme.body or height > TALLEST_COLUMNS * room.height:
            return stack(*blocks)(room)

        def draw(page: Page, x: float, y: float) -> None:
            for column, width in zip(columns, widths, strict=True):
                draw_all(column, page, x, y)
                x += width + GUTTER

        return [Slice(height, draw)]

    return slices


def beside(left: Block, right: Block, share: float = 0.5) -> Block:
    """Two columns, of which the left takes `share` of the width."""
    return across((left, right), (share, 1 - share))
