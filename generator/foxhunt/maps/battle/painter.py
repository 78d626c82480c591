"""The one painter. It works from the spaces alone, so a drawn or edited map looks as good as a generated one."""

from collections.abc import Mapping
from typing import NamedTuple

from foxhunt import cores
from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.drawing import Stamp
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


class Painting(NamedTuple):
    """A map in layers, one unit to the space."""

    floor: Stamp
    shadows: Stamp
    things: Stamp  # cliffs, and all that stands


def paint(scene: Scene, palette: Mapping[str, Colour], with_ground: bool = True) -> Painting:
    """The whole map. Without its ground, it can lie over a picture."""
    has_relief = any(cell.level for cell in scene.cells)
    height = relief.heights(scene) if has_relief else None
    floor, above_the_floor = cores.both(
        lambda: _floor(scene, palette, height, with_ground),
        lambda: _shadows_and_things(scene, palette, height),
    )
    return Painting(floor, *above_the_floor)


def _floor(scene: Scene, palette: Mapping[str, Colour], height: Field | None, with_ground: bool) -> Stamp:
    brush = Brush(palette, scene.setting)
    if with_ground:
        ground.paint(brush, scene)
    if height is not None:
        relief.paint_tops(brush, scene, height)
    for layer in (*FLOOR_LAYERS, *ON_THE_FLOOR, _plain_patches):
        layer(brush, scene)
    if with_ground:
        ground.grain(brush, scene)
    return brush.as_stamp(scene.box)


def _shadows_and_things(scene: Scene, palette: Mapping[str, Colour], height: Field | None) -> tuple[Stamp, Stamp]:
    things = Brush(palette, scene.setting)
    if height is not None:
        cliffs.paint(things, scene, height)
    for layer in (slopes.paint_stairs, *STANDING):
        layer(things, scene)
    shade = Brush(palette, scene.setting)
    shadows.paint(shade, scene, things.casters, height)
    return shade.as_stamp(scene.box), things.as_stamp(scene.box)


def _plain_patches(brush: Brush, scene: Scene) -> None:
    """Flat ground of a kind that has no look of its own."""
    if spaces := scene.spaces("patch"):
        patch = scene.fields.outline(scene.fields.natural(spaces))
        brush.tone(patch, "marker", opacity=0.3)
        with brush.clipped(patch):
            brush.line(shapes.hatching(scene.fields.box, 45, PATCH_HATCH), "marker", FINE * 1.5, opacity=0.6)
        brush.line(patch, "marker", FINE * 2)
