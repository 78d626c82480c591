"""The files for a virtual tabletop."""

import json
from concurrent.futures import ThreadPoolExecutor

from foxhunt.draw import pdf, reading
from foxhunt.encounters.tabletop import Tabletop
from foxhunt.typeset.page import Page

PICTURES_AT_ONCE = 2  # one is compressed while the next is drawn


def files(tabletop: Tabletop, with_players: bool) -> dict[str, bytes]:
    def png(page: Page) -> bytes:
        return reading.screen_png(pdf.write([page.printed()], ""), tabletop.pixels_per_point)

    pages = {f"gm/vtt/{name}.png": key for name, key in tabletop.keys.items()}
    if with_players:
        pages["players/vtt/map.png"] = tabletop.map
        pages["players/vtt/map-gridless.png"] = tabletop.gridless
    with ThreadPoolExecutor(PICTURES_AT_ONCE) as threads:
        found = dict(zip(pages, threads.map(png, pages.values()), strict=True))
    if with_players:
        found["players/vtt/grid.json"] = (json.dumps(tabletop.grid, indent=2) + "\n").encode()
    return found
