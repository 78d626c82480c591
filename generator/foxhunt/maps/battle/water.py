"""Water and hazards: pools with banks, bands of depth and moving surfaces."""

import math

import numpy as np
from PIL import Image

from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE
from foxhunt.draw.pictures import Picture
from foxhunt.maps.battle import edges, fields
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, Ramp, banded, coloured
from foxhunt.maps.battle.fields import Field
from foxhunt.maps.battle.figures import crack
from foxhunt.maps.battle.scene import Scene

DEPTH_ZOOM = 3  # the picture of depth has this many pixels to each of a field's
SHORE_BLUR = 0.36
BAND_SOFTNESS = 0.4
FOAM_DASHES = (0.5, 0.1, 0.08, 0.14, 0.9, 0.22, 0.15, 0.1)
RIPPLE_DEPTH = 0.3
RIPPLE_DASHES = (0.4, 0.8, 0.12, 0.5)
ICE_PALENESS = 0.68
DRIFT_LEVELS = (0.58, 0.7)
CRACKED_SHARE = 0.3
SWELL_GAP = 0.9
WAVE_DEPTH = 0.45  # open water, too far out for ripples that follow the shore


def paint_water(brush: Brush, scene: Scene) -> None:
    if not scene.floored("water"):
        return
    spaces = _wet_spaces(scene)
    roughness = 0 if scene.indoors else scene.fields.roughness
    edge = np.maximum(scene.fields.of(spaces, SHORE_BLUR), scene.fields.of(spaces) - 0.1) + 0.7 * roughness
    shore = scene.fields.outline(edge)
    depth = 0.4 * scene.fields.of(spaces, 0.5) + 0.6 * scene.fields.of(spaces, 1.3)
    depth = (depth - 0.32) / 0.68 + 0.3 * scene.fields.noise("depth", wavelength=3.5, octaves=3)
    if shoals := scene.spaces("ship", "pavement"):
        depth -= 0.45 * scene.fields.of(shoals, 0.6)
    brush.streak(shore, "bank", 0.56, opacity=0.35)
    brush.tone(scene.fields.outline(edge - 0.8 * roughness, 0.3), "bank")
    brush.streak(shore, "water_edge", 0.12, opacity=0.22)
    if brush.inked:
        brush.paint(shore, WHITE)
    shallows, deeps = brush.colour("water_rim"), brush.colour("water")
    is_frozen = scene.setting == "snow"
    if is_frozen:
        deeps = deeps.mixed(shallows, ICE_PALENESS)
    stops = [shallows.mixed(deeps, share) for share in (0, 0.25, 0.48, 0.68, 0.86, 1)]
    _fill(brush, scene, shore, depth, banded([*stops, brush.lit(deeps, -0.12)], BAND_SOFTNESS))
    with brush.clipped(shore), brush.moved(0.05, 0.06):
        brush.streak(shore, "shadow", 0.14, opacity=0.13)
    brush.paint(shore, stroke="water_edge", width=OUTLINE)
    if scene.setting == "lunar":
        return
    if is_frozen and not brush.inked:
        with brush.clipped(shore):
            _ice(brush, scene, spaces)
        return
    brush.line(scene.fields.outline(edge, 0.61), WHITE, 0.022, opacity=0.8, dash=FOAM_DASHES)
    with brush.clipped(shore):
        brush.line(scene.fields.outline(depth, RIPPLE_DEPTH), WHITE, 0.016, opacity=0.5, dash=RIPPLE_DASHES)
        _waves(brush, scene, depth)
        if brush.inked:
            brush.line(scene.fields.outline(edge, 0.8), width=FINE, dash=FOAM_DASHES[2:])


def _wet_spaces(scene: Scene) -> list[int]:
    """Water runs on under bridges, and under the edge of a quay, whose straight side is then the shore."""
    water, floors = scene.floored("water"), scene.floors

    def is_quay(space: int) -> bool:
        around = scene.grid.neighbours[space]
        return floors[space] in ("pavement", "road") and all(floors[other] not in ("open", "trail") for other in around)

    return [*water, *scene.bridges, *filter(is_quay, scene.grid.fringe(water))]


def _fill(brush: Brush, scene: Scene, shape: shapes.Shape, depth: Field, ramp: Ramp) -> None:
    if not brush.inked:
        image = fields.grey(depth)
        image = image.resize((image.width * DEPTH_ZOOM, image.height * DEPTH_ZOOM), Image.Resampling.BILINEAR)
        brush.glaze(Picture.of(coloured(image, ramp), quality=80), scene.fields.box, shape)


def _waves(brush: Brush, scene: Scene, depth: Field) -> None:
    """Swells that wander across open water, with a broken glint along each."""
    swell = scene.fields.ys[:, None] / SWELL_GAP + 3 * scene.fields.noise("swell", wavelength=2.6, octaves=2)
    crests = np.where(depth > WAVE_DEPTH, np.cos(math.tau * swell), -1)
    bands = scene.fields.outline(crests + 1.6 * scene.fields.noise("chop", wavelength=1.1, octaves=2), 0.75)
    brush.tone(bands, "water_rim", opacity=0.2)
    brush.line(bands, WHITE, 0.016, opacity=0.4, dash=(0.45, 1.6))


def _ice(brush: Brush, scene: Scene, spaces: list[int]) -> None:
    """Drifts of snow, and cracks between them."""
    drifts = scene.fields.noise("drifts", wavelength=2.4, octaves=3)
    for level in DRIFT_LEVELS:
        brush.tone(scene.fields.outline(drifts + 0.5, level), WHITE, opacity=0.35)
    for space in spaces:
        dice = scene.dice("ice", space)
        if dice.chance(CRACKED_SHARE):
            with brush.moved(*scene.grid.centres[space], dice.uniform(2, 3.5), dice.between(0, 359)):
                lines = crack(dice)
                brush.line(lines, WHITE, 0.016, opacity=0.8)
                brush.line(lines, "water", 0.006, opacity=0.7)


def paint_hazards(brush: Brush, scene: Scene) -> None:
    spaces = scene.spaces("hazard")
    if not spaces:
        return
    pool = scene.fields.outline(scene.fields.natural(spaces) + 0.5 * scene.fields.roughness * scene.fields.of(spaces))
    heat = 1.5 * scene.fields.of(spaces, 0.45) - 0.55 + 0.55 * scene.fields.noise("heat", wavelength=0.7, octaves=2)
    stain = scene.fields.ragged(spaces, 0.5) * (not scene.indoors)
    stain += 0.9 * scene.fields.roughness * (stain > 0.03)
    brush.tone(scene.fields.outline(stain, 0.22), "hazard" if scene.setting == "volcanic" else "hazard_edge", 0.38)
    if scene.indoors:
        pool = _basins(brush, scene)
    brush.solid(pool, "hazard_edge", 0.07 if scene.setting == "volcanic" else FINE)
    crust, body, glow = (brush.colour(name) for name in ("hazard_edge", "hazard", "hazard_glow"))
    stops = [crust.mixed(body, 0.6), body, body, body.mixed(glow, 0.4), body.mixed(glow, 0.8)]
    _fill(brush, scene, pool, heat, banded(stops, BAND_SOFTNESS))
    brush.line(pool, "hazard_edge", OUTLINE)
    with brush.clipped(pool):
        with brush.moved(0.05, 0.06):
            brush.streak(pool, "shadow", 0.22, opacity=0.4)
        if brush.inked:
            brush.line(shapes.hatching(scene.fields.box, 135, 0.13), width=FINE)
        for space in spaces:
            _bubbles(brush, scene, space)


def _basins(brush: Brush, scene: Scene) -> shapes.Shape:
    """Indoors, a hazard lies in a vat that is sunk in the deck. Returns the pits."""
    pits = fields.shape_of(edges.squared(scene.grid, scene.spaces("hazard")))
    brush.paint(pits, stroke="outline", width=0.2)
    brush.paint(pits, stroke=WHITE if brush.inked else "metal", width=0.17)
    return pits


def _bubbles(brush: Brush, scene: Scene, space: int) -> None:
    dice, (x, y) = scene.dice("bubbles", space), scene.grid.centres[space]
    if scene.setting in ("volcanic", "snow"):
        with brush.moved(x, y, 1.7, dice.between(0, 359)):
            brush.line(crack(dice), "hazard_edge", 0.018, opacity=0.7)
        return
    for _ in range(3):
        bubble = shapes.circle(x + dice.uniform(-0.35, 0.35), y + dice.uniform(-0.3, 0.25), dice.uniform(0.025, 0.075))
        brush.solid(bubble, brush.lit("hazard", 0.35), FINE * 0.7)
