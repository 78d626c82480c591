"""The files for a virtual tabletop."""

import json
from concurrent.futures import ThreadPoolExecutor

from foxhunt import cores
from foxhunt.draw import pdf, reading
from foxhunt.encounters.tabletop import Tabletop

PICTURES_AT_ONCE = 2  # one is compressed while the next is drawn


def files(tabletop: Tabletop, with_players: bool) -> dict[str, bytes]:
    pages = {f"gm/vtt/{name}.png": key for name, key in tabletop.keys.items()}
    if with_players:
        pages["players/vtt/map.png"] = tabletop.map
        pages["players/vtt/map-gridless.png"] = tabletop.gridless

    def png(name: str) -> bytes:
        return reading.screen_png(pdf.write([pages[name].printed()], ""), tabletop.pixels_per_point)

    def pngs(names: list[str]) -> dict[str, bytes]:
        with ThreadPoolExecutor(PICTURES_AT_ONCE) as threads:
            return dict(zip(names, threads.map(png, names), strict=True))

    names = list(pages)
    some, others = cores.both(lambda: pngs(names[1::2]), lambda: pngs(names[::2]))
    found = some | others
    if with_players:
        found["players/vtt/grid.json"] = (json.dumps(tabletop.grid, indent=2) + "\n").encode()
    return found
