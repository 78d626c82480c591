"""Machines. Each fills a run of one to three spaces as one thing, lying left to right."""

from foxhunt.draw import shapes
from foxhunt.draw.drawing import Paint
from foxhunt.draw.sizes import Rect
from foxhunt.maps.battle.brush import FINE, Brush, chamfered, glow, orb
from foxhunt.maps.battle.figures import ribs
from foxhunt.maps.battle.roof_fittings import fan

BARREL_LIGHTS = ((0.0, 1.0, -0.4), (0.04, 0.8, -0.15), (0.1, 0.6, 0.1), (0.2, 0.38, 0.5))  # from, to, and light


def machine(brush: Brush, box: Rect, variant: int) -> None:
    designs = LONG if box.width > 1 else SHORT
    draw = designs[variant]
    if draw is _console and brush.setting != "indoor":
        draw = _generator
    draw(brush, box, CASINGS[variant])


def _skid(brush: Brush, box: Rect) -> None:
    """Two girders, with cross members, that a machine is bolted to."""
    frame = Rect.around(0, 0, box.width, box.height * 0.82)
    brush.solid(shapes.rect(frame), brush.lit("bulkhead", 0.1), FINE * 1.5)
    feet = [(x, 0) for x in (box.left + 0.16, box.right - 0.16)]
    brush.solid(shapes.rects(feet, 0.16, box.height * 1.04), "paint_3", FINE)


def _barrel(brush: Brush, left: float, right: float, girth: float, colour: Paint) -> None:
    """A cylinder on its side."""
    box = Rect(left, -girth / 2, right, girth / 2)
    for start, end, light in BARREL_LIGHTS:
        band = box._replace(top=box.top + girth * start, bottom=box.top + girth * end)
        if start:
            brush.tone(shapes.rect(band), brush.lit(colour, light))
        else:
            brush.solid(shapes.rect(band), brush.lit(colour, light), FINE)
    brush.line(shapes.rect(box), width=FINE * 1.5)


def _turbine(brush: Brush, box: Rect, casing: str) -> None:
    _skid(brush, box)
    _barrel(brush, box.left + 0.03, box.right - 0.03, 0.14, "metal")
    stages = (
        (0.05, 0.2, 0.4, "metal"),
        (0.2, 0.38, 0.56, casing),
        (0.38, 0.62, 0.74, casing),
        (0.7, 0.95, 0.6, "tank"),
    )
    for start, end, girth, colour in stages:
        left, right = box.left + box.width * start, box.left + box.width * end
        _barrel(brush, left, right, girth, colour)
        _barrel(brush, right - 0.05, right, girth + 0.07, "metal")
    brush.line(ribs(Rect(box.left + box.width * 0.72, -0.3, box.left + box.width * 0.92, 0.3), 0.06), opacity=0.5)


def _boiler(brush: Brush, box: Rect, casing: str) -> None:
    _skid(brush, box)
    shell = Rect.around(-0.06, 0, box.width - 0.2, 0.66)
    capsule = shapes.rounded(chamfered(shell, 0.3))
    with brush.clipped(capsule):
        _barrel(brush, shell.left - 0.1, shell.right + 0.1, shell.height, casing)
        brush.line(ribs(shell, 0.42), "bulkhead", 0.035)
    brush.line(capsule, width=FINE * 1.8)
    main = shapes.line([(shell.left + 0.45, 0), (shell.right - 0.2, 0), (shell.right, 0.3), (box.right, 0.3)])
    brush.line(main, width=0.11)
    brush.streak(main, "tiles", 0.08)
    brush.part(shapes.circle(shell.left + 0.45, 0, 0.13), "metal")


def _generator(brush: Brush, box: Rect, casing: str) -> None:
    brush.solid(shapes.rect(box._replace(top=box.top + 0.1)), brush.lit(casing, -0.45), FINE * 1.8)
    lid = box._replace(bottom=box.bottom - 0.1)
    brush.solid(shapes.polygon(chamfered(lid, 0.06)), casing, FINE * 1.8)
    _, y = lid.centre
    fans = max(1, round(box.width) - 1)
    for number in range(fans):
        fan(brush, box.left + 0.33 + 0.54 * number, y, 0.24)
    louvres = lid.inset(0.1)._replace(left=box.left + 0.12 + 0.54 * fans)
    brush.solid(shapes.rect(louvres), brush.lit(casing, -0.25), FINE * 0.7)
    brush.line(ribs(louvres, 0.07), opacity=0.55)
    brush.part(shapes.circle(box.right - 0.17, lid.top + 0.17, 0.1), "bulkhead", rise=2)


def _console(brush: Brush, box: Rect, casing: str) -> None:
    """A dark table with a lit plot on it."""
    brush.solid(shapes.polygon(chamfered(box, 0.22)), brush.lit("bulkhead", 0.3), FINE * 1.8)
    screen = box.inset(0.09)
    glass = shapes.polygon(chamfered(screen, 0.17))
    brush.solid(glass, brush.lit("paint_2", -0.45), FINE)
    with brush.clipped(glass):
        brush.glaze(glow(brush.colour("flower")), screen.inset(-0.3))
        brush.streak(shapes.hatching(screen, 0, 0.12) + shapes.hatching(screen, 90, 0.12), "flower", FINE / 2, 0.4)
        brush.line(shapes.joined(shapes.circle(0, 0, radius) for radius in (0.1, 0.24, 0.5)), "flower", FINE * 1.5)


def _pump(brush: Brush, box: Rect, casing: str) -> None:
    _skid(brush, box)
    _barrel(brush, -0.02, box.right, 0.44, "metal")
    brush.line(ribs(Rect(0.14, -0.22, box.right - 0.05, 0.22), 0.05), opacity=0.5)
    brush.part(shapes.rect((-0.28, box.top - 0.04, -0.06, 0)), "metal")
    volute = shapes.circle(-0.14, 0.04, 0.3)
    brush.part(volute, casing)
    brush.glaze(orb(), Rect.around(-0.14, 0.04, 0.6, 0.6), volute)
    brush.solid(shapes.circle(-0.14, 0.04, 0.1), "tank", FINE)


CASINGS = ("paint_1", "paint_2", "paint_3", "paint_4", "paint_2")
LONG = (_turbine, _boiler, _generator, _turbine, _console)
SHORT = (_pump, _generator, _generator, _pump, _console)
