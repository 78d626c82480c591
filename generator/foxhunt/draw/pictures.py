"""Pictures, encoded once and ready to be placed on any number of pages."""

import zlib
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from foxhunt.draw.colour import Colour

JPEG_QUALITY = 88
QUICK_DEFLATE = 1  # zlib's usual level takes four times as long, to save a sixth of the bytes
LARGEST_SPRITE = 300  # pixels


class Pixels(NamedTuple):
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
        return cls(image.width, image.height, grey=image.mode == "L", jpeg=True, data=file.getvalue())

    @classmethod
    def exact(cls, image: Image.Image) -> "Pixels":
        data = zlib.compress(image.tobytes(), QUICK_DEFLATE)
        return cls(image.width, image.height, grey=image.mode == "L", jpeg=False, data=data)

    def shrunk(self, side: int) -> "Pixels":
        if self.jpeg:
            image: Image.Image = Image.open(BytesIO(self.data))
        else:
            image = Image.frombytes("L" if self.grey else "RGB", (self.width, self.height), zlib.decompress(self.data))
        return Pixels.exact(image.resize((side, side)))


class Picture(NamedTuple):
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
    is_small_and_square = colours.width == colours.height <= LARGEST_SPRITE
    if not opacity or not is_small_and_square or colours.width <= side:
        return picture
    return Picture(colours.shrunk(side), opacity.shrunk(side))
