"""Ships, shuttles and wrecks. Each is drawn in its box, pointing right."""

from collections.abc import Callable

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.drawing import Placing
from foxhunt.draw.shapes import Point
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fitting
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, chamfered, corners, glow, placed, sheen
from foxhunt.maps.battle.cargo import PAINTS, container
from foxhunt.maps.battle.figures import lump, ribs
from foxhunt.maps.battle.roof_fittings import fan
from foxhunt.maps.battle.scene import Scene

FREIGHTER_FROM = 5.0  # spaces long
CARGO = (1.5, 0.62)
# Half of a shuttle, from nose to tail, as shares of its half length and half breadth.
SHUTTLE_WING = ((0.88, 0.2), (0.8, 0.88), (0.34, 0.9), (0.2, 0.66), (-0.25, 0.98), (-0.78, 0.98), (-0.7, 0.3))
SHUTTLE_BODY = ((1.0, 0.1), (0.86, 0.27), (0.45, 0.37), (-0.6, 0.42), (-0.92, 0.3), (-0.92, 0.0))


def paint(brush: Brush, scene: Scene) -> None:
    for look, draw in VESSELS.items():
        for patch, height in scene.things(look):
            dice = scene.dice(look, patch[0])
            for box in reversed(fitting.rectangles(scene.grid, patch)):
                turn = _heading(scene, patch, box, dice)
                own = Rect.around(0, 0, max(box.width, box.height), min(box.width, box.height))
                with brush.turned(*box.centre, turn):
                    outline = draw(brush, own, dice)
                brush.cast(outline, height * 0.8, Placing(*box.centre, degrees=turn))
                brush.glaze(
                    sheen(), box.inset(-0.3), shapes.polygon(placed(outline, Placing(*box.centre, degrees=turn)))
                )


def _heading(scene: Scene, patch: list[int], box: Rect, dice: Stream) -> int:
    """Along its longer side, and away from any furrow of rubble that it has ploughed."""
    axis = 0 if box.width >= box.height else 1
    furrow = [space for space in scene.grid.fringe(patch) if scene.cells[space].look == "rubble"]
    backwards = scene.grid.middle(furrow)[axis] > box.centre[axis] if furrow else dice.chance(0.5)
    return 90 * axis + 180 * backwards


def _mirrored(half: list[Point]) -> list[Point]:
    return [*half, *((x, -y) for x, y in reversed(half))]


def _hull(box: Rect, inset: float) -> list[Point]:
    half, beam = box.width / 2 - inset, box.height / 2 * 0.94 - inset
    bow = min(box.height * 0.8, box.width * 0.4)
    side = [(half + 0.22 - inset - bow * t, beam * (1 - (1 - t) ** 2.2)) for t in (0, 0.1, 0.22, 0.38, 0.55, 0.75, 1)]
    return _mirrored([*side, (-half + beam * 0.5, beam), (-half + beam * 0.15, beam * 0.9), (-half, beam * 0.6)])


def _ship(brush: Brush, box: Rect, dice: Stream) -> list[Point]:
    beam, freighter = box.height / 2, box.width >= FREIGHTER_FROM
    brush.streak(shapes.polygon(_hull(box, 0)), "paper", 0.16, opacity=0.3)
    brush.solid(shapes.polygon(_hull(box, 0)), dice.pick(("paint_1", "bulkhead", "tank")), OUTLINE * 1.2)
    deck = shapes.polygon(_hull(box, beam * 0.12))
    brush.solid(deck, brush.lit("paint_4" if freighter else dice.pick(("crate", "metal", "tiles")), 0.3), FINE)
    with brush.clipped(deck):
        brush.streak(shapes.hatching(box, 0, 0.1), "outline", FINE * 0.6, opacity=0.25)
    trawler = not freighter and dice.chance(0.5)
    along = 0.17 if freighter else 0.66 if trawler else 0.45
    house = Rect.around(box.left + box.width * along, 0, min(1.2, box.width * 0.28), beam * (1.0 if trawler else 1.25))
    if freighter:
        _cargo(brush, Rect(house.right + 0.2, -beam * 0.72, box.right - beam * 1.05, beam * 0.72), dice)
    elif trawler:
        net = Rect(box.left + box.width * 0.1, -beam * 0.5, house.left - 0.1, beam * 0.5)
        brush.solid(shapes.rounded(corners(net)), "paint_4", FINE)
        with brush.clipped(shapes.rounded(corners(net))):
            brush.line(shapes.hatching(net, 45, 0.07) + shapes.hatching(net, 135, 0.07), opacity=0.4)
        booms = shapes.line([(net.left, -beam * 0.8), (house.left, 0), (net.left, beam * 0.8)])
        brush.line(booms, width=0.06)
        brush.streak(booms, "parapet", 0.035)
    else:
        brush.part(shapes.circle(box.left + box.width * 0.17, 0, beam * 0.28), "roof_lines")
        tyres = [shapes.circle(box.width * along, side * beam * 0.94, 0.06) for along in (-0.25, 0) for side in (-1, 1)]
        brush.line(shapes.joined(tyres), width=0.05)
    brush.part(shapes.polygon(chamfered(house, beam * 0.14)), brush.lit("glass", -0.4), rise=2)
    roof = house.inset(beam * 0.05)._replace(right=house.right - beam * 0.2)
    brush.solid(shapes.polygon(chamfered(roof, beam * 0.1)), "parapet", FINE)
    brush.part(shapes.circle(roof.left + roof.width * 0.35, 0, beam * 0.2), "paint_3" if freighter else "paint_1")
    brush.solid(shapes.circle(roof.left + roof.width * 0.35, 0, beam * 0.1), "outline", FINE)
    for side in (-1, 1):
        brush.part(shapes.circle(box.right - beam * 0.62, side * beam * 0.2, beam * 0.09), "metal")
    return _hull(box, 0)


def _cargo(brush: Brush, hold: Rect, dice: Stream) -> None:
    bays, rows = max(1, round(hold.width / CARGO[0])), max(1, round(hold.height / CARGO[1]))
    brush.part(shapes.rect(hold.inset(-0.03)), "roof_lines", rise=2)
    size = Rect.around(0, 0, hold.width / bays - 0.06, hold.height / rows - 0.02)
    for bay in range(bays):
        for row in range(rows):
            variant = dice.below(len(PAINTS))
            stamp = brush.made(("cargo", size, variant), container, size, variant)
            middle = hold.left + hold.width * (bay + 0.5) / bays, hold.top + hold.height * (row + 0.5) / rows
            brush.stamp(stamp, [Placing(*middle)])


def _shuttle(brush: Brush, box: Rect, dice: Stream) -> list[Point]:
    half, span, trim = box.width / 2, box.height / 2, dice.pick(PAINTS[:3])

    def scaled(shares: tuple[Point, ...]) -> list[Point]:
        return _mirrored([(x * half, y * span) for x, y in shares])

    wings = shapes.polygon(scaled(SHUTTLE_WING))
    brush.solid(wings, brush.lit("metal", 0.3))
    with brush.clipped(wings):
        brush.line(shapes.hatching(box, 90, half * 0.21) + shapes.hatching(box, 0, span * 0.27), opacity=0.25)
        brush.streak(wings, "bulkhead", span * 0.12, opacity=0.55)
        for side in (-1, 1):
            brush.streak(shapes.segment(-half, side * span * 0.9, 0, side * span * 0.9), trim, span * 0.13)
    brush.line(wings, width=OUTLINE)
    for side in (-1, 1):
        engine = Rect.around(-half * 0.62, side * span * 0.56, half * 0.72, span * 0.3)
        brush.solid(shapes.rect(engine.inset(span * 0.04)._replace(left=engine.left - 0.1)), "roof_lines", FINE)
        brush.part(shapes.polygon(chamfered(engine, span * 0.06)), "tank")
        brush.line(ribs(engine.inset(span * 0.05), half * 0.16), opacity=0.5)
        fan(brush, half * 0.46, side * span * 0.58, min(half * 0.13, span * 0.16))
    body = shapes.polygon(scaled(SHUTTLE_BODY))
    brush.part(body, "tank", rise=3)
    with brush.clipped(body):
        for width in (0.4, 0.26, 0.12):
            brush.streak(body, "shadow", span * width, opacity=0.13)
        brush.line(ribs(box, half * 0.19), opacity=0.3)
        brush.glaze(glow(brush.colour("outline")), Rect.around(-half, 0, half * 0.9, span * 1.6))
    brush.streak(shapes.segment(-half * 0.88, 0, half * 0.5, 0), trim, span * 0.14)
    brush.line(shapes.polygon(chamfered(Rect.around(-half * 0.2, 0, half * 0.8, span * 0.5), 0.08)), opacity=0.6)
    canopy = scaled(((0.88, 0.08), (0.78, 0.19), (0.56, 0.24), (0.58, 0.0)))
    brush.solid(shapes.polygon(canopy), brush.lit("glass", -0.3), FINE * 1.3)
    return scaled((SHUTTLE_BODY[0], *SHUTTLE_WING[1:-1], SHUTTLE_BODY[-2]))


def _wreck(brush: Brush, box: Rect, dice: Stream) -> list[Point]:
    """A shuttle that has broken in two, on scorched ground."""
    half, span = box.width / 2, box.height / 2
    brush.glaze(glow(brush.colour("outline")), box.inset(-0.9))
    tear = [(half * dice.uniform(0.05, 0.3), span * (number / 4 - 1)) for number in range(9)]
    tail = [(-half, -span * 0.3), (-half * 0.55, -span * 0.62), (-half * 0.3, -span * 0.45), *tear[2:], (-half, span)]
    nose = [*tear, (half, span), (half, -span)]
    hull = dice.below(len(PAINTS))
    for part, placing in ((tail, Placing(-0.05, 0, degrees=-8)), (nose, Placing(0.12, -0.12, degrees=24))):
        with brush.turned(placing.x, placing.y, placing.degrees), brush.clipped(shapes.polygon(part)):
            outline = _shuttle(brush, box, Stream("battle map", "wreck", hull))
            with brush.clipped(shapes.polygon(outline)):
                brush.glaze(glow(brush.colour("outline")), Rect.around(0, 0, box.width * 0.9, box.height * 1.6))
                brush.line(shapes.polygon(part), width=0.14)
    for x, y in lump(dice, 0, 0, 0.9, 12):
        plate = lump(dice, x * half, y * span, dice.uniform(0.06, 0.17), 4, 0.5)
        brush.part(shapes.polygon(plate), dice.pick(("tank", "metal")), rise=0.5)
    return [(x * 0.8, y * 0.5) for x, y in outline]


VESSELS: dict[str, Callable[[Brush, Rect, Stream], list[Point]]] = {"ship": _ship, "shuttle": _shuttle, "wreck": _wreck}
