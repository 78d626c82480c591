"""The one painter. It works from the spaces alone, so a drawn or edited map looks as good as a generated one."""

from collections.abc import Mapping

from foxhunt import cores
from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.drawing import Drawing, Stamp
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import (
    buildings,
    bulkheads,
    cliffs,
    craters,
    deck,
    ground,
    harbour_works,
    paving,
    pipes,
    props,
    rails,
    relief,
    ridges,
    roads,
    rooms,
    rounds,
    shadows,
    slopes,
    stones,
    vessels,
    walls,
    water,
    woods,
)
from foxhunt.maps.battle.brush import FINE, Brush
from foxhunt.maps.battle.fields import Field
from foxhunt.maps.battle.scene import Scene

# Each list is in painting order.
FLOOR_LAYERS = (
    slopes.paint_slopes,
    water.paint_water,
    roads.paint_trails,
    paving.paint_flagstones,
    paving.paint_pavement,
    roads.paint_roads,
)
ON_THE_FLOOR = (
    rails.paint,
    paving.paint_fields,
    paving.paint_pads,
    rooms.paint,
    bulkheads.paint_doors,
    harbour_works.paint_bollards,
    woods.paint_floor,
    stones.paint_rubble,
    craters.paint,
    water.paint_hazards,
    deck.paint_lamplight,
)
STANDING = (
    ridges.paint,
    pipes.paint,
    walls.paint,
    bulkheads.paint,
    stones.paint_boulders,
    props.paint,
    vessels.paint,
    woods.paint_crowns,
    rounds.paint,
    buildings.paint,
    harbour_works.paint_cranes,
)
PATCH_HATCH = 0.14


def paint(scene: Scene, palette: Mapping[str, Colour], with_ground: bool = True) -> Stamp:
    """The whole map, one unit to the space. Without its ground, it can lie over a picture."""
    bounds = Rect(0, 0, *scene.grid.size)
    has_relief = any(cell.level for cell in scene.cells)
    height = relief.heights(scene) if has_relief else None
    floor, above = cores.both(
        lambda: _floor(scene, palette, height, with_ground).as_stamp(bounds),
        lambda: _above_the_floor(scene, palette, height).as_stamp(bounds),
    )
    whole = Drawing(palette)
    whole.stamp(floor)
    whole.stamp(above)
    return whole.as_stamp(bounds)


def _floor(scene: Scene, palette: Mapping[str, Colour], height: Field | None, with_ground: bool) -> Brush:
    brush = Brush(palette, scene.setting)
    if with_ground:
        ground.paint(brush, scene)
    if height is not None:
        relief.paint_tops(brush, scene, height)
    for layer in (*FLOOR_LAYERS, *ON_THE_FLOOR, _plain_patches):
        layer(brush, scene)
    if with_ground:
        ground.grain(brush, scene)
    return brush


def _above_the_floor(scene: Scene, palette: Mapping[str, Colour], height: Field | None) -> Brush:
    # What stands is drawn first, on a sheet of its own, because its shadows go underneath it.
    standing = Brush(palette, scene.setting)
    for layer in STANDING:
        layer(standing, scene)
    brush = Brush(palette, scene.setting)
    shadows.paint(brush, scene, standing.casters, height)
    if height is not None:
        cliffs.paint(brush, scene, height)
    slopes.paint_stairs(brush, scene)
    brush.add(standing.art)
    return brush


def _plain_patches(brush: Brush, scene: Scene) -> None:
    """Flat ground of a kind that has no look of its own."""
    if spaces := scene.spaces("patch"):
        patch = scene.fields.outline(scene.fields.natural(spaces))
        brush.tone(patch, "marker", opacity=0.3)
        with brush.clipped(patch):
            brush.line(shapes.hatching(scene.fields.box, 45, PATCH_HATCH), "marker", FINE * 1.5, opacity=0.6)
        brush.line(patch, "marker", FINE * 2)
