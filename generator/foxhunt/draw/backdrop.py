"""A GM's own picture, made ready to print under a grid."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from warnings import catch_warnings

from PIL import Image, ImageOps, ImageStat

from foxhunt import limits
from foxhunt.draw.pictures import Picture
from foxhunt.errors import mistake

LONGEST_SIDE = 5000
LONGEST_PALE_SIDE = 2000
PALE_BLACK = 180  # what black fades to, out of 255
PENCIL_DARKNESS = 42  # the most that a picture to be drawn on averages, out of 255
MOST_CONTRAST = 0.7
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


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
                image = opened.point(lambda value: value / 256) if opened.mode == "I;16" else opened
                image = ImageOps.exif_transpose(image).convert("RGBA")
        except Image.DecompressionBombError:
            raise too_big from None
        except (OSError, SyntaxError, ValueError, EOFError):
            raise mistake("this file is damaged or is not a picture", "save it as PNG or JPEG.") from None
        original_size = image.size
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        flat = Image.new("RGB", image.size, "white")
        flat.paste(image, mask=image)
        return cls(flat, original_size)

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
