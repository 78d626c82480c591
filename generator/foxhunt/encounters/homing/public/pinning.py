"""Two known points put a picture on the globe, at its true size and the right way round."""

from collections.abc import Sequence

import numpy as np

from foxhunt.errors import mistake
from foxhunt.geometry.arrays import Floats
from foxhunt.geometry.globe import Box, Globe

Pin = tuple[Sequence[float], Floats]  # pixels right and down, and the position there

LEAST_APART = 0.1  # of the picture's longer side: with pins any closer, a small slip would spoil the scale
REFINEMENTS = 4
DECIMALS = 5  # of a degree or a km: few enough that every machine agrees


def pinned(size: tuple[int, int], pins: Sequence[Pin]) -> tuple[Globe, Box]:
    """A plane that is centred on the picture and turned to match it, and the picture's extent on that plane."""
    _check(size, pins)
    width, height = size
    # As complex numbers, one product both scales and turns.
    first, second = (complex(right - width / 2, height / 2 - down) for (right, down), _ in pins)
    positions = np.array([position for _, position in pins])
    globe = Globe(positions[0])
    for _ in range(REFINEMENTS):
        one, other = (complex(x, y) for x, y in globe.to_plane(positions))
        km_per_pixel = (other - one) / (second - first)
        middle = one - first * km_per_pixel
        globe = Globe(globe.from_plane(np.array([middle.real, middle.imag]))[0].round(DECIMALS))
    north = round(float(np.angle(km_per_pixel, deg=True)), DECIMALS)
    east, top = (round(side / 2 * abs(km_per_pixel), DECIMALS) for side in size)
    return Globe(globe.centre, north), (-east, -top, east, top)


def _check(size: tuple[int, int], pins: Sequence[Pin]) -> None:
    if len(pins) != 2:
        raise mistake("a picture takes just two pins", "give two, far apart, each like {pixel: [120, 80], at: PLACE}.")
    width, height = size
    for index, ((right, down), _) in enumerate(pins):
        if not (0 <= right <= width and 0 <= down <= height):
            cause = f"this pixel is off the picture, which is {width} by {height}"
            raise mistake(cause, "count right and then down from its top left corner.", index, "pixel")
    (one_pixel, one_place), (other_pixel, other_place) = pins
    if np.hypot(*np.subtract(one_pixel, other_pixel)) < LEAST_APART * max(size) or (one_place == other_place).all():
        raise mistake("the pins are too close together to give a scale", "choose two that are far apart.")
