"""The one painter. It works from the spaces alone, so a drawn or edited map looks as good as a generated one."""

from collections.abc import Mapping
from functools import cached_property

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


class Painting:
    """A map in three layers, one unit to the space. Each is painted when it is first asked for.

    Without its ground, it can lie over a picture.
    """

    def __init__(self, scene: Scene, palette: Mapping[str, Colour], with_ground: bool) -> None:
        self.scene = scene
        self.palette = palette
        self.with_ground = with_ground
        has_relief = any(cell.level for cell in scene.cells)
        self.height = relief.heights(scene) if has_relief else None

    def finish(self) -> None:
        """Paint every layer now, on two cores if there are two."""
        self.floor, _ = cores.both(lambda: self.floor, lambda: (self.things, self.shading))

    @cached_property
    def floor(self) -> Stamp:
        brush, scene = self._brush(), self.scene
        if self.with_ground:
            ground.paint(brush, scene)
        if self.height is not None:
            relief.paint_tops(brush, scene, self.height)
        for layer in (*FLOOR_LAYERS, *ON_THE_FLOOR, _plain_patches):
            layer(brush, scene)
        return brush.as_stamp(scene.box)

    @cached_property
    def shading(self) -> Stamp:
        """The floor's grain, and the shadows on it."""
        brush = self._brush()
        if self.with_ground:
            ground.grain(brush, self.scene)
        shadows.paint(brush, self.scene, self._standing.casters, self.height)
        return brush.as_stamp(self.scene.box)

    @cached_property
    def things(self) -> Stamp:
        """Cliffs, and all that stands."""
        return self._standing.as_stamp(self.scene.box)

    @cached_property
    def _standing(self) -> Brush:
        brush = self._brush()
        if self.height is not None:
            cliffs.paint(brush, self.scene, self.height)
        for layer in (slopes.paint_stairs, *STANDING):
            layer(brush, self.scene)
        return brush

    def _brush(self) -> Brush:
        return Brush(self.palette, self.scene.setting)


def _plain_patches(brush: Brush, scene: Scene) -> None:
    """Flat ground of a kind that has no look of its own."""
    if spaces := scene.spaces("patch"):
        patch = scene.fields.outline(scene.fields.natural(spaces))
        brush.tone(patch, "marker", opacity=0.3)
        with brush.clipped(patch):
            brush.line(shapes.hatching(scene.fields.box, 45, PATCH_HATCH), "marker", FINE * 1.5, opacity=0.6)
        brush.line(patch, "marker", FINE * 2)
