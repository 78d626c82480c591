"""Earth's heights, depths and peaks, from tiles that a page reads only if it shows them.

relief.zip has two members for each tile. `heights` is a byte for each 5', as its difference from the byte before.
`texture` is a grey JPEG of the light on hills too small for those heights, with a pixel for each 2'.
"""

import math
from collections.abc import Callable
from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from foxhunt.bundled import TEMPLATES
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Box, Globe, nearest_turn
from foxhunt.worlds.earth.layers import KM_PER_DEGREE
from foxhunt.worlds.earth.stores import store
from foxhunt.worlds.world import LEVEL_GROUND, Peak, Relief

FILE = "relief.zip"
TILE_DEGREES = 15
TILES_AROUND = 360 // TILE_DEGREES
TILES_DOWN = 180 // TILE_DEGREES
HEIGHTS_PER_DEGREE = 12
TEXTURE_PER_DEGREE = 30
HEIGHTS_KM = KM_PER_DEGREE / HEIGHTS_PER_DEGREE
TEXTURE_KM = KM_PER_DEGREE / TEXTURE_PER_DEGREE

# A byte counts the square root of the metres from sea level, so that low ground and shallow water keep their detail.
SEA_LEVEL = 100
STEPS_PER_ROOT_UP = 1.75
STEPS_PER_ROOT_DOWN = 1.0

SAMPLES_PER_HEIGHT = 2  # along each axis, so that contours curve
SAMPLES_PER_TEXEL = 1.3
MESH_CELLS = 12  # to a side; within each, the projection is taken to be flat
POLAR_MESH_CELLS = 41
POLAR_LATITUDE = 75
MARGIN_DEGREES = 0.5

Tile = Callable[[int, int], Image.Image]  # by column and row


def to_bytes(metres: Floats) -> np.ndarray:
    steps_per_root = np.where(metres > 0, STEPS_PER_ROOT_UP, -STEPS_PER_ROOT_DOWN)
    return np.asarray(np.rint(SEA_LEVEL + steps_per_root * np.sqrt(np.abs(metres))).clip(0, 255), np.uint8)


def _to_metres(levels: np.ndarray) -> Floats:
    steps = levels - SEA_LEVEL
    roots = steps / np.where(steps > 0, np.float32(STEPS_PER_ROOT_UP), np.float32(STEPS_PER_ROOT_DOWN))
    return np.asarray(roots * np.abs(roots))


def member(kind: str, column: int, row: int) -> str:
    """Columns count east from the 180° line, and rows south from the North Pole."""
    return f"{kind}/{column}_{row}"


def relief_in(globe: Globe, window: Box, finest_km: float) -> Relief:
    """The ground in a window on the globe's plane, sampled no closer than `finest_km`."""
    mesh = _Mesh(globe, window)
    heights_km = max(2 * finest_km, HEIGHTS_KM / SAMPLES_PER_HEIGHT)
    levels = mesh.warped(_heights_tile, HEIGHTS_PER_DEGREE, heights_km, mode="F")
    texture = None
    if finest_km < 2 * TEXTURE_KM:  # beyond this it would average out to nothing
        texture_km = max(finest_km, TEXTURE_KM / SAMPLES_PER_TEXEL)
        texture = mesh.warped(_texture_tile, TEXTURE_PER_DEGREE, texture_km, mode="L")
    return Relief(_to_metres(np.asarray(levels)), detail_km=TEXTURE_KM, texture=texture)


class _Mesh:
    """A window cut into cells, with the longitudes and latitudes of their corners."""

    def __init__(self, globe: Globe, window: Box) -> None:
        self.window = window
        self.cells = MESH_CELLS
        self.lon, self.lat = self._corners(globe)
        if np.abs(self.lat).max() > POLAR_LATITUDE:
            self.cells = POLAR_MESH_CELLS
            self.lon, self.lat = self._corners(globe)

    def _corners(self, globe: Globe) -> tuple[Floats, Floats]:
        """A row for each cell, in reading order, of its corners anticlockwise from the top left."""
        west, south, east, north = self.window
        side = self.cells + 1
        points = np.stack(np.meshgrid(np.linspace(west, east, side), np.linspace(north, south, side)), axis=-1)
        grid = globe.from_plane(points.reshape(-1, 2)).reshape(side, side, 2)
        corners = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2).reshape(-1, 4, 2)
        lon, lat = corners[..., 0], corners[..., 1]
        # Longitudes run on past 180°, so that no cell is torn.
        first = nearest_turn(lon[:, :1], globe.centre[0])
        return nearest_turn(lon, first), lat

    def warped(self, tile: Tile, per_degree: int, km: float, mode: str) -> Image.Image:
        """The window as a picture with a pixel every `km`."""
        west, south, east, north = self.window
        size = (max(self.cells, round((east - west) / km)), max(self.cells, round((north - south) / km)))
        reduction = max(1, int(km * per_degree / KM_PER_DEGREE))
        mosaic, west_degrees, north_degrees = self._mosaic(tile, per_degree)
        scale = per_degree / reduction
        sources = np.stack([(self.lon - west_degrees) * scale, (north_degrees - self.lat) * scale], axis=-1)
        lefts, tops = (np.linspace(0, length, self.cells + 1).round().astype(int).tolist() for length in size)
        boxes = [(left, top, right, bottom) for top, bottom in pairwise(tops) for left, right in pairwise(lefts)]
        cells = list(zip(boxes, sources.reshape(-1, 8).tolist(), strict=True))
        source = mosaic.reduce(reduction).convert(mode)
        return source.transform(size, Image.Transform.MESH, cells, Image.Resampling.BICUBIC)

    def _mosaic(self, tile: Tile, per_degree: int) -> tuple[Image.Image, int, int]:
        """The whole degrees under the mesh as one picture, and the longitude and latitude of its top left corner."""
        west = math.floor(self.lon.min() - MARGIN_DEGREES)
        east = math.ceil(self.lon.max() + MARGIN_DEGREES)
        south = max(-90, math.floor(self.lat.min() - MARGIN_DEGREES))
        north = min(90, math.ceil(self.lat.max() + MARGIN_DEGREES))
        mosaic = Image.new("L", ((east - west) * per_degree, (north - south) * per_degree))
        for column in range((west + 180) // TILE_DEGREES, math.ceil((east + 180) / TILE_DEGREES)):
            for row in range((90 - north) // TILE_DEGREES, math.ceil((90 - south) / TILE_DEGREES)):
                left = (column * TILE_DEGREES - 180 - west) * per_degree
                top = (row * TILE_DEGREES - 90 + north) * per_degree
                mosaic.paste(tile(column % TILES_AROUND, row), (left, top))
        return mosaic, west, north


def _heights_tile(column: int, row: int) -> Image.Image:
    differences = np.frombuffer(store(FILE).read(member("heights", column, row)), np.uint8)
    return Image.fromarray(differences.cumsum(dtype=np.uint8).reshape(TILE_DEGREES * HEIGHTS_PER_DEGREE, -1))


def _texture_tile(column: int, row: int) -> Image.Image:
    try:
        return JpegImageFile(BytesIO(store(FILE).read(member("texture", column, row))))
    except KeyError:  # the open sea is not stored
        side = TILE_DEGREES * TEXTURE_PER_DEGREE
        return Image.new("L", (side, side), LEVEL_GROUND)


def peaks_in(boxes: list[Box]) -> list[Peak]:
    """The named peaks in these boxes of lon and lat, highest first."""
    found = []
    for line in (TEMPLATES / "peaks.csv").read_text(encoding="utf-8").splitlines():
        name, lat, lon, metres = line.split(",")
        peak = Peak(name, float(lon), float(lat), int(metres))
        if any(west <= peak.x <= east and south <= peak.y <= north for west, south, east, north in boxes):
            found.append(peak)
    return sorted(found, key=lambda peak: -peak.metres)
