"""A GM's own picture, made ready to print under a grid."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from warnings import catch_warnings

import numpy as np
from PIL import ExifTags, Image, ImageStat
from PIL.Image import Transpose

from foxhunt import limits
from foxhunt.draw.pictures import Picture
from foxhunt.errors import InputError, mistake

LONGEST_SIDE = 5000
MOST_PIXELS_KEPT = 16_000_000
LONGEST_PALE_SIDE = 2000
PALE_BLACK = 180  # what black fades to, out of 255
PENCIL_DARKNESS = 42  # the most that a picture to be drawn on averages, out of 255
MOST_CONTRAST = 0.7
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
NOT_READ = {
    "an SVG drawing": rb"(?s).{0,2000}<svg",
    "a PDF": rb"%PDF",
    "a Photoshop file": rb"8BPS",
    "a GIMP file": rb"gimp xcf",
    "a HEIC or AVIF photo": rb"(?s).{4}ftyp",
    "a Wonderdraft map": rb"GCPF",
    "a zip": rb"PK\x03\x04",
}
STRIP_PIXELS = 1_000_000  # a large picture is converted and scaled in strips, to spare a second copy of it
STRIP_OVERLAP = 8  # rows, which the scaling filter reads beyond a strip's edge
WHITE_IN_16_BITS = 2**16 - 1
WHITE_IN_32_BITS = 2**31 - 1
# By EXIF orientation.
UPRIGHTING = {
    2: Transpose.FLIP_LEFT_RIGHT,
    3: Transpose.ROTATE_180,
    4: Transpose.FLIP_TOP_BOTTOM,
    5: Transpose.TRANSPOSE,
    6: Transpose.ROTATE_270,
    7: Transpose.TRANSVERSE,
    8: Transpose.ROTATE_90,
}
SIDEWAYS = (Transpose.TRANSPOSE, Transpose.ROTATE_270, Transpose.TRANSVERSE, Transpose.ROTATE_90)


@dataclass(frozen=True)
class Backdrop:
    """Holds pixels only: the file's metadata, which may say anything, never reaches a page."""

    image: Image.Image
    original_size: tuple[int, int]  # in pixels, before it was scaled down

    @classmethod
    def read(cls, data: bytes) -> "Backdrop":
        too_big = mistake(f"the picture is past the limit of {limits.PICTURE_PIXELS:,} pixels", "scale it down.")
        try:
            with catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as opened:
                if opened.width * opened.height > limits.PICTURE_PIXELS:
                    raise too_big
                turn = UPRIGHTING.get(opened.getexif().get(ExifTags.Base.Orientation, 1))
                opened.load()
                width, height = opened.size
                if opened.format == "TIFF":
                    turn = None  # it is turned as it loads
                image = _small_and_flat(opened)
        except Image.DecompressionBombError:
            raise too_big from None
        except (OSError, SyntaxError, ValueError, EOFError):
            raise _unreadable(data) from None
        if turn is None:
            return cls(image, (width, height))
        return cls(image.transpose(turn), (height, width) if turn in SIDEWAYS else (width, height))

    @property
    def aspect(self) -> float:
        return self.image.height / self.image.width

    @cached_property
    def full(self) -> Picture:
        return Picture.of(self.image)

    @cached_property
    def for_pencil(self) -> Picture:
        """Faded until pencil shows on it. A picture that is light already keeps most of its contrast."""
        (mean,) = ImageStat.Stat(self.image.convert("L")).mean
        kept = min(MOST_CONTRAST, PENCIL_DARKNESS / max(1, 255 - mean))
        return Picture.of(self.image.point(lambda value: round(255 - (255 - value) * kept)))

    @cached_property
    def pale(self) -> Picture:
        """Faint enough for small numbers to be read over it."""
        small = self.image.reduce(1 + max(self.image.size) // LONGEST_PALE_SIDE)
        return Picture.of(small.point(lambda value: PALE_BLACK + value * (255 - PALE_BLACK) // 255))


def _unreadable(data: bytes) -> InputError:
    fix = "save or export it as PNG or JPEG; WebP, GIF, BMP and TIFF work too."
    for what, signature in NOT_READ.items():
        if re.match(signature, data):
            return mistake(f"this is {what}, which is not read", fix)
    return mistake("this file is damaged or is not a picture", fix)


def _small_and_flat(image: Image.Image) -> Image.Image:
    """In 8-bit colour on white, and no larger than is worth printing. It closes the original, to free its memory."""
    scale = min(1, LONGEST_SIDE / max(image.size), math.sqrt(MOST_PIXELS_KEPT / (image.width * image.height)))
    width, height = (max(1, round(side * scale)) for side in image.size)
    pixels = bytearray()
    white = _white_of(image)
    rows_in_a_strip = max(1, round(STRIP_PIXELS * scale / image.width))
    for first in range(0, height, rows_in_a_strip):
        rows = range(first, min(first + rows_in_a_strip, height))
        pixels += _scaled_strip(image, (width, height), rows, white).tobytes()
    image.close()
    return Image.frombytes("RGB", (width, height), pixels)


def _scaled_strip(image: Image.Image, size: tuple[int, int], rows: range, white: int | None) -> Image.Image:
    """Some rows of the image as it would be at this size."""
    width, height = size
    top = rows.start * image.height / height
    bottom = rows.stop * image.height / height
    above = max(0, int(top) - STRIP_OVERLAP)
    below = min(image.height, int(bottom) + STRIP_OVERLAP)
    strip = _flat(image.crop((0, above, image.width, below)), white)
    return strip.resize((width, len(rows)), box=(0, top - above, image.width, min(bottom, below) - above))


def _white_of(image: Image.Image) -> int | None:
    """The value of white in a grey picture of more than 8 bits."""
    if image.mode.startswith("I;16"):
        return WHITE_IN_16_BITS
    if image.mode not in ("I", "F"):
        return None
    brightest = float(np.nanmax(np.asarray(image)))
    return next((white for white in (1, 255, WHITE_IN_16_BITS) if brightest <= white), WHITE_IN_32_BITS)


def _flat(strip: Image.Image, white: int | None) -> Image.Image:
    if white:
        brightness = np.nan_to_num(np.asarray(strip) / white).clip(0, 1)
        strip = Image.fromarray(np.rint(brightness * 255).astype(np.uint8))
    strip = strip.convert("RGBA")
    flat = Image.new("RGB", strip.size, "white")
    flat.paste(strip, mask=strip)
    return flat
