"""Flat things that people lay: pavement, fields and landing pads."""

import math

import numpy as np

from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE
from foxhunt.draw.shapes import Shape
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import deck, edges, fitting
from foxhunt.maps.battle.brush import FINE, Brush, corners, ring
from foxhunt.maps.battle.fields import polygons, shape_of
from foxhunt.maps.battle.scene import Scene
from foxhunt.maps.battle.wear import weather

SLAB = 0.5
SLAB_SHADES = ((0.0, 0.14, 0.05), (0.14, 0.2, 0.1), (0.8, 1.01, -0.18))  # a range of chance, and its darkness
QUAY_HEIGHT = (0.12, 0.16)
QUAY_FACE = 0.16
PAVER = 0.22
FURROW = 0.2
FLAG = (0.5, 0.34)
FLAG_SHADES = (0.5, 0.38, 0.26, 0.05)  # how much rock each has in it
# Each ring's distance from the monument, colour, width and length of tile.
MOSAIC = ((0.22, "tiles", 0.34, 0.16), (0.5, "parapet", 0.18, 0.1), (0.72, "paint_2", 0.22, 0.2))
INKED_FLAGS = 0.4  # the share that line art draws
MISSING_FLAGS = 0.04


def paint_pavement(brush: Brush, scene: Scene) -> None:
    spaces = scene.floored("pavement")
    if not spaces:
        return
    # It runs on under the edge of a road, so that no ground shows between the two.
    floors, around = scene.floors, scene.grid.neighbours
    under = [
        s for s in scene.grid.fringe(spaces) if floors[s] == "road" and all(floors[o] != "open" for o in around[s])
    ]
    under = [space for space in under if space not in scene.bridges]
    shape = shape_of(edges.squared(scene.grid, [*spaces, *under]))
    if water := scene.floored("water"):
        wet = scene.fields.outline(scene.fields.of(water), 0.2)
        with brush.clipped(wet), brush.moved(*QUAY_HEIGHT):
            brush.tone(shape, "shadow", opacity=0.3)
        with brush.clipped(wet), brush.moved(0, QUAY_FACE):
            brush.streak(shape, WHITE, 0.12, opacity=0.45, dash=(0.9, 0.15, 0.3, 0.2))
            brush.solid(shape, brush.lit("pavement", -0.55), FINE)
    brush.solid(shape, "pavement", FINE * 1.5)
    with brush.clipped(shape):
        _slabs(brush, scene, spaces)
        lowest = min(scene.cells[space].level for space in spaces)
        raised = [space for space in spaces if scene.cells[space].level > lowest]
        if scene.indoors:
            mesh = shapes.joined(shapes.hatching(scene.fields.box, way, 0.11) for way in (45, 135))
            brush.streak(mesh, "shadow", 0.025, opacity=0.35)
        else:
            brush.tone(shape_of(edges.squared(scene.grid, raised)), brush.lit("crate", 0.35), opacity=0.5)
            deck.paint_markings(brush, scene)
        brush.streak(shape, brush.lit("pavement", -0.35), 0.27 if not scene.indoors else 0.14)
        brush.streak(shape, brush.lit("pavement", 0.3), 0.24 if not scene.indoors else 0.11)
        if not scene.indoors:
            brush.streak(shape, "outline", 0.24, opacity=0.25, dash=(FINE, 0.36))
        weather(brush, scene, "pavement")
    brush.line(shape, width=FINE * 1.5, opacity=0.7 if brush.inked else 0.35)


def _slabs(brush: Brush, scene: Scene, spaces: list[int]) -> None:
    if brush.inked:
        return
    low, high = scene.centres[spaces].min(axis=0) - 1, scene.centres[spaces].max(axis=0) + 1
    xs, ys = (np.arange(math.floor(low[axis]), high[axis], SLAB) for axis in (0, 1))
    middles = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2) + SLAB / 2
    chances = scene.chances("slabs", len(middles))
    paved = np.array([floor == "pavement" for floor in scene.floors])[scene.fields.space_at(*middles.T)]
    for least, most, darkness in SLAB_SHADES:
        chosen = middles[paved & (chances >= least) & (chances < most)]
        slabs = shapes.joined(shapes.rect(Rect.around(x, y, SLAB, SLAB)) for x, y in chosen.tolist())
        brush.tone(slabs, "shadow" if darkness > 0 else WHITE, opacity=abs(darkness) * (0.6 if darkness > 0 else 1))
    joints = [shapes.segment(x, low[1], x, high[1]) for x in xs] + [shapes.segment(low[0], y, high[0], y) for y in ys]
    brush.streak(shapes.joined(joints), "shadow", FINE * 0.8, opacity=0.1)


def paint_flagstones(brush: Brush, scene: Scene) -> None:
    """Old paving, with earth in its joints and stones gone from its edges. Indoors or in a town, it is well kept."""
    spaces = scene.floored("flagstones")
    if not spaces:
        return
    area = shape_of(edges.squared(scene.grid, spaces))
    if scene.indoors or any(scene.floors[space] in ("pavement", "road") for space in scene.grid.fringe(spaces)):
        brush.solid(area, brush.lit("pavement", -0.1) if scene.indoors else brush.lit("crate", 0.55), FINE)
        with brush.clipped(area):
            joints = shapes.joined(shapes.hatching(scene.fields.box, way, PAVER) for way in (45, 135))
            brush.streak(joints, "shadow", FINE, opacity=0.12)
            brush.streak(area, "metal" if scene.indoors else "tiles", 0.3, opacity=0.5)
        _mosaics(brush, scene, worn=shapes.NOTHING)
        return
    laid = np.zeros(len(scene.cells))
    laid[spaces] = 1
    paved = scene.fields.spread(laid, 0.3, squared=True)
    earth = brush.lit("scree", -0.2).mixed(brush.colour("undergrowth"), 0.3)
    brush.tone(scene.fields.outline(paved + scene.fields.roughness, 0.55), earth)
    rows = np.arange(0, scene.grid.size[1], FLAG[1])
    columns = np.arange(-1, scene.grid.size[0] + 1, FLAG[0])
    middles = np.stack(np.meshgrid(columns, rows), axis=-1) + np.array(FLAG) / 2
    middles[::2, :, 0] += FLAG[0] / 2
    middles = middles.reshape(-1, 2)
    chances = scene.chances("flagstones", len(middles), 10)
    overgrown = np.clip(scene.fields.noise("overgrown", wavelength=2.2, octaves=2) - 0.15, 0, 1)
    density = scene.fields.at(paved - 1.6 * overgrown, middles)
    present = (density > 0.35 + 0.4 * chances[:, 0]) & (chances[:, 1] > MISSING_FLAGS)
    outline = np.array(corners(Rect.around(0, 0, *FLAG).inset(0.022)))
    stones = middles[:, None] + outline + 0.05 * (chances[:, 2:].reshape(-1, 4, 2) - 0.5)
    for number, share in enumerate(FLAG_SHADES):
        chosen = present & ((chances[:, 1] * 255).astype(int) % len(FLAG_SHADES) == number)
        brush.tone(polygons(stones[chosen]), brush.colour("masonry").mixed(brush.lit("rock", -0.35), share))
    outlined = present & (chances[:, 3] < INKED_FLAGS) if brush.inked else present
    brush.line(polygons(stones[outlined]), "stone_edge", FINE * 0.8, opacity=0.4)
    for level in range(1, scene.top_level + 1):
        terrace = [space for space in spaces if scene.cells[space].level >= level]
        brush.tone(shape_of(edges.squared(scene.grid, terrace)), brush.lit("masonry", 0.5), opacity=0.22)
    _mosaics(brush, scene, worn=scene.stains(0.18))


def _mosaics(brush: Brush, scene: Scene, worn: Shape) -> None:
    """Rings of coloured stone round each monument, but for where they are worn away."""
    for patch, _ in scene.things("monument"):
        x, y, radius = fitting.discs(scene.grid, patch)[0]
        if len(patch) == 1 or scene.floors[patch[0]] != "flagstones":
            continue
        with brush.clipped(worn + shapes.rect(scene.fields.box)):
            for beyond, colour, width, tile in MOSAIC:
                ring_line = shapes.circle(x, y, radius + beyond)
                brush.streak(ring_line, colour, width, opacity=0.75, dash=(tile, FINE * 1.5))


def paint_fields(brush: Brush, scene: Scene) -> None:
    """Rows of a crop, which end raggedly, on tilled earth."""
    for patch, _ in scene.things("field"):
        dice = scene.dice("field", patch[0])
        crop = brush.colour("field").mixed(brush.colour("canopy"), dice.pick((0, 0, 0.7)))
        for box in reversed(fitting.rectangles(scene.grid, patch)):
            length, breadth = max(box.width, box.height), min(box.width, box.height)
            count = max(2, round(breadth / FURROW))
            rows = []
            for number in range(count):
                y = breadth * ((number + 0.5) / count - 0.5)
                rows.append(shapes.segment(dice.uniform(0, 0.2) - length / 2, y, length / 2 - dice.uniform(0, 0.2), y))
            furrows = shapes.joined(rows)
            with brush.moved(*box.centre, degrees=0 if box.width > box.height else 90):
                if not brush.inked:
                    earth = brush.lit("trail", -0.25)
                    brush.paint(furrows, stroke=earth, width=FURROW * 1.6, round_ends=True, opacity=0.8)
                    brush.paint(furrows, stroke=crop, width=FURROW * 0.66, round_ends=True)
                brush.streak(furrows, brush.lit(crop, 0.4), FURROW * 0.4, opacity=0.7, dash=(0.04, 0.06, 0.07, 0.05))
                brush.line(furrows, "tuft", 0.02, opacity=0.5, dash=(0.03, 0.08))


def paint_pads(brush: Brush, scene: Scene) -> None:
    for patch, _ in scene.things("pad"):
        for x, y, radius in fitting.discs(scene.grid, patch):
            helipad(brush, x, y, radius)


def helipad(brush: Brush, x: float, y: float, radius: float) -> None:
    brush.solid(shapes.polygon(ring(x, y, radius, 8, 0.5)), brush.lit("paving", -0.2), FINE)
    brush.line(shapes.circle(x, y, radius * 0.72), "road_marking", radius * 0.05)
    wide, tall = radius * 0.22, radius * 0.33
    letter = [shapes.segment(x + side, y - tall, x + side, y + tall) for side in (-wide, wide)]
    brush.line(shapes.joined(letter) + shapes.segment(x - wide, y, x + wide, y), WHITE, radius * 0.09)
    brush.solid(
        shapes.joined(shapes.circle(*lamp, radius * 0.035) for lamp in ring(x, y, radius * 0.87, 8, 0.5)),
        "glass",
        FINE / 2,
    )
