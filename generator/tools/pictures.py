"""Remake the pictures in docs/pictures."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from editor_speed import chromium_page, opened
from PIL import Image, ImageOps

from foxhunt import api, bundled
from foxhunt.api import Loaded
from foxhunt.encounters.triangulate.public.landscape.styles import STYLES

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SETTLE_MS = 500
QUALITY = 65
SEED = "manual"  # not an example's own, which the pictures would spoil
PAGE_HEIGHT = 720
MAP_HEIGHT = 560
MARGIN = 6
TRUE_SIZE_CROP = (620, 420, 1500, 900)  # points, from the top left of the print-shop sheet
TRUE_SIZE_ZOOM = 1.4
# Each strip's pages: an example, a section and a page number.
STRIPS = {
    "homing": [("california", "map", 1), ("california", "cheat-sheet", 1), ("california", "table-a", 1)],
    "triangulate": [("false-echoes", "print-shop", 1), ("blind-drop", "battle-map", 1)],
}
GALLERIES = {
    "styles": [f"terrain: {style}" for style in STYLES],
    "settings": [
        "terrain: {style: ruins, setting: desert}",
        "terrain: {style: harbour, setting: snow}",
        "terrain: {style: canyon, setting: volcanic}",
        "terrain: {style: forest, setting: alien}",
        "terrain: {style: outpost, setting: lunar}",
        "terrain: forest\ntheme: ink-saver",
    ],
}


def page_of(loaded: Loaded, section: str, number: int = 1) -> pypdfium2.PdfPage:
    return pypdfium2.PdfDocument(api.page(loaded, section, number, seed=SEED))[0]


def battle_map(settings: str) -> pypdfium2.PdfPage:
    title = settings.replace("terrain: ", "").replace("\n", ", ").strip("{}")
    return page_of(api.loads(f"encounter: triangulate\ntitle: '{title}'\n{settings}"), "print-shop")


def framed(page: pypdfium2.PdfPage, height: int) -> Image.Image:
    picture = page.render(scale=2 * height / page.get_height()).to_pil().reduce(2)
    return ImageOps.expand(ImageOps.expand(picture, 1, "silver"), MARGIN, "white")


def save(name: str, pictures: list[Image.Image], across: int) -> None:
    rows = [pictures[first : first + across] for first in range(0, len(pictures), across)]
    width = max(sum(picture.width for picture in row) for row in rows)
    height = pictures[0].height
    sheet = Image.new("RGB", (width, height * len(rows)), "white")
    for number, row in enumerate(rows):
        left = 0
        for picture in row:
            sheet.paste(picture, (left, number * height))
            left += picture.width
    sheet.save(PICTURES / f"{name}.webp", quality=QUALITY)


def editor_screenshot() -> Image.Image:
    with TemporaryDirectory() as folder, chromium_page() as page:
        file = Path(shutil.copy(bundled.examples()["night-cargo"], folder))
        with opened(page, file):
            page.click("#tool-Terrain")
            page.wait_for_timeout(SETTLE_MS)
            return Image.open(BytesIO(page.screenshot()))


def main() -> None:
    for name, pages in STRIPS.items():
        pictures = [framed(page_of(api.load(example), section, page), PAGE_HEIGHT) for example, section, page in pages]
        save(name, pictures, across=len(pages))
    for name, maps in GALLERIES.items():
        save(name, [framed(battle_map(settings), MAP_HEIGHT) for settings in maps], across=2)
    save("editor", [editor_screenshot()], across=1)
    sheet = battle_map("terrain: forest").render(scale=TRUE_SIZE_ZOOM).to_pil()
    left, top, right, bottom = (round(points * TRUE_SIZE_ZOOM) for points in TRUE_SIZE_CROP)
    save("true-size", [sheet.crop((left, top, right, bottom))], across=1)


if __name__ == "__main__":
    main()
