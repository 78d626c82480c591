"""An invented continent's heights as a chart shows them: in metres, with valleys cut into them, and named peaks."""

import numpy as np
from PIL import Image, ImageFilter

from foxhunt.chance import Stream
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Box
from foxhunt.geometry.noise import hills
from foxhunt.worlds.invented.cells import Cell, Land
from foxhunt.worlds.world import Relief

HIGHEST_METRES = 3600
STEEPENING = 1.5  # as a power of the height, which flattens the lowlands
DEEPEST_METRES = 4600
SEA_MARGIN = 50  # this and the blurs are in steps of the grid of heights
SHELF_BLURS = (4, 14)
SHELF_UNEVENNESS = 1.1
SHELF_STEEPENING = 2.4

MOST_SAMPLES = 900  # across a window
VALLEYS = {17: 0.5, 41: 0.3, 97: 0.12}  # how many run across the map, and how deep they cut, as a share of the height
USUAL_CUT = 0.1
ROLLING_METRES = 1100

PEAKS = 8
PEAK_GAP_SQUARED = 70  # in cells
LOWEST_PEAK = 0.6  # of the highest


def metres(share: Floats) -> Floats:
    """Heights, from shares of the highest land."""
    return np.asarray(HIGHEST_METRES * np.maximum(share, 0) ** STEEPENING)


def relief_in(seed: str, heights: Floats, step_km: float, window: Box, finest_km: float) -> Relief:
    """`heights` has a point every `step_km`, from the map's top left corner."""
    west, south, east, north = window
    sample_km = max(finest_km, (east - west) / MOST_SAMPLES)
    size = (round((east - west) / sample_km), round((north - south) / sample_km))
    corners = tuple(km / step_km + 0.5 + SEA_MARGIN for km in (west, -north, east, -south))

    def fitted(grid: Floats, beyond: float) -> Floats:
        picture = Image.fromarray(grid.astype(np.float32))
        resampling = Image.Resampling.BICUBIC
        return np.asarray(picture.transform(size, Image.Transform.EXTENT, corners, resampling, fillcolor=beyond))

    shares = np.pad(heights / heights.max(), SEA_MARGIN, constant_values=-1)
    share = fitted(shares, beyond=-1)
    depth = fitted(_depths(seed, shares), beyond=DEEPEST_METRES)

    longest_km = step_km * max(heights.shape)
    x = np.linspace(west, east, size[0], dtype=np.float32)[None, :].clip(0, longest_km) / longest_km
    y = np.linspace(-north, -south, size[1], dtype=np.float32)[:, None].clip(0, longest_km) / longest_km
    stream = Stream(seed, "valleys")
    # Crests run along the lines where each set of folds crosses zero.
    cuts = sum(np.abs(hills(stream, x, y, waves, octaves=2)) * depth for waves, depth in VALLEYS.items())
    ground = metres(share)
    ground = ground - (cuts - USUAL_CUT) * (ground + ROLLING_METRES * share.clip(0, 1))
    return Relief(np.where(share > 0, np.maximum(ground, 1), -depth), detail_km=step_km / 4)


def _depths(seed: str, shares: Floats) -> Floats:
    """The sea deepens away from the land, over a shelf that is wider in some places than in others."""
    land = Image.fromarray((shares > 0).astype(np.uint8) * 255)
    nearness = sum(np.asarray(land.filter(ImageFilter.GaussianBlur(blur)), np.float32) for blur in SHELF_BLURS)
    x, y = (np.linspace(0, 1, count, dtype=np.float32) for count in reversed(shares.shape))
    unevenness = 1 + SHELF_UNEVENNESS * hills(Stream(seed, "sea floor"), x[None, :], y[:, None], waves=7, octaves=4)
    at_the_coast = 128 * len(SHELF_BLURS)
    return np.asarray(DEEPEST_METRES * (1 - (nearness * unevenness / at_the_coast).clip(0, 1)) ** SHELF_STEEPENING)


def summits(land: Land) -> dict[Cell, int]:
    """The highest cells that stand well apart, highest first, with their metres."""
    highest = max(land.values())
    found: dict[Cell, int] = {}
    for (x, y), height in sorted(land.items(), key=lambda item: -item[1]):
        if height < LOWEST_PEAK * highest or len(found) == PEAKS:
            break
        if all((x - other_x) ** 2 + (y - other_y) ** 2 >= PEAK_GAP_SQUARED for other_x, other_y in found):
            found[x, y] = int(metres(np.array(height / highest)) + (x * y) % 97)  # so that none is a round number
    return found
