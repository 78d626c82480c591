"""Loose rock: boulders and rubble."""

import math

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.drawing import Paint, Placing
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, facing, ring
from foxhunt.maps.battle.figures import lump
from foxhunt.maps.battle.scene import Scene

VARIANTS = 7
TOP_SHARE = (0.42, 0.7)  # of the way out from its middle
CLUSTERS = 9
BOULDER_RADIUS = 0.39
STONES_PER_HEAP = 13


def rock(brush: Brush, dice: Stream, x: float, y: float, radius: float, colour: Paint) -> None:
    """A flat top with facets round it, each lit by the way that it faces."""
    base = lump(dice, x, y, radius, dice.between(7, 9) if radius > 0.2 else 6)
    lean_x, lean_y = x - radius * dice.uniform(0, 0.16), y - radius * dice.uniform(0.12, 0.3)
    top = [(lean_x + (a - x) * dice.uniform(*TOP_SHARE), lean_y + (b - y) * dice.uniform(*TOP_SHARE)) for a, b in base]
    brush.solid(shapes.polygon(base), colour, FINE)
    for number, (a, b) in enumerate(base):
        before_a, before_b = base[number - 1]
        facet = shapes.polygon([base[number - 1], (a, b), top[number], top[number - 1]])
        light = facing(b - before_b, before_a - a)
        brush.tone(facet, brush.lit(colour, 0.38 * light - 0.14))
        if brush.inked and light < -0.4:
            with brush.clipped(facet):
                brush.line(shapes.hatching(Rect.around(x, y, 3 * radius, 3 * radius), 135, 0.05), width=FINE)
    brush.tone(shapes.polygon(top), brush.lit(colour, 0.9 if brush.setting == "snow" else 0.3))
    edges = shapes.joined(shapes.line(pair) for pair in list(zip(base, top, strict=True))[::2])
    brush.line(edges + shapes.polygon(top), "stone_edge", FINE * 0.8, opacity=0.45)
    if brush.setting == "temperate" and radius > 0.25 and dice.chance(0.6):
        with brush.clipped(shapes.polygon(base)):
            moss = lump(dice, *dice.pick(base), radius * 0.55, 11, 0.35)
            brush.tone(shapes.rounded(moss), "undergrowth", opacity=0.45)
    brush.paint(shapes.polygon(base), stroke="outline", width=min(OUTLINE * 0.65, radius / 8))


def _single(brush: Brush, dice: Stream) -> None:
    rock(brush, dice, 0, 0, BOULDER_RADIUS * 0.9, "stone")


def paint_boulders(brush: Brush, scene: Scene) -> None:
    spaces = scene.spaces("boulders")
    for one in spaces:
        for other in scene.grid.bordering[one]:
            if other > one and scene.cells[other] == scene.cells[one]:  # neighbours fuse into an outcrop
                variant = (one + other) % VARIANTS
                stone = brush.made(("stone", variant), _single, scene.dice("stone", variant))
                brush.stamp(stone, [Placing(*scene.grid.middle((one, other)))])
    for space in sorted(spaces):
        dice, (x, y) = scene.dice("boulders", space), scene.grid.centres[space]
        variant, size = dice.below(CLUSTERS), dice.uniform(0.95, 1.2)
        if scene.floors[space] == "water":
            brush.tone(shapes.rounded(lump(dice, x, y, 0.56, 9)), "paper", opacity=0.25)
        cluster = brush.made(("boulder", variant), _cluster, scene.dice("boulder", variant), variant)
        brush.stamp(cluster, [Placing(x, y, size)])
        brush.cast(ring(x, y, BOULDER_RADIUS * size * 0.95, 8), scene.cells[space].height * 1.15)


def _cluster(brush: Brush, dice: Stream, variant: int) -> None:
    """One great stone, a split pair, or a huddle of three, with chips round the foot."""
    count = 1 + variant % 3
    radius, apart = ((BOULDER_RADIUS * 1.1, 0), (0.31, 0.17), (0.25, 0.21))[count - 1]
    great = [(y, x, radius * dice.uniform(0.85, 1.15)) for x, y in ring(0, 0, apart, count, dice.uniform(0, 1))]
    chips = [(y, x, dice.uniform(0.05, 0.14)) for x, y in lump(dice, 0, 0.03, 0.42, dice.between(2, 4))]
    for y, x, size in sorted(great + chips):
        colour = brush.colour("stone").mixed(brush.colour("rock"), dice.uniform(0, 0.4))
        rock(brush, dice, x, y, size, colour)


def paint_rubble(brush: Brush, scene: Scene) -> None:
    spaces = scene.spaces("rubble")
    if not spaces:
        return
    bed = scene.fields.ragged(spaces, 0.3)
    for level in (0.35, 0.55):
        brush.tone(scene.fields.outline(bed, level), "scree", opacity=0.5)
    for variant in range(VARIANTS):
        heap = brush.made(("rubble", variant), _heap, scene.dice("rubble", variant))
        chosen = [space for space in spaces if scene.dice("rubble", space).below(VARIANTS) == variant]
        brush.stamp(heap, [Placing(*scene.grid.centres[space], 1.15, space * 47 % 90 - 45) for space in chosen])


def _heap(brush: Brush, dice: Stream) -> None:
    """Stones too small to hide behind, spread as a sunflower spreads its seeds."""
    brush.paint(shapes.dots(lump(dice, 0, 0, 0.33, 16, 0.7)), stroke="stone_edge", width=0.02, round_ends=True)
    stones = []
    for number in range(STONES_PER_HEAP):
        angle, reach = 2.4 * number + dice.uniform(0, 0.8), 0.5 * math.sqrt((number + 0.3) / STONES_PER_HEAP)
        size = dice.uniform(0.03, 0.16 - 0.2 * reach)
        stones.append(lump(dice, reach * math.cos(angle), reach * math.sin(angle), size, dice.between(4, 6), 0.3))
    for phase, colour in enumerate((brush.lit("masonry", 0.2), brush.colour("stone"), brush.colour("rock_high"))):
        heap = shapes.joined(map(shapes.polygon, stones[phase::3]))
        with brush.moved(0.02, 0.028):
            brush.tone(heap, "shadow", opacity=0.35)
        brush.tone(heap, colour)
        brush.line(heap, "stone_edge", FINE * 0.6, opacity=0.7)
