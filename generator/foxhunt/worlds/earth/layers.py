"""Earth's map: the atlas's tiles, cut to a window and projected at the detail that a scale can show."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely

from foxhunt.geometry.arrays import Bools, Floats, Ints
from foxhunt.geometry.globe import Box, Globe
from foxhunt.geometry.runs import Runs
from foxhunt.worlds.earth import archive
from foxhunt.worlds.earth.archive import LAYERS, RANKS
from foxhunt.worlds.world import AREA_LAYERS, AreaName, Layers

KM_PER_DEGREE = 111.2
PRESS_MARGIN = 0.3  # in degrees: pressing bends an edge, so it is done out of sight
COARSE_FROM_KM_PER_POINT = 4.5
COARSE_FROM_DIAGONAL_KM = 4900  # however large the paper, a window this wide holds too much fine detail

# The last rank drawn at 1 km to the point. Other layers are always drawn whole.
LAST_RANKS = {"lakes": 11, "urban": 10, "rivers": 11, "roads": 7.6, "provinces": 8.5}
RANKS_DROPPED_PER_DOUBLING = 1.5

# In points on the page.
TOLERANCE = 0.3
LONGEST_SEGMENT = 25
LEAST_NAME_ROOM = 7


class Lines(NamedTuple):
    """Line strings in lon and lat, each with its tag from the atlas."""

    strings: Any
    tags: Ints


def layers_in(globe: Globe, window: Box, km_per_point: float) -> Layers:
    """The features and area names in a window on the globe's plane."""
    boxes = globe.boxes_over(window)
    pieces = list(_pieces(globe, boxes, _detail(window, km_per_point), km_per_point))
    shapes = _projected(globe, pieces, km_per_point)
    return Layers(shapes, _area_names(globe, boxes, LEAST_NAME_ROOM * km_per_point))


def _degrees(points: float, km_per_point: float) -> float:
    return points * km_per_point / KM_PER_DEGREE


def _detail(window: Box, km_per_point: float) -> str:
    """Which of the atlas's two sets of tiles to read."""
    west, south, east, north = window
    diagonal_km = math.hypot(east - west, north - south)
    if km_per_point > COARSE_FROM_KM_PER_POINT or diagonal_km > COARSE_FROM_DIAGONAL_KM:
        return "coarse"
    return "fine"


def _last_ranks(km_per_point: float) -> Floats:
    """For each layer, the last rank that is worth drawing at this scale."""
    dropped = RANKS_DROPPED_PER_DOUBLING * math.log2(km_per_point)
    last_ranks = np.array([LAST_RANKS.get(layer, math.inf) - dropped for layer in LAYERS])
    return np.asarray(np.maximum(last_ranks, 0))


def _pieces(globe: Globe, boxes: list[Box], detail: str, km_per_point: float) -> Iterator[Lines]:
    """What each tile has to show in these boxes."""
    last_ranks = _last_ranks(km_per_point)
    tolerance = _degrees(TOLERANCE, km_per_point)
    lon, lat = globe.centre
    far_side = archive.tile_name(detail, lon + 180, -lat)  # the projection would smear it round the whole map
    for box in boxes:
        for tile in archive.tiles_over(detail, box):
            if tile != far_side:
                yield from _cut(archive.runs(tile), box, last_ranks, tolerance)


def _cut(runs: Runs, box: Box, last_ranks: Floats, tolerance: float) -> Iterator[Lines]:
    """One tile's areas and then its lines, cut to a box and simplified."""
    if not len(runs.tags):
        return
    west, south, east, north = box
    is_area = runs.tags // RANKS < len(AREA_LAYERS)
    wanted = _worth_cutting(runs, is_area, box, last_ranks)

    rings = runs.only(wanted & is_area)
    if len(rings.tags):
        # Rings are pressed against the box rather than cut: they stay closed, and need not be valid.
        pressed = np.clip(rings.points, np.subtract((west, south), PRESS_MARGIN), np.add((east, north), PRESS_MARGIN))
        yield _simplified(shapely.linestrings(pressed, indices=rings.owners()), rings.tags, tolerance)
    lines = runs.only(wanted & ~is_area)
    if len(lines.tags):
        strings = shapely.linestrings(lines.points, indices=lines.owners())
        yield _simplified(shapely.clip_by_rect(strings, west, south, east, north), lines.tags, tolerance)


def _worth_cutting(runs: Runs, is_area: Bools, box: Box, last_ranks: Floats) -> Bools:
    west, south, east, north = box
    starts = np.cumsum(runs.lengths) - runs.lengths
    low = np.minimum.reduceat(runs.points, starts)
    high = np.maximum.reduceat(runs.points, starts)
    layers, ranks = np.divmod(runs.tags, RANKS)
    important = ranks <= last_ranks[layers]
    meets_box = (low < (east, north)).all(axis=1) & (high > (west, south)).all(axis=1)
    collapsed = is_area & ((high - low).min(axis=1) == 0)
    return np.asarray(important & meets_box & ~collapsed)


def _simplified(shapes: Any, tags: Ints, tolerance: float) -> Lines:
    strings, owners = shapely.get_parts(shapes, return_index=True)
    strings = shapely.simplify(strings, tolerance, preserve_topology=False)
    visible = shapely.length(strings) > 0
    return Lines(strings[visible], tags[owners][visible])


def _projected(globe: Globe, pieces: list[Lines], km_per_point: float) -> dict[str, Runs]:
    """The pieces on the plane, sorted into layers and tagged by rank."""
    if not pieces:
        return {}
    strings = np.concatenate([piece.strings for piece in pieces])
    layers, ranks = np.divmod(np.concatenate([piece.tags for piece in pieces]), RANKS)
    # Tile edges and straight borders follow parallels, which the projection bends.
    longest = min(1.0, _degrees(LONGEST_SEGMENT, km_per_point))
    found = {}
    for number, layer in enumerate(LAYERS):
        in_layer = layers == number
        if in_layer.any():
            dense = shapely.segmentize(strings[in_layer], longest)
            positions, owners = shapely.get_coordinates(dense, return_index=True)
            lengths = np.bincount(owners, minlength=in_layer.sum())
            found[layer] = Runs(globe.to_plane(positions), lengths, ranks[in_layer])
    return found


def _area_names(globe: Globe, boxes: list[Box], least_room_km: float) -> list[AreaName]:
    spots = [spot for box in boxes for spot in _name_spots(box, least_room_km)]
    points = globe.to_plane(np.array([(spot.x, spot.y) for spot in spots])).tolist()
    return [AreaName(spot.name, spot.kind, x, y, spot.room_km) for spot, (x, y) in zip(spots, points, strict=True)]


def _name_spots(box: Box, least_room_km: float) -> Iterator[AreaName]:
    """The spots in a box that have enough room for a name, still in lon and lat."""
    west, south, east, north = box
    for tile in archive.tiles_over("names", box):
        for line in archive.text(tile).splitlines():
            name, kind, lon, lat, room = line.split("\t")
            if float(room) > least_room_km and west <= float(lon) <= east and south <= float(lat) <= north:
                yield AreaName(name, kind, float(lon), float(lat), float(room))
