"""Cars and lorries or, off the home world and indoors, rovers. Each is drawn in its box, pointing right."""

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.colour import Colour
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle.brush import FINE, Brush, chamfered
from foxhunt.maps.battle.cargo import PAINTS, container
from foxhunt.maps.battle.figures import ribs

ROVER_SETTINGS = ("lunar", "alien", "volcanic", "indoor")


def vehicle(brush: Brush, box: Rect, variant: int) -> None:
    if brush.setting in ROVER_SETTINGS:
        _rover(brush, box, variant)
    elif box.width < 1:
        _car(brush, box, PAINTS[variant])
    else:
        _lorry(brush, box, variant)


def _car(brush: Brush, box: Rect, colour: str) -> None:
    brush.paint(shapes.rects([(box.left + 0.2, 0), (box.right - 0.2, 0)], 0.17, box.height * 0.92), "outline")
    body = Rect.around(0, 0, box.width, box.height * 0.8)
    brush.solid(shapes.rounded(chamfered(body, 0.09)), colour, FINE * 1.7)
    brush.solid(shapes.rounded(chamfered(Rect(-0.3, -0.185, 0.21, 0.185), 0.07)), brush.lit("glass", -0.45), FINE)
    roof = shapes.polygon(chamfered(Rect(-0.21, -0.155, 0.08, 0.155), 0.03))
    brush.solid(roof, "ground" if brush.setting == "snow" else brush.lit(colour, 0.25), FINE * 0.7)
    brush.streak(shapes.segment(0.385, -0.16, 0.385, 0.16), "flower", 0.035, dash=(0.08, 0.16))


def _lorry(brush: Brush, box: Rect, variant: int) -> None:
    axles = [(box.left + 0.2, 0), (box.left + 0.45, 0), (box.right - 0.3, 0)]
    brush.paint(shapes.rects(axles, 0.17, box.height * 1.06), "outline")
    cab = Rect(box.right - 0.5, box.top + 0.03, box.right, box.bottom - 0.03)
    brush.solid(shapes.polygon(chamfered(cab, 0.07)), PAINTS[variant], FINE * 1.7)
    screen = cab.inset(0.06)._replace(left=box.right - 0.22, right=box.right - 0.11)
    brush.solid(shapes.rect(screen), brush.lit("glass", -0.4), FINE)
    container(brush, box._replace(right=cab.left - 0.04), variant - 1 if variant % 2 else len(PAINTS) - 1)


def _rover(brush: Brush, box: Rect, variant: int) -> None:
    axles = max(3, round(box.width / 0.36))
    for axle in range(axles):
        wheel = Rect.around(box.left + box.width * (axle + 0.5) / axles, 0, 0.22, box.height * 1.16)
        brush.solid(shapes.polygon(chamfered(wheel, 0.04)), "bulkhead", FINE)
    body = Rect.around(0, 0, box.width, box.height * 0.78)
    brush.solid(shapes.polygon(chamfered(body, 0.12)), "tank", FINE * 1.7)
    bed = body.inset(0.07)._replace(right=box.right - 0.42)
    brush.solid(shapes.rect(bed), PAINTS[variant % 3], FINE)
    brush.line(ribs(bed, 0.12), opacity=0.4)
    canopy = body.inset(0.06)._replace(left=box.right - 0.32)
    brush.solid(shapes.polygon(chamfered(canopy, 0.08)), brush.lit("glass", -0.3), FINE)


def carrier(brush: Brush, box: Rect, variant: int) -> None:
    """An armoured vehicle on tracks."""
    armour = brush.colour("paint_4").mixed(brush.colour("crate"), 0.3 + 0.1 * variant)
    if box.width < 1:
        _scout_car(brush, box, armour)
        return
    tracks = box.inset(0.02)
    brush.solid(shapes.polygon(chamfered(tracks, 0.05)), "bulkhead", FINE * 1.5)
    brush.line(ribs(tracks, 0.07), "metal", FINE, opacity=0.6)
    hull = Rect.around(0, 0, box.width, box.height * 0.68)
    brush.solid(shapes.polygon(chamfered(hull, 0.1)), brush.lit(armour, -0.15), FINE * 1.7)
    deck = hull.inset(0.05)._replace(right=hull.right - 0.2)
    brush.solid(shapes.polygon(chamfered(deck, 0.06)), armour, FINE * 0.7)
    brush.line(ribs(deck.inset(0.06)._replace(right=deck.left + box.width * 0.2), 0.045), opacity=0.6)
    with brush.turned(0, 0, 14 * variant - 28):
        brush.part(shapes.rect((0, -0.03, box.width * 0.46, 0.03)), "roof_lines")
        brush.part(shapes.polygon(chamfered(Rect.around(0, 0, 0.4, 0.34), 0.09)), brush.lit(armour, 0.25))
        brush.line(shapes.circle(-0.05, 0.03, 0.07))


def _scout_car(brush: Brush, box: Rect, armour: Colour) -> None:
    brush.paint(shapes.rects([(-0.24, 0), (0.25, 0)], 0.2, 0.58), "outline")
    brush.solid(shapes.polygon(chamfered(Rect.around(0, 0, box.width, 0.48), 0.06)), armour, FINE * 1.7)
    brush.solid(shapes.rect((-0.37, -0.19, 0.06, 0.19)), brush.lit("crate", 0.25), FINE)
    brush.line(ribs(Rect(-0.37, -0.19, 0.06, 0.19), 0.14), opacity=0.4)
    brush.solid(shapes.rect((0.08, -0.18, 0.17, 0.18)), brush.lit("glass", -0.45), FINE)


def wagon(brush: Brush, box: Rect, variant: int) -> None:
    """A flat railway wagon, with a container or a load of ore."""
    brush.line(shapes.segment(box.left - 0.08, 0, box.right + 0.08, 0), width=0.1)
    bed = Rect.around(0, 0, box.width - 0.08, box.height)
    brush.solid(shapes.rect(bed), brush.lit("tiles", -0.5), FINE * 1.7)
    load = bed.inset(0.07)._replace(left=bed.left + 0.2, right=bed.right - 0.2)
    if variant % 2:
        container(brush, load, variant)
        return
    brush.solid(shapes.rect(load.inset(-0.04)), "tiles", FINE)
    brush.solid(shapes.rect(load), "bulkhead", FINE)
    dice = Stream("battle map", "ore", variant)
    inner = load.inset(0.07)
    for light in (0.15, 0.35):
        ore = [(dice.uniform(inner.left, inner.right), dice.uniform(inner.top, inner.bottom)) for _ in range(50)]
        brush.paint(shapes.dots(ore), stroke=brush.lit("bulkhead", light), width=0.06, round_ends=True)
    brush.line(ribs(load, 0.6), "tiles", 0.04)
