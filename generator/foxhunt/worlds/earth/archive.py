"""The atlas file's format, shared by the reader and by the tool that writes it.

The file is a zip. Geometry members hold tagged runs of points on a 0.001 degree grid; the rest is tab-separated text.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from foxhunt.geometry.arrays import Floats, Ints
from foxhunt.geometry.runs import Runs
from foxhunt.worlds.earth.stores import store
from foxhunt.worlds.world import AREA_LAYERS

FILE = "atlas.zip"
STEPS_PER_DEGREE = 1000
TILE_DEGREES = {"fine": 10, "coarse": 30, "towns": 10, "aliases": 10, "scripts": 30, "names": 30}
LAYERS = (*AREA_LAYERS, "coast", "rivers", "roads", "provinces", "countries")
RANKS = 16  # a map run's tag is layer * RANKS + rank

# An outline ring's tag is region * OWNER, plus these flags.
HOLE = 1
OUTLYING = 2
OWNER = 4

WORD_BYTES = 4


def encode(runs: Sequence[tuple[int, Floats]]) -> bytes:
    """Pack tagged runs: their number, their lengths, their tags, and then the steps from each point to the next."""
    lengths = [len(points) for _, points in runs]
    tags = [tag for tag, _ in runs]
    degrees = np.concatenate([points for _, points in runs])
    on_grid = np.rint(degrees * STEPS_PER_DEGREE).astype(np.int64)
    steps = np.diff(on_grid, axis=0, prepend=0).T.ravel()  # all the longitudes, then all the latitudes
    return _to_bytes(np.concatenate([[len(runs)], lengths, tags, _fold_sign(steps)]))


def decode(data: bytes) -> Runs:
    """Unpack what `encode` packed."""
    numbers = _from_bytes(data)
    count = numbers[0]
    lengths, tags, folded = np.split(numbers[1:], [count, 2 * count])
    on_grid = _unfold_sign(folded).reshape(2, -1).cumsum(axis=1).T
    return Runs(on_grid / STEPS_PER_DEGREE, lengths, tags)


def _fold_sign(numbers: Ints) -> Ints:
    """Zigzag coding: 0, -1, 1, -2 become 0, 1, 2, 3, so that a small step either way is a small number."""
    return (numbers << 1) ^ (numbers >> 63)


def _unfold_sign(numbers: Ints) -> Ints:
    return (numbers >> 1) ^ -(numbers & 1)


def _to_bytes(numbers: Ints) -> bytes:
    """Grouping bytes by significance lets deflate drop the high ones, which are nearly all zero."""
    words = numbers.astype("<u4").view(np.uint8).reshape(-1, WORD_BYTES)
    return words.T.tobytes()


def _from_bytes(data: bytes) -> Ints:
    words = np.frombuffer(data, np.uint8).reshape(WORD_BYTES, -1).T.copy()
    return words.view("<u4").ravel().astype(np.int64)


def tile_name(kind: str, lon: float, lat: float) -> str:
    """The member that holds a position."""
    size = TILE_DEGREES[kind]
    column = int((lon + 180) % 360 // size)
    return f"{kind}/{column}_{_tile_row(lat, size)}"


def tiles_over(kind: str, box: tuple[float, float, float, float]) -> list[str]:
    """The members that cover a box of lon and lat, which must not cross the 180° line."""
    west, south, east, north = box
    size = TILE_DEGREES[kind]
    columns = range(_tile_column(west, size), _tile_column(east, size) + 1)
    rows = range(_tile_row(south, size), _tile_row(north, size) + 1)
    return [f"{kind}/{column}_{row}" for column in columns for row in rows]


def _tile_column(lon: float, size: int) -> int:
    return int(min(lon + 180, 359.9) // size)  # 180° east belongs to the last column


def _tile_row(lat: float, size: int) -> int:
    return int(min(lat + 90, 179.9) // size)  # the North Pole belongs to the last row


def members(kind: str) -> list[str]:
    return [name for name in store(FILE).namelist() if name.startswith(kind + "/")]


def _read(member: str) -> bytes:
    """A member's bytes, or none: tiles with nothing in them are not stored."""
    try:
        return store(FILE).read(member)
    except KeyError:
        return b""


@cache
def text(member: str) -> str:
    return _read(member).decode()


def runs(member: str) -> Runs:
    no_runs = bytes(WORD_BYTES)
    return decode(_read(member) or no_runs)
