"""Buildings: rectangles on any grid, with a front wall, a roof, and things on the roof."""

from collections.abc import Callable

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.colour import WHITE, Colour
from foxhunt.draw.drawing import Placing
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fitting, roof_fittings
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, chamfered, corners, facing, sheen
from foxhunt.maps.battle.figures import lump, ribs
from foxhunt.maps.battle.paving import helipad
from foxhunt.maps.battle.scene import Scene
from foxhunt.maps.battle.snow import cap

FRONT_PER_STOREY = 0.075  # the strip of south wall that shows below a roof
WING_DROP = 0.1  # in heights, for each wing after the main block
MOST_WINGS_DROPPED = 4
MOST_STOREYS = 4
PARAPET = 0.09
FITTING_PITCH = 0.72
COURSE = 0.1  # between rows of tiles
RIB = 0.11
HUT_SPAN = 2.2
ARCH_BANDS = 18
CAMOUFLAGE = ("canopy_edge", "trail")
WATCHTOWER_UNDER = 2.2  # spaces across
Roof = Callable[[Brush, Rect, Colour, Stream], None]


def paint(brush: Brush, scene: Scene) -> None:
    blocks = []
    for look, (usual_roof, colours) in ROOFS.items():
        roof = _gun_tower if look == "tower" and scene.spaces("hut") else usual_roof
        for patch, height in scene.things(look):
            dice = scene.dice(look, patch[0])
            name, share = dice.pick(colours)
            colour = brush.colour(colours[0][0]).mixed(brush.colour(name), share)
            # Wings go under the main block.
            for rank, box in reversed(list(enumerate(fitting.rectangles(scene.grid, patch)))):
                blocks.append(
                    (
                        height - WING_DROP * min(rank, MOST_WINGS_DROPPED),
                        box,
                        _bare if rank and roof is _flat else roof,
                        colour,
                        dice,
                    )
                )
    for rise, box, roof, colour, dice in sorted(blocks, key=lambda block: block[0]):
        brush.cast(corners(box), rise)
        storeys = min(round(rise), MOST_STOREYS)
        top = box._replace(bottom=box.bottom - min(FRONT_PER_STOREY * storeys + 0.03, box.height / 4))
        _front(brush, box._replace(top=top.bottom - 0.01), storeys, roof)
        roof(brush, top, colour, dice)


def _front(brush: Brush, wall: Rect, storeys: int, roof: Roof) -> None:
    x, y = wall.centre
    if roof in (_ribbed, _arched):
        brush.solid(shapes.rect(wall), brush.lit("metal", -0.3))
        doors = shapes.segment(wall.left + 0.25, y + 0.02, wall.right - 0.2, y + 0.02)
        brush.line(doors, "paint_3", wall.height * 0.62, dash=(0.6, 0.35))
        return
    brush.solid(shapes.rect(wall), brush.lit("masonry", -0.1) if roof is _pitched else brush.lit("wall", -0.3))
    pitch = (wall.height - 0.03) / storeys
    floors = (wall.top + 0.02 + pitch * (storey + 0.5) for storey in range(storeys))
    windows = shapes.joined(shapes.segment(wall.left + 0.1, y, wall.right - 0.08, y) for y in floors)
    brush.paint(
        windows,
        stroke=brush.lit("glass", -0.6) if not brush.inked else "outline",
        width=pitch * 0.45,
        dash=(0.13, 0.26) if roof is _pitched else (0.11, 0.08),
    )
    brush.solid(shapes.rect((x - 0.11, y - 0.02, x + 0.11, wall.bottom)), "paint_1", FINE)


def _deck(brush: Brush, box: Rect, colour: Colour) -> Rect:
    """A flat roof inside a parapet. Returns the part of it that things can stand on."""
    inner = box.inset(PARAPET)
    brush.solid(shapes.rect(box), "parapet", OUTLINE * 1.2)
    brush.solid(shapes.rect(inner), colour, FINE)
    with brush.clipped(shapes.rect(inner)):
        brush.streak(shapes.hatching(inner, 90 if box.width > box.height else 0, 0.3), "roof_lines", FINE * 0.8, 0.25)
        with brush.moved(0.045, 0.055):
            brush.streak(
                shapes.rect(inner.inset(-0.05)._replace(right=box.right, bottom=box.bottom)), "shadow", 0.14, 0.28
            )
    cap(brush, inner)
    brush.glaze(sheen(), box)
    return inner.inset(0.07)


def _flat(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    _furnish(brush, _deck(brush, box, colour), dice)


def _bare(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    """A wing, on which fittings would be cut by the main block."""
    _deck(brush, box, colour)


def _furnish(brush: Brush, room: Rect, dice: Stream, clear: Rect | None = None) -> None:
    """Rows of one fitting, as on real roofs, with a few others here and there."""
    columns, rows = (max(1, int(side / FITTING_PITCH)) for side in (room.width, room.height))
    scale = min(1.0, min(room.width, room.height) / 0.6)
    for row in range(rows):
        theme = dice.pick(roof_fittings.IN_ROWS) if row % 2 == 0 and dice.chance(0.7) else None
        for column in range(columns):
            x, y = room.left + room.width * (column + 0.5) / columns, room.top + room.height * (row + 0.5) / rows
            in_row = theme is not None and (column or columns < 3)
            draw = theme if in_row else dice.pick(roof_fittings.SINGLE) if dice.chance(0.35) else None
            if draw and not (clear and clear.meets(Rect.around(x, y, 0.55, 0.55))):
                brush.stamp(brush.made(draw, draw), [Placing(x, y, scale)])


def _stepped(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    """A tower: a smaller top storey, perhaps with a landing pad. A small one is a watchtower."""
    room = _deck(brush, box, brush.lit(colour, -0.1))
    if min(box.width, box.height) < WATCHTOWER_UNDER:
        side = min(room.width, room.height)
        brush.part(shapes.rect(cabin := Rect.around(*room.centre, side, side).inset(0.04)), "parapet", rise=3)
        _pyramid(brush, cabin, brush.colour("crate").mixed(brush.colour("roof_lines"), 0.45))
        return
    top = room.inset(min(room.width, room.height) * 0.1)
    top = top._replace(right=top.right - room.width * 0.04, bottom=top.bottom - room.height * 0.04)
    brush.line(shapes.rect(room.inset(0.02)), "glass", 0.09, dash=(0.2, 0.05))
    brush.part(shapes.rect(top), "parapet", rise=3.5)
    inner = _deck(brush, top, brush.lit(colour, 0.12))
    radius = min(inner.width, inner.height) / 2
    if radius > 0.6 and dice.chance(0.6):
        pad = Rect(inner.left, inner.top, inner.left + 2 * radius, inner.top + 2 * radius)
        helipad(brush, *pad.centre, radius)
        _furnish(brush, inner, dice, clear=pad)
    else:
        _furnish(brush, inner, dice)


def _gun_tower(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    """A watchtower where there are soldiers: a turret inside a ring of sandbags."""
    (x, y), radius = box.centre, min(box.width, box.height) / 2
    brush.solid(shapes.rect(box), brush.lit("masonry", -0.2), OUTLINE * 1.2)
    for width, paint in ((0.2, brush.colour("outline")), (0.17, brush.lit("trail", 0.15))):
        bags = shapes.circle(x, y, radius - 0.14)
        brush.paint(
            bags, stroke=WHITE if brush.inked and width < 0.2 else paint, width=width, dash=(0.1, 0.17), round_ends=True
        )
    armour = brush.colour("paint_4").mixed(brush.colour("crate"), 0.3)
    with brush.turned(x, y, dice.between(0, 359)):
        brush.part(shapes.rects([(radius * 0.55, -0.09), (radius * 0.55, 0.09)], radius * 0.9, 0.07), "roof_lines", 2)
        brush.part(shapes.polygon(chamfered(Rect.around(0, 0, radius, radius * 0.85), 0.14)), armour, rise=2)
        brush.solid(shapes.circle(-0.08, 0, 0.12), brush.lit(armour, 0.3), FINE)
    brush.glaze(sheen(), box)


def _pyramid(brush: Brush, box: Rect, colour: Colour) -> None:
    points, (x, y) = corners(box), box.centre
    for before, point in zip([points[-1], *points], points, strict=False):
        light = 0.3 * facing(before[0] + point[0] - 2 * x, before[1] + point[1] - 2 * y) - 0.05
        brush.solid(shapes.polygon([before, point, (x, y)]), brush.lit(colour, light), FINE * 1.3)
    brush.line(shapes.joined(shapes.rect(box.inset(box.width * share)) for share in (0.1, 0.2, 0.3)), opacity=0.3)
    brush.solid(shapes.circle(x, y, 0.05), "parapet", FINE)


def _along_ridge(box: Rect) -> tuple[float, float, int]:
    """Half the length and half the breadth of a roof, and how far to turn it so that its ridge runs left to right."""
    return (box.width / 2, box.height / 2, 0) if box.width >= box.height else (box.height / 2, box.width / 2, -90)


def _pitched(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    half, breadth, degrees = _along_ridge(box)
    hip = min(breadth * 0.85, half) if dice.chance(0.6) else 0.0
    start, end = (-half + hip, 0.0), (half - hip, 0.0)
    north_west, north_east, south_east, south_west = corners(Rect(-half, -breadth, half, breadth))
    slopes = [([north_west, north_east, end, start], 0.16, 0), ([south_west, south_east, end, start], -0.22, 0)]
    if hip:
        sunny = 0.26 if facing(-1 if not degrees else 0, 1 if degrees else 0) > 0 else -0.3
        slopes += [
            ([north_west, start, south_west], sunny * 0.4, 90),
            ([north_east, end, south_east], -sunny * 0.5, 90),
        ]
    with brush.turned(*box.centre, degrees):
        for points, light, course in slopes:
            brush.solid(shapes.polygon(points), brush.lit(colour, light), FINE)
            with brush.clipped(shapes.polygon(points)):
                rows = shapes.hatching((-half, -breadth, half, breadth), course, COURSE * (2 if brush.inked else 1))
                brush.line(rows, brush.lit(colour, -0.55), FINE * 0.8, opacity=0.5)
                brush.streak(rows, brush.lit(colour, -0.4), COURSE, opacity=0.14, dash=(0.09, 0.13, 0.18, 0.31))
        hips = shapes.line([north_west, start, south_west]) + shapes.line([north_east, end, south_east])
        brush.streak(shapes.line([start, end]) + (hips if hip else shapes.NOTHING), brush.lit(colour, 0.4), 0.045)
        if breadth > 0.5:
            x = dice.uniform(0.2, 0.5) * half * dice.pick((-1, 1))
            brush.part(shapes.rect(Rect.around(x, -breadth * 0.4, 0.2, 0.2)), "masonry", rise=2)
            brush.solid(shapes.rect(Rect.around(x, -breadth * 0.4, 0.09, 0.09)), "outline", FINE)
            for number in range(dormers := dice.between(0, max(1, int(2 * (half - hip))))):
                _dormer(brush, (half - hip / 2) * (2 * (number + 0.5) / dormers - 1) * 0.8, breadth * 0.55, colour)
        cap(brush, Rect(-half, -breadth, half, breadth * 0.6).inset(0.04))
    brush.glaze(sheen(), box)
    brush.line(shapes.rect(box), width=OUTLINE * 1.2)


def _dormer(brush: Brush, x: float, y: float, colour: Colour) -> None:
    gable = [(x, y - 0.26), (x + 0.17, y - 0.08), (x + 0.17, y + 0.14), (x - 0.17, y + 0.14), (x - 0.17, y - 0.08)]
    brush.part(shapes.polygon(gable), brush.lit(colour, 0.15))
    brush.tone(shapes.polygon([*gable[:3], (x, y + 0.14)]), brush.lit(colour, -0.3))
    brush.solid(shapes.rect((x - 0.13, y + 0.14, x + 0.13, y + 0.21)), "glass", FINE)


def _ribbed(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    """A shed: sheet metal, with skylights down both slopes and a vent along the ridge."""
    half, breadth, degrees = _along_ridge(box)
    whole = Rect(-half, -breadth, half, breadth)
    with brush.turned(*box.centre, degrees):
        brush.solid(shapes.rect(whole), brush.lit(colour, 0.18), FINE)
        brush.tone(shapes.rect(whole._replace(top=0)), brush.lit(colour, -0.14))
        with brush.clipped(shapes.rect(whole)):
            ribs = shapes.hatching(whole, 90, RIB * (2 if brush.inked else 1))
            brush.line(ribs, brush.lit(colour, -0.5), FINE, opacity=0.45)
            brush.streak(shapes.hatching(whole, 90, RIB * 5), brush.lit(colour, -0.5), RIB * 2, opacity=0.08)
        bays = max(1, round(2 * half / 0.95))
        for bay in range(bays):
            x = -half + 2 * half * (bay + 0.5) / bays
            for side, light in ((-1, 0.25), (1, -0.1)):
                pane = Rect.around(x, side * breadth * 0.55, 0.26, breadth * 0.5)
                brush.solid(shapes.rect(pane), brush.lit("glass", light), FINE)
        cap(brush, whole.inset(0.04)._replace(bottom=breadth * 0.4))
        brush.part(shapes.rect((-half + 0.2, -0.07, half - 0.2, 0.07)), brush.lit("metal", 0.4))
    brush.glaze(sheen(), box)
    brush.line(shapes.rect(box), width=OUTLINE * 1.2)


def _arched(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    """Army huts: half cylinders of corrugated iron, side by side."""
    half, breadth, degrees = _along_ridge(box)
    count = max(1, round(2 * breadth / HUT_SPAN))
    span = 2 * breadth / count
    with brush.turned(*box.centre, degrees):
        for number in range(count):
            hut = Rect(-half, span * number - breadth, half, span * (number + 1) - breadth)
            brush.solid(shapes.rect(hut), colour, FINE)
            for band in range(ARCH_BANDS):
                share = band / ARCH_BANDS
                light = 0.32 - 1.9 * (share - 0.3) ** 2  # brightest a third of the way from the north eave
                brush.tone(shapes.rect(hut._replace(top=hut.top + span * share)), brush.lit(colour, light))
            with brush.clipped(shapes.rect(hut)):
                for blot in range(round(hut.width * span * 1.5)):
                    middle = dice.uniform(hut.left, hut.right), dice.uniform(hut.top, hut.bottom)
                    brush.tone(shapes.rounded(lump(dice, *middle, 0.36, 9, 0.6)), CAMOUFLAGE[blot % 2], opacity=0.3)
            brush.line(ribs(hut, 0.48), brush.lit(colour, -0.6), FINE * 1.5, opacity=0.45)
            cap(brush, hut.inset(0.04), number)
            _, y = hut.centre
            for share in (-0.55, 0.1, 0.6)[: dice.between(2, 3)]:
                brush.part(shapes.circle(half * share, y, 0.09), "metal", rise=1.5)
            brush.line(shapes.rect(hut), width=OUTLINE)


def _plain(brush: Brush, box: Rect, colour: Colour, dice: Stream) -> None:
    brush.solid(shapes.rect(box), colour)
    brush.line(shapes.rect(box.inset(PARAPET)), opacity=0.6)
    brush.glaze(sheen(), box)


# Each look's roof, and its colours: the first, or that mixed some way with another.
ROOFS: dict[str, tuple[Roof, tuple[tuple[str, float], ...]]] = {
    "house": (_pitched, (("tiles", 0), ("tiles", 0), ("slates", 1), ("crate", 0.5), ("slates", 0.5))),
    "shed": (_ribbed, (("metal", 0), ("paint_1", 0.6), ("paint_2", 0.55), ("paint_4", 0.55))),
    "hut": (_arched, (("paint_4", 0), ("crate", 0.5), ("crate", 0.75), ("metal", 0.5))),
    "building": (_flat, (("roof", 0), ("high_roof", 0.7), ("masonry", 0.7), ("tiles", 0.35), ("paint_4", 0.25))),
    "tower": (_stepped, (("high_roof", 0), ("paint_2", 0.35), ("roof_lines", 0.3))),
    "block": (_plain, (("high_roof", 0),)),
}
