"""The Triangulate rule: a distance and Sensors give a range band."""

from typing import NamedTuple

SENSIBLE_SENSORS = 5
DECOY_AREA = 5
LAST_ROUND = 30  # no clock runs longer
RETREAT_ROUND = {"short": 4, "medium": 7}
NO_SIGNAL = "no-signal"
FARTHEST = 999


class Band(NamedTuple):
    name: str
    nearest: int
    farthest: int


BANDS = (
    Band("near", 0, 2),
    Band("close", 3, 5),
    Band("medium", 6, 10),
    Band("long", 11, 15),
    Band("far", 16, FARTHEST),
)
NEAR = BANDS[0]


def effective_sensors(sensors: int, sensible: bool) -> int:
    return max(sensors, SENSIBLE_SENSORS) if sensible else sensors


def answers(sensors: int) -> list[Band]:
    """Every answer that a Search can get with these Sensors, and the distances that each leaves possible."""
    heard = [band._replace(farthest=min(band.farthest, sensors)) for band in BANDS if band.nearest <= sensors]
    return [*heard, Band(NO_SIGNAL, sensors + 1, FARTHEST)]


def search(distance: int, sensors: int = FARTHEST) -> Band:
    return next(band for band in answers(sensors) if distance <= band.farthest)
