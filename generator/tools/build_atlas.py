"""Rebuild templates/atlas.zip. Usage: build_atlas.py NATURAL_EARTH_FOLDER

The folder is `share/cartopy/shapefiles/natural_earth` in conda-forge's cartopy_offlinedata 0.25.0.
Outlines, land, lakes and towns decide where beacons go: if the golden deals move, the new file must not ship.
"""

import sys
import zipfile
from pathlib import Path

from atlas.gazetteer import gazetteer_members
from atlas.labels import name_members, named_areas
from atlas.natural import Land, natural_regions
from atlas.outlines import outline_members
from atlas.political import political_regions
from atlas.sources import read
from atlas.tiles import LEVELS, map_layers, tile_members
from atlas.towns import kept_towns, town_members
from atlas.well_known import with_well_known

from foxhunt.bundled import TEMPLATES


def build(folder: Path) -> None:
    provinces = read(folder, "admin_1_states_provinces_lakes")
    land = Land(folder)
    political = political_regions(read(folder, "admin_0_countries_lakes"), provinces)
    regions = with_well_known(political, natural_regions(folder, land), provinces, land)
    towns = kept_towns()
    members = [
        *gazetteer_members(regions, towns),
        *outline_members(regions),
        *town_members(towns, regions),
        *name_members(named_areas(folder, regions)),
    ]
    layers = map_layers(folder, provinces)
    for level in LEVELS:
        members += tile_members(layers, level)
    with zipfile.ZipFile(TEMPLATES / "atlas.zip", "w") as atlas:
        for name, data in sorted(members):
            atlas.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
