"""Reading a PDF back: its pages as pictures, and its title."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from threading import Lock
from typing import Any

import pypdfium2
from PIL import Image

from foxhunt.draw.sizes import POINTS_PER_INCH

PNG_DPI = 150
PNG_LONGEST_SIDE = 5000  # pixels
SPARE_PIXEL = 0.02
QUICK_PNG = 3  # of zlib's nine levels
SCREEN_QUALITY = 90
_PDFIUM_LOCK = Lock()  # PDFium crashes if two threads use it at once, even on different files


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    """All that the document owns is closed inside the lock, and not left to another thread's garbage collection."""
    with _PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        yield document


def _rendered(page: Any, scale: float) -> Image.Image:
    with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
        image: Image.Image = bitmap.to_pil().copy()
    return image


def _saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    """Call it outside the lock, so that threads overlap."""
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def page_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def page_png(pdf: bytes, index: int) -> bytes:
    """One page for a printer."""
    with _opened(pdf) as document, closing(document[index]) as page:
        scale = min(PNG_DPI / POINTS_PER_INCH, PNG_LONGEST_SIDE / max(page.get_size()))
        image = _rendered(page, scale)
    dpi = POINTS_PER_INCH * scale
    return _saved(image, "PNG", dpi=(dpi, dpi), compress_level=QUICK_PNG)


def screen_png(pdf: bytes, pixels_per_point: float) -> bytes:
    """The first page, to the nearest pixel of its size at this scale."""
    with _opened(pdf) as document, closing(document[0]) as page:
        # PDFium rounds a size up, so the page is first cut to a whole number of pixels.
        pixels = (round(side * pixels_per_point) - SPARE_PIXEL for side in page.get_size())
        width, height = (side / pixels_per_point for side in pixels)
        _, _, _, top = page.get_mediabox()
        page.set_cropbox(0, top - height, width, top)
        image = _rendered(page, pixels_per_point)
    return _saved(image, "PNG", compress_level=QUICK_PNG)


def page_jpeg(pdf: bytes, index: int, pixels_wide: int) -> bytes:
    """One page for a screen."""
    with _opened(pdf) as document, closing(document[index]) as page:
        image = _rendered(page, pixels_wide / page.get_width())
    return _saved(image, "JPEG", quality=SCREEN_QUALITY, subsampling=0)


def title(pdf: bytes) -> str:
    """Empty if the file has none, or is not a PDF."""
    try:
        with _opened(pdf) as document:
            return str(document.get_metadata_value("Title"))
    except pypdfium2.PdfiumError:
        return ""
