"""Crates, drums and containers. Each is drawn in its box, lying left to right."""

from foxhunt.chance import Stream
from foxhunt.draw import shapes
from foxhunt.draw.drawing import Paint
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle import fitting
from foxhunt.maps.battle.brush import FINE, OUTLINE, Brush, chamfered, corners, orb, sheen
from foxhunt.maps.battle.figures import ribs
from foxhunt.maps.battle.snow import cap

PAINTS = ("paint_1", "paint_2", "paint_3", "paint_4", "tank")
SEALED_SETTINGS = ("lunar", "alien", "indoor")  # where cargo travels in cases, and not in wood
RIB = 0.11


def _crate(brush: Brush, box: Rect, colour: Paint) -> None:
    inner = box.inset(box.width * 0.13)
    if brush.setting in SEALED_SETTINGS:
        brush.part(shapes.polygon(chamfered(box, box.width * 0.14)), brush.lit("metal", -0.1), rise=1.3)
        brush.solid(shapes.polygon(chamfered(inner, box.width * 0.08)), colour, FINE * 0.7)
        brush.line(ribs(box, box.width / 3), "bulkhead", FINE * 2)
        return
    brush.part(shapes.rect(box), brush.lit(colour, 0.2), rise=1.3)
    brush.solid(shapes.rect(inner), brush.lit(colour, -0.08), FINE * 0.7)
    brush.line(ribs(inner, inner.width / 4), width=FINE * 0.6, opacity=0.45)
    brace = fitting.slab((inner.left, inner.bottom), (inner.right, inner.top), box.width * 0.12)
    brush.solid(shapes.polygon(brace), brush.lit(colour, 0.2), FINE * 0.7)
    cap(brush, box.inset(0.03))


def _drum(brush: Brush, x: float, y: float, colour: Paint, radius: float = 0.16) -> None:
    brush.part(shapes.circle(x, y, radius), colour, rise=1.3)
    lid = shapes.circle(x, y, radius * 0.72) + shapes.circle(x + 0.05, y - 0.03, 0.022)
    brush.line(lid, width=FINE * 0.7, opacity=0.6)
    brush.glaze(orb(), Rect.around(x, y, 0.5, 0.5), shapes.circle(x, y, radius))


def _pallet_of_drums(brush: Brush, colour: Paint) -> None:
    pallet = Rect.around(0, 0, 0.8, 0.8)
    brush.solid(shapes.rect(pallet), brush.lit("crate", -0.25), FINE * 1.3)
    brush.line(ribs(pallet, 0.13), opacity=0.5)
    for x, y in corners(pallet.inset(0.215)):
        _drum(brush, x, y, colour, 0.18)


def _stack(brush: Brush) -> None:
    _crate(brush, Rect(-0.42, -0.38, 0.38, 0.4), brush.lit("crate", -0.15))
    with brush.moved(0.04, -0.03, degrees=18):
        _crate(brush, Rect.around(0, 0, 0.46, 0.46), brush.lit("crate", 0.15))


def crates(brush: Brush, box: Rect, variant: int) -> None:
    if variant == 1:
        _pallet_of_drums(brush, PAINTS[variant])
        return
    if variant == 4:
        _stack(brush)
        return
    _crate(brush, Rect(-0.41, -0.4, 0.07, 0.08), "crate")
    if variant == 3:
        _crate(brush, Rect(0.1, -0.36, 0.4, -0.06), "paint_4")
        _crate(brush, Rect(-0.38, 0.1, -0.08, 0.4), brush.lit("crate", -0.15))
    else:
        _drum(brush, 0.25, -0.2, PAINTS[variant])
        _drum(brush, -0.23, 0.26, PAINTS[variant])
    with brush.moved(0.18, 0.17, degrees=8 * variant - 14):
        _crate(brush, Rect.around(0, 0, 0.44, 0.44), brush.lit("crate", 0.1))


def container(brush: Brush, box: Rect, variant: int) -> None:
    if brush.setting in SEALED_SETTINGS and variant % 2 == 0:
        _pod(brush, box, PAINTS[variant % 3])
        return
    colour, inner = PAINTS[variant], box.inset(box.height * 0.09)
    brush.solid(shapes.rect(box), brush.lit(colour, 0.12), min(OUTLINE, box.height / 25))
    brush.tone(shapes.rect(inner), colour)
    brush.streak(ribs(inner, RIB), brush.lit(colour, 0.35), 0.045, opacity=0.45)
    seams = ribs(inner, 2 * RIB if brush.inked else RIB) + shapes.rect(inner)
    brush.line(seams, brush.lit(colour, -0.5), FINE, opacity=0.6)
    dice = Stream("battle map", "rust", variant)
    for _ in range(round(box.width * 2)):
        x, side = dice.uniform(inner.left, inner.right), dice.pick((inner.top, inner.bottom))
        rust = shapes.segment(x, side, x, side * dice.uniform(-0.2, 0.6))
        brush.streak(rust, brush.lit("tiles", -0.45), dice.uniform(0.04, 0.12), opacity=0.22)
    brush.tone(shapes.rects(corners(box.inset(0.045)), 0.07, 0.07), brush.lit(colour, -0.55))
    cap(brush, inner, variant)
    brush.glaze(sheen(), box)


def _pod(brush: Brush, box: Rect, colour: Paint) -> None:
    shell = shapes.polygon(chamfered(box, box.height * 0.2))
    brush.solid(shell, brush.lit("tank", -0.14), min(OUTLINE, box.height / 25))
    lid = box.inset(box.height * 0.2)
    brush.solid(shapes.rect(lid), "tank", FINE * 0.7)
    brush.streak(shapes.segment(lid.left, 0, lid.right, 0), colour, lid.height * 0.6)
    brush.line(ribs(box, 0.55), "bulkhead", 0.05)
    brush.glaze(sheen(), box, shell)
