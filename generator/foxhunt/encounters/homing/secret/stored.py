"""A hunt's placements, read back from an answers.json."""

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from foxhunt.encounters.keeping import Answers, Kept
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Globe, Surface


class _Position(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)
    lat: float | None = Field(None, ge=-90, le=90)
    lon: float | None = Field(None, ge=-360, le=360)
    x_km: float | None = None
    y_km: float | None = None

    def on(self, surface: Surface) -> Floats | None:
        """This position on a surface, or None if it lies on the other kind of world."""
        if isinstance(surface, Globe):
            if self.lon is None or self.lat is None:
                return None
            return np.array([self.lon, self.lat])
        if self.x_km is None or self.y_km is None:
            return None
        return np.array([self.x_km, -self.y_km])


class _Key(BaseModel):
    model_config = ConfigDict(defer_build=True)
    beacon: int
    position: _Position


class _Beacons(BaseModel):
    model_config = ConfigDict(defer_build=True)
    beacon: _Position
    keys: list[_Key] = []  # format 1 has none


class _Dots(BaseModel):
    model_config = ConfigDict(defer_build=True)
    dots: list[_Position] = Field(min_length=1)


def kept_course(kept: Kept, order: int, surface: Surface) -> list[Floats]:
    """The positions that a kept deal has for one of its beacons. There are none if it is on another kind of world."""
    beacons = kept.read(_Beacons)
    keys = beacons.keys or [_Key(beacon=1, position=beacons.beacon)]
    positions = [key.position.on(surface) for key in keys if key.beacon == order + 1]
    return [position for position in positions if position is not None]


def kept_corners(kept: Kept, surface: Surface) -> list[Floats | None]:
    """Where a kept deal has its first dot and its last."""
    dots = kept.read(_Dots).dots
    return [dots[0].on(surface), dots[-1].on(surface)]


def hiding_place(answers: Answers) -> object:
    """The part of an answers.json that differs when any beacon has moved."""
    keys = answers.get("keys")
    if isinstance(keys, list) and len(keys) > 1:
        return [key.get("position") for key in keys if isinstance(key, dict)]
    return answers.get("beacon")
