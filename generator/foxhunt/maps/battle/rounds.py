"""Round structures: tanks, domes, dishes, reactors, monuments and pillars. Each has a radius of 1."""

from collections.abc import Callable

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE
from foxhunt.draw.drawing import Paint, Placing
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fitting
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, chamfered, facing, glow, orb, ring
from foxhunt.maps.battle.figures import crack, lump
from foxhunt.maps.battle.scene import Scene

PAINTS = ("paint_1", "paint_2", "paint_4", "metal")
VARIED = ("tank", "pillar", "reactor")
CORES = {"paint_1": ("paint_3", 4), "paint_2": ("glass", 6), "paint_4": ("hazard", 3), "metal": ("glass", 8)}
SMALL = 0.6  # a radius with no room for detail
PILLAR_RADIUS = 0.37


def paint(brush: Brush, scene: Scene) -> None:
    for look, draw in ROUNDS.items():
        for patch, height in scene.things(look):
            if look == "pillar":
                discs = [fitting.Disc(*scene.grid.centres[space], PILLAR_RADIUS) for space in patch]
            else:
                discs = fitting.discs(scene.grid, patch)
            for x, y, radius in reversed(discs):
                radius = round(radius, 2)
                paint = scene.dice(look, patch[0]).pick(PAINTS) if look in VARIED else PAINTS[0]
                stamp = brush.made((look, radius, paint), draw, radius, paint)
                brush.stamp(stamp, [Placing(x, y, radius)])
                brush.cast(ring(x, y, radius * (0.8 if look in ("monument", "pillar") else 1)), height)


def _disc(radius: float) -> shapes.Shape:
    return shapes.circle(0, 0, radius)


def _square(radius: float) -> Rect:
    return Rect.around(0, 0, 2 * radius, 2 * radius)


def _spokes(inner: float, outer: float, count: int, turn: float = 0.0) -> shapes.Shape:
    return shapes.joined(
        map(shapes.line, zip(ring(0, 0, inner, count, turn), ring(0, 0, outer, count, turn), strict=True))
    )


def _cone(brush: Brush, radius: float, colour: Paint, count: int, relief: float, turn: float = 0.0) -> None:
    rim = ring(0, 0, radius, count, turn)
    for before, point in zip([rim[-1], *rim], rim, strict=False):
        light = relief * facing(before[0] + point[0], before[1] + point[1]) - relief / 3
        brush.tone(shapes.polygon([(0, 0), before, point]), brush.lit(colour, light))


def _tank(brush: Brush, size: float, trim: str) -> None:
    brush.solid(_disc(1), brush.lit("tank", -0.1), OUTLINE / size)
    brush.streak(_disc(0.93), trim, 0.07)
    _cone(brush, 0.87, "tank", 24, 0.26)
    brush.line(_disc(0.87) + _spokes(0.14, 0.87, 12), "roof_lines", FINE / size, opacity=0.7)
    if size > SMALL:
        with brush.moved(0, 0, degrees=100 * PAINTS.index(trim) - 45):
            brush.solid(shapes.rect((0, -0.06, 1.03, 0.06)), "paint_3", FINE)
            brush.line(shapes.segment(0.15, 0, 1.0, 0), width=0.1, opacity=0.45, dash=(0.012, 0.06))
            brush.solid(shapes.circle(-0.42, 0.36, 0.08), "metal", FINE)
    brush.part(_disc(0.16), "metal")


def _dome(brush: Brush, size: float, trim: str) -> None:
    brush.solid(_disc(1), "wall", OUTLINE / size)
    brush.line(_spokes(0.86, 1, 24), opacity=0.4, width=FINE / size)
    brush.solid(_disc(0.86), brush.colour("glass").mixed(brush.colour("paint_4"), 0.25), FINE * 1.5 / size)
    ribs = _spokes(0.2, 0.86, 12) + _disc(0.68) + _disc(0.45)
    brush.line(ribs, "parapet", 0.028 / size**0.5)
    brush.glaze(orb(), _square(0.86), _disc(0.86))
    brush.part(_disc(0.2), "parapet")
    brush.solid(_disc(0.07), "paint_3", FINE / size)


def _dish(brush: Brush, size: float, trim: str) -> None:
    brush.solid(shapes.polygon(ring(0, 0, 1.04, 8, 0.5)), brush.lit("metal", -0.15), OUTLINE / size)
    brush.streak(shapes.polygon(ring(0, 0, 0.97, 8, 0.5)), "paint_3", 0.05, dash=(0.09, 0.09))
    with brush.moved(-0.05, -0.06):
        brush.part(_disc(0.86), "tank", rise=3)
        brush.line(_disc(0.79) + _disc(0.54) + _disc(0.28) + _spokes(0.28, 0.79, 16), "roof_lines", FINE / size, 0.55)
        brush.glaze(orb(hollow=True), _square(0.8), _disc(0.79))
        struts = shapes.joined(shapes.segment(*point, -0.14, -0.17) for point in ring(0, 0, 0.8, 3, 0.1))
        brush.line(struts, width=0.055)
        brush.streak(struts, "tank", 0.028)
        brush.part(shapes.circle(-0.14, -0.17, 0.1), trim, rise=3)


def _reactor(brush: Brush, size: float, trim: str) -> None:
    """Its trim gives the colour of its core, and how many arms hold it."""
    core, arms = CORES[trim]
    brush.solid(shapes.circle(0, 0.05, 1), brush.lit("metal", -0.5), OUTLINE / size)
    brush.solid(shapes.circle(0, -0.03, 0.98), brush.lit("metal", 0.2), FINE / size)
    _cone(brush, 0.92, "metal", 36, 0.42)
    brush.line(_spokes(0.66, 0.92, 36) + _disc(0.92), width=FINE / size, opacity=0.45)
    brush.streak(_disc(0.79), "tiles", 0.07)
    brush.line(_disc(0.79), width=0.07, opacity=0.6, dash=(0.008, 0.02))
    brush.solid(_disc(0.64), brush.lit("bulkhead", -0.3), OUTLINE / size)
    for reach in (0.95, 0.7, 0.6):
        brush.glaze(glow(brush.colour(core)), _square(reach))
    brush.line(_disc(0.46), brush.lit(core, 0.5), 0.03, dash=(0.12, 0.04))
    brush.solid(_disc(0.27), brush.lit(core, 0.35), FINE / size)
    brush.glaze(glow(WHITE), _square(0.42))
    for number in range(arms):
        with brush.turned(0, 0, 360 * (number + 0.5) / arms):
            brush.part(shapes.polygon([(0.33, -0.04), (1.0, -0.11), (1.0, 0.11), (0.33, 0.04)]), "bulkhead")
            brush.part(shapes.polygon(chamfered(Rect(0.62, -0.1, 0.96, 0.1), 0.03)), "tank", rise=0.5)
            brush.line(shapes.segment(0.68, 0, 0.9, 0), core, 0.06, dash=(0.05, 0.035))


def _monument(brush: Brush, size: float, trim: str) -> None:
    """An obelisk on a stepped plinth, with a pier at each corner where there is room."""
    brush.solid(shapes.polygon(ring(0, 0, 1.05, 8, 0.5)), brush.lit("masonry", -0.22), OUTLINE / size)
    plinth = 0.72
    if size > SMALL:
        brush.line(_spokes(0.88, 1.0, 24), width=FINE / size, opacity=0.5)
        brush.part(shapes.polygon(ring(0, 0, 0.92, 8, 0.5)), "masonry", rise=1.5)
        brush.line(_disc(0.74), brush.lit("paint_4", -0.1), 0.07, opacity=0.7, dash=(0.09, 0.04))
        for x, y in ring(0, 0, 0.76, 4, 0.5):
            brush.part(shapes.circle(x, y, 0.11), brush.lit("masonry", 0.45), rise=2)
        plinth = 0.52
    for share, rise in ((1, 1.5), (0.8, 1), (0.58, 4)):
        brush.part(shapes.rect(_square(plinth * share * 0.9)), brush.lit("masonry", 0.6 - 0.4 * share), rise)
    _cone(brush, plinth * 0.73, "paint_3", 4, 0.5, turn=0.5)
    brush.line(_spokes(0, plinth * 0.73, 4, 0.5), width=FINE / size)


def _pillar(brush: Brush, size: float, trim: str) -> None:
    """A fluted column, seen a little from the south. Its trim tells how much of it has fallen."""
    stone = "metal" if brush.setting == "indoor" else "masonry"
    damage = 0 if brush.setting == "indoor" else PAINTS.index(trim)
    dice = Stream("battle map", "pillar", damage)
    brush.solid(shapes.polygon(lump(dice, 0, 0.22, 1.0, 9, 0.1)), brush.lit(stone, -0.22), FINE / size)
    for x, y in lump(dice, 0, 0.3, 1.15, 5)[: 2 * damage]:
        brush.part(shapes.polygon(lump(dice, x, y, dice.uniform(0.15, 0.32), 5)), stone, rise=2)
    top, girth = (-0.55, -0.45, -0.15, -0.3)[damage], 0.68
    shaft = shapes.segment(0, top, 0, 0.25)
    brush.paint(shaft, stroke="outline", width=2 * girth + 2.4 * FINE / size, round_ends=True)
    brush.paint(shaft, stroke=WHITE if brush.inked else brush.lit(stone, -0.3), width=2 * girth, round_ends=True)
    for x, y in ring(0, 0, girth, 18, 0.5)[:9]:
        flute = shapes.segment(x, top + y, x, 0.25 + y)
        brush.streak(flute, brush.lit(stone, -0.15 - 0.6 * x), 0.15)
        brush.line(flute, width=FINE / size / 2, opacity=0.35)
    crown = shapes.polygon(lump(dice, 0, top, girth, 11, 0.14)) if damage else shapes.circle(0, top, girth * 1.1)
    brush.solid(crown, brush.lit(stone, 0.55), FINE / size)
    if damage:
        with brush.moved(0, top, 1.9, 70 * damage):
            brush.line(crack(dice), opacity=0.5)


def _lighthouse(brush: Brush, size: float, trim: str) -> None:
    brush.solid(_disc(1), "masonry", OUTLINE / size)
    brush.line(_spokes(0.88, 1, 20), width=FINE / size, opacity=0.5)
    # Its bands step up the page, as a tall thing's do when it is seen from a little to the south.
    for band, radius in enumerate((0.86, 0.78, 0.7, 0.62)):
        brush.solid(shapes.circle(0, -0.06 * band, radius), ("parapet", trim)[band % 2], FINE / size)
    brush.glaze(orb(), _square(0.95), _disc(0.86))
    with brush.moved(0, -0.24):
        brush.part(_disc(0.56), "roof_lines", rise=2)
        brush.line(_disc(0.5) + _spokes(0.42, 0.5, 16), "parapet", FINE * 1.5 / size)
        brush.solid(_disc(0.38), "hazard_sign", FINE / size)
        _cone(brush, 0.3, trim, 8, 0.4)
        brush.line(shapes.polygon(ring(0, 0, 0.3, 8)) + _spokes(0, 0.38, 8), width=FINE / size)


ROUNDS: dict[str, Callable[[Brush, float, str], None]] = {
    "pillar": _pillar,
    "monument": _monument,
    "tank": _tank,
    "dome": _dome,
    "reactor": _reactor,
    "dish": _dish,
    "lighthouse": _lighthouse,
}
