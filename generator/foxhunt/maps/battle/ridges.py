"""Ridges: one mass of bare rock, in tiers that narrow to a crest."""

import numpy as np

from foxhunt.draw import shapes
from foxhunt.geometry.arrays import Floats
from foxhunt.maps.battle import cliffs
from foxhunt.maps.battle.brush import FINE, Brush
from foxhunt.maps.battle.fields import shape_of
from foxhunt.maps.battle.figures import crack
from foxhunt.maps.battle.scene import Scene

# Each tier's contour, the light on its top, and the depth of its face against a cliff's.
TIERS = ((0.52, -0.05, 0.8), (0.84, 0.18, 0.55))
NARROWEST_TIER = 0.9  # spaces
RISE = 0.13  # how far up the page each tier lies from the one below


def paint(brush: Brush, scene: Scene) -> None:
    spaces = scene.spaces("ridge")
    if not spaces:
        return
    mass = scene.fields.natural(spaces)
    crest = 0.45 * mass + 0.55 * scene.fields.of(spaces, 0.65) + 0.5 * scene.fields.roughness
    for number, (level, light, depth) in enumerate(TIERS):
        loops = scene.fields.loops(crest if number else mass, level)
        loops = [loop for loop in loops if not number or np.ptp(loop, axis=0).min() > NARROWEST_TIER]
        top = shape_of(loops)
        with brush.moved(0, -RISE * number):
            with brush.moved(0.16, 0.28):
                brush.tone(top if number else shapes.NOTHING, "shadow", opacity=0.28)
            brush.solid(top, brush.lit("rock_high", light), FINE)
            with brush.clipped(top):
                brush.tone(scene.stains(0.1), "rock", opacity=0.35)
                _fissures(brush, scene, spaces)
            for loop in loops:
                cliffs.surround(brush, scene, loop, depth)
                brush.cast(loop[::2].tolist(), 0 if number else _height_within(scene, loop))


def _height_within(scene: Scene, loop: Floats) -> int:
    """The height of the tallest ridge that an outline runs round."""
    _, inside = cliffs.each_side(scene, loop)
    cells = (scene.cells[space] for space in inside.tolist())
    return max((cell.height for cell in cells if cell.look == "ridge"), default=0)


def _fissures(brush: Brush, scene: Scene, spaces: list[int]) -> None:
    for space in spaces:
        dice = scene.dice("fissure", space)
        with brush.moved(*scene.grid.centres[space], 1.6, dice.between(0, 359)):
            brush.line(crack(dice), "stone_edge", FINE * 0.7, opacity=0.55)
