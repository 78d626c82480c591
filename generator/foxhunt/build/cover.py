"""The cover of the GM's book: the title under a picture made of the pack's own maps."""

from typing import NamedTuple

from foxhunt.draw import shapes
from foxhunt.draw.printed import Printed
from foxhunt.draw.sizes import Rect
from foxhunt.typeset import flow
from foxhunt.typeset.fitting import fitted
from foxhunt.typeset.page import Page
from foxhunt.typeset.stationery import TEXT_MARGIN, Stationery

# In points.
ABOVE_PICTURE = 12
BELOW_PICTURE = 14
FRAME_WEIGHT = 1.2
TAG_DROP = 1
TILE_GAP = 6
CAPTION_HEIGHT = 16
CAPTION_SIZE = 10
CREDITS_EXTRA = 1  # over the theme's table size

# In body sizes.
KIND_SIZE = 1.6
BLURB_SIZE = 1.2

# As shares of the picture's width.
TITLE_HEIGHT = 1 / 7.5
TITLE_SIZE = 1 / 9.5
LARGEST_BLURB = 1 / 42
TILE_HEIGHT = 1 / 5

MOST_TILES = 6


class CoverMap(NamedTuple):
    title: str
    sheet: Printed
    is_painted: bool


def cover(stationery: Stationery, maps: list[CoverMap], blurb: str, credits: str) -> Page:
    """One map is large: the middle one of those that are painted, if any is. Below it, a few more are tiles."""
    page = stationery.blank(zoom=stationery.zoom)
    page.bookmark = kind = page.theme.plain("gm_book")
    body = page.body.inset(TEXT_MARGIN)
    words = _words(stationery, kind, blurb, credits, body.width)
    words_top = body.bottom - flow.height_in(page.theme, words, body)
    picture = body._replace(top=body.top + ABOVE_PICTURE, bottom=words_top - BELOW_PICTURE)
    if len(maps) > 1:
        strip = picture._replace(top=picture.bottom - picture.width * TILE_HEIGHT - CAPTION_HEIGHT)
        _draw_tiles(page, strip, maps[:MOST_TILES])
        picture = picture._replace(bottom=strip.top - TILE_GAP)
    finest = [one for one in maps if one.is_painted] or maps
    _draw_map(page, picture, finest[len(finest) // 2].sheet)
    stationery.tag(page, body.right, body.top + TAG_DROP)
    flow.put(page, words, body._replace(top=words_top))
    return page


def _words(stationery: Stationery, kind: str, blurb: str, credits: str, width: float) -> flow.Block:
    theme = stationery.theme

    def draw_title(page: Page, box: Rect) -> None:
        fitted(page, stationery.title, box, width * TITLE_SIZE, "display")

    blurb_size = min(theme.body * BLURB_SIZE, width * LARGEST_BLURB)
    return flow.stack(
        flow.para(kind, theme.body * KIND_SIZE, "bold", "accent", after=0),
        flow.figure(width * TITLE_HEIGHT, draw_title),
        flow.para(" ".join(blurb.split()), blurb_size, "italic"),
        flow.para(credits, theme.table + CREDITS_EXTRA, colour="muted", after=0),
    )


def _draw_tiles(page: Page, strip: Rect, maps: list[CoverMap]) -> None:
    pitch = (strip.width + TILE_GAP) / len(maps)
    for number, one in enumerate(maps):
        left = strip.left + number * pitch
        tile = Rect(left, strip.top, left + pitch - TILE_GAP, strip.bottom - CAPTION_HEIGHT)
        _draw_map(page, tile, one.sheet)
        fitted(page, one.title, tile._replace(top=tile.bottom, bottom=strip.bottom), CAPTION_SIZE, "display")


def _draw_map(page: Page, frame: Rect, sheet: Printed) -> None:
    """As much of a map's middle as fills the frame."""
    scale = max(frame.width / sheet.width, frame.height / sheet.height)
    x, y = frame.centre
    with page.clipped(shapes.rect(frame)), page.moved(x - sheet.width * scale / 2, y - sheet.height * scale / 2, scale):
        page.add(sheet.art)
    page.box(frame, stroke="ink", width=FRAME_WEIGHT)
