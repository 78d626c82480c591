"""The atlas file's format, shared by the reader and by the tool that writes it.

The file is a zip. Geometry members hold tagged runs of points on a 0.001 degree grid; the rest is tab-separated text.
"""

import unicodedata
import zipfile
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely

from foxhunt.bundled import TEMPLATES
from foxhunt.geometry.arrays import Bools, Floats, Ints

STEPS_PER_DEGREE = 1000
TILE_DEGREES = {"fine": 10, "coarse": 30, "towns": 10, "names": 30}
LAYERS = ("land", "lakes", "urban", "coast", "rivers", "roads", "provinces", "countries")
AREA_LAYERS = LAYERS[:3]
RANKS = 16  # a map run's tag is layer * RANKS + rank
HOLE, OUTLYING, OWNER = 1, 2, 4  # an outline ring's tag is region * OWNER + flags
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h", "-": " ", "&": "and"}
)
SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft", "the": ""}


class Runs(NamedTuple):
    points: Floats
    lengths: Ints
    tags: Ints

    def only(self, wanted: np.ndarray) -> "Runs":
        return Runs(self.points[np.repeat(wanted, self.lengths)], self.lengths[wanted], self.tags[wanted])

    def owners(self) -> Ints:
        """The run that each point belongs to."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def enclose(self, points: Floats) -> Bools:
        """Which points lie inside an odd number of these runs, taken as rings."""
        if not len(self.tags):
            return np.zeros(len(points), bool)
        rings = np.asarray(shapely.polygons(shapely.linearrings(self.points, indices=self.owners())))
        near, ring = shapely.STRtree(rings).query(shapely.points(points))
        shapely.prepare(rings[ring])
        crossed = near[shapely.contains_xy(rings[ring], points[near])]
        return np.asarray(np.bincount(crossed, minlength=len(points)) % 2 == 1)


def encode(runs: Sequence[tuple[int, Floats]]) -> bytes:
    steps = np.rint(np.concatenate([points for _, points in runs]) * STEPS_PER_DEGREE).astype(np.int64)
    deltas = np.diff(steps, axis=0, prepend=0).T.ravel()
    unsigned = (deltas << 1) ^ (deltas >> 63)
    header = [len(runs), *(len(points) for _, points in runs), *(tag for tag, _ in runs)]
    # Grouping bytes by significance lets deflate drop the high ones, which are nearly all zero.
    return np.concatenate([header, unsigned]).astype("<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def decode(data: bytes) -> Runs:
    numbers = np.frombuffer(data, np.uint8).reshape(4, -1).T.copy().view("<u4").ravel().astype(np.int64)
    count = numbers[0]
    lengths, tags, unsigned = np.split(numbers[1:], [count, 2 * count])
    deltas = (unsigned >> 1) ^ -(unsigned & 1)
    return Runs(deltas.reshape(2, -1).cumsum(axis=1).T / STEPS_PER_DEGREE, lengths, tags)


def tile_name(kind: str, lon: float, lat: float) -> str:
    size = TILE_DEGREES[kind]
    return f"{kind}/{int((lon + 180) % 360 // size)}_{int(min(lat + 90, 179.9) // size)}"


def search_key(name: str) -> str:
    """A name without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(PLAIN_LETTERS)
    words = "".join(c for c in letters if c.isalnum() or c.isspace()).split()
    return " ".join(filter(None, (SHORT_FORMS.get(word, word) for word in words)))


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(TEMPLATES / "atlas.zip")


def members(kind: str) -> list[str]:
    return [name for name in _archive().namelist() if name.startswith(kind + "/")]


def _read(member: str) -> bytes:
    """Tiles with nothing in them are not stored."""
    try:
        return _archive().read(member)
    except KeyError:
        return b""


@cache
def text(member: str) -> str:
    return _read(member).decode()


def runs(member: str) -> Runs:
    return decode(_read(member) or bytes(4))


def tiles_over(kind: str, box: tuple[float, float, float, float]) -> list[str]:
    west, south, east, north = box
    size = TILE_DEGREES[kind]
    columns = range(int((west + 180) // size), int(min(east + 180, 359.9) // size) + 1)
    rows = range(int((south + 90) // size), int(min(north + 90, 179.9) // size) + 1)
    return [f"{kind}/{column}_{row}" for column in columns for row in rows]
