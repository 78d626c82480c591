"""Walls and ruins, which run from space to space."""

import math

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE, Colour
from foxhunt.draw.drawing import Paint, Placing
from foxhunt.draw.shapes import Point, Shape
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fitting
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, corners
from foxhunt.maps.battle.figures import lump
from foxhunt.maps.battle.fitting import Network, slab
from foxhunt.maps.battle.scene import Scene

WALL = 0.38
POST = 0.5
RUIN = 0.5
RUIN_BLOCK = 0.46
RUIN_VARIANTS = 7
BARE_VARIANTS = 6  # the rest have ivy
FACE = 0.2  # the strip of a wall's south side that shows


def paint(brush: Brush, scene: Scene) -> None:
    for patch, height in scene.things("ruin"):
        _ruin(brush, scene, fitting.network(scene.grid, patch, stub=0.4), height)
    for patch, height in scene.things("wall"):
        _wall(brush, fitting.network(scene.grid, patch, stub=0.42, square=True), height)


def _lines(network: Network) -> Shape:
    return shapes.joined(map(shapes.line, network.links))


def slabs_of(network: Network, width: float) -> list[list[Point]]:
    """A slab along every link, and a square at every joint."""
    joints = [corners(Rect.around(x, y, width, width)) for x, y in network.nodes.values()]
    return [slab(start, end, width) for start, end in network.links] + joints


def merged(brush: Brush, polygons: list[list[Point]], colour: Paint, edge: float) -> None:
    """Overlapping polygons as one body, with one outline."""
    shape = shapes.joined(map(shapes.polygon, polygons))
    brush.paint(shape, stroke="outline", width=2 * edge * (0.7 if brush.inked else 1))
    brush.paint(shape, WHITE if brush.inked else colour, merged=True)


def _wall(brush: Brush, network: Network, height: int) -> None:
    slabs = slabs_of(network, WALL)
    for outline in slabs:
        brush.cast(outline, height * 1.4)
    with brush.moved(0, FACE * 0.7):
        merged(brush, slabs, brush.lit("masonry", -0.6), OUTLINE * 0.9)
    merged(brush, slabs, brush.lit("masonry", -0.3), FINE)
    with brush.moved(-0.02, -0.03):
        merged(brush, slabs_of(network, WALL * 0.55), brush.lit("masonry", -0.08), FINE * 0.5)
    posts = [Rect.around(x, y, POST, POST) for x, y in network.nodes.values()] if len(network.nodes) > 2 else []
    brush.part(shapes.joined(map(shapes.rect, posts[::2])), brush.lit("masonry", -0.15))
    brush.line(shapes.joined(shapes.rect(post.inset(0.09)) for post in posts[::2]), opacity=0.45)
    for start, end in network.links:
        if math.dist(start, end) > 0.8:
            joint = slab(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end, WALL)
            brush.line(shapes.line([joint[0], joint[3]]), width=FINE * 1.3)
        elif len(network.nodes) <= 2:  # a free-standing barrier has warning stripes at its ends
            brush.streak(shapes.line((start, end)), "paint_3", WALL * 0.55, dash=(0.0, 0.16, 0.09, 0.06, 0.09, 1))


def _ruin(brush: Brush, scene: Scene, network: Network, height: int) -> None:
    dice = scene.dice("ruin", min(network.nodes))
    modern = scene.floors[min(network.nodes)] == "pavement"  # then it is scorched concrete, with nothing growing
    stone = brush.colour("metal").mixed(brush.colour("wall"), 0.4) if modern else brush.colour("masonry")
    for width in (2.6, 1.8):
        brush.streak(_lines(network), "outline" if modern else "scree", RUIN * width, opacity=0.1 if modern else 0.3)
    for drop, light in ((FACE, -0.55), (FACE / 2, -0.42)):
        with brush.moved(0, drop):
            merged(brush, slabs_of(network, RUIN * 0.94), brush.lit(stone, light), FINE * 1.3)
    for start, end in network.links:
        brush.cast(slab(start, end, RUIN), height * dice.uniform(0.9, 1.7))
        count = max(1, round(math.dist(start, end) / RUIN_BLOCK))
        degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        for number in range(count):
            share, variant = (number + 0.5) / count, dice.below(BARE_VARIANTS if modern else RUIN_VARIANTS)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            stamp = brush.made(("masonry", variant, stone), _masonry, scene.dice("masonry", variant), variant, stone)
            brush.stamp(stamp, [Placing(x, y, degrees=degrees + dice.uniform(-3, 3) + dice.pick((0, 180)))])
    for x, y in network.ends:
        for spot in lump(dice, x, y + 0.05, 0.42, 5, 0.25):
            block = shapes.polygon(lump(dice, *spot, dice.uniform(0.06, 0.11), 4))
            brush.part(block, brush.lit(stone, dice.uniform(-0.15, 0.2)), rise=0.6)


def _masonry(brush: Brush, dice: Stream, variant: int, colour: Colour) -> None:
    """Half a space of wall: two skins of dressed stone whose joints are staggered, and what grows on them."""
    half, seam = RUIN_BLOCK / 2 + 0.01, dice.uniform(-0.06, 0.06)
    joint = dice.uniform(-0.08, 0.08)
    stones = [Rect(-half, -RUIN / 2, half, seam), Rect(-half, seam, joint, RUIN / 2), Rect(joint, seam, half, RUIN / 2)]
    for number, stone in enumerate(stones):
        if number and number == variant:  # fallen, so that the course below shows
            continue
        block = [(x + dice.uniform(-0.015, 0.015), y + dice.uniform(-0.015, 0.015)) for x, y in corners(stone)]
        brush.solid(shapes.polygon(block), brush.lit(colour, dice.uniform(0.05, 0.5)), FINE * 1.3)
    if variant >= BARE_VARIANTS:
        for width, leaves in ((0.085, "canopy_far"), (0.05, "canopy")):
            ivy = [(dice.uniform(-0.25, 0.25), dice.uniform(-0.05, 0.38)) for _ in range(16)]
            brush.paint(
                shapes.dots(ivy) if not brush.inked else shapes.NOTHING, stroke=leaves, width=width, round_ends=True
            )
