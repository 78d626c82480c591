"""Craters: scorched earth, under the light and shade of a bowl with a broken rim."""

from functools import cache

import numpy as np

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.pictures import Picture
from foxhunt.maps.battle import fields, fitting
from foxhunt.maps.battle.brush import FINE, Brush, glow, light_and_shade
from foxhunt.maps.battle.curves import LIGHT
from foxhunt.maps.battle.figures import lump
from foxhunt.maps.battle.scene import Scene

PIXELS = 160
VARIANTS = 2
REACH = 1.6  # of the picture, in radii
RIM = 0.88
RELIEF = 0.62


def paint(brush: Brush, scene: Scene) -> None:
    discs = [disc for patch, _ in scene.things("crater") for disc in fitting.discs(scene.grid, patch)]
    earth = brush.colour("scree").mixed(brush.colour("rock"), 0.7)
    numbers = [round(disc.x * 2) * len(scene.cells) + round(disc.y * 2) for disc in discs]  # by place, not by order
    for number, (x, y, radius) in zip(numbers, discs, strict=True):
        dice = scene.dice("ejecta", number)
        for reach, opacity in ((1.55, 0.3), (1.25, 0.5), (1.0, 0.8)):
            brush.tone(shapes.polygon(lump(dice, x, y, radius * reach, 60, 0.3 * (reach - 0.8))), earth, opacity)
    for number, disc in zip(numbers, discs, strict=True):
        brush.glaze(glow(brush.lit("outline", 0.05)), disc.box.inset(-disc.radius * 0.1))
        brush.glaze(_relief(number % VARIANTS), disc.box.inset(disc.radius * (1 - REACH)))
        _debris(brush, scene.dice("debris", number), disc)


def _debris(brush: Brush, dice: Stream, disc: fitting.Disc) -> None:
    x, y, radius = disc
    rim = lump(dice, x, y, radius * RIM, 21, 0.07)
    gullies = (shapes.segment(a, b, (2 * a + x) / 3, (2 * b + y) / 3) for a, b in rim)
    brush.streak(shapes.polygon(rim), brush.lit("scree", 0.45), 0.1, opacity=0.75)
    brush.line(shapes.polygon(rim), width=1.7 * FINE)
    brush.line(shapes.joined(gullies), "stone_edge", opacity=0.6)
    thrown = (lump(dice, a, b, dice.uniform(0.02, 0.06), 5) for a, b in lump(dice, x, y, radius * 1.15, 13, 0.25))
    brush.solid(shapes.joined(map(shapes.polygon, thrown)), "stone", FINE / 2)


@cache
def _relief(variant: int) -> Picture:
    steps = np.linspace(0, 2 * REACH, PIXELS)
    rough = fields.noise(f"crater {variant}", steps, steps, wavelength=0.55, octaves=3)
    out = np.hypot(steps[None, :] - REACH, steps[:, None] - REACH) + 0.1 * rough
    bowl = (np.minimum(out / RIM, 1) ** 2.4 - 1) * 0.55
    bank = -0.2 * (1 - np.exp(-np.maximum(out - RIM, 0) * 5))
    down, across = np.gradient(bowl + bank + 0.035 * rough, steps[1])
    fade = np.clip((REACH - 0.1 - out) * 3, 0, 1)
    return light_and_shade(np.clip(-RELIEF * (across * LIGHT[0] + down * LIGHT[1]), -0.7, 0.5) * fade)
