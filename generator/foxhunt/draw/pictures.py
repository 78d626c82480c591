"""Pictures, encoded once and ready to be placed on any number of pages."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from PIL import Image

from foxhunt.draw.colour import Colour

JPEG_QUALITY = 88
QUICK_DEFLATE = 1  # zlib's usual level takes four times as long, to save a sixth of the bytes
LARGEST_SPRITE = 300  # pixels


@dataclass(frozen=True)
class Pixels:
    width: int
    height: int
    grey: bool
    jpeg: bool  # otherwise deflated
    data: bytes

    @classmethod
    def lossy(cls, image: Image.Image, quality: int) -> "Pixels":
        file = BytesIO()
        file.name = "picture.jpg"  # from a name, Pillow loads just the one writer that it needs
        image.save(file, quality=quality)
        return cls(image.width, image.height, image.mode == "L", True, file.getvalue())

    @classmethod
    def exact(cls, image: Image.Image) -> "Pixels":
        return cls(image.width, image.height, image.mode == "L", False, zlib.compress(image.tobytes(), QUICK_DEFLATE))

    def shrunk(self, side: int) -> "Pixels":
        size = (self.width, self.height)
        image = Image.open(BytesIO(self.data)) if self.jpeg else Image.frombytes("L", size, zlib.decompress(self.data))
        return Pixels.exact(image.resize((side, side)))


@dataclass(frozen=True)
class Picture:
    colours: Pixels
    opacity: Pixels | None = None

    @classmethod
    def of(cls, image: Image.Image, quality: int = JPEG_QUALITY) -> "Picture":
        """From an image in mode L, RGB or RGBA."""
        if image.mode != "RGBA":
            return cls(Pixels.lossy(image, quality))
        return cls(Pixels.lossy(image.convert("RGB"), quality), Pixels.exact(image.getchannel("A")))

    @classmethod
    def tint(cls, colour: Colour, opacity: Image.Image) -> "Picture":
        """One colour, as strong at each pixel as a grey image is bright."""
        flat = Image.new("RGB", opacity.size, colour.to_bytes())
        return cls(Pixels.lossy(flat, JPEG_QUALITY), Pixels.exact(opacity))


@lru_cache(64)
def for_screen(picture: Picture, side: int) -> Picture:
    """A sprite at no more than this size. A forest has thousands, and PDFium scales each one afresh."""
    colours, opacity = picture.colours, picture.opacity
    if not (opacity and side < colours.width == colours.height <= LARGEST_SPRITE):
        return picture
    return Picture(colours.shrunk(side), opacity.shrunk(side))
